"""One image of a matrix, with its versions as they were written."""

from dataclasses import dataclass
from typing import Any

AMD64, ARM64 = "linux/amd64", "linux/arm64"
NO_FRAMEWORK = "none"


@dataclass(frozen=True, slots=True)
class Cell:
    """One combination of a matrix's axes. None leaves a version to `lock`."""

    recipe: str
    version: str | None = None
    variant: str = "cpu"
    python: str | None = None
    numpy: str | None = None
    cuda: str | None = None
    cudnn: str | None = None
    platform: str = AMD64
    packages: tuple[tuple[str, str], ...] = ()
    """The package axes, as (name, version), sorted."""

    @property
    def framework(self) -> str:
        return f"{self.recipe}=={self.version}" if self.version else self.recipe

    @property
    def has_framework(self) -> bool:
        return self.recipe != NO_FRAMEWORK

    @property
    def arch(self) -> str:
        return self.platform.removeprefix("linux/")

    @property
    def package_versions(self) -> dict[str, str]:
        return dict(self.packages) | ({"numpy": self.numpy} if self.numpy else {})

    @property
    def tag(self) -> str:
        """Return the cell's name, which is its image's tag, such as `torch2.9-py3.12-cpu`."""
        parts = [
            self.recipe + (self.version or "") if self.has_framework else None,
            self.python and f"py{self.python}",
            self.numpy and f"np{self.numpy}",
            f"cu{self.cuda}" if self.cuda else self.variant,
            self.cudnn and f"cudnn{self.cudnn}",
            *(name + version for name, version in self.packages),
            self.arch if self.platform != AMD64 else None,
        ]
        return "-".join(filter(None, parts))

    def describe(self) -> dict[str, Any]:
        """Return the cell as `--json` shows it. A lock's hash of its inputs covers this too."""
        return {
            "tag": self.tag,
            "variant": self.variant,
            "framework": self.framework,
            "python": self.python,
            "numpy": self.numpy,
            "cuda": self.cuda,
            "cudnn": self.cudnn,
            "platform": self.platform,
            "packages": dict(self.packages),
        }


@dataclass(frozen=True, slots=True)
class Skipped:
    """A cell that cannot exist."""

    cell: Cell
    why: str
    nearest: tuple[str, ...] = ()
    """Changes that each make it work, such as `numpy 1.26`."""

    @property
    def reason(self) -> str:
        nearest = f" Nearest that works: {', or '.join(self.nearest)}." if self.nearest else ""
        return f"{self.why.rstrip('.')}.{nearest}"

    def describe(self) -> dict[str, Any]:
        return self.cell.describe() | {"reason": self.reason, "nearest": list(self.nearest)}

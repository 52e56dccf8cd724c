"""A lock: names, versions and hashes, and never an address."""

import re
from collections.abc import Iterator
from dataclasses import asdict, dataclass, field
from typing import Any

from stackproof.cell import Cell
from stackproof.files import fingerprint
from stackproof.matrix import Matrix
from stackproof.recipes import recipes
from stackproof.versions import series

DEBIAN_LISTS = ("toolbox", "system")
# Prefixes of two lists for a package with no wheel: its layer, and the wheels that build it.
SOURCE, BUILD = "source-", "build-"
PROJECT_BUILDERS = "build-own-package"
CUDA_RUNTIME = re.compile(r"nvidia-cuda-runtime(-cu\d+)?")
CUBLAS = re.compile(r"nvidia-cublas(-cu\d+)?")
CUDNN = re.compile(r"nvidia-cudnn-cu\d+")


class Impossible(Exception):
    """No image can have these versions. The message says why."""


class NoWheel(Impossible):
    """The recipe's release is not for this Python."""


@dataclass(frozen=True)
class Pin:
    name: str
    version: str
    sha256: str
    size: int
    file: str
    """A wheel's or a source archive's name, or a package's path within its channel or mirror."""
    index: str = ""
    """`pytorch` for a build on PyTorch's own index, or `git:` and the commit that it was packed from."""

    @property
    def commit(self) -> str | None:
        return self.index.removeprefix("git:") if self.index.startswith("git:") else None

    @property
    def is_from_python_index(self) -> bool:
        return "/" not in self.file

    @property
    def is_nvidia_library(self) -> bool:
        return self.name.startswith("nvidia-") and bool(re.search(r"py3-none-(?!any)", self.file))


@dataclass(frozen=True)
class Base:
    image: str
    """As the matrix names it, with its digest."""
    layers: int
    cuda: str | None


@dataclass(frozen=True)
class Lock:
    inputs: str
    """The hash of all that the matrix asks of this cell."""
    as_of: str | None
    distribution: str
    system_packages: tuple[str, ...]
    system_time: str
    """When Debian's packages were chosen, as a snapshot's name. Debian's index has no dates."""
    overrides: tuple[str, ...]
    without: tuple[str, ...]
    notes: tuple[str, ...]
    pins: dict[str, tuple[Pin, ...]]
    """The lists of tools, then one list for each layer of the image, from the bottom up."""
    headless: bool = False
    base: Base | None = None
    """With one, there is no `system` layer."""
    env: dict[str, str] = field(default_factory=dict)
    user: str | None = None
    entrypoint: tuple[str, ...] = ()
    git: dict[str, str] = field(default_factory=dict)
    """For each package from git, the hash of how the matrix asks for it."""

    @property
    def has_project(self) -> bool:
        return PROJECT_BUILDERS in self.pins

    @property
    def layers(self) -> list[str]:
        return [n for n in self.pins if n not in ("toolbox", "installers") and not n.startswith(BUILD)]

    def lists_for(self, layer: str) -> list[str]:
        """The layer's own list, after that of its builders if it has any."""
        return [BUILD + layer.removeprefix(SOURCE), layer] if layer.startswith(SOURCE) else [layer]

    @property
    def wheels(self) -> Iterator[Pin]:
        return (pin for name in self.layers if name not in ("system", "python") for pin in self.pins[name])

    def version_of(self, name: re.Pattern[str] | str) -> str | None:
        return next((pin.version for pin in self.wheels if re.fullmatch(name, pin.name)), None)

    @property
    def python(self) -> str:
        return next(pin.version for pin in self.pins["python"] if pin.name == "python")

    @property
    def digest(self) -> str:
        """The hash of the pins of everything that is in the image."""
        pins = {name: [asdict(pin) for pin in self.pins[name]] for name in self.layers}
        return fingerprint(pins | ({"base": [asdict(self.base)]} if self.base else {}))

    def resolved(self, cell: Cell) -> dict[str, Any]:
        runtime = self.version_of(CUDA_RUNTIME)
        return {
            "framework": f"{cell.recipe}=={str(self.version_of(self.distribution)).partition('+')[0]}",
            "python": self.python,
            "numpy": self.version_of("numpy"),
            "cuda": runtime and series(runtime),
            "cudnn": self.version_of(CUDNN),
            "packages": {name: self.version_of(name) for name, _ in cell.packages},
        }

    def describe(self, cell: Cell) -> dict[str, Any]:
        remarks = {"overrides": self.overrides, "without": self.without, "notes": self.notes}
        return cell.describe() | self.resolved(cell) | remarks


def inputs_of(matrix: Matrix, cell: Cell) -> str:
    """Empty values are left out, so that a key added in a later release makes no lock stale."""
    asked = cell.describe() | {
        "as_of": matrix.as_of and matrix.as_of.isoformat(),
        "requirements": matrix.packages,
        "overrides": matrix.overrides,
        "without": matrix.without,
        "system_packages": matrix.system_packages,
        "headless": matrix.headless,
        "recipe": recipes()[cell.recipe].inputs,
        "project": matrix.project and ["built by", *matrix.project.builders],
        **{key: getattr(matrix, key) for key in ("base", "env", "user", "entrypoint")},
    }
    return fingerprint({key: value for key, value in asked.items() if value})

"""Finds torch's build for a cell. There is one per CUDA version, and the default index has only one."""

from packaging.version import Version

from stackproof.cell import Cell
from stackproof.errors import HostError
from stackproof.fetch.index import File, Index
from stackproof.fetch.once import Once
from stackproof.fetch.target import Target
from stackproof.lock.model import Impossible
from stackproof.matrix import compatibility
from stackproof.resolve import cuda, uv
from stackproof.versions import matches, series


class OutOfReach(HostError):
    """A build that is not among the user's own folders and indexes."""

    def __init__(self, kind: str, name: str, wanted: Version, target: Target, at_hand: list[str]) -> None:
        super().__init__(
            kind,
            f"{name} {wanted} for Python {series(target.python)} on {target.arch} has to come from "
            "PyTorch's own index, which is out of reach.",
            "Set STACKPROOF_PYTORCH_INDEX to a mirror of it, or put the wheel in a PIP_FIND_LINKS folder."
            + (f" Or ask for a build that is at hand: {', '.join(at_hand[-3:])}." if at_hand else ""),
        )
        self.name = name


def build_for(index: Index, cell: Cell, version: Version, default: File | None, target: Target) -> str | None:
    """Name the cell's build, such as `cpu` or `cu126`, or give None if it is the default wheel."""
    if cell.variant == "cpu" and cell.arch == "amd64":
        return "cpu"
    built_for = default and cuda.release_pinned_by(index.metadata(default), target)
    if cell.variant == "cpu":  # On arm64, the default wheel of older releases is the CPU build.
        return None if default and not built_for else "cpu"
    if not cell.cuda or (built_for and matches(series(cell.cuda), built_for)):
        return None
    release = series(cell.cuda)
    if "." not in release:
        if not (known := compatibility.builds_for(cell.recipe, str(version), release)):
            raise Impossible(f"no build of {cell.recipe} {version} for CUDA {release} is known")
        release = known[-1]
    return "cu" + release.replace(".", "")


class PytorchIndex:
    """PyTorch's own index, which is not asked again once it has been out of reach."""

    def __init__(self, index: Index) -> None:
        self._index = index
        self._once = Once()
        self._out_of_reach = "index-unreachable" if index.sources.no_index else None

    def wheel(self, name: str, version: Version, build: str, target: Target) -> File:
        """Find a build's wheel, on the user's folders and indexes first. No other build takes its place."""
        wanted = Version(f"{version.public}+{build}")
        found = self._index.wheel(name, wanted, target)
        return found or self._once((name, wanted, target), lambda: self._ask(name, wanted, build, target))

    def _ask(self, name: str, wanted: Version, build: str, target: Target) -> File:
        mirror = self._index.sources.pytorch_index
        try:
            if not self._out_of_reach:
                return uv.resolve(
                    self._index,
                    target,
                    [f"{name}=={wanted}"],
                    options=["--no-deps", *([] if mirror else [f"--torch-backend={build}"])],
                    environment={"UV_INDEX": f"{mirror}/{build}"} if mirror else {},
                )[name]
        except Impossible:
            raise Impossible(
                f"PyTorch's index has no {name} {wanted} for Python {series(target.python)} on {target.arch}"
            ) from None
        except HostError as error:
            self._out_of_reach = error.diagnosis.kind
        files = self._index.files(name)
        at_hand = {f.filename for f in files if f.version.local == build and target.machine in f.filename}
        raise OutOfReach(self._out_of_reach, name, wanted, target, sorted(at_hand))

"""Finds the project's package in its folder, so that an edit needs no new image to take effect."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from stackproof.image.job import Job
from stackproof.running.inventory import Inventory

_BUILT_FROM = re.compile(
    r".*\.(pyx|px[di]|c|cc|cpp|cxx|h|hh|hpp|cuh?|i|rs|f90|f|proto|cmake)"
    r"|(pyproject|hatch|cargo)\.toml|setup\.(py|cfg)|cmakelists\.txt|meson[._].*",
    re.IGNORECASE,
)
_GENERATED = re.compile(r"_*version_*\.py|.*_pb2(_grpc)?\.py")


@dataclass(frozen=True)
class Layout:
    """Where the files of the installed package are in the project."""

    roots: dict[str, str]
    """For each top-level module or package, the folder of the project that it is in, such as `src`."""
    only_in_image: tuple[str, ...]
    """Python files that were deleted since, or that the build made or moved in a way that is not known."""
    scripts: frozenset[str]


def layout(installed: Sequence[str], present: Collection[str]) -> Layout:
    """Match the files of the installed package, as its RECORD names them, with those of the project."""
    modules = [name for name in installed if name.endswith(".py") and not name.startswith("../")]
    prefixes: dict[str, list[str]] = {}
    for name in present:
        parts = name.split("/")
        for cut in range(len(parts)) if name.endswith(".py") else ():
            prefixes.setdefault("/".join(parts[cut:]), []).append("/".join(parts[:cut]))
    votes: dict[str, Counter[str]] = {}
    for name in modules:
        votes.setdefault(_top(name), Counter()).update(prefixes.get(name, ()))
    roots = {
        top: min(
            found, key=lambda root: (-found[root], root not in ("src", ""), root != "src", len(root), root)
        )
        for top, found in votes.items()
        if found
    }
    unmatched = (name for name in modules if roots.get(_top(name)) not in prefixes.get(name, ()))
    return Layout(
        roots,
        tuple(name for name in unmatched if not _GENERATED.fullmatch(PurePosixPath(name).name)),
        frozenset(PurePosixPath(name).name for name in installed if name.startswith("../")),
    )


def _top(name: str) -> str:
    return name.partition("/")[0].removesuffix(".py")


def of(job: Job, inventory: Inventory) -> Layout:
    """Return the layout of a cell's own package."""
    packages = inventory.unlocked
    own = [name for name in job.own_names if name in packages] or list(packages)
    installed = [file for name in own for file in packages[name]] if job.matrix.project else []
    return layout(installed, _present(job))


def needs_build(job: Job, found: Layout, built_at: float) -> bool:
    """Say whether the package has changed in a way that importing it from its folder would not show."""
    if not (project := job.matrix.project):
        return False
    if found.only_in_image or not project.path.is_relative_to(job.matrix.workspace.root.resolve()):
        return True
    paths = (project.path / name for name in _present(job))
    read_by_build = (path for path in paths if _BUILT_FROM.fullmatch(path.name) or path.name in found.scripts)
    return any(_changed_at(path) > built_at for path in read_by_build)


def _present(job: Job) -> list[str]:
    package = job.own_files.get("stackproof-project")
    return [name for name, _, _ in package.listing] if package else []


def _changed_at(path: Path) -> float:
    """Return when a file last changed. That counts a move into place, which keeps its time of writing."""
    return path.stat().st_ctime

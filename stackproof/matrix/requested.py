"""What a matrix asks for, gathered from its own lines, the files that they name, and the user's package."""

import os
import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from packaging.specifiers import SpecifierSet

from stackproof.errors import BadInput
from stackproof.matrix.document import Document
from stackproof.matrix.schema import File
from stackproof.project import package, readers
from stackproof.project.declaration import Declaration, Dependencies, Dependency, merged
from stackproof.project.lines import allows_python, split_extras
from stackproof.project.package import Project
from stackproof.project.readers import manifest, pip
from stackproof.project.readers.source_file import SourceFile
from stackproof.project.requirements import locate
from stackproof.versions import PYTHONS
from stackproof.workspace import Workspace


@dataclass(frozen=True)
class Direct:
    """A package that comes from no index: from git with no name, from an address, or from a path."""

    name: str | None
    """None until the package itself is read, unless its line or its wheel's file name says."""
    location: str
    """The address, or a path from the workspace's folder."""
    extras: tuple[str, ...] = ()
    marker: str | None = None
    where: str = ""


@dataclass(frozen=True)
class Requested:
    """These become the fields of a `Matrix` that have their names."""

    packages: tuple[str, ...]
    packages_as_released: tuple[str, ...]
    direct: tuple[Direct, ...]
    pins: tuple[str, ...]
    overrides: tuple[str, ...]
    origins: dict[str, str]
    python_bound: str | None
    project: Project | None
    notes: tuple[str, ...]


class Gatherer:
    """Reads a matrix's `packages`, `pins`, `overrides` and `project`. What is wrong ends up in `problems`."""

    def __init__(self, document: Document, workspace: Workspace, frameworks: Collection[str]) -> None:
        self._document, self._workspace, self._frameworks = document, workspace, frameworks
        self._root = workspace.root.resolve()
        self._hard_bounds: list[str] = []
        self.problems: list[str] = []

    def gather(self, file: File) -> Requested:
        """Read all that the matrix asks for, and merge it."""
        listed = self._lines("packages", file.packages)
        pinned = self._lines("pins", [f"-c {name}" for name in file.pins])
        overrides = self._lines("overrides", file.overrides).dependencies
        project = self._project(file, listed.dependencies)
        others = tuple(d for d in listed.dependencies if not _is_own(d, project))
        declared = self._with_released_frameworks(project) if project else Declaration()
        found = replace(listed, dependencies=others) + declared + pinned
        asked = [_at_its_commit(dependency, found.pins) for dependency in found.dependencies]
        pins = _versions([pin for pin in found.pins if not _is_own(pin, project)], asked)
        self._refuse_places(asked, overrides)
        as_released = {d.written or d.line for d in listed.dependencies if not d.is_direct}
        return Requested(
            packages=tuple(sorted({d.line for d in asked if not d.is_direct})),
            packages_as_released=tuple(
                sorted({*as_released, *(project.requirements_as_released if project else ())})
            ),
            direct=tuple(
                {replace(self._direct(d), where=""): self._direct(d) for d in asked if d.is_direct}.values()
            ),
            pins=tuple(sorted({pin.line for pin in pins})),
            overrides=tuple(sorted({d.written or d.line for d in overrides if not d.is_direct})),
            origins=_origins([*overrides, *asked, *pins]),
            python_bound=self._python_bound(file, declared.python_bound, (listed + pinned).python_bound),
            project=project,
            notes=found.notes,
        )

    def _lines(self, key: str, texts: Iterable[str]) -> Declaration:
        file, reading = SourceFile(self._document.path.resolve(), self._root), pip.Reading()
        found = merged(
            reading.line(
                text, self._document.where(key, index), file, self._pins if key == "pins" else self._list
            )
            for index, text in enumerate(texts)
        )
        self.problems += found.faults
        return found

    def _pins(self, name: str, where: str) -> Declaration:
        path = locate(name, self._document.path, where, self._workspace)
        found = readers.read(path, self._root)
        # A manifest's dependencies are requests. Only its constraints are pins.
        return Declaration(pins=found.pins) if readers.format_of(path).kind == "manifest" else found

    def _list(self, written: str, where: str) -> Declaration:
        """Read the file of a `-r` or `-c` line. A manifest gives its dependencies, and is not installed."""
        name, extras = split_extras(written)
        path = locate(name, self._document.path, where, self._workspace)
        found = readers.read(path, self._root)
        if readers.format_of(path).kind == "manifest":
            found = replace(manifest.choose(found, path.parent, self._root, extras, where), pins=())
            self._hard_bounds += [found.python_bound] if found.python_bound else []
        elif found.pins and not found.dependencies and path.suffix not in (".txt", ".in"):
            raise BadInput(f"{where}: {name} gives versions, and asks for nothing. Name it under `pins`.")
        else:
            found = found.with_extras(extras, where)
        if found.needs_backend:
            raise BadInput(
                f"{where}: only its build backend knows what {name} needs. Name its folder under `project`."
            )
        return found

    def _project(self, file: File, listed: Dependencies) -> Project | None:
        """Load the package that the `project` key names, or else that a line such as `-e .` names."""
        by_line = next((d.where for d in listed if d.path == self._root), None)
        if not (file.project or by_line):
            return None
        where = by_line if by_line and not file.project else self._document.where("project")
        try:
            return package.load(file.project or ".", self._document.path, where, self._workspace, listed)
        except BadInput as error:
            self.problems.append(str(error))
            return None

    def _with_released_frameworks(self, project: Project) -> Declaration:
        """Ask for a release of each framework that the package takes from git."""
        found = project.declaration
        moved = [d for d in found.dependencies if d.name in self._frameworks and _is_git(d)]
        notes = [f"{d.where}: {d.name} cannot come from git, so a release of it is taken." for d in moved]
        kept = (replace(d, address=None) if d in moved else d for d in found.dependencies)
        return replace(found, dependencies=tuple(kept), notes=(*found.notes, *notes))

    def _refuse_places(self, asked: Iterable[Dependency], overrides: Dependencies) -> None:
        refused = [(d.where, d.name) for d in asked if d.name in self._frameworks and _is_git(d)]
        refused += [(d.where, "an override") for d in overrides if d.address or d.path]
        self.problems += [
            f"{where}: {what} cannot come from git or a path. Ask for a release of it."
            for where, what in refused
        ]

    def _direct(self, found: Dependency) -> Direct:
        location = Path(os.path.relpath(found.path, self._root)).as_posix() if found.path else found.address
        return Direct(found.name, str(location), found.extras, found.marker, found.where)

    def _python_bound(self, file: File, required: str | None, preferred: str | None) -> str | None:
        """Join the bounds on Python. That of an environment or a lock gives way to a `python` axis."""
        required = ",".join(filter(None, [required, *self._hard_bounds]))
        both = ",".join(filter(None, [required, preferred]))
        is_open = not any(axes.python for axes in (file.matrix, *file.include))
        return (
            str(SpecifierSet(both if is_open and any(allows_python(both, p) for p in PYTHONS) else required))
            or None
        )


def _is_own(dependency: Dependency, project: Project | None) -> bool:
    if not project:
        return False
    return dependency.path == project.path or (bool(project.name) and dependency.name == project.name)


def _is_git(dependency: Dependency) -> bool:
    return (dependency.address or "").startswith("git+")


def _at_its_commit(dependency: Dependency, pins: Dependencies) -> Dependency:
    """Take the commit that a lock file chose for this very repository and revision."""

    def parts(address: str | None) -> tuple[str, str, str]:
        found = re.fullmatch(r"(\w+\+\w+://[^/]*[^@#]*)(?:@([^#]*))?(#.*)?", address or "")
        return (found[1], found[2] or "", found[3] or "") if found else ("", "", "")

    repository, revision, fragment = parts(dependency.address)
    for pin in (pin for pin in pins if repository and re.fullmatch(r"[0-9a-f]{7,64}", pin.commit or "")):
        locked, asked, _ = parts(pin.address)
        if (locked.removesuffix(".git"), asked) == (repository.removesuffix(".git"), revision):
            return replace(dependency, address=f"{repository}@{pin.commit}{fragment}")
    return dependency


def _versions(pins: list[Dependency], asked: list[Dependency]) -> list[Dependency]:
    """Keep the pins that the requests allow, since a lock has one for each of conflicting extras."""
    pins = [pin for pin in pins if pin.versions]
    bounds = [d for d in asked if d.versions and not d.marker]

    def fits(pin: Dependency) -> bool:
        exact = re.fullmatch(r"==([^,*]+)", pin.versions)
        own = (SpecifierSet(d.versions) for d in bounds if d.name == pin.name)
        return not exact or all(bound.contains(exact[1], prereleases=True) for bound in own)

    fitting = [pin for pin in pins if fits(pin)]
    names = {pin.name for pin in fitting}
    return [*fitting, *(pin for pin in pins if pin.name not in names)]


def _origins(dependencies: list[Dependency]) -> dict[str, str]:
    """Return where each package is named, preferring a line that bounds its version."""
    ordered = sorted(dependencies, key=lambda d: not (d.versions or d.address or d.path))
    return {d.name: d.where for d in reversed(ordered) if d.name}

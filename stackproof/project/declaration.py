"""What a file of a project declares. Every reader gives this one type, whatever the file's format."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from typing import Any

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from stackproof.errors import BadInput, suggest


@dataclass(frozen=True)
class Dependency:
    """One package that a file asks for, or pins."""

    name: str | None
    """The normalised name. A line that is only an address or a path has none."""
    where: str
    """The file and line that declare it."""
    versions: str = ""
    extras: tuple[str, ...] = ()
    marker: str | None = None
    address: str | None = None
    """A git repository as `git+ADDRESS@REVISION`, or the address of an archive or a wheel."""
    path: Path | None = None
    """A folder, an archive or a wheel on this machine."""
    build: str | None = None
    """The build that a version named after a plus sign, such as `cu121`. The cell's axes choose builds."""
    commit: str | None = None
    """The commit that a lock file chose for `address`."""
    written: str | None = None
    """The line in normal form before anything was taken from it, if it was written as a requirement."""
    fault: str | None = None
    """Why a line of an extra or a group could not be read. That matters only once somebody wants it."""

    @property
    def is_direct(self) -> bool:
        """Return whether it must be fetched from its place before it can be asked for by name."""
        named_git = self.name and (self.address or "").startswith("git+")
        return bool(self.path or self.address) and not named_git

    @property
    def line(self) -> str:
        """Return the requirement in normal form. It needs a name."""
        extras = f"[{','.join(self.extras)}]" if self.extras else ""
        wanted = f" @ {self.address}" if self.address else self.versions
        return str(Requirement(f"{self.name}{extras}{wanted}" + (f" ; {self.marker}" if self.marker else "")))

    def only_if(self, marker: str | None) -> "Dependency":
        """Return the same dependency with one more condition."""
        both = f"({self.marker}) and ({marker})" if self.marker and marker else self.marker or marker
        return replace(self, marker=both)


Dependencies = tuple[Dependency, ...]


@dataclass(frozen=True)
class Declaration:
    """All that one or more files say. `a + b` holds both, and where only one can hold, that of `a`."""

    dependencies: Dependencies = ()
    extras: Mapping[str, Dependencies] = field(default_factory=dict)
    groups: Mapping[str, Dependencies] = field(default_factory=dict)
    pins: Dependencies = ()
    """Versions to take if something asks for the package."""
    brings: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """From a lock file, the names that each package asks for in turn."""
    overrides: Dependencies = ()
    name: str | None = None
    python_bound: str | None = None
    scripts: Mapping[str, str] = field(default_factory=dict)
    """The module behind each command that the package installs."""
    needs_backend: bool = False
    """Only the build backend knows the dependencies, since code computes them."""
    hides_extras: bool = False
    """There may be extras, beyond those in `extras`, that only the build backend knows."""
    wants_cuda: bool = False
    """The file asks for CUDA in a way that is no dependency, as with conda's `cudatoolkit`."""
    files: tuple[Path, ...] = ()
    notes: tuple[str, ...] = ()
    """What was passed over or taken another way, each with its file and line."""
    faults: tuple[str, ...] = ()
    """What is wrong with each line that could not be read. No matrix loads with one."""

    def __add__(self, other: "Declaration") -> "Declaration":
        return Declaration(
            **{f.name: _both(getattr(self, f.name), getattr(other, f.name)) for f in fields(self)}
        )

    @property
    def optional(self) -> dict[str, Dependencies]:
        """Return the extras and the dependency groups. An extra hides a group of its name."""
        return {**self.groups, **self.extras}

    def with_extras(self, extras: Iterable[str], where: str) -> "Declaration":
        """Move these extras or groups into `dependencies`, and expand those that name the package itself."""
        wanted = [canonicalize_name(extra) for extra in extras]
        unknown = [extra for extra in wanted if extra not in self.optional]
        if unknown and not self.hides_extras:
            remedy = suggest(unknown[0], self.optional) if self.optional else "Remove the brackets."
            raise BadInput(f"{where}: {self.name or 'the project'} has no extra {unknown[0]!r}. {remedy}")
        chosen = [*self.dependencies, *(d for extra in wanted for d in self.optional.get(extra, ()))]
        found = self._expanded(chosen, frozenset())
        return replace(
            self,
            dependencies=tuple(d for d in found.dependencies if not d.fault),
            faults=(*self.faults, *(d.fault for d in found.dependencies if d.fault)),
            needs_backend=self.needs_backend or found.needs_backend or bool(unknown),
            notes=(*self.notes, *found.notes),
        )

    def _expanded(self, dependencies: Iterable[Dependency], open_extras: frozenset[str]) -> "Declaration":
        """Replace each `mypkg[train]` by what that extra holds. A cycle ends where it began."""
        others, inner = [], []
        for dependency in dependencies:
            if not self.name or dependency.name != self.name:
                others.append(dependency)
                continue
            for extra in sorted({canonicalize_name(extra) for extra in dependency.extras} - open_extras):
                if extra in self.extras:
                    listed = (d.only_if(dependency.marker) for d in self.extras[extra])
                    inner.append(self._expanded(listed, open_extras | {extra}))
                elif self.hides_extras:
                    inner.append(Declaration(needs_backend=True))
                else:
                    note = f"{dependency.where}: {self.name} has no extra {extra!r}, so that adds nothing."
                    inner.append(Declaration(notes=(note,)))
        return merged([Declaration(tuple(others)), *inner])


def deferring(read: Callable[..., Declaration], *arguments: Any) -> Declaration:
    """Read a part of an extra or a group, and keep any error until that is wanted."""
    try:
        return read(*arguments)
    except BadInput as error:
        return Declaration((Dependency(None, "", fault=str(error)),))


def merged(declarations: Iterable[Declaration]) -> Declaration:
    """Add many declarations together, in time that grows only with their number and size."""
    parts = list(declarations) or [Declaration()]
    while len(parts) > 1:
        parts = [sum(parts[n + 1 : n + 2], parts[n]) for n in range(0, len(parts), 2)]
    return parts[0]


def _both(first: Any, second: Any) -> Any:
    if isinstance(first, tuple):
        return tuple(dict.fromkeys((*first, *second))) if first and second else first or second
    if isinstance(first, Mapping):
        return {**first, **{key: value for key, value in second.items() if key not in first}}
    return first or second

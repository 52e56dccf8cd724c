"""uv's table in pyproject.toml: where dependencies come from, and its constraints and overrides."""

from dataclasses import replace
from typing import Annotated

from packaging.utils import canonicalize_name
from pydantic import BaseModel, BeforeValidator

from stackproof.errors import BadInput
from stackproof.project import lines
from stackproof.project.declaration import Declaration, Dependency, merged
from stackproof.project.readers.origin import Origin
from stackproof.project.readers.pyproject import Metadata
from stackproof.project.readers.source_file import SourceFile, dashed


class _Source(Origin):
    index: str | None = None
    workspace: bool = False
    marker: str | None = None
    extra: str | None = None
    group: str | None = None


class _Workspace(BaseModel, alias_generator=dashed):
    members: list[str] = []


class Uv(BaseModel, alias_generator=dashed):
    """The `[tool.uv]` table, without its indexes."""

    package: bool | None = None
    sources: dict[
        str, Annotated[list[_Source], BeforeValidator(lambda v: v if isinstance(v, list) else [v])]
    ] = {}
    workspace: _Workspace = _Workspace()
    dev_dependencies: list[str] = []
    constraint_dependencies: list[str] = []
    override_dependencies: list[str] = []


def read(file: SourceFile) -> Declaration:
    """Read uv's constraints, overrides and development dependencies."""
    uv = file.table(Uv, "tool", "uv")
    dev = file.optional(uv.dev_dependencies, "dev-dependencies").dependencies
    pins = file.optional(uv.constraint_dependencies, "constraint-dependencies").dependencies
    overrides = file.optional(uv.override_dependencies, "override-dependencies").dependencies
    return Declaration(
        groups={"dev": dev} if dev else {},
        pins=tuple(d for d in pins if d.versions),
        overrides=tuple(d for d in overrides if d.name),
    )


def with_sources(file: SourceFile, found: Declaration, extras: tuple[str, ...]) -> Declaration:
    """Point each dependency that `[tool.uv.sources]` takes from git, a path or an address at that place."""
    uv = file.table(Uv, "tool", "uv")
    sources = {canonicalize_name(name): listed for name, listed in uv.sources.items()}

    def placed(dependency: Dependency) -> Declaration:
        name = canonicalize_name(dependency.name or "")
        where = file.where("sources", name) if name in sources else dependency.where
        places = [
            (source.marker, place)
            for source in sources.get(name, ())
            if canonicalize_name(source.extra or source.group or "") in ("", *extras)
            if (place := _member(file, uv, name) if source.workspace else source.place)
        ]
        # An image runs Linux, so a source for other systems alone leaves the dependency as it is.
        places = [(marker, place) for marker, place in places if lines.can_hold_on_linux(marker, where)]
        moved = replace(dependency, where=where, address=None, path=None)
        at = (lines.at(moved.only_if(m), place, [file.path.parent, file.root]) for m, place in places)
        try:
            return merged(at) if places else Declaration((dependency,))
        except lines.CannotLock as error:  # pip knows nothing of this table, and would do the same.
            return Declaration((dependency,), notes=(f"{error} Until then, {name} comes from the index.",))

    return replace(found, dependencies=()) + merged(map(placed, found.dependencies))


def _member(file: SourceFile, uv: Uv, name: str) -> str | None:
    """Return the folder of the workspace's member of this name."""
    patterns = (member.strip("/") for member in uv.workspace.members)
    try:
        found = sorted(p for member in patterns for p in file.path.parent.glob(f"./{member}/pyproject.toml"))
    except ValueError as error:
        raise BadInput(f"{file.where('workspace', 'members')}: {error}. Correct the file.") from None
    for path in found:
        if canonicalize_name(SourceFile(path, file.root).table(Metadata, "project").name or "") == name:
            return str(path.parent)
    return None

"""The standard tables of pyproject.toml, with the files that setuptools and hatch fill them from."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Annotated, Any

from packaging.utils import canonicalize_name
from pydantic import BaseModel, BeforeValidator, RootModel

from stackproof.errors import BadInput
from stackproof.project.declaration import Declaration, deferring, merged
from stackproof.project.lines import CannotLock
from stackproof.project.readers import pip
from stackproof.project.readers.source_file import SourceFile, dashed, package_name

OneOrMore = Annotated[list[str], BeforeValidator(lambda value: [value] if isinstance(value, str) else value)]


class Metadata(BaseModel, alias_generator=dashed):
    """The `[project]` table."""

    name: str | None = None
    requires_python: str | None = None
    dependencies: list[str] = []
    optional_dependencies: dict[str, list[str]] = {}
    scripts: dict[str, str] = {}
    dynamic: list[str] = []


class BuildSystem(BaseModel, alias_generator=dashed):
    """The `[build-system]` table, with pip's defaults."""

    requires: list[str] = ["setuptools"]
    build_backend: str = "setuptools.build_meta"


class _Files(BaseModel, alias_generator=dashed):
    file: OneOrMore = []


class _SetuptoolsDynamic(BaseModel, alias_generator=dashed):
    dependencies: _Files | None = None
    optional_dependencies: dict[str, _Files] | None = None


class _HatchRequirements(BaseModel, alias_generator=dashed):
    filename: str | None = None
    files: list[str] | None = None
    optional_dependencies: dict[str, list[str]] | None = None


class _Included(BaseModel, alias_generator=dashed):
    include_group: str


def read(file: SourceFile) -> Declaration:
    """Read `[project]`. What is `dynamic`, and comes from no file that it names, is left to the backend."""
    project = file.table(Metadata, "project")
    files, extras_files = _dynamic_files(file)
    base = file.requirements(project.dependencies, "project", "dependencies")
    extras = {
        name: file.optional(texts, "optional-dependencies", name)
        for name, texts in project.optional_dependencies.items()
    }
    if "dependencies" in project.dynamic:
        base += Declaration(needs_backend=True) if files is None else from_files(file, files)
    if "optional-dependencies" in project.dynamic:
        base += Declaration(hides_extras=extras_files is None)
        extras |= {name: deferring(from_files, file, names) for name, names in (extras_files or {}).items()}
    own = Declaration(
        name=package_name(project.name),
        python_bound=file.python_bound(project.requires_python, "requires-python"),
        scripts={name: target.partition(":")[0] for name, target in project.scripts.items()},
        files=(file.path,),
    )
    return own + base + as_extras(extras)


def groups(file: SourceFile) -> Declaration:
    """Read `[dependency-groups]`."""
    table = file.table(RootModel[dict[str, list[Any]]], "dependency-groups").root
    listed = {canonicalize_name(name): (name, items) for name, items in table.items()}

    def group(wanted: str, within: tuple[str, ...]) -> Declaration:
        if (key := canonicalize_name(wanted)) not in listed or key in within:
            problem = "includes itself" if key in within else "does not exist"
            where = file.where("dependency-groups", "include-group", wanted)
            raise BadInput(f"{where}: the dependency group {wanted!r} {problem}. Correct the file.")
        name, items = listed[key]
        tables = [item for item in items if not isinstance(item, str)]
        included = [file.checked(_Included, item, "dependency-groups", name) for item in tables]
        own = file.optional([item for item in items if isinstance(item, str)], "dependency-groups", name)
        return merged([own, *(group(item.include_group, (*within, key)) for item in included)])

    return Declaration(groups={name: group(name, ()).dependencies for name in listed})


def as_extras(extras: Mapping[str, Declaration]) -> Declaration:
    """Make one declaration whose extras are the dependencies of these."""
    named: dict[str, Any] = {canonicalize_name(name): found.dependencies for name, found in extras.items()}
    return Declaration(extras=named, files=merged(extras.values()).files)


def from_files(file: SourceFile, names: Iterable[str]) -> Declaration:
    """Read the requirements files that a manifest names. A backend takes no constraints from them."""
    found = merged(pip.read(file.beside(name, file.where(name))) for name in names)
    if found.faults:
        raise CannotLock("\n".join(found.faults))
    return replace(found, pins=())


def _dynamic_files(file: SourceFile) -> tuple[list[str] | None, dict[str, list[str]] | None]:
    """Return the files that hold the dependencies, and those that hold each extra. None is unknown."""
    hooks = file.table(RootModel[dict[str, Any]], "tool", "hatch", "metadata", "hooks").root
    if "requirements_txt" in hooks:
        hatch = file.table(_HatchRequirements, "tool", "hatch", "metadata", "hooks", "requirements_txt")
        return hatch.files or [hatch.filename or "requirements.txt"], hatch.optional_dependencies
    found = file.table(_SetuptoolsDynamic, "tool", "setuptools", "dynamic")
    extras = found.optional_dependencies
    return (
        found.dependencies.file if found.dependencies else None,
        None if extras is None else {name: files.file for name, files in extras.items()},
    )

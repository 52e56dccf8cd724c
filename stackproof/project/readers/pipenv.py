"""Pipenv's Pipfile and Pipfile.lock."""

from typing import Annotated

from pydantic import BaseModel, BeforeValidator

from stackproof.project import lines
from stackproof.project.declaration import Declaration, merged
from stackproof.project.readers.source_file import SourceFile, dashed


class _Wanted(BaseModel):
    version: str = "*"
    extras: list[str] = []
    markers: str | None = None
    sys_platform: str | None = None
    git: str | None = None
    ref: str | None = None
    subdirectory: str | None = None
    path: str | None = None
    file: str | None = None


_Listed = dict[
    str, Annotated[_Wanted, BeforeValidator(lambda v: {"version": v} if isinstance(v, str) else v)]
]


class _Pipfile(BaseModel, alias_generator=dashed):
    packages: _Listed = {}
    dev_packages: _Listed = {}
    requires: dict[str, str] = {}


class _Lock(BaseModel, alias_generator=dashed):
    default: _Listed
    develop: _Listed = {}


def read(file: SourceFile) -> Declaration:
    """Read a Pipfile. Its `dev-packages` become the group `dev`."""
    pipfile = file.table(_Pipfile)
    python = pipfile.requires.get("python_version")
    return _listed(file, pipfile.packages, "packages") + Declaration(
        groups={"dev": _listed(file, pipfile.dev_packages, "dev-packages").dependencies},
        python_bound=file.python_bound(python and f"=={python}.*", "python_version"),
        files=(file.path,),
    )


def read_lock(file: SourceFile) -> Declaration:
    """Read the pins of a Pipfile.lock."""
    lock = file.checked(_Lock, file.json)
    versions = {name: wanted.version for name, wanted in (lock.develop | lock.default).items()}
    # The brackets keep a version that has no operator from passing as a part of the name.
    pins = (lines.by_name(f"{n}[]{at}", file.where(f'"{n}"')) for n, at in versions.items() if at != "*")
    return Declaration(pins=tuple(pins), files=(file.path,))


def _listed(file: SourceFile, table: _Listed, key: str) -> Declaration:
    return merged(_dependency(file, name, wanted, file.where(key, name)) for name, wanted in table.items())


def _dependency(file: SourceFile, name: str, wanted: _Wanted, where: str) -> Declaration:
    found = lines.by_name(
        f"{name}[{','.join(wanted.extras)}]{wanted.version.strip('*') and wanted.version}", where
    )
    for marker in (wanted.markers, wanted.sys_platform and f"sys_platform {wanted.sys_platform}"):
        found = found.only_if(lines.checked_marker(marker, where))
    git = wanted.git and lines.git_address(wanted.git, wanted.ref, wanted.subdirectory)
    place = git or wanted.path or wanted.file
    return lines.at(found, place, [file.path.parent, file.root]) if place else Declaration((found,))

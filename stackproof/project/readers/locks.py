"""Other tools' lock files. They give pins: the version to take of each package, if something asks for it."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import Any
from urllib.parse import parse_qs

from packaging.utils import canonicalize_name
from pydantic import BaseModel

from stackproof.errors import BadInput
from stackproof.project import lines
from stackproof.project.declaration import Declaration, Dependency
from stackproof.project.readers import poetry
from stackproof.project.readers.source_file import SourceFile, dashed


class _Package(BaseModel, alias_generator=dashed):
    name: str
    version: str | None = None


class _UvPackage(_Package):
    dependencies: list[_Package] = []
    source: dict[str, str] = {}
    resolution_markers: list[str] = []


class _UvLock(BaseModel, alias_generator=dashed):
    version: int
    requires_python: str | None = None
    package: list[_UvPackage] = []


class _PoetrySource(BaseModel):
    type: str = "legacy"
    url: str = ""
    reference: str | None = None
    resolved_reference: str | None = None


class _PoetryPackage(_Package):
    source: _PoetrySource = _PoetrySource()
    markers: str | dict[str, str] = ""
    dependencies: dict[str, Any] = {}

    @property
    def brings(self) -> tuple[str, ...]:
        listed = self.dependencies.items()
        return tuple(
            canonicalize_name(n) for n, at in listed if not (isinstance(at, dict) and at.get("optional"))
        )


class _PoetryMetadata(BaseModel, alias_generator=dashed):
    python_versions: str = "*"


class _PoetryLock(BaseModel, alias_generator=dashed):
    package: list[_PoetryPackage] = []
    metadata: _PoetryMetadata


class _Vcs(BaseModel, alias_generator=dashed):
    url: str = ""
    requested_revision: str | None = None
    commit_id: str


class _PylockPackage(_Package):
    marker: str | None = None
    vcs: _Vcs | None = None


class _Pylock(BaseModel, alias_generator=dashed):
    lock_version: str
    requires_python: str | None = None
    packages: list[_PylockPackage] = []


def read_uv(file: SourceFile) -> Declaration:
    """Read the pins of a uv.lock."""
    lock, pins = file.table(_UvLock), []
    _check_format(file, str(lock.version))
    for package in lock.package:
        if repository := package.source.get("git"):
            address, _, commit = repository.partition("#")
            address, _, query = address.partition("?")
            asked = [value[0] for key, value in parse_qs(query).items() if key != "subdirectory"]
            pins.append(_commit(package, address, "".join(asked), commit))
        elif "registry" in package.source:
            forks = [
                fork
                for fork in map(_without_extras, package.resolution_markers)
                if lines.can_hold_on_linux(fork, str(file))
            ]
            if forks or not package.resolution_markers:
                pins.append(_version(package, " or ".join(f"({fork})" for fork in forks)))
    brings = {package.name: tuple(other.name for other in package.dependencies) for package in lock.package}
    return replace(_declaration(file, pins, lock.requires_python), brings=brings)


def read_poetry(file: SourceFile) -> Declaration:
    """Read the pins of a poetry.lock."""
    lock, pins = file.table(_PoetryLock), []
    for package in lock.package:
        source, markers = package.source, package.markers
        if source.type == "git":
            pins.append(_commit(package, source.url, source.reference, source.resolved_reference))
        elif source.type == "legacy":
            pins.append(_version(package, markers if isinstance(markers, str) else markers.get("main")))
    found = _declaration(file, pins, poetry.specifiers(lock.metadata.python_versions, str(file)))
    return replace(
        found, brings={canonicalize_name(package.name): package.brings for package in lock.package}
    )


def read_pylock(file: SourceFile) -> Declaration:
    """Read the pins of a pylock.toml."""
    lock = file.table(_Pylock)
    _check_format(file, lock.lock_version)
    pins = [
        _commit(p, p.vcs.url, p.vcs.requested_revision, p.vcs.commit_id) if p.vcs else _version(p, p.marker)
        for p in lock.packages
    ]
    return _declaration(file, pins, lock.requires_python)


def _check_format(file: SourceFile, version: str) -> None:
    if version.partition(".")[0] != "1":
        raise BadInput(f"{file}: format {version} is not one that this release reads. Upgrade Stackproof.")


def _version(package: _Package, marker: str | None) -> Dependency:
    versions = f"=={package.version}" if package.version else ""
    return Dependency(package.name, "", versions, marker=_without_extras(marker or "") or None)


def _commit(package: _Package, repository: str, revision: str | None, commit: str | None) -> Dependency:
    address = lines.git_address(repository, revision if revision != "HEAD" else None, None)
    return Dependency(package.name, "", address=address, commit=commit)


def _without_extras(marker: str) -> str:
    """Make each test of an extra or a group true, since a pin holds whichever of them asks for it."""
    tests = r"""extra\s*[=!]=\s*(['"]).*?\1|(['"])[\w.-]*\2\s+(not\s+)?in\s+(extras|dependency_groups)"""
    return re.sub(tests, "os_name == 'posix'", marker)


def _declaration(file: SourceFile, found: Iterable[Dependency], python_bound: str | None) -> Declaration:
    """Check each pin and give it its line. Only a package with several versions keeps its markers."""
    numbers: dict[str, int] = {}
    for number, line in enumerate(file.text.split("\n"), 1):
        if named := re.match(r'name = "([\w.-]+)"', line):
            numbers.setdefault(named[1], number)
    usable = [pin for pin in found if pin.versions or pin.commit]
    counts = Counter(name for name, _ in {(pin.name, pin.versions.partition("+")[0]) for pin in usable})
    pins = []
    for pin in usable:
        where = f"{file}:{numbers.get(pin.name or '', 1)}"
        marker = lines.checked_marker(pin.marker, where) if counts[pin.name] > 1 else None
        checked = lines.by_name(f"{pin.name}{pin.versions}", where)
        versions, name = checked.versions.partition("+")[0], canonicalize_name(pin.name or "")
        pins.append(replace(pin, name=name, where=where, versions=versions, marker=marker))
    bound = file.python_bound(python_bound, "requires-python")
    return Declaration(pins=tuple(dict.fromkeys(pins)), python_bound=bound, files=(file.path,))

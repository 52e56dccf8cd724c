"""Reads data/source_builds.yaml: what packages with no wheel need, and do not declare, to build and run."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache

import yaml
from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name
from packaging.version import Version

from stackproof.workspace import PACKAGE


@dataclass(frozen=True)
class Row:
    """One row of data/source_builds.yaml, which says what each field means."""

    names: list[str]
    source: str
    releases: str = ""
    build_with: list[str] = field(default_factory=list)
    build_packages: list[str] = field(default_factory=list)
    system_packages: list[str] = field(default_factory=list)
    pythons: str = ""
    runs_with: str | None = None
    unless: str | None = None
    because: str = ""
    never: str | None = None
    downloads: str | None = None


@cache
def _table() -> list[Row]:
    return [Row(**row) for row in yaml.safe_load((PACKAGE / "data/source_builds.yaml").read_bytes())]


def rows(name: str | None, version: Version | None = None) -> list[Row]:
    """Give the rows for a package's release, or with no version, those for all of its releases."""
    named = (row for row in _table() if name in row.names)
    return [
        r for r in named if not r.releases or (version and SpecifierSet(r.releases).contains(version, True))
    ]


def ruling_out(python: str, name: str, version: Version) -> Row | None:
    """Give the row by which a release does not work on a series of Python, if there is one."""
    return next((row for row in rows(name, version) if python not in SpecifierSet(row.pythons)), None)


def limited_in_python() -> set[str]:
    """Give the packages of which some release does not work on every Python that it claims to."""
    return {name for row in _table() for name in row.names if row.pythons}


def downloaders() -> dict[str, str]:
    """Give the packages that only download something as they install, and what that is."""
    return {name: row.downloads for row in _table() for name in row.names if row.downloads}


def replacing(lines: Iterable[str], *later: Iterable[str]) -> list[str]:
    """Join lists of requirements. Where two lists name one package, only the later one counts."""
    joined = list(lines)
    for more in map(list, later):
        names = set(map(name_of, more))
        joined = [line for line in joined if name_of(line) not in names] + more
    return joined


def name_of(line: str) -> str:
    """Return the normalised name of the package that a requirement asks for."""
    return canonicalize_name(Requirement(line).name)

"""Finds the Debian packages that a cell's wheels need, so that the user names only Python packages.

Most come from the libraries that a wheel links to. The rest come from the rows of data/simulators.yaml.
"""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cache
from typing import Literal

import yaml
from packaging.requirements import Requirement
from pydantic import BaseModel

from stackproof.cell import Cell
from stackproof.fetch.index import File, Index
from stackproof.lock.pin import Pin
from stackproof.matrix import Matrix
from stackproof.resolve.binaries import Binaries, Binary, Reader
from stackproof.resolve.debian import Debian
from stackproof.workspace import PACKAGE

# glibc, what apt needs, and libpython, which the Python layer links into /usr/lib.
_IN_EVERY_IMAGE = re.compile(
    r"(ld-linux[\w-]*|lib(c|m|mvec|dl|rt|pthread|util|resolv|anl|python3[.\d]*))\.so[.\d]*"
    r"|lib(stdc\+\+\.so\.6|(gcc_s|z|crypt|nsl)\.so\.1)"
)
# Python's own search path leads a module to these, which come with the conda-forge package of that name.
_WITH_PYTHON = {
    "libgomp": ("libgomp.so.1",),
    "libexpat": ("libexpat.so.1",),
    "readline": ("libreadline.so.8",),
    "ncurses": ("libncurses.so.6", "libncursesw.so.6"),
}
_NEVER_LOADED = re.compile(r"(^|/)(plugins?|qml|tests?|examples?|samples?)/")


class Row(BaseModel, extra="forbid"):
    """One row of data/simulators.yaml, which explains the fields."""

    packages: list[str] = []
    env: dict[str, str] = {}
    when: Literal["headless", "gpu", "named"] | None = None
    needs: list[str] = []
    unused: list[str] = []
    reason: str
    source: str


class Table(BaseModel, extra="forbid"):
    rows: list[Row]
    not_read: list[str]
    nvidia: list[str]
    optional: list[str]


@cache
def table() -> Table:
    return Table.model_validate(yaml.safe_load((PACKAGE / "data/simulators.yaml").read_bytes()))


@dataclass(frozen=True)
class Needs:
    """The Debian packages to add to a cell's system, and the notes for its lock."""

    packages: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()


class SystemLibraries:
    """Answers for the cells of one matrix. Threads may share it, and each wheel is read once."""

    def __init__(self, matrix: Matrix, index: Index, debian: Debian) -> None:
        self._matrix, self._debian = matrix, debian
        self._reader = Reader(index, matrix.workspace.cache)

    def needs(self, cell: Cell, files: Iterable[File], python: Iterable[Pin] = ()) -> Needs:
        """Find what Debian must add for a cell's `files`. `python` is its list from conda-forge.

        Give a package that was compiled here as its wheel, with a `file:` address. For a source archive only
        the table is asked.
        """
        chosen = sorted(files, key=lambda file: file.name)
        linked, unread = self._missing(chosen, [pin.name for pin in python])
        asked = list(self._from_table(cell, [file.name for file in chosen]))
        notes = [
            f"{name} is too large to read whole. If it lacks a library, add that to system_packages."
            for name in unread
        ]
        if self._matrix.base:
            notes += [
                f"The base must supply {', '.join(found)} for {name}." for name, found in linked.items()
            ]
            notes += [
                f"The base must supply Debian's {', '.join(row.needs)} for {who}." for who, row in asked
            ]
            return Needs((), tuple(notes))
        owners = self._debian.owners(cell.arch, {soname for found in linked.values() for soname in found})
        for name, found in linked.items():
            if added := sorted({owners[soname] for soname in found if soname in owners}):
                notes.append(f"Added Debian's {', '.join(added)}, which {name} links to.")
            if lacking := [soname for soname in found if soname not in owners]:
                notes.append(
                    f"Warning: {name} links to {', '.join(lacking)}, which no wheel of this cell has, and no "
                    "Debian 13 package was found for. The parts of it that need that will not load."
                )
        notes += [f"Added Debian's {', '.join(row.needs)} for {who}, {row.reason}." for who, row in asked]
        packages = {*owners.values(), *(package for _, row in asked for package in row.needs)}
        return Needs(tuple(sorted(packages)), tuple(notes))

    def _from_table(self, cell: Cell, names: Sequence[str]) -> Iterator[tuple[str, Row]]:
        """Yield each row that adds to this cell, after the package or variable that calls for it."""
        matrix = self._matrix
        named = {*(Requirement(line).name for line in matrix.packages), *cell.package_versions}
        env = {(name, value.strip().lower()) for name, value in matrix.env.items()}
        for row in table().rows:
            callers = [name for name in names if _matches(name, row.packages)]
            callers += [f"{name}={value}" for name, value in row.env.items() if (name, value) in env]
            holds = {
                None: True,
                "headless": matrix.headless,
                "gpu": cell.variant == "gpu",
                "named": bool(named.intersection(callers)),
            }
            if callers and row.needs and holds[row.when]:
                yield callers[0], row

    def _missing(
        self, files: Sequence[File], python: Sequence[str]
    ) -> tuple[dict[str, list[str]], list[str]]:
        """Return the libraries that each wheel lacks, and the wheels that were too large to read whole."""
        compiled = [file for file in files if file.is_wheel and not file.filename.endswith("-any.whl")]
        skipped = [file for file in compiled if _matches(file.name, table().not_read)]
        read = [file for file in compiled if file not in skipped]
        with_python = {soname for name in python for soname in _WITH_PYTHON.get(name, ())}
        with ThreadPoolExecutor(8) as pool:
            wheels = dict(zip((file.name for file in read), pool.map(self._reader.read, read), strict=True))
            carried = {name for wheel in wheels.values() for name in wheel.names}
            wanted = {name: linked_to(name, wheel, with_python) - carried for name, wheel in wheels.items()}
            if any(wanted.values()):  # As torchvision links to torch's libraries.
                carried = {name for names in pool.map(self._reader.names, skipped) for name in names}
        missing = {name: sorted(found - carried) for name, found in wanted.items() if found - carried}
        return missing, [name for name, wheel in wheels.items() if not wheel.is_whole]


def linked_to(package: str, wheel: Binaries, with_python: Collection[str] = ()) -> set[str]:
    """Return the libraries outside a wheel that its code needs, apart from those in every image.

    What counts is each module, each program, and each library that nothing else in the wheel links to, since
    that one must be loaded by name. Plugins do not count, nor do the libraries that only they link to.
    """
    inner = {soname for binary in wheel.binaries for soname in binary.needed}
    unused = [pattern for row in table().rows if _matches(package, row.packages) for pattern in row.unused]
    found: set[str] = set()
    for start in wheel.binaries:
        is_loaded = start.is_module or not (start.name in inner or _NEVER_LOADED.search(start.path))
        if is_loaded and not _matches(start.path, unused):
            ignored = [*table().nvidia, *(() if start.is_module else table().optional)]
            found |= {
                soname
                for binary, soname in _links(start, wheel)
                if not (_IN_EVERY_IMAGE.fullmatch(soname) or _matches(soname, ignored))
                # A RUNPATH hides Python's search path, and a program never had it.
                and (soname not in with_python or binary.has_runpath or start.is_program)
            }
    return found


def _links(start: Binary, wheel: Binaries) -> Iterator[tuple[Binary, str]]:
    """Follow links within the wheel, and yield each that leaves it."""
    by_name = {binary.name: binary for binary in wheel.binaries}
    reached = [start]
    for binary in reached:
        for soname in binary.needed:
            if soname not in wheel.names:
                yield binary, soname
            elif soname in by_name and by_name[soname] not in reached:
                reached.append(by_name[soname])


def _matches(name: str, patterns: Iterable[str]) -> bool:
    return any(fnmatchcase(name, pattern) for pattern in patterns)

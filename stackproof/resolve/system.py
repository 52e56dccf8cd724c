"""A cell's lists of Debian packages: its system, its compiler, and the toolchain for its source packages."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from stackproof.cell import Cell
from stackproof.lock.layers import COMPILER, DEBIAN_LISTS, SYSTEM, TOOLBOX, TOOLCHAIN, Layers
from stackproof.lock.model import Lock, Pin
from stackproof.matrix import Matrix
from stackproof.resolve import debian

_TOOLCHAIN = (*debian.COMPILER, "pkgconf")
# GCC links to these for OpenMP and for atomics.
_GCC_LIBRARIES = ("libgomp1", "libatomic1")
_LIBRARY = re.compile(r"lib(?!js-|perl|python).*\d.*(?<!-dev)(?<!-doc)(?<!-bin)(?<!-perl)")


@dataclass(frozen=True)
class Request:
    """What a cell asks of Debian. Two cells with equal requests get the same packages."""

    arch: str
    system_packages: tuple[str, ...]
    build_packages: tuple[str, ...]
    lists: frozenset[str]

    @classmethod
    def behind(cls, cell: Cell, lock: Lock) -> "Request":
        """Give the request that a lock answers."""
        return cls(
            cell.arch, lock.system_packages, lock.build_packages, frozenset(lock.pins) & {*DEBIAN_LISTS}
        )


@dataclass(frozen=True)
class Answer:
    """The lists that Debian gave for a request, and the time of its snapshot."""

    time: str
    lists: Layers
    notes: tuple[str, ...] = ()


def request(matrix: Matrix, cell: Cell, needed: Iterable[str], to_compile: Iterable[str] | None) -> Request:
    """Say what a cell asks of Debian: `needed` to run, and `to_compile`, or None if nothing compiles."""
    if matrix.base:
        return Request(cell.arch, (), (), frozenset([TOOLBOX]))
    has_compiler = cell.variant == "gpu" if matrix.compiler is None else matrix.compiler
    lists = [TOOLBOX, SYSTEM, *([COMPILER] * has_compiler), *([TOOLCHAIN] * (to_compile is not None))]
    build_packages = () if to_compile is None else tuple(sorted({*matrix.build_packages, *to_compile}))
    return Request(cell.arch, debian.wanted(matrix, needed), build_packages, frozenset(lists))


class Systems:
    """Answers requests, from an earlier lock where one made the same request."""

    def __init__(self, matrix: Matrix, apt: debian.Debian, earlier: Mapping[Cell, Lock]) -> None:
        self._where, self._apt = matrix.document.where, apt
        self._earlier = {
            Request.behind(cell, lock): lock for cell, lock in earlier.items() if not lock.is_old
        }

    def kept_or_new(self, asked: Request) -> Answer:
        if lock := self._earlier.get(asked):
            lists = {name: pins for name, pins in lock.pins.items() if name in asked.lists}
            return Answer(lock.system_time, lists, tuple(n for n in lock.notes if n == debian.NO_SECURITY))
        return self.new(asked)

    def new(self, asked: Request) -> Answer:
        """Choose all lists at one moment, since headers depend on the exact version of their library."""
        names = [*asked.system_packages, *(self._libraries(asked) if TOOLCHAIN in asked.lists else ())]
        system = self._apt.system(asked.arch, names, self._where("system_packages"))
        lists = {TOOLBOX: system.toolbox} | ({SYSTEM: system.packages} if SYSTEM in asked.lists else {})
        for name, more in {
            COMPILER: debian.COMPILER,
            TOOLCHAIN: (*_TOOLCHAIN, *asked.build_packages),
        }.items():
            if name in asked.lists:
                added = [pin for pin in self._closure(asked, [*names, *more]) if pin not in system.packages]
                # The system may have it all already, and a list is never empty.
                lists[name] = tuple(added or (pin for pin in system.packages if pin.name == "make"))
        return Answer(system.time, lists, system.notes)

    def _libraries(self, asked: Request) -> list[str]:
        """Name the libraries behind the headers that are compiled against, which the image needs to run."""
        headers = [name for name in asked.build_packages if name.endswith("-dev")]
        brought = {pin.name for pin in self._closure(asked, headers)} if headers else set()
        if any(name.startswith("cpp-") for name in brought):  # Some headers bring a compiler of their own.
            brought -= {pin.name for pin in self._closure(asked, _TOOLCHAIN)}
        return [*_GCC_LIBRARIES, *filter(_LIBRARY.fullmatch, brought)]

    def _closure(self, asked: Request, names: Iterable[str]) -> tuple[Pin, ...]:
        return self._apt.system(asked.arch, names, self._where("build_packages")).packages

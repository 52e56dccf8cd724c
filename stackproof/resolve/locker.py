"""Puts a cell's whole lock together, keeping what earlier locks chose unless told to upgrade."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from importlib.metadata import version
from threading import Semaphore

from packaging.requirements import Requirement
from packaging.version import Version

from stackproof.cell import Cell
from stackproof.engine import Engine
from stackproof.errors import HostError
from stackproof.fetch.index import Index
from stackproof.fetch.once import Once
from stackproof.fetch.sources import Sources
from stackproof.fetch.target import Target
from stackproof.lock import generation, layers
from stackproof.lock.layers import BUILD, COMPILER, INSTALLERS, PROJECT_BUILDERS, PYTHON, Layers
from stackproof.lock.model import Base, Lock, Pin, inputs_of
from stackproof.lock.pin import DIRECT
from stackproof.matrix import Matrix
from stackproof.matrix.settings import settings_of
from stackproof.project import build_needs
from stackproof.resolve import base, debian, from_source, own_package, system, uv
from stackproof.resolve.conda import Conda
from stackproof.resolve.direct import DirectFiles, Offer
from stackproof.resolve.own_package import OwnPackage
from stackproof.resolve.resolver import Resolver
from stackproof.resolve.system_libraries import SystemLibraries
from stackproof.resolve.wheels import Wheels, pin
from stackproof.versions import PYTHONS, series

_TOOLBOX_PYTHON = Version("3.13.0")  # Debian 13's


@dataclass(frozen=True)
class _Asked:
    """What the matrix comes to on one Python, once its direct files and its own package have been read."""

    matrix: Matrix
    offers: tuple[Offer, ...]
    own: OwnPackage


@dataclass(frozen=True)
class _Builds:
    """What it takes to build a cell's packages that have no wheel."""

    builders: Layers
    compiled: tuple[str, ...]
    rows: list[build_needs.Row]
    notes: list[str]
    left_out: list[str]


class Locker:
    """Locks the cells of one matrix. Threads may share it."""

    def __init__(
        self,
        matrix: Matrix,
        sources: Sources,
        engine: Callable[[], Engine],
        earlier: Mapping[Cell, Lock],
        index: Index | None = None,
        conda: Conda | None = None,
    ) -> None:
        """`earlier` has the matrix's locks to take pins from. The engine is needed only for Debian's.

        Lockers that are given the same `index` and `conda` ask each question once between them.
        """
        self._index, self._conda = index or Index(sources), conda or Conda(sources, matrix.as_of)
        self._matrix, self._sources, self._earlier = matrix, sources, earlier
        self._as_of = matrix.as_of.isoformat() if matrix.as_of else None
        self._once = Once()
        apt = self._apt = debian.Debian(engine, sources)
        self._systems, self._libraries = (
            system.Systems(matrix, apt, earlier),
            SystemLibraries(matrix, self._index, apt),
        )
        self._direct = DirectFiles(matrix, self._index, earlier.values())
        # Cells that wait for Debian or conda-forge hold no turn, so others resolve meanwhile.
        self._turns = Semaphore(6)

    @property
    def resolver(self) -> Resolver:
        """The resolver for the matrix's likeliest Python. To it, a direct file is one on this machine."""
        return self.resolver_for(Cell("", python=next(iter(self._matrix.axes.python), None)))

    def resolver_for(self, cell: Cell) -> Resolver:
        return self._resolver(self._asked(self._likely_target(cell, {})))

    def lock(self, cell: Cell) -> Lock:
        """Choose a cell's wheels, Python and Debian packages, or raise `Impossible`."""
        # Pins from another day are not kept: a new as_of asks for that day's releases.
        peers = {
            c: lock for c, lock in self._earlier.items() if (c.arch, lock.as_of) == (cell.arch, self._as_of)
        }
        with self._turns:
            asked, wheels = self._resolve(cell, _kept_versions(cell, peers))
        same_python = (lock.pins[PYTHON] for lock in peers.values() if lock.python == str(wheels.python))
        python = next(same_python, None) or self._conda.pins(wheels.python, cell.arch)
        builds, downloads = self._builds(cell, asked, wheels), self._direct.downloads()
        needs = self._libraries.needs(cell, wheels.files.values(), python)
        needed = [*needs.packages, *(name for row in builds.rows for name in row.system_packages)]
        to_compile = [name for row in builds.rows for name in row.build_packages] if builds.compiled else None
        request = system.request(self._matrix, cell, needed, to_compile)
        from_debian = self._systems.kept_or_new(request)

        origins = {offer.name: offer.origin for offer in asked.offers}
        pins = (replace(p, index=origins.get(p.name, p.index)) for p in wheels.pins)
        below, above = layers.split(pins, wheels.framework)
        lists = from_debian.lists | {INSTALLERS: self._installers(cell.arch)} | builds.builders
        lists |= below | {PYTHON: python} | above | {name: (found[0],) for name, found in downloads.items()}
        lock = Lock(
            inputs=inputs_of(self._matrix, cell, generation.CURRENT),
            as_of=self._as_of,
            distribution=wheels.distribution,
            system_packages=request.system_packages,
            system_time=from_debian.time,
            overrides=self._matrix.overrides,
            without=(*self._matrix.without, *wheels.left_out, *builds.left_out),
            notes=(*wheels.notes, *builds.notes, *needs.notes, *from_debian.notes),
            pins=layers.in_order(lists),
            base=self._base(cell),
            git={offer.name: offer.key for offer in asked.offers if offer.origin != DIRECT},
            generation=generation.CURRENT,
            direct={offer.name: offer.key for offer in asked.offers if offer.origin == DIRECT}
            | {name: key for name, (_, _, key) in downloads.items()},
            compiled=builds.compiled,
            build_packages=request.build_packages,
            downloads={name: placement for name, (_, placement, _) in downloads.items()},
            has_source=bool(self._matrix.source),
            **settings_of(self._matrix),
        )
        of_base = [
            *base.notes(lock.base, lock.resolved(cell)["cuda"]),
            *base.must_supply(lock, cell, to_compile),
        ]
        return replace(lock, notes=(*lock.notes, *of_base))

    def prepare(self, replaced: Mapping[Cell, Lock]) -> None:
        """Ask Debian what these locks asked of it, so that its answers are ready when the wheels are."""
        for arch in {cell.arch for cell in replaced}:
            locks = [lock for cell, lock in replaced.items() if cell.arch == arch]
            systems = {lock.system_packages for lock in locks}
            systems |= {(*lock.system_packages, *debian.COMPILER) for lock in locks if COMPILER in lock.pins}
            with suppress(HostError):  # Each cell meets the same error when it asks.
                self._apt.prepare(arch, systems)
                self._installers(arch)

    def with_new_system(self, cell: Cell, lock: Lock) -> Lock:
        """Give a lock with today's Debian packages, and all else as it was."""
        found = self._systems.new(system.Request.behind(cell, lock))
        pins = lock.pins | found.lists
        notes = (*(note for note in lock.notes if note != debian.NO_SECURITY), *found.notes)
        if (pins, {*notes}) == (lock.pins, {*lock.notes}):
            return lock
        return replace(lock, system_time=found.time, pins=pins, notes=notes)

    def _resolve(self, cell: Cell, kept: Mapping[str, str]) -> tuple[_Asked, Wheels]:
        """Choose a cell's wheels, and again if what is asked differs on the Python that was chosen."""
        guess = self._asked(self._likely_target(cell, kept))
        wheels = self._resolver(guess).resolve(cell, kept)
        asked = self._asked(Target(wheels.python, cell.arch))
        if asked.matrix.packages != guess.matrix.packages:
            wheels = self._resolver(asked).resolve(replace(cell, python=str(wheels.python)), kept)
        return asked, wheels

    def _likely_target(self, cell: Cell, kept: Mapping[str, str]) -> Target:
        """Guess the Python that the resolver will choose. Its patch is 99, to meet any lower bound."""
        named = [text for text in (cell.python, kept.get("python")) if text and "." in text]
        targets = [Target(Version(f"{series(text)}.99"), cell.arch) for text in named[:1] or PYTHONS]
        wheels = [d.location.rpartition("/")[2] for d in self._matrix.direct if d.location.endswith(".whl")]
        fitting = (
            t for t in targets if t.meets(self._matrix.python_bound) and (not wheels or _fits(t, wheels))
        )
        return next(fitting, targets[0])

    def _asked(self, target: Target) -> _Asked:
        def ask() -> _Asked:
            matrix, project = self._matrix, self._matrix.project
            own = own_package.examine(matrix, project, self._index, target) if project else OwnPackage()
            lines = sorted({*matrix.packages, *own.requirements})
            offers = tuple(self._direct.offers(target))
            lines = [line for line in lines if not Requirement(line).url] + [offer.line for offer in offers]
            return _Asked(replace(matrix, packages=tuple(lines), direct=()), offers, own)

        return self._once(("asked", series(target.python), target.arch), ask)

    def _resolver(self, asked: _Asked) -> Resolver:
        return self._once(
            asked.matrix.packages, lambda: Resolver(asked.matrix, self._sources, self._index, self._conda)
        )

    def _builds(self, cell: Cell, asked: _Asked, wheels: Wheels) -> _Builds:
        index, as_of, target = self._index, self._matrix.as_of, Target(wheels.python, cell.arch)
        archives = [file for file in wheels.files.values() if not file.is_wheel]
        packages = {f.name: from_source.describe(index, target, f, as_of, self._matrix) for f in archives}
        builders = {BUILD + name: pins for name, pins in wheels.builders.items()}
        compiled = [BUILD + name for name, package in packages.items() if package.compiles]
        if self._matrix.project:
            numpy = {p.name: p.version for p in wheels.pins if p.name == "numpy"}
            found = from_source.build_wheels(index, target, "your package", asked.own.builders, as_of, numpy)
            builders[PROJECT_BUILDERS] = tuple(pin(index, wheel) for wheel in found)
            compiled += [PROJECT_BUILDERS] * asked.own.compiles
        notes = [f"{p.name} {p.version} is compiled from source." for p in packages.values() if p.compiles]
        notes += [note for package in packages.values() for note in package.notes]
        rows = [row for file in archives for row in build_needs.rows(file.name, file.version)]
        left_out = from_source.left_out(index, asked.matrix.packages, wheels.files)
        left_out = {name: note for name, note in left_out.items() if name not in self._matrix.without}
        return _Builds(builders, tuple(compiled), rows, [*notes, *left_out.values()], list(left_out))

    def _base(self, cell: Cell) -> Base | None:
        if not (wanted := (self._matrix.base or "").removeprefix("http://")):
            return None
        for other, lock in self._earlier.items():
            if (
                other.arch == cell.arch
                and lock.base
                and wanted in (lock.base.image, lock.base.image.partition("@")[0])
            ):
                return lock.base
        return self._once(("base", cell.arch), lambda: base.resolve(self._matrix, cell.platform))

    def _installers(self, arch: str) -> tuple[Pin, ...]:
        """Pin uv and py-rattler at the versions that this release was tested with, whatever as_of says."""

        def resolve() -> tuple[Pin, ...]:
            index, wanted = self._index, [f"{n}=={version(n)}" for n in ("py-rattler", "uv")]
            return tuple(
                pin(index, w) for w in uv.resolve(index, Target(_TOOLBOX_PYTHON, arch), wanted).values()
            )

        return self._once(("installers", arch), resolve)


def _kept_versions(cell: Cell, peers: Mapping[Cell, Lock]) -> dict[str, str]:
    """Give the versions of the cell's own earlier lock, or else the Python of one like it."""
    if own := peers.get(cell):
        framework = own.resolved(cell)["framework"].partition("==")[2]
        return {pin.name: pin.version for pin in own.wheels} | {"python": own.python, "framework": framework}
    pythons = [lock.python for other, lock in peers.items() if other.python == cell.python]
    return {"python": pythons[-1]} if pythons else {}


def _fits(target: Target, wheels: Sequence[str]) -> bool:
    with suppress(ValueError):  # A wheel with a wrong name is reported when it is offered.
        return any(target.best([wheel]) for wheel in wheels)
    return True

"""Puts a cell's whole lock together, keeping what earlier locks chose unless told to upgrade."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from importlib.metadata import version

from packaging.version import Version

from stackproof.cell import Cell
from stackproof.engine import Engine
from stackproof.lock import debian, layers, uv
from stackproof.lock.index import Index
from stackproof.lock.model import BUILD, Lock, Pin, inputs_of
from stackproof.lock.once import Once
from stackproof.lock.resolver import Resolver
from stackproof.lock.target import Target
from stackproof.lock.wheels import pin
from stackproof.matrix import Matrix
from stackproof.sources import Sources

_TOOLBOX_PYTHON = Version("3.13.0")  # Debian 13's


class Locker:
    def __init__(
        self,
        matrix: Matrix,
        sources: Sources,
        engine: Callable[[], Engine],
        earlier: Mapping[Cell, Lock],
        index: Index | None = None,
    ) -> None:
        """`earlier` has the matrix's locks to take pins from. The engine is needed only for Debian's."""
        self.resolver = Resolver(matrix, sources, index)
        self._matrix, self._sources, self._engine, self._earlier = matrix, sources, engine, earlier
        self._as_of = matrix.as_of.isoformat() if matrix.as_of else None
        self._once = Once()

    def lock(self, cell: Cell) -> Lock:
        # Pins from another day are not kept: a new as_of asks for that day's releases.
        peers = {
            c: lock for c, lock in self._earlier.items() if (c.arch, lock.as_of) == (cell.arch, self._as_of)
        }
        pythons = [lock.python for other, lock in peers.items() if other.python == cell.python]
        kept = {"python": pythons[-1]} if pythons else {}
        if own := peers.get(cell):
            kept = {pin.name: pin.version for pin in own.wheels}
            kept |= {"python": own.python, "framework": own.resolved(cell)["framework"].partition("==")[2]}
        wheels = self.resolver.resolve(cell, kept)
        same_python = (lock.pins["python"] for lock in peers.values() if lock.python == str(wheels.python))
        python = next(same_python, None) or self.resolver.conda.pins(wheels.python, cell.arch)
        system = self._system(cell.arch)
        below, above = layers.split(wheels.pins, wheels.framework)
        tools = {"toolbox": system.toolbox, "installers": self._installers(cell.arch)}
        tools |= {BUILD + name: pins for name, pins in wheels.builders.items()}
        return Lock(
            inputs=inputs_of(self._matrix, cell),
            as_of=self._as_of,
            distribution=wheels.distribution,
            system_packages=self._matrix.system_packages,
            system_time=system.time,
            overrides=self._matrix.overrides,
            without=self._matrix.without,
            notes=wheels.notes,
            pins=tools | {"system": system.packages} | below | {"python": python} | above,
            headless=self._matrix.headless,
        )

    def with_new_system(self, cell: Cell, lock: Lock) -> Lock:
        system = self._system(cell.arch, fresh=True)
        pins = lock.pins | {"toolbox": system.toolbox, "system": system.packages}
        return lock if pins == lock.pins else replace(lock, system_time=system.time, pins=pins)

    def _system(self, arch: str, *, fresh: bool = False) -> debian.System:
        for cell, lock in () if fresh else self._earlier.items():
            if (cell.arch, lock.system_packages) == (arch, self._matrix.system_packages):
                return debian.System(lock.system_time, lock.pins["toolbox"], lock.pins["system"])
        return self._once(arch, lambda: debian.resolve(self._engine(), self._sources, self._matrix, arch))

    def _installers(self, arch: str) -> tuple[Pin, ...]:
        """The versions that this release was tested with, whatever as_of says."""

        def resolve() -> tuple[Pin, ...]:
            index, wanted = self.resolver.index, [f"{n}=={version(n)}" for n in ("py-rattler", "uv")]
            return tuple(
                pin(index, w) for w in uv.resolve(index, Target(_TOOLBOX_PYTHON, arch), wanted).values()
            )

        return self._once(("installers", arch), resolve)

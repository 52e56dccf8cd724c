"""Locks one cell as of any day in a scratch folder, and builds and tests it. Equal locks are built once."""

from collections.abc import Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from datetime import date

from packaging.version import Version

from stackproof import trial
from stackproof.bisect.search import Culprit, Holds
from stackproof.cell import Cell
from stackproof.engine import Engine
from stackproof.fetch import sources
from stackproof.fetch.index import Index
from stackproof.image.job import Job
from stackproof.lock.layers import PYTHON
from stackproof.lock.model import Impossible, Lock
from stackproof.matrix import Matrix
from stackproof.resolve.locker import Locker
from stackproof.results import Result


@dataclass(frozen=True)
class Build:
    """One build that the search made, and how it ended."""

    day: date
    held: Holds
    status: str
    kind: str | None


class CellHistory:
    """The `History` of one cell, found by locking, building and testing it."""

    def __init__(self, engine: Engine, matrix: Matrix, cell: Cell, committed: Lock | None) -> None:
        """Give every day the same Debian layer, that of the `committed` lock if there is one."""
        self.builds: list[Build] = []
        self._engine, self._matrix, self._cell = engine, trial.scratch_copy(matrix, "bisect"), cell
        self._framework = matrix.recipes[cell.recipe].distribution if cell.has_framework else ""
        self._say = matrix.workspace.reporter.say
        self._index = Index(sources.from_environment(matrix.workspace))
        self._system = committed
        self._pythons = {committed.python: committed.pins[PYTHON]} if committed else {}
        self._jobs: dict[tuple[object, ...], Job | Impossible] = {}
        self._tested: dict[str, tuple[Result, str]] = {}

    def versions(self, day: date, holds: Holds) -> Mapping[str, str] | None:
        if isinstance(job := self._job(day, holds), Impossible):
            return None
        base = self._matrix.recipes[self._cell.recipe].base
        names = {base.cpu_distribution: base.distribution}
        wheels = {names.get(pin.name, pin.name): Version(pin.version).public for pin in job.lock.wheels}
        return wheels | {"python": job.lock.python}

    def passes(self, day: date, holds: Holds) -> bool:
        if isinstance(job := self._job(day, holds), Impossible):
            return False
        if job.lock.digest not in self._tested:
            held = "".join(f", {name} held at {version}" for name, version in holds.items())
            self._say(f"Build {len(self.builds) + 1}: as of {day}{held}.", "heading")
            result, _ = self._tested[job.lock.digest] = trial.run(self._engine, job)
            self.builds.append(Build(day, holds, result.status, result.kind))
        return self._tested[job.lock.digest][0].status == "passed"

    def failure(self, day: date, holds: Holds) -> str:
        job = self._job(day, holds)
        return str(job) if isinstance(job, Impossible) else self._tested[job.lock.digest][1]

    def released(self, culprit: Culprit) -> date:
        """Return the day of the culprit's bad release, or else the first day on which the cell failed."""
        days = self._index.releases(culprit.package) if culprit.package != "python" else {}
        return days.get(Version(culprit.bad)) or culprit.day

    def line(self, culprit: Culprit) -> str:
        """Return what to write in the matrix to hold the package as the search did."""
        name, version = culprit.package, culprit.good
        if name == self._framework:
            return f"matrix: {{framework: {self._cell.recipe}=={version}}}"
        if name == "python" or (name == "numpy" and self._cell.numpy):
            return f'matrix: {{{name}: "{version}"}}'
        if name in self._cell.package_versions:
            return f'matrix: {{packages: {{{name}: "{version}"}}}}'
        return f"packages: [{name}=={version}]"

    def _job(self, day: date, holds: Holds) -> Job | Impossible:
        if (key := (day, *sorted(holds.items()))) not in self._jobs:
            cell, pins = self._holding(holds)
            matrix = replace(self._matrix, as_of=day, packages=(*self._matrix.packages, *pins))
            # Under no day at all, a lock lends its Debian layer and none of its other pins.
            earlier = {cell: replace(self._system, as_of=None)} if self._system else {}
            try:
                lock = Locker(matrix, self._index.sources, lambda: self._engine, earlier, self._index).lock(
                    cell
                )
            except Impossible as error:
                self._say(f"As of {day} the cell does not resolve: {error}", "warning")
                self._jobs[key] = error
            else:
                # Every wheel's layer is made anew when one of the interpreter's own libraries moves.
                python = self._pythons.setdefault(lock.python, lock.pins[PYTHON])
                self._system = replace(lock, pins=lock.pins | {PYTHON: python})
                self._jobs[key] = Job(matrix, cell, self._system)
        return self._jobs[key]

    def _holding(self, holds: Holds) -> tuple[Cell, list[str]]:
        """Return the cell with its axes at the held versions, and a requirement for each other hold."""
        cell, pins = self._cell, dict(holds)
        cell = replace(
            cell,
            version=pins.pop(self._framework, cell.version),
            python=pins.pop("python", cell.python),
            numpy=cell.numpy and pins.pop("numpy", cell.numpy),
            packages=tuple((name, pins.pop(name, version)) for name, version in cell.packages),
        )
        return cell, [f"{name}=={version}" for name, version in pins.items()]

    def tidying(self) -> AbstractContextManager[None]:
        """Afterwards, remove the images and folders that the search made."""
        return trial.tidying(self._engine, self._matrix)

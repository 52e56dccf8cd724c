"""The Python API, which `import stackproof` offers and the tasks call. Nothing here prints."""

import os
import subprocess
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from stackproof import pipeline, redaction, results
from stackproof.build.buildx import Options
from stackproof.cell import Cell
from stackproof.diagnosis import Diagnosis, diagnose
from stackproof.engine import Engine, connect, podman
from stackproof.errors import BadInput, HostError, StackproofError
from stackproof.export.task import Exported, export
from stackproof.fetch.once import Once
from stackproof.image import snapshots
from stackproof.image.job import Job
from stackproof.lock.model import Lock
from stackproof.matrix import Matrix
from stackproof.matrix.plan import Plan
from stackproof.matrix.selection import Selection, select
from stackproof.registry.publisher import Destination, Publication, Publisher
from stackproof.reporter import Progress, Redacting, Reporter
from stackproof.resolve import sync
from stackproof.resolve.parallel import Mode
from stackproof.resolve.sync import Locked
from stackproof.results import Result
from stackproof.running.container import Container, prepare
from stackproof.running.options import RunOptions
from stackproof.workspace import CURRENT, Workspace

if TYPE_CHECKING:
    from stackproof.fix.task import Fixed

__all__ = [
    "BadInput",
    "Cell",
    "Container",
    "Destination",
    "Diagnosis",
    "Exported",
    "HostError",
    "Lock",
    "Locked",
    "Matrix",
    "Options",
    "Plan",
    "Progress",
    "Publication",
    "Reporter",
    "Result",
    "Run",
    "RunOptions",
    "Stack",
    "StackproofError",
    "engine_on_demand",
    "explain",
    "load",
    "publisher_for",
    "synced",
]


def load(
    matrix: str | Path | None = None,
    *,
    folder: str | Path = ".",
    only: Sequence[str] | str = (),
    environment: Mapping[str, str] | None = None,
    reporter: Reporter | None = None,
) -> "Stack":
    """Read a matrix of the project in a folder, or raise `BadInput`.

    `matrix` is a name or a path from that folder, and is optional where the project has only one. `only` has
    globs of tags. `environment` stands in for the process's variables, and `reporter` hears of progress.
    """
    variables = os.environ if environment is None else environment
    redaction.learn_environment(variables)
    workspace = Workspace(Path(folder).expanduser().resolve(), variables, Redacting(reporter or Reporter()))
    globs = [only] if isinstance(only, str) else only
    return Stack(select(str(matrix) if matrix else None, globs, workspace=workspace))


def explain(log: str) -> Diagnosis:
    """Name the cause of the failure in the text of any log, whose fault it is, and a fix."""
    return redaction.redact_all(diagnose(log))


@dataclass(frozen=True)
class Run:
    """What `build` or `test` found."""

    locked: Locked
    results: list[Result]
    """One for each cell, in the plan's order."""

    @property
    def passed(self) -> bool:
        """Say whether there are cells, and all of them passed."""
        return {result.status for result in self.results} == {"passed"}


class Stack:
    """The chosen cells of a matrix. A cell that fails is a result, and no exception."""

    def __init__(self, selection: Selection) -> None:
        self._selection, self._workspace = selection, selection.workspace

    @property
    def matrix(self) -> Matrix:
        return self._selection.whole.matrix

    def plan(self) -> Plan:
        """Give the cells, and those that cannot exist. This is offline."""
        return self._selection.chosen

    def check(self) -> tuple[Locked, list[str]]:
        """Give the locks that are there, and each way in which they have drifted. This is offline."""
        return sync.check(self._selection.whole, self._selection.globs)

    def lock(self, *, upgrade: bool = False, upgrade_system: bool = False) -> Locked:
        """Pin every file of each cell by hash, and write its folder under images/."""
        mode: Mode = "upgrade" if upgrade else "system" if upgrade_system else "changed"
        with results.alone(self._workspace):
            return synced(self._selection, mode)

    def build(
        self, options: Options | None = None, after_test: pipeline.AfterTest = pipeline.nothing_more
    ) -> Run:
        """Lock what has no lock, build each image, and train in it."""
        options = options or Options()

        def work(engine: Engine, jobs: list[Job]) -> list[Result]:
            others = sync.stored(self.matrix, self._selection.whole.cells) if options.cache else {}
            peers = [Job(self.matrix, cell, lock) for cell, lock in others.items()]
            return pipeline.build(engine, jobs, peers, options, after_test)

        return self._each_cell("build", work)

    def test(self) -> Run:
        """Train again in the images that are already built."""
        return self._each_cell("smoke", pipeline.smoke)

    def fix(self, *, apply: bool = False, max_builds: int = 15) -> "Fixed":
        """Find the smallest edit of the matrix after which the failed cells pass, and perhaps make it."""
        from stackproof.fix import task  # It loads the index client, which other tasks can do without.

        return task.fix(
            self._selection, engine_on_demand(self._workspace), apply=apply, max_builds=max_builds
        )

    def publish(self, destination: Destination | str) -> list[Publication]:
        """Push the images that passed to a repository, and say what became of each cell."""
        publisher = publisher_for(self._selection, destination)
        with results.alone(self._workspace):
            locked, _ = self.check()
            with self._workspace.reporter.progress("Publishing", len(locked.locks)) as progress:
                for job in snapshots.hashed(locked.jobs):
                    progress.start(job.cell.tag, "publishing")
                    status = publisher.publish(job, results.read(self.matrix, job.cell.tag)).status
                    progress.finish(job.cell.tag, status, "success" if status == "published" else "warning")
            return publisher.finish([cell.tag for cell in locked.plan.cells])

    def container(self, words: Sequence[str], options: RunOptions | None = None) -> Container:
        """Give the container that would run the words in the cell that fits this host, built if need be."""
        if isinstance(words, str) or not words:
            raise BadInput('Give the command as a list of its words, as in ["python", "train.py"].')

        def build(cell: Cell) -> Result:
            return Stack(Selection(self._selection.whole, [cell.tag])).build().results[0]

        connect = engine_on_demand(self._workspace)
        return prepare(self._selection, connect, build, words, options or RunOptions())

    def run(
        self, words: Sequence[str], options: RunOptions | None = None, **how: Any
    ) -> "subprocess.CompletedProcess[Any]":
        """Run the words in that container, and wait for them. `how` is for `subprocess.Popen`."""
        return self.container(words, options).run(**how)

    def export(self, to: str | Path) -> Exported:
        """Write the one chosen cell, which must have passed, as a `.sif` file or an OCI archive."""
        return export(self._selection, to, engine_on_demand(self._workspace))

    def _each_cell(self, step: str, work: Callable[[Engine, list[Job]], list[Result]]) -> Run:
        with results.alone(self._workspace):
            locked = synced(self._selection, "missing")
            found = [Result(cell.tag).ended_by(e.diagnosis, "lock") for cell, e in locked.blocked.items()]
            try:
                found += work(_connect(self._workspace), locked.jobs) if locked.locks else []
            except HostError as error:
                found += [Result(cell.tag).ended_by(error.diagnosis, step) for cell in locked.locks]
        by_tag = {result.tag: result for result in found}
        return Run(locked, [by_tag[cell.tag] for cell in locked.plan.cells])


def synced(selection: Selection, mode: Mode) -> Locked:
    """Bring the chosen cells' locks up to date. The caller holds `results.alone`."""
    return sync.sync(selection.whole, selection.globs, mode, engine_on_demand(selection.workspace))


def publisher_for(selection: Selection, destination: Destination | str) -> Publisher:
    """Return a publisher of the selection's matrix, which connects to the engine only if it must push."""
    destination = Destination(destination) if isinstance(destination, str) else destination
    return Publisher(selection.whole, destination, engine_on_demand(selection.workspace))


def engine_on_demand(workspace: Workspace = CURRENT) -> Callable[[], Engine]:
    """Give a function that connects when it is first called, from whichever thread."""
    return partial(Once(), "engine", partial(_connect, workspace))


def _connect(workspace: Workspace) -> Engine:
    try:
        return connect(workspace=workspace)
    except HostError as error:
        raise podman.explained(error, workspace) from None

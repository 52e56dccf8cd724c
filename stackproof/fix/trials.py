"""Edited texts of one matrix: loaded, locked, built and tested apart from the user's own files.

Each outcome is stored under a hash of all that went into it, so that no image is built twice, even by a
run that follows an interruption.
"""

from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from functools import partial
from importlib.metadata import version
from pathlib import Path

from stackproof import files, matrix, results, trial
from stackproof.cell import Cell
from stackproof.diagnosis import Diagnosis
from stackproof.engine import Engine
from stackproof.errors import BadInput
from stackproof.fetch import sources
from stackproof.fetch.index import Index
from stackproof.fix import failure, installed, patch
from stackproof.fix.failure import Failure
from stackproof.fix.placement import pins_in
from stackproof.image.job import Job
from stackproof.lock.model import Impossible, Lock
from stackproof.matrix import Matrix
from stackproof.resolve.conda import Conda
from stackproof.resolve.locker import Locker
from stackproof.results import currency

_MAY_NOT_RECUR = ("timeout", "memory-limit")


@dataclass(frozen=True)
class Outcome:
    """What became of one image."""

    diagnosis: Diagnosis | None = None
    failure: Failure | None = None
    """None if it passed."""


def folder(original: Matrix) -> Path:
    """Return where the outcomes and logs of a matrix's trials are kept."""
    return original.workspace.state / "fix" / original.name


class Trials:
    """The trials of one matrix."""

    def __init__(self, engine: Engine, original: Matrix, locks: dict[Cell, Lock]) -> None:
        """`locks` are the user's. A trial keeps their versions wherever its edits allow, as `lock` would."""
        self.data = original.document.path.read_bytes()
        self.encoding = patch.encoding_of(self.data)
        self.text = self.data.decode(self.encoding)
        self.index = Index(sources.from_environment(original.workspace))
        self.copy = trial.scratch_copy(original, "fix")
        self._engine, self._earlier = engine, dict(locks)
        self._conda = Conda(self.index.sources, self.copy.as_of)
        self._matrices: dict[str, Matrix] = {}
        self._jobs: dict[tuple[str, Cell], Job | None] = {}
        self._outcomes: dict[str, Outcome] = {}
        self._common = self._conditions()

    def _conditions(self) -> str:
        """Hash what all trials have in common: the host, this release, the test and the user's files."""
        original, info = replace(self.copy), self._engine.info
        workspace = original.workspace
        own = [*original.own_files, workspace.templates, workspace.recipes]
        host = [info["ID"], info["KernelVersion"], version("stackproof"), currency.JUDGE]
        hashes = files.hashes((str(workspace.relative(path)), path) for path in own)
        return files.fingerprint([host, original.test_hash, hashes])

    def load(self, text: str) -> Matrix:
        """Read a text as if the matrix's file held it."""
        if text not in self._matrices:
            copy = self.copy
            path = copy.workspace.relative(copy.document.path)
            loaded = matrix.load(path, copy.workspace, data=text.encode(self.encoding))
            self._matrices[text] = replace(loaded, trial=copy.trial, as_of=copy.as_of)
        return self._matrices[text]

    def lock(self, text: str, cell: Cell) -> Job | None:
        """Lock a cell of a text, or return None if it cannot exist."""
        if (text, cell) not in self._jobs:
            found = None
            with suppress(Impossible, BadInput):
                edited, index = self.load(text), self.index
                locker = Locker(
                    edited, index.sources, lambda: self._engine, self._earlier, index, self._conda
                )
                found = Job(edited, cell, lock := locker.lock(cell))
                # Under another day and tag, a lock lends later trials its Debian packages and nothing else.
                self._earlier[replace(cell, version=f"trial{len(self._jobs)}")] = replace(lock, as_of="none")
            self._jobs[text, cell] = found
        return self._jobs[text, cell]

    def note_pass(self, job: Job) -> None:
        """Take a cell as passed, because the user's own result says so."""
        self._outcomes[self.key(job)] = Outcome()

    def known(self, job: Job) -> Outcome | None:
        """Return the outcome of an image that has been tested before."""
        key, file = self.key(job), self.log(job).with_suffix(".json")
        if key not in self._outcomes and file.exists():
            self._outcomes[key] = files.checked_record(
                file, Outcome, "Delete the file; it is then built again."
            )
        return self._outcomes.get(key)

    def test(self, job: Job) -> Outcome:
        """Build and test a cell, unless its outcome is known. A host's fault is raised."""
        if outcome := self.known(job):
            return outcome
        # Only a lock of today's generation can be written out. Renewing one keeps its versions.
        renewed = self.lock(self.text, job.cell) if job.lock.is_old else None
        built = Job(replace(job.matrix, trial=self.copy.trial), job.cell, (renewed or job).lock)
        result, _ = trial.run(self._engine, built)
        log, outcome = results.log_path(built.matrix, job.cell.tag).read_text(encoding="utf-8"), Outcome()
        if found := result.diagnosis:
            ask = partial(installed.ask, self._engine, built)
            outcome = Outcome(found, failure.read(log, found, built.versions, ask).renamed(aliases(job)))
        files.write(self.log(job), log)
        if result.kind not in _MAY_NOT_RECUR and self._conditions() == self._common:
            files.write(self.log(job).with_suffix(".json"), files.dump_record(asdict(outcome)))
        self._outcomes[self.key(job)] = outcome
        return outcome

    def log(self, job: Job) -> Path:
        """Return where a trial's log is kept."""
        return folder(self.copy) / f"{self.key(job)[-16:]}.log"

    def key(self, job: Job) -> str:
        """Hash all that decides a cell's outcome. How a bound is spelled does not."""
        lock, cell = replace(job.lock, inputs="", notes=(), system_time=""), job.cell
        named = sorted({*pins_in(job.matrix.packages, job.lock.python, cell), *cell.package_versions})
        return files.fingerprint(
            [self._common, asdict(lock), named, cell.recipe, cell.variant, cell.platform]
        )


def aliases(job: Job) -> dict[str, str]:
    """Return the name that a matrix has for a framework's CPU build, such as tensorflow-cpu."""
    base = job.matrix.recipes[job.cell.recipe].base
    return {base.cpu_distribution: base.distribution} if base.cpu_distribution else {}

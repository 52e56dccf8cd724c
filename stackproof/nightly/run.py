"""One nightly run tests the committed locks, then today's releases, and finds the cause of what is new."""

import shutil
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from typing import Any

from stackproof import pipeline, results, trial
from stackproof.build.buildx import Options
from stackproof.cell import Cell, Skipped
from stackproof.diagnosis import Diagnosis
from stackproof.engine import Engine, storage
from stackproof.errors import HostError
from stackproof.image import snapshots
from stackproof.image.job import Job
from stackproof.lock.layers import PYTHON, SYSTEM
from stackproof.lock.model import Lock
from stackproof.nightly import mending, patch, verdicts
from stackproof.nightly.verdicts import LockRecord, NightlyRecord
from stackproof.resolve.parallel import lock_all
from stackproof.results import Result

Bisect = Callable[[Cell, date, date], dict[str, Any]]
_OLD_LOCK = (
    "Its versions do not pass in this release's generation of locks, so no upgrade is judged. "
    "To see why, run: {}"
)


def run(
    engine: Engine,
    jobs: Sequence[Job],
    options: Options,
    then: pipeline.AfterTest,
    bisect: Bisect | None,
    fix: bool = False,
) -> list[NightlyRecord]:
    """Test each cell's committed lock and its upgrade, and store and return the records.

    `then` is given each committed cell once it is tested. `bisect` and `fix` look into the failures.
    """
    last = {job.cell.tag: verdicts.read(job.matrix, job.cell.tag) for job in jobs}
    # Both rounds test the same copy of the code, so only a release can be to blame for a difference.
    with snapshots.copied(jobs) as copies:
        records, moved = _both_rounds(engine, copies, options, then, bisect, last)
    if fix:
        mending.mend(engine, jobs, snapshots.hashed(moved), records, last)
    return records


def _both_rounds(
    engine: Engine,
    jobs: Sequence[Job],
    options: Options,
    then: pipeline.AfterTest,
    bisect: Bisect | None,
    last: Mapping[str, NightlyRecord | None],
) -> tuple[list[NightlyRecord], list[Job]]:
    """Test the committed locks and then today's. Give each cell's record, and the locks that moved."""
    now, matrix = datetime.now(UTC), jobs[0].matrix
    before = {tag: record.committed if record else None for tag, record in last.items()}
    # A nightly run changes nothing under images/, while an upgrade's content goes into the patch.
    tested = _test(engine, jobs, replace(options, record=False), before, then)
    committed = {
        tag: verdicts.judge(r, str(now.date()), before[tag], before[tag]) for tag, r in tested.items()
    }

    resolved = _resolve_again(engine, jobs, now.date())
    moved = [job for job in resolved.values() if isinstance(job, Job)]
    tried = _test(engine, moved, replace(options, prune=True, record=True), committed) if moved else {}
    tried |= {tag: found for tag, found in resolved.items() if isinstance(found, Result)}

    records = []
    for job in jobs:
        tag = job.cell.tag
        record = NightlyRecord(tag=tag, at=now.isoformat(timespec="seconds"), committed=committed[tag])
        upgrade = tried.get(tag)
        if upgrade and upgrade.status == "failed" and job.lock.is_old and not _passes_renewed(engine, job):
            record.notes, upgrade = [_OLD_LOCK.format(matrix.command("lock"))], None
        _judge(record, job, upgrade, last[tag])
        if isinstance(upgraded := resolved.get(tag), Job) and record.upgrade:
            _describe_upgrade(record, job, upgraded, last[tag], bisect)
        verdicts.write(matrix, record)
        records.append(record)
    return records, moved


def _judge(record: NightlyRecord, job: Job, upgrade: Result | None, last: NightlyRecord | None) -> None:
    """Add the upgrade's verdict and the last good day to a record."""
    today = record.at[:10]
    record.last_good = (last and last.last_good) or str(_locked_on(job.lock))
    if upgrade:
        record.upgrade = verdicts.judge(upgrade, today, last.upgrade if last else None, record.committed)
    if (record.upgrade or record.committed).verdict == "passed" and not record.notes:
        record.last_good = today


def _describe_upgrade(
    record: NightlyRecord, job: Job, upgraded: Job, last: NightlyRecord | None, bisect: Bisect | None
) -> None:
    """Add to a record what moved, and then the patch or the release that is to blame."""
    assert record.upgrade and record.last_good
    verdict, today = record.upgrade.verdict, date.fromisoformat(record.at[:10])
    record.moved = changes(job, upgraded)
    if verdict == "passed":
        record.patch = patch.upgrade(job, upgraded)
    elif verdict in ("known", "host") and last:
        record.bisect = last.bisect
    elif verdict == "new" and record.committed.status == "passed" and bisect:
        verdicts.write(job.matrix, record)  # The search is long, and may be interrupted.
        good = min(date.fromisoformat(record.last_good), today - timedelta(1))
        record.bisect = _cause(bisect, job.cell, good, today)


def _passes_renewed(engine: Engine, job: Job) -> bool:
    """Try an old lock's own versions in today's generation. If they fail there, no package is to blame."""
    copy = trial.scratch_copy(job.matrix, "renewed")
    renewed = lock_all(copy, [job.cell], "changed", lambda: engine, {job.cell: job.lock})[job.cell]
    with suppress(HostError), trial.tidying(engine, copy):
        return (
            isinstance(renewed, Lock)
            and trial.run(engine, Job(copy, job.cell, renewed))[0].status == "passed"
        )
    return False


def changes(old: Job, new: Job) -> list[str]:
    """List what moved between two locks of a cell."""
    before, after = (
        {p.name: p.version for p in j.lock.wheels} | {"python": j.lock.python} for j in (old, new)
    )
    found = results.version_changes(before, after)
    others = {SYSTEM: "Debian's packages", PYTHON: "Python's libraries"}
    found += [title for name, title in others.items() if old.lock.pins.get(name) != new.lock.pins.get(name)]
    found += ["the lock's generation"] * (old.lock.generation != new.lock.generation)
    return found or ["the files of the same versions"]


def _test(
    engine: Engine,
    jobs: Sequence[Job],
    options: Options,
    baselines: Mapping[str, LockRecord | None],
    then: pipeline.AfterTest = pipeline.nothing_more,
) -> dict[str, Result]:
    def wants_retest(job: Job, result: Result) -> bool:
        return result.status == "failed" or verdicts.is_slower(result, baselines[job.cell.tag])

    return {result.tag: result for result in pipeline.build(engine, jobs, jobs, options, then, wants_retest)}


def _resolve_again(engine: Engine, jobs: Sequence[Job], today: date) -> dict[str, Job | Result]:
    """Lock each cell as of today. Return a job for each that moved, and a result for each that failed."""
    matrix = replace(verdicts.upgraded(jobs[0].matrix), as_of=jobs[0].matrix.as_of and today)
    shutil.rmtree(matrix.folder, ignore_errors=True)
    storage.remove_images(engine, [Job(matrix, job.cell, job.lock).image for job in jobs])
    earlier = {job.cell: job.lock for job in jobs}
    found: dict[str, Job | Result] = {}
    for cell, outcome in lock_all(matrix, list(earlier), "upgrade", lambda: engine, earlier).items():
        if isinstance(outcome, HostError):
            found[cell.tag] = Result(cell.tag).ended_by(outcome.diagnosis, "lock")
        elif isinstance(outcome, Skipped):
            fix = "Keep the committed lock, or change the matrix."
            found[cell.tag] = Result(cell.tag).ended_by(
                Diagnosis("unresolvable", "image", outcome.reason, fix), "lock"
            )
        elif outcome.digest != earlier[cell].digest:
            found[cell.tag] = job = Job(matrix, cell, outcome, jobs[0].reading)
            job.write()
    return found


def _locked_on(lock: Lock) -> date:
    """Guess the day on which a lock was made. `bisect` steps back from a day that turns out to be bad."""
    return date.fromisoformat(lock.as_of or lock.system_time[:8])


def _cause(bisect: Bisect, cell: Cell, good: date, bad: date) -> dict[str, Any]:
    try:
        return bisect(cell, good, bad)
    except HostError as error:
        return {
            "culprits": [],
            "notes": [],
            "builds": [],
            "unsolved": f"bisect stopped: {error.diagnosis.cause}",
        }

"""Has `fix` search for each of a nightly run's new failures, and keeps its patch in the cell's record."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict
from typing import Any

from stackproof.engine import Engine
from stackproof.errors import HostError
from stackproof.fix import run as fix
from stackproof.image.job import Job
from stackproof.nightly import verdicts
from stackproof.nightly.verdicts import NightlyRecord


def mend(
    engine: Engine,
    committed: Sequence[Job],
    upgraded: Sequence[Job],
    records: Sequence[NightlyRecord],
    last: Mapping[str, NightlyRecord | None],
) -> None:
    """Search for the committed locks that fail, and for the upgrades that fail beside one that passes."""
    by_tag = {record.tag: record for record in records}
    moved = {job.cell: job for job in upgraded}
    # A cell that has not moved is the same with today's releases, and the patch must not break it either.
    today = [moved.get(job.cell, job) for job in committed]
    for name, jobs in (("committed", committed), ("upgrade", today)):
        failing = [job for job in jobs if _failing(by_tag[job.cell.tag]) == name]
        failing = [job for job in failing if name == "committed" or job.cell in moved]
        found = [_still_known(by_tag[job.cell.tag], last[job.cell.tag], name) for job in failing]
        if not all(found):
            with suppress(HostError):  # The run's own verdicts stand.
                found = [*_search(engine, failing, [job for job in jobs if job not in failing], name)]
        for job, repair in zip(failing, found, strict=True):
            by_tag[job.cell.tag].fix = repair
            verdicts.write(committed[0].matrix, by_tag[job.cell.tag])


def _failing(record: NightlyRecord) -> str | None:
    """Name the first of a record's locks that failed: `committed` or `upgrade`."""
    return next((name for name, lock in record.trials.items() if lock.status == "failed"), None)


def _still_known(record: NightlyRecord, last: NightlyRecord | None, name: str) -> dict[str, Any] | None:
    """Return last night's search if it could not mend this same failure, so that it is not repeated."""
    earlier = last.fix if last and record.trials[name].verdict == "known" else None
    return earlier if earlier and (earlier["lock"], earlier["status"]) == (name, "unfixed") else None


def _search(engine: Engine, failing: list[Job], others: list[Job], name: str) -> list[dict[str, Any]]:
    proposal = fix.propose(engine, failing, others)
    file = fix.write_patch(failing[0].matrix, proposal)
    patch = {"patch": proposal.patch.decode(errors="replace"), "file": str(file)}
    return [
        {"lock": name, "status": r.status, "edits": [asdict(edit) for edit in r.edits], "notes": r.notes}
        | (patch if r.status == "fixed" else {"patch": "", "file": None})
        for r in proposal.cells[: len(failing)]
    ]

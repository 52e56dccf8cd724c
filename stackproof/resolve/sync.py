"""Brings images/<matrix>/ into line with a matrix, or says where it is not."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from stackproof.cell import Cell, Skipped
from stackproof.engine import Engine
from stackproof.errors import BadInput, HostError
from stackproof.image import drift
from stackproof.image.job import Job
from stackproof.lock import folders, generation, store
from stackproof.lock.model import Lock
from stackproof.matrix import Matrix, plan
from stackproof.matrix.plan import Plan
from stackproof.resolve import ownership, writing
from stackproof.resolve.parallel import Mode, Outcome, lock_all
from stackproof.resolve.shipped import adopt_shipped, shipped_folder


@dataclass(frozen=True)
class Locked:
    """The outcome of locking: each cell's lock, or the host's fault that stopped it."""

    plan: Plan
    """The chosen cells, without those that turned out to be impossible."""
    locks: dict[Cell, Lock]
    blocked: dict[Cell, HostError]

    @property
    def jobs(self) -> list[Job]:
        return jobs_of(self)


def jobs_of(locked: Locked) -> list[Job]:
    return [Job(locked.plan.matrix, cell, lock) for cell, lock in locked.locks.items()]


def stored(matrix: Matrix, cells: Sequence[Cell], folder: Path | None = None) -> dict[Cell, Lock]:
    """Read the locks that these cells have, stale or not, unless they are another matrix file's."""
    ownership.check(matrix)
    return {cell: lock for cell in cells if (lock := store.read((folder or matrix.folder) / cell.tag))}


def sync(whole: Plan, globs: Sequence[str], mode: Mode, engine: Callable[[], Engine]) -> Locked:
    """Lock those of the chosen cells that the mode asks for, and write their folders."""
    matrix, chosen = whole.matrix, plan.only(whole, globs).cells
    adopt_shipped(whole)
    folders.recover(matrix.folder)
    earlier = stored(matrix, whole.cells)
    known = _still_known(whole, earlier, mode)
    if mode == "missing":
        _refuse_stale(
            matrix,
            {
                cell: earlier[cell]
                for cell in chosen
                if cell in earlier and not isinstance(known.get(cell), Skipped)
            },
        )
    todo = [cell for cell in chosen if _needs_locking(known.get(cell), mode)]
    found = lock_all(matrix, todo, mode, engine, earlier) if todo else {}
    if mode == "changed":
        found = _with_old_locks_kept(matrix, known, found)

    outcomes = known | found
    skipped = [
        o for cell in whole.cells if isinstance(o := _latest(known.get(cell), found.get(cell)), Skipped)
    ]
    final = plan.skip(whole, skipped)  # This may refuse the matrix, so it comes before any writing.
    result = plan.only(final, globs)
    locked = Locked(
        result,
        {cell: o for cell in result.cells if isinstance(o := outcomes[cell], Lock)},
        {cell: o for cell, o in found.items() if isinstance(o, HostError)},
    )
    for job in locked.jobs:
        if not job.lock.is_old and (mode != "missing" or job.cell in found):
            writing.write(job)
    if found or mode != "missing":
        store.write_skipped(matrix, skipped)
        ownership.claim(matrix, anew=any(isinstance(outcome, Lock) for outcome in found.values()))
    if mode != "missing" and not globs:
        writing.remove_orphans(final)
    _note_old(matrix, locked.locks.values())
    return locked


def check(whole: Plan, globs: Sequence[str]) -> tuple[Locked, list[str]]:
    """Give the locks that are there, and each way in which the files have drifted. This is offline."""
    matrix = whole.matrix
    folder = shipped_folder(matrix) or matrix.folder
    result = possible(whole, globs)
    locks, problems = stored(matrix, result.cells, folder), []
    for cell in result.cells:
        if cell not in locks:
            problems.append(f"{folder / cell.tag}: not locked")
        elif not locks[cell].is_for(matrix, cell):
            problems.append(f"{folder / cell.tag}: stale, since the matrix has changed")
            del locks[cell]
        else:
            changed = drift.changed_files(folder / cell.tag, matrix, cell, locks[cell])
            problems += [f"{folder / cell.tag / name}: not what the lock renders to" for name in changed]
            if not changed and drift.is_outdated(folder / cell.tag, matrix, cell, locks[cell]):
                problems.append(f"{folder / cell.tag}: rendered before the templates or the recipe changed")
    if not globs:
        problems += [f"{orphan}: the matrix no longer has this cell" for orphan in writing.orphans(result)]
    _note_old(matrix, locks.values())
    return Locked(result, locks, {}), problems


def possible(whole: Plan, globs: Sequence[str]) -> Plan:
    """Give the chosen part of a plan, less the cells that an earlier `lock` found impossible."""
    folder = shipped_folder(whole.matrix) or whole.matrix.folder
    return plan.only(plan.skip(whole, store.read_skipped(whole.matrix, folder, whole.cells)), globs)


def _still_known(whole: Plan, earlier: dict[Cell, Lock], mode: Mode) -> dict[Cell, Outcome]:
    """Give what earlier runs found of the cells that the matrix still asks for unchanged."""
    matrix = whole.matrix
    since = generation.FIRST if mode == "missing" else generation.CURRENT  # A new release may do more.
    known: dict[Cell, Outcome] = {cell: lock for cell, lock in earlier.items() if lock.is_for(matrix, cell)}
    return known | {s.cell: s for s in store.read_skipped(matrix, matrix.folder, whole.cells, since=since)}


def _needs_locking(known: Outcome | None, mode: Mode) -> bool:
    if isinstance(known, Lock):
        return mode in ("system", "upgrade") or (mode == "changed" and known.is_old)
    return not known or mode == "upgrade"


def _latest(known: Outcome | None, found: Outcome | None) -> Outcome | None:
    """Give what is now known of a cell. A host's fault teaches nothing, so what was known stands."""
    return found if isinstance(found, Lock | Skipped) else known


def _with_old_locks_kept(
    matrix: Matrix, known: dict[Cell, Outcome], found: dict[Cell, Outcome]
) -> dict[Cell, Outcome]:
    """Turn a failure to renew an old lock into a warning, since that lock still builds."""
    kept = {}
    for cell, outcome in found.items():
        if isinstance(outcome, HostError) and isinstance(old := known.get(cell), Lock) and old.is_old:
            matrix.workspace.reporter.say(f"{cell.tag} keeps its old lock: {outcome}", "warning")
        else:
            kept[cell] = outcome
    return kept


def _refuse_stale(matrix: Matrix, locks: dict[Cell, Lock]) -> None:
    for cell, lock in locks.items():
        folder, remedy = matrix.folder / cell.tag, f"Run: {matrix.command('lock')}"
        if not lock.is_for(matrix, cell):
            raise BadInput(f"{folder}/lock.json is stale: {matrix.document.path} has changed since. {remedy}")
        if drift.is_outdated(folder, matrix, cell, lock):
            raise BadInput(f"{folder} is stale: your templates or your recipe have changed since. {remedy}")


def _note_old(matrix: Matrix, locks: Iterable[Lock]) -> None:
    if count := sum(lock.is_old for lock in locks):
        locked = f"{count} cell{'s were' if count > 1 else ' was'} locked by an earlier release"
        note = f"{locked}. An old lock builds as it is. To renew it, run: {matrix.command('lock')}"
        matrix.workspace.reporter.say(note, "warning")

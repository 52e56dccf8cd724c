"""Chooses a cell for this host, and builds and tests it unless what is there will do."""

from collections.abc import Callable
from dataclasses import dataclass

from stackproof import results
from stackproof.cell import Cell
from stackproof.engine import Engine, gpus, images
from stackproof.engine.images import Image
from stackproof.errors import BadInput, HostError, StackproofError
from stackproof.image import content, drift
from stackproof.image.job import Job
from stackproof.lock import folders
from stackproof.matrix.selection import Selection
from stackproof.registry.choice import platform_of
from stackproof.report.text import explained
from stackproof.resolve import sync
from stackproof.results import Result, currency
from stackproof.running import choice, inventory, live_code

Build = Callable[[Cell], Result]


@dataclass(frozen=True)
class Ready:
    """A cell whose image is on the engine, with its last result."""

    job: Job
    image: Image
    result: Result
    is_edited: bool = False
    """Whether the project's files have changed since the result, which then says nothing of them."""


def ready(selection: Selection, engine: Engine, build: Build, *, allow_failed: bool) -> Ready:
    """Give the cell that fits best, with its image. This waits for other tasks only if it has to build."""
    matrix, say = selection.whole.matrix, selection.workspace.reporter.say
    cells = sync.possible(selection.whole, selection.globs).cells
    has_gpu = any(cell.variant == "gpu" for cell in cells) and bool(gpus.cards(engine))
    gpu = gpus.oldest(selection.workspace) if has_gpu and engine.is_local else None
    platform = platform_of(engine.info["Architecture"])
    last = {cell: results.read(matrix, cell.tag) for cell in cells}
    is_named = bool(selection.globs) and len(cells) == 1
    misfits: dict[str, str] = {}
    for cell in choice.ranked(cells, last, platform, has_gpu):
        if not (job := _locked(selection, engine, cell)):
            continue
        if is_named or not (problem := choice.misfit(job, last[cell], gpu)):
            found = _as_it_is(engine, job, last[cell]) or _built(engine, job, build)
            problem = choice.misfit(job, found.result, gpu)
            if is_named or not problem:
                for tag, why in (misfits | ({cell.tag: problem} if problem else {})).items():
                    say(f"{tag} does not fit this host: {why}.", "warning")
                _announce(found, len(cells), allow_failed)
                return found
        misfits[cell.tag] = problem
    if not misfits:
        raise BadInput(f"None of the chosen cells can exist. To see why, run: {matrix.command('plan')}")
    reasons = "; ".join(list(dict.fromkeys(misfits.values()))[:3])
    remedy = "Add a cell for this host to the matrix, or name one with --only to run it all the same."
    raise HostError("no-image-fits", f"No cell of {matrix.name} fits this host: {reasons}.", remedy)


def _locked(selection: Selection, engine: Engine, cell: Cell) -> Job | None:
    """Give the cell with its lock, or None if it turns out to be impossible. A stale lock is refused."""
    matrix = selection.whole.matrix
    lock = sync.stored(matrix, [cell]).get(cell)
    if lock and lock.is_for(matrix, cell):
        job = Job(matrix, cell, lock)
        if not drift.is_outdated(job.folder, matrix, cell, lock):
            return job
    with results.alone(selection.workspace):
        locked = sync.sync(selection.whole, [cell.tag], "missing", lambda: engine)
    if cell in locked.blocked:
        raise locked.blocked[cell]
    return next(iter(locked.jobs), None)


def _as_it_is(engine: Engine, job: Job, result: Result | None) -> Ready | None:
    """Give the image that is there, if a build and a test would tell nothing new of its stack."""
    image = images.inspect(engine, job.image)
    if not (image and result) or result.image_id != image.id:
        return None
    if result.status == "blocked" or currency.distrust(result):
        return None
    if not currency.change_since(job, result):
        return Ready(job, image, result)
    if choice.has_sound_stack(result) and _differs_only_in_live_code(engine, job, result, image):
        return Ready(job, image, result, is_edited=True)
    return None


def _differs_only_in_live_code(engine: Engine, job: Job, result: Result, image: Image) -> bool:
    if currency.is_image_of(job, result, image.id, image.content):
        return True  # Only the user's own test has changed.
    record = content.recorded(job.folder)
    if not record or record.content != image.content:
        return False
    if currency.change_since_record(job, record) != "project":
        return False
    built_at = (job.folder / folders.EXPECTED).stat().st_mtime - (result.build_seconds or 0)
    return not live_code.needs_build(job, live_code.of(job, inventory.of(engine, job, image)), built_at)


def _built(engine: Engine, job: Job, build: Build) -> Ready:
    result = build(job.cell)
    if not result.image_id or not (image := images.inspect(engine, job.image)):
        raise _refusal(job, result, "has no image", [])
    return Ready(job, image, result)


def _announce(found: Ready, among: int, allow_failed: bool) -> None:
    """Say which cell this is and what is known of it, or refuse one whose stack has not trained."""
    job, result, say = found.job, found.result, found.job.matrix.workspace.reporter.say
    if not (choice.has_sound_stack(result) or allow_failed):
        remedies = [f"To search for an edit that mends it, run: {job.matrix.command('fix')}"]
        remedies = [*remedies * (result.status == "failed"), "To run in it all the same, add --allow-failed."]
        raise _refusal(job, result, "has not passed its smoke test", remedies)
    place = f"Running in {job.cell.tag}" + f", one of {among} cells" * (among > 1)
    if result.diagnosis:
        tense = "failed its smoke test" if result.status == "failed" else "could not be tested"
        when = " before your last edits" * found.is_edited
        say(f"{place}, which {tense}{when}: {result.diagnosis.cause}", "warning")
    elif found.is_edited:
        say(f"{place}. Your files have changed since it passed, and run untested.")
    else:
        say(f"{place}.")


def _refusal(job: Job, result: Result, what: str, remedies: list[str]) -> StackproofError:
    log = results.log_path(job.matrix, job.cell.tag)
    lines = [*(explained(result.diagnosis) if result.diagnosis else ()), *[f"  Log: {log}"] * log.exists()]
    if result.diagnosis and result.status == "blocked":
        found = result.diagnosis
        return HostError(
            found.kind, f"{job.cell.tag} {what}. {found.cause}", "\n".join([found.fix, *remedies])
        )
    return StackproofError("\n".join([f"{job.cell.tag} {what}:", *lines, *remedies]))

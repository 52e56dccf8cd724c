"""`save` puts every locked file of a matrix in one folder, so that its images outlive their sources."""

from dataclasses import asdict, replace
from pathlib import Path

from stackproof import results
from stackproof.api import synced
from stackproof.build.archive import Archive
from stackproof.commands import listing
from stackproof.commands.output import Outcome
from stackproof.engine import connect, seed
from stackproof.engine.storage import GB
from stackproof.errors import BadInput, HostError
from stackproof.fetch import sources
from stackproof.matrix.selection import Selection
from stackproof.report.text import explained


def save(selection: Selection, to: str | None) -> Outcome:
    if not to:
        raise BadInput("Say where to save the files, as in --to saved.")
    folder = Path(to)
    with results.alone(selection.workspace):
        locked = synced(selection, "missing")
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise BadInput(f"--to {to}: {error.strerror}. Give a folder that you can write to.") from None
    engine, jobs = connect(workspace=selection.workspace), locked.jobs
    archive = Archive(engine, sources.from_environment(selection.workspace), folder)
    failed = dict(locked.blocked)
    with selection.workspace.reporter.progress("Saving", len(jobs)) as progress:
        for job in jobs:
            progress.start(job.cell.tag, "saving")
            try:
                archive.add(job)
            except HostError as error:
                failed[job.cell] = error
            progress.finish(job.cell.tag, "blocked" if job.cell in failed else "saved")
    seed.save(engine, folder)
    problems = {cell.tag: replace(error.diagnosis, step="save") for cell, error in failed.items()}
    cells = [
        {
            "tag": c.tag,
            "saved": c not in failed,
            "diagnosis": asdict(problems[c.tag]) if c in failed else None,
        }
        for c in locked.plan.cells
    ]
    text = [line for tag, found in problems.items() for line in (f"{tag}:", *explained(found), "")]
    text += [f"{folder} has {len(archive.sizes)} locked files, {sum(archive.sizes.values()) / GB:.1f} GB."]
    text += [] if failed else [f"To build from them: {locked.plan.matrix.command('build')} --files {folder}"]
    return Outcome(listing.document(locked.plan, cells), text, 3 if failed else 0)

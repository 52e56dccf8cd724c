"""Writes one cell whose pass still holds as a file, which gets its name only once it is whole and tested."""

import os
import tempfile
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import dataclass, replace
from pathlib import Path

from stackproof import results
from stackproof.diagnosis import Diagnosis
from stackproof.engine import Engine, gpus, images
from stackproof.engine.images import Image
from stackproof.errors import BadInput, HostError, StackproofError
from stackproof.export import apptainer, oci_archive, ownership
from stackproof.image import snapshots
from stackproof.image.job import Job
from stackproof.matrix.selection import Selection
from stackproof.redaction import redact_all
from stackproof.resolve import sync
from stackproof.results import Proof, currency
from stackproof.smoke import tester

_ENDINGS = {".sif": "sif", ".tar": "oci", ".oci": "oci"}


@dataclass(frozen=True)
class Exported:
    """What `export` wrote, or why it kept no file."""

    tag: str
    file: Path | None
    """None if the Apptainer image failed its test, and so was not kept."""
    content: str
    kind: str
    """`sif` or `oci`."""
    proof: Proof | None
    """What the test in the Apptainer image proved, or for an archive, the test in Docker."""
    diagnosis: Diagnosis | None = None
    log: Path | None = None


def export(selection: Selection, to: str | Path, connect: Callable[[], Engine]) -> Exported:
    """Write the one chosen cell to a file, whose ending says of which kind. A .sif file is tested first."""
    workspace = selection.workspace
    target = _target(selection, str(to))
    kind = _ENDINGS[target.suffix.lower()]
    with results.alone(workspace), snapshots.copied([_the_cell(selection)]) as (job,):
        result = _pass_of(job)
        runtime = apptainer.Apptainer(workspace) if kind == "sif" else None
        engine = connect()
        image = images.inspect(engine, job.image)
        if not image or image.content.hash != result.content:
            cause = f"The engine does not have the image of {job.cell.tag} that passed."
            raise HostError("image-missing", cause, f"Run: {_build_command(job)}")
        done = Exported(job.cell.tag, target, image.content.hash, kind, result.proof)
        with (
            workspace.reporter.progress("Exporting", 1) as progress,
            tempfile.TemporaryDirectory(prefix=".stackproof-export-", dir=target.parent) as scratch,
        ):
            progress.start(job.cell.tag, "saving")
            draft = Path(scratch, "image.tar")
            oci_archive.write(engine, image, draft)
            if runtime:
                archive, draft = draft, draft.with_suffix(".sif")
                done = replace(done, log=results.log_path(job.matrix, f"{job.cell.tag}.sif"))
                with results.open_log(Path(str(done.log)), fresh=True) as log:
                    progress.start(job.cell.tag, "converting")
                    runtime.build(archive, draft, log)
                    archive.unlink()
                    progress.start(job.cell.tag, "training under Apptainer")
                    done = _tested(done, engine, apptainer.Containers(runtime, job, draft, None, log), image)
            if done.file:
                ownership.check(workspace, target, str(to))
                ownership.claim(workspace, draft)
                draft.replace(target)
            progress.finish(job.cell.tag, *(("exported", "success") if done.file else ("failed", "error")))
    return done


def _target(selection: Selection, to: str) -> Path:
    path = selection.workspace.root / os.path.expanduser(to)  # noqa: PTH111 (pathlib raises for ~nobody)
    if path.suffix.lower() not in _ENDINGS:
        raise BadInput(f"--to {to}: end the name with .sif for Apptainer, or with .tar for an OCI archive.")
    if not path.parent.is_dir():
        raise BadInput(f"--to {to}: there is no folder {path.parent}. Make it first.")
    ownership.check(selection.workspace, path, to)
    return path.parent.resolve() / path.name


def _the_cell(selection: Selection) -> Job:
    locked, matrix = sync.check(selection.whole, selection.globs)[0], selection.whole.matrix
    if len(cells := locked.plan.cells) != 1:
        tags = ", ".join(cell.tag for cell in cells[:12]) + " and more" * (len(cells) > 12)
        raise BadInput(f"A file holds one cell, and {len(cells)} are chosen. Name one with --only: {tags}.")
    if not (locked.jobs and locked.jobs[0].folder.is_dir()):
        task = "lock" if (matrix.folder / cells[0].tag).is_dir() else "build"
        raise StackproofError(
            f"{cells[0].tag} has not passed as the matrix is now. Run: {matrix.command(task)}"
        )
    return locked.jobs[0]


def _pass_of(job: Job) -> results.Result:
    """Return the cell's pass, or raise an error that says why it has none that holds."""
    result = results.read(job.matrix, job.cell.tag)
    if not result:
        why: str | None = "It has not been tested."
    elif result.status != "passed":
        why = f"Its last result is `{result.status}` ({result.kind})."
    elif not (why := currency.change_since(job, result) or currency.distrust(result)):
        return result
    raise StackproofError(f"{job.cell.tag} is not exported. {why} Run: {_build_command(job)}")


def _build_command(job: Job) -> str:
    return f"{job.matrix.command('build')} --only {job.cell.tag}"


def _tested(done: Exported, engine: Engine, containers: apptainer.Containers, image: Image) -> Exported:
    variant = containers.job.cell.variant
    on_gpu = variant == "gpu" and engine.is_local and bool(gpus.cards(engine))
    with gpus.reserve(engine) if on_gpu else nullcontext() as containers.card:
        containers.check_host()
        problem = tester.Test(containers, containers.job, image.content.config, 0).first_problem()
    if problem:
        return replace(
            done, file=None, proof=None, diagnosis=replace(redact_all(problem[1]), step=problem[0])
        )
    return replace(done, proof=tester.proof_of(variant, on_gpu=on_gpu))

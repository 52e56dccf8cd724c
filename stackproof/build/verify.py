"""Finds out whether a cell rebuilds to the same content, and if not, what differs."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from stackproof import files, results
from stackproof.build import differences
from stackproof.build.builder import Builder
from stackproof.build.buildx import BACKENDS, Options
from stackproof.diagnosis import Diagnosis, diagnose
from stackproof.engine import Engine, images, storage
from stackproof.engine.images import Image
from stackproof.errors import BadInput, HostError
from stackproof.fetch import sources
from stackproof.image import content, snapshots
from stackproof.image.job import Job
from stackproof.image.spec import TAG_LABEL
from stackproof.reporter import Progress
from stackproof.results import currency

REBUILT = "stackproof_rebuilt"
_NOTES = {
    "project": "The project's files have changed since content.json was written, so it was compared in all "
    "but the layers that hold them. Those were compared with another build.",
    "folder": "The cell's folder has changed since content.json was written. If that is meant, build it.",
}


@dataclass(frozen=True)
class Comparison:
    """How a cell's image compares with the one that it should be."""

    tag: str
    reproducible: bool | None
    """None if there is no rebuild to judge."""
    content: str | None = None
    expected: str | None = None
    differs: tuple[str, ...] = ()
    """Layers by name, and keys of the config."""
    files: tuple[differences.Difference, ...] = ()
    diagnosis: Diagnosis | None = None
    notes: tuple[str, ...] = ()
    """What has changed since content.json was written, and what follows from that."""


def rebuild_all(engine: Engine, jobs: Sequence[Job], options: Options) -> list[Comparison]:
    """Rebuild each cell with the backend that did not build it, or with the one that the options name."""
    settings, comparisons = sources.from_environment(engine.workspace), []
    builders = {name: Builder(engine, settings, replace(options, backend=name)) for name in BACKENDS}
    with (
        snapshots.copied(jobs) as copies,
        engine.workspace.reporter.progress("Verifying", len(jobs)) as progress,
    ):
        for job in copies:
            names = [f"{REBUILT}:{files.fingerprint([str(job.folder.resolve()), n])[-24:]}" for n in range(2)]
            try:
                comparison = _verify(engine, _in_turn(engine, builders, job, options), job, names, progress)
            except (HostError, _BuildFailed) as error:
                comparison = Comparison(job.cell.tag, None, diagnosis=replace(error.diagnosis, step="build"))
            finally:
                storage.remove_images(engine, names)
            outcome = {True: "identical", False: "differs", None: "not rebuilt"}[comparison.reproducible]
            progress.finish(job.cell.tag, outcome, "success" if comparison.reproducible else "error")
            comparisons.append(comparison)
    return comparisons


def check_image(engine: Engine, jobs: Sequence[Job], name: str) -> Comparison:
    """Compare an image that is already there, as when it was pulled, with its cell's content.json."""
    if not (image := images.inspect(engine, name)):
        raise BadInput(f"--image {name}: the engine has no such image. Pull it first.")
    tag = image.content.config.get("Labels", {}).get(TAG_LABEL)
    if not (job := jobs[0] if len(jobs) == 1 else next((j for j in jobs if j.cell.tag == tag), None)):
        raise BadInput(f"--image {name}: its label names none of these cells. Choose one with --only.")
    if not (record := content.recorded(job.folder)):
        raise BadInput(f"{job.folder}: there is no content.json. Run: {job.matrix.command('build')}")
    if not currency.change_since_record(job, record):
        return _compare(engine, job, image, _built(engine, job))
    differs = tuple(image.content.differences(record.content, job.layer_names(record.content)))
    note = "The cell's files have changed since content.json was written, so it records an earlier image."
    return Comparison(
        job.cell.tag, not differs, image.content.hash, record.content.hash, differs, notes=(note,)
    )


class _BuildFailed(Exception):
    def __init__(self, diagnosis: Diagnosis) -> None:
        self.diagnosis = diagnosis


def _in_turn(engine: Engine, builders: dict[str, Builder], job: Job, options: Options) -> list[Builder]:
    """Choose the builder of the rebuild, and that of a second one, if one is needed to compare with."""
    if options.backend:
        return [builders[options.backend]] * 2
    result = results.read(job.matrix, job.cell.tag)
    is_from_buildkit = result and result.backend == "buildkit" and engine.is_local
    return [builders[name] for name in (BACKENDS if is_from_buildkit else BACKENDS[::-1])]


def _verify(
    engine: Engine, builders: Sequence[Builder], job: Job, names: Sequence[str], progress: Progress
) -> Comparison:
    tag = job.cell.tag

    def rebuild(builder: Builder, name: str) -> Image:
        builder.check_room(job, fresh=True)
        progress.start(tag, "rebuilding with no cache")
        path = results.log_path(job.matrix, f"{tag}.verify")
        with results.open_log(path, fresh=True) as log:
            succeeded = builder.rebuild(
                job, name, log, lambda done, total: progress.advance(tag, done, total)
            )
        if not (image := images.inspect(engine, name)) or not succeeded:  # A dead engine raises here.
            raise _BuildFailed(diagnose(path.read_text(encoding="utf-8"), job.versions))
        return image

    built, record, image = _built(engine, job), content.recorded(job.folder), rebuild(builders[0], names[1])
    covers_all = record and (
        record.content == image.content or currency.change_since_record(job, record) != "project"
    )
    return _compare(engine, job, image, built if built or covers_all else rebuild(builders[1], names[0]))


def _built(engine: Engine, job: Job) -> Image | None:
    """Give the engine's image of the cell, if it came from the folder as it is now."""
    image, result = images.inspect(engine, job.image), results.read(job.matrix, job.cell.tag)
    return image if image and currency.is_image_of(job, result, image.id, image.content) else None


def _compare(engine: Engine, job: Job, image: Image, built: Image | None) -> Comparison:
    """Compare with the recorded content and the built image, whichever exist. Only an image has files."""
    record = content.recorded(job.folder)
    against = (
        [(built.content, image.content.differences(built.content, job.layer_names(built.content)))]
        if built
        else []
    )
    against += (
        [(record.content, currency.differences_from_record(job, record, image.content))] if record else []
    )
    reference, differs = next((pair for pair in against if pair[1]), against[0])
    change = record and record.content != image.content and currency.change_since_record(job, record)
    has_files = built and built.content.layers != image.content.layers
    changed = differences.between(engine, built, image, job.cell.platform) if built and has_files else []
    found = Comparison(
        job.cell.tag, not differs, image.content.hash, reference.hash, tuple(differs), tuple(changed)
    )
    return replace(found, notes=(_NOTES[change],)) if change else found

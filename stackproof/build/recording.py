"""Builds one cell, and records what came out in its result and its content.json."""

import time
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from stackproof import results
from stackproof.build.builder import Builder
from stackproof.build.buildx import Options
from stackproof.diagnosis import diagnose
from stackproof.engine import Engine, images
from stackproof.engine.images import Image
from stackproof.image import content
from stackproof.image.content import Content
from stackproof.image.job import Job
from stackproof.reporter import Progress
from stackproof.results import Result, currency


class Recorder:
    """Builds cells, and turns each build into a result."""

    def __init__(self, engine: Engine, builder: Builder, options: Options, progress: Progress) -> None:
        self._engine, self._builder, self._options, self._progress = engine, builder, options, progress

    def build(self, job: Job, peers: Sequence[Job], earlier: Result) -> Result:
        """Give the earlier result with the new image in it, or with no `image_id` if the build failed."""
        tag, started, path = job.cell.tag, time.monotonic(), results.log_path(job.matrix, job.cell.tag)
        if job.edited:
            relock = job.matrix.command("lock")
            self._warn(f"{job.folder / job.edited[0]} is built as it is, not as `{relock}` would write it.")
        self._progress.start(tag, "building")
        with results.open_log(path, fresh=True) as log:
            advance, describe = partial(self._progress.advance, tag), partial(self._progress.describe, tag)
            succeeded = self._builder.build(job, peers, log, advance, describe)
        seconds = round(time.monotonic() - started, 1)
        # The engine is asked after a failure too: if it has died, that is the cause, whatever the log says.
        if (image := images.inspect(self._engine, job.image)) and succeeded:
            self._record(job, image.content)
            result = with_image(self._engine, job, earlier, image)
        else:
            result = Result(tag).ended_by(
                diagnose(path.read_text(encoding="utf-8"), job.versions, job.own_names), "build"
            )
        result = replace(
            result, compression=self._options.compression, backend=self._builder.backend_for(job)
        )
        return replace(result, build_seconds=seconds, built_from=job.inputs)

    def _record(self, job: Job, built: Content) -> None:
        """Write content.json where there is none, or where what it records was changed on purpose."""
        tag, record = job.cell.tag, content.recorded(job.folder)
        change = record and currency.change_since_record(job, record)
        if (
            record
            and change != "folder"
            and (differs := currency.differences_from_record(job, record, built))
        ):
            self._warn(f"{tag} is not the image that content.json records: {', '.join(differs)}.")
        elif self._options.record and not job.edited and (change or not record):
            content.record(job.folder, built, job.layer_names(built), job.inputs, job.folder_hash)
            if record:
                differs = built.differences(record.content, job.layer_names(built))
                what = f"a new {', '.join(differs)}" if differs else "the same image"
                why = "The project's files have" if change == "project" else "Its folder has"
                self._warn(f"{tag}: content.json now records {what}. {why} changed since it was written.")

    def _warn(self, message: str) -> None:
        self._engine.workspace.reporter.say(message, "warning")


def with_image(engine: Engine, job: Job, result: Result, image: Image) -> Result:
    """Give a result with an image's identity and layers in it."""
    names, sizes = job.layer_names(image.content), images.layer_sizes(engine, image)
    parts = zip(names, image.content.layers, sizes, strict=True)
    return replace(
        result,
        image=job.image,
        image_id=image.id,
        content=image.content.hash,
        layers=[{"name": name, "diff_id": diff_id, "bytes": size} for name, diff_id, size in parts],
        published=result.published if result.content == image.content.hash else None,
    )

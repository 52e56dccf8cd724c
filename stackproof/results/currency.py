"""The one answer to "does this result still hold?". Every task that needs to know asks here."""

from collections.abc import Sequence
from typing import Literal

from stackproof import files
from stackproof.image import drift
from stackproof.image.content import Content, Record
from stackproof.image.job import Job
from stackproof.image.spec import LOCK_LABEL
from stackproof.results.result import Result

JUDGE = 2
"""The rules by which this release judges a test. Raise it when they change."""
_OLDEST_TRUSTED_JUDGE = 2


def is_build_of(job: Job, result: Result | None, image_id: str) -> bool:
    """Return whether a result says that this image was built from the cell's files as they are now."""
    return result is not None and (result.image_id, result.built_from) == (image_id, job.inputs)


def is_image_of(job: Job, result: Result | None, image_id: str, content: Content) -> bool:
    """Return whether an image is the cell's as it is now: it was built here, or has the recorded content."""
    return is_build_of(job, result, image_id) or content == job.expected


def may_be_image_of(job: Job, result: Result | None, image_id: str, content: Content) -> bool:
    """Return whether an image that was built elsewhere has the cell's pins. It can fail, but never pass."""
    was_built_here = result is not None and result.image_id == image_id and result.built_from is not None
    return not was_built_here and content.config.get("Labels", {}).get(LOCK_LABEL) == job.lock.digest


def change_since_record(job: Job, record: Record) -> Literal["folder", "project"] | None:
    """Say what has changed since content.json was written: the cell's folder, or only the project's files."""
    if record.inputs == job.inputs or (job.lock.is_old and record.inputs == job.inputs_as_released):
        return None
    is_same_folder = record.folder == job.folder_hash if record.folder else not job.edited
    return "project" if job.own_files and is_same_folder else "folder"


def differences_from_record(job: Job, record: Record, content: Content) -> list[str]:
    """Name what differs from content.json, but for the top layers if their own files have changed."""
    found = content.differences(record.content, job.layer_names(record.content))
    excused = job.spec.top_layers if change_since_record(job, record) == "project" else []
    return [name for name in found if name.removeprefix("layer ") not in excused]


def change_since(job: Job, result: Result) -> str | None:
    """Say what has changed in the project since a result, or give None if nothing has."""
    if not job.is_source_of(result.built_from, result.content):
        return "Its files have changed since it was tested."
    if drift.is_outdated(job.context, job.matrix, job.cell, job.lock):
        return "The project's templates or recipe have changed since it was locked."
    if result.test != job.test_hash:
        return "Its smoke test has changed since it passed."
    return None


def distrust(result: Result) -> str | None:
    """Say why a pass may not be reused or published though nothing has changed, or give None."""
    if result.judge < _OLDEST_TRUSTED_JUDGE:
        return "An earlier release judged it, whose test could pass a broken image."
    if result.flaked:
        return f"It is flaky: one of its two tests failed ({result.flaked})."
    return None


def conditions(job: Job, content: str | None, host: Sequence[object]) -> str:
    """Hash an image's content, the matrix's own test and the host, which are all that a test depends on."""
    return files.fingerprint([content, job.test_hash, *host])


def can_reuse(result: Result, conditions: str) -> bool:
    """Return whether a test under these conditions would only repeat a pass."""
    return result.status == "passed" and result.tested_with == conditions and not distrust(result)

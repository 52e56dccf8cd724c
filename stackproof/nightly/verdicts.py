"""What a nightly run found for each cell, and how a result is judged against an earlier one."""

from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel

from stackproof import files, trial
from stackproof.diagnosis import Diagnosis
from stackproof.matrix import Matrix
from stackproof.redaction import redact_all
from stackproof.results import Result, Status

Verdict = Literal["passed", "new", "known", "flaky", "host"]
SLOWER, LARGER = 0.5, 1.2


class LockRecord(BaseModel):
    """How one lock fared in one nightly run."""

    status: Status
    verdict: Verdict
    diagnosis: Diagnosis | None = None
    since: str | None = None
    """The first night of this failure."""
    last_failure: str | None = None
    """Its kind and step, kept through nights on which the host was at fault."""
    flags: list[str] = []
    speed: float | None = None
    device: str | None = None
    size: int | None = None


class NightlyRecord(BaseModel):
    """What one nightly run found for one cell."""

    tag: str
    at: str
    committed: LockRecord
    upgrade: LockRecord | None = None
    """None if nothing has moved."""
    moved: list[str] = []
    last_good: str | None = None
    """The last day as of which the cell is known to have passed."""
    bisect: dict[str, Any] | None = None
    fix: dict[str, Any] | None = None
    """What `fix` found for a lock that fails: `lock`, `status`, `edits`, `notes`, `patch` and its `file`."""
    patch: str = ""
    """The upgrade, if it passed."""
    notes: list[str] = []

    @property
    def trials(self) -> dict[str, LockRecord]:
        return {"committed": self.committed} | ({"upgrade": self.upgrade} if self.upgrade else {})


def judge(result: Result, day: str, last: LockRecord | None, baseline: LockRecord | None) -> LockRecord:
    """Say whether a result is news.

    `last` is the same lock's last night, and `baseline` is what its speed and size are held against.
    """
    failure = f"{result.diagnosis.kind} at {result.diagnosis.step}" if result.diagnosis else None
    verdict: Verdict = "passed"
    since: str | None = None
    if result.status == "blocked":
        verdict = "host"
        since, failure = (last.since, last.last_failure) if last else (None, None)
    elif result.flaked and not result.reused:
        verdict, failure = "flaky", None
    elif result.status == "failed":
        verdict, since = ("known", last.since) if last and last.last_failure == failure else ("new", day)
    return LockRecord(
        status=result.status,
        verdict=verdict,
        diagnosis=result.diagnosis,
        since=since,
        last_failure=failure,
        flags=flags(result, baseline) + [f"one of two tests failed ({result.flaked})"] * (verdict == "flaky"),
        speed=result.speed,
        device=_device(result),
        size=result.size,
    )


def is_slower(result: Result, baseline: LockRecord | None) -> bool:
    """Say whether training was much slower than the baseline's, on the same kind of device."""
    if not (baseline and baseline.speed and result.speed) or baseline.device != _device(result):
        return False
    return result.speed < baseline.speed * SLOWER


def flags(result: Result, baseline: LockRecord | None) -> list[str]:
    """Describe how a result is much slower or larger than its baseline."""
    found = []
    if baseline and is_slower(result, baseline):
        found.append(f"slower: {result.speed:.0f} steps/s, from {baseline.speed:.0f}")
    if baseline and baseline.size and result.size and result.size > baseline.size * LARGER:
        found.append(f"larger: {result.size / 1e9:.2f} GB, from {baseline.size / 1e9:.2f}")
    return found


def _device(result: Result) -> str:
    return str((result.report or {}).get("gpu", "cpu"))


def upgraded(matrix: Matrix) -> Matrix:
    """Give the scratch copy of a matrix in which today's releases are tried."""
    return trial.scratch_copy(matrix, "nightly")


def path(matrix: Matrix, tag: str) -> Path:
    return matrix.workspace.state / "nightly" / matrix.name / f"{tag}.json"


def redacted_fields(night: NightlyRecord) -> dict[str, Any]:
    """Return a record's fields with no secrets.

    The patch stays as it is: it must apply byte for byte, and holds only what is committed.
    """
    return {**redact_all(night.model_dump(mode="json", exclude={"patch"})), "patch": night.patch}


def write(matrix: Matrix, night: NightlyRecord) -> None:
    files.write(path(matrix, night.tag), files.dump_record(redacted_fields(night)))


def read(matrix: Matrix, tag: str) -> NightlyRecord | None:
    """Return a cell's last record, or None if it has none."""
    return load(path(matrix, tag))


def load(file: Path) -> NightlyRecord | None:
    remedy = "Delete the file; the cell's failures then count as new."
    return files.checked_record(file, NightlyRecord, remedy) if file.exists() else None

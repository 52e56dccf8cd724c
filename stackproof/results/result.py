"""What became of one cell."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal, get_args

from stackproof.diagnosis import Diagnosis
from stackproof.redaction import redact_all

Status = Literal["passed", "failed", "blocked"]
Proof = Literal["cpu", "gpu", "gpu-libraries"]
PROOFS = get_args(Proof)


@dataclass(frozen=True)
class Result:
    """The outcome of building and testing one cell, as it is stored and shown."""

    tag: str
    image: str | None = None
    content: str | None = None
    status: Status = "blocked"
    proof: Proof | None = None
    diagnosis: Diagnosis | None = None
    report: dict[str, Any] | None = None
    """What the smoke test measured."""
    build_seconds: float | None = None
    smoke_seconds: float | None = None
    tested_at: str | None = None
    built_from: str | None = None
    """The hash of the cell's folder."""
    compression: str | None = None
    image_id: str | None = None
    tested_with: str | None = None
    """The hash of the image's content, the matrix's own test and the host."""
    reused: bool = False
    """Whether this run found that an earlier test's result still held."""
    test: str | None = None
    """The hash of the matrix's own test, if it has one."""
    layers: list[dict[str, Any]] | None = None
    """From the bottom up: `name`, `diff_id`, and `bytes` when unpacked."""
    versions: dict[str, str] | None = None
    published: str | None = None
    """The image's name in the last registry that got it."""
    flaked: str | None = None
    """The kind of failure that one of two tests had, where they disagreed."""
    judge: int = 1
    """Which release's rules judged the test. `currency` says which of them are trusted."""
    finished_at: str | None = None
    """When a task last gave this result, even if no test ran, as after a failed build."""
    backend: str = "buildkit"
    """`direct` if that backend wrote the image's layers of wheels."""

    @property
    def size(self) -> int | None:
        return sum(layer["bytes"] for layer in self.layers) if self.layers else None

    @property
    def kind(self) -> str | None:
        return self.diagnosis.kind if self.diagnosis else None

    @property
    def speed(self) -> float | None:
        return (self.report or {}).get("steps_per_second")

    def ended_by(self, diagnosis: Diagnosis, step: str) -> "Result":
        """Return this result as failed at a step, or as blocked if the host is at fault."""
        status: Status = "blocked" if diagnosis.fault == "host" else "failed"
        diagnosis = replace(redact_all(diagnosis), step=step)
        return replace(self, status=status, proof=None, diagnosis=diagnosis, tested_with=None, reused=False)


def exit_status(statuses: Iterable[Status]) -> int:
    """Return 1 if any cell failed, else 3 if any was blocked, and else 0."""
    found = set(statuses)
    return 1 if "failed" in found else 3 if "blocked" in found else 0


def version_changes(before: Mapping[str, str], after: Mapping[str, str]) -> list[str]:
    """Describe each package that was added, removed or changed, such as `numpy 2.2.6 to 2.3.0`."""

    def change(name: str) -> str:
        if name not in before or name not in after:
            return f"{name} {after[name]} added" if name in after else f"{name} removed"
        return f"{name} {before[name]} to {after[name]}"

    return [change(name) for name in sorted({*before, *after}) if before.get(name) != after.get(name)]

"""All that is known of each cell, gathered once for the three formats."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from stackproof import results
from stackproof.cell import Cell
from stackproof.image import snapshots
from stackproof.nightly import verdicts
from stackproof.nightly.verdicts import NightlyRecord
from stackproof.redaction import redact, redact_all
from stackproof.resolve.sync import Locked
from stackproof.results import Result, currency

_LOG_BYTES, _LOG_LINES = 8000, 40
# Colour codes, and what XML cannot hold.
_UNPRINTABLE = re.compile(r"\x1b\[[0-9;]*[A-Za-z]|[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff\ufffe\uffff]")


@dataclass(frozen=True)
class Entry:
    """All that a report shows of one cell."""

    cell: Cell
    resolved: dict[str, Any]
    status: str
    """A result's, or `untested`, `flaky`, or `stale` where the cell has changed since its test."""
    result: Result
    night: NightlyRecord | None
    changes: list[str] | None
    """Since the run before, or None if there was none."""
    layers: list[dict[str, Any]]
    """As a result's, with `others`: how many other cells have the layer."""
    log: str
    upgrade_log: str

    @property
    def tag(self) -> str:
        return self.cell.tag

    @property
    def shared_bytes(self) -> int:
        return sum(layer["bytes"] for layer in self.layers if layer["others"])

    @property
    def news(self) -> list[str]:
        """List what the test's judge and the last nightly run have to add to the status."""
        found = (
            [note] if self.status in ("passed", "flaky") and (note := currency.distrust(self.result)) else []
        )
        found += self.night.notes if self.night else []
        for name, trial in self.night.trials.items() if self.night else ():
            kind = f" ({trial.diagnosis.kind})" if trial.diagnosis else ""
            words = {
                "new": "new failure",
                "known": f"failing since {trial.since}",
                "host": "the host's fault",
            }
            said = [words[trial.verdict] + kind] if trial.verdict in words else []
            found += [f"{'upgrade: ' * (name == 'upgrade')}{text}" for text in (*said, *trial.flags)]
        return found

    @property
    def edits(self) -> list[dict[str, Any]]:
        """List the edits of the matrix with which the last nightly run got the cell to pass."""
        return list(self.night.fix["edits"]) if self.night and self.night.fix else []

    @property
    def culprits(self) -> list[dict[str, str]]:
        return list(self.night.bisect["culprits"]) if self.night and self.night.bisect else []


def gather(locked: Locked) -> list[Entry]:
    """Read each cell's results, nightly record and logs, with their secrets taken out."""
    matrix = locked.plan.matrix
    last = {cell: results.read(matrix, cell.tag) for cell in locked.plan.cells}
    holders = Counter(d for r in last.values() if r for d in {layer["diff_id"] for layer in r.layers or ()})
    entries, jobs = [], {job.cell: job for job in snapshots.hashed(locked.jobs)}
    for cell, result in last.items():
        lock, night = locked.locks.get(cell), verdicts.read(matrix, cell.tag)
        status: str = result.status if result else "untested"
        if result and status == "passed":
            is_stale = cell not in jobs or currency.change_since(jobs[cell], result)
            status = "stale" if is_stale else "flaky" if result.flaked else status
        result = result if status == "passed" else result and replace(result, published=None)
        previous = results.read(matrix, cell.tag, previous=True)
        result = redact_all(result or Result(cell.tag))  # An earlier release may have stored a secret.
        night = night and NightlyRecord.model_validate(verdicts.redacted_fields(night))
        upgrade_failed = night and night.upgrade and night.upgrade.diagnosis
        entries.append(
            Entry(
                cell,
                lock.describe(cell) if lock else cell.describe(),
                status,
                result,
                night,
                _changes(previous, result) if previous else None,
                [layer | {"others": holders[layer["diff_id"]] - 1} for layer in result.layers or ()],
                _tail(results.log_path(matrix, cell.tag)) if result.diagnosis else "",
                _tail(results.log_path(verdicts.upgraded(matrix), cell.tag)) if upgrade_failed else "",
            )
        )
    return entries


def printable(text: str) -> str:
    """Remove colour codes, and the characters that XML cannot hold."""
    return _UNPRINTABLE.sub("", text)


def size(count: float | None) -> str:
    """Write a count of bytes in MB or GB."""
    if not count:
        return "-"
    return f"{count / 1e9:.2f} GB" if count >= 1e9 else f"{count / 1e6:.0f} MB" if count >= 1e6 else "<1 MB"


def _changes(old: Result, new: Result) -> list[str]:
    found = [f"was {old.status}, now {new.status}"] * (old.status != new.status)
    if old.versions and new.versions:
        wheels = (
            {n: v for n, v in r.items() if n not in ("framework", "cudnn")}
            for r in (old.versions, new.versions)
        )
        found += results.version_changes(*wheels)
    if old.content and new.content and old.content != new.content:
        below = {layer["diff_id"] for layer in old.layers or ()}
        rebuilt = [layer["name"] for layer in new.layers or () if layer["diff_id"] not in below]
        found.append(f"new layers: {', '.join(rebuilt)}" if rebuilt and below else "another image")
    if old.size and new.size and size(old.size) != size(new.size):
        found.append(f"size {size(old.size)} to {size(new.size)}")
    if old.speed and new.speed and min(old.speed, new.speed) < verdicts.SLOWER * max(old.speed, new.speed):
        found.append(f"speed {old.speed:.0f} to {new.speed:.0f} steps/s")
    return found


def _tail(log: Path) -> str:
    if not log.exists():
        return ""
    with log.open("rb") as file:
        file.seek(max(0, log.stat().st_size - _LOG_BYTES))
        is_cut = file.tell() > 0  # Half of an address would not be known for one.
        text = re.sub(r"^\S*" if is_cut else "", "", file.read().decode(errors="replace"), count=1)
    lines = redact(printable(text)).splitlines()
    return "\n".join([line for line in lines if not line.startswith("stackproof-smoke: ")][-_LOG_LINES:])

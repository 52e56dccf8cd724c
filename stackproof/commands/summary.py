"""The table and the JSON document that `build` and `smoke` end with."""

from dataclasses import asdict

from stackproof import results
from stackproof.api import Run
from stackproof.commands import listing
from stackproof.commands.output import Outcome
from stackproof.report.text import counted, explained, table
from stackproof.results import Result

_INTERNAL = (
    "built_from",
    "compression",
    "image_id",
    "tested_with",
    "test",
    "versions",
    "published",
    "finished_at",
)


def summary(run: Run) -> Outcome:
    """Describe a run: a row for each cell, and each distinct failure once."""
    locked, matrix, cells = run.locked, run.locked.plan.matrix, []
    problems: dict[tuple[str, ...], list[str]] = {}
    for cell, result in zip(locked.plan.cells, run.results, strict=True):
        lock, log = locked.locks.get(cell), results.log_path(matrix, cell.tag)
        public = {key: value for key, value in asdict(result).items() if key not in _INTERNAL}
        has_log = bool(result.build_seconds or result.smoke_seconds) and log.exists()
        described = lock.describe(cell) if lock else cell.describe()
        cells.append(described | public | {"log": str(log) if has_log else None})
        if result.diagnosis:
            lines = (*explained(result.diagnosis), *([f"  Log: {log}"] if has_log else []))
            problems.setdefault(lines, []).append(cell.tag)
    text = ["", *table([_row(result) for result in run.results]), *listing.remarks(locked.plan)]
    text += dict.fromkeys(f"Note: {note}" for r in run.results for note in (r.report or {}).get("notes", ()))
    text += dict.fromkeys(
        f"Not tested: {what}" for r in run.results for what in (r.report or {}).get("untested", ())
    )
    text += [f"{r.tag} read its metric from: {line}" for r in run.results if (line := _metric_line(r))]
    for lines, tags in problems.items():
        text += ["", f"{', '.join(tags)}:", *lines]
    if any(result.proof == "gpu-libraries" for result in run.results):
        text += [
            "",
            "gpu-libraries: this host has no GPU. CUDA and cuDNN were loaded, and training ran on the CPU.",
        ]
    statuses = [result.status for result in run.results]
    text += ["", f"{matrix.name}: {counted(statuses)}."]
    if "failed" in statuses:
        text.append(f"To search for an edit of the matrix that mends it, run: {matrix.command('fix')}")
    return Outcome(listing.document(locked.plan, cells), text, results.exit_status(statuses))


def _metric_line(result: Result) -> str | None:
    """Give the line that a pass rests on. A failure shows it as its evidence."""
    return (result.report or {}).get("metric", {}).get("line") if result.status == "passed" else None


def _row(result: Result) -> dict[str, object]:
    report = result.report or {}
    curve, found = report.get("curve"), report.get("metric", {})

    def megabytes(key: str) -> str | None:
        return f"{report[key] / 2**20:.0f} MiB" if report.get(key) else None

    return {
        "tag": result.tag,
        "status": result.status,
        "proof": result.proof,
        "return": f"{curve[0]:.0f} -> {curve[-1]:.0f}" if curve else None,
        "metric": f"{found['name']} {found['value']:g}" if found.get("value") is not None else None,
        "steps/s": report.get("steps_per_second"),
        "memory": megabytes("peak_memory"),
        "GPU memory": megabytes("peak_gpu_memory"),
        "faster on": report.get("faster"),
        "build": result.build_seconds and f"{result.build_seconds:.0f} s",
        "smoke": "earlier" if result.reused else result.smoke_seconds and f"{result.smoke_seconds:.0f} s",
    }

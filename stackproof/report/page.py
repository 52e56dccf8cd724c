"""Writes the report as one HTML file that loads nothing else."""

from collections import Counter
from collections.abc import Sequence
from itertools import takewhile

import jinja2

from stackproof.cell import AMD64, Cell
from stackproof.matrix.plan import Plan
from stackproof.redaction import redact
from stackproof.report import entries
from stackproof.report.entries import Entry
from stackproof.versions import numbers

STATUSES = ("failed", "blocked", "flaky", "stale", "untested", "passed")
_WIDEST = 12


def render(plan: Plan, found: Sequence[Entry]) -> str:
    """Return the HTML of the report."""
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("stackproof.report", "."),
        autoescape=True,
        finalize=lambda value: redact(value) if type(value) is str else value,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"size": entries.size, "points": _points}
    counts = Counter(entry.status for entry in found)
    layers = [layer for entry in found for layer in entry.layers]
    return environment.get_template("page.html.j2").render(
        matrix=plan.matrix,
        skipped=plan.skipped,
        entries=sorted(found, key=lambda entry: (STATUSES.index(entry.status), not entry.news)),
        counts={status: counts[status] for status in STATUSES if counts[status]},
        tested_at=max((entry.result.tested_at or "" for entry in found), default=""),
        apart=sum(layer["bytes"] for layer in layers),
        together=sum({layer["diff_id"]: layer["bytes"] for layer in layers}.values()),
        **_grid([*((entry.cell, entry) for entry in found), *((s.cell, s) for s in plan.skipped)]),
    )


def _grid(placed: Sequence[tuple[Cell, object]]) -> dict[str, object]:
    """Lay cells out in rows. Python and numpy go across, as long as the grid stays narrow enough to read."""
    axes = ("python", "numpy")

    def widths(count: int) -> int:
        return len({tuple(getattr(cell, axis) for axis in axes[:count]) for cell, _ in placed})

    across = axes[: len(list(takewhile(lambda count: widths(count) <= _WIDEST, (1, 2))))]
    rows: dict[str, dict[tuple[str, ...], object]] = {}
    for cell, thing in placed:
        rest = [f"{axis} {getattr(cell, axis)}" for axis in axes[len(across) :] if getattr(cell, axis)]
        label = [
            cell.framework.replace("==", " "),
            f"CUDA {cell.cuda}" if cell.cuda else cell.variant.upper(),
            *([f"cuDNN {cell.cudnn}"] if cell.cudnn else []),
            *(f"{name} {version}" for name, version in cell.packages),
            *rest,
            *([cell.arch] if cell.platform != AMD64 else []),
        ]
        rows.setdefault(" · ".join(label), {})[tuple(getattr(cell, axis) or "" for axis in across)] = thing
    columns = sorted({key for row in rows.values() for key in row}, key=lambda key: [*map(numbers, key)])
    return {"across": across, "columns": columns, "rows": rows}


def _points(curve: Sequence[float], width: int, height: int) -> str:
    low, high = min(0, *curve), max(curve)
    steps, span = max(len(curve) - 1, 1), (high - low) or 1
    return " ".join(
        f"{place * width / steps:.0f},{height - (value - low) * height / span:.1f}"
        for place, value in enumerate(curve)
    )

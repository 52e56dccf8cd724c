"""Runs the search on one cell, and describes what it found."""

from dataclasses import asdict
from datetime import date
from typing import Any

from stackproof.bisect.history import CellHistory
from stackproof.bisect.search import search
from stackproof.cell import Cell
from stackproof.engine import Engine
from stackproof.lock import store
from stackproof.matrix import Matrix


def run(engine: Engine, matrix: Matrix, cell: Cell, good: date, bad: date) -> dict[str, Any]:
    """Search between two days for the releases that broke a cell, and return the task's JSON document."""
    history = CellHistory(engine, matrix, cell, store.read(matrix.folder / cell.tag))
    with history.tidying():
        finding = search(history, good, bad)
    culprits = [
        {
            "package": c.package,
            "good": c.good,
            "bad": c.bad,
            "released": str(history.released(c)),
            "line": history.line(c),
        }
        for c in finding.culprits
    ]
    builds = [asdict(build) | {"day": str(build.day)} for build in history.builds]
    about = {"matrix": matrix.name, "tag": cell.tag}
    return about | {
        "culprits": culprits,
        "unsolved": finding.unsolved,
        "notes": finding.notes,
        "builds": builds,
    }


def lines(found: dict[str, Any]) -> list[str]:
    """Describe, for people, the document that `run` returned."""
    text = list(found["notes"])
    for culprit in found["culprits"]:
        text += [
            "{package} {bad}, released on {released}, breaks it; {good} works. In the matrix:".format(
                **culprit
            ),
            f"    {culprit['line']}",
        ]
    return [*text, found["unsolved"] or "With that, and all else as of the bad day, the cell passes."]

"""`plan`, and the listing of cells that `lock` ends with too."""

from collections.abc import Mapping, Sequence
from typing import Any

from stackproof import output, shards
from stackproof.commands.selection import Selection
from stackproof.output import Outcome
from stackproof.plan import Plan

_COLUMNS = ("tag", "variant", "framework", "python", "numpy", "cuda", "cudnn")


def plan(selection: Selection, jobs: str | None = None) -> Outcome:
    chosen = selection.chosen
    outcome = listing(chosen, [cell.describe() for cell in chosen.cells])
    if jobs is None:
        return outcome
    parts = [
        {
            "name": f"{chosen.matrix.name}-{number}",
            "matrix": str(chosen.matrix.document.path),
            "variant": cells[0].variant,
            "platform": cells[0].platform,
            "only": " ".join(cell.tag for cell in cells),
        }
        for number, cells in enumerate(shards.jobs(chosen.cells, jobs), 1)
    ]
    text = [*outcome.text, "", *(f"{part['name']}: {part['only']}" for part in parts)]
    return Outcome({**outcome.document, "jobs": parts}, text)


def listing(chosen: Plan, cells: Sequence[Mapping[str, Any]]) -> Outcome:
    text = output.table([{key: cell[key] for key in _COLUMNS} for cell in cells])
    skipped = f", {len(chosen.skipped)} skipped" if chosen.skipped else ""
    text += [
        *remarks(chosen),
        "",
        f"{chosen.matrix.name}: {len(cells)} cell{'s' * (len(cells) != 1)}{skipped}.",
    ]
    return Outcome(document(chosen, cells), text)


def document(chosen: Plan, cells: Sequence[Mapping[str, Any]]) -> dict[str, Any]:
    return {"matrix": chosen.matrix.name, "cells": cells, "skipped": [s.describe() for s in chosen.skipped]}


def remarks(chosen: Plan) -> list[str]:
    """The cells that cannot exist, and what the matrix forces on the others."""
    matrix = chosen.matrix
    forced = {"Forced by overrides": matrix.overrides, "Left out": matrix.without}
    lines = [f"Skipped {entry.cell.tag}: {entry.reason}" for entry in chosen.skipped]
    lines += [f"{title}: {', '.join(names)}" for title, names in forced.items() if names]
    return ["", *lines] if lines else []

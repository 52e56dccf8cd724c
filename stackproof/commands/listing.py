"""The table of cells and the JSON document that most tasks start their outcome with."""

from collections.abc import Mapping, Sequence
from typing import Any

from stackproof.commands.output import Outcome
from stackproof.matrix.plan import Plan
from stackproof.report.text import table

_COLUMNS = ("tag", "variant", "framework", "python", "numpy", "cuda", "cudnn")


def listing(chosen: Plan, cells: Sequence[Mapping[str, Any]]) -> Outcome:
    """Return the table of these cells, with the plan's remarks and a count."""
    text = table([{key: cell[key] for key in _COLUMNS} for cell in cells])
    skipped = f", {len(chosen.skipped)} skipped" if chosen.skipped else ""
    text += [
        *remarks(chosen),
        "",
        f"{chosen.matrix.name}: {len(cells)} cell{'s' * (len(cells) != 1)}{skipped}.",
    ]
    return Outcome(document(chosen, cells), text)


def document(chosen: Plan, cells: Sequence[Mapping[str, Any]]) -> dict[str, Any]:
    """Return the JSON document of these cells, with those that cannot exist."""
    return {"matrix": chosen.matrix.name, "cells": cells, "skipped": [s.describe() for s in chosen.skipped]}


def remarks(chosen: Plan) -> list[str]:
    """List the cells that cannot exist, and what the matrix forces on the others."""
    matrix = chosen.matrix
    forced = {"Forced by overrides": matrix.overrides, "Left out": matrix.without}
    lines = [f"Skipped {entry.cell.tag}: {entry.reason}" for entry in chosen.skipped]
    lines += [f"{title}: {', '.join(names)}" for title, names in forced.items() if names]
    return ["", *lines] if lines else []

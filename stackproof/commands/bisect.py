"""`bisect` finds the release that broke a cell."""

from datetime import UTC, date, datetime

from stackproof import results
from stackproof.bisect.run import lines, run
from stackproof.commands.flags import parsed
from stackproof.commands.output import Outcome
from stackproof.engine import connect
from stackproof.errors import BadInput
from stackproof.matrix import values
from stackproof.matrix.selection import Selection


def bisect(selection: Selection, good: str | None, bad: str | None) -> Outcome:
    first, last, cells = _day("--good", good), _day("--bad", bad or str(today())), selection.chosen.cells
    if not first < last <= today():
        raise BadInput(
            f"--good {first} --bad {last}: the good day comes first, and neither is in the future."
        )
    if len(cells) != 1:
        example = f", as in --only {cells[0].tag}" if cells else ""
        raise BadInput(f"bisect works on one cell, and {len(cells)} are chosen. Choose one{example}.")
    matrix = selection.whole.matrix
    with results.alone(matrix.workspace):
        found = run(connect(workspace=matrix.workspace), matrix, cells[0], first, last)
    builds = f"It took {len(found['builds'])} builds."
    return Outcome(found, ["", *lines(found), builds], 1 if found["unsolved"] else 0)


def today() -> date:
    return datetime.now(UTC).date()


def _day(flag: str, text: str | None) -> date:
    if not text:
        raise BadInput(f"Give a day on which the cell passed, as in {flag} 2026-06-01.")
    day = parsed(flag, text, values.day)
    if day.year < 2015:
        raise BadInput(f"{flag} {day}: no framework is that old. Check the year.")
    return day

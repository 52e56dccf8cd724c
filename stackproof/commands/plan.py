"""`plan` lists a matrix's cells."""

from stackproof.commands.listing import listing
from stackproof.commands.output import Outcome
from stackproof.matrix import shards
from stackproof.matrix.selection import Selection


def plan(selection: Selection, jobs: str | None = None) -> Outcome:
    """List the chosen cells, and with `jobs`, split them into CI jobs too."""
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
        for number, cells in enumerate(shards.jobs(chosen.cells, jobs, chosen.matrix.workspace), 1)
    ]
    text = [*outcome.text, "", *(f"{part['name']}: {part['only']}" for part in parts)]
    return Outcome({**outcome.document, "jobs": parts}, text)

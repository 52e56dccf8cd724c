"""The cells that --matrix, --only and --shard choose."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from stackproof import matrix
from stackproof.cell import Cell
from stackproof.errors import BadInput
from stackproof.matrix import changes, plan, shards
from stackproof.matrix.plan import Plan
from stackproof.workspace import CURRENT, Workspace


@dataclass(frozen=True)
class Selection:
    """A matrix's whole plan, and the globs that choose cells from it."""

    whole: Plan
    globs: Sequence[str]
    """None at all stand for every cell."""

    @property
    def workspace(self) -> Workspace:
        return self.whole.matrix.workspace

    @property
    def chosen(self) -> Plan:
        return plan.only(self.whole, self.globs)


def select(
    name: str | None,
    only: Sequence[str] | None = None,
    shard: str | None = None,
    since: str | None = None,
    workspace: Workspace = CURRENT,
) -> Selection:
    """Load a matrix and choose its cells. Raise `NoCells` if `shard` or `since` leaves none."""
    whole = plan.make(matrix.load(name or _the_only_matrix(workspace), workspace))
    for warning in (*whole.warnings, *whole.matrix.notes):
        workspace.reporter.say(warning, "warning")
    selection = Selection(whole, only or ())
    if shard is None and since is None:
        return selection
    cells: Sequence[Cell] = selection.chosen.cells
    if since is not None and not (cells := changes.since(since, whole.matrix, cells)):
        raise NoCells(whole.matrix.name, f"No cell has changed since {since}.")
    if shard is not None and not (cells := shards.shard(cells, shard, workspace)):
        raise NoCells(whole.matrix.name, "This shard has no cells.")
    return Selection(whole, [cell.tag for cell in cells])


class NoCells(Exception):
    """There is nothing to do, which is no error. It holds the matrix's name and the reason."""


def _the_only_matrix(workspace: Workspace) -> Path:
    found = sorted(workspace.matrices.glob("*.y*ml"))
    if len(found) != 1:
        names = ", ".join(path.stem for path in found) or "quickstart, cpu, gpu"
        raise BadInput(f"Say which matrix with --matrix: a path, or one of {names}.")
    return workspace.relative(found[0])

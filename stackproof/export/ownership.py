"""Remembers the files that `export` wrote, since it replaces no others."""

from pathlib import Path

from stackproof import files
from stackproof.errors import BadInput
from stackproof.workspace import Workspace


def check(workspace: Workspace, target: Path, shown: str) -> None:
    """Refuse a path that is taken by anything but an earlier export, as that was written."""
    if not (target.exists() or target.is_symlink()):
        return
    is_plain = target.is_file() and not target.is_symlink()
    if not (is_plain and _note(workspace, target).exists()):
        raise BadInput(
            f"--to {shown}: that is there already, and is no file that `export` wrote for this project. "
            "Remove it, or give another name."
        )


def claim(workspace: Workspace, file: Path) -> None:
    """Note a file's hash, so that a later export may replace it."""
    files.write(_note(workspace, file), files.dump_record({}))


def _note(workspace: Workspace, file: Path) -> Path:
    return workspace.state / "exports" / f"{files.sha256(file)}.json"

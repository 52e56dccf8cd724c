"""Which cells a branch has changed, so that a pull request builds only those."""

import os
import subprocess
from collections.abc import Sequence
from pathlib import Path

from stackproof.cell import Cell
from stackproof.errors import BadInput
from stackproof.files import real_path
from stackproof.matrix import Matrix, document
from stackproof.project import files

_OWN_INPUTS = ("smoke", "project", "source")
"""The keys of a matrix that change a result and may leave every cell's folder as it is."""


def since(revision: str, matrix: Matrix, cells: Sequence[Cell]) -> list[Cell]:
    """Return the cells whose folders the branch has changed, or all if it changed the project's files."""
    root = matrix.workspace.root
    try:
        start = _git(root, "merge-base", "--end-of-options", revision, "HEAD").decode().strip()
        top = Path(os.fsdecode(_git(root, "rev-parse", "--show-toplevel").rstrip(b"\n")))
        listed = _git(top, "diff", "--name-only", "--no-renames", "--ignore-submodules=none", "-z", start)
        listed += _git(top, "ls-files", "--others", "--exclude-standard", "-z")
    except OSError as error:
        raise BadInput(f"--since {revision}: git cannot be run: {error.strerror}. Install it.") from None
    except subprocess.CalledProcessError as error:
        said = error.stderr.decode(errors="replace").strip() or "no commit in common with HEAD"
        raise BadInput(
            f"--since {revision}: {said}. Name a branch or commit, and fetch its history."
        ) from None
    changed = {real_path(top / os.fsdecode(name)) for name in listed.split(b"\0") if name}
    if _touches_project(changed, matrix) or (
        matrix.document.path.resolve() in changed and _own_inputs_differ(start, matrix)
    ):
        return list(cells)
    changed |= {folder for path in changed for folder in path.parents}
    return [c for c in cells if (folder := matrix.folder / c.tag).resolve() in changed or not folder.exists()]


def _touches_project(changed: set[Path], matrix: Matrix) -> bool:
    """Say whether any of the paths is, or was, among the files that every cell is built or tested with."""
    workspace, ours = matrix.workspace, files.stackproofs_own(matrix.workspace)
    used = set(matrix.own_files)
    # git names a link or a submodule, where the build has the files within.
    used = {path.resolve() for path in used | {folder for path in used for folder in path.parents}}
    templates = [folder.resolve() for folder in (workspace.templates, workspace.recipes)]
    if changed & used or any(path.is_relative_to(folder) for path in changed for folder in templates):
        return True
    # Whether a file that is gone was in use can no longer be told, so any near those in use counts.
    gone = [path for path in changed if not path.exists() and not any(map(path.is_relative_to, ours))]
    roots = [path for _, path in (*(matrix.smoke.files if matrix.smoke else ()), *matrix.source)]
    roots += [matrix.project.path] if matrix.project else []
    roots += [path for path in used if path.is_dir() and not any(r.is_relative_to(path) for r in roots)]
    return any(path.is_relative_to(root) for path in gone for root in roots)


def _own_inputs_differ(commit: str, matrix: Matrix) -> bool:
    path = matrix.document.path
    try:
        old = document.parse(path, _git(path.parent, "show", f"{commit}:./{path.name}")).data
    except (subprocess.CalledProcessError, BadInput):
        return True
    return not isinstance(old, dict) or any(
        old.get(key) != matrix.document.data.get(key) for key in _OWN_INPUTS
    )


def _git(folder: Path, *arguments: str) -> bytes:
    return subprocess.run(["git", "-C", folder, *arguments], capture_output=True, check=True).stdout

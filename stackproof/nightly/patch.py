"""The upgrades that passed, as a patch for `git apply`."""

import difflib
import json
import re
from collections.abc import Mapping
from dataclasses import replace
from datetime import date
from itertools import product
from pathlib import Path

from stackproof import files
from stackproof.image.job import Job
from stackproof.lock import folders, generation, store
from stackproof.lock.model import inputs_of
from stackproof.matrix import Matrix
from stackproof.matrix.plan import Plan
from stackproof.nightly import verdicts


def upgrade(committed: Job, tried: Job) -> str:
    """Return the patch that turns a cell's committed folder into the one that was tried."""
    return _folder_diff(committed, _with_records(committed.folder), _with_records(tried.folder))


def restamp(committed: Job, as_of: date) -> str:
    """Return the patch that keeps a lock's pins under a later as_of, which they still meet."""
    inputs = inputs_of(replace(committed.matrix, as_of=as_of), committed.cell, committed.lock.generation)
    lock = replace(committed.lock, inputs=inputs, as_of=as_of.isoformat())
    old = folders.read(committed.folder)
    return _folder_diff(committed, old, old | store.dump(committed.cell, lock))


def path(matrix: Matrix) -> Path:
    return matrix.workspace.state / "nightly" / f"{matrix.name}.patch"


def write(whole: Plan) -> Path | None:
    """Write the patch from the latest night's records, of any machine. Return its path, if there is one."""
    matrix = whole.matrix
    nights = {cell: night for cell in whole.cells if (night := verdicts.read(matrix, cell.tag))}
    day = max((night.at[:10] for night in nights.values()), default="")
    parts = {cell: night.patch for cell, night in nights.items() if night.patch and night.at.startswith(day)}
    path(matrix).unlink(missing_ok=True)
    if not parts:
        return None
    text = "".join(parts.values())
    if matrix.as_of:  # It is part of every cell's inputs, so all of them move with it.
        as_of = date.fromisoformat(day)
        others = ((cell, store.read(matrix.folder / cell.tag)) for cell in whole.cells if cell not in parts)
        text += "".join(restamp(Job(matrix, cell, lock), as_of) for cell, lock in others if lock)
        text += _moved_as_of(whole, as_of)
    files.write(path(matrix), text)
    return path(matrix)


def _moved_as_of(whole: Plan, as_of: date) -> str:
    matrix, skipped = whole.matrix, whole.matrix.folder / "skipped.json"
    old = matrix.document.path.read_bytes().decode(errors="replace")
    new = re.sub(r"""(?im)^([^#\n]*\bas_of["']?\s*:\s*["']?)[0-9./-]+""", rf"\g<1>{as_of}", old, count=1)
    text = _diff(matrix.workspace.relative(matrix.document.path), old, new)
    if skipped.exists():
        old = new = skipped.read_text(encoding="utf-8")
        for cell, number in product(whole.cells, range(generation.FIRST, generation.CURRENT + 1)):
            hashes = (json.dumps(inputs_of(m, cell, number)) for m in (matrix, replace(matrix, as_of=as_of)))
            new = new.replace(next(hashes), next(hashes))
        text += _diff(matrix.workspace.relative(skipped), old, new)
    return text


def _with_records(folder: Path) -> dict[str, str]:
    records = (folder / name for name in (folders.EXPECTED, folders.RENDERED))
    return folders.read(folder) | {path.name: path.read_text("utf-8") for path in records if path.exists()}


def _folder_diff(job: Job, old: Mapping[str, str], new: Mapping[str, str]) -> str:
    folder = job.matrix.workspace.relative(job.folder)
    return "".join(_diff(folder / name, old.get(name), new.get(name)) for name in sorted({*old, *new}))


def _diff(file: Path, old: str | None, new: str | None) -> str:
    names = [
        f"{side}/{file.as_posix()}\t" if text is not None else "/dev/null"
        for side, text in (("a", old), ("b", new))
    ]
    before, after = (re.findall(r".*\n|.+", text or "") for text in (old, new))
    lines = difflib.unified_diff(before, after, names[0], names[1])
    return "".join(
        line if line.endswith("\n") else f"{line}\n\\ No newline at end of file\n" for line in lines
    )

"""Finds the files of a cell's folder that are not what the lock's own generation renders."""

import json
from functools import cache
from pathlib import Path
from typing import Any

from stackproof.cell import Cell
from stackproof.image import programs, render
from stackproof.lock import folders, generation, store
from stackproof.lock.model import Lock
from stackproof.matrix import Matrix


def changed_files(folder: Path, matrix: Matrix, cell: Cell, lock: Lock) -> list[str]:
    """Name the files that are not as the lock's generation renders them."""
    if not lock.is_old:
        return folders.differences(folder, render.files(matrix.name, cell, lock, matrix.workspace))
    expected = _first_generation(matrix, cell, lock) if lock.generation == generation.FIRST else {}
    if not expected and (record := folders.rendered(folder)):
        expected = dict(record.files)
    expected |= folders.hashes(store.dump(cell, lock))
    found = folders.hashes(folders.read(folder))
    return sorted(name for name in {*found, *expected} if found.get(name) != expected.get(name))


def is_outdated(folder: Path, matrix: Matrix, cell: Cell, lock: Lock) -> bool:
    """Return whether the project's own templates or recipe have changed since the folder was rendered."""
    if lock.generation > generation.FIRST:
        record = folders.rendered(folder)
        return record is not None and record.customised != render.customised(matrix, cell)
    # The first release kept no record. So a file that the project has a say in counts if it differs.
    recipe = matrix.recipes[cell.recipe]
    own = {
        name
        for each in (recipe.base, recipe)
        if not each.is_shipped
        for name in programs.texts(each.folder, "*.py", "smoke")
    }
    own |= {"Dockerfile"} if render.has_own_templates(matrix.workspace) else set()
    return bool(own and own & set(changed_files(folder, matrix, cell, lock)))


def hand_edits(folder: Path, matrix: Matrix, cell: Cell | None) -> list[str]:
    """Name the files among the generated ones that `lock` did not write as they are.

    Without a record of its own, a folder is held against its `cell`. With neither, every file counts.
    """
    found = folders.hashes(folders.read(folder))
    if record := folders.rendered(folder):
        expected = record.files
    elif cell and (lock := store.read(folder)):
        return [name for name in changed_files(folder, matrix, cell, lock) if name in found]
    else:
        expected = {}
    return [name for name in found if name != "lock.json" and found[name] != expected.get(name)]


def _first_generation(matrix: Matrix, cell: Cell, lock: Lock) -> dict[str, str]:
    """Work out the hash of each file that the first release would write."""
    known, recipe = _first_programs(), matrix.recipes[cell.recipe]
    expected = {n: h for n, h in known["tools"].items() if lock.has_project or n != "tools/project.py"}
    expected |= known["smoke"]
    for each in (recipe.base, recipe):
        own = {} if each.is_shipped else folders.hashes(programs.texts(each.folder, "*.py", "smoke"))
        expected |= known["recipes"].get(each.name, {}) if each.is_shipped else own
    return expected | folders.hashes(
        {"Dockerfile": render.dockerfile(matrix.name, cell, lock, matrix.workspace)}
    )


@cache
def _first_programs() -> Any:
    return json.loads((render.FIRST_TEMPLATES / "programs.json").read_bytes())

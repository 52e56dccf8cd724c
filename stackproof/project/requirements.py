"""Finds the files that a matrix names, and puts requirements in normal form.

`requirements` and `lines` are here only for programs that were written for an earlier release.
"""

import os
from collections.abc import Iterator
from pathlib import Path

from stackproof.errors import BadInput
from stackproof.project.lines import CannotLock, parse
from stackproof.project.readers import pip
from stackproof.project.readers.source_file import SourceFile
from stackproof.project.text import read_text
from stackproof.workspace import CURRENT, Workspace


def locate(name: str, beside: Path, where: str, workspace: Workspace = CURRENT) -> Path:
    """Find a path from the project's folder, or from the folder of the file that names it."""
    if "://" in name:
        raise BadInput(f"{where}: a file cannot be read from an address. Save it in the project.")
    roots = [workspace.root.resolve(), beside.parent.resolve()]
    candidates = (root / name.replace("\\", "/") for root in roots)
    found = sorted({path.resolve() for path in candidates if os.path.exists(path)})  # noqa: PTH110
    if not found:
        raise BadInput(f"{where}: there is no {name!r} here or beside {beside.name}. Correct the path.")
    if len(found) > 1:
        raise BadInput(f"{where}: {name!r} could be {found[0]} or {found[1]}. Give the longer path.")
    if not any(found[0].is_relative_to(root) for root in roots):
        raise BadInput(f"{where}: {name!r} is outside the project. Move it into the current folder.")
    return found[0]


def normalise(line: str, where: str) -> str:
    """Give the normal form of a requirement by name, or from git with its name."""
    found = parse(line, where, []).dependencies[0]
    if found.is_direct:
        raise CannotLock(f"{where}: an address cannot stand here. Ask for the package by name and version.")
    return found.written or found.line


def requirements(
    line: str, file: Path, where: str, seen: set[Path], workspace: Workspace = CURRENT
) -> Iterator[str]:
    """Yield one line's requirements in normal form: the line itself, or all that its `-r` file holds."""
    found = pip.Reading(seen).line(line, where, SourceFile(file.resolve(), workspace.root.resolve()))
    if found.faults:
        raise BadInput("\n".join(found.faults))
    return (dependency.line for dependency in found.dependencies if not dependency.is_direct)


def lines(path: Path) -> Iterator[tuple[int, str]]:
    """Yield each line of a requirements file, with its number."""
    return pip.logical_lines(read_text(path))

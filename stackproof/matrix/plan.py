"""Turns a matrix into its cells, with no network and no Docker."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from functools import cache
from itertools import product
from math import prod

from packaging.requirements import Requirement

from stackproof.cell import NO_FRAMEWORK, Cell, Skipped
from stackproof.errors import BadInput, suggest
from stackproof.matrix import Matrix, limits
from stackproof.matrix.reference import MAX_TAG
from stackproof.matrix.schema import Axes, Selector, axes_by_place

MAX_CELLS = 50_000
MAX_LINES = 4
_AXES = ("variant", "framework", "python", "numpy", "cuda", "cudnn", "platform")

Value = tuple[tuple[str, ...], str]
"""An axis, as its keys below `matrix`, and one value of it."""


@dataclass(frozen=True)
class Plan:
    """The cells of a matrix, and those that were left out since they cannot exist."""

    matrix: Matrix
    cells: tuple[Cell, ...]
    skipped: tuple[Skipped, ...] = ()
    warnings: tuple[str, ...] = ()


def make(matrix: Matrix) -> Plan:
    """Expand a matrix into its cells, and skip those that are known offline to be impossible."""
    where = matrix.document.where
    count = sum(prod(map(len, axes)) for entry in (matrix.axes, *matrix.include) for axes in _products(entry))
    if count > MAX_CELLS:
        raise BadInput(f"{where('matrix')}: {count:,} cells is over the limit of {MAX_CELLS:,}. Split it.")

    crossed = list(_expand(matrix.axes))
    excluded, warnings = _excluded(matrix, crossed)
    included = (cell for entry in matrix.include for cell in _expand(entry))
    cells = list(dict.fromkeys([*(cell for cell in crossed if cell not in excluded), *included]))
    entries = axes_by_place(matrix.axes, matrix.include)
    for place, entry in entries.items():
        for index, text in enumerate(entry.framework):
            if text.startswith(f"{NO_FRAMEWORK}=="):
                raise BadInput(
                    f"{where(*place, 'framework', index)}: {NO_FRAMEWORK} has no versions. "
                    f"Write {NO_FRAMEWORK} alone, and give numpy's version under 'numpy'."
                )
    warnings += [
        f"{where(*place, axis)}: {axis} has no effect, since these cells are all cpu. Add variant: gpu."
        for place, entry in entries.items()
        for axis in ("cuda", "cudnn")
        if getattr(entry, axis) and "gpu" not in entry.variant
    ]
    if not cells:
        raise BadInput(f"{where('exclude')}: this excludes every cell. Narrow it.")
    _check_tags(matrix, cells)

    refused = [skipped for cell in cells if (skipped := limits.refuse(matrix, cell))]
    return skip(Plan(matrix, tuple(cells), (), tuple(warnings)), refused)


def skip(plan: Plan, more: Sequence[Skipped]) -> Plan:
    """Take out cells that cannot exist. It is bad input if the matrix then fails to cover what it lists."""
    if not more:
        return plan
    where = plan.matrix.document.where
    reasons = {entry.cell: entry for entry in (*plan.skipped, *more)}
    cells = tuple(cell for cell in plan.cells if cell not in reasons)
    included = {cell: index for index, entry in enumerate(plan.matrix.include) for cell in _expand(entry)}
    covered = {value for cell in cells for value in _values(cell)}
    listed = _listed(plan.matrix.axes)
    problems = []
    for cell, entry in reasons.items():
        lines = _lines_at_fault(plan.matrix, entry)
        reason = " ".join([entry.reason, *(f"{place} asks for {line}." for place, line in lines)])
        if cell in included:
            problems.append(f"{where('include', included[cell])}: {cell.tag} cannot exist: {reason}")
        elif lost := [value for value in _values(cell) if value not in covered]:
            covered.update(lost)
            # With no cell left, every value is lost, and naming them all would point at none.
            advised = [v for v in lost if any(c.startswith(f"{v[0][-1]} ") for c in entry.nearest[:1])]
            axis, value = [(("framework",), cell.framework), *(lost if cells else advised)][-1]
            names = ", ".join(f"{axis[-1]} {value}" for axis, value in lost)
            what = f"no cell can have {names}" if cells else f"{cell.tag} cannot exist"
            place = lines[0][0] if lines and not cells else where("matrix", *axis, listed[axis].index(value))
            remedy = "" if lines and not cells else " Change or remove the value."
            problems.append(f"{place}: {what}: {reason}{remedy}")
    if problems:
        raise BadInput("\n".join(problems))
    return replace(plan, cells=cells, skipped=tuple(reasons.values()))


def _lines_at_fault(matrix: Matrix, entry: Skipped) -> list[tuple[str, str]]:
    """Give the place and the text of the project's requirements that a refusal speaks of."""
    said, advised = (set(re.findall(r"[\w-]+", text)) for text in (entry.why, " ".join(entry.nearest)))
    always_there = ("numpy", matrix.recipes[entry.cell.recipe].distribution)
    lines = [
        line
        for line in map(Requirement, (*matrix.overrides, *matrix.packages))
        if line.name in said | advised and (line.specifier or line.name not in always_there)
    ]
    lines.sort(key=lambda line: (line.name not in advised, line.name in always_there))
    places = {matrix.origins[line.name]: str(line) for line in reversed(lines) if line.name in matrix.origins}
    return list(reversed(places.items()))[:MAX_LINES]


def only(plan: Plan, globs: Sequence[str]) -> Plan:
    """Return the part of a plan whose tags match any of the globs, or all of it if there are none."""
    tags = [cell.tag for cell in (*plan.cells, *(entry.cell for entry in plan.skipped))]
    globs = [part for glob in globs for part in glob.split() or [glob]]
    exact = set(globs) & set(tags)
    patterns = [glob for glob in globs if glob not in exact]
    for glob in patterns:
        if not any(fnmatchcase(tag, glob) for tag in tags):
            raise BadInput(f"--only {glob}: no tag of {plan.matrix.name} matches. {suggest(glob, tags)}")

    def wanted(cell: Cell) -> bool:
        return not globs or cell.tag in exact or any(fnmatchcase(cell.tag, glob) for glob in patterns)

    skipped = tuple(entry for entry in plan.skipped if wanted(entry.cell))
    return replace(plan, cells=tuple(filter(wanted, plan.cells)), skipped=skipped)


def _products(axes: Axes) -> Iterator[list[Sequence[str | None]]]:
    """Yield, for each variant, the lists to multiply, in the order that `_expand` reads them."""
    for variant in dict.fromkeys(axes.variant):
        gpu = [axes.cuda, axes.cudnn] if variant == "gpu" else [[], []]
        packages = [axes.packages[name] for name in sorted(axes.packages)]
        lists = [[variant], axes.platform, axes.framework, *gpu, axes.python, axes.numpy, *packages]
        yield [list(dict.fromkeys(values)) or (None,) for values in lists]


def _expand(axes: Axes) -> Iterator[Cell]:
    names = sorted(axes.packages)
    for lists in _products(axes):
        for variant, platform, framework, cuda, cudnn, python, numpy, *versions in product(*lists):
            assert variant and platform and framework
            recipe, _, version = framework.partition("==")
            packages = tuple(zip(names, map(str, versions), strict=True))
            yield Cell(recipe, version or None, variant, python, numpy, cuda, cudnn, platform, packages)


def _values(cell: Cell) -> Iterable[Value]:
    yield from (((axis,), value) for axis in _AXES if (value := getattr(cell, axis)))
    yield from ((("packages", name), version) for name, version in cell.packages)


def _listed(entry: Selector) -> dict[tuple[str, ...], list[str]]:
    listed: dict[tuple[str, ...], list[str]] = {(a,): getattr(entry, a) for a in _AXES if getattr(entry, a)}
    return listed | {("packages", name): versions for name, versions in entry.packages.items()}


def _excluded(matrix: Matrix, cells: Sequence[Cell]) -> tuple[set[Cell], list[str]]:
    """Return the cells that `exclude` takes out, and a warning for each entry that takes none."""
    selected: dict[Value, set[int]] = defaultdict(set)
    for number, cell in enumerate(cells if matrix.exclude else ()):
        for axis, value in _values(cell):
            for prefix in _prefixes(value):
                selected[axis, prefix].add(number)
    excluded: set[int] = set()
    warnings = []
    for index, entry in enumerate(matrix.exclude):
        by_axis = (
            set().union(*(selected[axis, v] for v in values)) for axis, values in _listed(entry).items()
        )
        if found := set.intersection(*by_axis):
            excluded |= found
        else:
            warnings.append(f"{matrix.document.where('exclude', index)}: this entry matches no cell.")
    return {cells[number] for number in excluded}, warnings


@cache
def _prefixes(value: str) -> list[str]:
    """List what selects a value in `exclude`: `torch` selects every torch, and `12` every CUDA 12."""
    return [value[: found.start()] for found in re.finditer(r"\.|==|$", value)]


def _check_tags(matrix: Matrix, cells: Iterable[Cell]) -> None:
    where, seen = matrix.document.where("matrix", "packages"), set()
    for cell in cells:
        tag = cell.tag
        if len(tag) > MAX_TAG:
            raise BadInput(
                f"{where}: the tag {tag} is over {MAX_TAG} characters. "
                "Move packages that do not vary to the top-level 'packages'."
            )
        if tag in seen:
            raise BadInput(f"{where}: two different cells would have the tag {tag}. Respell one's version.")
        seen.add(tag)

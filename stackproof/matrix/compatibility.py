"""What the compatibility tables rule out, with no network."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cache
from typing import Any

import yaml
from packaging.specifiers import SpecifierSet
from packaging.version import Version

from stackproof.cell import Cell, Skipped
from stackproof.versions import by_distance, matches, numbers, series
from stackproof.workspace import PACKAGE

OLDEST_PYTHON = "3.8"


@dataclass(frozen=True)
class Bound:
    """A limit that some releases of a framework put on a package, and do not declare."""

    framework: str
    releases: str
    package: str
    needs: str
    because: str
    nearest: list[str]
    source: str


@cache
def _tables() -> Any:
    return yaml.safe_load((PACKAGE / "data/compatibility.yaml").read_bytes())


def _can_meet(prefix: str, bound: str) -> bool:
    """Return whether a prefix's newest release, whatever that is, lies within a bound."""
    newest = prefix if prefix.count(".") >= 2 else f"{Version(prefix).base_version}.999"
    return SpecifierSet(bound).contains(newest, prereleases=True)


@cache
def undeclared_bounds(recipe: str, version: str) -> tuple[Bound, ...]:
    """Return the limits that a release of a framework has and does not declare."""
    rows = (Bound(**row) for row in _tables()["undeclared"])
    return tuple(row for row in rows if row.framework == recipe and _can_meet(version, row.releases))


def _cuda_builds(recipe: str) -> dict[str, list[str]]:
    table: dict[str, list[str]] = _tables()["cuda_builds"].get(recipe, {}).get("series", {})
    return table


@cache
def builds_for(recipe: str, version: str, cuda: str) -> list[str] | None:
    """Return the release's builds that answer to a CUDA prefix, or None if the table does not know it."""
    known = _cuda_builds(recipe).get(series(version))
    return known and [build for build in known if matches(series(cuda), build)]


def cuda_majors() -> dict[int, dict[str, str]]:
    """Return the oldest driver and compute capability for each major version of CUDA."""
    rows: dict[int, dict[str, str]] = _tables()["cuda_needs"]["majors"]
    return rows


def cuda_needs(cuda: str) -> dict[str, str]:
    """Return a CUDA's oldest `driver` and `compute_capability`. A newer CUDA gets the last known."""
    rows = cuda_majors()
    return rows[max((major for major in rows if major <= numbers(cuda)[0]), default=min(rows))]


def first_cuda_for(compute_capability: str) -> str:
    """Return the first CUDA whose compilers know a card."""
    return _row_for(_tables()["cuda_needs"]["first_release"], compute_capability)


def oldest_card_for(cudnn: str) -> str:
    """Return the lowest compute capability that a release of cuDNN supports."""
    return _row_for(_tables()["cudnn_needs"]["releases"], cudnn)


def unsupported_card(framework: str, compute_capability: str | None) -> str | None:
    """Say why a framework, such as `jax==0.10.2`, does not run on a card that is too old for it."""
    recipe, _, version = framework.partition("==")
    oldest = _row_for(_tables()["framework_needs"].get(recipe, {}).get("releases", {}), version)
    if compute_capability and numbers(compute_capability) < numbers(oldest):
        return f"{recipe} {version} needs compute capability {oldest} or higher, not {compute_capability}"
    return None


def _row_for(rows: dict[str, str], version: str) -> str:
    """Return the value of the last row that begins at or before a version, or "0" if none does."""
    begun = [first for first in rows if numbers(first) <= numbers(version)]
    return rows[max(begun, key=numbers)] if begun else "0"


def refuse(cell: Cell, overridden: Collection[str]) -> Skipped | None:
    """Say why a cell cannot work, if the tables know a reason."""
    if cell.python and not _can_meet(cell.python, f">={OLDEST_PYTHON}"):
        reason = f"the smoke test needs Python {OLDEST_PYTHON} or later, not {cell.python}"
        return Skipped(cell, reason, (f"python {OLDEST_PYTHON}",))
    if not cell.version:
        return None
    release = f"{cell.recipe} {cell.version}"
    for bound in undeclared_bounds(cell.recipe, cell.version):
        asked = cell.package_versions.get(bound.package)
        if asked and bound.package not in overridden and not _can_meet(asked, bound.needs):
            reason = f"{release} needs {bound.package}{bound.needs}, not {asked}: {bound.because}"
            return Skipped(cell, reason, tuple(bound.nearest))
    if cell.cuda and cell.recipe not in overridden and builds_for(cell.recipe, cell.version, cell.cuda) == []:
        table, own = _cuda_builds(cell.recipe), series(cell.version)
        others = [name for name in by_distance(own, table) if builds_for(cell.recipe, name, cell.cuda)]
        return Skipped(
            cell,
            f"{release} has builds for CUDA {', '.join(table[own])}, and none for {cell.cuda}",
            (f"cuda {by_distance(cell.cuda, table[own])[0]}", *(f"{cell.recipe} {o}" for o in others[:1])),
        )
    return None

"""The day and the Python that a repository was written for."""

from datetime import date, timedelta

from packaging.version import Version

from stackproof.project import build_needs
from stackproof.project.declaration import Declaration
from stackproof.project.lines import allows_python
from stackproof.project.proposal.framework import pinned_version
from stackproof.project.proposal.knowledge import known
from stackproof.versions import PYTHONS

OLD = timedelta(days=365)
"""A repository with no pins and no commit for this long is locked as of its last one."""
SETTLED = timedelta(days=730)
"""Simulators and other compiled packages take about this long to have wheels for a new Python."""
EARLIEST = date(2020, 6, 1)
"""Python 3.8 is the oldest that an image can have, and before this not every framework had a wheel for it."""


def has_no_gpu_cell(declared: Declaration, as_of: date | None) -> bool:
    """Return whether the project's torch is from before 1.13, when it had CUDA inside its own wheel."""
    if pinned := pinned_version(declared, ["torch"]):
        return Version(pinned).release < (1, 13)
    return as_of is not None and as_of < date(2022, 10, 28)


def is_pinned(declared: Declaration) -> bool:
    """Return whether a lock or a constraints file gives the versions of most of what the project asks for."""
    asked = {dependency.name for dependency in declared.dependencies}
    return bool(declared.pins) and 2 * len(asked & {pin.name for pin in declared.pins}) >= len(asked)


def pythons(declared: Declaration, named: Declaration) -> list[str]:
    """List the Pythons that the project allows, most wheels first. `named` is from .python-version."""
    fitting = [series for series in PYTHONS if allows_python(declared.python_bound, series)]
    fitting = [series for series in fitting if not _is_ruled_out(series, declared)] or fitting
    if chosen := [series for series in fitting if named.files and allows_python(named.python_bound, series)]:
        return chosen
    return [series for series in fitting if _has_wheels(series, declared)] or sorted(fitting, key=Version)[:1]


def python(declared: Declaration, named: Declaration, as_of: date | None) -> tuple[str | None, str]:
    """Return the Python to write into the matrix, and why. None leaves the choice to `lock`."""
    fitting = pythons(declared, named)
    if not fitting:
        bound = declared.python_bound or ""
        is_older = any(allows_python(bound, f"3.{minor}") for minor in range(8))
        oldest = min(PYTHONS, key=Version) if is_older else None
        return oldest, f"the oldest that an image can have, for {bound}"
    if named.files and allows_python(named.python_bound, fitting[0]):
        return fitting[0], f"which {named.files[0].name} names"
    if as_of and len(fitting) > 1:
        settled = [series for series in fitting if known().pythons[series].out + SETTLED <= as_of]
        return max(settled, key=Version) if settled else min(fitting, key=Version), "a Python of that day"
    is_open = fitting[0] == PYTHONS[0] and all(allows_python(declared.python_bound, p) for p in PYTHONS[:3])
    return None if is_open else fitting[0], "which the project's files allow"


def _is_ruled_out(series: str, declared: Declaration) -> bool:
    """Return whether the project pins a release that is known not to run on this Python."""
    pinned = {name: pinned_version(declared, [name]) for name in build_needs.limited_in_python()}
    return any(build_needs.ruling_out(series, name, Version(at)) for name, at in pinned.items() if at)


def _has_wheels(series: str, declared: Declaration) -> bool:
    """Return whether the large packages that the project pins were built for this Python."""
    first = known().pythons[series].wheels
    pinned = {name: Version(at).release for name in first if (at := pinned_version(declared, [name]))}
    return all(at >= Version(first[name]).release[: len(at)] for name, at in pinned.items())

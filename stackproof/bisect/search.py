"""The search itself: by day, then by package. It knows nothing of locks or images."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Protocol

Holds = Mapping[str, str]
"""Packages that are kept at these versions, whatever the day."""
STEPS_BACK = 3


class History(Protocol):
    """Answers how a cell fares as of any day."""

    def versions(self, day: date, holds: Holds) -> Mapping[str, str] | None:
        """Return the versions that the cell resolves to, or None if it does not."""

    def passes(self, day: date, holds: Holds) -> bool:
        """Say whether the cell resolves, builds and passes its test."""

    def failure(self, day: date, holds: Holds) -> str:
        """Return the text of a failure that `passes` has seen."""


@dataclass(frozen=True)
class Culprit:
    """A package whose move from one version to another breaks the cell."""

    package: str
    good: str
    bad: str
    day: date
    """The first on which the cell failed with it."""


@dataclass(frozen=True)
class Finding:
    culprits: tuple[Culprit, ...] = ()
    unsolved: str | None = None
    """Why the culprits, if there are any, are not the whole answer."""
    notes: tuple[str, ...] = ()


class _Unsolved(Exception):
    pass


def search(lab: History, good: date, bad: date) -> Finding:
    """Find the releases that break the cell between two days.

    The search ends once the bad day passes with every culprit held back, which confirms them.
    """
    history = lab  # Programs may pass it by its released name.
    culprits: list[Culprit] = []
    notes: list[str] = []
    try:
        bad = _last_that_resolves(history, good, bad, notes)
        if history.passes(bad, {}):
            raise _Unsolved(f"The cell passes as of {bad}, so no release up to that day breaks it.")
        while not history.passes(bad, holds := {culprit.package: culprit.good for culprit in culprits}):
            if history.versions(bad, holds) is None:
                raise _Unsolved(f"With that held back, the cell does not resolve as of {bad}.")
            good, first_bad = _by_day(history, good, bad, holds, notes)
            culprits += _by_package(history, good, first_bad, holds)
            good = first_bad
    except _Unsolved as unsolved:
        return Finding(tuple(culprits), str(unsolved), tuple(notes))
    return Finding(tuple(culprits), None, tuple(notes))


def _last_that_resolves(history: History, good: date, bad: date, notes: list[str]) -> date:
    found = next((day for day in reversed([*_between(good, bad), bad]) if history.versions(day, {})), None)
    if not found:
        raise _Unsolved(f"The cell does not resolve on any day after {good}: {history.failure(bad, {})}")
    if found != bad:
        notes.append(f"The cell does not resolve as of {bad}, so {found} stands in for it.")
    return found


def _by_day(history: History, good: date, bad: date, holds: Holds, notes: list[str]) -> tuple[date, date]:
    """Find the last day that passes and the first that fails. `good` is built only if no later one passes."""
    span = max(bad - good, timedelta(7))
    good, bad = _halve(history, good, bad, holds)
    for step in range(STEPS_BACK + 1):
        if history.passes(good, holds):
            return _halve(history, good, bad, holds)
        resolves = history.versions(good, holds) is not None
        notes.append(
            f"{good} is not a good day: the cell {'fails' if resolves else 'does not resolve'} then."
        )
        tried, bad, good = good, good if resolves else bad, good - span * 2**step
    raise _Unsolved(f"No day that was tried passes, back to {tried}. Give an earlier --good.")


def _halve(history: History, good: date, bad: date, holds: Holds) -> tuple[date, date]:
    while middle := next((day for day in _outwards(good, bad) if history.versions(day, holds)), None):
        good, bad = (middle, bad) if history.passes(middle, holds) else (good, middle)
    return good, bad


def _by_package(history: History, good: date, bad: date, holds: Holds) -> list[Culprit]:
    """Find the fewest of the day's changes that, put back, make the cell pass."""
    before, after = history.versions(good, holds) or {}, history.versions(bad, holds) or {}
    said = history.failure(bad, holds).lower().replace("_", "-")
    # A package that came or went did so because of one that changed.
    changed = [name for name in after if before.get(name, after[name]) != after[name] and name not in holds]
    suspects = sorted(changed, key=lambda name: (name not in said, name))

    def cured_by(names: Sequence[str]) -> bool:
        return history.passes(bad, {**holds, **{name: before[name] for name in names}})

    guilty: list[str] = []
    while not cured_by(guilty):
        if not (count := _shortest(suspects, lambda some: cured_by([*guilty, *some]))):
            moves = ", ".join(f"{name} {before[name]} to {after[name]}" for name in changed) or "no version"
            raise _Unsolved(
                f"It passes as of {good} and fails as of {bad}, but putting back what changed ({moves}) "
                "does not mend it. The test may be flaky."
            )
        guilty.append(suspects[count - 1])
        suspects = suspects[: count - 1]
    return [Culprit(name, before[name], after[name], bad) for name in guilty]


def _shortest(names: Sequence[str], cures: Callable[[Sequence[str]], bool]) -> int:
    """Return the length of the shortest start of the list that cures, or 0 if not even all of it does."""
    low, high = 0, len(names)
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (low, middle) if cures(names[:middle]) else (middle, high)
    return high if high and cures(names[:high]) else 0


def _between(first: date, last: date) -> list[date]:
    return [first + timedelta(days) for days in range(1, (last - first).days)]


def _outwards(first: date, last: date) -> list[date]:
    """List the days between two, from the middle outwards."""
    middle = first + (last - first) / 2
    return sorted(_between(first, last), key=lambda day: abs(day - middle))

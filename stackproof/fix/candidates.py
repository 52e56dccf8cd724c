"""What to try against one failure, the likeliest first."""

import re
from collections.abc import Iterator
from functools import cached_property
from itertools import islice, pairwise

from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name
from packaging.version import Version

from stackproof.diagnosis import Edit
from stackproof.fix.change import Change, Changes
from stackproof.fix.failure import Failure
from stackproof.fix.history import History
from stackproof.fix.tester import Tester, Versions

KEYS = ("system_packages", "build_packages", "headless", "compiler", "env", "build_with", "overrides")
"""With `packages`, `python` and `without`, all that may be edited. None of them is part of the test."""
_NUMBERS = r"\d+(?:\.\d+)*"
_MOST_OWNERS = 2
_MOST_CALLS = 3
_MOST_SERIES = 12


class Candidates:
    """The changes that may mend a failure of a cell which has these versions."""

    def __init__(self, tester: Tester, failure: Failure, versions: Versions, locked: Versions) -> None:
        """`locked` is what the cell had before any change."""
        self._tester, self._failure, self._versions, self._locked = tester, failure, versions, locked

    def __iter__(self) -> Iterator[Changes]:
        failure = self._failure
        if failure.is_bug:
            return
        advice = [c for edit in failure.edits if not self._is_guess(edit) for c in self._advised(edit)]
        guesses = [c for edit in failure.edits if self._is_guess(edit) for c in self._advised(edit)]
        drops = [change for change in advice if change.key == "without" and change.overrules]
        yield from ((change,) for change in advice if change not in drops)
        if failure.absent and (name := self._tester.provider(failure.absent)):
            yield (Change("packages", name, name, why=f"{failure.error}. Check that you mean this package"),)
        suspects = self._suspects()
        for place, (caller, callee) in enumerate(suspects):
            yield from ((change,) for change in self._matching(caller, callee, is_first=place == 0))
            if failure.missing and place == 0:
                yield from ((change,) for change in self._undated(caller, callee))
        # Of a missing name, only its owner matters and those who ask for it.
        if not failure.missing and (any(failure.calls) or not failure.absent):
            yield from self._rewinds()
            yield from ((change,) for pair in suspects[:1] for change in self._undated(*pair))
        yield from ((change,) for change in (*guesses, *drops, *self._drops()))

    def _history(self, name: str) -> History:
        return History(self._tester, name, self._locked.get(name) or self._versions.get(name) or Version("0"))

    def _hold(self, name: str, version: Version) -> Change:
        return self._history(name).hold(version, self._failure.error)

    def _advised(self, edit: Edit) -> Iterator[Change]:
        why, value = self._failure.error, edit.value
        if edit.key == "packages":
            yield from self._bounded(Requirement(str(value)))
        elif edit.key == "python":
            yield self._hold("python", Version(str(value)))
        elif edit.key == "without" and value in self._versions:
            yield self._drop(str(value))
        elif edit.key in KEYS and isinstance(value, dict):
            for name, item in value.items():
                yield Change(edit.key, tuple(item) if isinstance(item, list) else item, name, why=why)
        elif edit.key in KEYS and not isinstance(value, dict) and value:
            name = canonicalize_name(Requirement(str(value)).name) if edit.key == "overrides" else ""
            yield Change(edit.key, value, name, why=why)

    def _bounded(self, wanted: Requirement) -> Iterator[Change]:
        """An upper bound becomes a hold, which may yet be raised. So does one that goes against a pin."""
        name = canonicalize_name(wanted.name)
        pin, now = self._tester.pins.get(name, SpecifierSet()), self._versions.get(name)
        fitting = list(wanted.specifier.filter(self._history(name).releases)) if now else []
        allowed = list(pin.filter(fitting))
        if now and fitting and (max(fitting) < now or not allowed):
            choices = allowed or fitting
            yield self._hold(name, max(self._declared(name).filter(choices), default=max(choices)))
        else:
            yield Change("packages", str(wanted), name, why=self._failure.error)

    def _is_guess(self, edit: Edit) -> bool:
        """Any other release is all that a diagnosis can say of some drift. The release days say more."""
        found = re.fullmatch(r"([\w.-]+)[<>](\d+(?:\.\d+)*)(?:\+.*)?", str(edit.value))
        return bool(found and edit.key == "packages" and str(self._versions.get(found[1])) == found[2])

    def _declared(self, name: str) -> SpecifierSet:
        """What the packages in the traceback, and those that the user pinned, declare of one."""
        others = {*self._failure.calls, *self._tester.pins} & {*self._versions}
        bounds = (self._tester.requires(other, self._versions[other]).get(name) for other in others if other)
        return SpecifierSet(",".join(sorted(str(bound) for bound in bounds if bound)))

    def _suspects(self) -> list[tuple[str | None, str]]:
        """Return pairs of a caller and what it called, the most suspect first."""
        calls = self._failure.calls
        last = calls[-1] if calls else None
        needed = self._tester.requires(last, self._versions[last]) if last else self._tester.named
        owners = sorted(self._failure.owners, key=lambda name: (name not in needed, name not in calls))
        pairs = [
            (next((call for call in reversed(calls) if call != name), None), name)
            for name in (*owners[:_MOST_OWNERS], *self._failure.mentioned[:_MOST_OWNERS])
        ]
        pairs += [(caller, callee) for caller, callee in list(pairwise(calls))[::-1] if caller and callee]
        if last and not self._failure.missing:
            # Compiled code that was built against a newer release than the pinned one need not name it.
            behind = [(last, name) for name in self._pinned_behind(last)]
            pairs = [*behind, *pairs] if self._failure.owners else [*pairs, *behind]
        pairs = pairs or ([(None, last)] if last else [])
        return list(dict.fromkeys(pairs))[:_MOST_CALLS]

    def _pinned_behind(self, name: str) -> Iterator[str]:
        """Yield the pinned packages that one needs, and that were already out of date on its day."""
        day = self._history(name).day(self._versions[name])
        for other in self._tester.requires(name, self._versions[name]):
            is_pinned = other in self._tester.pins and other in self._versions
            if is_pinned and (then := self._history(other).on(day)) and then > self._versions[other]:
                yield other

    def _matching(self, caller: str | None, callee: str, *, is_first: bool) -> Iterator[Change]:
        """Yield changes that each put one of the two at a release of the other's time."""
        called, now = self._history(callee), self._versions[callee]
        if is_first and (hint := hinted(self._failure, called, now)) and (older := called.before(hint)):
            yield self._hold(callee, older)
        calling = self._history(caller) if caller else None
        then = called.on(calling.day(self._versions[calling.name])) if calling else None
        if calling and then and then < now:
            yield self._hold(callee, then)
            yield from self._newest(calling.name)
        elif calling and then and then > now:
            older = calling.on(called.last_day(now))
            back = [self._hold(calling.name, older)] if older and older < self._versions[calling.name] else []
            forwards = [*self._newest(callee), self._hold(callee, then)]
            yield from (*forwards, *back) if calling.name in self._tester.pins else (*back, *forwards)

    def _undated(self, caller: str | None, callee: str) -> Iterator[Change]:
        """Yield releases near the two, where they are of one time or the caller has no day."""
        calling = self._history(caller) if caller else None
        then = self._history(callee).on(calling.day(self._versions[calling.name])) if calling else None
        if then in (None, self._versions[callee]):
            yield from self._newest(callee)
            yield from self._older(callee)
            if calling and (older := calling.before(self._versions[calling.name])):
                yield self._hold(calling.name, older)

    def _newest(self, name: str) -> Iterator[Change]:
        """A lock keeps its releases, so one that mends the failure may have come out since."""
        newest = max(self._declared(name).filter(self._history(name).releases), default=None)
        is_untouched = self._versions[name] == self._locked.get(name)
        if newest and newest > self._versions[name] and is_untouched and self._may_have(name, newest):
            yield self._hold(name, newest)

    def _older(self, name: str) -> Iterator[Change]:
        """Yield older releases where no day says which. One that cannot have the missing name is no use."""
        history, now = self._history(name), self._versions[name]
        steps = history.steps_back(now)
        if self._failure.missing and name in self._failure.owners:
            # A name that came and went may lie between the steps.
            between = (v for v in history.series_before(now)[:_MOST_SERIES] if self._may_have(name, v))
            steps = [step for step in steps if self._may_have(name, step)] or list(islice(between, 1))
            yield from (self._hold(name, step) for step in steps)
        else:
            yield from (self._hold(name, step) for step in steps[:2])

    def _may_have(self, name: str, version: Version) -> bool:
        word = self._failure.missing
        return (
            not word
            or name not in self._failure.owners
            or self._tester.contains(name, version, word) is not False
        )

    def _rewinds(self) -> Iterator[Changes]:
        """Yield all that a package needs as it was on that package's day, and then the Python of that day."""
        calls = [call for call in self._failure.calls if call]
        anchors = [*calls[-1:], *calls[:1]] or sorted({*self._tester.named} & {*self._versions})
        days = {name: day for name in anchors if (day := self._history(name).day(self._versions[name]))}
        anchors = list(days) if calls else sorted(days, key=days.__getitem__)[:2]
        for names in (self._needs, lambda anchor: ["python"]):
            for anchor in anchors:
                then = {name: self._history(name).on(days[anchor]) for name in names(anchor)}
                holds = [self._hold(n, v) for n, v in then.items() if v and v < self._versions[n]]
                if free := tuple(hold for hold in holds if not hold.overrules and self._suits_the_pins(hold)):
                    yield free
                if any(hold.overrules for hold in holds):
                    yield tuple(holds)

    def _suits_the_pins(self, hold: Change) -> bool:
        """Say whether the packages that cannot move allow a release under a hold. It saves a lock."""
        left = [v for v in self._history(hold.name).releases if hold.version and v <= hold.version]
        for name in self._immovable:
            bound = self._tester.requires(name, self._versions[name]).get(hold.name, SpecifierSet())
            left = list(bound.filter(left))
        return bool(left)

    @cached_property
    def _immovable(self) -> list[str]:
        """The packages whose pin allows no release but the one that the cell has."""
        pins = {name: pin for name, pin in self._tester.pins.items() if name in self._versions}
        return [
            n for n, pin in pins.items() if [*pin.filter(self._history(n).releases)] == [self._versions[n]]
        ]

    def _needs(self, name: str) -> list[str]:
        """Return all that a package needs, what the failure speaks of first and then the nearest."""
        found = [name]
        for needer in found:
            needed = self._tester.requires(needer, self._versions[needer])
            found += [other for other in needed if other in self._versions and other not in found]
        spoken_of = (*self._failure.mentioned, *self._failure.calls, "numpy")
        return sorted(found[1:], key=lambda other: other not in spoken_of)

    def _drops(self) -> Iterator[Change]:
        """Yield the user's packages that are in the traceback, unless their own code called them."""
        calls = self._failure.calls
        for caller, callee in list(pairwise(calls))[::-1]:
            if callee in self._tester.named and (caller or not self._failure.in_own_test):
                yield self._drop(str(callee))

    def _drop(self, name: str) -> Change:
        overrules = name if name in self._tester.named else None
        return Change("without", name, overrules=overrules, why=self._failure.error)


def hinted(failure: Failure, history: History, latest: Version) -> Version | None:
    """Return the release that is said to break it, by the diagnosis or as in `removed in JAX v0.7.0`."""
    releases = [version for version in history.releases if version <= latest]
    for edit in failure.edits:
        bound = re.fullmatch(rf"{re.escape(history.name)}(<=?|==)({_NUMBERS})", str(edit.value))
        if bound and Version(bound[2]) < latest:
            beyond = SpecifierSet(f"{'>=' if bound[1] == '<' else '>'}{bound[2]}")
            return min(beyond.filter(releases), default=None)
    said = re.search(rf"(?i)removed (?:in|since|as of)\D{{0,30}}?({_NUMBERS})", failure.error)
    return min((version for version in releases if said and version >= Version(said[1])), default=None)

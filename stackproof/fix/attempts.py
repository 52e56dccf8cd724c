"""The changes that were tried on one cell. Those that come to the same image are built once."""

from collections.abc import Iterator
from dataclasses import replace

from stackproof.fix.change import Change, Changes, merged
from stackproof.fix.failure import Failure
from stackproof.fix.history import History
from stackproof.fix.tester import Tester, Versions

_TESTED_IF_THERE = ("tensorboard",)
"""The smoke test skips a step where one of these is not installed."""


class Attempts:
    """Resolves and tests changes of a cell that failed."""

    def __init__(self, tester: Tester, locked: Versions, failure: Failure) -> None:
        self.tester, self.locked = tester, locked
        self._versions: dict[frozenset[Change], Versions | None] = {frozenset(): locked}
        self._failures: dict[object, Failure | None] = {self._image(()): failure}

    def versions(self, changes: Changes) -> Versions | None:
        """Return None for changes that do not resolve, or that would leave a part of the test out."""
        if (key := frozenset(changes)) not in self._versions:
            found = self.tester.resolve(changes)
            lost = found and any(name in self.locked and name not in found for name in _TESTED_IF_THERE)
            self._versions[key] = None if lost else found
        return self._versions[key]

    def is_new(self, changes: Changes) -> bool:
        """Say whether changes that resolve give an image that has not been tested."""
        return self._image(changes) not in self._failures

    def failure(self, changes: Changes) -> Failure | None:
        """Test changes that resolve."""
        if (key := self._image(changes)) not in self._failures:
            self._failures[key] = self.tester.test(changes)
        return self._failures[key]

    def known(self, changes: Changes) -> Failure | None:
        """Return how some changes failed, if they have been tested."""
        return self._failures.get(self._image(changes))

    def passes(self, changes: Changes) -> bool:
        """Say whether changes resolve and pass, and move no pin but those that they say they do."""
        is_allowed = self.versions(changes) is not None and not self.moved_pins(changes)
        return is_allowed and self.failure(changes) is None

    def history(self, name: str, changes: Changes) -> History:
        """Return the releases of a package that the cell has, or that its changes brought."""
        unheld = tuple(change for change in changes if change.name != name or not change.version)
        first = self.locked.get(name) or (self.versions(unheld) or {}).get(name)
        return History(self.tester, name, first or (self.versions(changes) or {})[name])

    def moved_pins(self, changes: Changes) -> list[str]:
        """Return the pins that the resolver gave up by itself, as it may those from a `pins` file."""
        said = {change.name for change in changes if change.overrules}
        return [
            name
            for name, version in (self.versions(changes) or {}).items()
            if name in self.tester.pins and name not in said and version != self.locked.get(name)
            if not self.tester.pins[name].contains(version, prereleases=True)
        ]

    def nearest(self, changes: Changes, more: Changes) -> Changes | None:
        """Return `changes` with as much of `more` as resolves, or None if nothing of it does."""
        found = self._nearest(changes, more)
        if not found:
            return None
        versions, why = self.versions(found) or {}, more[0].why
        said = (self.history(n, found).hold(versions[n], why) for n in self.moved_pins(found))
        return found if not (moved := tuple(said)) else self._first([merged(found, moved)])

    def _nearest(self, changes: Changes, more: Changes) -> Changes | None:
        if whole := self._first([merged(changes, more)]):
            return whole
        if len(more) > 1:
            found = self._all_that_fit(changes, more)
            return found if found != changes else None
        if not more[0].version:
            return None
        together = merged(changes, [*more, *self._companions(changes, more[0])])
        return (more[0].overrules and self._first([together])) or self._less_far(changes, more[0])

    def _all_that_fit(self, changes: Changes, more: Changes) -> Changes:
        """Add each of `more` that resolves beside the earlier ones. Halving saves a lock for most of them."""
        if whole := self._first([merged(changes, more)]):
            return whole
        if len(more) == 1:
            return changes
        middle = len(more) // 2
        return self._all_that_fit(self._all_that_fit(changes, more[:middle]), more[middle:])

    def _first(self, choices: list[Changes]) -> Changes | None:
        return next((choice for choice in choices if self.versions(choice) is not None), None)

    def _less_far(self, changes: Changes, hold: Change) -> Changes | None:
        """Return the hold at the oldest release that resolves, where the one asked for is too old."""
        now = (self.versions(changes) or {}).get(hold.name)
        if not now or not hold.version:
            return None
        history, found = self.history(hold.name, changes), None
        left = history.between(hold.version, now)
        while left:
            middle = len(left) // 2
            nearer = history.hold(left[middle], hold.why)
            if resolved := self._first([merged(changes, [nearer])]):
                found, left = resolved, left[:middle]
            else:
                left = left[middle + 1 :]
        return found

    def with_hold(self, changes: Changes, hold: Change) -> Changes:
        """Return the changes with a hold in the place of the earlier one, and its companions moved along."""
        alone = merged(changes, [hold])
        if self.versions(alone) is not None or not hold.overrules:
            return alone
        return merged(alone, self._companions(changes, hold))

    def _companions(self, changes: Changes, hold: Change) -> Iterator[Change]:
        """Yield the pins that must move with one, as jaxlib's with jax's, or torchvision's with torch's."""
        versions, tester = self.versions(changes) or {}, self.tester
        if not hold.version or hold.name not in versions:
            return
        for name in sorted({*tester.pins} & {*versions} - {hold.name, "python"}):
            needed = tester.requires(hold.name, hold.version).get(name)
            allowed = tester.requires(name, versions[name]).get(hold.name)
            history = self.history(name, changes)
            if needed and versions[name] not in needed:
                version = max(needed.filter(history.releases), default=None)
            elif allowed and hold.version not in allowed:
                fits = (
                    v
                    for v in history.releases[::-1]
                    if hold.version in tester.requires(name, v).get(hold.name, ())
                )
                version = next(fits, None)
            else:
                continue
            if version:
                yield replace(history.hold(version, f"it goes with {hold.value}"), version=None)

    def _image(self, changes: Changes) -> object:
        versions = self.versions(changes) or {}
        return frozenset(versions.items()), frozenset(c for c in changes if c.key != "packages")

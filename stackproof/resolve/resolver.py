"""Chooses what a cell leaves open, the framework's release and the Python, and then its wheels."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from copy import copy
from dataclasses import dataclass, replace
from datetime import date

from packaging.requirements import Requirement
from packaging.version import Version

from stackproof.cell import Cell
from stackproof.fetch.index import Index, unreachable
from stackproof.fetch.once import Once
from stackproof.fetch.sources import Sources
from stackproof.fetch.target import Target
from stackproof.files import fingerprint
from stackproof.lock.model import Impossible, NoWheel, inputs_of
from stackproof.matrix import Matrix, limits
from stackproof.resolve import patience, pins, pythons, undeclared
from stackproof.resolve.backtracking import ANCIENT
from stackproof.resolve.conda import Conda
from stackproof.resolve.library import Library
from stackproof.resolve.pytorch import OutOfReach, PytorchIndex
from stackproof.resolve.solver import Files, Solver
from stackproof.resolve.wheels import Attempt, Wheels, WrongPython
from stackproof.versions import meant_by, series

NEAR_A_PIN = 6
"""So many releases after a pinned one are tried before the newest, if the pin has to move."""


@dataclass(frozen=True)
class _Search:
    """One search for a cell's wheels. A library's holds a search for its framework."""

    cell: Cell
    kept: Mapping[str, str]
    may_move_pins: bool
    asked_for: Cell
    library: Library | None = None


def _recent(releases: list[Version], days: Mapping[Version, date | None]) -> list[Version]:
    """Keep the releases that are not years older than the first."""
    newest = days.get(releases[0]) if releases else None
    return [v for v in releases if not newest or newest - (days.get(v) or newest) <= ANCIENT]


class Resolver:
    """Resolves the cells of one matrix. Threads may share it."""

    def __init__(
        self, matrix: Matrix, sources: Sources, index: Index | None = None, conda: Conda | None = None
    ) -> None:
        self.matrix = matrix
        self.index = index or Index(sources)
        self.conda = conda or Conda(sources, matrix.as_of)
        self._pytorch_index = PytorchIndex(self.index)
        self._once = Once()
        self._doing: dict[Cell, str] = {}

    def for_matrix(self, matrix: Matrix) -> "Resolver":
        """Give a resolver for an edited matrix, which asks no index again for what this one has read."""
        other = copy(self)
        other.matrix, other._once = matrix, Once()
        if matrix.as_of != self.matrix.as_of:
            other.conda = Conda(self.index.sources, matrix.as_of)
        return other

    def releases(self, cell: Cell) -> dict[Version, date | None]:
        return self.index.releases(self._distribution(cell), self.matrix.as_of)

    def resolve(self, cell: Cell, kept: Mapping[str, str] | None = None) -> Wheels:
        """Choose a cell's wheels. `python`, `framework` and any package stay as in `kept` if they fit."""
        kept = kept or {}
        return self._once((cell, *kept.items()), lambda: self._resolve(cell, kept))

    def release_that_fits(self, cell: Cell) -> Version | None:
        """Give the release of the recipe's package that uv takes beside the project's, however old."""
        search, name = _Search(cell, {}, True, cell), self._distribution(cell)
        for group in self._pythons(search):
            with suppress(Impossible):
                found = self._solver(search, group[0]).solve([name]).get(name)
                return Version(found.version.public) if found else None
        return None

    def _resolve(self, cell: Cell, kept: Mapping[str, str]) -> Wheels:
        """Look first for a release and a Python that keep every pin, and only then let some move."""

        def describe() -> str:
            return f"{cell.tag}: {self._doing.get(cell, 'reading the indexes')}"

        with patience.reported(self.matrix.workspace.reporter, describe):
            if self.matrix.pins:
                with suppress(Impossible):
                    return self._search(_Search(cell, kept, False, cell))
            return self._search(_Search(cell, kept, True, cell))

    def _search(self, search: _Search) -> Wheels:
        if not search.cell.has_framework:
            return self._with_any_python(search, None)
        matrix, settings = self.matrix, self.index.sources.uv_environment()
        key = fingerprint([repr(search), inputs_of(matrix, search.asked_for), matrix.packages, settings])
        refusals = patience.Refusals(matrix.workspace.cache / "searches" / f"{key.rpartition(':')[2]}.json")
        try:
            wheels = self._with_any_release(search, refusals)
        except Impossible:
            refusals.forget()
            raise
        refusals.forget()
        return wheels

    def _with_any_release(self, search: _Search, refusals: patience.Refusals) -> Wheels:
        cell = search.cell
        expected, candidates = self._candidates(search)
        queue = list(dict.fromkeys([*expected, *candidates]))
        reasons: dict[Version, Impossible | OutOfReach] = {}
        while queue:
            version = queue.pop(0)
            try:
                if why := refusals.reasons.get(str(version)):
                    raise Impossible(why)
                if reasons and not cell.version:
                    self._check_era(search, version)
                wheels = self._at_release(search, version)
            except Impossible as error:
                reasons[version] = error
                if queue and not cell.version:
                    refusals.add(str(version), str(error))
                    wanted = self._wanted_by_packages(search) if version in candidates else []
                    queue = [v for v in dict.fromkeys([*wanted, *queue]) if v not in reasons]
            except OutOfReach as error:
                reasons[version] = error
                queue = [] if version in expected else self._at_hand(cell, queue)
            else:
                if version in expected or candidates[0] not in reasons:
                    return wheels
                why = str(reasons[candidates[0]]).partition("\n")[0].rstrip(".")
                note = f"{cell.recipe} is {version}, not the newest ({candidates[0]}): {why}."
                return replace(wheels, notes=(note, *wheels.notes))
        if blocked := [error for error in reasons.values() if isinstance(error, OutOfReach)]:
            raise blocked[0]
        tried = [reasons[version] for version in candidates or expected]
        telling = self._most_telling([error for error in tried if isinstance(error, Impossible)])
        older = f"no {cell.recipe} from {candidates[-1]} on fits: " if len(candidates) > 1 else ""
        raise Impossible(older + str(telling)) from telling

    def _at_release(self, search: _Search, version: Version) -> Wheels:
        recipe, kept = self.matrix.recipes[search.cell.recipe], search.kept
        if not recipe.built_on:
            return self._with_any_python(search, version)
        below = {name: at for name, at in kept.items() if name != "framework"}
        if earlier := kept.get(recipe.base.distribution) or kept.get(recipe.base.cpu_distribution or ""):
            below["framework"] = Version(earlier).public
        library = Library(recipe, version)
        return self._search(replace(search, cell=recipe.base_cell(search.cell), kept=below, library=library))

    def _with_any_python(self, search: _Search, version: Version | None) -> Wheels:
        """Take the first Python on which no pin moves, or else the one on which the fewest do."""
        cell = search.cell
        if refused := limits.refuse(self.matrix, replace(cell, version=str(version) if version else None)):
            raise Impossible(refused.why)
        found: list[Wheels] = []
        reasons: list[Impossible] = []
        blocked: list[OutOfReach] = []
        for group in self._pythons(search):
            try:
                found.append(self._attempt(search, version, group))
            except Impossible as error:
                reasons.append(error)
            except OutOfReach as error:
                # A network fault must not move a locked cell to another Python.
                if "framework" in search.kept and not found:
                    raise
                blocked.append(error)
            if found and not (search.may_move_pins and found[-1].moved):
                break
        if found:
            return min(found, key=lambda wheels: len(wheels.moved))
        if blocked:  # Where torch is at hand for one Python, say what else that one lacks.
            raise min(blocked, key=lambda error: error.name == self._distribution(cell))
        raise self._most_telling(reasons)

    def _attempt(self, search: _Search, version: Version | None, group: list[Version]) -> Wheels:
        cell, solver = search.cell, self._solver(search, group[0])
        release = f" with {cell.recipe} {version}" if version else ""
        self._doing[search.asked_for] = f"resolving{release} on Python {series(group[0])}"
        try:
            given = (self.matrix, self.index, self._pytorch_index, cell, version, solver.target)
            return undeclared.resolve(
                Attempt(*given, solver.preferences, search.library, search.may_move_pins)
            )
        except WrongPython as error:
            others = [python for python in group if Target(python, cell.arch).meets(error.bound)]
            if not others:
                raise
            wheels = self._attempt(search, version, others)
            return replace(wheels, notes=(*wheels.notes, f"Python is {wheels.python}: {error}."))

    def _alone(self, search: _Search, python: Version) -> Files:
        """Resolve the project's packages with no framework beside them."""
        solver = self._solver(replace(search, kept={}), python)
        key = ("alone", replace(search.cell, recipe="", version=None), python, search.may_move_pins)
        return self._once(key, lambda: solver.solve([]) if solver.axes or solver.requests.lines else {})

    def _wanted_by_packages(self, search: _Search) -> list[Version]:
        """Give the release that the project's packages bring by themselves, which is the best one to try.

        If they fail with no framework beside them, no release will help, and this raises their fault.
        """
        faults = []
        for group in self._pythons(search):
            try:
                found = self._alone(search, group[0]).get(self._distribution(search.cell))
            except Impossible as error:
                faults.append(error)
            else:
                version = Version(found.version.public) if found else None
                return [version] if version and self._is_allowed(search)(version) else []
        raise faults[0]

    def _check_era(self, search: _Search, version: Version) -> None:
        """Refuse a release without asking uv, if the packages alone fall back to long before it."""
        faults = []
        for group in self._pythons(search):
            solver = self._solver(search, group[0])
            named = (self._distribution(search.cell), *search.cell.package_versions)
            asked = [line for line in map(Requirement, solver.requests.lines) if line.name not in named]
            era = date.min if search.cell.package_versions else self.releases(search.cell).get(version)
            try:
                list(solver.notes(asked, self._alone(search, group[0]), era))
                return
            except Impossible as error:
                faults.append(error)
        raise faults[0]

    def _candidates(self, search: _Search) -> tuple[list[Version], list[Version]]:
        """Give the releases that need no note, pinned or kept, and then the others, newest first."""
        cell, name, days = search.cell, self._distribution(search.cell), self.releases(search.cell)
        if not self.index.files(name):
            raise unreachable(self.index.sources, f"{name} from the index", "it lists no file of that name")
        is_allowed, by_pins = self._is_allowed(search), self._pinned(search)
        pinned = list(filter(self._is_allowed(search, prefers=False), by_pins))
        # As with pip, a yanked release is taken only by its exact version.
        exact = {pins.exact(line.specifier) for line in self._bounds(name, search.library)}
        yanked = {Version(f.version.public) for f in self.index.files(name, yanked=True)} - set(
            self.index.releases(name)
        )
        named = {v for v in yanked if v in exact or str(v) == cell.version}
        if cell.version:
            meant = meant_by(cell.version, {*days, *named})
            pinned = meant_by(cell.version, pinned)
            found = [*filter(is_allowed, meant), *meant][:1]
        else:
            found = [v for v in sorted({*days, *named}, reverse=True) if v in exact or not v.is_prerelease]
            found = list(filter(is_allowed, found))
        if by_pins and not search.may_move_pins:
            if not pinned:
                raise Impossible(f"{name} cannot stay at its pin")
            return pinned, []
        if not found and not pinned:
            wanted = cell.version or ("that 'packages' and 'overrides' allow" if days else "at all")
            by_then = f" as of {self.matrix.as_of}" if self.matrix.as_of else ""
            raise Impossible(f"there is no release of {cell.recipe} {wanted}{by_then}")
        stay = [v for v in (*days, *yanked) if str(v) == search.kept.get("framework")]
        near = [v for v in reversed(found) if pinned and v > pinned[0] and self._has_wheel(search, v)]
        return [*pinned, *stay, *near[:NEAR_A_PIN]], _recent(found, days)

    def _pinned(self, search: _Search) -> list[Version]:
        """Give the releases that the pins allow, those for the best Python first."""
        name, found = self._distribution(search.cell), []
        for group in self._pythons(search) if self.matrix.pins else ():
            if bound := self._solver(search, group[0]).held.get(name):
                exact = pins.exact(bound)
                files = self.index.files(name, yanked=bool(exact))
                releases = {Version(f.version.public) for f in files} if exact else self.releases(search.cell)
                found += _recent(sorted(bound.filter(releases), reverse=True), self.releases(search.cell))
        return list(dict.fromkeys(found))

    def _is_allowed(self, search: _Search, *, prefers: bool = True) -> Callable[[Version], bool]:
        asked = self._bounds(self._distribution(search.cell), search.library, prefers=prefers)
        return lambda v: all(r.marker or r.specifier.contains(v, prereleases=True) for r in asked)

    def _bounds(self, name: str, library: Library | None, *, prefers: bool = True) -> list[Requirement]:
        if forced := [r for r in map(Requirement, self.matrix.overrides) if r.name == name]:
            return forced
        asked = [r for r in map(Requirement, self.matrix.packages) if r.name == name and r.specifier]
        if not library:
            return asked
        return [
            *(asked or [Requirement(name + library.recipe.prefers * prefers)]),
            *library.bounds(self.index),
        ]

    def _has_wheel(self, search: _Search, version: Version) -> bool:
        name, arch = self._distribution(search.cell), search.cell.arch
        return any(self.index.wheel(name, version, Target(group[0], arch)) for group in self._pythons(search))

    def _at_hand(self, cell: Cell, releases: list[Version]) -> list[Version]:
        """Keep the releases whose CPU build needs no other index."""
        builds = {file.version for file in self.index.files(self._distribution(cell))}
        return [v for v in releases if cell.variant == "cpu" and Version(f"{v}+cpu") in builds]

    def _pythons(self, search: _Search) -> list[list[Version]]:
        cell, kept = search.cell, search.kept.get("python")
        return self._once(
            ("pythons", cell.python, cell.arch, kept),
            lambda: pythons.choices(self.matrix, self.index, cell, self.conda.pythons(cell.arch), kept),
        )

    def _solver(self, search: _Search, python: Version) -> Solver:
        cell = search.cell
        preferences = {name: at for name, at in search.kept.items() if name not in ("python", "framework")}
        return Solver(
            self.matrix, self.index, cell, Target(python, cell.arch), preferences, search.may_move_pins
        )

    def _distribution(self, cell: Cell) -> str:
        return self.matrix.recipes[cell.recipe].distribution

    def _most_telling(self, reasons: Sequence[Impossible]) -> Impossible:
        """Choose the reason to show. That a framework is not for some Python says the least."""
        names = {name for r in self.matrix.recipes.values() for name in (r.distribution, r.cpu_distribution)}
        return min(
            reasons, key=lambda r: isinstance(r, NoWheel) or (isinstance(r, WrongPython) and r.name in names)
        )

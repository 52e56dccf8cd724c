"""Lock, build and test changes to one real cell, each made to the matrix's text as it will be offered."""

import tarfile
import zipfile
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import date
from typing import IO

from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name, is_normalized_name
from packaging.version import Version

from stackproof.errors import BadInput, HostError, some
from stackproof.fetch.index import File
from stackproof.fetch.once import Once
from stackproof.fetch.target import Target
from stackproof.fix.change import Changes, describe
from stackproof.fix.failure import Failure
from stackproof.fix.placement import Mend, NoPlace, pins_in, place
from stackproof.fix.tester import OutOfBuilds, Versions
from stackproof.fix.trials import Outcome, Trials, aliases
from stackproof.image.job import Job
from stackproof.versions import series

# The day of each series' first release.
_PYTHONS = {
    "3.8": "2019-10-14",
    "3.9": "2020-10-05",
    "3.10": "2021-10-04",
    "3.11": "2022-10-24",
    "3.12": "2023-10-02",
    "3.13": "2024-10-07",
    "3.14": "2025-10-07",
}
_LARGEST_DOWNLOAD = 100 * 2**20
_CODE = (".py", ".pyi", ".pyx", ".so")


@dataclass(frozen=True)
class Build:
    """One image that was built and tested."""

    edits: tuple[str, ...]
    status: str
    kind: str | None
    log: str


def versions_of(job: Job) -> Versions:
    """Return a lock's versions, by the names that a matrix would use."""
    names = aliases(job)
    wheels = {names.get(pin.name, pin.name): Version(Version(pin.version).public) for pin in job.lock.wheels}
    return wheels | {"python": Version(series(job.lock.python))}


class CellTester:
    """Tries changes on one locked cell."""

    def __init__(self, trials: Trials, job: Job, max_builds: int) -> None:
        self.job, self.locked = job, versions_of(job)
        self.builds: list[Build] = []
        self.out_of_reach: HostError | None = None
        """Why some change could not be locked on this host."""
        self._trials, self._index, self._max_builds = trials, trials.index, max_builds
        self._target = Target(Version(job.lock.python), job.cell.arch)
        self._framework = job.matrix.recipes[job.cell.recipe].distribution if job.cell.has_framework else ""
        self._once = Once()
        matrix, cell, python = job.matrix, job.cell, job.lock.python
        axes = cell.package_versions | {
            self._framework: cell.version,
            "python": cell.python and series(cell.python),
        }
        lines = [*matrix.packages, *(_axis_pin(name, value) for name, value in axes.items() if value)]
        self.named = {*pins_in(lines, python, cell), self._framework} - {"python", ""}
        asked = pins_in(matrix.pins, python, cell) | pins_in(matrix.overrides, python, cell)
        asked |= {
            n: pin for n, pin in pins_in(lines, python, cell).items() if pin and n not in matrix.overridden
        }
        self.pins = {name: pin for name, pin in asked.items() if pin}

    def mend(self, changes: Changes, after: Versions | None = None) -> Mend:
        """Return changes with what is needed to write them into the matrix."""
        return Mend(self.job.cell, changes, self._framework, self.locked, after)

    def resolve(self, changes: Changes) -> Versions | None:
        """Return what the changed cell locks to, or None if it cannot be locked."""
        tried = some([describe(change) for change in changes], 3)
        self.job.matrix.workspace.reporter.say(f"Locking {self.job.cell.tag} with {tried}.")
        try:
            job = self._locked(changes)
        except HostError as error:  # One release may be out of reach, and another not.
            self.out_of_reach = error
            return None
        return versions_of(job) if job else None

    def test(self, changes: Changes) -> Failure | None:
        """Build and test a changed cell that resolves."""
        job = self._locked(changes)
        assert job
        if len(self.builds) >= self._max_builds and not self._trials.known(job):
            raise OutOfBuilds
        return self.build(job, tuple(map(describe, changes))).failure

    def build(self, job: Job, edits: tuple[str, ...]) -> Outcome:
        """Build and test this cell as some edits have left it, and say so."""
        say, tried = self.job.matrix.workspace.reporter.say, f"{self.job.cell.tag} with {', '.join(edits)}"
        if outcome := self._trials.known(job):
            say(f"{tried}: {'failed' if outcome.failure else 'passed'} earlier.")
            return outcome
        say(f"Build {len(self.builds) + 1}: {tried}.", "heading")
        outcome = self._trials.test(job)
        found, log = outcome.failure, str(self._trials.log(job))
        self.builds.append(Build(edits, "failed" if found else "passed", found.kind if found else None, log))
        if found:
            say(f"  {found.error}")
        return outcome

    def _locked(self, changes: Changes) -> Job | None:
        trials = self._trials
        try:
            placed = place(trials.text, trials.load, self.mend(changes), "every")
        except (NoPlace, BadInput):  # Such as Debian's packages beside a `base`.
            return None
        return trials.lock(placed.text, placed.cell)

    def releases(self, name: str) -> Mapping[Version, date | None]:
        """Return the releases that the cell could install, each with its day if the index tells it."""
        as_of = self.job.matrix.as_of
        if name == "python":
            days = {Version(python): date.fromisoformat(day) for python, day in _PYTHONS.items()}
            return {python: day for python, day in days.items() if day <= (as_of or date.max)}
        found = self._index.releases(name, as_of)
        return {version: day for version, day in found.items() if version in self._files(name)}

    def _files(self, name: str) -> dict[Version, File]:
        return self._once(name, lambda: self._installable(name))

    def _installable(self, name: str) -> dict[Version, File]:
        """Return the file of each release that the cell can take without compiling anything."""
        releases: dict[Version, dict[str, File]] = {}
        for file in self._index.files(name):
            if self._target.meets(file.requires_python):
                releases.setdefault(Version(file.version.public), {})[file.filename] = file
        wheels = {v: [n for n, file in found.items() if file.is_wheel] for v, found in releases.items()}
        is_pure = all(wheel.endswith("-any.whl") for names in wheels.values() for wheel in names)
        best = {
            v: self._target.best(names) or (is_pure and not names and min(releases[v]))
            for v, names in wheels.items()
        }
        return {version: releases[version][file] for version, file in best.items() if file}

    def requires(self, name: str, version: Version) -> Mapping[str, SpecifierSet]:
        """Return the bounds that a release declares. What only an extra asks for is named without any."""
        file = self._files(name).get(version) if name != "python" else None
        found: dict[str, SpecifierSet] = {}
        for needed in self._index.metadata(file).requires if file else ():
            if self._target.wants(needed):
                found[needed.name] = found.get(needed.name, SpecifierSet()) & needed.specifier
            elif "extra" in str(needed.marker):
                found.setdefault(needed.name, SpecifierSet())
        return found

    def provider(self, module: str) -> str | None:
        """Return the package that has a module's name and whose wheel holds it, if there is one.

        A source archive would not do: locking one runs its code, and the name is only a guess.
        """
        name, root = canonicalize_name(module), self.job.matrix.workspace.root
        is_own = any(
            next(root.glob(f"{below}{module}{end}"), None) for below in ("", "*/") for end in ("", ".py")
        )
        newest = None if is_own or not is_normalized_name(name) else max(self.releases(name), default=None)
        if not newest or not self._files(name)[newest].is_wheel:
            return None
        return name if self.contains(name, newest, module) else None

    def contains(self, name: str, version: Version, word: str) -> bool | None:
        """Say whether a word is anywhere in a release's code, or None if that is too large to fetch."""
        file = self._files(name).get(version)
        if not file or (self._index.complete(file).size or 0) > _LARGEST_DOWNLOAD:
            return None
        return self._once((file.url, word), lambda: self._scan(file, word))

    def _scan(self, file: File, word: str) -> bool:
        with self._index.open(file.url) as archive:
            return any(word.encode() in part for part in _code_in(archive, file.filename))


def _axis_pin(name: str, value: str) -> str:
    is_whole = value.count(".") >= (1 if name == "python" else 2)
    return f"{name}=={value}" if is_whole else f"{name}=={value}.*"


def _code_in(archive: IO[bytes], filename: str) -> Iterator[bytes]:
    """Yield the name of each module in a wheel or a source archive, and its bytes."""
    if filename.endswith((".whl", ".zip")):
        with zipfile.ZipFile(archive) as wheel:
            yield from (n.encode() + wheel.read(n) for n in wheel.namelist() if n.endswith(_CODE))
    else:
        with tarfile.open(fileobj=archive) as source:
            modules = (
                (m.name, source.extractfile(m)) for m in source if m.isfile() and m.name.endswith(_CODE)
            )
            yield from (name.encode() + module.read() for name, module in modules if module)

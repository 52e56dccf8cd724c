"""Locks what a matrix takes from git, from a path or from an address."""

import re
import tarfile
import zipfile
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import InvalidWheelFilename, parse_wheel_filename

from stackproof import files
from stackproof.errors import BadInput, HostError
from stackproof.fetch import direct, git
from stackproof.fetch.index import Index
from stackproof.fetch.once import Once
from stackproof.fetch.target import Target
from stackproof.lock.layers import DOWNLOAD
from stackproof.lock.model import Impossible, Lock, Pin, Placement
from stackproof.lock.pin import DIRECT
from stackproof.matrix import Direct, Download, Matrix
from stackproof.resolve import source_package
from stackproof.resolve.source_package import Question


@dataclass(frozen=True)
class Offer:
    """A package whose file is now on this machine, for the resolver to take."""

    line: str
    """The requirement, as `name @ file:///...`."""
    name: str
    origin: str
    """What its pin's `index` will be."""
    key: str
    """The hash of where the matrix says that it is."""


class DirectFiles:
    """Fetches a matrix's packages that come from no index, and its downloads."""

    def __init__(self, matrix: Matrix, index: Index, earlier: Iterable[Lock]) -> None:
        """A commit or a file that an `earlier` lock has for the same place is kept."""
        self._matrix, self._index, self._earlier, self._once = matrix, index, list(earlier), Once()

    def offers(self, target: Target) -> list[Offer]:
        """Fetch each package whose marker holds for a Python."""
        named = {r.name: r for r in map(Requirement, self._matrix.packages) if r.url and target.wants(r)}
        repositories = git.sources(self._matrix, target)
        found = []
        for name, requirement in named.items():
            path, origin = self._from_git(repositories[name])
            requirement.url = path.as_uri()
            found.append(Offer(str(requirement), name, origin, repositories[name].inputs))
        wanted = (
            e for e in self._matrix.direct if not e.marker or target.wants(Requirement(f"a; {e.marker}"))
        )
        return [*found, *(self._offer(entry, target) for entry in wanted)]

    def downloads(self) -> dict[str, tuple[Pin, Placement, str]]:
        """Give each download's pin, its place in the image and the key of its address, by layer."""
        numbered = enumerate(self._matrix.downloads, 1)
        return {f"{DOWNLOAD}{n}": self._download(f"{DOWNLOAD}{n}", download) for n, download in numbered}

    def _offer(self, entry: Direct, target: Target) -> Offer:
        if entry.location.startswith("git+"):
            source = direct.repository_of(self._matrix, entry)
            (path, origin), key = self._from_git(source), source.inputs
        else:
            stated = re.search(r"[#&]sha256=(\w{64})", entry.location)
            path = self._fetched(entry.location, entry.where, stated and stated[1])
            origin, key = DIRECT, direct.key(entry.location)
        name = self._name(entry, path, target)
        extras = f"[{','.join(entry.extras)}]" if entry.extras else ""
        return Offer(f"{name}{extras} @ {path.as_uri()}", name, origin, key)

    def _name(self, entry: Direct, path: Path, target: Target) -> str:
        if path.suffix != ".whl":
            question = Question(f"the package at {entry.where}", None, None, target, self._matrix.as_of, ())
            return entry.name or source_package.describe(self._index, question, path, files.sha256(path)).name
        try:
            name = parse_wheel_filename(path.name)[0]
        except InvalidWheelFilename:
            raise BadInput(
                f"{entry.where}: {path.name} is not named as a wheel is. Give it its name back."
            ) from None
        if not target.best([path.name]):
            raise Impossible(f"{entry.where}: {path.name} is not for Python {target.python} on {target.arch}")
        return name

    def _download(self, layer: str, download: Download) -> tuple[Pin, Placement, str]:
        path = self._fetched(download.url, download.where, download.sha256)
        if download.unpack and not (tarfile.is_tarfile(path) or zipfile.is_zipfile(path)):
            raise BadInput(f"{download.where}: {path.name} is no tar or zip file. Remove `unpack`.")
        pin = Pin(layer, "0", path.parent.name, path.stat().st_size, path.name, DIRECT)
        placement = Placement(
            download.to, "unpack" if download.unpack else "executable" if download.executable else "plain"
        )
        return pin, placement, direct.key(download.url)

    def _fetched(self, location: str, where: str, stated: str | None) -> Path:
        key = direct.key(location)
        pins = ((lock, pin) for lock in self._earlier for layer in lock.stack for pin in layer.pins)
        kept = next((pin.sha256 for lock, pin in pins if lock.direct.get(pin.name) == key), None)
        try:
            return self._once(
                (location, stated), lambda: direct.fetch(location, where, self._index.sources, stated or kept)
            )
        except HostError as error:
            if stated and error.diagnosis.kind == "hash-mismatch":
                raise BadInput(
                    f"{error.diagnosis.cause} Check the address, and correct the sha256."
                ) from None
            raise

    def _from_git(self, source: git.Source) -> tuple[Path, str]:
        pins = ((lock, pin) for lock in self._earlier for pin in lock.wheels)
        kept = next((pin.commit for lock, pin in pins if lock.git.get(pin.name) == source.inputs), None)
        commit = kept or self._once(source, source.commit)
        return self._once((source, commit), lambda: source.archive(commit)), f"git:{commit}"

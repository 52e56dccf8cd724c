"""Chooses Debian's packages with the seed's apt, as if nothing were installed.

apt reads three archives: main, updates and security. So an image that was just locked has nothing to upgrade.
"""

import json
import re
import shutil
import tarfile
import tempfile
import weakref
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import IO
from urllib.parse import unquote

from stackproof import files
from stackproof.engine import Engine, containers, seed
from stackproof.errors import BadInput
from stackproof.fetch.index import unreachable
from stackproof.fetch.once import Once
from stackproof.fetch.sources import Sources
from stackproof.lock.pin import Pin
from stackproof.matrix import Matrix
from stackproof.workspace import PACKAGE

_BASE = ("?essential", "apt", "mawk", "ca-certificates")
SYSTEM = (*_BASE, "netbase", "tzdata", "libnss-wrapper")
TOOLBOX = (*_BASE, "mmdebstrap", "python3", "python3-pip-whl")
COMPILER = ("gcc", "g++", "libc6-dev", "make")
HEADLESS = (
    *("xvfb", "xauth", "tini"),
    *("libgl1", "libglx-mesa0", "libgl1-mesa-dri", "libglu1-mesa", "libopengl0"),
    *("libegl1", "libegl-mesa0", "libgles2", "libosmesa6"),
)

_URI = re.compile(r"^'\S+?/(pool/\S+)' ([^_]+)_([^_]+)_\S+ (\d+) SHA256:(\w{64})", re.MULTILINE)
_ANSWER = re.compile(r"^== install (.*)\n((?s:.*?))^== status (\d+)$", re.MULTILINE)
NO_SECURITY = (
    "Warning: Debian's security archive is not beside your mirror, so its fixes are left out. "
    "Set STACKPROOF_DEBIAN_SECURITY_MIRROR, and run `stackproof lock --upgrade-system`."
)


@dataclass(frozen=True)
class System:
    """The Debian packages of an image, and of the toolbox that makes its layers."""

    time: str
    toolbox: tuple[Pin, ...]
    packages: tuple[Pin, ...]
    notes: tuple[str, ...] = ()


@dataclass(frozen=True)
class _Lists:
    """What one `apt-get update` fetched, as a folder on this machine, and what was printed meanwhile."""

    folder: Path
    output: str


def wanted(matrix: Matrix, found: Iterable[str] = ()) -> tuple[str, ...]:
    """Return what an image needs besides the base system. `found` is what its wheels need."""
    return tuple(sorted({*matrix.system_packages, *(HEADLESS if matrix.headless else ()), *found}))


def resolve(engine: Engine, sources: Sources, matrix: Matrix, arch: str) -> System:
    """Choose the system that a matrix asks for, whatever its wheels need."""
    debian = Debian(lambda: engine, sources)
    return debian.system(arch, wanted(matrix), matrix.document.where("system_packages"))


class Debian:
    """Debian's archives at one moment. Threads may share it.

    The first question about an architecture runs `apt-get update`. Later ones are given the lists that it
    fetched, so all answers fit together.
    """

    def __init__(self, engine: Callable[[], Engine], sources: Sources) -> None:
        self.time = datetime.now(UTC).strftime("%Y%m%dT%H%M%SZ")
        """The name of the snapshot that has these packages."""
        self._engine, self._sources = engine, sources
        self._once = Once()

    def system(self, arch: str, names: Iterable[str], where: str) -> System:
        """Choose the base system with `names` added. An error blames the place `where` in the matrix."""
        packages = self.packages(arch, [*SYSTEM, *names], where)
        notes = (NO_SECURITY,) if "== no trixie-security" in self._lists(arch).output else ()
        return System(self.time, self.packages(arch, TOOLBOX, where), packages, notes)

    def prepare(self, arch: str, systems: Iterable[Iterable[str]]) -> None:
        """Fetch the lists now, and have that container answer for systems with these packages added."""
        self._lists(arch, *(_request([*SYSTEM, *names]) for names in systems))

    def packages(self, arch: str, names: Iterable[str], where: str) -> tuple[Pin, ...]:
        """Choose these packages and all that they depend on."""
        request = _request(names)
        status, said = self._once((arch, request), lambda: self._install(arch, request))
        if status:
            raise BadInput(
                f"{where}: apt cannot install these: {' '.join(said.split())}. "
                "Use the names of packages in Debian 13's main section."
            )
        found = sorted(_URI.findall(said), key=lambda fields: fields[1])
        return tuple(
            Pin(name, unquote(version), sha256, int(size), unquote(path))
            for path, name, version, size, sha256 in found
        )

    def owners(self, arch: str, sonames: Iterable[str]) -> dict[str, str]:
        """Return the package to install for each of these libraries that Debian has."""
        if not (asked := list(sonames)):
            return {}
        known = self._once(("owners", arch), lambda: self._read_owners(arch))
        return {soname: known[soname] for soname in asked if soname in known}

    def _install(self, arch: str, request: str) -> tuple[int, str]:
        lists = self._lists(arch, request)
        answers = _answers(lists.output)
        if request not in answers:
            answers = _answers(self._run(["install", arch, request], lists=lists))
        return answers[request]

    def _lists(self, arch: str, *requests: str) -> _Lists:
        """Fetch apt's lists once. That container also answers what is asked so far, which saves another."""

        def update() -> _Lists:
            folder = Path(tempfile.mkdtemp(prefix="stackproof-apt-"))
            weakref.finalize(self, shutil.rmtree, folder, ignore_errors=True)
            asked = dict.fromkeys([_request(TOOLBOX), *requests])
            return _Lists(folder / "apt", self._run(["update", arch, *asked], keep_in=folder))

        return self._once(("lists", arch), update)

    def _read_owners(self, arch: str) -> dict[str, str]:
        """Read the Contents file, which changes only with a point release and is cached until the next."""
        lists = self._lists(arch)
        release = (lists.folder / "InRelease").read_text()
        listed = re.search(rf"^ (\w{{64}}) +\d+ main/Contents-{arch}\.gz$", release, re.MULTILINE)
        if not listed:
            return {}
        cached = self._sources.workspace.cache / "debian" / f"libraries-{listed[1]}.json"
        if not cached.exists():
            with tempfile.TemporaryDirectory() as folder:
                self._run(["libraries", arch], keep_in=Path(folder))
                if not (listing := Path(folder, "apt/libraries")).exists():  # Some mirrors leave it out.
                    return {}
                files.write(cached, json.dumps(library_owners(listing.read_text().splitlines())))
        owners: dict[str, str] = json.loads(cached.read_bytes())
        return owners

    def _run(self, words: Sequence[str], lists: _Lists | None = None, keep_in: Path | None = None) -> str:
        """Run inside/apt.sh on the seed. Its folder is filled from `lists`, and copied out to `keep_in`."""

        def keep(stream: IO[bytes]) -> None:
            with tarfile.open(fileobj=stream, mode="r|") as tar:
                tar.extractall(str(keep_in), filter="data")

        engine, sources = self._engine(), self._sources
        given = {"apt.sh": PACKAGE / "inside/apt.sh", "debs.sh": PACKAGE / "inside/tools/debs.sh"}
        optional = {"ca.pem": sources.ca_bundle, "apt": lists and lists.folder}
        done = containers.run(
            engine,
            seed.ensure(engine),
            ["sh", "/apt.sh", *words],
            timeout=600,
            files=[(name, path) for name, path in (given | optional).items() if path],
            collect=("/apt", keep) if keep_in else None,
            environment=sources.debian_environment(),
            network_mode=engine.network(sources),
        )
        if done.status:
            raise unreachable(sources, "Debian's mirror", done.output or "timed out")
        return done.output


def _request(names: Iterable[str]) -> str:
    return " ".join(sorted(set(names)))


def _answers(output: str) -> dict[str, tuple[int, str]]:
    return {request: (int(status), said) for request, said, status in _ANSWER.findall(output)}


def library_owners(contents: Iterable[str]) -> dict[str, str]:
    """Pick one package for each library in these lines of a Contents file.

    The package that Debian's policy names after the library wins, and a `-dev` package comes last. The
    loader does not search subfolders, so a library there counts only if its package is named after it. Such
    a package, as libblas3 is, links the library into place when it is installed.
    """
    ranked: dict[str, list[tuple[bool, bool, bool, int, str]]] = {}
    for line in contents:
        path, packages = line.rsplit(maxsplit=1)
        found = re.fullmatch(r"(?:usr/)?lib/(?:\w+-linux-gnu/([^/]+/)?)?([^/]+\.so[.\d]*)", path)
        if not found:
            continue
        in_subfolder, soname = bool(found[1]), found[2]
        plain = re.sub(r"(?<=\d)\.so\.", "-", soname).replace(".so.", "").replace("_", "-").lower()
        for package in (name.rpartition("/")[2] for name in packages.split(",")):
            if not in_subfolder or package.startswith(plain):
                is_plain = package.removesuffix("t64") == plain
                rank = (package.endswith("-dev"), in_subfolder, not is_plain, len(package), package)
                ranked.setdefault(soname, []).append(rank)
    return {soname: min(ranks)[-1] for soname, ranks in ranked.items()}

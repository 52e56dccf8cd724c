"""Finds out what a package with no wheel depends on, and what it takes to build it."""

import json
import re
import tempfile
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from datetime import date
from pathlib import Path

from filelock import FileLock
from packaging.metadata import parse_email
from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import canonicalize_name
from packaging.version import Version

from stackproof import files
from stackproof.fetch.index import File, Index
from stackproof.fetch.target import Target
from stackproof.image import programs
from stackproof.lock.model import Impossible
from stackproof.project import build_needs, extensions
from stackproof.project.build_needs import name_of, replacing
from stackproof.resolve import uv
from stackproof.resolve.backend import Backend, BackendFailed
from stackproof.versions import series

MEND_IT = "Use another release, or a copy with that corrected"
_MISSING = re.compile(r"No module named '(\w+)")
# What old packages import in setup.py without declaring it, because it used to be installed already.
_ASSUMED = {"pkg_resources": "setuptools<81", "Cython": "cython", "yaml": "pyyaml"}
_ASSUMED |= {
    name: name for name in ("numpy", "pybind11", "cffi", "pip", "six", "packaging", "requests", "toml")
}
_DOWNLOADED = "tried to download something while it was built"
_FETCHING_CODE = re.compile(r"\b(urlretrieve|urlopen|requests\.get)\(")


@dataclass(frozen=True)
class SourcePackage:
    """What a package's metadata and its build backend say of it."""

    name: str
    version: str
    requires_python: str | None
    requires: list[str]
    extras: list[str]
    builders: list[str]
    """Its build requirements, with what the table, the matrix and the backend itself add."""
    compiles: bool
    notes: list[str]


@dataclass(frozen=True)
class Question:
    """All that the answer depends on, beside the source itself."""

    title: str
    """What messages call the package."""
    name: str | None
    version: Version | None
    target: Target
    as_of: date | None
    build_with: tuple[str, ...]
    """From the matrix."""
    is_own: bool = False
    """The project's own package is not built here, since a fault in it is for `build` to report."""


def cached(index: Index, question: Question, source_hash: str) -> Path:
    """Give the place where the answer for a source is kept, for this machine's later runs too."""
    rows = build_needs.rows(question.name, question.version)
    asked = [source_hash, series(question.target.python), question.as_of, question.build_with, rows]
    key = files.fingerprint([*map(str, asked), programs.tools()["tools/backend.py"]])
    return index.sources.workspace.cache / "source-packages" / f"{key[-40:]}.json"


def describe(index: Index, question: Question, source: Path | File, source_hash: str) -> SourcePackage:
    """Describe a folder or a source archive, or raise `Impossible` if it cannot be built."""
    path = cached(index, question, source_hash)
    path.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(path.with_suffix(".lock")):
        if not path.exists():
            index.sources.workspace.reporter.say(
                f"Asking the build backend of {question.title} what it needs."
            )
            with tempfile.TemporaryDirectory() as scratch:
                if isinstance(source, File):
                    index.download(source.url, source := Path(scratch, source.filename))
                files.write(
                    path, json.dumps(asdict(_Inquiry(index, question, source, Path(scratch)).answer()))
                )
        return SourcePackage(**json.loads(path.read_bytes()))


def build_wheels(
    index: Index,
    target: Target,
    what: str,
    requires: Sequence[str],
    as_of: date | None,
    preferences: dict[str, str] | None = None,
) -> list[File]:
    """Choose the wheels that meet a package's build requirements."""
    if "setuptools" in (names := list(map(name_of, requires))) and "wheel" not in names:
        requires = [*requires, "wheel"]  # Before 70.1, setuptools asks for wheel only once it runs.
    try:
        return list(
            uv.resolve(index, target, requires or ["wheel"], as_of=as_of, preferences=preferences).values()
        )
    except Impossible as error:
        raise Impossible(f"{what} cannot be built: {error}. Change that under build_with") from None


class _Inquiry:
    def __init__(self, index: Index, question: Question, source: Path, scratch: Path) -> None:
        self._index, self._question = index, question
        self._rows = build_needs.rows(question.name, question.version)
        try:
            self._backend = Backend(source, scratch, index, question.target)
        except BackendFailed as error:
            raise Impossible(f"{question.title} cannot be unpacked: {_last_line(error)}") from None
        self._compiles = extensions.has_any(self._backend.names)

    def answer(self) -> SourcePackage:
        backend, title = self._backend, self._question.title
        if {"Cargo.toml", "src/lib.rs"} & set(backend.names) and "maturin" in str(backend.build_system):
            remedy = "Build a wheel of it, and list that file under packages"
            raise Impossible(f"{title} is written in Rust, whose crates cannot be locked. {remedy}")
        declared = self._checked(backend.build_system.get("requires", ["setuptools"]))
        guessed = extensions.generators(backend.names) if self._compiles else []
        builders = self._with_additions(replacing(guessed, declared))
        listed = backend.folder / "PKG-INFO"
        if listed.is_file() and self._is_all_declared(listed.read_bytes()):
            return self._from(listed.read_bytes(), builders)
        try:
            return self._asked(builders)
        except BackendFailed as error:
            if _DOWNLOADED in str(error):
                raise self._downloads() from None
            if self._compiles and listed.is_file():  # It may want headers that only the toolchain will have.
                note = f"Warning: {title} did not say what it needs on this machine: {_last_line(error)}."
                return replace(self._from(listed.read_bytes(), builders), notes=[note])
            python, name = series(self._question.target.python), self._question.name or "NAME"
            raise Impossible(
                f"{title} has no wheel, and its build fails on Python {python}: {_last_line(error)}. "
                f"If it needs another package to build, add build_with: {{{name}: [PACKAGE]}}"
            ) from None

    def _asked(self, builders: list[str]) -> SourcePackage:
        """Ask the backend. If it fails in a way that old packages are known for, mend that and retry."""
        while True:
            try:
                self._install(builders)
                wanted = self._checked(self._backend.more_builders())
                if more := [line for line in wanted if line not in (*builders, "wheel")]:
                    self._install(builders := self._with_additions([*builders, *more]))
                by_building = not self._compiles and not self._question.is_own
                return self._from(self._backend.metadata(by_building=by_building), builders)
            except BackendFailed as error:
                if (mended := self._mended(builders, str(error))) == builders:
                    raise
                builders = mended

    def _checked(self, builders: object) -> list[str]:
        """Give the package's own build requirements back, unless they are not requirements."""
        title = self._question.title
        if not isinstance(builders, list) or not all(isinstance(line, str) for line in builders):
            raise Impossible(f"the build-system.requires of {title} is not a list of strings. {MEND_IT}")
        for line in builders:
            try:
                Requirement(line)
            except InvalidRequirement:
                raise Impossible(
                    f"{title} builds with {line!r}, which is no requirement. {MEND_IT}"
                ) from None
        return builders

    def _mended(self, builders: list[str], said: str) -> list[str]:
        more = [_ASSUMED[module] for module in _MISSING.findall(said) if module in _ASSUMED]
        if "'extras_require' must be" in said or "'install_requires' must be" in said:
            more += ["setuptools<67", "wheel<0.39"]
        return self._with_additions(dict.fromkeys([*builders, *more]))

    def _with_additions(self, builders: Iterable[str]) -> list[str]:
        from_table = (line for row in self._rows for line in row.build_with)
        return sorted(set(replacing(builders, from_table, self._question.build_with)))

    def _install(self, builders: list[str]) -> None:
        asked = self._question
        wheels = build_wheels(self._index, asked.target, asked.title, builders, asked.as_of)
        self._backend.install_builders([f"{wheel.name}=={wheel.version}" for wheel in wheels])

    def _is_all_declared(self, metadata: bytes) -> bool:
        """Say whether the archive's own files tell everything, so that none of its code need run."""
        fields, _ = parse_email(metadata)
        is_static = fields.get("metadata_version", "1") >= "2.2" and not fields.get("dynamic")
        has_code = "setup.py" in self._backend.names or "backend-path" in self._backend.build_system
        return is_static and not has_code and not self._compiles

    def _from(self, metadata: bytes, builders: list[str]) -> SourcePackage:
        fields, _ = parse_email(metadata)
        if missing := [key for key in ("name", "version") if key not in fields]:
            raise Impossible(f"the metadata of {self._question.title} gives no {missing[0]}. {MEND_IT}")
        requires = []
        for line in fields.get("requires_dist", ()):
            with suppress(InvalidRequirement):  # pip passes over these too.
                requires.append(str(Requirement(line)))
        name, extras = canonicalize_name(fields["name"]), list(fields.get("provides_extra", ()))
        python = fields.get("requires_python")
        return SourcePackage(
            name,
            fields["version"],
            python,
            requires,
            extras,
            builders,
            self._compiles,
            self._download_warning(),
        )

    def _download_warning(self) -> list[str]:
        """Warn if setup.py seems to download. A package that compiles is not built here to find out."""
        script = self._backend.folder / "setup.py"
        if self._compiles and script.is_file() and _FETCHING_CODE.search(script.read_text(errors="replace")):
            return [f"Warning: {self._question.title} may download something as it builds, which will fail."]
        return []

    def _downloads(self) -> Impossible:
        return Impossible(
            f"{self._question.title} downloads something while it installs, and a build has no network. Add "
            f"without: [{self._question.name or 'its name'}], and list any file that you need under downloads"
        )


def _last_line(error: BackendFailed) -> str:
    return (str(error).strip().splitlines() or ["it printed nothing"])[-1].strip().rstrip(".")[:300]

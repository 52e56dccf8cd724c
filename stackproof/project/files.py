"""Chooses the user's files that go into a build or a test.

The same choice is hashed and built. So a file that is left out cannot make a result stale, and cannot
have had a part in it either.
"""

import os
import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from stackproof.project import mentions, tree
from stackproof.project.mentions import Mentions
from stackproof.project.secrets import looks_secret
from stackproof.project.tree import Entry
from stackproof.workspace import Workspace

Named = tuple[str, Path]
"""A file's name in the build or the test, and where it is now."""

_CODE = re.compile(r".*\.(py[ixd]?|px[di]|c|cc|cpp|cxx|h|hh|hpp|cuh?|i|rs|f90|f|proto|cmake|so(\.\d+)*)")
_READ_BY_BUILDS = re.compile(
    r"(readme|licen[cs]e|copying|notice|authors|change(s|log)|history|version|.*requirements).*|pkg-info|makefile"
    r"|(pyproject|hatch|cargo)\.toml|cargo\.lock|setup\.cfg|manifest\.in|cmakelists\.txt|meson[._].*|\.gitignore",
    re.IGNORECASE,
)
_OUTPUTS = re.compile(
    r"logs?|out(puts?)?|runs|multirun|wandb|mlruns|ray_results|checkpoints|build|dist|htmlcov"
)
_OUR_REPORTS = re.compile(
    rb'\{\s+"format": \d+,\s+"(matrix|error)"|<\?xml[^>]*>\s*<testsuites|## .*\s+\| Cell \| Status \| Proof'
    rb"|(?is:<!doctype html>.*<title>[^<]*Stackproof)"
)


@dataclass(frozen=True)
class Choice:
    """The files that were chosen for one build context or one test."""

    files: tuple[Named, ...] = ()
    """An empty folder is listed too, where it matters."""
    notes: tuple[str, ...] = ()
    """What was left out that the user may have expected."""
    written: tuple[tuple[str, str], ...] = ()
    """Files to add or replace, each with its text."""


def stackproofs_own(workspace: Workspace) -> list[Path]:
    """List the folders in which a change is no change of the user's code."""
    folders = [workspace.state, workspace.matrices, workspace.root / ".github"]
    return [
        path.resolve() for path in (*folders, *(p.parents[1] for p in workspace.images.glob("*/*/lock.json")))
    ]


def of_package(root: Path, ours: Collection[Path] = ()) -> Choice:
    """Choose all that a wheel of the folder could hold or need. `ours` are Stackproof's own folders.

    That is each folder with code in it, the modules and the usual files beside pyproject.toml, and whatever
    the build's settings mention. Of what git ignores, only code and what those settings ask for.
    """
    named, is_package = mentions.read(root), (root / "__init__.py").exists()

    def keep(entry: Entry) -> bool:
        if entry.path in ours or entry.name == ".dockerignore":
            return False
        if entry.is_top and not is_package:
            return _is_top_wanted(entry, named)
        if not entry.ignored:
            return True
        if entry.is_folder:
            return not _OUTPUTS.fullmatch(entry.path.name) or named.has_folder(entry.path.name)
        return bool(_CODE.fullmatch(entry.name)) or named.has_file(entry.name)

    tops: dict[str, list[Entry]] = {}
    for entry in tree.walk(root, keep):
        if not entry.is_folder:
            tops.setdefault(entry.name.partition("/")[0], []).append(entry)
    found = [
        e for top, entries in tops.items() for e in (entries if is_package else _used(top, entries, named))
    ]
    secrets = {entry.name for entry in found if not entry.tracked and _is_private(entry)}
    files = tuple((entry.name, entry.path) for entry in found if entry.name not in secrets)
    notes = _left_out("your package", "git does not track it and it looks like a secret", secrets)
    return Choice(files, notes, _for_setuptools_scm(root, found, named))


def of_package_in_generation_1(root: Path, ours: Collection[Path] = ()) -> Choice:
    """Choose as the first release did, so that the records of its locks still match: all that git lists."""
    listed = tree.git_files(root, "--cached", "--others", "--exclude-standard")
    found = {root / name for name in listed or ()} or _walk_in_generation_1(root)
    files = (
        (file.relative_to(root).as_posix(), file)
        for file in sorted(found)
        if file.is_file() and "__pycache__" not in file.parts
        if file.resolve().is_relative_to(root) and not any(map(file.is_relative_to, ours))
    )
    return Choice(tuple(files))


def of_source(paths: Iterable[Named], ours: Collection[Path] = ()) -> Choice:
    """Choose what `source` puts into the image: nothing that git ignores, and no secret."""
    found: dict[str, Path] = {}
    notes: list[str] = []
    for name, path in paths:
        files = dict(_below(name, path, ours, with_ignored=False))
        notes += [] if files else [f"`source` names {name}, which has no file that git does not ignore."]
        found |= files
    found.pop(".dockerignore", None)  # BuildKit would obey it.
    secrets = {name for name, path in found.items() if looks_secret(name, path)}
    notes += _left_out("`source`", "it looks like a secret", secrets)
    return Choice(tuple(sorted(item for item in found.items() if item[0] not in secrets)), tuple(notes))


def of_test(paths: Iterable[Named], ours: Collection[Path] = ()) -> Choice:
    """Choose what `smoke.files` names. It reaches no image, so data that git ignores comes too."""
    return Choice(tuple(file for name, path in paths for file in _below(name, path, ours, with_ignored=True)))


def _is_top_wanted(entry: Entry, named: Mentions) -> bool:
    name = entry.name
    if entry.is_folder:
        if (entry.path / "__init__.py").exists():
            return True
        if _OUTPUTS.fullmatch(name) or name.startswith("."):
            # `build` is also a word of the settings themselves.
            return named.has_folder(name) or (name not in ("build", "dist") and name in named.words)
        return not entry.ignored or named.has_top(name)
    if named.has_top(name) or _READ_BY_BUILDS.fullmatch(name):
        return True
    return bool(_CODE.fullmatch(name)) and (not entry.ignored or entry.path.stem in named.words | {"setup"})


def _used(top: str, entries: list[Entry], named: Mentions) -> list[Entry]:
    """Keep a top folder's files if it has code or is mentioned. Else it is data that no wheel gets."""
    if entries[0].is_top or top.lower() in ("src", "licenses", "requirements") or named.has_top(top):
        return entries
    if any(_CODE.fullmatch(entry.name) for entry in entries):
        return entries
    return [entry for entry in entries if named.sweeps and named.has_file(entry.name)]


def _for_setuptools_scm(root: Path, found: list[Entry], named: Mentions) -> tuple[tuple[str, str], ...]:
    """List git's files in a MANIFEST.in for setuptools-scm, since a build has no git to ask."""
    lines = [f"include {re.sub(r'[^A-Za-z0-9./_-]', '?', entry.name)}\n" for entry in found if entry.tracked]
    if not lines or not {"setuptools-scm", "setuptools_scm", "use_scm_version"} & named.words:
        return ()
    return (("MANIFEST.in", "".join(lines) + mentions.text_of(root / "MANIFEST.in")),)


def _is_private(entry: Entry) -> bool:
    is_settings = re.fullmatch(r"\w*(secret|credential|local_settings|api_?key)\w*\.py", entry.path.name)
    return bool(entry.ignored and is_settings) or looks_secret(entry.name, entry.path)


def _below(name: str, path: Path, ours: Collection[Path], *, with_ignored: bool) -> Iterator[Named]:
    is_project = any(folder.parent == path for folder in ours)

    def keep(entry: Entry) -> bool:
        if entry.path in ours or (entry.ignored and not with_ignored):
            return False
        return not (is_project and entry.is_top and _is_output(entry))

    if not path.is_dir():
        if with_ignored or not tree.is_ignored(path):
            yield name, path
    elif with_ignored or not tree.is_ignored(path):
        yield from [(name, path)] if with_ignored and not any(path.iterdir()) else []
        for entry in tree.walk(path, keep):
            if not entry.is_folder or (with_ignored and not any(entry.path.iterdir())):
                yield Path(name, entry.name).as_posix(), entry.path


def _is_output(entry: Entry) -> bool:
    """Say whether something at the top of the project is a log, a run's folder or one of our own reports."""
    if entry.is_folder:
        is_package = (entry.path / "__init__.py").exists()
        return bool(_OUTPUTS.fullmatch(entry.name)) and not (entry.tracked or is_package)
    if entry.path.suffix not in (".json", ".xml", ".html", ".md"):
        return entry.path.suffix == ".log"
    with entry.path.open("rb") as file:
        start = file.read(2000)
    return not start or bool(_OUR_REPORTS.match(start))  # `> verify.json` is empty while the task runs.


def _left_out(of: str, why: str, names: Collection[str]) -> tuple[str, ...]:
    return tuple(f"{name} is left out of {of}, since {why}." for name in sorted(names))


def _walk_in_generation_1(root: Path) -> set[Path]:
    found = set()
    for folder, inner, names in os.walk(root):
        inner[:] = [
            name
            for name in inner
            if not re.fullmatch(r"\..*|.*\.egg-info", name) and not Path(folder, name, "pyvenv.cfg").exists()
            if Path(folder, name) not in (root / "build", root / "dist")
        ]
        found |= {Path(folder, name) for name in names}
    return found

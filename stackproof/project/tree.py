"""Walks a user's folder as pip would, through links and submodules, and asks git what it ignores."""

import os
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

_NEVER = {".git", ".hg", ".svn", ".stackproof", "__pycache__", ".ipynb_checkpoints", ".DS_Store"}
_CACHES = {".mypy_cache", ".pytest_cache", ".ruff_cache", ".hypothesis", ".tox", ".nox"}


@dataclass(frozen=True)
class Entry:
    """A file or folder that `walk` meets, and what git says of it."""

    name: str
    """The path from where the walk started, with `/` between its parts."""
    path: Path
    is_folder: bool
    ignored: bool
    tracked: bool

    @property
    def is_top(self) -> bool:
        return "/" not in self.name


class _Repository:
    """What git says of the files below one folder."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def describe(self, path: Path, name: str) -> Entry:
        inner = path.relative_to(self._folder).as_posix()
        tracked = inner in self._tracked
        ignored = not tracked and not self._ignored.isdisjoint([inner, *map(str, Path(inner).parents)])
        return Entry(name, path, path.is_dir(), ignored, tracked)

    @cached_property
    def _tracked(self) -> set[str]:
        names = git_files(self._folder, "--cached") or []
        return {*names, *(str(folder) for name in names for folder in Path(name).parents)}

    @cached_property
    def _ignored(self) -> set[str]:
        flags = ("--others", "--ignored", "--exclude-standard", "--directory")
        names = git_files(self._folder, *flags)
        if (names is None or "./" in names) and (self._folder / ".gitignore").exists():
            # A copy with no history, or a folder that a repository above it ignores as a whole.
            with tempfile.TemporaryDirectory() as empty:
                git(Path(empty), "init", "--bare")
                names = git_files(self._folder, *flags, options=[f"--git-dir={empty}", "--work-tree=."])
        return {name.rstrip("/") for name in names or () if name != "./"}


def git_files(folder: Path, *flags: str, options: list[str] | None = None) -> list[str] | None:
    """Run `git ls-files`. None stands for a folder outside git, or a machine without it."""
    listed = git(folder, *options or (), "ls-files", "-z", *flags)
    return None if listed is None else [os.fsdecode(name) for name in listed.split(b"\0") if name]


def is_ignored(path: Path) -> bool:
    """Say whether git ignores this file or folder, and not merely a folder that the whole project is in."""
    return _Repository(path.parent).describe(path, path.name).ignored


def walk(root: Path, keep: Callable[[Entry], bool]) -> Iterator[Entry]:
    """Yield the files and folders below `root` that `keep` accepts, in order, and enter only those folders.

    Histories, caches and virtual environments are always passed over.
    """

    def below(folder: Path, prefix: str, repository: _Repository, above: tuple[Path, ...]) -> Iterator[Entry]:
        for path in sorted(folder.iterdir()):
            if _is_clutter(path) or not keep(entry := repository.describe(path, prefix + path.name)):
                continue
            if not entry.is_folder:
                yield entry
            elif not any(start.is_relative_to(path.resolve()) for start in above):  # No loop of links.
                yield entry
                # git says nothing of what lies behind a link, or in a submodule.
                is_apart = not entry.ignored and (path.is_symlink() or (path / ".git").exists())
                inner = _Repository(path) if is_apart else repository
                yield from below(path, f"{entry.name}/", inner, (*above, path.resolve()))

    return below(root, "", _Repository(root), (root.resolve(),))


def _is_clutter(path: Path) -> bool:
    if path.name in _NEVER or path.name in _CACHES or path.suffix == ".egg-info":
        return True
    if not path.is_dir():
        return not path.is_file()  # A broken link, a pipe or a socket.
    if not os.access(path, os.R_OK | os.X_OK):
        return True  # Another user's, such as a database's folder. pip would see nothing in it either.
    return any(os.path.exists(path / sign) for sign in ("pyvenv.cfg", "conda-meta"))  # noqa: PTH110


def git(folder: Path, *arguments: str) -> bytes | None:
    """Run git in a folder and return its output, or None if it fails or is not installed."""
    try:
        return subprocess.run(["git", *arguments], cwd=folder, capture_output=True, check=True).stdout
    except (OSError, subprocess.CalledProcessError):
        return None

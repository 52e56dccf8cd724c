"""One reading of a set of files. What is hashed, built and tested is then the same bytes."""

import os
import shutil
import stat
from dataclasses import dataclass
from pathlib import Path

from stackproof import files
from stackproof.project.files import Choice


@dataclass(frozen=True)
class Snapshot:
    """The hashes of a set of files at one moment, and perhaps a copy of them."""

    listing: tuple[tuple[str, str, bool], ...]
    """Each file's name, its hash, and whether it is executable. An empty folder has no hash."""
    folder: Path | None = None
    """Where the copy is. A task that only asks whether a result is current makes none."""

    @property
    def hash(self) -> str:
        return files.fingerprint(self.listing)


def take(choice: Choice, into: Path | None = None) -> Snapshot:
    """Hash the files. With a folder, copy them there first and hash the copies."""
    if into:
        into.mkdir(parents=True)
    listing = []
    for name, path in choice.files:
        try:
            listing.append(_listed(name, _copy(path, into / name) if into else path))
        except FileNotFoundError:
            continue  # It went since the folder was read, as an editor's draft does.
    for name, text in choice.written:
        if into:
            (into / name).write_text(text, encoding="utf-8")
        listing.append((name, files.fingerprint(text), False))
    for folder, _, _ in os.walk(into) if into else ():
        Path(folder).chmod(0o755)  # The umask must not reach an image.
    return Snapshot(tuple(listing), into)


def _copy(path: Path, copy: Path) -> Path:
    copy.parent.mkdir(parents=True, exist_ok=True)
    if path.is_dir():
        copy.mkdir(exist_ok=True)
    else:
        shutil.copyfile(path, copy)
        copy.chmod(0o755 if _is_executable(path) else 0o644)  # No other part of a mode is hashed.
    return copy


def _listed(name: str, path: Path) -> tuple[str, str, bool]:
    return (name, "", False) if path.is_dir() else (name, files.sha256(path), _is_executable(path))


def _is_executable(path: Path) -> bool:
    return bool(path.stat().st_mode & (stat.S_IXUSR | stat.S_IXGRP | stat.S_IXOTH))

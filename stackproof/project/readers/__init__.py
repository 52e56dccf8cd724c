"""One reader for each format in which projects declare what they need. They run nothing, and are offline.

To add a format, write a function from a `SourceFile` to a `Declaration`, and give it a row in `FORMATS`.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path, PurePath
from typing import Literal

from stackproof.project.declaration import Declaration
from stackproof.project.readers import conda, locks, manifest, pip, pipenv, python_version
from stackproof.project.readers.source_file import SourceFile

Kind = Literal["manifest", "list", "environment", "pins", "python"]


@dataclass(frozen=True)
class Format:
    """A kind of file that declares dependencies, with its usual names and its reader."""

    kind: Kind
    usual: str
    """A pattern for the paths at which `init` looks for such a file."""
    read: Callable[[SourceFile], Declaration]
    other: str | None = None
    """A pattern for other names that have this format when a matrix names them."""


FORMATS = (
    Format("manifest", r"pyproject\.toml|setup\.py|setup\.cfg", manifest.read),
    Format("pins", r"uv\.lock", locks.read_uv),
    Format("pins", r"poetry\.lock", locks.read_poetry),
    Format("pins", r"pylock(\.[^./]+)?\.toml", locks.read_pylock),
    Format("pins", r"Pipfile\.lock", pipenv.read_lock),
    Format("pins", r"[^/]*constraints?[^/]*\.txt|requirements[^/]*\.lock", pip.read),
    Format("list", r"Pipfile", pipenv.read),
    Format("list", r"[^/]*(requirements?|reqs)[^/]*\.(txt|in)|(requirements|reqs)/[^/]+\.(txt|in)", pip.read),
    Format("environment", r"[^/]*(env|conda)[^/]*\.ya?ml|conda[^/]*/[^/]+\.ya?ml", conda.read, r".*\.ya?ml"),
    Format("python", r"\.python-version", python_version.read),
)
_PIP = Format("list", "", pip.read)


def usual_format(path: PurePath) -> Format | None:
    """Return the format that a file at this path usually has, if it is one that declares something."""
    return next((f for f in FORMATS if re.search(rf"(?i)(^|/)({f.usual})$", path.as_posix())), None)


def format_of(path: Path) -> Format:
    """Return the format of a file that the user named. One with no telling name is a requirements file."""
    named = (f for f in FORMATS if f.other and re.fullmatch(f.other, path.name))
    return usual_format(path) or next(named, _PIP)


def read(path: Path, root: Path) -> Declaration:
    """Read a file in any format. `root` is the workspace's folder."""
    return format_of(path).read(SourceFile(path, root))

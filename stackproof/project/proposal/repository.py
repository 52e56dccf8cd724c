"""A repository as `init` sees it: the files that git does not ignore, and the day of its last commit."""

import re
from dataclasses import dataclass
from datetime import UTC, date, datetime
from functools import cached_property
from pathlib import Path, PurePosixPath

from stackproof.errors import BadInput
from stackproof.project import tree
from stackproof.project.text import read_text

_ASIDE = re.compile(
    r"\..*|docs?|tests?|testing|notebooks?|third[_-]?party|vendor|external|node_modules|site-packages"
)


@dataclass(frozen=True)
class Repository:
    """The files below a project's folder, by their paths from there."""

    root: Path

    @cached_property
    def files(self) -> frozenset[PurePosixPath]:
        def keep(entry: tree.Entry) -> bool:
            leads_outside = entry.path.is_symlink() and not entry.path.resolve().is_relative_to(self.root)
            return not (entry.ignored or leads_outside or (entry.is_folder and entry.path.name[0] == "."))

        return frozenset(PurePosixPath(e.name) for e in tree.walk(self.root, keep) if not e.is_folder)

    @cached_property
    def folders(self) -> frozenset[PurePosixPath]:
        return frozenset(folder for file in self.files for folder in file.parents)

    @cached_property
    def package_roots(self) -> list[PurePosixPath]:
        """List the folders from which the repository's packages are imported, once it is installed."""
        return [
            path for name in (".", "src", "python", "source") if (path := PurePosixPath(name)) in self.folders
        ]

    @cached_property
    def main_files(self) -> list[PurePosixPath]:
        """Return the files outside docs, tests and others' code, those nearest to the root first."""
        found = (f for f in self.files if not any(_ASIDE.fullmatch(part) for part in f.parent.parts))
        return sorted(found, key=lambda file: (len(file.parts), file))

    @cached_property
    def last_commit(self) -> date | None:
        seconds = tree.git(self.root, "log", "-1", "--format=%ct", "--no-show-signature", "--", ".") or b""
        return datetime.fromtimestamp(int(seconds), UTC).date() if seconds.strip().isdigit() else None

    def text(self, file: PurePosixPath) -> str:
        """Return a file's text, which is empty if the file is too large or cannot be read."""
        try:
            return read_text(self.root / file)
        except BadInput:
            return ""

    def size(self, file: PurePosixPath) -> int:
        return (self.root / file).stat().st_size

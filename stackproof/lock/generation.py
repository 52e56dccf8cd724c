"""The generation of a lock says which release's defaults, tools and templates it was made with.

A lock keeps its generation until `lock` renews it, so a new release makes nobody's locks stale. Raise the
number in any release that changes what a cell's folder holds.
"""

from dataclasses import dataclass
from pathlib import Path

from stackproof import files

FIRST = 1
"""A lock that records no generation has this one."""
CURRENT = 2


@dataclass(frozen=True)
class _Record:
    generation: int = FIRST


def of_folder(folder: Path) -> int:
    """Give the generation of the lock in a cell's folder, or the current one if it has none."""
    if not (path := folder / "lock.json").is_file():
        return CURRENT
    return files.checked_record(path, _Record, "Restore the file from version control.").generation

"""Reads the indexes that a project names, and says which are used. A private one always is."""

import os
import re
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from pypi_simple import PYPI_SIMPLE_ENDPOINT

from stackproof.errors import BadInput
from stackproof.project.readers import poetry_indexes, uv_indexes
from stackproof.project.readers.source_file import SourceFile
from stackproof.project.readers.uv_indexes import IndexSettings, Tie

if TYPE_CHECKING:
    from stackproof.matrix import Matrix

PYPI = re.compile(re.escape(PYPI_SIMPLE_ENDPOINT.rstrip("/")) + "/*")
"""It holds the same packages as the user's own default index, which may be a mirror of it."""

_NAMES_INDEXES = rb"\btool\.(uv|poetry\.source)\b|\[tool\]"


def folders(matrix: "Matrix") -> tuple[Path, ...]:
    """Give the folders of the packages and manifests that a matrix names, and those above them."""
    root = matrix.workspace.root.resolve()
    files = (Path(where.rpartition(":")[0]) for where in matrix.origins.values())
    named = [
        *([matrix.project.path] if matrix.project else []),
        *sorted({root / file.parent for file in files if file.name == "pyproject.toml"}),
        *(root / entry.location for entry in matrix.direct if "://" not in entry.location),
    ]
    above = (p for folder in named for p in (folder, *(p for p in folder.parents if p.is_relative_to(root))))
    return tuple(folder for folder in dict.fromkeys(above) if folder != root)


def files(root: Path, below: Sequence[Path]) -> Iterator[SourceFile]:
    """Give the files that may name indexes, nearest first. The workspace's uv.toml is the user's own."""
    paths = [folder / name for folder in below for name in ("uv.toml", "pyproject.toml")]
    for file in (SourceFile(path, root) for path in (*paths, root / "pyproject.toml") if path.is_file()):
        # A task that does not read this file otherwise must not stop at a fault elsewhere in it.
        if file.path.name == "uv.toml" or re.search(_NAMES_INDEXES, file.path.read_bytes()):
            yield file


def settings(file: SourceFile) -> IndexSettings:
    """Read a file's index settings, uv's and Poetry's together."""
    found = uv_indexes.settings(file)
    return found.model_copy(update={"index": [*found.index, *poetry_indexes.indexes(file)]})


def ties(file: SourceFile, extras: Collection[str]) -> list[Tie]:
    """List the packages that a file takes from one named index."""
    return [*uv_indexes.ties(file, extras), *poetry_indexes.ties(file)]


def is_used(address: str) -> bool:
    """Say whether an index is used. PyPI is not added, and a cell's axes choose among PyTorch's."""
    return not (PYPI.fullmatch(address) or uv_indexes.is_pytorchs(address))


def located(address: str, file: SourceFile) -> str:
    """Take a relative path from the folder of the file that names it."""
    if re.match(r"file:|[\w+]+://", address):
        return address
    if "\0" in address:
        raise BadInput(f"{file}: an index's address holds a NUL character. Correct the file.")
    return (file.path.parent / os.path.expanduser(address)).resolve().as_uri()  # noqa: PTH111


def used_of(found: IndexSettings, file: SourceFile) -> IndexSettings:
    """Give a project's settings without the indexes that are not used."""

    def used(*addresses: str | None) -> list[str]:
        return [located(address, file) for address in addresses if address and is_used(address)]

    general = (entry for entry in found.index if not entry.explicit)
    kept = {
        "index": [entry.model_copy(update={"url": url}) for entry in general for url in used(entry.url)],
        "index-url": next(iter(used(found.index_url)), None),
        "extra-index-url": used(*found.extra_index_url),
        "find-links": used(*found.find_links),
    }
    if any(kept.values()):  # Many projects choose a strategy only for the sake of PyTorch's index.
        kept |= {"index-strategy": found.index_strategy}
    rest = {
        "no-index": found.no_index,
        "allow-insecure-host": found.allow_insecure_host,
        "pip": found.pip and used_of(found.pip, file),
    }
    return IndexSettings.model_validate({key: value for key, value in (kept | rest).items() if value})

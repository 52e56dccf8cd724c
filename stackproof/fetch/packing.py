"""Packs a package's files into a source archive that has the same bytes on any machine."""

import io
import zipfile
from collections.abc import Iterable

Entry = tuple[str, bytes, bool]
"""A file's path, its bytes, and whether it is executable."""


def pack(root: str, entries: Iterable[Entry]) -> bytes:
    """Pack files into a zip, below `root`. None is compressed, since compressors change between releases."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, data, is_executable in sorted(entries):
            entry = zipfile.ZipInfo(f"{root}/{name}")
            entry.external_attr = (0o100755 if is_executable else 0o100644) << 16
            archive.writestr(entry, data)
    return packed.getvalue()

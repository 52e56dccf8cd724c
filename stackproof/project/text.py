"""Reads a user's file, within a limit on its size."""

import json
from pathlib import Path

from stackproof.errors import BadInput

MAX_BYTES = 1_000_000


def read_bytes(path: Path, limit: int = MAX_BYTES) -> bytes:
    """Read a file, or raise `BadInput` if it cannot be read or is over the limit."""
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror}. Give the path of a readable file.") from None
    if len(data) > limit:
        raise BadInput(f"{path}: the file is over the limit of {limit:,} bytes. Split it.")
    return data


def read_text(path: Path, limit: int = MAX_BYTES) -> str:
    """Read a file's text, in any of the encodings that editors and shells save in."""
    data = read_bytes(path, limit)
    return data.decode(json.detect_encoding(data), errors="replace")

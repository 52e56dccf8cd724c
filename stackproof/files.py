"""Writing that an interruption cannot leave half done, and hashes of what was written."""

import hashlib
import json
import os
import shutil
import uuid
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from stackproof.errors import BadInput

FORMAT = 1

Record = TypeVar("Record")
_adapter = cache(TypeAdapter)


def write(path: Path, text: str | bytes) -> None:
    """Replace a plain file in one step. A link, a pipe or a device is the user's, and is written through."""
    data = text.encode() if isinstance(text, str) else text
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.is_symlink() or (path.exists() and not path.is_file()):
        path.write_bytes(data)
        return
    draft = path.with_name(f".{path.name}.{uuid.uuid4().hex}")
    try:
        draft.write_bytes(data)
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def dump_record(fields: dict[str, Any]) -> str:
    """Return the text of a stored JSON file, which always says what format it is in."""
    return json.dumps({"format": FORMAT, **fields}, indent=2) + "\n"


def read_record(path: Path, remedy: str) -> dict[str, Any]:
    """Read a stored JSON file, as `parse_record` does."""
    return parse_record(path.read_bytes(), path, remedy)


def checked_record(path: Path, model: type[Record], remedy: str) -> Record:
    """Read a stored JSON file as a pydantic model or a dataclass."""
    try:
        return _adapter(model).validate_python(read_record(path, remedy))  # type: ignore[no-any-return,arg-type]
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror}. {remedy}") from None
    except ValidationError as error:
        field = ".".join(map(str, error.errors()[0]["loc"]))
        raise BadInput(f"{path}: the field '{field}' is missing or wrong. {remedy}") from None


def parse_record(data: bytes | str, path: Path | str, remedy: str) -> dict[str, Any]:
    """Return a stored JSON file's fields. Raise `BadInput` if it is broken, or of a newer format."""
    try:
        record = json.loads(data)
    except ValueError as error:
        raise BadInput(f"{path}: this is not valid JSON: {error}. {remedy}") from None
    if not isinstance(record, dict) or not isinstance(record.get("format"), int):
        raise BadInput(f"{path}: the 'format' field is missing. {remedy}")
    if (found := record.pop("format")) > FORMAT:
        raise BadInput(f"{path}: format {found} is newer than this release reads. Upgrade Stackproof.")
    return record


def real_path(path: Path) -> Path:
    """Resolve a path that the user wrote. Before Python 3.13, `Path.resolve` raises on a loop of links."""
    return Path(os.path.realpath(path))


def fingerprint(value: object) -> str:
    """Hash any value that JSON can hold, whatever the order of its keys."""
    return "sha256:" + hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()


def sha256(path: Path) -> str:
    """Return the SHA-256 hash of a file, in hexadecimal."""
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def hashes(named: Iterable[tuple[str, Path]]) -> list[tuple[str, str, bool]]:
    """List the name and the hash of each file at or below these paths, and whether it is executable."""
    return [
        (str(name / file.relative_to(path)), sha256(file), os.access(file, os.X_OK))
        for name, path in named
        for file in walk(path)
    ]


def walk(path: Path) -> Iterable[Path]:
    """Yield the file itself, or every file below a folder, without Python's caches."""
    found = sorted(path.rglob("*")) if path.is_dir() else [path]
    return (file for file in found if file.is_file() and "__pycache__" not in file.parts)

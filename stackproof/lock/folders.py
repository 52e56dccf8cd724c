"""A cell's folder under images/: replaced whole, so that it is never half old and half new."""

import hashlib
import json
import shutil
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from pydantic import BaseModel

from stackproof import files
from stackproof.lock import instructions

GENERATED = ("Dockerfile", "lock.json", "locks", "tools", "smoke")
EXPECTED = "content.json"
RENDERED = "rendered.json"
_OURS = (*GENERATED, EXPECTED, RENDERED)


class Rendered(BaseModel):
    """What `lock` wrote into a folder, by which a later edit is told from a later release's rendering."""

    files: dict[str, str]
    """The hash of each generated file but lock.json."""
    customised: str
    """The hash of the project's own templates and recipe."""


def read(folder: Path) -> dict[str, str]:
    """Read the generated files as they are on disk, by their paths in the folder."""
    found = (path for name in GENERATED for path in files.walk(folder / name))
    return {p.relative_to(folder).as_posix(): p.read_bytes().decode(errors="replace") for p in found}


def differences(folder: Path, wanted: Mapping[str, str]) -> list[str]:
    """Name the generated files that are missing, left over, or not as wanted."""
    found = read(folder)
    return sorted(name for name in {*found, *wanted} if found.get(name) != wanted.get(name))


def hashes(texts: Mapping[str, str]) -> dict[str, str]:
    """Hash each text, and keep its name."""
    return {name: hashlib.sha256(text.encode()).hexdigest() for name, text in texts.items()}


def rendered(folder: Path) -> Rendered | None:
    """Read a folder's record of what was written into it, which the first generation lacks."""
    path, remedy = folder / RENDERED, "Restore the file from version control, or delete it and lock again."
    return files.checked_record(path, Rendered, remedy) if path.exists() else None


def build_inputs(folder: Path, *, with_added: bool = True) -> str:
    """Hash all that a build reads from the folder.

    That includes the files which the user added, if the Dockerfile can copy them. The first release did not.
    """
    texts = {name: text for name, text in read(folder).items() if name != "lock.json"}
    if with_added and instructions.reads_own_folder(texts.get("Dockerfile", "")):
        added = [(path.name, path) for path in sorted(folder.iterdir()) if path.name not in _OURS]
        return files.fingerprint([texts, files.hashes(added)] if added else texts)
    return files.fingerprint(texts)


def tag_of(folder: Path) -> str | None:
    """Give the cell that a folder was written for, which a user's copy of it is not named after."""
    with suppress(OSError, ValueError, AttributeError):
        return str(json.loads((folder / "lock.json").read_bytes()).get("tag"))
    return None


def aside(folder: Path, state: str) -> Path:
    """Give the name under which a folder's `new` or `old` version lies while it is being replaced."""
    return folder.with_name(f".{folder.name}.stackproof-{state}")


def recover(parent: Path) -> None:
    """Put back a folder that an interrupted `write` had moved aside, and remove what that left."""
    for old in parent.glob(".*.old"):  # The first release used these plainer names.
        if not (folder := old.with_name(old.stem[1:])).exists() and tag_of(old) == folder.name:
            old.rename(folder)
            shutil.rmtree(old.with_suffix(".new"), ignore_errors=True)
    for old in parent.glob(".*.stackproof-old"):
        if not (folder := old.with_name(old.stem[1:])).exists():
            old.rename(folder)
    for leftover in (*parent.glob(".*.stackproof-old"), *parent.glob(".*.stackproof-new")):
        shutil.rmtree(leftover)


def write(folder: Path, wanted: Mapping[str, str], customised: str = "") -> None:
    """Replace the generated files, and keep whatever else is in the folder."""
    attributes = folder.parent / ".gitattributes"
    if not attributes.exists():
        files.write(
            attributes, "# Line endings reach the image's hash, so git must leave them alone.\n* -text\n"
        )
    if not differences(folder, wanted) and (earlier := rendered(folder)) and earlier.customised == customised:
        return
    record = Rendered(
        files=hashes({n: t for n, t in wanted.items() if n != "lock.json"}), customised=customised
    )
    recover(folder.parent)
    draft = aside(folder, "new")
    try:
        if folder.exists():
            shutil.copytree(folder, draft, True, lambda where, _: GENERATED if where == str(folder) else ())
        for name, text in {**wanted, RENDERED: files.dump_record(record.model_dump())}.items():
            files.write(draft / name, text)
        if folder.exists():
            if build_inputs(folder) != build_inputs(draft):
                (draft / EXPECTED).unlink(missing_ok=True)
            folder.rename(aside(folder, "old"))
        draft.rename(folder)
    finally:
        recover(folder.parent)


def remove(folder: Path) -> list[str]:
    """Remove the generated files, and then the folder unless it holds others. Give the names of those."""
    for path in (folder / name for name in sorted(_OURS, key=lambda name: name == "lock.json")):
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)
    if not (others := sorted(path.name for path in folder.iterdir())):
        folder.rmdir()
    return others

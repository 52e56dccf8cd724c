"""Locks as files: lock.json and locks/*.txt for each cell, and skipped.json for a matrix."""

import re
from collections.abc import Iterable
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, BaseModel, Field

from stackproof import files
from stackproof.cell import Cell, Skipped
from stackproof.errors import BadInput
from stackproof.lock import generation
from stackproof.lock.layers import DEBIAN_LISTS, INSTALLERS, PYTHON, SYSTEM, TOOLBOX
from stackproof.lock.model import Base, Lock, Pin, Placement, inputs_of
from stackproof.matrix import Matrix, reference
from stackproof.matrix.settings import Settings, settings_of

_RESTORE = "Restore the file from version control, or delete its cell's folder and lock again."
_LINE = re.compile(
    r"(\w[\w.+-]*)==([\w.+~:!-]+) +sha256:([0-9a-f]{64}) +(\d{1,15})"
    r" +((?:\w[\w.+~%!-]*/)*\w[\w.+~%!-]*)(?: +(pytorch|direct|git:[0-9a-f]{40,64}))?",
    re.ASCII,
)

Name = Annotated[str, Field(pattern=r"^[a-z0-9][a-z0-9-]*$")]


def _checked_base(base: Base) -> Base:
    if str(reference.parse(base.image)) != base.image:
        raise ValueError
    return base


class _LockRecord(Settings):
    inputs: str
    as_of: str | None
    distribution: Name
    system_packages: tuple[str, ...]
    system_time: str = Field(pattern=r"^[0-9]{8}T[0-9]{6}Z$")
    overrides: tuple[str, ...]
    without: tuple[str, ...]
    notes: tuple[str, ...]
    locks: list[Name]
    base: Annotated[Base, AfterValidator(_checked_base)] | None = None
    git: dict[str, str] = Field({})
    direct: dict[str, str] = Field({})
    compiled: tuple[Name, ...] = ()
    build_packages: tuple[str, ...] = ()
    downloads: dict[Name, Placement] = Field({})
    has_source: bool = False
    generation: int = Field(generation.FIRST, ge=generation.FIRST)


class _SkippedEntry(BaseModel):
    inputs: str
    reason: str
    nearest: tuple[str, ...]
    generation: int = generation.FIRST


class _SkippedRecord(BaseModel):
    skipped: list[_SkippedEntry]


def dump_pins(pins: Iterable[Pin]) -> str:
    """Write pins as the text of a file in locks/."""
    lines = (f"{p.name}=={p.version} sha256:{p.sha256} {p.size} {p.file} {p.index}".rstrip() for p in pins)
    return "".join(f"{line}\n" for line in ["# name==version hash bytes file", *lines])


def parse_pins(text: str, path: Path) -> tuple[Pin, ...]:
    """Read the text of a file in locks/. `path` names it in errors."""
    pins = []
    for number, line in enumerate(text.splitlines(), 1):
        if line.strip() and not line.startswith("#"):
            if not (found := _LINE.fullmatch(line.rstrip())):
                raise BadInput(f"{path}:{number}: this is not 'name==version hash bytes file'. {_RESTORE}")
            name, version, sha256, size, file, index = found.groups(default="")
            pins.append(Pin(name, version, sha256, int(size), file, index))
    return tuple(pins)


def dump(cell: Cell, lock: Lock) -> dict[str, str]:
    """Return the lock's files, by their path within the cell's folder."""
    record = {
        "inputs": lock.inputs,
        "tag": cell.tag,
        "resolved": lock.resolved(cell),
        "as_of": lock.as_of,
        "distribution": lock.distribution,
        "system_packages": lock.system_packages,
        "system_time": lock.system_time,
        "overrides": lock.overrides,
        "without": lock.without,
        "notes": lock.notes,
        "locks": list(lock.pins),
    }
    optional = settings_of(lock) | {"git": lock.git, "base": lock.base and asdict(lock.base)}
    optional |= {key: getattr(lock, key) for key in ("direct", "compiled", "build_packages", "has_source")}
    optional["downloads"] = {name: asdict(placement) for name, placement in lock.downloads.items()}
    optional["generation"] = lock.generation if lock.generation > generation.FIRST else None
    record |= {key: value for key, value in optional.items() if value}
    snapshot = f"# snapshot: {lock.system_time}\n"
    return {"lock.json": files.dump_record(record)} | {
        f"locks/{name}.txt": (snapshot if name in DEBIAN_LISTS else "") + dump_pins(pins)
        for name, pins in lock.pins.items()
    }


def read(folder: Path) -> Lock | None:
    """Read and check the lock in a cell's folder, or return None if it has none."""
    path = folder / "lock.json"
    if not path.exists():
        return None
    record = files.checked_record(path, _LockRecord, _RESTORE)
    if record.generation > generation.CURRENT:
        raise BadInput(
            f"{path}: generation {record.generation} is newer than this release. Upgrade Stackproof."
        )
    required = (TOOLBOX, INSTALLERS, PYTHON) if record.base else (TOOLBOX, INSTALLERS, SYSTEM, PYTHON)
    if missing := [name for name in required if name not in record.locks]:
        raise BadInput(f"{path}: the field 'locks' lacks '{missing[0]}'. {_RESTORE}")
    pins = {name: _read_pins(folder / f"locks/{name}.txt") for name in record.locks}
    lock = Lock(**{key: value for key, value in record if key != "locks"}, pins=pins)
    if lost := [name for layer in lock.layers for name in lock.lists_for(layer) if name not in pins]:
        raise BadInput(f"{path}: the field 'locks' lacks '{lost[0]}'. {_RESTORE}")
    if not lock.version_of(lock.distribution) or not any(pin.name == "python" for pin in pins[PYTHON]):
        raise BadInput(f"{folder}/locks: Python or the framework is not pinned. {_RESTORE}")
    return lock


def _read_pins(path: Path) -> tuple[Pin, ...]:
    try:
        pins = parse_pins(path.read_text("utf-8-sig", errors="replace"), path)
    except OSError as error:
        raise BadInput(
            f"{path}: this part of the lock cannot be read: {error.strerror}. {_RESTORE}"
        ) from None
    if not pins:
        raise BadInput(f"{path}: this part of the lock is empty. {_RESTORE}")
    return pins


def read_skipped(
    matrix: Matrix, folder: Path, cells: Iterable[Cell], *, since: int = generation.FIRST
) -> list[Skipped]:
    """Give the cells that a `lock` of generation `since` or later found impossible, if they are unchanged."""
    path = folder / "skipped.json"
    if not path.exists():
        return []
    remedy = "Restore the file from version control, or delete it and lock again."
    listed = files.checked_record(path, _SkippedRecord, remedy).skipped
    entries = {(e.generation, e.inputs): e for e in listed if e.generation >= since}
    generations = sorted({number for number, _ in entries})
    found = ((cell, entries.get((n, inputs_of(matrix, cell, n)))) for cell in cells for n in generations)
    return [Skipped(cell, entry.reason, entry.nearest) for cell, entry in found if entry]


def write_skipped(matrix: Matrix, skipped: Iterable[Skipped]) -> None:
    """Record in skipped.json the cells that cannot exist, or remove the file if there are none."""
    entries = [
        {
            "tag": s.cell.tag,
            "inputs": inputs_of(matrix, s.cell, generation.CURRENT),
            "reason": s.why,
            "nearest": s.nearest,
            "generation": generation.CURRENT,
        }
        for s in sorted(skipped, key=lambda entry: entry.cell.tag)
    ]
    if entries:
        files.write(matrix.folder / "skipped.json", files.dump_record({"skipped": entries}))
    else:
        (matrix.folder / "skipped.json").unlink(missing_ok=True)

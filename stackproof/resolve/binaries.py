"""Reads what the compiled files in a wheel link to, with as little of the wheel downloaded as it can."""

import re
import shutil
import tempfile
from collections.abc import Callable, Iterator
from itertools import accumulate
from pathlib import Path, PurePosixPath
from typing import Any
from zipfile import ZipFile, ZipInfo

from elftools.elf.dynamic import DynamicSegment
from elftools.elf.elffile import ELFFile
from pydantic import BaseModel

from stackproof import files
from stackproof.fetch.index import File, Index
from stackproof.fetch.once import Once

BUDGET = 150_000_000
"""The most compressed bytes to read of one wheel. Its smallest binaries are read first."""
_MANY = 20  # With more binaries than this, one download is quicker than a request for each.
_LIBRARY = re.compile(r"\.so(\.[\w.]+)?$")
_MACHINES = {"x86_64": "EM_X86_64", "aarch64": "EM_AARCH64"}


class Binary(BaseModel, frozen=True):
    """An ELF file: a Python module, a shared library or a program."""

    path: str
    needed: tuple[str, ...]
    """The names in its DT_NEEDED entries."""
    has_runpath: bool = False

    @property
    def name(self) -> str:
        return PurePosixPath(self.path).name

    @property
    def is_module(self) -> bool:
        return bool(
            re.search(r"\.(cpython-[\w-]+|abi3)\.so$", self.name) or re.match(r"_\w+\.so$", self.name)
        )

    @property
    def is_program(self) -> bool:
        return not _LIBRARY.search(self.name)


class Binaries(BaseModel, frozen=True):
    """The compiled files of one wheel."""

    names: frozenset[str] = frozenset()
    """The file names of all its libraries, whether they were read or not."""
    binaries: tuple[Binary, ...] = ()
    is_whole: bool = True


class Reader:
    """Reads each wheel once, and keeps the answer in the cache under the wheel's hash."""

    def __init__(self, index: Index, cache: Path) -> None:
        self._index, self._cache, self._once = index, cache / "binaries", Once()

    def read(self, wheel: File) -> Binaries:
        return self._cached("links", wheel, self._read)

    def names(self, wheel: File) -> frozenset[str]:
        """Return only the names of its libraries, which the end of the archive lists."""
        return self._cached("names", wheel, self._list).names

    def _cached(self, kind: str, wheel: File, read: Callable[[File], Binaries | None]) -> Binaries:
        wheel = self._index.complete(wheel)
        path = self._cache / f"{wheel.sha256}.{kind}.json"

        def load() -> Binaries:
            if path.exists():
                return Binaries.model_validate_json(path.read_bytes())
            if not (found := read(wheel)):  # Not kept, since another mirror may serve ranges.
                return Binaries(is_whole=False)
            files.write(path, found.model_dump_json())
            return found

        return self._once(path, load)

    def _list(self, wheel: File) -> Binaries | None:
        with self._index.archive(wheel.url, download=_fits(wheel)) as archive:
            return Binaries(names=_names(archive)) if archive else None

    def _read(self, wheel: File) -> Binaries | None:
        """Read a large wheel by ranges, unless it fits the budget and has many binaries."""
        if (wheel.size or 0) > BUDGET // 10:
            with self._index.archive(wheel.url, download=False) as archive:
                if archive and (len(_candidates(archive)) <= _MANY or not _fits(wheel)):
                    return read_archive(archive, wheel.filename)
        with self._index.archive(wheel.url, ranges=False, download=_fits(wheel)) as archive:
            return read_archive(archive, wheel.filename) if archive else None


def _fits(wheel: File) -> bool:
    return (wheel.size or 0) <= BUDGET


def read_archive(archive: ZipFile, filename: str) -> Binaries:
    """Read the binaries that are for the machine in the wheel's name."""
    members = _candidates(archive)
    totals = accumulate(member.compress_size for member in members)
    chosen = [member for member, total in zip(members, totals, strict=True) if total <= BUDGET]
    machines = [machine for name, machine in _MACHINES.items() if name in filename]
    binaries = (binary for member in chosen for binary in _read_elf(archive, member, machines))
    return Binaries(names=_names(archive), binaries=tuple(binaries), is_whole=len(chosen) == len(members))


def _names(archive: ZipFile) -> frozenset[str]:
    return frozenset(PurePosixPath(path).name for path in archive.namelist() if _LIBRARY.search(path))


def _candidates(archive: ZipFile) -> list[ZipInfo]:
    """Return the libraries, and the executables with no ending that a script or a data file would have."""

    def may_be_elf(member: ZipInfo) -> bool:
        is_executable = bool(member.external_attr >> 16 & 0o100) and not member.is_dir()
        has_ending = re.search(r"\.[A-Za-z]\w*$", member.filename)
        return bool(_LIBRARY.search(member.filename)) or (is_executable and not has_ending)

    return sorted(filter(may_be_elf, archive.infolist()), key=lambda member: member.compress_size)


def _read_elf(archive: ZipFile, member: ZipInfo, machines: list[str]) -> Iterator[Binary]:
    """Yield nothing for a file that is not ELF, or that is for another machine."""
    with archive.open(member) as source, tempfile.TemporaryFile() as copy:
        shutil.copyfileobj(source, copy)  # The entries lie near the end, and a deflated stream cannot seek.
        try:
            elf = ELFFile(copy)
            segments = [segment for segment in elf.iter_segments() if isinstance(segment, DynamicSegment)]
            tags: list[Any] = [tag for segment in segments for tag in segment.iter_tags()]
        except Exception:  # pyelftools raises many kinds of error for a damaged file.
            return
    if elf["e_machine"] in machines:
        yield Binary(
            path=member.filename,
            needed=tuple(PurePosixPath(tag.needed).name for tag in tags if tag["d_tag"] == "DT_NEEDED"),
            has_runpath=any(tag["d_tag"] == "DT_RUNPATH" for tag in tags),
        )

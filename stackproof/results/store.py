"""Keeps results and logs under .stackproof/, so that the next run need not repeat a test."""

import io
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import TextIO

from filelock import FileLock, Timeout

from stackproof import files
from stackproof.matrix import Matrix
from stackproof.redaction import redact, redact_all
from stackproof.results.result import Result
from stackproof.workspace import CURRENT, Workspace


def log_path(matrix: Matrix, tag: str) -> Path:
    """Return the path of a cell's log."""
    return matrix.workspace.state / "logs" / matrix.key / f"{tag}.log"


def open_log(file: Path, *, fresh: bool = False) -> TextIO:
    """Open a log that redacts what is written to it. It is appended to, unless `fresh` is set."""
    file.parent.mkdir(parents=True, exist_ok=True)
    return _Log(file.open("wb" if fresh else "ab"), encoding="utf-8", errors="replace")


class _Log(io.TextIOWrapper):
    """A log that holds no secret, as long as each write is of whole lines."""

    def write(self, text: str) -> int:
        super().write(redact(text))
        return len(text)


def path(matrix: Matrix, tag: str, *, previous: bool = False) -> Path:
    """Return the path of a cell's last result, or of the one before it."""
    return matrix.workspace.state / ("previous" if previous else "results") / matrix.key / f"{tag}.json"


def begin(matrix: Matrix, tag: str) -> Result | None:
    """Return the cell's last result, and set it aside for the report to compare the next one with."""
    last = read(matrix, tag)
    if last and last.kind != "interrupted":
        files.write(path(matrix, tag, previous=True), files.dump_record(redact_all(asdict(last))))
    return last


def write(matrix: Matrix, result: Result) -> None:
    """Store a cell's result, with its secrets taken out."""
    files.write(path(matrix, result.tag), files.dump_record(redact_all(asdict(result))))


def read(matrix: Matrix, tag: str, *, previous: bool = False) -> Result | None:
    """Read a cell's last result, or the one before it. Return None if there is none."""
    return load(path(matrix, tag, previous=previous))


def load(file: Path) -> Result | None:
    """Read the result in a file, or return None if there is no such file."""
    remedy = "Delete the file; the cell is then tested again."
    return files.checked_record(file, Result, remedy) if file.exists() else None


@contextmanager
def alone(workspace: Workspace = CURRENT) -> Iterator[None]:
    """Wait until no other task writes in the project's folder, and keep the others out meanwhile."""
    state = workspace.state
    if not (state / ".gitignore").exists():
        files.write(state / ".gitignore", "*\n")
    lock = FileLock(state / "run.lock")
    try:
        lock.acquire(timeout=0)
    except Timeout:
        workspace.reporter.say("Another Stackproof task is running in this folder. Waiting for it to end.")
        lock.acquire()
    try:
        shutil.rmtree(state / "scratch", ignore_errors=True)  # A task that was killed leaves this behind.
        yield
    finally:
        lock.release()

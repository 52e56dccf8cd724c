"""Messages and progress, all on standard error: bars on a terminal, plain lines anywhere else."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import TextIO

from rich.console import Console
from rich.progress import BarColumn, Progress, SpinnerColumn, TaskID, TextColumn, TimeElapsedColumn

from stackproof import reporter
from stackproof.errors import HostError
from stackproof.redaction import redact
from stackproof.reporter import Level, Reporter


class _Console(Console):
    def on_broken_pipe(self) -> None:
        """Carry on in silence when nobody reads the progress any more."""
        _discard(sys.stderr)


_console = _Console(stderr=True, markup=False, highlight=False, emoji=False, soft_wrap=True)
_SECONDS_BETWEEN_LINES = 15
_STYLES = {"info": "", "heading": "bold", "success": "green", "warning": "yellow", "error": "red"}


class ConsoleReporter(Reporter):
    """The command line's reporter, which writes to standard error."""

    def say(self, message: str, level: Level = "info") -> None:
        say(message, level)

    def progress(self, title: str, total: int) -> AbstractContextManager[reporter.Progress]:
        return bars(title, total)


def say(message: str, style: str | None = None) -> None:
    """Print a message in the style of a reporter's level, or in one of rich's own."""
    try:
        _console.print(redact(message), style=_STYLES.get(style or "info", style))
    except OSError:
        _discard(sys.stderr)


@contextmanager
def printing() -> Iterator[None]:
    """Guard what is printed on standard output. A reader that has left is no error, and a full disk is."""
    try:
        try:
            yield
        finally:
            print(end="", flush=True)
    except BrokenPipeError:
        _discard(sys.stdout)
    except OSError as error:
        _discard(sys.stdout)
        say(
            f"Standard output cannot be written: {error.strerror}.\nSend it elsewhere, or free some disk.",
            "error",
        )
        raise SystemExit(HostError.exit_status) from None


def _discard(stream: TextIO) -> None:
    """Send the rest of a stream nowhere, or Python would complain of it as it exits."""
    with Path(os.devnull).open("w") as nowhere:
        os.dup2(nowhere.fileno(), stream.fileno())


class Bars(reporter.Progress):
    """One bar for the whole job, and one for each cell that is being worked on."""

    def __init__(self, progress: Progress, title: str, total: int) -> None:
        self._progress = progress
        self._whole = progress.add_task(title, total=total)
        self._cells: dict[str, TaskID] = {}
        self._steps: dict[str, tuple[str, str, float]] = {}
        """Each cell's step, and what was last said of it and when."""

    def start(self, tag: str, step: str) -> None:
        self._remove(tag)
        self._cells[tag] = self._progress.add_task(f"  {step} {tag}", total=None)
        self._steps[tag] = step, "", time.monotonic()
        if self._progress.disable:
            say(f"{tag}: {step}")

    def advance(self, tag: str, done: int, total: int) -> None:
        self._progress.update(self._cells[tag], completed=done, total=total)

    def describe(self, tag: str, words: str) -> None:
        step, said, said_at = self._steps[tag]
        self._progress.update(self._cells[tag], description=f"  {step} {tag}: {words}")
        if self._progress.disable and words != said and time.monotonic() - said_at > _SECONDS_BETWEEN_LINES:
            self._steps[tag] = step, words, time.monotonic()
            say(f"{tag}: {step}, {words}")

    def finish(self, tag: str, outcome: str, style: str | None = None) -> None:
        self._remove(tag)
        self._progress.advance(self._whole)
        done, total = self._progress.tasks[0].completed, self._progress.tasks[0].total
        say(f"[{done:.0f}/{total:.0f}] {tag}: {outcome}", style)

    def _remove(self, tag: str) -> None:
        if tag in self._cells:
            self._progress.remove_task(self._cells.pop(tag))


@contextmanager
def bars(title: str, total: int) -> Iterator[Bars]:
    """Show a job's progress while the context lasts: as bars on a terminal, and as lines in CI or a file."""
    columns = (SpinnerColumn(), TextColumn("{task.description}", markup=False), BarColumn(20))
    plain = not _console.is_terminal or bool(os.environ.get("CI"))
    progress = Progress(*columns, TimeElapsedColumn(), console=_console, transient=True, disable=plain)
    with progress:
        yield Bars(progress, title, total)

"""Has a long search say how far it is, and go on from there after an interruption."""

import json
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Event, Thread

from stackproof import files
from stackproof.reporter import Reporter

QUIET_SECONDS = 10.0
FRESH_SECONDS = 3600  # After this, an index may well have a release that fits.


@contextmanager
def reported(reporter: Reporter, describe: Callable[[], str]) -> Iterator[None]:
    """Tell the reporter what is going on whenever it has heard nothing for a while."""
    ended, started = Event(), time.monotonic()

    def report() -> None:
        while not ended.wait(QUIET_SECONDS):
            reporter.say(f"{describe()} ({time.monotonic() - started:.0f} s so far)")

    Thread(target=report, daemon=True).start()
    try:
        yield
    finally:
        ended.set()


class Refusals:
    """The releases that one search has ruled out, and why. They are on disk until the search ends."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self.reasons: dict[str, str] = {}
        with suppress(OSError, ValueError):
            if time.time() - path.stat().st_mtime < FRESH_SECONDS:
                self.reasons = json.loads(path.read_bytes())

    def add(self, release: str, reason: str) -> None:
        self.reasons[release] = reason
        files.write(self._path, json.dumps(self.reasons))

    def forget(self) -> None:
        self._path.unlink(missing_ok=True)

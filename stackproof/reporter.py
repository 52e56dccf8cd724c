"""Where messages and progress go. These classes drop them; the command line's show them."""

from contextlib import AbstractContextManager, nullcontext
from typing import Literal

from stackproof.redaction import redact

Level = Literal["info", "heading", "success", "warning", "error"]


class Progress:
    """Hears of each cell as one job works through them."""

    def start(self, tag: str, step: str) -> None:
        """Hear that the cell has reached a step, such as `building`."""

    def advance(self, tag: str, done: int, total: int) -> None:
        """Hear that so many parts of the cell's step are done."""

    def describe(self, tag: str, words: str) -> None:
        """Hear how far the cell's step has come, in words such as `3 of 9 layers`."""

    def finish(self, tag: str, outcome: str, style: Level | None = None) -> None:
        """Hear that the job has no more to do for this cell."""


class Reporter:
    """Subclass this to hear what Stackproof is doing. Its methods may be called from any thread."""

    def say(self, message: str, level: Level = "info") -> None:
        """Take one message for the user."""

    def progress(self, title: str, total: int) -> AbstractContextManager[Progress]:
        """Follow a job on `total` cells for as long as the context lasts."""
        return nullcontext(Progress())


class Redacting(Reporter):
    """Takes the secrets out of messages before a program's own reporter hears them."""

    def __init__(self, inner: Reporter) -> None:
        self._inner = inner

    def say(self, message: str, level: Level = "info") -> None:
        self._inner.say(redact(message), level)

    def progress(self, title: str, total: int) -> AbstractContextManager[Progress]:
        return self._inner.progress(title, total)

"""Errors that end a task with a message and an exit status, never a traceback."""

from collections.abc import Iterable, Sequence
from difflib import get_close_matches

from stackproof.diagnosis import Diagnosis
from stackproof.redaction import redact


class StackproofError(Exception):
    """The base of every error that is meant for the user. Its text has no secrets."""

    exit_status = 1

    def __str__(self) -> str:
        return redact(super().__str__())


class BadInput(StackproofError):
    """A matrix, a lock or a flag is wrong."""

    exit_status = 2


class HostError(StackproofError):
    """This machine or its network is at fault, whatever the matrix says."""

    exit_status = 3

    def __init__(self, kind: str, cause: str, fix: str) -> None:
        super().__init__(f"{cause}\n{fix}")
        self.diagnosis = Diagnosis(kind, "host", redact(cause), redact(fix))


def suggest(word: str, known: Iterable[str]) -> str:
    """Return the remedy for a name that does not exist: the nearest one, or else all of them."""
    choices = sorted(known)
    if close := get_close_matches(word.lower(), choices, n=1):
        return f"Did you mean '{close[0]}'?"
    return f"Use one of: {some(choices)}."


def some(names: Sequence[str], limit: int = 12) -> str:
    """List the first few names for a message, and count the rest."""
    return ", ".join(names[:limit]) + (f" and {len(names) - limit} more" if len(names) > limit else "")

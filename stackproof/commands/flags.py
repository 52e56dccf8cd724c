"""Reads the value of a flag with one of the matrix's own checks."""

from collections.abc import Callable
from typing import TypeVar

from stackproof.errors import BadInput

Value = TypeVar("Value")


def parsed(flag: str, text: str, parse: Callable[[str], Value]) -> Value:
    """Return what `parse` makes of the text, or raise `BadInput` with the flag's name and the complaint."""
    try:
        return parse(text)
    except ValueError as error:
        raise BadInput(f"{flag}: {error}") from None

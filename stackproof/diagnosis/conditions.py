"""The `when` of a row: conditions on a traceback, for failures that no one message gives away."""

from stackproof.diagnosis.signatures import Hit, Signature, captured, last_match
from stackproof.diagnosis.text import Text
from stackproof.diagnosis.tracebacks import Shape


def meets(text: Text, found: Shape, row: Signature) -> Hit | None:
    """Return a hit if the traceback meets each of the row's conditions."""
    values, span = dict(row.values), found.span
    message = text.packed.find(found.message, found.span[0])
    for part, pattern in row.when:
        if part == "says":
            if not (match := last_match(text, pattern, message, message + len(found.message))):
                return None
            values |= captured(text, match)
            span = span if found.exception else match.span()
        elif not pattern.search(_part(found, part).lower()):
            return None
    return Hit(row, *span, values)


def _part(found: Shape, part: str) -> str:
    return {
        "raised": found.exception,
        "inside": found.frames[-1].file if found.frames else "",
        "code": found.raised_in.code if found.raised_in else "",
    }[part]

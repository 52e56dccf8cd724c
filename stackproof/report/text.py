"""Plain-text tables and diagnoses, for terminals and CI systems."""

from collections.abc import Iterable, Mapping, Sequence
from textwrap import indent

from stackproof.diagnosis import Diagnosis


def table(rows: Sequence[Mapping[str, object]]) -> list[str]:
    """Lay rows out in columns, under their keys. A column with nothing in it is left out."""
    keys = [key for key in (rows[0] if rows else ()) if any(row[key] is not None for row in rows)]
    lines = [keys, *(["-" if row[key] is None else str(row[key]) for key in keys] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    return ["  ".join(map(str.ljust, line, widths)).rstrip() for line in lines] if rows else []


def explained(diagnosis: Diagnosis) -> list[str]:
    """Return the lines that show a diagnosis: its kind and fault, the evidence, the cause and the fix."""
    fault = {"image": "the image's fault", "host": "the host's fault", "unknown": "fault unknown"}
    step = f" at step '{diagnosis.step}'" if diagnosis.step else ""
    return [
        f"{diagnosis.kind}{step}, {fault[diagnosis.fault]}",
        *(f"  | {line}" for line in diagnosis.evidence),
        indent(f"Cause: {diagnosis.cause}", "  "),
        indent(f"Fix: {diagnosis.fix}", "  "),
    ]


def counted(words: Iterable[str]) -> str:
    """Count each word, as in `3 passed, 1 failed`."""
    found = list(words)
    return ", ".join(f"{found.count(word)} {word}" for word in dict.fromkeys(found)) or "no cells"

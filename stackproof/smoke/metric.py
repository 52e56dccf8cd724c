"""Reads the number that a user's own test prints, and holds it against its bounds. Pure."""

import math
import re
from dataclasses import dataclass, replace
from typing import Any

from stackproof.diagnosis import Diagnosis, advise
from stackproof.matrix.schema import Metric
from stackproof.redaction import redact

_ESCAPES = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b\n]*(?:\x07|\x1b\\)|\([A-Z])|[\x00\x08]")
_LOOKALIKES = str.maketrans("\u2212\uff1a\uff1d\u2502\u2503\u00a0", "-:=|| ")
_SPECIAL = r"(?:nan|inf(?:inity)?)(?![a-z])"
_PLAIN = rf"[-+]?(?:(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?|{_SPECIAL})"
_WRITTEN = rf"[-+]?(?:\.?\d(?:[\d_]|[.,](?=\d))*\.?(?:e[-+]?\d+)?(?-i:[kKM](?!\w))?|{_SPECIAL})"
"""A number with any marks between its digits, such as 1,234.5 or 0,95."""
_BETWEEN = r"(?:\s*(?:[,;|]|->|\u2192)\s*|\s+)"
_ONLY_NUMBERS = re.compile(rf"(?:{_BETWEEN}(?>{_WRITTEN}))++[\s|]*$", re.IGNORECASE)
_QUOTES = r"""[\s"'\\*`]*"""
_WIDTH = 300


@dataclass(frozen=True)
class Reading:
    """What a test printed for its metric."""

    line: str | None = None
    """The last line that has the metric, if any has."""
    values: tuple[float | None, ...] = ()
    """Each number that the line gives for it, and None for a place that has no number."""

    @property
    def value(self) -> float | None:
        return self.values[0] if self.values else None


def read(name: str, output: str, pattern: str | None = None) -> Reading:
    """Find the last line that has the name and a separator, or else that `pattern` matches."""
    lines = _ESCAPES.sub("", output).translate(_LOOKALIKES).splitlines()
    label = re.compile(pattern or _label(name))
    for number in reversed(range(len(lines))):
        if found := list(label.finditer(lines[number])):
            if pattern:
                texts = [match[min(label.groups, 1)] or "" for match in found]
            else:  # An array may go on over the next lines.
                texts = ["\n".join([lines[number][m.end() :], *lines[number + 1 :][:200]]) for m in found]
            commas = bool(re.search(rf"{_label(name)}\s*-?\d+,(?:\d\d?|\d{{4,}})(?![\d,])", output))
            values = [value for text in texts for value in _values(text, decimal_commas=commas) or [None]]
            return Reading(_excerpt(lines[number], found[0].start()), tuple(values))
    return Reading()


def last_value(name: str, output: str) -> float | None:
    """Give the first number of the last line that has the name and a separator."""
    return read(name, output).value


def problem(metric: Metric, value: Reading | float | None) -> Diagnosis | None:
    """Say why a reading does not meet the metric's bounds, or return None if all of its numbers do."""
    reading = _as_reading(value)
    evidence = (reading.line,) if reading.line else ()
    numbers = [number for number in reading.values if number is not None]
    misses = [miss for number in numbers if (miss := _miss(metric, number))]
    if not reading.values:
        wanted = "line that `pattern` matches" if metric.pattern else f"{metric.name}=NUMBER"
        return advise("metric-missing", f"The command ended well, but printed no {wanted}.")
    if len(numbers) < len(reading.values):
        found = advise("metric-missing", f"The last line with {metric.name} has no number for it.")
    elif not misses:
        return None
    elif len(misses) < len(numbers):
        listed = ", ".join(f"{number:g}" for number in numbers[:6]) + ", ..." * (len(numbers) > 6)
        cause = f"The last line with {metric.name} has several numbers ({listed}), and only some pass."
        found = advise("metric-ambiguous", cause)
    else:
        found = advise("metric-threshold", misses[0])
    return replace(found, evidence=evidence)


def describe(metric: Metric, value: Reading | float | None) -> dict[str, Any]:
    """Give the metric for a report. JSON has no NaN, so that becomes None."""
    reading = _as_reading(value)
    shown = reading.value if reading.value is not None and math.isfinite(reading.value) else None
    return metric.model_dump() | {"value": shown, "line": reading.line}


def _as_reading(value: Reading | float | None) -> Reading:
    return value if isinstance(value, Reading) else Reading(None, () if value is None else (value,))


def _miss(metric: Metric, value: float) -> str | None:
    if metric.at_least is not None and not (math.isfinite(value) and value >= metric.at_least):
        return f"{metric.name} is {value:g}, and must be at least {metric.at_least:g}."
    if metric.at_most is not None and not (math.isfinite(value) and value <= metric.at_most):
        return f"{metric.name} is {value:g}, and must be at most {metric.at_most:g}."
    return None


def _label(name: str) -> str:
    """Give a pattern for the name and its separator. wandb's summary has only spaces between the two."""
    word, number = re.escape(name), r"(?=[-+]?\.?\d|(?i:nan|-?inf)\b)"
    separator = rf"""[\\"'\]*`]*(?:[ \t]*(?:=>|->|:=|==?|[:|])| *\t[ \t]*{number})"""
    return rf"(?:(?<![\w/.-]){word}{separator}|^wandb: +{word} +{number})"


def _values(text: str, *, decimal_commas: bool) -> list[float | None]:
    """Read the value at the start of the text: a number, a tensor, a list, or a row of numbers."""
    line = re.sub(rf"^{_QUOTES}", "", text.partition("\n")[0])
    if first := re.match(_WRITTEN, line, re.IGNORECASE):
        rest = line[first.end() :]
        more = _ONLY_NUMBERS.match(rest) or re.match(rf"\s*(?:->|\u2192)\s*{_WRITTEN}", rest, re.IGNORECASE)
        written = [first[0], *re.findall(_WRITTEN, more[0] if more else "", re.IGNORECASE)]
        return [value for word in written for value in _numbers(word, decimal_commas=decimal_commas)]
    if line.startswith("<tf."):
        return _values(text.partition("numpy=")[2], decimal_commas=False)
    if re.match(r"[\w.]*\(|[\[{]", line):
        items = re.sub(r"""\b\w+=(?:\([^)]*\)|[^,)]*)|(?:"[^"]*"|'[^']*'|\w+) *:""", "", _bracketed(text))
        found = re.findall(rf"(?<![\w.])(?:({_PLAIN})|none\b|null\b)", items, re.IGNORECASE)
        return [float(word) if word else None for word in found]
    return []


def _bracketed(text: str) -> str:
    depth = 0
    for bracket in re.finditer(r"[(\[{]|([)\]}])", text):
        if not (depth := depth + (-1 if bracket[1] else 1)):
            return text[: bracket.end()]
    return text.partition("\n")[0]


def _numbers(word: str, *, decimal_commas: bool) -> list[float | None]:
    """Read one word. `1,234` has thousands, unless other lines show that the program has decimal commas."""
    scale = {"k": 1e3, "K": 1e3, "M": 1e6}.get(word[-1], 1)
    word = word.rstrip("kKM").replace("_", "").removesuffix(".")
    if re.fullmatch(r"[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?", word) and not decimal_commas:
        word = word.replace(",", "")
    elif re.fullmatch(r"[-+]?(\d+|[1-9]\d{0,2}(\.\d{3})+),\d+([eE][-+]?\d+)?", word):
        word = word.replace(".", "").replace(",", ".")
    return [float(part) * scale if re.fullmatch(_PLAIN, part, re.I) else None for part in word.split(",")]


def _excerpt(line: str, place: int) -> str:
    line = redact(line)  # Half of an address would not be known for one.
    start = max(0, min(place - 60, len(line) - _WIDTH))
    return "".join(char if char.isprintable() else " " for char in line[start : start + _WIDTH]).strip()

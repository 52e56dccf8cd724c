"""The table of failure signatures, and where they occur in a log."""

import re
from collections import deque
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Any, Literal

from stackproof.diagnosis.finding import Fault
from stackproof.diagnosis.names import load, names
from stackproof.diagnosis.text import Text

TABLE = Path(__file__).parent.parent / "data" / "signatures.yaml"

_MATCHES_KEPT = 20

Role = Literal["error", "warning", "harmless"]


@dataclass(frozen=True)
class Advice:
    fault: Fault
    cause: str
    fix: str
    edits: Sequence[Mapping[str, Any]] = ()


@dataclass(frozen=True)
class Signature:
    kind: str
    role: Role
    patterns: tuple[re.Pattern[str], ...]
    after: frozenset[str]
    """Kinds of which this message can be a mere consequence."""
    advice: Advice
    source: str
    shape: str | None = None
    """The name under which a rule of reasoning/ gives this row, which then has no patterns."""
    values: Mapping[str, str] = field(default_factory=dict)
    """What the row knows without reading it from the log, such as the `module` at fault."""
    before: str = ""
    """Folded words that must come somewhere later in the log for the message to be harmless."""
    when: tuple[tuple[str, re.Pattern[str]], ...] = ()
    """In place of patterns: parts of a traceback, and what each must hold."""


@dataclass(frozen=True)
class Table:
    kinds: Mapping[str, Advice]
    smoke_kinds: Mapping[str, Advice]
    signatures: tuple[Signature, ...]
    """Deepest causes first."""
    packages: Mapping[str, str]
    """Python packages by module name, where the two differ."""
    libraries: Mapping[str, str]
    """Debian packages by shared library."""


@dataclass(frozen=True)
class Hit:
    signature: Signature
    start: int
    end: int
    captured: Mapping[str, str]


@cache
def table() -> Table:
    """Return the table, which is read and compiled on first use."""
    document = load(TABLE.name)
    programs = sorted(names().programs, key=len, reverse=True)
    kinds, terms = document["kinds"], document["terms"] | {"program": "|".join(programs)}
    return Table(
        {kind: Advice(**advice) for kind, advice in kinds.items()},
        {kind: Advice(cause="", **advice) for kind, advice in document["smoke_kinds"].items()},
        tuple(_signature(row, kinds, terms) for row in document["signatures"]),
        names().packages,
        names().libraries,
    )


def mute(text: Text) -> Text:
    """Blank out the harmless messages, leaving every position as it was."""
    packed = bytearray(text.packed, "ascii")
    for signature in table().signatures:
        if signature.role == "harmless":
            part = text.folded[: max(0, text.folded.rfind(signature.before))]
            for match in (match for pattern in signature.patterns for match in pattern.finditer(part)):
                packed[slice(*match.span())] = b" " * len(match[0])
    return replace(text, packed=packed.decode(), folded=packed.decode().lower())


def find(text: Text) -> list[Hit]:
    """The last occurrence of each error and warning, in the table's order."""
    return [
        Hit(signature, *match.span(), {**signature.values, **captured(text, match)})
        for signature in table().signatures
        if signature.role != "harmless"
        for pattern in signature.patterns
        if (match := last_match(text, pattern, 0, len(text.folded)))
    ]


def last_match(text: Text, pattern: re.Pattern[str], start: int, end: int) -> re.Match[str] | None:
    """Return the last match in `folded[start:end]` that starts a word."""
    if not (first := pattern.search(text.folded, start, end)):
        return None
    matches = deque(pattern.finditer(text.folded, first.start(), end), maxlen=_MATCHES_KEPT)
    return next((match for match in reversed(matches) if _respects_layout(text, match)), None)


def _respects_layout(text: Text, match: re.Match[str]) -> bool:
    """With the white space gone, `ROM` is also the end of `from`, and a message runs on into the next."""
    overruns = "(?#message)" in match.re.pattern and match.end() > text.message_end(match.start())
    return not overruns and not text.is_mid_word(match.start())


def _signature(row: Mapping[str, Any], kinds: Mapping[str, Any], terms: Mapping[str, str]) -> Signature:
    own = dict(row)
    kind, role, source = own.pop("kind", "unknown"), own.pop("role", "error"), own.pop("source")
    match, after = own.pop("match", []), frozenset(own.pop("after", ()))
    shape, values = own.pop("shape", None), own.pop("values", {})
    before = _fold(own.pop("before", ""))
    if "fix" in own:  # The kind's edits go with the kind's fix.
        own.setdefault("edits", ())
    patterns = tuple(_compile(pattern, terms) for pattern in _listed(match))
    conditions = own.pop("when", {}).items()
    when = tuple((part, _compile(one, terms)) for part, wanted in conditions for one in _listed(wanted))
    advice = Advice(**(kinds.get(kind, {}) | own))
    return Signature(kind, role, patterns, after, advice, source, shape, values, before, when)


def _listed(patterns: str | list[str]) -> list[str]:
    return [patterns] if isinstance(patterns, str) else patterns


def _compile(pattern: str, terms: Mapping[str, str]) -> re.Pattern[str]:
    """Fold the pattern as the log is folded: `re.IGNORECASE` would turn off the fast search for literals."""
    expanded = re.sub(r"%(\w+)%", lambda term: f"(?:{terms[term[1]]})", pattern)
    # Once an optional space is folded away, its `?` would make what stands before it optional.
    return re.compile(_fold(expanded.replace(" ?", "")).replace("(?p<", "(?P<"))


def _fold(words: str) -> str:
    return "".join(words.split()).lower()


def captured(text: Text, match: re.Match[str]) -> dict[str, str]:
    """Return the match's named groups, in the log's own case."""
    return {name: text.packed[slice(*match.span(name))] for name, value in match.groupdict().items() if value}

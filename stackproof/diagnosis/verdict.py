"""Turn a log into a diagnosis."""

import re
from bisect import bisect_right
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from stackproof.diagnosis import gpu_memory
from stackproof.diagnosis.advice import fill, gather
from stackproof.diagnosis.conditions import meets
from stackproof.diagnosis.finding import Diagnosis
from stackproof.diagnosis.last_words import last_complaint
from stackproof.diagnosis.reasoning import reason
from stackproof.diagnosis.root_cause import last_exception, root_cause
from stackproof.diagnosis.signatures import Advice, Hit, find, mute, table
from stackproof.diagnosis.text import Text, quote, read, shorten
from stackproof.diagnosis.tracebacks import Shape, shapes

_EVIDENCE_LINES = 5
_MESSAGE_LENGTH = 700
_ALARM = re.compile(r"error\b|fatal|fail|\bfault|abort|^E:", re.IGNORECASE)


def diagnose(log: str, versions: Mapping[str, str] | None = None, own: Collection[str] = ()) -> Diagnosis:
    """Name the root cause of the failure in `log`, or `unknown`.

    `versions` maps a cell's package names, and `python`, `cuda`, `cudnn` and `framework`, to what it
    locked. It changes the wording and the edits. `own` names the modules or distributions that are the
    user's own code although they are installed; an unfamiliar one that the cell did not lock counts too.
    """
    text, versions = mute(read(log)), versions or {}
    tracebacks = shapes(text, versions, own)
    hits = _hits(text, tracebacks, own)
    is_native = not tracebacks and all(hit.signature.role == "error" for hit in hits)
    if causes := root_cause(text, hits) or (_topics(text) if is_native else []):
        root = causes[0]
        values = gather(text, root, _traceback_of(root, tracebacks), versions)
        return fill(root.signature.kind, _advice(text, root), values, _evidence(text, causes))
    values = gather(text, None, next(reversed(tracebacks), None), versions)
    return fill("unknown", table().kinds["unknown"], values, _last_errors(text))


def advise(kind: str, cause: str, versions: Mapping[str, str] | None = None) -> Diagnosis:
    """For a failure whose kind is known without a log: the table adds the fault, the fix and the edits."""
    advice = table().kinds.get(kind) or table().smoke_kinds.get(kind) or table().kinds["unknown"]
    return replace(fill(kind, advice, versions or {}), cause=cause)


def _hits(text: Text, tracebacks: Sequence[Shape], own: Collection[str]) -> list[Hit]:
    """Return the known messages and the telling shapes, in the table's order."""
    rows = table().signatures
    hits = find(text)
    for found in reversed(tracebacks):
        if reasoned := reason(found, own):
            row = next(row for row in rows if row.shape == reasoned[0])
            hits.append(Hit(row, *found.span, {**row.values, **reasoned[1]}))
        hits += [hit for row in rows if row.when and (hit := meets(text, found, row))]
    order = {id(row): at for at, row in enumerate(rows)}
    return sorted(hits, key=lambda hit: order[id(hit.signature)])


def _topics(text: Text) -> list[Hit]:
    """Return what the last complaint is about, for a log with no exception and no known message."""
    complaint = last_complaint(text)
    rows = (row for row in table().signatures if row.when)
    return [hit for row in rows if complaint and (hit := meets(text, complaint, row))][:1]


def _traceback_of(hit: Hit, tracebacks: Sequence[Shape]) -> Shape | None:
    """Return the exception whose message holds the hit, or else the next one, which it led to."""
    holding = [found for found in tracebacks if found.span[0] <= hit.end <= found.span[1] + _MESSAGE_LENGTH]
    later = [found for found in tracebacks if found.span[0] > hit.end]
    candidates = holding[-1:] + later
    return next((found for found in candidates if found.frames or found.lacks), next(iter(candidates), None))


def _advice(text: Text, hit: Hit) -> Advice:
    if hit.signature.kind != "gpu-out-of-memory":
        return hit.signature.advice
    message = text.folded[hit.start : hit.start + _MESSAGE_LENGTH]
    return gpu_memory.judge(text.folded[: hit.start], message) or hit.signature.advice


def _evidence(text: Text, causes: Sequence[Hit]) -> tuple[str, ...]:
    shown = sorted(causes[:2], key=lambda hit: hit.start)
    lines = (line for hit in shown for line in quote(text, hit.start, hit.end)[:_EVIDENCE_LINES])
    return tuple(dict.fromkeys(lines))[:_EVIDENCE_LINES]


def _last_errors(text: Text) -> tuple[str, ...]:
    death = last_exception(text)
    exception = [] if death is None else quote(text, death, death + 1)
    later = text.lines if death is None else text.lines[bisect_right(text.starts, death) :]
    alarms = [line for line in later if _ALARM.search(line)]
    closing = alarms if alarms or exception else later
    return (*exception, *(shorten(line, len(line)) for line in closing[len(exception) - _EVIDENCE_LINES :]))

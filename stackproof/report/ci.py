"""Writes the results for CI systems, as JUnit XML and as a summary in Markdown."""

import re
from collections.abc import Sequence
from xml.etree import ElementTree

from stackproof.diagnosis import Diagnosis
from stackproof.matrix.plan import Plan
from stackproof.redaction import redact
from stackproof.report.entries import Entry, printable, size
from stackproof.report.text import counted, explained

_ELEMENTS = {"failed": "failure", "blocked": "error", "stale": "skipped", "untested": "skipped"}
_ROWS = 100


def junit(plan: Plan, entries: Sequence[Entry]) -> str:
    """Return JUnit XML with a test case for each cell, each upgrade and each cell that cannot exist."""
    name = plan.matrix.name
    suites = ElementTree.Element("testsuites")
    suite = ElementTree.SubElement(suites, "testsuite", name=name)

    def case(group: str, tag: str, status: str, why: Diagnosis | str, log: str = "", time: float = 0) -> None:
        test = ElementTree.SubElement(suite, "testcase", classname=group, name=tag, time=f"{time:.1f}")
        if isinstance(why, Diagnosis):
            element = ElementTree.SubElement(
                test, _ELEMENTS[status], type=why.kind, message=printable(why.cause)
            )
            element.text = printable("\n".join([*explained(why), "", log]))
        elif status != "passed":
            ElementTree.SubElement(test, "skipped", message=printable(why))

    for entry in entries:
        result = entry.result
        seconds = (result.build_seconds or 0) + (result.smoke_seconds or 0)
        why = f"flaky: one of two tests failed ({result.flaked})" if entry.status == "flaky" else entry.status
        case(name, entry.tag, entry.status, result.diagnosis or why, entry.log, seconds)
        if entry.night and (trial := entry.night.upgrade):
            known = trial.verdict == "known" and f"It has failed since {trial.since}."
            log = "\n".join([*map(_culprit, entry.culprits), entry.upgrade_log])
            status = "flaky" if (trial.verdict, trial.status) == ("flaky", "passed") else trial.status
            why = f"{status}: {'; '.join(trial.flags)}"
            case(f"{name}.upgrade", entry.tag, status, known or trial.diagnosis or why, log)
    for skipped in plan.skipped:
        case(name, skipped.cell.tag, "untested", redact(skipped.reason))
    totals = {"tests": "testcase", "failures": "*/failure", "errors": "*/error", "skipped": "*/skipped"}
    suite.attrib |= {key: str(len(suite.findall(path))) for key, path in totals.items()}
    ElementTree.indent(suites)
    return ElementTree.tostring(suites, encoding="unicode", xml_declaration=True) + "\n"


def summary(plan: Plan, entries: Sequence[Entry]) -> str:
    """Return a Markdown table of the cells. Those with something to say come first."""
    lines = [f"## {_text(plan.matrix.name)}: {counted(entry.status for entry in entries)}", ""]
    lines += ["| Cell | Status | Proof | Size | Notes |", "|---|---|---|---|---|"]
    for entry in sorted(entries, key=lambda entry: (entry.status == "passed", not entry.news))[:_ROWS]:
        result = entry.result
        notes = [
            *([result.diagnosis.cause] if result.diagnosis else []),
            *entry.news,
            *map(_culprit, entry.culprits),
            *(f"passes with {edit['key']}: {edit['value']}" for edit in entry.edits),
        ]
        notes += (
            [f"upgrade passed: {', '.join(entry.night.moved)}"] if entry.night and entry.night.patch else []
        )
        row = (entry.status, result.proof or "", size(result.size), "; ".join(notes)[:600])
        lines.append(f"| `{entry.tag}` | {' | '.join(map(_text, row))} |")
    more = [f"The report has {len(entries) - _ROWS} more.", ""] if len(entries) > _ROWS else []
    return "\n".join([*lines, "", *more, ""])


def _culprit(culprit: dict[str, str]) -> str:
    return "{package} {bad} ({released}) broke it: {line}".format(**culprit)


def _text(text: str) -> str:
    """Put text on one line, and escape all that Markdown would act on."""
    return re.sub(r"[\\`*_\[\]<>|&~#!@$:]", r"\\\g<0>", " ".join(printable(text).split()))

"""`verify` rebuilds with no cache, and compares."""

from dataclasses import asdict, replace

from stackproof import results
from stackproof.api import synced
from stackproof.build import verify
from stackproof.build.buildx import Options
from stackproof.build.verify import Comparison
from stackproof.commands import listing
from stackproof.commands.output import Outcome
from stackproof.engine import connect
from stackproof.matrix.selection import Selection
from stackproof.report.text import counted, explained, table

_FILES_SHOWN = 20


def run(selection: Selection, options: Options, image: str | None) -> Outcome:
    """Compare each chosen cell's rebuild, or else the one `image`, with content.json."""
    with results.alone(selection.workspace):
        locked = synced(selection, "missing")
        engine, jobs = connect(workspace=selection.workspace), locked.jobs
        if image:
            comparisons = [verify.check_image(engine, jobs, image)]
        else:
            blocked = {
                cell.tag: replace(error.diagnosis, step="lock") for cell, error in locked.blocked.items()
            }
            comparisons = verify.rebuild_all(engine, jobs, options)
            comparisons += [Comparison(tag, None, diagnosis=diagnosis) for tag, diagnosis in blocked.items()]
    words = [
        {True: "identical", False: "different", None: "not rebuilt"}[c.reproducible] for c in comparisons
    ]
    rows = [
        {"tag": c.tag, "result": word, "content": c.content}
        for c, word in zip(comparisons, words, strict=True)
    ]
    text = ["", *table(rows), *(line for comparison in comparisons for line in _details(comparison))]
    text += [f"{c.tag}: {note}" for c in comparisons for note in c.notes]
    text += ["", f"{locked.plan.matrix.name}: {counted(words)}."]
    document = listing.document(locked.plan, [asdict(comparison) for comparison in comparisons])
    return Outcome(document, text, results.exit_status(map(_status, comparisons)))


def _status(comparison: Comparison) -> results.Status:
    if comparison.diagnosis and comparison.diagnosis.fault == "host":
        return "blocked"
    return "passed" if comparison.reproducible else "failed"


def _details(comparison: Comparison) -> list[str]:
    if comparison.diagnosis:
        return ["", f"{comparison.tag}:", *explained(comparison.diagnosis)]
    if comparison.reproducible:
        return []
    lines = [f"  {file.path}: {file.how}" for file in comparison.files[:_FILES_SHOWN]]
    if (more := len(comparison.files) - _FILES_SHOWN) > 0:
        lines.append(f"  and {more} more, which --json lists")
    if not lines and comparison.differs[0].startswith("layer"):
        lines.append(
            "  To see the files, give the image that content.json records this cell's name, and verify again."
        )
    return [
        "",
        f"{comparison.tag} should be {comparison.expected}. It differs in {', '.join(comparison.differs)}.",
        *lines,
    ]

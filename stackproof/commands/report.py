"""`report` writes the last results as a page, and for CI systems."""

from pathlib import Path

from stackproof import files
from stackproof.commands import listing
from stackproof.commands.output import Outcome
from stackproof.errors import BadInput
from stackproof.matrix.selection import Selection
from stackproof.report import ci, entries, page
from stackproof.report.text import counted
from stackproof.resolve import sync


def report(selection: Selection, output: str | None, junit: str | None, summary: str | None) -> Outcome:
    """Write the page, and if they are asked for, the JUnit file and an addition to the summary file."""
    locked, _ = sync.check(selection.whole, selection.globs)
    plan, found = locked.plan, entries.gather(locked)
    path = Path(output or selection.workspace.state / "reports" / f"{plan.matrix.name}.html")
    for flag, name in {"--output": path, "--junit": junit, "--summary": summary}.items():
        if name and Path(name).is_dir():
            raise BadInput(f"{flag} {name}: this is a folder. Give a file's name.")
    files.write(path, page.render(plan, found))
    if junit:
        files.write(Path(junit), ci.junit(plan, found))
    if summary:
        Path(summary).parent.mkdir(parents=True, exist_ok=True)
        with Path(summary).open("a", encoding="utf-8") as file:
            file.write(ci.summary(plan, found))
    cells = [
        {"tag": entry.tag, "status": entry.status, "changes": entry.changes, "notes": entry.news}
        for entry in found
    ]
    text = [f"{plan.matrix.name}: {counted(entry.status for entry in found)}.", f"The report is {path}"]
    return Outcome(listing.document(plan, cells) | {"report": str(path)}, text)

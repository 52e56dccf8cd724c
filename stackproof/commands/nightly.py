"""`nightly` tests the committed locks and today's releases."""

from collections.abc import Sequence
from functools import partial

from stackproof import results
from stackproof.bisect.run import lines as culprit_lines
from stackproof.bisect.run import run as find_culprits
from stackproof.build.buildx import Options
from stackproof.commands import listing
from stackproof.commands.output import Outcome
from stackproof.engine import connect
from stackproof.matrix import Matrix
from stackproof.matrix.selection import Selection
from stackproof.nightly import patch, run, verdicts
from stackproof.nightly.verdicts import LockRecord, NightlyRecord
from stackproof.pipeline import AfterTest
from stackproof.report.text import explained, table
from stackproof.resolve import sync
from stackproof.resolve.shipped import adopt_shipped

_WORDS = {"new": "NEW FAILURE", "known": "known failure", "host": "host's fault"}


def nightly(
    selection: Selection, options: Options, then: AfterTest, *, bisect: bool, fix: bool = False
) -> Outcome:
    """Run the night's tests, unless the committed files have drifted, and write the patch of upgrades."""
    matrix = selection.whole.matrix
    with results.alone(matrix.workspace):
        adopt_shipped(selection.whole)
        locked, drift = sync.check(selection.whole, selection.globs)
        if drift:
            text = [*drift, f"The committed files have drifted. Run: {matrix.command('lock')}"]
            return Outcome({**listing.document(locked.plan, []), "drift": drift, "patch": None}, text, 1)
        engine, jobs = connect(workspace=matrix.workspace), locked.jobs
        search = partial(find_culprits, engine, matrix) if bisect else None
        records = run.run(engine, jobs, options, then, search, fix) if jobs else []
        written = patch.write(selection.whole)
    cells = [
        {"status": record.committed.status} | record.model_dump(mode="json", exclude={"patch"})
        for record in records
    ]
    text = [
        "",
        *table([_row(record) for record in records]),
        *(line for record in records for line in _details(matrix, record)),
    ]
    text += [
        "",
        f"To take the upgrades that passed: git apply {written}" if written else "No upgrade to take.",
    ]
    document = {**listing.document(locked.plan, cells), "drift": drift, "patch": written and str(written)}
    return Outcome(document, text, _exit_status(records))


def _exit_status(records: Sequence[NightlyRecord]) -> int:
    """Return the exit status. Any failure of a committed lock counts, but only a new one of an upgrade."""
    trials = [(name, trial) for record in records for name, trial in record.trials.items()]
    return results.exit_status(
        t.status for name, t in trials if name == "committed" or t.verdict in ("new", "host")
    )


def word(trial: LockRecord | None) -> str:
    """Return what the table says of a lock's verdict."""
    return _WORDS.get(trial.verdict, trial.verdict) if trial else "nothing moved"


def _row(record: NightlyRecord) -> dict[str, object]:
    return {"tag": record.tag, "committed": word(record.committed), "as of today": word(record.upgrade)}


def _details(matrix: Matrix, record: NightlyRecord) -> list[str]:
    lines = [f"Moved: {', '.join(record.moved)}"] if record.moved else []
    lines += record.notes
    for name, trial in record.trials.items():
        lines += [f"The {name}: {flag}" for flag in trial.flags]
        if trial.diagnosis:
            log = results.log_path(verdicts.upgraded(matrix) if name == "upgrade" else matrix, record.tag)
            since = f", since {trial.since}" if trial.verdict == "known" else ""
            lines += [f"The {name} lock{since}:", *explained(trial.diagnosis)]
            lines += [f"  Log: {log}"] if trial.diagnosis.step != "lock" else []
    lines += culprit_lines(record.bisect) if record.bisect else []
    if (fix := record.fix) and fix["patch"]:
        lines += [f"With this edit the {fix['lock']} lock passes: git apply {fix['file']}"]
        lines += fix["patch"].splitlines()
    return ["", f"{record.tag}:", *lines] if lines else []

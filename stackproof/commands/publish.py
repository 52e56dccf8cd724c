"""`publish` pushes what passed. With `--publish`, `build` and `nightly` do so along the way."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, replace

from stackproof.api import Stack, publisher_for
from stackproof.commands import listing
from stackproof.commands.output import Outcome
from stackproof.image import snapshots
from stackproof.image.job import Job
from stackproof.matrix.selection import Selection
from stackproof.pipeline import AfterTest
from stackproof.registry import publisher as publishing
from stackproof.registry.publisher import Destination, Publication
from stackproof.report.text import counted, explained
from stackproof.resolve import sync
from stackproof.results import Result


def publish(selection: Selection, destination: Destination) -> Outcome:
    publications, repository = Stack(selection).publish(destination), destination.name.repository
    cells = [asdict(publication) for publication in publications]
    document = listing.document(sync.possible(selection.whole, selection.globs), cells) | {
        "repository": repository
    }
    return Outcome(document, _lines(repository, publications), publishing.exit_status(publications))


def along_the_way(
    selection: Selection, destination: Destination, work: Callable[[AfterTest], Outcome]
) -> Outcome:
    """Do the work, publish each cell as it is tested, and add the publications to the work's outcome."""
    publisher = publisher_for(selection, destination)
    publisher.repository.digest("latest")  # A wrong name or login should not wait for a build.

    def after_test(job: Job, result: Result) -> bool:
        """Publish a cell. If the registry should have it and did not get it, keep its image for a retry."""
        (now,) = snapshots.hashed([job])  # The files may have been edited since the task copied them.
        return publisher.publish(now, result).status in ("published", "withheld")

    outcome = work(after_test)
    publications = publisher.finish([cell["tag"] for cell in outcome.document["cells"]])
    pairs = list(zip(outcome.document["cells"], publications, strict=True))
    cells = [cell | {"digest": p.digest, "tags": p.tags, "publication": asdict(p)} for cell, p in pairs]
    # A cell that did not pass has set the exit status already.
    status = publishing.exit_status([p for cell, p in pairs if cell["status"] == "passed"])
    return replace(
        outcome,
        document={**outcome.document, "cells": cells, "repository": publisher.repository.name},
        text=[*outcome.text, *_lines(publisher.repository.name, publications)],
        exit_status=next((s for s in (2, 1, 3) if s in (status, outcome.exit_status)), 0),
    )


def _lines(repository: str, publications: Sequence[Publication]) -> list[str]:
    lines, problems = [""], dict[tuple[str, ...], list[str]]()
    for p in publications:
        if p.status == "published":
            lines += [f"{repository}@{p.digest}", *(f"  {tag}" for tag in p.tags)]
        else:
            why = explained(p.diagnosis) if p.diagnosis else [f"  {p.reason}"]
            problems.setdefault(tuple(why), []).append(p.tag)
    for reason, tags in problems.items():
        lines += [f"Not published: {', '.join(tags)}", *reason]
    return [*lines, "", f"{repository}: {counted(p.status for p in publications)}."]

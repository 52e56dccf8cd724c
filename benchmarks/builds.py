"""Eight torch GPU cells, built cold by each contender. No smoke test runs."""

import resource
import sys
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from benchmarks import bench, rivals
from stackproof import results
from stackproof.api import synced
from stackproof.build.builder import Builder, in_sharing_order
from stackproof.build.buildx import Options
from stackproof.engine import Engine, storage
from stackproof.fetch import sources
from stackproof.image import snapshots
from stackproof.image.job import Job
from stackproof.matrix.selection import select
from stackproof.resolve.sync import jobs_of

Figures = dict[str, Any]


def locked(matrix: Path) -> list[Job]:
    """Lock a matrix, and give its cells in the order in which `build` takes them."""
    return in_sharing_order(jobs_of(synced(select(str(matrix)), "missing")))


def build_one(engine: Engine, job: Job) -> None:
    """Build a cell as a run of its own would, so that the disk is measured as a user is left with it."""
    builder = Builder(engine, sources.from_environment(), Options())
    path = results.log_path(job.matrix, job.cell.tag)
    with snapshots.copied([job]) as (copy,), results.open_log(path, fresh=True) as log:
        builder.check_room(copy)
        if not builder.build(copy, [], log, lambda done, total: None):
            sys.exit(f"{job.cell.tag} did not build:\n{path.read_text()[-3000:]}")
        builder.tidy(copy, [])


def stackproof(engine: Engine, jobs: Sequence[Job]) -> Figures:
    """Build the eight cells and then sixteen more. The profile is the log of the first."""
    every = [*jobs, *locked(rivals.HERE / "more.yaml")]
    figures = _one_by_one(engine, every, partial(build_one, engine), lambda job: job.image)
    log = results.log_path(jobs[0].matrix, jobs[0].cell.tag).read_text().splitlines()
    profile = [line for line in log if line.startswith(("layer ", "loaded "))]
    return figures | {
        "profile": profile,
        "memory_bytes": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024,
    }


def pip(engine: Engine, jobs: Sequence[Job]) -> Figures:
    return _rival(engine, "pip", jobs[:1])


def uv(engine: Engine, jobs: Sequence[Job]) -> Figures:
    def make_room(job: Job) -> None:
        """Remove a cell's image, since eight would take 140 GB. None reuses a layer, and uv's cache stays."""
        storage.remove_images(engine, [rivals.image("uv", job)])
        storage.drop_records(engine, lambda description: description.startswith("mount / from exec"))

    return _rival(engine, "uv", jobs, make_room)


def layered(engine: Engine, jobs: Sequence[Job]) -> Figures:
    return _rival(engine, "layered", jobs)


def _rival(
    engine: Engine, name: str, jobs: Sequence[Job], after: Callable[[Job], None] | None = None
) -> Figures:
    return _one_by_one(
        engine,
        jobs,
        lambda job: rivals.bake(engine, name, [job], jobs[0]),
        partial(rivals.image, name),
        after,
    )


def _one_by_one(
    engine: Engine,
    jobs: Sequence[Job],
    build: Callable[[Job], None],
    image: Callable[[Job], str],
    after: Callable[[Job], None] | None = None,
) -> Figures:
    bench.wipe(engine)
    empty, figures = bench.disk(engine), Figures(seconds=[], new_bytes=[])
    pushed: dict[str, int] = {}
    for job in jobs:
        figures["seconds"].append(bench.seconds(partial(build, job)))
        blobs = bench.blobs(engine, [image(job)])
        figures["new_bytes"].append(sum(size for digest, size in blobs.items() if digest not in pushed))
        pushed |= blobs
        if job is jobs[0]:
            figures |= {
                "disk_bytes": bench.disk(engine) - empty,
                "file_bytes": bench.file_bytes(engine, image(job)),
            }
        if job in (jobs[0], jobs[-1]):  # A contender that is fast and broken does not count.
            check = "import numpy, torch; assert torch.backends.cudnn.version(); torch.ones(1).numpy()"
            bench.docker(
                engine, "run", "--rm", "--pull=never", "--network=none", image(job), "python", "-c", check
            )
        print(f"{image(job)}: {figures['seconds'][-1]} s", file=sys.stderr, flush=True)
        if after:
            after(job)
    return figures

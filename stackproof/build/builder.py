"""Builds cells one after another, keeping on the engine only what a later build can use."""

import tempfile
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from pathlib import Path
from typing import TextIO

from stackproof.build import assembler, shared_images
from stackproof.build.assembly import Shown, Wanted
from stackproof.build.buildx import Buildx, Options
from stackproof.build.locked_files import LockedFiles
from stackproof.engine import Engine, images, seed, storage
from stackproof.fetch.sources import Sources
from stackproof.image.job import Job
from stackproof.lock.layers import INSTALLERS, PYTHON, SYSTEM, TOOLBOX

CLASSIC_STORE = (
    "This engine uses Docker's classic image store. The images will be the same, but a cell reuses a layer "
    "only if all below it match, and pushed layers are gzip. To change that, turn on the containerd store."
)
_CACHES_TO_READ = 6


def in_sharing_order(jobs: Sequence[Job]) -> list[Job]:
    """Put cells with the same lower layers together, so those layers can go once they are done."""
    return sorted(
        jobs, key=lambda job: [[pin.file for pin in job.lock.pins[name]] for name in job.lock.layers]
    )


class Builder:
    """Builds images with whichever backend suits each cell."""

    def __init__(self, engine: Engine, sources: Sources, options: Options) -> None:
        self._engine, self._sources, self._options = engine, sources, options
        # A registry cache must record how each layer was made, which a build on a shared image hides.
        self._shares = engine.has_containerd_store and not (options.builder or options.cache)
        self._made: set[str] = set()
        self._shared_used: set[str] = set()
        self._in_shared: set[str] = set()
        self._obstacles: dict[str, str | None] = {}
        self._has_used_buildkit = False

    @cached_property
    def _buildx(self) -> Buildx:
        if not self._engine.has_containerd_store:
            self._engine.workspace.reporter.say(CLASSIC_STORE, "warning")
        if self._options.files:
            seed.restore(self._engine, self._options.files)
        return Buildx(self._engine, self._sources, self._options)

    @cached_property
    def _files(self) -> LockedFiles:
        return LockedFiles(self._sources, self._options.files)

    @cached_property
    def _assembler(self) -> assembler.Assembler:
        return assembler.Assembler(self._engine, self._buildx, self._files, self._contexts_of_layers)

    def backend_for(self, job: Job) -> str:
        """Name the backend that makes a cell's layers of wheels."""
        return "buildkit" if self._obstacle(job) else "direct"

    def check_room(self, job: Job, *, fresh: bool = False) -> None:
        """Stop before a build that the engine's disk has no room for."""
        layers = job.lock.layers if fresh else self._to_make(job)
        new = (name for name in layers if fresh or job.stages[name] not in self._made)
        downloads = sum(pin.size for name in new for pin in job.lock.pins[name])
        if not self._options.builder:
            storage.check_room(storage.free_bytes(self._engine, self._buildx.seed), downloads)

    def build(
        self,
        job: Job,
        peers: Sequence[Job],
        log: TextIO,
        progress: Callable[[int, int], None],
        describe: Callable[[str], None] = lambda words: None,
    ) -> bool:
        """Make a cell's image. `peers` are the matrix's cells, whose registry caches may hold its layers."""
        if reason := self._obstacle(job):
            self._say_why(job, log, reason)
            return self._build_dockerfile(job, peers, log, progress)
        if self._options.files:  # A folder that would fail on another machine must not pass by a cache here.
            for pin in (pin for name in self._lists(job, self._to_make(job)) for pin in job.lock.pins[name]):
                self._files.local.find(job, pin)
        lower = [Wanted(shared.image, shared.layers) for shared in self._shared(job)]
        whole = assembler.whole_image(job, job.image)
        wanted = [*lower, whole] if whole else lower
        self._shared_used.update([shared_images.python_of(job), *(image.name for image in lower)])
        if wanted and not self._assembler.assemble(job, wanted, log, _shown(progress, describe)):
            return False
        return bool(whole) or self._build_dockerfile(job, peers, log, progress)

    def _build_dockerfile(
        self, job: Job, peers: Sequence[Job], log: TextIO, progress: Callable[[int, int], None]
    ) -> bool:
        """Have BuildKit build all that lies above the highest shared image."""
        self._has_used_buildkit = True
        wanted, base = self._shared(job), self._base(job)
        with self._scratch() as scratch:
            contexts = self._contexts_of_layers(job, self._to_make(job), Path(scratch))
            contexts |= {base.stage: f"docker-image://{base.image}"} if base else {}
            run, cache = self._buildx.run, self._cache_options(job, peers)
            if not run(job, job.image, log, contexts=contexts, extra=cache, progress=progress):
                return False
            self._made.update(job.stages[name] for name in self._to_make(job))
            self._shared_used.update(shared.image for shared in wanted)
            above = wanted[wanted.index(base) + 1 :] if base else wanted
            return all(
                run(job, s.image, log, contexts=contexts, extra=[f"--target={s.stage}"]) for s in above
            )

    def rebuild(self, job: Job, name: str, log: TextIO, progress: Callable[[int, int], None]) -> bool:
        """Build a cell as `name` from the locked files alone, with no shared image and no cache."""
        if not self._obstacle(job) and (whole := assembler.whole_image(job, name)):
            return self._assembler.assemble(
                job, [whole], log, _shown(progress, lambda words: None), fresh=True
            )
        with self._scratch() as scratch:
            contexts = self._contexts(job, job.lock.pins, Path(scratch))
            built = self._buildx.run(
                job, name, log, contexts=contexts, extra=["--no-cache"], progress=progress
            )
        if not self._options.builder:  # These are second copies, of gigabytes.
            storage.drop_layers(self._engine, lambda layer: layer in job.lock.layers)
        return built

    def tidy(self, job: Job, later: Sequence[Job]) -> None:
        """Drop the cache that shared images make needless; with `prune`, all that `later` will not use."""
        if not self._obstacle(job):
            self._assembler.tidy(later if self._options.prune else [])
        if self._options.builder or not (self._options.prune or (self._shares and self._has_used_buildkit)):
            return
        needed = {n for other in later for n in self._to_make(other) if other.stages[n] in self._made}
        self._made -= {job.stages[name] for name in job.lock.layers if name not in needed}
        if self._options.prune:
            storage.drop_layers(self._engine, lambda name: name not in {*needed, SYSTEM})
            ahead = {name for other in later for name in shared_images.names(other)}
            storage.remove_images(self._engine, self._shared_used - ahead)
            self._shared_used &= ahead
        else:
            self._in_shared.update(name for shared in self._shared(job) for name in shared.layers)
            storage.drop_layers(
                self._engine, lambda name: name in self._in_shared - {*needed, SYSTEM, PYTHON}
            )

    def _obstacle(self, job: Job) -> str | None:
        if job.inputs not in self._obstacles:
            self._obstacles[job.inputs] = assembler.obstacle(self._engine, self._options, job)
        return self._obstacles[job.inputs]

    def _say_why(self, job: Job, log: TextIO, reason: str) -> None:
        message = f"BuildKit makes every layer of {job.cell.tag}, since {reason}."
        log.write(f"{message}\n")
        if self._options.backend == "direct":
            self._engine.workspace.reporter.say(message, "warning")

    def _contexts_of_layers(self, job: Job, layers: Sequence[str], scratch: Path) -> dict[str, str]:
        return self._contexts(job, self._lists(job, layers), scratch)

    def _lists(self, job: Job, layers: Sequence[str]) -> list[str]:
        """Name the lists of locked files that making these layers takes."""
        locked = dict.fromkeys([PYTHON, *(name for name in layers if name in job.lock.pins)])
        return [TOOLBOX, INSTALLERS, *(name for layer in locked for name in job.lock.lists_for(layer))]

    def _contexts(self, job: Job, lists: Iterable[str], scratch: Path) -> dict[str, str]:
        """Give the folders that a build is handed: locked files, and the task's copy of the project."""
        own = {name: str(snapshot.folder) for name, snapshot in job.own_files.items() if snapshot.folder}
        return self._files.local.contexts(job, lists, scratch) | own

    def _shared(self, job: Job) -> list[shared_images.SharedImage]:
        return shared_images.of(job, self._options.compression, self.backend_for(job)) if self._shares else []

    def _base(self, job: Job) -> shared_images.SharedImage | None:
        """Find the highest shared image that the engine has."""
        return next((s for s in reversed(self._shared(job)) if images.inspect(self._engine, s.image)), None)

    def _to_make(self, job: Job) -> list[str]:
        base = self._base(job)
        return [name for name in job.lock.layers if not base or name not in base.layers]

    def _cache_options(self, job: Job, peers: Sequence[Job]) -> list[str]:
        if not (repository := self._options.cache):
            return []

        def shared_bytes(peer: Job) -> int:
            shared = (name for name, stage in job.stages.items() if stage == peer.stages.get(name))
            return sum(pin.size for name in shared for pin in job.lock.pins[name])

        nearest = sorted(peers, key=shared_bytes, reverse=True)[:_CACHES_TO_READ]
        writing = f"compression={self._options.compression},image-manifest=true,oci-mediatypes=true"
        return [
            *(f"--cache-from=type=registry,ref={repository}:{peer.cell.tag}" for peer in nearest),
            f"--cache-to=type=registry,ref={repository}:{job.cell.tag},{writing}",
        ]

    def _scratch(self) -> tempfile.TemporaryDirectory[str]:
        parent = self._engine.workspace.state / "scratch"
        parent.mkdir(parents=True, exist_ok=True)
        return tempfile.TemporaryDirectory(dir=parent)


def _shown(progress: Callable[[int, int], None], describe: Callable[[str], None]) -> Shown:
    def show(done: int, total: int, words: str) -> None:
        progress(done, total)
        describe(words)

    return show

"""Decides how much of a cell's image can be put together layer by layer, and has that done."""

import errno
import re
from collections.abc import Sequence
from contextlib import suppress
from typing import TextIO

from stackproof.build import layer_keys, shared_images
from stackproof.build.assembly import Assembly, Shown, Wanted
from stackproof.build.backend import Blob, BuildFailed
from stackproof.build.buildkit_layers import BuildKitLayers, Contexts
from stackproof.build.buildx import Buildx, Options
from stackproof.build.layer_cache import LayerCache
from stackproof.build.loading import NotLoaded
from stackproof.build.locked_files import LockedFiles
from stackproof.build.work import Work
from stackproof.engine import Engine, storage
from stackproof.errors import HostError
from stackproof.image import config, render
from stackproof.image.job import Job
from stackproof.lock.layers import PYTHON, SYSTEM
from stackproof.workspace import SHIPPED, Workspace

_LARGE = 100_000_000
_COPIES = re.compile(r"COPY --link .* /stackproof/out/ /$|/stackproof/tools/run debs ")


def obstacle(engine: Engine, options: Options, job: Job) -> str | None:
    """Say why BuildKit must build the whole of a cell's image, or give None if it need not."""
    reasons = {
        "--backend buildkit asks for it": options.backend == "buildkit",
        "--builder and --cache are BuildKit's own": options.builder or options.cache,
        "the direct backend writes only zstd": options.compression != "zstd",
        "the engine has the classic image store": not engine.has_containerd_store,
        "the engine is on another machine": not engine.is_local and options.backend != "direct",
        "the image is built on a base": job.lock.base,
        "an earlier release locked the cell": job.lock.is_old,
        "the cell's folder was edited": job.edited,
    }
    if reason := next((reason for reason, holds in reasons.items() if holds), None):
        return reason
    return "a template changes how layers are made" if _has_own_stages(job) else None


def _has_own_stages(job: Job) -> bool:
    if not render.has_own_templates(job.matrix.workspace):
        return False
    shipped = render.dockerfile(job.matrix.name, job.cell, job.lock, Workspace(SHIPPED))
    return config.split(shipped, job.spec)[0] != config.split(job.dockerfile, job.spec)[0]


def whole_image(job: Job, name: str) -> Wanted | None:
    """Describe a cell's image, or give None if a template's instructions need BuildKit for its top."""
    settings = config.of(config.split(job.dockerfile, job.spec)[1], job.spec)
    return Wanted(name, [*job.spec.layers, *job.spec.top_layers], settings) if settings else None


class Assembler:
    """Puts cells' images together through the layer cache, and keeps that cache small."""

    def __init__(self, engine: Engine, buildx: Buildx, files: LockedFiles, contexts: Contexts) -> None:
        self._engine, self._buildx, self._files, self._contexts = engine, buildx, files, contexts
        self._cache = LayerCache(engine.workspace)
        self._cache.limit()  # A wrong setting is found before the work.
        self._large: dict[str, Blob] = {}

    def assemble(
        self, job: Job, images: Sequence[Wanted], log: TextIO, shown: Shown, *, fresh: bool = False
    ) -> bool:
        """Put images on the engine, each with the layers of the one before. The log tells why not."""
        try:
            try:
                self._assemble(job, images, log, shown, fresh)
            except NotLoaded as error:  # An image whose layers were counted on may have gone meanwhile.
                log.write(f"The engine did not take the image, so its layers are sent again: {error}\n")
                self._assemble(job, images, log, shown, fresh)
        except (BuildFailed, NotLoaded) as error:
            log.write(f"{error}\n")
            return False
        except OSError as error:
            if error.errno not in (errno.ENOSPC, errno.EDQUOT):
                raise
            fix = "Free some, set XDG_CACHE_HOME to a folder on a larger disk, or use --backend buildkit."
            raise HostError("disk-full", f"The disk of {self._cache.folder} is full.", fix) from None
        return True

    def tidy(self, keeping_for: Sequence[Job]) -> None:
        """Drop the large blobs that shared images hold, but for those of these cells, and trim the rest."""
        if self._large:
            kept = {key for job in keeping_for for key in layer_keys.of(job).values()}
            for key in self._large.keys() - kept:
                self._cache.drop(self._large.pop(key))
        self._cache.trim()

    def _assemble(self, job: Job, images: Sequence[Wanted], log: TextIO, shown: Shown, fresh: bool) -> None:
        with self._cache.scratch() as scratch:
            work = Work(self._engine, job, scratch, log)
            buildkit = BuildKitLayers(work, self._buildx, self._contexts, fresh=fresh)
            python = Wanted(shared_images.python_of(job), [SYSTEM, PYTHON])
            assembly = Assembly(work, self._cache, buildkit, self._files, python)
            blobs = assembly.run(images, shown, fresh=fresh)
        shared = {name for image in shared_images.of(job, "zstd") for name in image.layers}
        cached = shared & blobs.keys() & assembly.keys.keys()
        self._large |= {assembly.keys[name]: blobs[name] for name in cached if blobs[name].size >= _LARGE}
        if PYTHON in buildkit.made:  # The stages stay, for the next Python or the project's package.
            with suppress(HostError):
                storage.drop_records(self._engine, _COPIES.search)

"""A folder of locked files, each named by its SHA-256."""

import shutil
import tarfile
import tempfile
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import IO

from stackproof import files
from stackproof.build.locked_files import LockedFiles
from stackproof.diagnosis import diagnose
from stackproof.engine import Engine, containers, seed
from stackproof.errors import HostError
from stackproof.fetch.sources import Sources
from stackproof.image.job import Job
from stackproof.lock.layers import DEBIAN_LISTS
from stackproof.lock.model import Pin


class Archive:
    """The folder that `save` fills, and from which `build --files` works with no network."""

    def __init__(self, engine: Engine, sources: Sources, folder: Path) -> None:
        self._engine, self._sources, self._folder = engine, sources, folder
        self._files = LockedFiles(sources)
        self.sizes: dict[str, int] = {}
        """Of each file that is known to be there and whole, by hash."""

    def add(self, job: Job) -> None:
        """Download those of a cell's locked files that the folder lacks."""
        for name, pins in job.lock.pins.items():
            with ThreadPoolExecutor(4) as pool:
                missing = [
                    pin for pin, there in zip(pins, pool.map(self._has, pins), strict=True) if not there
                ]
                if name not in DEBIAN_LISTS:
                    list(pool.map(partial(self._download, job), missing))
                elif missing:
                    self._download_debs(job, name, missing)

    def _has(self, pin: Pin) -> bool:
        path = self._folder / pin.sha256
        if pin.sha256 not in self.sizes and path.is_file() and files.sha256(path) == pin.sha256:
            self.sizes[pin.sha256] = path.stat().st_size
        return pin.sha256 in self.sizes

    def _keep(self, pin: Pin, source: IO[bytes]) -> None:
        with tempfile.TemporaryDirectory(prefix=".", dir=self._folder) as scratch:
            draft = Path(scratch, "draft")
            with draft.open("wb") as copy:
                shutil.copyfileobj(source, copy)
            if files.sha256(draft) != pin.sha256:
                cause = f"The mirror's {Path(pin.file).name} does not have the hash in the lock."
                raise HostError("hash-mismatch", cause, "Try again. If it recurs, use another mirror.")
            self.sizes[pin.sha256] = draft.stat().st_size
            draft.replace(self._folder / pin.sha256)

    def _download(self, job: Job, pin: Pin) -> None:
        with self._files.local.index_for(job).open(self._files.address(job, pin)) as source:
            self._keep(pin, source)

    def _download_debs(self, job: Job, name: str, pins: Sequence[Pin]) -> None:
        """Download with the build's own script on the seed, which knows Debian's mirror and snapshots."""
        sources, by_name = self._sources, {Path(pin.file).name: pin for pin in pins}

        def collect(stream: IO[bytes]) -> None:
            with tarfile.open(fileobj=stream, mode="r|") as tar:
                for member in tar:
                    if (pin := by_name.get(Path(member.name).name)) and (data := tar.extractfile(member)):
                        self._keep(pin, data)

        given = {
            "stackproof/tools": job.folder / "tools",
            "stackproof/lock.txt": job.folder / f"locks/{name}.txt",
        }
        given |= {"run/secrets/ca": sources.ca_bundle} if sources.ca_bundle else {}
        done = containers.run(
            self._engine,
            seed.ensure(self._engine),
            ["sh", "-c", "mkdir /stackproof/cache && sh /stackproof/tools/run debs"],
            timeout=3600,
            files=list(given.items()),
            collect=("/stackproof/out", collect),
            environment=sources.debian_environment(),
            network_mode=self._engine.network(sources),
        )
        if done.status:
            found = diagnose(sources.redact(done.output))
            raise HostError(found.kind, " ".join([found.cause, *found.evidence[-1:]]), found.fix)

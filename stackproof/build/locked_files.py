"""Finds the files of a lock on the user's indexes, and gives each only once it has its locked hash."""

import hashlib
from contextlib import ExitStack
from pathlib import Path
from typing import IO

from packaging.version import Version

from stackproof.build.backend import BuildFailed
from stackproof.build.work import Work
from stackproof.errors import HostError
from stackproof.fetch import direct
from stackproof.fetch.local_files import LocalFiles
from stackproof.fetch.sources import Sources, local_path
from stackproof.fetch.target import Target
from stackproof.image.job import Job
from stackproof.lock.model import Impossible, Pin
from stackproof.resolve.pytorch import PytorchIndex

_TRIES = 3


class LockedFiles:
    """Gives the files of a lock, from this machine or from the indexes."""

    def __init__(self, sources: Sources, saved: Path | None = None) -> None:
        """`saved` is a folder that `save` filled. No index is then asked."""
        self._sources, self.local = sources, LocalFiles(sources, saved)
        self._pytorch_index = PytorchIndex(self.local.index)

    def address(self, job: Job, pin: Pin) -> str:
        """Find where a wheel, a source archive or a conda package is today."""
        if pin.is_handed_in:
            return direct.locked_file(job.matrix, job.lock, pin, self._sources).as_uri()
        if not pin.is_from_python_index:
            from rattler import Channel

            channel = self._sources.conda_channel or Channel("conda-forge").base_url
            return f"{channel.rstrip('/')}/{pin.file}"
        index = self.local.index_for(job)
        offered = [file for file in index.files(pin.name, yanked=True) if file.filename == pin.file]
        try:
            if not offered and pin.index:
                version, target = Version(pin.version), Target(Version(job.lock.python), job.cell.arch)
                offered = [self._pytorch_index.wheel(pin.name, version, str(version.local), target)]
            if len(offered) == 1:
                return offered[0].url
            return min(offered, key=lambda file: index.complete(file).sha256 != pin.sha256).url
        except (Impossible, ValueError):
            fix = "Put the file in a PIP_FIND_LINKS folder, or use another mirror."
            raise HostError("file-gone", f"No index has {pin.file}.", fix) from None

    def open(self, work: Work, pin: Pin) -> IO[bytes]:
        """Give a file that this machine has, or else a download that lasts until it is closed."""
        work.check()
        if found := self.local.find(work.job, pin):
            work.downloaded(pin.size)
            return found.open("rb")
        address = self.address(work.job, pin)
        with ExitStack() as stack:
            file = stack.enter_context(work.temporary_file())
            # A file in one of this machine's folders that had the locked hash would have been found above.
            if local_path(address) or self._download(work, address, file) != pin.sha256:
                raise BuildFailed(f"stackproof: hash mismatch for {pin.file}")
            stack.pop_all()
        return file

    def _download(self, work: Work, address: str, file: IO[bytes], tries: int = _TRIES) -> str:
        """Fill a file and give its hash. The session retries a refusal, and this a broken connection."""
        digest = hashlib.sha256()
        try:
            for chunk in self.local.index_for(work.job).chunks(address):
                work.check()
                digest.update(chunk)
                work.downloaded(file.write(chunk))
        except HostError:
            if tries == 1 or not file.tell():
                raise
            work.downloaded(-file.tell())
            file.seek(0)
            file.truncate()
            return self._download(work, address, file, tries - 1)
        file.flush()
        return digest.hexdigest()

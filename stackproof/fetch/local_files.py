"""Locked files that are handed to a build: those that this machine has, and those that it alone can find."""

import shutil
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path

from packaging.version import Version

from stackproof import files
from stackproof.errors import BadInput
from stackproof.fetch import direct
from stackproof.fetch.index import Index
from stackproof.fetch.sources import Sources, local_path
from stackproof.fetch.target import Target
from stackproof.image.job import Job
from stackproof.lock import generation
from stackproof.lock.layers import PROJECT
from stackproof.lock.model import Pin


class LocalFiles:
    """Finds the locked files that a build cannot download by itself."""

    def __init__(self, sources: Sources, saved: Path | None) -> None:
        """`saved` is a folder that `save` filled; it must have every file."""
        self._sources, self._saved, self.index = sources, saved, Index(sources)
        self._hashes: dict[Path, str] = {}

    def index_for(self, job: Job) -> Index:
        """Give the user's indexes and the project's own. The first release read only the former."""
        return self.index if job.lock.generation == generation.FIRST else self.index.for_matrix(job.matrix)

    def contexts(self, job: Job, lists: Iterable[str], scratch: Path) -> dict[str, str]:
        """Make a folder below `scratch` for each list that has such files, and name it as a build context."""
        contexts = {}
        lists = dict.fromkeys([*lists, *(job.lock.lists_for(PROJECT) if job.lock.has_project else ())])
        for name in lists:
            for pin in job.lock.pins[name]:
                if found := self.find(job, pin):
                    copy = scratch / name / Path(pin.file).name
                    copy.parent.mkdir(exist_ok=True)
                    try:
                        copy.hardlink_to(found.resolve())
                    except OSError:  # another file system
                        shutil.copyfile(found, copy)
                    contexts[f"stackproof-files-{name}"] = str(copy.parent.resolve())
        return contexts

    def find(self, job: Job, pin: Pin) -> Path | None:
        """Give the path of a locked file, which has its hash, or None if a build can download it."""
        candidates = [self._saved / pin.sha256] if self._saved else self._offered(job, pin)
        for path in filter(Path.is_file, candidates):
            if path not in self._hashes:
                self._hashes[path] = files.sha256(path)
            if self._hashes[path] == pin.sha256:
                return path
        if self._saved:
            raise BadInput(
                f"{self._saved / pin.sha256}: this file, {Path(pin.file).name}, is missing or damaged. "
                f"Run: {job.matrix.command('save')} --to {self._saved}"
            )
        return None

    def _offered(self, job: Job, pin: Pin) -> Iterator[Path]:
        if pin.is_handed_in:
            yield direct.locked_file(job.matrix, job.lock, pin, self._sources)
        if pin.is_handed_in or not pin.is_from_python_index:
            return
        is_first = job.lock.generation == generation.FIRST
        index = self.index_for(job)
        known_to_builds = self._sources.shared_pages(pin.name)
        target = Target(Version(job.lock.python), job.cell.arch)
        for page in known_to_builds if is_first else index.sources.pages(pin.name, target):
            if local_path(page):
                offered = (local_path(file.url) for file in index.page(page) if file.filename == pin.file)
                yield from filter(None, offered)
            elif page not in known_to_builds:
                yield from self._downloaded(index, page, pin)
        # This is reached only if none of those was the locked file.
        ties = (tie for tie in index.sources.tied if tie.name == pin.name and target.wants(tie.requirement))
        if not (is_first or pin.index) and (tie := next(ties, None)):
            self._sources.workspace.reporter.say(
                f"{tie.where}: the index named there does not have the locked {pin.file}, which may be a "
                f"public package of the same name. Run: {job.matrix.command('lock')} --upgrade",
                "warning",
            )

    def _downloaded(self, index: Index, page: str, pin: Pin) -> Iterator[Path]:
        """Fetch a file here, from an index that only this matrix or this package uses."""
        kept = self._sources.workspace.cache / "files" / pin.sha256 / pin.file
        yield kept
        for file in index.page(page):
            if file.filename == pin.file and file.sha256 in (None, pin.sha256):
                kept.parent.mkdir(parents=True, exist_ok=True)
                with tempfile.TemporaryDirectory(dir=kept.parent) as scratch:
                    index.download(file.url, draft := Path(scratch, pin.file))
                    self._hashes[kept] = files.sha256(draft)
                    draft.replace(kept)
                yield kept

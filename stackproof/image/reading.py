"""One task's reading of the project's own files, which all of its cells share."""

from collections.abc import Callable
from pathlib import Path

from stackproof.lock import generation
from stackproof.matrix import Matrix
from stackproof.project import files, snapshot
from stackproof.project.snapshot import Snapshot


class Reading:
    """Takes each snapshot once. With a folder, it copies the files there; without, it only hashes them."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder
        self._taken: dict[object, Snapshot] = {}

    def package(self, matrix: Matrix, lock_generation: int) -> Snapshot | None:
        """Return the snapshot of the project's package, as a lock of this generation chooses its files."""
        if not matrix.project:
            return None
        choose = files.of_package_in_generation_1 if lock_generation == generation.FIRST else files.of_package
        return self._take(matrix, choose, matrix.project.path)

    def source(self, matrix: Matrix) -> Snapshot | None:
        """Return the snapshot of what `source` names, if the matrix has that key."""
        return self._take(matrix, files.of_source, matrix.source) if matrix.source else None

    def test_files(self, matrix: Matrix) -> Snapshot | None:
        """Return the snapshot of what `smoke.files` names, if the matrix has its own test."""
        return self._take(matrix, files.of_test, matrix.smoke.files) if matrix.smoke else None

    def _take(self, matrix: Matrix, choose: Callable[..., files.Choice], what: object) -> Snapshot:
        if (key := (choose, what)) not in self._taken:
            ours = files.stackproofs_own(matrix.workspace)
            choice = choose(
                what, [*ours, matrix.document.path.resolve()] if choose is files.of_source else ours
            )
            for note in choice.notes if self.folder else ():
                matrix.workspace.reporter.say(note, "warning")
            self._taken[key] = snapshot.take(
                choice, self.folder and self.folder / f"files-{len(self._taken)}"
            )
        return self._taken[key]

"""Gathers the results that several machines found."""

from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path

from stackproof import files, results
from stackproof.matrix import Matrix
from stackproof.nightly import verdicts


def state_folders(matrix: Matrix, shards: Path) -> list[Path]:
    """Find the copies of .stackproof/ that know of this matrix, at any depth."""
    kinds = ("results", "nightly")
    return sorted({path.parents[1] for kind in kinds for path in shards.glob(f"**/{kind}/{matrix.key}")})


def take_newest(matrix: Matrix, tag: str, copies: Sequence[Path]) -> bool:
    """Take a cell's files from the machine that worked on it last, and say whether that was another one."""
    state, upgraded = matrix.workspace.state, verdicts.upgraded(matrix)
    paths = [verdicts.path(matrix, tag), results.path(matrix, tag), results.path(matrix, tag, previous=True)]
    paths += [results.log_path(matrix, tag), results.path(upgraded, tag), results.log_path(upgraded, tag)]
    names = [path.relative_to(state) for path in paths]
    newest = max([*copies, state], key=lambda root: _worked_at(root / names[0], root / names[1]))
    taken = [name for name in names if newest.resolve() != state.resolve() and (newest / name).exists()]
    for name in taken:
        files.write(state / name, (newest / name).read_bytes())
    return bool(taken)


def _worked_at(record_file: Path, result_file: Path) -> tuple[datetime, bool]:
    """Return when a machine last worked on a cell, and whether it has a result, which settles a tie."""
    record, result = verdicts.load(record_file), results.load(result_file)
    times = [record and record.at, result and (result.finished_at or result.tested_at)]
    found = [datetime.fromisoformat(time).astimezone(UTC) for time in times if time]
    if result and not times[1]:  # The first release gave a failed build no time.
        found.append(datetime.fromtimestamp(result_file.stat().st_mtime, UTC))
    return max(found, default=datetime.min.replace(tzinfo=UTC)), bool(result)

"""Which of a matrix's cells suits this host. Pure."""

from collections.abc import Mapping, Sequence

from stackproof.cell import Cell
from stackproof.image.job import Job
from stackproof.registry.choice import gpu_misfit
from stackproof.results import Result, needs
from stackproof.results.needs import Gpu
from stackproof.versions import numbers

_OWN_STEPS = ("command", "metric")


def has_sound_stack(result: Result) -> bool:
    """Say whether an agent trained in the image, so that at most the user's own test failed."""
    at_own_test = result.diagnosis is not None and result.diagnosis.step in _OWN_STEPS
    return result.status == "passed" or (result.status == "failed" and at_own_test)


def ranked(
    cells: Sequence[Cell], last: Mapping[Cell, Result | None], platform: str, has_gpu: bool
) -> list[Cell]:
    """Order cells by the host's platform and variant, by their last result, and then the newest first.

    Of several frameworks, the one that the matrix names first comes first.
    """
    recipes = [cell.recipe for cell in cells]

    def newness(cell: Cell) -> list[tuple[int, ...]]:
        versions = (
            cell.version,
            cell.cuda,
            cell.python,
            cell.numpy,
            cell.cudnn,
            *dict(cell.packages).values(),
        )
        return [numbers(version) for version in versions]

    def fitness(cell: Cell) -> tuple[int, ...]:
        result = last[cell]
        standing = 1 if not result or result.status == "blocked" else 0 if has_sound_stack(result) else 2
        other_variant = (cell.variant == "gpu") != has_gpu
        return cell.platform != platform, other_variant, standing, recipes.index(cell.recipe)

    return sorted(sorted(cells, key=newness, reverse=True), key=fitness)


def misfit(job: Job, result: Result | None, gpu: Gpu | None) -> str | None:
    """Say why the cell cannot train on the host's GPU. Which kernels it has is known once it was tested."""
    if job.cell.variant != "gpu" or not gpu:
        return None
    resolved = job.lock.resolved(job.cell)
    report = (result.report or {}) if result and result.versions == job.versions else {}
    wanted = needs.of(resolved, report)
    return gpu_misfit(gpu, wanted, resolved["framework"], resolved["cuda"], resolved["cudnn"])

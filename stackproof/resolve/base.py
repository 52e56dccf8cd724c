"""The user's own base image, locked by digest."""

from collections.abc import Sequence
from dataclasses import replace

from stackproof.cell import Cell
from stackproof.errors import BadInput
from stackproof.fetch.oci import Repository
from stackproof.lock.model import Base, Lock
from stackproof.matrix import Matrix, reference
from stackproof.versions import series


def resolve(matrix: Matrix, platform: str) -> Base:
    """Ask the registry for the base's digest, its number of layers and its CUDA."""
    name = reference.parse(str(matrix.base))
    if not (image := Repository(name, matrix.workspace).image(name.digest or name.tag or "latest", platform)):
        raise BadInput(
            f"{matrix.document.where('base')}: the registry has no {name} for {platform}. Correct the name, "
            "or push the image: one that is only on this machine has no digest to lock."
        )
    settings = dict(line.partition("=")[::2] for line in image.config.get("config", {}).get("Env") or ())
    cuda = series(settings["CUDA_VERSION"]) if settings.get("CUDA_VERSION") else None
    return Base(
        str(replace(name, digest=image.manifest.digest)), len(image.config["rootfs"]["diff_ids"]), cuda
    )


def notes(base: Base | None, cuda: str | None) -> tuple[str, ...]:
    """Warn if the base's CUDA is not the cell's."""
    if not base or not base.cuda or base.cuda == cuda:
        return ()
    if not cuda:
        return (f"Warning: the base image holds CUDA {base.cuda}, which this cpu cell has no use for.",)
    return (
        f"Warning: the base image has CUDA {base.cuda}, and the wheels have {cuda}. The framework loads the "
        f"wheels', so code that the base's nvcc compiles may not load. Use a base with CUDA {cuda}.",
    )


def must_supply(lock: Lock, cell: Cell, to_compile: Sequence[str] | None) -> list[str]:
    """Say what a base needs in place of the compiler, since nothing of Debian's is added to it."""
    if not lock.base:
        return []
    if to_compile is not None:
        return [
            f"Packages are compiled in the base, which must supply {', '.join(['gcc', 'g++', *to_compile])}."
        ]
    return ["For Triton and torch.compile, the base must supply gcc and g++."] * (cell.variant == "gpu")

"""What an image needs of a host, and whether a host has it. Pure."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from stackproof.matrix import compatibility
from stackproof.versions import numbers


@dataclass(frozen=True)
class Needs:
    """What a host must have to train in an image."""

    driver: str | None = None
    """The oldest that runs the image's CUDA."""
    compute_capability: str | None = None
    """The lowest that the image's CUDA supports."""
    architectures: tuple[str, ...] = ()
    """Those that the framework's wheel has kernels (`sm_`) or PTX (`compute_`) for, if it says."""
    memory: int | None = None
    gpu_memory: int | None = None
    """Both are the smoke test's peaks, in bytes."""


@dataclass(frozen=True)
class Gpu:
    """A host's GPU. None stands for what is not known, which then rules nothing out."""

    driver: str | None
    compute_capability: str | None


def of(resolved: Mapping[str, Any], report: Mapping[str, Any]) -> Needs:
    """Work out an image's needs from its locked versions and its smoke test's report."""
    memory: dict[str, Any] = {
        "memory": report.get("peak_memory"),
        "gpu_memory": report.get("peak_gpu_memory"),
    }
    if not resolved["cuda"]:
        return Needs(**memory)
    row = compatibility.cuda_needs(resolved["cuda"])
    architectures = tuple(report.get("needs", {}).get("architectures", ()))
    return Needs(row["driver"], row["compute_capability"], architectures, **memory)


def unmet(needs: Needs, cuda: str, gpu: Gpu, cudnn: str | None = None) -> str | None:
    """Say why an image with this CUDA and cuDNN cannot train on this GPU, if it cannot."""
    if gpu.driver and needs.driver and not _at_least(gpu.driver, needs.driver):
        return f"CUDA {cuda} needs driver {needs.driver} or later, not {gpu.driver}"
    if not (card := gpu.compute_capability):
        return None
    if needs.architectures and not any(_runs(name, card) for name in needs.architectures):
        built = " ".join(needs.architectures)
        return f"its wheel has no kernels for compute capability {card}, only {built}"
    # Kernels that fit are not enough: frameworks compile more as they run, with the image's CUDA.
    if numbers(first := compatibility.first_cuda_for(card)) > numbers(cuda):
        return f"compute capability {card} needs CUDA {first} or later, not {cuda}"
    if needs.compute_capability and numbers(card) < numbers(needs.compute_capability):
        return f"CUDA {cuda} needs compute capability {needs.compute_capability} or higher, not {card}"
    if cudnn and numbers(card) < numbers(oldest := compatibility.oldest_card_for(cudnn)):
        return f"cuDNN {cudnn} needs compute capability {oldest} or higher, not {card}"
    return None


def _at_least(driver: str, oldest: str) -> bool:
    """Compare two drivers' versions. A branch alone, such as 525, stands for its newest release."""
    return numbers(driver) >= numbers(oldest)[: len(numbers(driver))]


def _runs(architecture: str, card: str) -> bool:
    """Return whether a card runs this code: kernels run within their major version, and PTX on all later."""
    if not (found := re.fullmatch(r"(sm|compute)_(\d+)(\d)([af]?)", architecture)):
        return False
    built, has = (int(found[2]), int(found[3])), numbers(card)[:2]
    if found[4] == "a":  # for that one card alone
        return has == built
    return has >= built and (has[0] == built[0] or (found[1], found[4]) == ("compute", ""))

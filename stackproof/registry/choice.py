"""Which published image suits a host best, and why not the others. Pure."""

from collections.abc import Sequence
from dataclasses import dataclass

from stackproof.cell import AMD64, ARM64, NO_FRAMEWORK
from stackproof.matrix import compatibility
from stackproof.registry import tags
from stackproof.registry.records import Record
from stackproof.results import needs
from stackproof.results.needs import Gpu, Needs
from stackproof.versions import numbers


@dataclass(frozen=True)
class Host:
    platform: str
    gpu: Gpu | None


@dataclass(frozen=True)
class Choice:
    """The image that was chosen, if any fits, and why."""

    record: Record | None
    reason: str
    passed_over: tuple[tuple[str, str], ...]
    """Each image that would have been better, and why it does not fit."""


def choose(records: Sequence[Record], host: Host, favourite: str | None = None) -> Choice:
    """Choose the best image that fits a host.

    A GPU image comes before a CPU one; then the `favourite` recipe, the newest release, and the better proof.
    """
    ranked = sorted(
        records, key=lambda r: (numbers(r.version), r.proof == "gpu", tags.newness(r)), reverse=True
    )
    ranked.sort(
        key=lambda r: (r.platform != host.platform, r.variant != "gpu", r.recipe != favourite, r.recipe)
    )
    passed_over: list[tuple[str, str]] = []
    for record in ranked:
        if not (problem := _misfit(record, host)):
            return Choice(record, _reason(record, host, passed_over), tuple(passed_over))
        passed_over.append((record.tag, problem))
    return Choice(None, f"No image fits: {_summary(passed_over)}.", tuple(passed_over))


def platform_of(machine: str) -> str:
    """Return the platform of a host whose processor has this name, such as `aarch64`."""
    return ARM64 if machine.lower() in ("arm64", "aarch64") else AMD64


def gpu_misfit(gpu: Gpu, wanted: Needs, framework: str, cuda: str | None, cudnn: str | None) -> str | None:
    """Say why an image's libraries or its framework cannot train on a GPU, or return None if both can."""
    unmet = needs.unmet(wanted, cuda or "", gpu, cudnn)
    return unmet or compatibility.unsupported_card(framework, gpu.compute_capability)


def _misfit(record: Record, host: Host) -> str | None:
    if record.platform != host.platform and (record.platform != AMD64 or record.variant == "gpu"):
        return f"it is for {record.platform}, and the host is {host.platform}"
    if record.variant == "cpu":
        return None
    if not host.gpu:
        return "the host has no NVIDIA GPU"
    return gpu_misfit(host.gpu, record.needs, record.framework, record.cuda, record.cudnn)


def _reason(record: Record, host: Host, passed_over: Sequence[tuple[str, str]]) -> str:
    newest = "It is the newest" if record.recipe == NO_FRAMEWORK else f"It is the newest {record.recipe}"
    if record.variant == "gpu" and host.gpu:
        known = {"driver": host.gpu.driver, "compute capability": host.gpu.compute_capability}
        fits = " and ".join(f"{name} {value}" for name, value in known.items() if value)
        said = [f"{newest} GPU image that runs on {fits}."]
        said += [f"The {name} is not known, so it was not checked." for name in known if not known[name]]
        said += [f"Newer ones do not fit: {_summary(passed_over)}."] if passed_over else []
        said += [] if record.proof == "gpu" else ["Its test loaded CUDA and cuDNN, but ran on no GPU."]
        return " ".join(said)
    if not host.gpu:
        why = "the host has no NVIDIA GPU"
    else:
        why = f"no GPU image fits: {_summary(passed_over)}" if passed_over else "there is no such GPU image"
    emulated = f" There is none for {host.platform}, so it is emulated." * (record.platform != host.platform)
    return f"{newest} CPU image, since {why}.{emulated}"


def _summary(passed_over: Sequence[tuple[str, str]]) -> str:
    return "; ".join(list(dict.fromkeys(reason for _, reason in passed_over))[:3])

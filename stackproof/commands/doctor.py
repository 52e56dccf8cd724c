"""`doctor` checks that this host can lock, build and test."""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import asdict, dataclass
from typing import Literal

from packaging.version import Version

from stackproof.commands.output import Outcome
from stackproof.engine import Engine, connect, containers, debian_host, gpus, podman, seed, storage
from stackproof.engine.connection import UNREACHED
from stackproof.errors import HostError
from stackproof.fetch import sources
from stackproof.fetch.index import Index, unreachable
from stackproof.fetch.sources import Sources
from stackproof.fetch.target import Target
from stackproof.lock.model import Impossible
from stackproof.matrix import compatibility
from stackproof.report.text import table
from stackproof.resolve.conda import Conda
from stackproof.resolve.pytorch import PytorchIndex
from stackproof.versions import numbers
from stackproof.workspace import CURRENT, Workspace


def doctor(workspace: Workspace = CURRENT) -> Outcome:
    """Show a table of findings and their remedies. Any problem gives exit status 3."""
    findings = examine(sources.from_environment(workspace))
    text = table([{"check": f.check, "state": f.state, "found": " ".join(f.found.split())} for f in findings])
    remedies = [f"{finding.check}: {finding.remedy}" for finding in findings if finding.remedy]
    status = HostError.exit_status if any(finding.state == "problem" for finding in findings) else 0
    document = {"findings": [asdict(finding) for finding in findings]}
    return Outcome(document, [*text, "", *remedies] if remedies else text, status)


State = Literal["ok", "warning", "problem"]
_GB_FOR_CPU, _GB_FOR_GPU = 8, 30
_ASK_DEBIAN = """
mirror=${DEBIAN_MIRROR:-$(apt-get indextargets --no-release-info --format '$(REPO_URI)' | head -n 1)}
[ ! -f /ca.pem ] || set -- -o Acquire::https::CAInfo=/ca.pem
/usr/lib/apt/apt-helper -qq "$@" download-file "${mirror%/}/dists/trixie/InRelease" /tmp/release"""


@dataclass(frozen=True)
class Finding:
    """The outcome of one check."""

    check: str
    state: State
    found: str
    remedy: str | None = None


def examine(sources: Sources) -> list[Finding]:
    """Check the host, and meanwhile ask each index whether it answers."""
    with ThreadPoolExecutor() as pool:
        indexes = [pool.submit(_answers, *question) for question in _indexes(sources)]
        return [*_host(sources), *(finding.result() for finding in indexes)]


def _answers(check: str, ask: Callable[[], object], otherwise: State = "problem") -> Finding:
    try:
        ask()
    except containers.NotStarted:
        raise  # Nothing was asked.
    except HostError as error:
        return Finding(check, otherwise, error.diagnosis.cause, error.diagnosis.fix)
    return Finding(check, "ok", "It answers.")


def _indexes(sources: Sources) -> list[tuple[str, Callable[[], object], State]]:
    index = Index(sources)

    def python() -> None:
        if not index.files("pip"):
            raise unreachable(sources, "the Python index", "it does not list pip")

    def pytorch() -> None:
        with suppress(Impossible):  # That is an answer too.
            PytorchIndex(index).wheel("torch", Version("2.9.1"), "cpu", Target(Version("3.12.0"), "amd64"))

    return [
        ("Python index", python, "problem"),
        ("conda-forge", lambda: Conda(sources, None).pythons("amd64"), "problem"),
        ("PyTorch's index", pytorch, "warning"),
    ]


def _host(sources: Sources) -> Iterator[Finding]:
    try:
        engine = connect(start=False, workspace=sources.workspace)
    except HostError as found:
        error = podman.explained(found, sources.workspace)
        kind = error.diagnosis.kind
        if kind == "engine-missing" and debian_host.is_debian_root():
            remedy = "A build starts a private one. To check it too, run `stackproof engine` first."
            yield Finding("engine", "warning", error.diagnosis.cause, remedy)
        else:
            check = "buildx" if kind == "buildx-missing" else "engine"
            yield Finding(check, "problem", error.diagnosis.cause, error.diagnosis.fix)
        return
    yield Finding("engine", "ok", f"Docker {engine.info['ServerVersion']}.")
    yield Finding("buildx", "ok", "0.10 or later.")
    if engine.has_containerd_store:
        yield Finding("image store", "ok", "containerd.")
    else:
        remedy = 'Add "features": {"containerd-snapshotter": true} to daemon.json, and restart Docker.'
        yield Finding("image store", "warning", "The classic store, on which cells share less.", remedy)
    if sources.on_loopback() and (problem := engine.loopback_problem):
        yield Finding("loopback", "warning", f"{problem[0]}, {UNREACHED}", problem[1])
    try:
        image = seed.ensure(engine)
        yield _disk(storage.free_bytes(engine, image) / storage.GB)
        yield _answers("Debian mirror", lambda: _ask_debian(engine, sources, image))
        yield from _gpus(engine, image)
    except containers.NotStarted as error:
        remedy = "Check that `docker run` works, and that any STACKPROOF_SEED is a Debian 13 image."
        yield Finding("containers", "problem", error.diagnosis.cause, remedy)
    except HostError as error:
        check = "driver" if error.diagnosis.kind == "driver-mismatch" else "seed image"
        yield Finding(check, "problem", error.diagnosis.cause, error.diagnosis.fix)


def _disk(free: float) -> Finding:
    if free >= _GB_FOR_GPU:
        return Finding("disk", "ok", f"{free:.0f} GB is free.")
    kind, needed = ("CPU", _GB_FOR_CPU) if free < _GB_FOR_CPU else ("GPU", _GB_FOR_GPU)
    found = f"{free:.0f} GB is free, and building a {kind} image takes up to {needed}."
    return Finding("disk", "problem" if kind == "CPU" else "warning", found, "Free some: stackproof clean")


def _ask_debian(engine: Engine, sources: Sources, image: str) -> None:
    done = containers.run(
        engine,
        image,
        ["sh", "-c", _ASK_DEBIAN],
        timeout=60,
        files=[("ca.pem", sources.ca_bundle)] if sources.ca_bundle else [],
        environment=sources.debian_environment(),
        network_mode=engine.network(sources),
    )
    if done.status:
        raise unreachable(sources, "Debian's mirror", done.output.strip().partition("\n")[0] or "timed out")


def _gpus(engine: Engine, image: str) -> Iterator[Finding]:
    if not (cards := gpus.cards(engine)):
        remedy = "If the host has an NVIDIA GPU, install its driver so that nvidia-smi works."
        if "CUDA_VISIBLE_DEVICES" in engine.workspace.environment:
            remedy += " Check that CUDA_VISIBLE_DEVICES names a card."
        if not engine.can_have_gpus:
            remedy = "Docker Desktop passes on a GPU only under Windows. On Linux, use Docker Engine."
        yield Finding(
            "driver", "warning", "There is no GPU, so GPU images prove only their libraries.", remedy
        )
        return
    if (driver := cards[0].driver.partition(".")[0]).isdigit():
        branches = {str(cuda): numbers(row["driver"])[0] for cuda, row in compatibility.cuda_majors().items()}
        too_new = [cuda for cuda, oldest in branches.items() if int(driver) < oldest]
        if too_new:
            found = f"Driver {cards[0].driver} cannot run CUDA {' or '.join(too_new)}."
            yield Finding("driver", "warning", found, f"Upgrade it to {branches[too_new[-1]]} or later.")
        else:
            yield Finding("driver", "ok", f"{cards[0].driver}.")
    try:
        devices = gpus.request(cards[:1])
        containers.run(engine, image, ["true"], timeout=60, network_mode="none", device_requests=devices)
        yield Finding("container toolkit", "ok", "A container gets a GPU.")
    except containers.NotStarted as error:
        remedy = "Install the NVIDIA Container Toolkit, and restart Docker."
        found = f"A container cannot get a GPU: {error.refusal}"
        yield Finding("container toolkit", "problem", found, remedy)
    for card in (card for card in cards if card.free_mib is not None):
        found = f"{card.name} has {card.free_mib} MiB free"
        if (card.free_mib or 0) >= gpus.NEEDED_MIB:
            yield Finding("GPU memory", "ok", f"{found}.")
        else:
            remedy = "See with nvidia-smi who is using it."
            yield Finding("GPU memory", "warning", f"{found}, and a test needs {gpus.NEEDED_MIB}.", remedy)

"""The host's GPUs, as nvidia-smi reports them, and waiting for one that has room."""

import csv
import re
import shutil
import subprocess
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace

from docker.types import DeviceRequest
from filelock import FileLock, Timeout

from stackproof.engine import Engine, containers
from stackproof.errors import BadInput, HostError
from stackproof.results.needs import Gpu
from stackproof.versions import numbers
from stackproof.workspace import CURRENT, Workspace

NEEDED_MIB = 2048
"""A CUDA context in each of two processes, with cuDNN's kernels loaded."""


@dataclass(frozen=True)
class Card:
    """A GPU, or one MIG instance of one."""

    uuid: str | None
    """None for the GPUs of an engine on another machine, of which nothing more is known."""
    name: str = "unknown"
    driver: str = "unknown"
    free_mib: int | None = None
    parent: str | None = None
    """The whole card, where this is one of its MIG instances."""


def cards(engine: Engine) -> list[Card]:
    """Return the cards and MIG instances that a container may be given."""
    if not engine.can_have_gpus:
        return []
    if not engine.is_local:
        return [Card(None)] if "nvidia" in engine.info.get("Runtimes", {}) else []
    return _allowed(engine.workspace)


def request(wanted: Sequence[Card]) -> list[DeviceRequest]:
    """Return what asks the engine for these cards."""
    if uuids := [card.uuid for card in wanted if card.uuid]:
        return [DeviceRequest(capabilities=[["gpu"]], device_ids=uuids)]
    return [DeviceRequest(capabilities=[["gpu"]], count=1)] if wanted else []


def _allowed(workspace: Workspace) -> list[Card]:
    """Return this machine's devices that we may use."""
    # A card that shares the host's memory reports none of its own.
    whole = [
        Card(uuid, name, driver, int(free) if free.isdigit() else None)
        for uuid, name, driver, free in _query(workspace, "uuid,name,driver_version,memory.free")
    ]
    return _visible(workspace, whole, _ask(workspace, "-L") if whole else "")


def _visible(workspace: Workspace, whole: list[Card], listing: str) -> list[Card]:
    """Return the devices of these cards that CUDA_VISIBLE_DEVICES leaves to us."""
    devices = [device for card in whole for device in _instances(card, listing) or [card]]
    if (setting := workspace.environment.get("CUDA_VISIBLE_DEVICES")) is None:
        return devices
    allowed: list[Card] = []
    for word in (word.strip() for word in setting.split(",")):
        if word.isdecimal():
            named = whole[int(word) : int(word) + 1]
        else:
            known = dict.fromkeys([*whole, *devices])
            named = [card for card in known if word and str(card.uuid).startswith(word)]
        if len(named) != 1:
            break  # CUDA too stops at the first entry that does not name one device.
        allowed += [device for device in devices if named[0].uuid in (device.uuid, device.parent)]
    return list(dict.fromkeys(allowed))


def _instances(card: Card, listing: str) -> list[Card]:
    """Return a card's MIG instances, which `nvidia-smi -L` indents under it with no word of their memory."""
    under = re.search(rf"\(UUID: {re.escape(str(card.uuid))}\)((?:\n +MIG .*)+)", listing)
    return [
        replace(card, uuid=uuid, name=f"{card.name} MIG {profile}", free_mib=None, parent=card.uuid)
        for profile, uuid in re.findall(r"MIG (\S+).*\(UUID: (\S+)\)", under[1] if under else "")
    ]


def oldest(workspace: Workspace = CURRENT) -> Gpu | None:
    """Return this machine's driver, and the lowest compute capability among the cards that we may use."""
    setting = workspace.environment.get("CUDA_VISIBLE_DEVICES")
    more = "" if setting is None else ",uuid"
    # Drivers before 510 cannot be asked for the second.
    rows = _query(workspace, f"driver_version,compute_cap{more}") or [
        [row[0], "", *row[1:]] for row in _query(workspace, f"driver_version{more}")
    ]
    if setting is not None:
        listing = _ask(workspace, "-L") if rows and "MIG" in setting else ""
        visible = _visible(workspace, [Card(row[-1]) for row in rows], listing)
        rows = [row for row in rows if row[-1] in {card.parent or card.uuid for card in visible}]
    known = (row[1] for row in rows if numbers(row[1]))
    return Gpu(rows[0][0], min(known, key=numbers, default=None)) if rows else None


def _query(workspace: Workspace, fields: str) -> list[list[str]]:
    table = _ask(workspace, f"--query-gpu={fields}", "--format=csv,noheader,nounits")
    return list(csv.reader(table.splitlines(), skipinitialspace=True))


def _ask(workspace: Workspace, *flags: str) -> str:
    """Return what nvidia-smi prints, which is nothing if it is absent or fails."""
    if not (program := shutil.which("nvidia-smi", path=workspace.environment.get("PATH"))):
        return ""
    done = subprocess.run([program, *flags], capture_output=True, text=True, check=False)
    said = " ".join((done.stdout + done.stderr).split())
    if done.returncode and "mismatch" in said:
        raise HostError("driver-mismatch", f"nvidia-smi says: {said}", "Reboot, to load the updated driver.")
    return "" if done.returncode else done.stdout


@contextmanager
def reserve(engine: Engine) -> Iterator[Card]:
    """Wait for a card with room, the emptiest first, and keep it from this user's other smoke tests."""
    patience, cache = _patience(engine.workspace), engine.workspace.cache
    deadline = time.monotonic() + patience
    cache.mkdir(parents=True, exist_ok=True)
    while True:
        found = sorted(cards(engine), key=lambda card: -(card.free_mib or 0))
        for card in found:
            if card.free_mib is None or card.free_mib >= NEEDED_MIB:
                name = str(card.uuid).replace("/", "-")  # Old drivers name an instance MIG-GPU-…/1/0.
                with suppress(Timeout), FileLock(cache / f"gpu-{name}.lock", timeout=0):
                    yield card
                    return
        if time.monotonic() >= deadline:
            most = max((card.free_mib or 0 for card in found), default=0)
            busy = f"the test needs {NEEDED_MIB} MiB, and the emptiest has {most} MiB free"
            raise HostError(
                "gpu-out-of-memory",
                f"No GPU had room within {patience:g} s: "
                f"{busy if most < NEEDED_MIB else 'other smoke tests held them'}.",
                "See with nvidia-smi who is using them, or wait longer with STACKPROOF_GPU_WAIT=SECONDS.",
            )
        if containers.interrupted.wait(1):
            raise KeyboardInterrupt


def _patience(workspace: Workspace) -> float:
    text = workspace.environment.get("STACKPROOF_GPU_WAIT") or "300"
    if not text.isdecimal():
        raise BadInput(f"STACKPROOF_GPU_WAIT={text}: give a whole number of seconds.")
    return int(text)

"""Running one command in a container that is always removed afterwards."""

import tarfile
import tempfile
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from itertools import count
from pathlib import Path
from typing import IO, Any

from docker.errors import APIError
from docker.types import LogConfig

from stackproof.diagnosis import diagnose
from stackproof.engine.connection import Engine, reaching
from stackproof.errors import HostError

LABEL = "stackproof.project"
USER = 1000
_OWN_MEMORY = ("anon", "shmem", "total_rss")  # Version 1 of cgroups has the last in place of the first.

interrupted = threading.Event()
"""Set on Ctrl-C, which only the main thread hears."""


@dataclass(frozen=True)
class Finished:
    """How a command in a container ended."""

    status: int
    output: str
    """Both streams, and only the last few megabytes of a flood."""
    timed_out: bool
    out_of_memory: bool
    memory: int = 0
    """The most that its processes were seen to hold together, in bytes, without files that they mapped."""


class NotStarted(HostError):
    """The engine refused to start the container. That is the host's fault unless a caller knows better."""

    def __init__(self, refusal: str = "") -> None:
        self.refusal, found = refusal, diagnose(refusal)
        kind = found.kind if found.fault == "host" else "engine-unreachable"
        fix = found.fix if found.fault == "host" else "Check the engine with `stackproof doctor`."
        super().__init__(kind, f"The engine cannot start the container: {refusal}", fix)


def run(
    engine: Engine,
    image: str,
    command: Sequence[str],
    *,
    timeout: float,
    files: Sequence[tuple[str, Path]] = (),
    home: str | None = None,
    owner: tuple[int, int] = (USER, USER),
    collect: tuple[str, Callable[[IO[bytes]], None]] | None = None,
    is_tasks_own: bool = True,
    **options: Any,
) -> Finished:
    """Run a command in a new container, until it ends or `timeout` seconds have passed.

    `files` are copied in, each to its path below the root, so the engine may be on another machine.
    `home` is a folder to make for the user, which a base image may lack. `owner` owns it and the files.
    `collect` is a folder, and a function that is given it as a tar archive if the command succeeds.
    `is_tasks_own` is False where the caller lets other tasks work meanwhile, which must not remove this.
    """
    with reaching():
        container = engine.client.containers.create(
            image,
            list(command),
            labels={LABEL: _project(engine)} if is_tasks_own else {},
            log_config=LogConfig(type="json-file", config={"max-size": "4m", "max-file": "2"}),
            **options,
        )
        try:
            if files or home:
                with tempfile.TemporaryFile() as archive:
                    with tarfile.open(fileobj=archive, mode="w") as tar:
                        if home:
                            folder = _owned_by(owner, tarfile.TarInfo(home))
                            folder.type, folder.mode = tarfile.DIRTYPE, 0o755
                            tar.addfile(folder)
                        for name, path in files:
                            tar.add(path, name, filter=partial(_owned_by, owner))
                    archive.seek(0)
                    container.put_archive("/", archive)
            try:
                container.start()
            except APIError as error:
                raise NotStarted(str(error.explanation)) from None
            state, memory = _watch(engine, str(container.id), timeout)
            output = container.logs().decode(errors="replace")
            status = -1 if state["Running"] else state["ExitCode"]
            if collect and status == 0:
                with _download(engine, f"containers/{container.id}/archive", path=collect[0]) as stream:
                    collect[1](stream)
            return Finished(status, output, state["Running"], state["OOMKilled"], memory)
        finally:
            with suppress(APIError):
                container.remove(force=True, v=True)


def _watch(engine: Engine, container: str, timeout: float) -> tuple[dict[str, Any], int]:
    """Wait until a container ends or its time is up, and return its last state and the most memory seen."""
    api, deadline, memory, ticks = engine.client.api, time.monotonic() + timeout, 0, count(1)
    while (state := api.inspect_container(container)["State"])["Running"] and time.monotonic() < deadline:
        if interrupted.wait(0.1):
            raise KeyboardInterrupt
        if next(ticks) % 5 == 0:
            with suppress(APIError):  # It may have ended just now.
                held = api.stats(container, stream=False, one_shot=True)["memory_stats"].get("stats", {})
                memory = max(memory, sum(held.get(kind, 0) for kind in _OWN_MEMORY))
    return state, memory


@contextmanager
def exported(engine: Engine, image: str, platform: str | None = None) -> Iterator[IO[bytes]]:
    """Yield an image's files as one tar archive."""
    with reaching():
        options: dict[str, Any] = {"labels": {LABEL: _project(engine)}, "network_mode": "none"}
        container = engine.client.containers.create(image, ["true"], platform=platform, **options)
        try:
            with _download(engine, f"containers/{container.id}/export") as stream:
                yield stream
        finally:
            container.remove(force=True, v=True)


@contextmanager
def _download(engine: Engine, endpoint: str, **query: str) -> Iterator[Any]:
    """Yield an answer of the engine's API as a file. The docker package gives only chunks."""
    api = engine.client.api
    address = f"{api.base_url}/v{api.api_version}/{endpoint}"
    with api.get(address, params=query, stream=True, headers={"Accept-Encoding": "identity"}) as response:
        response.raise_for_status()
        yield response.raw


def remove_leftovers(engine: Engine) -> None:
    """Remove the containers that an earlier task in this folder left when it was killed."""
    with reaching():
        found = engine.client.api.containers(all=True, filters={"label": f"{LABEL}={_project(engine)}"})
    for container in found:
        with suppress(APIError):
            engine.client.api.remove_container(container["Id"], force=True, v=True)


def _project(engine: Engine) -> str:
    return str(engine.workspace.root.resolve())


def _owned_by(owner: tuple[int, int], member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid, member.gid = owner
    member.uname = member.gname = ""
    return member

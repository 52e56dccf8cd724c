"""The container that a test runs in: an ordinary user, no network, and limits on memory and time."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol, TextIO

from stackproof.engine import Engine, containers, gpus
from stackproof.image.job import Job
from stackproof.matrix import Command
from stackproof.smoke import shell, start

HOME = "home/trainer"
SHARED_MEMORY = 0.25
"""The part of a test's memory that /dev/shm may take. Docker's 64 MB is too little for workers."""
VARIABLES = {"PYTHONUNBUFFERED": "1", "PYTHONFAULTHANDLER": "1"}
"""With these, a command that hangs or crashes has still printed where it was."""


def patience(command: Command) -> float:
    """Return the seconds for which a stage of the command's pipes may outlive its reader."""
    return min(30, command.timeout / 4)


class Runner(Protocol):
    """What runs the commands of a test: Docker, or for an exported image, Apptainer."""

    card: gpus.Card | None
    images_user: tuple[int, int] | None

    def check_start(self, words: list[str]) -> containers.Finished: ...

    def run(
        self,
        command: Command,
        folder: str = HOME,
        extra_files: Sequence[tuple[str, Path]] = (),
        **variables: str,
    ) -> containers.Finished: ...


@dataclass
class Containers:
    """Runs the commands of one test, each in a new container, and logs what they print."""

    engine: Engine
    job: Job
    image: str
    card: gpus.Card | None
    log: TextIO
    images_user: tuple[int, int] | None = None
    """The numbers of the image's own user. An image that runs as root is tested as uid 1000."""

    def check_start(self, words: list[str]) -> containers.Finished:
        """Run the check of the entry point with the image's own user, variables and working folder."""
        limits = Command(f"(check that this can start) {' '.join(words)}", (), start.TIMEOUT, memory_gb=8)
        return self._run(limits, start.command(words))

    def run(
        self,
        command: Command,
        folder: str = HOME,
        extra_files: Sequence[tuple[str, Path]] = (),
        **variables: str,
    ) -> containers.Finished:
        """Run a command in a folder, with its files there. `extra_files` go to their paths below the root."""
        owner = self.images_user or (containers.USER, containers.USER)
        own = {} if self.images_user else {"HOME": f"/{HOME}", "USER": "trainer"}
        return self._run(
            command,
            ["sh", "-c", shell.script(command.line, patience(command))],
            files=[(f"{folder}/{name}", path) for name, path in command.files] + list(extra_files),
            home=HOME,
            owner=owner,
            user=None if self.images_user else "{}:{}".format(*owner),
            working_dir=f"/{folder}",
            environment=VARIABLES | own | variables,
        )

    def _run(self, command: Command, words: list[str], **options: Any) -> containers.Finished:
        memory, devices = int(command.memory_gb * 2**30), gpus.request([self.card] if self.card else [])
        self.log.write(f"\n$ {command.line}\n")
        self.log.flush()
        try:
            done = containers.run(
                self.engine,
                self.image,
                words,
                timeout=command.timeout,
                entrypoint=self.job.spec.wrapper or [""],
                platform=self.job.cell.platform,
                network_mode="none",
                hostname="localhost",
                mem_limit=memory,
                memswap_limit=memory,
                shm_size=int(memory * SHARED_MEMORY),
                pids_limit=16384,
                device_requests=devices,
                **options,
            )
        except containers.NotStarted as error:
            if not start.is_the_images_fault(error.refusal):
                self.log.write(f"{error.refusal}\n")
                raise
            done = containers.Finished(127, f"{error.refusal}\n", timed_out=False, out_of_memory=False)
        self.log.write(done.output)
        return done

"""Makes an Apptainer image, and runs the commands of a smoke test in it as a cluster's user would."""

import os
import re
import shlex
import shutil
import signal
import subprocess
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TextIO

from stackproof.engine import gpus
from stackproof.engine.containers import Finished
from stackproof.errors import HostError
from stackproof.image.job import SOURCE_CONTEXT, Job
from stackproof.matrix import Command
from stackproof.project.source import WORKDIR
from stackproof.smoke import shell, start
from stackproof.smoke.container import HOME, VARIABLES, patience
from stackproof.workspace import Workspace

_SMOKE = "opt/stackproof/smoke"
_KEPT_OUTPUT = 8 * 2**20


class Apptainer:
    """The host's `apptainer` or `singularity` program."""

    def __init__(self, workspace: Workspace) -> None:
        path = workspace.environment.get("PATH")
        if not (program := shutil.which("apptainer", path=path) or shutil.which("singularity", path=path)):
            fix = "Install it, or export a .tar and elsewhere run: apptainer build X.sif oci-archive:X.tar"
            raise HostError("apptainer-missing", "A .sif file needs Apptainer, which is not installed.", fix)
        self.program, self.environment = program, dict(workspace.environment)

    def build(self, archive: Path, image: Path, log: TextIO) -> None:
        """Convert an OCI archive into an image in the same folder, and unpack it there: /tmp may be small."""
        done = subprocess.run(
            [self.program, "build", "--disable-cache", image.name, f"oci-archive:{archive.name}"],
            cwd=archive.parent,
            env={"APPTAINER_TMPDIR": str(archive.parent)} | self.environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            errors="replace",
            check=False,
        )
        log.write(done.stdout)
        if done.returncode:
            raise failure("make the image", done.stdout)


def failure(what: str, output: str) -> HostError:
    """Return the error for something that Apptainer could not do, with the last line that it printed."""
    said = re.sub(r"\x1b\[[\d;]*m", "", output).strip().rpartition("\n")[2][-400:]
    if "no space left" in output.lower():
        return HostError(
            "disk-full", f"Apptainer could not {what}: {said}", "Free some disk: stackproof clean"
        )
    fix = "Check that Apptainer works here: it needs user namespaces, or its setuid install."
    return HostError("apptainer-failed", f"Apptainer could not {what}: {said}", fix)


@dataclass
class Containers:
    """Runs the commands of one test as this user, with their home, a read-only root and no network."""

    apptainer: Apptainer
    job: Job
    image: Path
    card: gpus.Card | None
    log: TextIO
    images_user: tuple[int, int] | None = None

    def check_host(self) -> None:
        """Raise `HostError` if no container starts here, so that the image is not blamed for that."""
        done = self._run(Command("true", (), start.TIMEOUT, 0), ["sh", "-c", ":"], [])
        if done.status:
            raise failure("start a container", done.output)

    def check_start(self, words: list[str]) -> Finished:
        """Run the check of the entry point in the image's working folder."""
        command = Command(f"(check that this can start) {' '.join(words)}", (), start.TIMEOUT, 0)
        return self._run(command, start.command(words), ["--pwd", WORKDIR if self.job.matrix.source else "/"])

    def run(
        self,
        command: Command,
        folder: str = HOME,
        extra_files: Sequence[tuple[str, Path]] = (),
        **variables: str,
    ) -> Finished:
        """Run a command in a writable folder that has its files. `extra_files` are the smoke program's."""
        with tempfile.TemporaryDirectory(prefix="stackproof-") as name:
            work, program = Path(name, "work"), Path(name, "smoke")
            temporary = Path(name, "tmp")  # Apptainer's /tmp is the host's, where files would stay behind.
            for new in (work, temporary):
                new.mkdir()
            flags = ["--bind", f"{work}:{WORKDIR},{temporary}:/srv", "--env", "TMPDIR=/srv", "--pwd", WORKDIR]
            source = self.job.own_files.get(SOURCE_CONTEXT)
            if f"/{folder}" == WORKDIR and source:
                copy = ["cp", "-R", f"{WORKDIR}/.", "/mnt"]
                done = self._run(Command(shlex.join(copy), (), 600, 0), copy, ["--bind", f"{work}:/mnt"])
                if done.status:
                    return done
            for place, path in command.files:
                _copy(path, work / place)
            for place, path in extra_files:
                _copy(path, program / Path(place).relative_to(_SMOKE))
            flags += ["--bind", f"{program}:/{_SMOKE}:ro"] * bool(extra_files)
            settings = VARIABLES | variables
            script = shell.script(command.line, patience(command), notes=f"{WORKDIR}/.stackproof-status")
            words = ["env", *(f"{key}={value}" for key, value in settings.items()), "sh", "-c", script]
            return self._run(command, [*self.job.spec.wrapper, *words], flags)

    def _run(self, command: Command, words: list[str], flags: list[str]) -> Finished:
        on_card = ["--nv", "--env", f"CUDA_VISIBLE_DEVICES={self.card.uuid}"] if self.card else []
        apart = ["--cleanenv", "--pid", "--net", "--network=none", "--hostname=localhost"]
        apart += ["--userns"] * (os.getuid() == 0)  # Root then has no more rights than a cluster's user.
        line = [self.apptainer.program, "--quiet", "exec", *apart, *on_card, *flags, str(self.image), *words]
        self.log.write(f"\n$ {command.line}\n")
        with tempfile.TemporaryFile() as output:
            streams = {"stdin": subprocess.DEVNULL, "stdout": output, "stderr": output}
            process = subprocess.Popen(
                line, env=self.apptainer.environment, start_new_session=True, **streams
            )  # type: ignore[call-overload]
            try:
                status, timed_out = process.wait(command.timeout), False
            except subprocess.TimeoutExpired:
                status, timed_out = -1, True
            finally:
                if process.poll() is None:
                    with suppress(ProcessLookupError):
                        os.killpg(process.pid, signal.SIGKILL)
                    process.wait()
            output.seek(max(0, output.seek(0, os.SEEK_END) - _KEPT_OUTPUT))
            said = output.read().decode(errors="replace")
        self.log.write(said)
        return Finished(status, said, timed_out, out_of_memory=False)


def _copy(path: Path, copy: Path) -> None:
    copy.parent.mkdir(parents=True, exist_ok=True)
    if path.is_dir():
        shutil.copytree(path, copy, dirs_exist_ok=True)
    else:
        shutil.copy(path, copy)

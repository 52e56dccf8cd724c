"""A Docker engine of Stackproof's own, under the user's cache folder.

It has no bridge and sets no firewall rule, so the machine's network stays as it is.
"""

import hashlib
import json
import os
import shlex
import signal
import socket
import subprocess
import time
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock

from stackproof import files
from stackproof.engine import debian_host
from stackproof.errors import HostError
from stackproof.workspace import CURRENT, Workspace

_LONGEST_FOLDER = 70  # A socket's path has room for 107 bytes.


def home(workspace: Workspace = CURRENT) -> Path:
    """Return the folder that holds all of the private engine."""
    return workspace.cache / "engine"


def store(workspace: Workspace = CURRENT) -> Path:
    """Return the folder of the engine's containerd image store."""
    return home(workspace) / "containerd"


def _sockets(workspace: Workspace) -> Path:
    folder = home(workspace) / "run"
    if len(bytes(folder)) <= _LONGEST_FOLDER and " " not in str(folder):
        return folder
    return Path("/run/stackproof") / hashlib.sha256(bytes(folder)).hexdigest()[:12]


def address(workspace: Workspace = CURRENT) -> str:
    """Return the engine's DOCKER_HOST."""
    return f"unix://{_sockets(workspace) / 'docker.sock'}"


def environment(workspace: Workspace = CURRENT) -> dict[str, str]:
    """Return the variables with which the `docker` command is found and reaches this engine."""
    programs = [str(debian_host.root(workspace) / folder) for folder in ("usr/bin", "usr/sbin")]
    return {
        "DOCKER_HOST": address(workspace),
        "DOCKER_CONFIG": str(home(workspace) / "config"),
        "PATH": os.pathsep.join([*programs, workspace.environment.get("PATH", os.defpath)]),
    }


def exports(workspace: Workspace = CURRENT) -> str:
    """Return a line of shell that sets the variables of `environment`."""
    return "export " + " ".join(
        f"{name}={shlex.quote(value)}" for name, value in environment(workspace).items()
    )


def is_running(workspace: Workspace = CURRENT) -> bool:
    return _answers(workspace, "docker.sock")


def start(*, containerd_store: bool = True, workspace: Workspace = CURRENT) -> None:
    """Unpack, configure and start the engine, unless it is running."""
    home(workspace).mkdir(parents=True, exist_ok=True)
    with FileLock(home(workspace) / "start.lock"):
        if is_running(workspace):
            return
        workspace.reporter.say(
            f"No Docker engine is running, so Stackproof is starting a private one in {home(workspace)}."
        )
        stop(workspace)  # what is left of one that died
        debian_host.unpack("runc", of_host=True, workspace=workspace)
        debian_host.unpack(
            "containerd",
            "docker.io",
            "docker-cli",
            "docker-buildx",
            "docker-compose",
            "tini",
            suite=workspace.environment.get("STACKPROOF_ENGINE_SUITE"),
            workspace=workspace,
        )
        _configure(workspace, containerd_store)
        _launch(workspace)
    workspace.reporter.say(
        'To stop it: stackproof engine --stop. To use it with docker: eval "$(stackproof engine)"'
    )


def stop(workspace: Workspace = CURRENT) -> bool:
    """Stop the engine, and say whether there was anything to stop."""
    stopped = False
    for program in ("dockerd", "containerd"):
        if pid := _pid(workspace, program):
            os.kill(pid, signal.SIGTERM)
            stopped = _wait(lambda: not _pid(workspace, program))  # noqa: B023
    return stopped


def _configure(workspace: Workspace, containerd_store: bool) -> None:
    run = _sockets(workspace)
    run.mkdir(parents=True, exist_ok=True)
    plugins = home(workspace) / "config/cli-plugins"
    if not plugins.is_symlink():
        plugins.parent.mkdir(exist_ok=True)
        plugins.symlink_to(debian_host.root(workspace) / "usr/libexec/docker/cli-plugins")
    # containerd is started apart from dockerd, whose settings for it would create /opt/containerd.
    containerd = {
        "version": 2,
        "root": str(store(workspace)),
        "state": str(run / "containerd"),
        "disabled_plugins": ["io.containerd.grpc.v1.cri", "io.containerd.internal.v1.opt"],
        "grpc.address": str(run / "containerd.sock"),
    }
    lines = (f"{key} = {json.dumps(value, ensure_ascii=False)}\n" for key, value in containerd.items())
    files.write(home(workspace) / "containerd.conf", "".join(lines))
    dockerd = {
        "hosts": [address(workspace)],
        "containerd": str(run / "containerd.sock"),
        "data-root": str(home(workspace) / "data"),
        "exec-root": str(run),
        "pidfile": str(run / "docker.pid"),
        "features": {"containerd-snapshotter": containerd_store},
        "bridge": "none",
        **dict.fromkeys(["iptables", "ip6tables", "ip-forward", "ip-masq"], False),
    }
    files.write(home(workspace) / "dockerd.conf", json.dumps(dockerd, indent=2))
    (run / "docker.pid").unlink(missing_ok=True)


def _launch(workspace: Workspace) -> None:
    # Both live in one mount namespace of their own, so that no container's mount outlives them.
    isolated = ["unshare", "--mount", "--propagation=slave"]
    containerd = _spawn(workspace, "containerd", isolated, "--config", "containerd.sock")
    _spawn(
        workspace, "dockerd", ["nsenter", f"--target={containerd}", "--mount"], "--config-file", "docker.sock"
    )


def _spawn(workspace: Workspace, program: str, wrapper: list[str], option: str, listens_on: str) -> int:
    log = home(workspace) / f"{program}.log"
    with log.open("wb") as output:
        process = subprocess.Popen(
            [*wrapper, program, option, home(workspace) / f"{program}.conf"],
            env={**workspace.environment, **environment(workspace)},
            cwd="/",
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            start_new_session=True,
        )
    files.write(home(workspace) / f"{program}.pid", str(process.pid))
    _wait(lambda: process.poll() is not None or _answers(workspace, listens_on))
    if not _answers(workspace, listens_on):
        stop(workspace)
        said = "\n".join(log.read_text(errors="replace").splitlines()[-5:])
        fix = f"Read {log}. Inside a container, it must be privileged. Or point DOCKER_HOST at an engine."
        raise HostError("engine-missing", f"The private engine did not start:\n{said}", fix)
    return process.pid


def _pid(workspace: Workspace, program: str) -> int | None:
    """Return the id of the process that was started here, unless it has ended or another has its number."""
    try:
        pid = int((home(workspace) / f"{program}.pid").read_text())
        arguments = Path(f"/proc/{pid}/cmdline").read_bytes().split(b"\0")
    except (OSError, ValueError):
        return None
    return pid if bytes(home(workspace) / f"{program}.conf") in arguments else None


def _answers(workspace: Workspace, name: str) -> bool:
    with socket.socket(socket.AF_UNIX) as connection:
        return connection.connect_ex(str(_sockets(workspace) / name)) == 0


def _wait(condition: Callable[[], bool], seconds: float = 60) -> bool:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.1)
    return True

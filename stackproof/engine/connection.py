"""Finding an engine, and checking that it can do the job."""

import os
import re
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, Protocol

import docker
import requests
from docker.errors import DockerException

from stackproof.engine import debian_host, docker_command, private, ssh
from stackproof.errors import HostError
from stackproof.workspace import CURRENT, Workspace

OLDEST_ENGINE = (23, 0)  # the first with COPY --link and named contexts built in
OLDEST_BUILDX = (0, 10)
UNREACHED = "so a build cannot reach a mirror or proxy on this machine's loopback."
_ROOTLESS_HOST_NETWORK = (29, 5)  # https://github.com/moby/moby/pull/47103
_TIMEOUT = 600
_INSTALL = "Install Docker Engine 23 or later with the buildx plugin, or Docker Desktop, and start it."


class _Mirrors(Protocol):
    def on_loopback(self) -> bool: ...


@dataclass(frozen=True)
class Engine:
    """A Docker engine that answers and is new enough."""

    client: docker.DockerClient
    environment: dict[str, str]
    """The variables with which the `docker` command reaches this same engine."""
    workspace: Workspace = CURRENT
    _warned: set[object] = field(default_factory=set, init=False, compare=False, repr=False)

    @cached_property
    def info(self) -> dict[str, Any]:
        """Return what `docker info` says, which is asked once."""
        info: dict[str, Any] = self.client.info()
        return info

    @property
    def has_containerd_store(self) -> bool:
        return "io.containerd.snapshotter" in str(self.info.get("DriverStatus"))

    @property
    def is_desktop(self) -> bool:
        """Say whether this is Docker Desktop's engine, which runs in a virtual machine."""
        return bool(self.info["OperatingSystem"] == "Docker Desktop")

    @property
    def is_local(self) -> bool:
        """Say whether the engine runs on this machine, as far as one can tell."""
        if self.is_desktop:
            return not self.environment.get("DOCKER_HOST", "").startswith("ssh:")
        return bool(self.info["Name"] == os.uname().nodename)

    @property
    def can_have_gpus(self) -> bool:
        """Say whether a container could get a GPU. Docker Desktop passes one on only under WSL 2."""
        return not self.is_desktop or "microsoft" in self.info["KernelVersion"].lower()

    @property
    def loopback_problem(self) -> tuple[str, str] | None:
        """Say why `--network host` does not lead to this machine's loopback, and what to do about it."""
        remedy = "Name the mirror or proxy by this machine's address on the network"
        if self.is_desktop:
            return "Docker Desktop has a loopback of its own", f"{remedy}, or turn on its host networking."
        if not self.is_local:
            return "The engine is on another machine", f"{remedy}."
        if has_option(self, "rootless") and _numbers(self.info["ServerVersion"]) < _ROOTLESS_HOST_NETWORK:
            return "Rootless Docker has a loopback of its own", f"{remedy}, or upgrade to Docker 29.5."
        return None

    def network(self, sources: _Mirrors) -> str:
        """Give the network on which a build or a container can reach the mirrors."""
        has_bridge = any(network.name == "bridge" for network in self.client.networks.list(names=["bridge"]))
        if not sources.on_loopback():
            return "default" if has_bridge else "host"
        # This is no error: the mirror may run on that engine, or a build may have all that it needs.
        if (problem := self.loopback_problem) and problem not in self._warned:
            self._warned.add(problem)
            self.workspace.reporter.say(f"{problem[0]}, {UNREACHED} {problem[1]}", "warning")
        return "host"


def has_option(engine: Engine, name: str) -> bool:
    """Say whether the engine has a security option, such as `rootless` or `selinux`."""
    return any(f"name={name}" in option.split(",") for option in engine.info.get("SecurityOptions") or ())


@contextmanager
def reaching() -> Iterator[None]:
    """Raise any error of the docker package as the host's fault."""
    try:
        yield
    except (DockerException, requests.RequestException) as error:
        detail = getattr(error, "explanation", None) or error
        if "no space left" in str(detail).lower():
            raise HostError("disk-full", str(detail), "Free some disk: stackproof clean") from None
        fix = "Check that the engine is running and healthy (docker info), then run the task again."
        raise HostError("engine-unreachable", f"The Docker engine failed: {detail}", fix) from None


def connect(*, start: bool = True, workspace: Workspace = CURRENT) -> Engine:
    """Connect to the user's engine, or else to the private one, which is started if `start` allows."""
    environment = dict(workspace.environment)
    host = docker_command.host(environment)
    if host != private.address(workspace) and _is_there(host, environment):
        return _checked(host, environment, workspace)
    if not private.is_running(workspace):
        if not start or not debian_host.is_debian_root():
            raise HostError("engine-missing", "No Docker engine is running.", _INSTALL)
        private.start(workspace=workspace)
    return _checked(private.address(workspace), environment | private.environment(workspace), workspace)


def _is_there(host: str, environment: dict[str, str]) -> bool:
    """Say whether the user has an engine. One that they named, or whose socket exists, need not answer."""
    return bool(environment.get("DOCKER_HOST")) or not host.startswith("unix://") or Path(host[7:]).exists()


def _checked(host: str, environment: dict[str, str], workspace: Workspace) -> Engine:
    """Connect to the engine at an address, and check its version and that of buildx."""
    environment = environment | {"DOCKER_HOST": host, "DOCKER_CONTEXT": ""}
    try:
        if host.startswith("ssh:"):
            client = ssh.client(environment, _api_version(host, environment), _TIMEOUT)
        else:
            client = docker.from_env(environment=environment, timeout=_TIMEOUT)
        version = client.version()["Version"]
    except (DockerException, requests.RequestException, ValueError) as error:
        denied = "permission denied" in str(error).lower()
        raise HostError(
            "engine-unreachable",
            f"The Docker engine at {host} {'refuses this user' if denied else 'does not answer'}.",
            "Join the docker group, and log in again." if denied else "Start it, or correct DOCKER_HOST.",
        ) from None
    if _numbers(version) < OLDEST_ENGINE:
        raise HostError("engine-too-old", f"The Docker engine is version {version}.", _INSTALL)
    if _numbers(docker_command.output(environment, "buildx", "version")) < OLDEST_BUILDX:
        fix = "Install the docker command and its buildx plugin (docker-buildx-plugin, or docker-buildx)."
        raise HostError("buildx-missing", "docker buildx 0.10 or later is not installed.", fix)
    return Engine(client, environment, workspace)


def _api_version(host: str, environment: dict[str, str]) -> str:
    """Ask a remote engine for its API version with the docker command, whose error tells what ssh said."""
    if not (program := shutil.which("docker", path=environment.get("PATH"))):
        raise HostError("engine-missing", "The docker command is not installed.", "Install it, with buildx.")
    command = [program, "version", "--format={{.Server.APIVersion}}"]
    done = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
    if done.returncode:
        said = " ".join(done.stderr.rpartition("stderr=")[2].split())
        fix = "Check that ssh logs in there with a key and no question, and that `docker info` works there."
        raise HostError("engine-unreachable", f"The Docker engine at {host} does not answer: {said}", fix)
    return done.stdout.strip()


def _numbers(text: str) -> tuple[int, ...]:
    found = re.search(r"(\d+)\.(\d+)", text)
    return tuple(map(int, found.groups())) if found else ()

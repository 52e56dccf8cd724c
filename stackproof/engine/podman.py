"""Tells a user whose engine is Podman so, where they would otherwise hear that Docker is old or missing."""

import shutil
from contextlib import closing, suppress
from pathlib import Path

import docker
import requests
from docker.errors import DockerException

from stackproof.engine import docker_command
from stackproof.errors import HostError
from stackproof.workspace import Workspace

_MISTAKEN_FOR = ("engine-missing", "engine-too-old", "buildx-missing")
_FIX = (
    "Build where there is Docker 23 or later, which may be rootless. Then `publish` or `export` the image, "
    "and train in it here with `podman run`. `pick` names the tag to pull."
)


def explained(error: HostError, workspace: Workspace) -> HostError:
    """Give an error that names Podman if that is why no engine would do, or else the same error."""
    if error.diagnosis.kind not in _MISTAKEN_FOR or not (found := _found(error.diagnosis.kind, workspace)):
        return error
    cause = (
        f"{found}. Stackproof builds, tests and runs with Docker's BuildKit and engine, and not with Podman."
    )
    return HostError("engine-is-podman", cause, _FIX)


def _found(kind: str, workspace: Workspace) -> str | None:
    environment = dict(workspace.environment)
    # Through a link, Podman calls itself by the link's name.
    real_name = Path(shutil.which("docker", path=environment.get("PATH")) or "docker").resolve().name
    if "podman" in real_name + docker_command.output(environment, "--version").lower():
        return "The `docker` command here is Podman"
    if kind == "engine-missing":
        return (
            "This host has Podman and no Docker"
            if shutil.which("podman", path=environment.get("PATH"))
            else None
        )
    if (host := docker_command.host(environment)).startswith("ssh:"):
        return None
    with suppress(DockerException, requests.RequestException, ValueError):
        with closing(docker.from_env(environment=environment | {"DOCKER_HOST": host})) as client:
            parts = client.version().get("Components") or ()
        if any("podman" in part["Name"].lower() for part in parts):
            return f"The engine at {host} is Podman"
    return None

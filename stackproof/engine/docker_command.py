"""Asks the `docker` command what only it knows."""

import shutil
import subprocess
from collections.abc import Mapping


def output(environment: Mapping[str, str], *arguments: str) -> str:
    """Return what the command prints, or nothing if it is missing or fails."""
    if not (program := shutil.which("docker", path=environment.get("PATH"))):
        return ""
    done = subprocess.run([program, *arguments], env=environment, capture_output=True, text=True, check=False)
    return "" if done.returncode else done.stdout.strip()


def host(environment: Mapping[str, str]) -> str:
    """Return the address of the engine that the command uses.

    Docker Desktop, Colima and rootless Docker announce themselves through a context.
    """
    return (
        environment.get("DOCKER_HOST")
        or output(environment, "context", "inspect", "--format", "{{.Endpoints.docker.Host}}")
        or "unix:///var/run/docker.sock"
    )

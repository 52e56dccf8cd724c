"""Pushing and pulling an image's layers, which the engine does, and signing, which cosign does."""

import re
import shutil
import subprocess
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any

from docker.errors import APIError

from stackproof.engine import containers
from stackproof.engine.connection import Engine, reaching
from stackproof.errors import BadInput, HostError
from stackproof.fetch.oci import Repository
from stackproof.workspace import CURRENT, Workspace

_PAUSES = (1, 4, 0)
_DENIED = re.compile(r"(?i)unauthorized|denied|no basic auth|authoriz\w+ failed|forbidden")


def push(engine: Engine, image_id: str, repository: Repository, tag: str) -> None:
    """Push an image by its ID, so that a name that moves meanwhile cannot send another."""
    api = engine.client.api
    with reaching():
        api.tag(image_id, repository.name, tag)
    try:
        _retrying(
            repository,
            lambda: api.push(repository.name, tag, stream=True, decode=True, auth_config=repository.login),
        )
    finally:
        with reaching(), suppress(APIError):
            api.remove_image(f"{repository.name}:{tag}")


def pull(engine: Engine, repository: Repository, digest: str, tag: str, platform: str) -> None:
    """Pull an image by its digest, so that what arrives is what was chosen, and then tag it."""
    api, login = engine.client.api, repository.login
    _retrying(
        repository,
        lambda: api.pull(
            repository.name, digest, stream=True, decode=True, auth_config=login, platform=platform
        ),
    )
    with reaching():
        api.tag(f"{repository.name}@{digest}", repository.name, tag)


def _retrying(repository: Repository, start: Callable[[], Iterable[dict[str, Any]]]) -> None:
    for pause in _PAUSES:
        if not (problem := _attempt(start)):
            return
        if _DENIED.search(problem):
            raise repository.denied()
        if "no space left" in problem.lower():
            raise HostError("disk-full", problem, "Free some disk, on this machine or the registry's.")
        time.sleep(pause)
    raise repository.unreachable(problem)


def _attempt(start: Callable[[], Iterable[dict[str, Any]]]) -> str | None:
    """Make one transfer, and return what went wrong. The docker package raises no error of the stream's."""
    with reaching():
        try:
            for message in start():
                if containers.interrupted.is_set():
                    raise KeyboardInterrupt
                if detail := message.get("errorDetail"):
                    return str(detail.get("message"))
        except APIError as error:
            return str(error.explanation)
    return None


class Signer:
    """Signs published images with a cosign key."""

    def __init__(self, key: str, workspace: Workspace = CURRENT) -> None:
        if "://" not in key and not (workspace.root / key).is_file():
            raise BadInput(f"--sign {key}: there is no such key. Make one with `cosign generate-key-pair`.")
        if not (program := shutil.which("cosign", path=workspace.environment.get("PATH"))):
            raise HostError("cosign-missing", "--sign needs cosign.", "Install cosign 2 or later.")
        self._command = [program, "sign", "--yes", f"--key={key}", "--tlog-upload=false"]

    def sign(self, repository: Repository, digest: str) -> None:
        """Sign an image with the key alone, so that no transparency log hears of it."""
        plain = ["--allow-http-registry"] if repository.is_plain_http else []
        done = subprocess.run(
            [*self._command, *plain, f"{repository.name}@{digest}"],
            # As a variable, since older releases have no such flag. Newer ones would fetch a list of logs.
            env={
                "COSIGN_PASSWORD": "",
                **repository.workspace.environment,
                "COSIGN_USE_SIGNING_CONFIG": "false",
            },
            cwd=repository.workspace.root,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            check=False,
        )
        if done.returncode:
            said = done.stderr.strip().rpartition("\n")[2]
            fix = "Check the key, and that COSIGN_PASSWORD holds its password."
            raise HostError("signing-failed", f"cosign could not sign the image: {said}", fix)

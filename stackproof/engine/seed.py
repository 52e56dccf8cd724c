"""The seed: any Debian 13 image. It downloads and unpacks the tools, and none of it reaches a result."""

import shutil
import tempfile
from contextlib import suppress
from pathlib import Path

from docker.errors import APIError, ImageNotFound
from filelock import FileLock

from stackproof.engine import containers, debian_host
from stackproof.engine.connection import Engine, reaching
from stackproof.errors import HostError
from stackproof.workspace import CURRENT, Workspace

OFFICIAL = f"debian:{debian_host.SUITE}-slim"
BOOTSTRAPPED = f"stackproof_seed:{debian_host.SUITE}"
_SAVED = "seed.tar"


def ensure(engine: Engine) -> str:
    """Return the name of a seed that the engine has, after making or pulling one if need be."""
    workspace = engine.workspace
    named = workspace.environment.get("STACKPROOF_SEED")
    workspace.cache.mkdir(parents=True, exist_ok=True)
    with FileLock(workspace.cache / "seed.lock"), reaching():
        if name := _present(engine, [named] if named else [BOOTSTRAPPED, OFFICIAL]):
            return name
        if not named and debian_host.is_debian_root():
            return _bootstrap(engine)
        return _pull(engine, named or OFFICIAL)


def published(workspace: Workspace = CURRENT) -> str:
    """Return the name of a seed that a builder can pull."""
    return workspace.environment.get("STACKPROOF_SEED") or OFFICIAL


def save(engine: Engine, folder: Path) -> None:
    """Write the seed's files into a folder, for a machine with no network."""
    draft = folder / f".{_SAVED}"
    with containers.exported(engine, ensure(engine)) as stream, draft.open("wb") as file:
        shutil.copyfileobj(stream, file)
    draft.replace(folder / _SAVED)


def restore(engine: Engine, folder: Path) -> None:
    """Import the seed that `save` wrote into a folder, unless the engine has one."""
    with reaching():
        if (folder / _SAVED).exists() and not _present(engine, [BOOTSTRAPPED, OFFICIAL]):
            engine.client.api.import_image_from_file(str(folder / _SAVED), *BOOTSTRAPPED.split(":"))


def _present(engine: Engine, names: list[str]) -> str | None:
    for name in names:
        with suppress(ImageNotFound):
            engine.client.images.get(name)
            return name
    return None


def _pull(engine: Engine, name: str) -> str:
    engine.workspace.reporter.say(f"Pulling the seed image {name}.")
    try:
        engine.client.images.pull(name)
    except APIError as error:
        fix = "Set STACKPROOF_SEED to a Debian 13 image that the engine has or can pull."
        raise HostError("seed-missing", f"Cannot pull {name}: {error.explanation}", fix) from None
    return name


def _bootstrap(engine: Engine) -> str:
    workspace = engine.workspace
    workspace.reporter.say(f"Making the seed image {BOOTSTRAPPED} from this machine's Debian mirror.")
    debian_host.unpack("mmdebstrap", of_host=True, workspace=workspace)
    with tempfile.TemporaryDirectory() as folder:
        archive = Path(folder, "seed.tar")
        options = [
            "--variant=apt",
            f"--keyring={debian_host.keyring(workspace)}",
            "--dpkgopt=force-unsafe-io",
        ]
        program = debian_host.root(workspace) / "usr/bin/mmdebstrap"
        source = f"deb {debian_host.mirror(workspace)} {debian_host.SUITE} main"
        debian_host.run(["unshare", "--mount", program, *options, debian_host.SUITE, archive, source])
        engine.client.api.import_image_from_file(str(archive), *BOOTSTRAPPED.split(":"))
    return BOOTSTRAPPED

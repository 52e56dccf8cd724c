"""An engine that a benchmark may wipe, and what one can measure of it."""

import json
import subprocess
import time
from collections.abc import Callable, Iterable
from pathlib import Path

from stackproof.build.layer_cache import LayerCache
from stackproof.engine import Engine, private


def seconds(work: Callable[[], object]) -> float:
    """Time some work. The disk is flushed first, so that nobody pays for the writes of the one before."""
    subprocess.run(["sync"], check=True)
    started = time.monotonic()
    work()
    return round(time.monotonic() - started, 2)


def docker(engine: Engine, *arguments: str, cwd: Path | None = None) -> str:
    command = ["docker", *arguments]
    done = subprocess.run(
        command, env=engine.environment, cwd=cwd, capture_output=True, text=True, check=False
    )
    if done.returncode:
        raise RuntimeError(f"{' '.join(command)} failed:\n{done.stderr[-3000:]}")
    return done.stdout


def wipe(engine: Engine) -> None:
    """Remove every cache, and every image but the seed and the rivals' bases."""
    for image in engine.client.api.images():
        if not any(name.startswith(("rival-", "stackproof_seed")) for name in image["RepoTags"] or ()):
            engine.client.api.remove_image(image["Id"], force=True)
    engine.client.api.prune_builds(all=True)
    LayerCache(engine.workspace).empty()


def blobs(engine: Engine, images: Iterable[str]) -> dict[str, int]:
    """Give the compressed layers that a push would send, each once, with their sizes."""
    store = private.home() / "containerd/io.containerd.content.v1.content/blobs"
    ids = (str(engine.client.images.get(name).id) for name in images)
    manifests = (json.loads((store / digest.replace(":", "/")).read_bytes()) for digest in ids)
    return {layer["digest"]: layer["size"] for manifest in manifests for layer in manifest["layers"]}


def disk(engine: Engine) -> int:
    """Count the bytes in the engine's folders and in Stackproof's layer cache."""
    folders = [
        private.home() / "containerd",
        Path(engine.info["DockerRootDir"]),
        LayerCache(engine.workspace).folder,
    ]
    listed = subprocess.run(["du", "-sxcB1", *folders], capture_output=True, text=True, check=False).stdout
    return int(listed.split()[-2])


def file_bytes(engine: Engine, image: str) -> int:
    """Count the bytes of an image's files."""
    return int(
        docker(engine, "run", "--rm", "--pull=never", "--network=none", image, "du", "-sxB1", "/").split()[0]
    )

"""The engine's disk: how much is free, and freeing what Stackproof put there and nothing else."""

import os
import re
import shutil
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from docker.errors import APIError

from stackproof.engine import containers, private
from stackproof.engine.connection import Engine, reaching
from stackproof.errors import HostError

GB = 10**9
# At its peak a build holds a layer three times unpacked and once compressed.
_DISK_PER_DOWNLOADED_BYTE = 6.5
_RESERVE = 2 * GB

# How BuildKit describes the cache records of our Dockerfiles.
OURS = re.compile(
    r"/stackproof/(out/|tools/run )|stackproof-(files-|project|source)|library/stackproof_(floor|seed):"
)
_MADE = re.compile(r"^mount / from exec .* /stackproof/tools/run (?:wheels|debs|toolbox|project) (\S+)$")
_COPIED = re.compile(r"\] COPY --link --from=(\S+) /stackproof/out/ /$")
_LINKS = re.compile(r"\] LINK COPY .* /stackproof/out/ /$|stackproof-files-|library/stackproof_floor:")


def free_bytes(engine: Engine, seed: str) -> int:
    """Give the room on the fullest of the disks that a build writes to.

    The containerd store does not move with `data-root`, and the engine does not say where it is. But a
    container's root lies on its disk.
    """
    root, workspace = Path(engine.info["DockerRootDir"]), engine.workspace
    folders = [root] if engine.is_local and not engine.is_desktop and os.path.isdir(root) else []  # noqa: PTH112
    if folders and engine.environment.get("DOCKER_HOST") == private.address(workspace):
        return min(shutil.disk_usage(folder).free for folder in (root, private.store(workspace)))
    free = [shutil.disk_usage(folder).free for folder in folders]
    if engine.has_containerd_store or not free:
        command = ["df", "--output=avail", "--block-size=1", "/"]
        done = containers.run(engine, seed, command, timeout=60, network_mode="none")
        if done.status:
            cause = f"`df` failed in the seed image {seed}: {done.output.strip()[:200] or 'it timed out'}"
            raise HostError("seed-missing", cause, "Set STACKPROOF_SEED to a Debian 13 image, or unset it.")
        free.append(int(done.output.split()[-1]))
    return min(free)


def check_room(free: int, downloads: int) -> None:
    """Raise `HostError` if `free` bytes are too few for a build that downloads so many."""
    if free < (needed := downloads * _DISK_PER_DOWNLOADED_BYTE + _RESERVE):
        raise HostError(
            "disk-full",
            f"This build needs about {needed / GB:.0f} GB of disk, and {free / GB:.0f} GB is free.",
            "Free some with `stackproof clean`, and build with --prune.",
        )


def drop_layers(engine: Engine, unwanted: Callable[[str], bool]) -> int:
    """Drop the cache of the layers whose names are unwanted, and the scratch copies of all layers."""

    def chosen(description: str) -> bool:
        copied = _COPIED.search(description)
        return bool(
            _MADE.search(description) or _LINKS.search(description) or (copied and unwanted(copied[1]))
        )

    return drop_records(engine, chosen)


def drop_records(engine: Engine, chosen: Callable[[str], object]) -> int:
    """Drop the build cache whose description is chosen, and return the bytes freed."""
    api = engine.client.api
    with reaching():
        # The docker package's df() would measure every image and volume too.
        response = api.get(f"{api.base_url}/v{api.api_version}/system/df", params={"type": "build-cache"})
        response.raise_for_status()
        records = {record["ID"]: record for record in response.json()["BuildCache"] or ()}
        ids = [name for name, record in records.items() if chosen(record["Description"])]
        # The layers of a shared image or a seed have no description, only what was built on them.
        for name in ids:
            # Docker's API spells this key with a space in front.
            parents = records[name].get(" Parents") or records[name].get("Parents") or ()
            ids += [p for p in parents if p in records and p not in ids and not records[p]["Description"]]
        freed = 0
        for start in range(0, len(ids), 2000):
            filters: Any = {"id": f"^({'|'.join(ids[start : start + 2000])})$"}
            freed += api.prune_builds(filters=filters, all=True)["SpaceReclaimed"]
    return freed


def image_names(engine: Engine, pattern: str) -> set[str]:
    """Return the engine's image names that match a glob."""
    with reaching():
        found = engine.client.api.images(filters={"reference": pattern})
    return {name for image in found for name in image["RepoTags"] or () if Path(name).match(pattern)}


def remove_if_nameless(engine: Engine, image_id: str) -> None:
    """Remove an image if a rebuild has taken its only name."""
    with reaching(), suppress(APIError):
        if not engine.client.images.get(image_id).tags:
            engine.client.api.remove_image(image_id)


def remove_images(engine: Engine, names: Iterable[str]) -> list[str]:
    """Remove images by name, and return the names that went.

    An image stays if the user gave it another tag, or if a container uses it.
    """
    removed = []
    for name in sorted(names):
        with reaching(), suppress(APIError):
            engine.client.api.remove_image(name)
            removed.append(name)
    return removed

"""The files in which two images differ, and how."""

import hashlib
import tarfile
from dataclasses import dataclass

from stackproof.engine import Engine, containers
from stackproof.engine.images import Image

# The engine makes or touches these in every container.
_ENGINES_OWN = (
    "dev",
    "proc",
    "sys",
    ".dockerenv",
    "etc/hostname",
    "etc/hosts",
    "etc/resolv.conf",
    "etc/mtab",
)


@dataclass(frozen=True)
class Difference:
    path: str
    how: str


def between(engine: Engine, before: Image, after: Image, platform: str) -> list[Difference]:
    """List the paths that were added, removed or changed from one image to another."""
    old, new = (_listing(engine, image, platform) for image in (before, after))
    found = []
    for path in sorted({*old, *new}):
        if path not in old or path not in new:
            found.append(Difference(path, "added" if path in new else "removed"))
        elif changed := [f"{k} {old[path][k]} -> {v}" for k, v in new[path].items() if v != old[path][k]]:
            found.append(Difference(path, ", ".join(changed)))
    return found


def _listing(engine: Engine, image: Image, platform: str) -> dict[str, dict[str, object]]:
    listing: dict[str, dict[str, object]] = {}
    with (
        containers.exported(engine, image.id, platform) as stream,
        tarfile.open(fileobj=stream, mode="r|") as tar,
    ):
        for member in tar:
            if f"{member.name}/".startswith(tuple(f"{name}/" for name in _ENGINES_OWN)):
                continue
            data = tar.extractfile(member) if member.isreg() else None
            listing[f"/{member.name}"] = {
                "size": member.size,
                "bytes": data and hashlib.file_digest(data, "sha256").hexdigest()[:12],  # type: ignore[call-overload]
                "mode": f"{member.mode:o}",
                "owner": f"{member.uid}:{member.gid}",
                "time": None if member.name == "etc" else int(member.mtime),
                "link": member.linkname or None,
            }
    return listing

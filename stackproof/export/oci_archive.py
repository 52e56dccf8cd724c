"""Writes an image of the engine as an OCI archive, and checks that the archive holds that image."""

import json
import tarfile
from pathlib import Path
from typing import Any

from stackproof.engine.connection import Engine, reaching
from stackproof.engine.images import Image
from stackproof.errors import HostError
from stackproof.image import content


def write(engine: Engine, image: Image, file: Path) -> None:
    """Save an image to a file, and raise `HostError` unless the file holds all of it."""
    with reaching(), file.open("wb") as archive:
        for chunk in engine.client.api.get_image(image.name):
            archive.write(chunk)
    try:
        found = content_of(file)
    except (tarfile.TarError, KeyError, ValueError):
        found = None
    if found != image.content:
        cause = f"The engine's archive of {image.name} is not the whole image that passed."
        raise HostError("image-missing", cause, "Build it again, and then export it.")


def content_of(file: Path) -> content.Content:
    """Read which image an archive of `docker save` has. Raise KeyError if it lacks a layer."""
    with tarfile.open(file) as archive:

        def read(name: str) -> Any:
            return json.load(archive.extractfile(name) or ())  # type: ignore[arg-type]

        (listed,) = read("manifest.json")
        if "oci-layout" not in archive.getnames():
            cause = "This engine saves images only in Docker's older format."
            raise HostError("engine-too-old", cause, "Use Docker 25 or later, or the containerd image store.")
        for layer in listed["Layers"]:
            archive.getmember(layer)
        config = read(listed["Config"])
    return content.of(config["rootfs"]["diff_ids"], config["config"])

"""Gives an image to the engine as an OCI layout, without the blobs that the engine holds already."""

import json
import time
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from docker.errors import ImageNotFound

from stackproof.build.backend import Blob
from stackproof.build.direct import tar
from stackproof.build.layer_cache import LayerCache
from stackproof.build.work import Work
from stackproof.engine import Engine, storage
from stackproof.engine.connection import reaching
from stackproof.fetch.oci import digest_of

_TYPE = "application/vnd.oci.image"
_EPOCH = "1970-01-01T00:00:00Z"


class Holdings:
    """Says which blobs an engine holds. It cannot be asked for a blob, only for an image that has it."""

    def __init__(self, engine: Engine, cache: LayerCache) -> None:
        self._engine, self._cache = engine, cache
        self._has_image: dict[str, bool] = {}

    def has(self, blob: Blob) -> bool:
        return any(map(self.has_image, self._cache.holders(self._engine.info["ID"], blob)))

    def has_image(self, image_id: str) -> bool:
        if image_id not in self._has_image:
            self._has_image[image_id] = self.id_of(image_id) is not None
        return self._has_image[image_id]

    def has_lost_any(self) -> bool:
        """Say whether an image that was counted on has gone since, as with `--prune` after its test."""
        return any(is_there and not self.id_of(image) for image, is_there in list(self._has_image.items()))

    def id_of(self, image: str) -> str | None:
        with reaching():
            try:
                return str(self._engine.client.api.inspect_image(image)["Id"])  # type: ignore[no-untyped-call]
            except ImageNotFound:
                return None

    def note(self, image_id: str, blobs: Sequence[Blob]) -> None:
        """Record an image as the holder of those of its blobs that had none."""
        for blob in blobs:
            if not self.has(blob):
                self._cache.note_holder(self._engine.info["ID"], blob, image_id)
        self._has_image[image_id] = True


class Layout:
    """An image's config and manifest. They depend on nothing but the arguments, and so does its ID."""

    def __init__(self, platform: str, layers: Mapping[str, Blob], config: Mapping[str, Any]) -> None:
        system, architecture = platform.split("/")
        self.blobs = list(layers.values())
        self._platform = {"architecture": architecture, "os": system}
        self._config = _json(
            **self._platform,
            config=config,
            created=_EPOCH,
            history=[{"created": _EPOCH, "created_by": f"stackproof: the layer {name}"} for name in layers],
            rootfs={"type": "layers", "diff_ids": [blob.diff_id for blob in self.blobs]},
        )
        self._manifest = _json(
            schemaVersion=2,
            mediaType=f"{_TYPE}.manifest.v1+json",
            config=_descriptor("config", self._config),
            layers=[
                {"mediaType": f"{_TYPE}.layer.v1.tar+zstd", "digest": blob.digest, "size": blob.size}
                for blob in self.blobs
            ],
        )
        self.id = digest_of(self._manifest)

    def archive(self, name: str, blobs: Mapping[str, Path]) -> Iterator[bytes]:
        """Give what `docker load` reads, with the blobs of these digests in it."""
        names = {"io.containerd.image.name": f"docker.io/library/{name}"}
        listed = _descriptor("manifest", self._manifest) | {"platform": self._platform, "annotations": names}
        tree = {
            "oci-layout": tar.file_of(_json(imageLayoutVersion="1.0.0")),
            "index.json": tar.file_of(_json(schemaVersion=2, manifests=[listed])),
            **{_place(digest_of(data)): tar.file_of(data) for data in (self._config, self._manifest)},
            **{_place(digest): tar.copy_of(path) for digest, path in blobs.items()},
        }
        return filter(None, tar.archive(tree))  # An empty chunk would end the request.


class NotLoaded(Exception):
    """The engine took the archive, and could not unpack the image."""


def load(work: Work, holdings: Holdings, layout: Layout, name: str) -> None:
    """Make sure that the engine has an image under this name."""
    if holdings.id_of(name) != layout.id:
        missing = {blob.digest: work.path_of(blob) for blob in layout.blobs if not holdings.has(blob)}
        size = sum(path.stat().st_size for path in missing.values())
        started = time.monotonic()
        problems = _send(work, map(partial(_checked, work), layout.archive(name, missing)))
        if not problems and holdings.has_lost_any():
            problems = "an image with some of its layers was removed meanwhile"
        if problems:
            if holdings.id_of(name) == layout.id:  # The engine names an image before it unpacks it.
                storage.remove_images(work.engine, [name])
            raise NotLoaded(problems)
        new = f"{len(missing)} of its {len(layout.blobs)} layers were new, {size / 1e6:.1f} MB"
        work.say(f"loaded {name} in {time.monotonic() - started:.1f} s: {new}")
    holdings.note(layout.id, layout.blobs)


def _send(work: Work, archive: Iterator[bytes]) -> str:
    """Load an archive, and give all that the engine said but for its success."""
    with reaching():
        answers = work.engine.client.api.load_image(archive)  # type: ignore[no-untyped-call]
        said = [(answer.get("error") or answer.get("stream", "")).strip() for answer in answers]
    return " ".join(line for line in said if line and not line.startswith("Loaded image"))


def _checked(work: Work, chunk: bytes) -> bytes:
    work.check()
    return chunk


def _json(**fields: Any) -> bytes:
    return json.dumps(fields, separators=(",", ":")).encode()


def _descriptor(kind: str, data: bytes) -> dict[str, Any]:
    return {"mediaType": f"{_TYPE}.{kind}.v1+json", "digest": digest_of(data), "size": len(data)}


def _place(digest: str) -> str:
    return f"blobs/{digest.replace(':', '/')}"

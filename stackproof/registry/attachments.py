"""Documents attached to an image as OCI referrers, which leaves its digest as it is.

They are also listed under the tag that the OCI specification gives to registries with no referrers API,
so there is one way to read them on every registry.
"""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from stackproof.fetch.oci import INDEX, MANIFEST, Manifest, Repository

EMPTY = "application/vnd.oci.empty.v1+json"


@dataclass(frozen=True)
class Attachment:
    """A document to attach to an image."""

    media_type: str
    file: str
    text: str
    annotations: dict[str, str] = field(default_factory=dict)
    """These are in the list of referrers too, so reading them takes no further request."""


def listed(repository: Repository, digest: str) -> list[dict[str, Any]]:
    """Return the descriptor of each document that is attached to an image."""
    index = repository.manifest(list_tag(digest))
    return list(index.fields.get("manifests") or ()) if index else []


def attach(repository: Repository, image: Manifest, attachments: Sequence[Attachment]) -> None:
    """Attach documents to an image. Each replaces the one of its type. Others, such as signatures, stay."""
    empty = repository.put_blob(b"{}", EMPTY)
    before, entries = listed(repository, image.digest), []
    for attachment in attachments:
        layer = repository.put_blob(attachment.text.encode(), attachment.media_type)
        layer["annotations"] = {"org.opencontainers.image.title": attachment.file}
        described: dict[str, Any] = {"artifactType": attachment.media_type}
        described |= {"annotations": attachment.annotations} if attachment.annotations else {}
        manifest = manifest_of(MANIFEST, config=empty, layers=[layer], subject=image.descriptor, **described)
        if not repository.digest(manifest.digest):
            repository.put_manifest(manifest.digest, manifest)
        entries.append(manifest.descriptor | described)
    replaced = {attachment.media_type for attachment in attachments}
    others = [e for e in before if e.get("artifactType") not in replaced]
    if any(entry not in before for entry in entries):  # A registry with immutable tags refuses any rewrite.
        repository.put_manifest(list_tag(image.digest), manifest_of(INDEX, manifests=[*entries, *others]))


def list_tag(digest: str) -> str:
    """Return the tag under which an image's attachments are listed."""
    return digest.replace(":", "-")


def manifest_of(media_type: str, **fields: Any) -> Manifest:
    return Manifest(json.dumps({"schemaVersion": 2, "mediaType": media_type, **fields}).encode(), media_type)

"""A CycloneDX bill of materials, made from the lock. Pure, so one image always has the same one."""

import json
from collections.abc import Iterator
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import quote

from stackproof.lock.layers import Kind, Layer
from stackproof.lock.model import Lock, Pin
from stackproof.registry.attachments import Attachment

MEDIA_TYPE = "application/vnd.cyclonedx+json"


def attachment(name: str, tag: str, content: str, lock: Lock) -> Attachment:
    """Return the bill of materials of the image `name:tag`, as a document to attach to it."""
    image = {"type": "container", "bom-ref": content, "name": name, "version": tag}
    document = {
        "bomFormat": "CycloneDX",
        "specVersion": "1.6",
        "version": 1,
        "metadata": {
            "component": image,
            "tools": {"components": [{"type": "application", "name": "stackproof"}]},
        },
        "components": list(_components(lock)),
    }
    return Attachment(MEDIA_TYPE, "sbom.cdx.json", json.dumps(document, indent=2) + "\n")


def _components(lock: Lock) -> Iterator[dict[str, Any]]:
    if lock.base:
        name, _, digest = lock.base.image.partition("@")
        yield {"type": "container", "bom-ref": digest, "name": name, "version": digest}
    for layer in lock.stack:
        for pin in layer.pins:
            yield {
                "type": "library",
                "bom-ref": _purl(layer, pin),
                "name": pin.name,
                "version": pin.version,
                "purl": _purl(layer, pin),
                "hashes": [{"alg": "SHA-256", "content": pin.sha256}],
                "properties": [{"name": "stackproof:layer", "value": layer.name}],
            }


def _purl(layer: Layer, pin: Pin) -> str:
    package, file = f"{quote(pin.name)}@{quote(pin.version, safe=':')}", PurePosixPath(pin.file)
    if layer.kind is Kind.SYSTEM:
        return f"pkg:deb/debian/{package}?arch={file.stem.rpartition('_')[2]}&distro=debian-13"
    if layer.kind is Kind.PYTHON:
        build = file.name.removesuffix(".conda").removesuffix(".tar.bz2").rpartition("-")[2]
        return f"pkg:conda/{package}?build={quote(build)}&channel=conda-forge&subdir={file.parent}"
    return f"pkg:generic/{quote(pin.name)}@{pin.commit}" if pin.commit else f"pkg:pypi/{package}"

"""One manifest with a copy of each image's list of attachments, so that reading them all takes one GET.

Docker Hub counts each GET of a manifest as a pull, and no HEAD. A copy is used only if its hash is the digest
that a HEAD has just given. So a catalog that is missing, behind or forged costs requests, and never gives a
wrong answer. Each catalog has a tag of its own: shards may write at once, and tags may be immutable.
"""

import json
import re
from collections.abc import Iterable
from contextlib import suppress

from stackproof import files
from stackproof.fetch.oci import INDEX, MANIFEST, Manifest, Repository
from stackproof.registry import attachments, records, tags

MEDIA_TYPE = "application/vnd.stackproof.catalog.v1+json"
_ANNOTATION = "stackproof.catalog"
# Every release of `pick` passes over a tag that starts as those of attachments do.
_TAG = re.compile(r"sha256-[0-9a-f]{64}\.catalog\.([0-9]{1,9})")
_MOST_TO_READ = 3


def load(repository: Repository, names: Iterable[str]) -> set[str]:
    """Tell the repository what the newest catalogs among its tags hold, and give the digests of that."""
    numbered = _numbered(names)
    last = max(numbered.values(), default=0)
    held = set()
    for tag in sorted(tag for tag, number in numbered.items() if number == last)[:_MOST_TO_READ]:
        for copy in _copies(repository.manifest(tag)):
            repository.remember(copy)
            held.add(copy.digest)
    return held


def renew(repository: Repository, wanted: Iterable[str], held: set[str]) -> None:
    """Write a catalog of the whole repository, unless `held` has the lists of the images that are wanted."""
    if _lists(repository, wanted).keys() <= held:
        return
    names = repository.tags()
    held = load(repository, names)  # Another shard may have written one since.
    found = records.behind(repository, tags.moving(names), strict=False)
    if (lists := _lists(repository, {digest for digest, _ in found.values()})).keys() <= held:
        return
    copies = [lists[digest].data.decode() for digest in sorted(lists)]
    empty = repository.put_blob(b"{}", attachments.EMPTY)
    text = json.dumps({"format": files.FORMAT, "lists": copies})
    manifest = attachments.manifest_of(
        MANIFEST, artifactType=MEDIA_TYPE, config=empty, layers=[empty], annotations={_ANNOTATION: text}
    )
    number = max(_numbered(repository.tags()).values(), default=0) + 1
    if not repository.digest(tag := f"{attachments.list_tag(manifest.digest)}.catalog.{number}"):
        repository.put_manifest(tag, manifest)


def _numbered(names: Iterable[str]) -> dict[str, int]:
    return {name: int(found[1]) for name in names if (found := _TAG.fullmatch(name))}


def _lists(repository: Repository, images: Iterable[str]) -> dict[str, Manifest]:
    found = repository.for_each(lambda digest: repository.manifest(attachments.list_tag(digest)), images)
    return {manifest.digest: manifest for manifest in found.values() if manifest}


def _copies(catalog: Manifest | None) -> list[Manifest]:
    """Return the lists that a catalog holds. One that cannot be read holds none."""
    with suppress(AttributeError, KeyError, TypeError, ValueError):
        if catalog:
            texts = json.loads(catalog.fields["annotations"][_ANNOTATION])["lists"]
            return [Manifest(text.encode(), INDEX) for text in texts]
    return []

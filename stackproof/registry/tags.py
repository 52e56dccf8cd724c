"""The names that a published image gets. Pure."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

from stackproof.cell import AMD64, Cell
from stackproof.matrix.reference import MAX_TAG
from stackproof.registry.records import Record
from stackproof.versions import numbers

CHANNELS = ("cpu", "gpu", "latest")
_PREFIX = 12
LONGEST = MAX_TAG - _PREFIX - 1


def fixed(tag: str, content: str) -> str:
    """Return the tag that never moves: the cell's, and the start of its content's hash."""
    return f"{tag}-{content.removeprefix('sha256:')[:_PREFIX]}"


def is_fixed(tag: str) -> bool:
    return bool(re.search(rf"-[0-9a-f]{{{_PREFIX}}}$", tag))


def moving(names: Iterable[str]) -> list[str]:
    """Give a repository's tags but for the fixed ones and those of attachments."""
    return [tag for tag in names if not tag.startswith("sha256-") and not is_fixed(tag)]


def alias(record: Record) -> str | None:
    """Return the cell's tag with every version resolved, unless that is too long for a registry."""
    packages = tuple((name, version or "") for name, version in sorted(record.packages.items()))
    versions = (record.python, record.numpy, record.cuda, record.cudnn)
    cell = Cell(record.recipe, record.version, record.variant, *versions, record.platform, packages)
    name = re.sub(r"[^\w.-]", "_", cell.tag)  # as in 2.13.0+cpu
    return name if len(name) <= MAX_TAG else None


def newness(record: Record) -> tuple[Any, ...]:
    """Return a key that sorts images from the oldest versions to the newest."""
    versions = (record.version, record.cuda, record.python, record.numpy, record.cudnn)
    return (*map(numbers, versions), [numbers(v) for _, v in sorted(record.packages.items())], record.tag)


def channels(records: Iterable[Record], recipes: Sequence[str]) -> dict[str, Record]:
    """Choose the images of `cpu`, `gpu` and `latest`: the newest of the first of `recipes` that has one."""
    ranked = sorted(records, key=lambda r: (r.platform == AMD64, -recipes.index(r.recipe), newness(r)))
    best = {record.variant: record for record in ranked}
    return best | {"latest": best.get("cpu") or best["gpu"]} if best else {}

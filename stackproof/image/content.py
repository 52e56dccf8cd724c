"""What an image is, whichever store or registry holds it: its layers' files and its runtime config."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path
from typing import Any

from stackproof import files
from stackproof.errors import BadInput
from stackproof.lock import folders

# Engines differ in which other keys they report, and in whether they report empty ones.
_RUNTIME = (
    "Cmd",
    "Entrypoint",
    "Env",
    "ExposedPorts",
    "Healthcheck",
    "Labels",
    "Shell",
    "StopSignal",
    "User",
    "Volumes",
    "WorkingDir",
)
_RESTORE = "Restore the file from version control, or delete it and build again."


@dataclass(frozen=True)
class Content:
    """The part of an image that a rebuild must reproduce."""

    layers: tuple[str, ...]
    """Diff IDs, from the bottom up."""
    config: dict[str, Any]

    @property
    def hash(self) -> str:
        return files.fingerprint({"layers": self.layers, "config": self.config})

    def differences(self, other: "Content", names: Sequence[str]) -> list[str]:
        """Return the names of the layers that differ, and the keys of the config that do."""
        layers = zip_longest(names, self.layers, other.layers)
        keys = sorted({*self.config, *other.config})
        return [
            *(f"layer {name or 'beyond the last'}" for name, ours, theirs in layers if ours != theirs),
            *(f"config {key}" for key in keys if self.config.get(key) != other.config.get(key)),
        ]


def of(diff_ids: Sequence[str], config: Mapping[str, Any]) -> Content:
    """Make the content of an image from its diff IDs and its config, of which only runtime keys count."""
    return Content(tuple(diff_ids), {key: value for key in _RUNTIME if (value := config.get(key))})


@dataclass(frozen=True)
class Record:
    """What content.json says."""

    content: Content
    inputs: str
    folder: str | None
    """The hash of the cell's folder alone, where `inputs` covers the project's files too."""


def recorded(folder: Path) -> Record | None:
    """Read a folder's content.json, whatever has changed since it was written."""
    path = folder / folders.EXPECTED
    if not path.exists():
        return None
    fields = files.read_record(path, _RESTORE)
    try:
        content = Content(tuple(layer["diff_id"] for layer in fields["layers"]), dict(fields["config"]))
        if fields["content"] != content.hash:
            raise BadInput(f"{path}: 'content' is not the hash of the layers and config below it. {_RESTORE}")
        return Record(content, fields["inputs"], fields.get("folder"))
    except (KeyError, TypeError, ValueError) as error:
        raise BadInput(f"{path}: a field is missing or wrong ({error}). {_RESTORE}") from None


def expected(folder: Path, inputs: str | None = None) -> Content | None:
    """Return the content that the folder gave when first built, unless it has changed since."""
    found = recorded(folder)
    return found.content if found and found.inputs == (inputs or folders.build_inputs(folder)) else None


def record(
    folder: Path,
    content: Content,
    names: Sequence[str],
    inputs: str | None = None,
    folder_hash: str | None = None,
) -> None:
    """Write a folder's content.json."""
    layers = [{"name": name, "diff_id": diff_id} for name, diff_id in zip(names, content.layers, strict=True)]
    fields = {"content": content.hash, "inputs": inputs or folders.build_inputs(folder)}
    fields |= {"folder": folder_hash} if folder_hash and folder_hash != inputs else {}
    files.write(
        folder / folders.EXPECTED, files.dump_record({**fields, "layers": layers, "config": content.config})
    )

"""The indexes in uv's settings, which uv.toml and `[tool.uv]` spell alike, and the packages tied to one."""

import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from packaging.utils import canonicalize_name
from pydantic import BaseModel

from stackproof.project import lines
from stackproof.project.readers.source_file import SourceFile, dashed
from stackproof.project.readers.uv import Uv

_PYTORCH = re.compile(
    r"/(pytorch[\w-]*|whl)/((nightly|test)/)?(cpu|cu\d+|rocm[\d.]+|xpu)/*$|/torch_stable\.html$"
)


class NamedIndex(BaseModel):
    """One entry of uv's `index` list."""

    url: str
    name: str = ""
    default: bool = False
    explicit: bool = False
    format: str = "simple"

    @property
    def as_variable(self) -> str:
        """Return the index as UV_INDEX spells it."""
        return f"{self.name}={self.url}" if self.name else self.url


class IndexSettings(BaseModel, alias_generator=dashed):
    """The settings that tell uv where to look for packages."""

    index: list[NamedIndex] = []
    index_url: str | None = None
    extra_index_url: list[str] = []
    find_links: list[str] = []
    no_index: bool = False
    index_strategy: str | None = None
    allow_insecure_host: list[str] = []
    pip: "IndexSettings | None" = None


class Tie(NamedTuple):
    """A row of `[tool.uv.sources]` that takes a package from one index alone."""

    package: str
    index_name: str
    marker: str | None
    where: str


def is_pytorchs(address: str) -> bool:
    """Tell whether this is PyTorch's index for one build, or a mirror of it."""
    return bool(_PYTORCH.search(address))


def settings(file: SourceFile) -> IndexSettings:
    """Read the index settings of a uv.toml or a pyproject.toml."""
    return file.table(IndexSettings, *(("tool", "uv") if file.path.name == "pyproject.toml" else ()))


def ties(file: SourceFile, extras: Collection[str] = ()) -> Iterator[Tie]:
    """Give the rows that can hold in an image. Of those for different extras, a chosen extra's win."""
    for name, listed in file.table(Uv, "tool", "uv").sources.items():
        where = file.where("sources", name)
        rows = [row for row in listed if row.index and lines.can_hold_on_linux(row.marker, where)]
        chosen = [row for row in rows if canonicalize_name(row.extra or row.group or "") in ("", *extras)]
        for row in chosen or rows[:1]:
            yield Tie(canonicalize_name(name), str(row.index), row.marker, where)

"""Poetry's package sources, in the terms of uv's indexes."""

from collections.abc import Iterator
from typing import Annotated, Any

from packaging.utils import canonicalize_name
from pydantic import BaseModel, BeforeValidator

from stackproof.project import lines
from stackproof.project.readers.source_file import SourceFile, dashed
from stackproof.project.readers.uv_indexes import NamedIndex, Tie


class _Source(BaseModel):
    name: str
    url: str | None = None
    """Only PyPI has none."""
    priority: str = "primary"
    secondary: bool = False


class _Wanted(BaseModel):
    source: str | None = None
    markers: str | None = None
    platform: str | None = None


def _tables(value: Any) -> Any:
    return [item for item in (value if isinstance(value, list) else [value]) if isinstance(item, dict)]


_Listed = dict[str, Annotated[list[_Wanted], BeforeValidator(_tables)]]


class _Group(BaseModel):
    dependencies: _Listed = {}


class _Poetry(BaseModel, alias_generator=dashed):
    source: list[_Source] = []
    dependencies: _Listed = {}
    dev_dependencies: _Listed = {}
    group: dict[str, _Group] = {}


def indexes(file: SourceFile) -> list[NamedIndex]:
    """List Poetry's sources. A primary one is asked before PyPI, any other only for packages that name it."""
    return [
        NamedIndex(name=s.name, url=s.url, explicit=s.secondary or s.priority not in ("primary", "default"))
        for s in file.table(_Poetry, "tool", "poetry").source
        if s.url
    ]


def ties(file: SourceFile) -> Iterator[Tie]:
    """Yield each dependency that names its source and can hold in an image."""
    poetry, names = file.table(_Poetry, "tool", "poetry"), {index.name for index in indexes(file)}
    for table in (
        poetry.dependencies,
        poetry.dev_dependencies,
        *(g.dependencies for g in poetry.group.values()),
    ):
        for name, wanted in (
            (name, w) for name, choices in table.items() for w in choices if w.source in names
        ):
            where = file.where("tool.poetry", name)
            conditions = (wanted.markers, wanted.platform and f"sys_platform == {wanted.platform!r}")
            marker = " and ".join(f"({condition})" for condition in conditions if condition) or None
            if lines.can_hold_on_linux(marker, where):
                yield Tie(canonicalize_name(name), str(wanted.source), marker, where)

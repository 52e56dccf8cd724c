"""The keys of a matrix file, and what to say when one is wrong."""

import re
from collections.abc import Iterable, Iterator
from datetime import date
from functools import reduce
from operator import getitem
from typing import Annotated, Any, TypeVar

from packaging.utils import canonicalize_name
from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    model_validator,
)
from pydantic_core import ErrorDetails

from stackproof.cell import AMD64
from stackproof.errors import BadInput, suggest
from stackproof.matrix import values
from stackproof.matrix.document import Document, Place
from stackproof.matrix.settings import Line, Settings
from stackproof.workspace import CURRENT, Workspace

SCHEMA = 1
T = TypeVar("T")


def _as_list(value: object) -> object:
    return value if isinstance(value, list) else [value]


def _package_axis(text: str) -> str:
    name = values.package_name(text)
    if name == "numpy":
        raise ValueError("numpy has its own axis. Use 'numpy'.")
    return name


def _each_package_once(axes: object) -> object:
    seen: dict[str, str] = {}
    for name in axes if isinstance(axes, dict) else ():
        if (first := seen.setdefault(canonicalize_name(name.strip()), name)) != name:
            raise ValueError(f"{first!r} and {name!r} are the same package. Merge the two, or remove one.")
    return axes


Items = Annotated[list[T], BeforeValidator(_as_list)]
Axis = Annotated[list[T], Field(min_length=1), BeforeValidator(_as_list)]
Version = Annotated[str, AfterValidator(values.version)]
Framework = Annotated[str, AfterValidator(lambda text, info: values.framework(text, info.context or CURRENT))]
Variant = Annotated[str, AfterValidator(values.variant)]
Platform = Annotated[str, AfterValidator(values.platform)]
PackageName = Annotated[str, AfterValidator(values.package_name)]
DebianPackage = Annotated[str, AfterValidator(values.debian_package)]
PackageAxis = Annotated[str, AfterValidator(_package_axis)]


class _Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Selector(_Section):
    """An `exclude` entry: it matches a cell that agrees with every axis that it names."""

    variant: Axis[Variant] = []
    framework: Axis[Framework] = []
    python: Axis[Annotated[str, AfterValidator(values.python)]] = []
    numpy: Axis[Version] = []
    cuda: Axis[Annotated[str, AfterValidator(values.cuda)]] = []
    cudnn: Axis[Annotated[str, AfterValidator(values.cudnn)]] = []
    platform: Axis[Platform] = []
    packages: Annotated[dict[PackageAxis, Axis[Version]], BeforeValidator(_each_package_once)] = {}


class Axes(Selector):
    """The `matrix` section or an `include` entry: its cells are the cross product."""

    variant: Axis[Variant] = ["cpu"]
    framework: Axis[Framework]
    platform: Axis[Platform] = [AMD64]


class Metric(_Section):
    name: Line = Field(min_length=1)
    at_least: float | None = Field(None, allow_inf_nan=False)
    at_most: float | None = Field(None, allow_inf_nan=False)
    pattern: Annotated[str, AfterValidator(values.pattern)] | None = None

    @model_validator(mode="after")
    def _has_a_bound(self) -> "Metric":
        if self.at_least is None and self.at_most is None:
            raise ValueError("this has no threshold. Add at_least or at_most.")
        return self


class Smoke(_Section):
    command: Annotated[str, AfterValidator(values.command)]
    files: Items[str] = []
    timeout: float = Field(120, gt=0, le=86_400)
    memory_gb: float = Field(8, ge=0.1, le=10_000)
    metric: Metric | None = None


class DownloadEntry(_Section):
    url: Annotated[str, AfterValidator(values.address)]
    to: Annotated[Line, AfterValidator(values.place_in_image)]
    unpack: bool = False
    executable: bool = False
    sha256: Annotated[str, AfterValidator(values.sha256)] | None = None

    @model_validator(mode="after")
    def _is_a_file_or_an_archive(self) -> "DownloadEntry":
        if self.unpack and self.executable:
            raise ValueError("an archive's files keep their own modes. Remove executable, or unpack.")
        return self


class File(Settings, _Section):
    schema_: int = Field(SCHEMA, alias="schema", ge=1, le=SCHEMA)
    as_of: Annotated[date | None, BeforeValidator(values.day)] = None
    matrix: Axes
    exclude: Items[Selector] = []
    include: Items[Axes] = []
    packages: Items[str] = []
    overrides: Items[str] = []
    pins: Items[Line] = []
    without: Items[PackageName] = []
    system_packages: Items[DebianPackage] = []
    compiler: bool | None = None
    build_packages: Items[DebianPackage] = []
    build_with: Annotated[dict[PackageName, Axis[str]], BeforeValidator(_each_package_once)] = {}
    downloads: Items[DownloadEntry] = []
    source: Items[Annotated[Line, Field(min_length=1)]] = []
    smoke: Smoke | None = None
    project: Line | None = None
    base: Annotated[str, AfterValidator(values.image)] | None = None


_SECTIONS: dict[str, type[BaseModel]] = {"smoke": Smoke, "metric": Metric, "downloads": DownloadEntry}
_SECTIONS |= dict.fromkeys(("matrix", "include", "exclude"), Axes)


def validate(document: Document, workspace: Workspace = CURRENT) -> File:
    """Check a matrix file and return its content, or raise `BadInput` with every error at once."""
    data = document.data
    if not isinstance(data, dict):
        raise BadInput(f"{document.where()}: this is not a matrix. Start with: matrix: {{framework: jax}}")
    try:
        return File.model_validate(_without_blanks(data), context=workspace)
    except ValidationError as error:
        # A newer file may well have keys that this release does not know, so say only this.
        if any((e["loc"], e["type"]) == (("schema",), "less_than_equal") for e in error.errors()):
            raise BadInput(
                f"{document.where('schema')}: schema {data['schema']} is newer than this release reads. "
                "Upgrade Stackproof."
            ) from None
        # A key that is wrong is often what made its value so.
        wrong_keys = {e["loc"][:-1] for e in error.errors() if e["loc"][-1:] == ("[key]",)}
        problems = [
            e
            for e in error.errors()
            if e["loc"][-1:] == ("[key]",) or not wrong_keys & {e["loc"], e["loc"][:-1]}
        ]
        problems.sort(key=lambda e: int(document.where(*e["loc"]).rpartition(":")[2]))
        raise BadInput("\n".join(_message(document, problem) for problem in problems)) from None


def axes_by_place(axes: Axes, include: Iterable[Axes]) -> dict[Place, Axes]:
    """Return the `matrix` section and each `include` entry, by its place in the file."""
    return {("matrix",): axes, **{("include", n): entry for n, entry in enumerate(include)}}


def _keys(section: type[BaseModel]) -> list[str]:
    return [field.alias or name for name, field in section.model_fields.items()]


def _without_blanks(value: Any, section: type[BaseModel] | None = File) -> Any:
    """Drop each of our keys that has nothing after it, as when all its items are commented out.

    A key of the user's own with no value stays, so that it is refused and not lost.
    """
    if isinstance(value, list):
        return [_without_blanks(item, section) for item in value]
    if not isinstance(value, dict) or not section:
        return value
    kept = {key: item for key, item in value.items() if item is not None or key not in _keys(section)}
    if section is Axes and isinstance(axes := kept.get("packages"), dict):
        kept["packages"] = {
            name: versions for name, versions in axes.items() if not _is_blank(name, versions)
        }
    return {key: _without_blanks(item, _SECTIONS.get(key)) for key, item in kept.items()}


def _is_blank(package: str, versions: object) -> bool:
    return versions is None and bool(re.fullmatch(r"[\w.-]+", package))


def blank_axes(document: Document) -> Iterator[str]:
    """Yield a note for each package that stands among the axes with no version."""
    entries = (place for place in document.lines if place[:1] in (("matrix",), ("include",), ("exclude",)))
    for place in (place for place in entries if place[-2:-1] == ("packages",)):
        if _is_blank(str(place[-1]), reduce(getitem, place, document.data)):
            yield (
                f"{document.where(*place)}: {place[-1]} has no version here, so it is passed over. To ask "
                "for it, list it in the top-level `packages`."
            )


def _message(document: Document, error: ErrorDetails) -> str:
    names = [part for part in error["loc"] if isinstance(part, str) and part != "[key]"]
    return f"{document.where(*error['loc'])}: {'.'.join(names)}: {_problem(names, error)}"


def _problem(names: list[str], error: ErrorDetails) -> str:
    match error["type"]:
        case "value_error":
            return str(error["ctx"]["error"])
        case "extra_forbidden":
            return (
                _lost_value(names[-1])
                if error["input"] is None and not names[-1].isidentifier()
                else _unknown_key(names)
            )
        case "missing":
            examples = {
                "matrix": "{framework: jax}",
                "framework": "jax",
                "command": "python train.py",
                "name": "reward",
                "url": "https://files.example/sim.tar.gz",
                "to": "/opt/sim",
            }
            return f"this key is required. Add it, such as {names[-1]}: {examples[names[-1]]}"
        case "bool_parsing" | "bool_type":
            return "this must be true or false."
        case "too_short":
            return "this is empty. Give it a value, or remove the key."
        case "string_type" if error["input"] is None and names[0] == "env":
            return f'this has no value. Write {names[-1]}: VALUE, or {names[-1]}: "" for an empty one.'
        case "string_type" | "model_type" if error["input"] is None:
            return "this item is empty. Give it a value, or remove it."
        case "dict_type" if names[-1] == "packages":
            return (
                "this varies packages, as in {gymnasium: [1.1, 1.2]}. A plain list belongs at the top level."
            )
        case "dict_type" if names[-1] == "build_with":
            return "this gives each package its list, as in {gym: [setuptools==65.5.0]}."
        case "model_type" if names[-1] == "downloads":
            return (
                "each download is a mapping, such as {url: https://files.example/sim.tar.gz, to: /opt/sim}."
            )
        case "string_type" if isinstance(error["input"], dict) and names[0] in ("packages", "overrides"):
            return "this must be a list of requirements, such as [gymnasium==1.2.0]. Axes go under 'matrix'."
        case "string_type":
            return "this must be one piece of text. If it holds ': ' or starts with a bracket, quote it."
        case "list_type" | "tuple_type":
            return "this must be a command, or a list of its words."
        case "string_too_short":
            return "this is empty. Give it a value."
        case "model_type" | "dict_type":
            return "this must be a mapping. Write key: value pairs, with a space after each colon."
    return f"{error['msg']}. Replace {error['input']!r} with a plain number in that range."


def _lost_value(key: str) -> str:
    """Explain a key with no value. Between braces, YAML takes whatever has no colon for a key."""
    name, equals, value = key.partition("=")
    if equals and name.isidentifier():
        return f"this has no value. Write it with a colon and a space, as in {name}: {value}"
    return "this has no value. Put a space after its colon, or quote the value before it if that has a comma."


def _unknown_key(names: list[str]) -> str:
    key = names[-1]
    if len(names) > 1:
        if names[0] == "matrix" and key in _keys(File):
            return "this key belongs at the top level. Remove its indentation."
        return f"unknown key. {suggest(key, _keys(_SECTIONS.get(names[-2], Axes)))}"
    if key in _keys(Axes):
        return "this key belongs under 'matrix'. Indent it there."
    return f"unknown key. {suggest(key, _keys(File))}"

"""The table data/init.yaml: which package has which module, and which releases go with which Python."""

from collections.abc import Iterable, Mapping
from datetime import date
from functools import cache

import yaml
from packaging.utils import canonicalize_name
from pydantic import BaseModel

from stackproof.project.declaration import Dependency
from stackproof.workspace import PACKAGE


class Trainer(BaseModel):
    since: str
    day: date


class Python(BaseModel):
    out: date
    wheels: dict[str, str]


class Rendering(BaseModel):
    modules: list[str]
    command: str
    variables: dict[str, list[str]]


class Knowledge(BaseModel):
    """The content of data/init.yaml, which says what each field means."""

    modules: dict[str, list[str]]
    same_name: list[str]
    also_needs: dict[str, str]
    environments: dict[str, str]
    rendering: Rendering
    brings: dict[str, list[str]]
    trainers: dict[str, Trainer]
    pythons: dict[str, Python]


@cache
def known() -> Knowledge:
    """Read data/init.yaml."""
    return Knowledge.model_validate(yaml.safe_load((PACKAGE / "data/init.yaml").read_bytes()))


def usual_package(module: str) -> str | None:
    """Return the package that has a well-known module."""
    if module in known().modules:
        return known().modules[module][0]
    return canonicalize_name(module) if module in known().same_name else None


def provided(
    modules: Iterable[str],
    dependencies: Iterable[Dependency],
    brings: Mapping[str, tuple[str, ...]] | None = None,
) -> set[str]:
    """Return the modules that one of the dependencies has, or brings according to a lock file."""
    names = {"numpy"}  # Every cell has it.
    for dependency in dependencies:
        name = dependency.name or _name_of_place(dependency)
        names |= {name, *(f"{name}[{canonicalize_name(extra)}]" for extra in dependency.extras)}
    while more := {other for name in names for other in (brings or {}).get(name, ())} - names:
        names |= more
    return {module for module in modules if names & _providers(module)}


def _providers(module: str) -> set[str]:
    name = canonicalize_name(module)
    alike = {name, f"py{name}", f"python-{name}", f"{name}-py", f"{name}-python", f"dm-{name}"}
    return alike | set(known().modules.get(module, ()))


def _name_of_place(dependency: Dependency) -> str:
    """Guess a package's name from that of its repository or folder."""
    last = str(dependency.address or dependency.path).partition("#")[0].rstrip("/").rpartition("/")[2]
    return canonicalize_name(last.partition("@")[0].removesuffix(".git"))

"""A package's folder: pyproject.toml, setup.py and setup.cfg together, as its build backend takes them."""

import os
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from packaging.utils import canonicalize_name

from stackproof.project.declaration import Declaration, Dependency, merged
from stackproof.project.lines import MANIFESTS, CannotLock
from stackproof.project.readers import poetry, pyproject, setup_cfg, setup_py, uv
from stackproof.project.readers.source_file import SourceFile


def read(file: SourceFile) -> Declaration:
    """Read the folder that holds this file, with no extra chosen."""
    if not (usual := file.path.with_name(file.path.name.lower())).exists() and file.path.exists():
        name = os.path.relpath(file.path, file.root)
        return Declaration(
            faults=(f"{name}: pip does not read a file of this name. Rename it to {usual.name}.",)
        )
    try:
        return _read(file.path.parent, file.root)
    except CannotLock as error:
        # A matrix that named this project before still loads. `lock` meets the line in the backend's answer.
        manifests = tuple(path for name in MANIFESTS if (path := file.path.with_name(name)).is_file())
        return Declaration(needs_backend=True, hides_extras=True, files=manifests, notes=(str(error),))


def _read(folder: Path, root: Path) -> Declaration:
    if not (toml := pyproject_of(folder, root)):
        return _setuptools(folder, root)
    backend = toml.table(pyproject.BuildSystem, "build-system").build_backend
    tool = uv.read(toml)  # This also checks that `tool` is a table.
    by_poetry = poetry.read(toml) if "poetry" in toml.toml.get("tool", {}) else None
    if "project" in toml.toml:
        found = pyproject.read(toml)
        if found.needs_backend or found.hides_extras:
            found = _filled(found, _by_backend(toml, backend, by_poetry))
        if by_poetry:
            found = _with_poetrys_places(found, by_poetry)
    else:
        found = _by_backend(toml, backend, by_poetry)
    return found + pyproject.groups(toml) + tool + Declaration(files=(toml.path,) if found.files else ())


def choose(found: Declaration, folder: Path, root: Path, extras: Iterable[str], where: str) -> Declaration:
    """Add these extras or groups to the dependencies, and point each at the place that uv's table gives."""
    extras = tuple(canonicalize_name(extra) for extra in extras)
    chosen = found.with_extras(extras, where)
    toml = pyproject_of(folder, root)
    return uv.with_sources(toml, chosen, extras) if toml else chosen


def pyproject_of(folder: Path, root: Path) -> SourceFile | None:
    """Return the folder's pyproject.toml, if it has one."""
    path = folder / "pyproject.toml"
    return SourceFile(path, root) if path.is_file() else None


def _by_backend(toml: SourceFile, backend: str, by_poetry: Declaration | None) -> Declaration:
    """Read what the backend's own files and tables declare."""
    folder = toml.path.parent
    if by_poetry and (backend.startswith("poetry") or not (folder / "setup.py").is_file()):
        return by_poetry
    if backend.startswith("setuptools"):
        return _setuptools(folder, toml.root)
    return Declaration(needs_backend=True, hides_extras=True, files=(toml.path,))


def _setuptools(folder: Path, root: Path) -> Declaration:
    """Read setup.py and setup.cfg. setuptools takes from the second only what the first leaves empty."""
    readers = {"setup.py": setup_py.read, "setup.cfg": setup_cfg.read}
    found = [reader(SourceFile(folder / n, root)) for n, reader in readers.items() if (folder / n).is_file()]
    if len(found) == 2 and found[0].dependencies:
        found[1] = replace(found[1], dependencies=())
    return merged(found)


def _filled(found: Declaration, backend: Declaration) -> Declaration:
    """Fill what `[project]` calls dynamic. If the backend has no file of its own, a plugin does it."""
    if not backend.files:
        return found
    if not found.needs_backend:
        backend = replace(backend, dependencies=(), needs_backend=False)
    if not found.hides_extras:
        backend = replace(backend, extras={}, hides_extras=False)
    return replace(found, needs_backend=False, hides_extras=False) + backend


def _with_poetrys_places(found: Declaration, by_poetry: Declaration) -> Declaration:
    """Add what Poetry's table says beside `[project]`: the groups, and where dependencies come from."""
    places = {d.name: d for d in by_poetry.dependencies if d.address or d.path}

    def placed(dependency: Dependency) -> Dependency:
        other = places.get(dependency.name)
        return (
            replace(dependency, versions="", address=other.address, path=other.path) if other else dependency
        )

    rest = Declaration(groups=by_poetry.groups, python_bound=by_poetry.python_bound)
    return replace(found, dependencies=tuple(map(placed, found.dependencies))) + rest

"""The user's own package: what its pyproject.toml asks for, and which of its files a build gets."""

import os
import re
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from packaging.utils import canonicalize_name
from pydantic import BaseModel

from stackproof import files
from stackproof.errors import BadInput
from stackproof.project.declaration import Declaration, Dependencies
from stackproof.project.files import of_package_in_generation_1, stackproofs_own
from stackproof.project.lines import MANIFESTS, split_extras
from stackproof.project.readers import manifest
from stackproof.project.readers.pyproject import BuildSystem, Metadata
from stackproof.project.readers.source_file import SourceFile, dashed
from stackproof.project.requirements import locate, normalise
from stackproof.project.text import read_text
from stackproof.workspace import CURRENT, Workspace

_MANIFESTS = ("pyproject.toml", "setup.py")
_LISTS = ("*requirements*.txt", "*requirements*.in", "requirements/*.txt", "requirements/*.in")
_NO_LIST = re.compile(r"(?i)_*(version|readme|licen[cs]e|cmakelists|changelog)")


class Pyproject(BaseModel, alias_generator=dashed):
    """The tables of pyproject.toml that say how a package is built."""

    project: Metadata = Metadata()
    build_system: BuildSystem | None = None
    tool: dict[str, Any] = {}


@dataclass(frozen=True)
class Project:
    """The package that a matrix's `project` key names."""

    path: Path
    requirements: tuple[str, ...]
    builders: tuple[str, ...]
    workspace: Workspace = field(default=CURRENT, compare=False)
    name: str | None = None
    """The package's normalised name, unless only the build backend knows it."""
    extras: tuple[str, ...] = ()
    needs_backend: bool = False
    """Code computes the dependencies, so `requirements` may lack some, and `lock` must ask the backend."""
    declaration: Declaration = field(default_factory=Declaration, compare=False, repr=False)
    """All that the package's files say, with the chosen extras among the dependencies."""
    requirements_as_released: tuple[str, ...] = ()
    """What the first release read: `[project]` alone, with no extra expanded."""

    @cached_property
    def declaration_hash(self) -> str:
        """Hash the manifests, and the files from which they may take dependencies."""
        script = self.path / "setup.py"
        code = read_text(script) if script.is_file() else ""
        named = re.findall(r"""["']([\w./-]+\.(?:txt|in))["']""", code)
        named += [f"{module}.py" for module in re.findall(r"(?m)^(?:from|import) +(\w+)", code)]
        lists = (path for pattern in _LISTS for path in self.path.glob(pattern))
        found = {*lists, *(self.path / name for name in (*MANIFESTS, *named)), *self.declaration.files}
        found = {path for path in found if path.is_file() and not _NO_LIST.match(path.name)}
        # Line endings are left out, since git changes them from one checkout to the next.
        texts = {os.path.relpath(path, self.path): read_text(path).splitlines() for path in found}
        return files.fingerprint(texts)

    @cached_property
    def sources(self) -> list[tuple[str, Path]]:
        """List the files that a first-generation lock builds. Later ones use `files.of_package`."""
        return list(of_package_in_generation_1(self.path, stackproofs_own(self.workspace)).files)

    @cached_property
    def hash(self) -> str:
        return files.fingerprint(files.hashes(self.sources))


def load(
    written: str, matrix: Path, where: str, workspace: Workspace = CURRENT, listed: Dependencies = ()
) -> Project:
    """Read the package in a folder, which is `written` with any extras or groups, as in `.[train]`.

    `listed` is what the matrix asks for otherwise. Where that names this package, its extras count too.
    """
    folder, extras = split_extras(written)
    root = workspace.root.resolve()
    path = files.real_path(root / folder)
    if not (path.is_relative_to(root) and path.is_dir()):
        path = locate(folder, matrix, where, workspace)
    if not any((path / name).is_file() for name in _MANIFESTS):
        raise BadInput(
            f"{where}: {folder or '.'!r} has no pyproject.toml or setup.py, so it cannot be installed. Add "
            "one, or name your scripts under `source`."
        )
    file = SourceFile(path / "pyproject.toml", root)
    found = manifest.read(file)
    own = [d for d in listed if d.path == path or (d.name and d.name == found.name)]
    by_path = (extra for dependency in own if dependency.path for extra in dependency.extras)
    by_name = Declaration(tuple(dependency for dependency in own if not dependency.path))
    chosen = manifest.choose(found + by_name, path, root, [*extras, *by_path], where)
    if chosen.faults:
        raise BadInput("\n".join(chosen.faults))
    asked = {canonicalize_name(extra) for extra in (*extras, *(extra for d in own for extra in d.extras))}
    pyproject = file.table(Pyproject) if file.path.exists() else Pyproject()
    optional = pyproject.project.optional_dependencies
    static = [*pyproject.project.dependencies, *(line for name in extras for line in optional.get(name, ()))]
    return Project(
        path,
        requirements=tuple(dict.fromkeys(d.line for d in chosen.dependencies if not d.is_direct)),
        builders=tuple(normalise(x, str(file)) for x in (pyproject.build_system or BuildSystem()).requires),
        workspace=workspace,
        name=found.name,
        extras=tuple(sorted(asked - (found.groups.keys() - found.extras.keys()))),
        needs_backend=chosen.needs_backend,
        declaration=replace(chosen, pins=(), overrides=()),
        requirements_as_released=_as_released(static),
    )


def _as_released(lines: list[str]) -> tuple[str, ...]:
    found = []
    for line in lines:
        with suppress(BadInput):  # The first release refused such a line, so none of its locks has one.
            found.append(normalise(line, ""))
    return tuple(found)


def read(file: Path) -> Pyproject:
    """Read a pyproject.toml. Only programs that were written for an earlier release call this."""
    return SourceFile(file, Path()).table(Pyproject)

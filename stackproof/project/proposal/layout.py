"""Whether a project's folder is a package at all, and what its wheel holds."""

import re
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cached_property
from pathlib import PurePosixPath
from typing import Any

from packaging.utils import canonicalize_name
from pydantic import RootModel

from stackproof.project.proposal.repository import Repository
from stackproof.project.readers import manifest
from stackproof.project.readers.poetry import Poetry
from stackproof.project.readers.pyproject import BuildSystem
from stackproof.project.readers.uv import Uv

# setuptools passes over these when it looks for a project's one package, or its one module.
_RESERVED = re.compile(
    r"_.*|(ci|bin|debian|docs?|documentation|manpages|news|newsfragments|changelog|tests?|unit_tests?|examples?"
    r"|scripts|tools|utils?|python|build|dist|venv|env|requirements|tasks|fabfile|site_scons|benchmarks?"
    r"|exercises?|htmlcov|setup|conftest|toxfile|noxfile|pavement|dodo|manage)"
)
_COMPILES = re.compile(
    r"ext[_-]modules(?!\()|cythonize|scikit[_-]build|skbuild|maturin|mesonpy|setuptools[_-]rust"
)
_NO_DATA = (".py", ".pyi", ".pyc", ".typed", ".md", ".rst", ".ipynb", ".gif", ".sh")


@dataclass(frozen=True)
class Layout:
    """A folder with a manifest, and the name of its package."""

    repository: Repository
    folder: PurePosixPath
    name: str | None

    @property
    def why_no_package(self) -> str | None:
        """Say why the folder cannot be installed, or return None if it can."""
        if self._has("setup.py"):
            return None
        if not (toml := manifest.pyproject_of(self.repository.root / self.folder, self.repository.root)):
            return "it has no pyproject.toml or setup.py"
        poetry = toml.table(Poetry, "tool", "poetry")
        tools = toml.table(RootModel[dict[str, Any]], "tool").root
        if toml.table(Uv, "tool", "uv").package is False or not poetry.package_mode:
            return f"{toml} says that it is no package"
        if not self.name:
            return f"{toml} names no package"
        if self._backend.startswith("setuptools"):
            if "project" not in toml.toml and not self._has("setup.cfg"):
                return f"{toml} has no [build-system]"
            is_told = "setuptools" in tools or "[options" in self._text("setup.cfg")
            return (
                None if is_told or self._has_one_package else "setuptools would find several packages in it"
            )
        is_named = poetry.packages or re.search(r"hatch\.build|flit\.module|pdm\.build|uv\.build", toml.text)
        return None if is_named or self.packages or self.compiles else f"it has no folder named {self.name}"

    @cached_property
    def packages(self) -> list[PurePosixPath]:
        """List the folders and modules with the project's name, which every backend puts in the wheel."""
        paths = (*self.repository.folders, *(f for f in self.repository.files if f.suffix == ".py"))
        near = (p for p in paths if p.name and p.parent in (self.folder, self.folder / "src"))
        return sorted(path for path in near if canonicalize_name(path.stem) == self.name)

    @cached_property
    def importable(self) -> list[PurePosixPath]:
        """Return the top folders that are Python packages, under whatever name."""
        marks = (
            file for file in self.repository.main_files if file.name == "__init__.py" and file.parent.name
        )
        return [file.parent for file in marks if file.parent.parent in (self.folder, self.folder / "src")]

    @property
    def compiles(self) -> bool:
        return bool(_COMPILES.search(self._text("setup.py") + self._text("pyproject.toml")))

    def holds(self, file: PurePosixPath) -> bool:
        """Return whether the wheel is sure to hold one of the repository's files."""
        if not (package := next(filter(file.is_relative_to, self.packages), None)):
            return False
        if not self._backend.startswith("setuptools"):
            return True
        if file.suffix == ".py":  # find_packages() passes over a folder with no __init__.py.
            within = (folder for folder in file.parents if folder.is_relative_to(package))
            return all(folder / "__init__.py" in self.repository.files for folder in within)
        name = file.relative_to(self.folder).as_posix()
        return any(fnmatchcase(name, pattern) for pattern in self._included)

    def data_left_out(self) -> list[PurePosixPath]:
        """List the files beside the project's modules, such as settings, that its wheel may lack."""
        folders = {*self.packages, *self.importable}
        inside = (f for f in self.repository.main_files if not folders.isdisjoint(f.parents))
        data = (f for f in inside if f.suffix and f.suffix not in _NO_DATA)
        return [file for file in data if not self.holds(file)]

    @cached_property
    def _included(self) -> list[str]:
        """Return the patterns of MANIFEST.in, which reach the wheel under `include_package_data`."""
        settings = self._text("setup.py") + self._text("setup.cfg") + self._text("pyproject.toml")
        if not re.search(r"(?im)include.package.data\s*=\s*true|^\[project\]", settings):
            return []
        patterns = []
        for verb, *words in filter(None, map(str.split, self._text("MANIFEST.in").splitlines())):
            if verb == "recursive-include":
                patterns += [f"{words[0].rstrip('/')}/*{word}" for word in words[1:]]
            elif form := {"graft": "{}/*", "include": "{}", "global-include": "*{}"}.get(verb):
                patterns += [form.format(word.rstrip("/")) for word in words]
        return patterns

    @property
    def _has_one_package(self) -> bool:
        def found(paths: frozenset[PurePosixPath]) -> int:
            names = (p.name.removesuffix(".py") for p in paths if p.name and p.parent == self.folder)
            return sum(name.isidentifier() and not _RESERVED.fullmatch(name) for name in names)

        ours = {PurePosixPath("matrices"), PurePosixPath("images")}
        modules = frozenset(file for file in self.repository.files if file.suffix == ".py")
        has_src = self.folder / "src" in self.repository.folders
        return has_src or (found(self.repository.folders - ours) or found(modules)) <= 1

    @cached_property
    def _backend(self) -> str:
        toml = manifest.pyproject_of(self.repository.root / self.folder, self.repository.root)
        return (toml.table(BuildSystem, "build-system") if toml else BuildSystem()).build_backend

    def _has(self, name: str) -> bool:
        return (self.repository.root / self.folder / name).is_file()

    def _text(self, name: str) -> str:
        return self.repository.text(self.folder / name) if self._has(name) else ""

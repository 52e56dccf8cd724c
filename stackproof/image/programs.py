"""The programs that are copied into a cell's folder: the tools that make its layers, and its smoke test."""

from collections import Counter
from functools import cache
from pathlib import Path

from stackproof.project.text import read_text
from stackproof.recipes import Recipe
from stackproof.workspace import PACKAGE

_PYTHON = ("run", "common.py", "bytecode.py")
STEPS = {
    "debs": ("run", "debs.sh"),
    "toolbox": ("run", "debs.sh", "toolbox.sh"),
    "installers": ("run", "common.py", "installers.py"),
    "system": ("run", "system.sh"),
    "interpreter": (*_PYTHON, "interpreter.py"),
    "wheels": (*_PYTHON, "wheels.py"),
    "smoke": ("run",),
    "compiler": ("run", "addition.sh"),
    "toolchain": ("run", "addition.sh"),
    "obtain": ("run", "common.py", "unpack.py", "obtain.py"),
    "backend": ("run", "backend.py"),
    "install": (*_PYTHON, "install.py"),
    "download": ("run", "common.py", "unpack.py", "download.py"),
    "source": ("run",),
}
"""The tools of each step of a build. A step sees no others, so editing one keeps the others' cache."""


def tools(dockerfile: str = "") -> dict[str, str]:
    """Give the text of each tool that a Dockerfile mounts, or of every tool, by its path in the folder."""
    every = texts(PACKAGE / "inside/tools", "*", "tools")
    if not dockerfile or "source=tools," in dockerfile:  # A project's own template may mount them all.
        return every
    return {name: text for name, text in every.items() if f"source={name}," in dockerfile}


def smoke(recipe: Recipe) -> dict[str, str]:
    """Give the text of each file of today's smoke program for a recipe, by its path in the folder."""
    folders = (PACKAGE / "inside/smoke", recipe.base.folder, recipe.folder)
    return {name: text for folder in folders for name, text in texts(folder, "*.py", "smoke").items()}


def texts(source: Path, pattern: str, destination: str) -> dict[str, str]:
    """Read a folder's files. The package's own are read once, while a project's may change at any time."""
    return (_read_once if source.is_relative_to(PACKAGE) else _read)(source, pattern, destination)


def _read(source: Path, pattern: str, destination: str) -> dict[str, str]:
    found = sorted(path for path in source.glob(pattern) if path.is_file() and path.name != "__init__.py")
    # A file goes by its name alone, as stored hashes have it, unless one in another folder shares the name.
    counts = Counter(path.name for path in found)
    names = {p: p.name if counts[p.name] == 1 else p.relative_to(source).as_posix() for p in found}
    return {f"{destination}/{name}": read_text(path).replace("\r\n", "\n") for path, name in names.items()}


_read_once = cache(_read)

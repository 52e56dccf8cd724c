"""Recipes: one folder per framework or RL library, with a recipe.yaml and what its smoke test runs."""

import re
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Annotated

import yaml
from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError

from stackproof.cell import Cell
from stackproof.errors import BadInput, suggest
from stackproof.workspace import CURRENT, Workspace

_SHIPPED = Path(__file__).parent

Package = Annotated[str, AfterValidator(lambda name: canonicalize_name(name, validate=True))]
Line = Annotated[str, AfterValidator(lambda line: str(Requirement(line)))]
Extra = Annotated[str, Field(pattern=r"^([\w-]|\{major\})+$")]


class Recipe(BaseModel):
    """A recipe.yaml: how to install a framework or an RL library."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    name: str
    folder: Path
    distribution: Package
    """The package whose version the matrix gives."""
    packages: list[Line] = []
    """What else the smoke test needs."""
    optional: list[Line] = []
    """What else the image gets, unless the project's versions or its day rule it out."""
    oldest: str | None = Field(None, pattern=r"^\d+(\.\d+)*$")
    """The first release with wheels for Python 3.8, the oldest that the smoke test runs on."""
    aliases: list[str] = []
    cpu_distribution: Package | None = None
    """A lighter package of the same version, for linux/amd64."""
    cpu_extra: Extra | None = None
    gpu_extra: Extra | None = None
    """The extra that brings NVIDIA's wheels; `{major}` stands for CUDA's major version."""
    pytorch_index: list[Package] = []
    """Packages with one build per CUDA version, and one for the CPU, on PyTorch's own index."""
    built_on: str | None = None
    """For an RL library, the recipe of its framework."""
    extra: Extra | None = None
    """The library's extra that brings its trainer."""
    prefers: Annotated[str, AfterValidator(lambda bounds: str(SpecifierSet(bounds)))] = ""
    """Bounds on the library's framework, which hold unless the matrix gives its own."""

    _base: "Recipe | None" = None

    @property
    def base(self) -> "Recipe":
        """Return the framework's recipe, which for a framework is its own."""
        return self._base or (recipes()[self.built_on] if self.built_on else self)

    def base_cell(self, cell: Cell) -> Cell:
        """Turn a library's cell into one of its framework, whose version a package axis may give."""
        axes = dict(cell.packages)
        version = axes.pop(self.base.distribution, None)
        return replace(cell, recipe=self.base.name, version=version, packages=tuple(axes.items()))

    @property
    def is_shipped(self) -> bool:
        return self.folder.parent == _SHIPPED

    @property
    def inputs(self) -> object:
        """Return what a lock depends on, if the recipe is the project's own and so can change under it."""
        return not self.is_shipped and self.model_dump(exclude={"folder", "aliases"}, exclude_defaults=True)


def recipes(workspace: Workspace = CURRENT) -> dict[str, Recipe]:
    """Give the shipped recipes and the project's own, which win."""
    # conda's recipes have the same file name.
    paths = sorted(workspace.recipes.glob("*/recipe.yaml"))
    own = [_read(path) for path in paths if not re.search(rb"(?m)^(package|outputs):", path.read_bytes())]
    found = {recipe.name: recipe.model_copy() for recipe in (*_shipped(), *own)}
    frameworks = [name for name, recipe in found.items() if not recipe.built_on]
    for recipe in found.values():
        _check(recipe, frameworks)
        recipe._base = found.get(recipe.built_on or "")
    return found


@cache
def _shipped() -> list[Recipe]:
    return list(map(_read, sorted(_SHIPPED.glob("*/recipe.yaml"))))


def _check(recipe: Recipe, frameworks: list[str]) -> None:
    if recipe.built_on and recipe.built_on not in frameworks:
        problem = f"built_on: {recipe.built_on!r} is no framework's recipe."
        raise BadInput(f"{recipe.folder}/recipe.yaml: {problem} {suggest(recipe.built_on, frameworks)}")
    if not recipe.built_on and not (recipe.folder / "framework.py").is_file():
        raise BadInput(f"{recipe.folder}: there is no framework.py. Add one, or set built_on in recipe.yaml.")


def _read(path: Path) -> Recipe:
    if not re.fullmatch(r"[a-z][a-z0-9]*([_-][a-z0-9]+)*", name := path.parent.name):
        raise BadInput(
            f"{path.parent}: a recipe's name goes into tags. Use lower-case letters, digits and '-'."
        )
    try:
        fields = yaml.safe_load(path.read_bytes())
        return Recipe.model_validate(
            (fields if isinstance(fields, dict) else {}) | {"name": name, "folder": path.parent}
        )
    except ValidationError as error:
        first = min(error.errors(), key=lambda problem: problem["type"] != "extra_forbidden")
        key, keys = str(first["loc"][0]), set(Recipe.model_fields) - {"name", "folder"}
        problem = (
            f"{first['msg']}. Correct the file." if key in keys else f"unknown key. {suggest(key, keys)}"
        )
        raise BadInput(f"{path}: {key}: {problem}") from None
    except (yaml.YAMLError, ValueError) as error:  # PyYAML raises ValueError for such as 2025-13-01.
        raise BadInput(f"{path}: {' '.join(str(error).split())}. Correct the file.") from None

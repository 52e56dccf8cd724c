"""An RL library in a cell. The framework under it is resolved as ever, with the library's needs added."""

from dataclasses import dataclass

from packaging.requirements import Requirement
from packaging.version import Version

from stackproof.fetch.index import File, Index
from stackproof.fetch.target import Target
from stackproof.lock.model import NoWheel
from stackproof.recipes import Recipe
from stackproof.versions import series


@dataclass(frozen=True)
class Library:
    """One release of an RL library."""

    recipe: Recipe
    version: Version

    @property
    def requirements(self) -> list[str]:
        extra = f"[{self.recipe.extra}]" if self.recipe.extra else ""
        return [f"{self.recipe.distribution}{extra}=={self.version}", *self.recipe.packages]

    def wheel(self, index: Index, target: Target) -> File:
        if wheel := index.wheel(self.recipe.distribution, self.version, target):
            return wheel
        python = f"Python {series(target.python)} on {target.arch}"
        raise NoWheel(f"{self.recipe.name} {self.version} has no wheel for {python}")

    def bounds(self, index: Index) -> list[Requirement]:
        """Give the bounds that the release puts on its framework for every Python. uv sees to the rest."""
        files = (f for f in index.files(self.recipe.distribution) if f.version == self.version and f.is_wheel)
        declared = index.metadata(wheel).requires if (wheel := next(files, None)) else ()
        always = ("None", f'extra == "{self.recipe.extra}"')
        name = self.recipe.base.distribution
        return [
            Requirement(f"{name}{r.specifier}")
            for r in declared
            if r.name == name and str(r.marker) in always
        ]

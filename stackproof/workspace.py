"""A project's folder, its settings and its reporter. Every step is handed these, and looks nowhere else."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from platformdirs import user_cache_path

from stackproof.reporter import Reporter

PACKAGE = Path(__file__).parent
# A wheel carries the checkout's templates/, matrices/ and images/ inside the package.
SHIPPED = PACKAGE / "shipped" if (PACKAGE / "shipped").is_dir() else PACKAGE.parent

IMAGES, STATE = Path("images"), Path(".stackproof")
MATRICES, TEMPLATES, RECIPES = Path("matrices"), Path("templates"), Path("recipes")


@dataclass(frozen=True, eq=False)
class Workspace:
    """A project's folder, environment and reporter. By default it is the current folder, and is silent."""

    root: Path = Path()
    environment: Mapping[str, str] = field(default_factory=lambda: os.environ, repr=False)
    reporter: Reporter = field(default_factory=Reporter)

    @property
    def images(self) -> Path:
        """Return the folder of the locks and Dockerfiles, which the user commits."""
        return self.root / IMAGES

    @property
    def state(self) -> Path:
        """Return the folder of results, logs and scratch files, which the user does not commit."""
        return self.root / STATE

    @property
    def matrices(self) -> Path:
        return self.root / MATRICES

    @property
    def templates(self) -> Path:
        return self.root / TEMPLATES

    @property
    def recipes(self) -> Path:
        return self.root / RECIPES

    @property
    def home(self) -> Path:
        return Path(self.environment.get("HOME") or Path.home())

    @property
    def cache(self) -> Path:
        """Return the folder that all of the user's projects share."""
        chosen = self.environment.get("XDG_CACHE_HOME")
        return Path(chosen, "stackproof") if chosen else user_cache_path("stackproof")

    def relative(self, path: Path) -> Path:
        """Give a path as seen from the project's folder."""
        return Path(os.path.relpath(path, self.root))

    def shown(self, path: Path) -> Path:
        """Give a path as messages show it, which is short if the project's folder is the current one."""
        return Path(os.path.normpath(self.root / self.relative(path)))


CURRENT = Workspace()


def cache() -> Path:
    """Give the cache folder that the process's own environment chooses."""
    return CURRENT.cache

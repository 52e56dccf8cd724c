"""A cell's lock, which has names, versions and hashes, and never an address."""

import re
from collections.abc import Iterator
from dataclasses import asdict, dataclass, field
from typing import Any, Literal

from stackproof.cell import Cell
from stackproof.files import fingerprint
from stackproof.lock import generation as generations
from stackproof.lock.inputs import inputs_of
from stackproof.lock.layers import (
    COMPILER,
    PROJECT,
    PROJECT_BUILDERS,
    PYTHON,
    SYSTEM,
    TOOLCHAIN,
    Layer,
    is_layer,
)
from stackproof.lock.pin import CUBLAS, CUDA_RUNTIME, CUDNN, Pin
from stackproof.matrix import Matrix
from stackproof.versions import series

__all__ = [
    "CUBLAS",
    "CUDA_RUNTIME",
    "CUDNN",
    "Base",
    "Impossible",
    "Lock",
    "NoWheel",
    "Pin",
    "Placement",
    "inputs_of",
]

# The digest is a label of the image, so a field that `Pin` gains must not change it.
_DIGESTED = ("name", "version", "sha256", "size", "file", "index")


class Impossible(Exception):
    """No image can have these versions. The message says why."""


class NoWheel(Impossible):
    """The recipe's release is not for this Python."""


@dataclass(frozen=True)
class Base:
    """The image that a cell is built on in place of Debian."""

    image: str
    """As the matrix names it, with its digest."""
    layers: int
    cuda: str | None


@dataclass(frozen=True)
class Placement:
    """Where a download goes in the image, and in what form."""

    to: str
    how: Literal["plain", "executable", "unpack"]


@dataclass(frozen=True)
class Lock:
    """Every file of one cell's image, pinned by hash, and the image's settings."""

    inputs: str
    """The hash of all that the matrix asks of this cell."""
    as_of: str | None
    distribution: str
    system_packages: tuple[str, ...]
    system_time: str
    """When Debian's packages were chosen, as a snapshot's name. Debian's index has no dates."""
    overrides: tuple[str, ...]
    without: tuple[str, ...]
    notes: tuple[str, ...]
    pins: dict[str, tuple[Pin, ...]]
    """The lists of tools, then one list for each layer of the image, from the bottom up."""
    headless: bool = False
    base: Base | None = None
    """With one, there is no `system` layer."""
    env: dict[str, str] = field(default_factory=dict)
    user: str | None = None
    entrypoint: tuple[str, ...] = ()
    git: dict[str, str] = field(default_factory=dict)
    """For each package from git, the hash of how the matrix asks for it."""

    generation: int = generations.FIRST
    direct: dict[str, str] = field(default_factory=dict)
    """For each other file that the matrix names by its path or address, the hash of that."""
    compiled: tuple[str, ...] = ()
    """The lists of builders whose packages need a compiler."""
    build_packages: tuple[str, ...] = ()
    """What was asked of Debian for compiling, as `system_packages` is for the image."""
    downloads: dict[str, Placement] = field(default_factory=dict)
    """By layer."""
    has_source: bool = False

    @property
    def is_old(self) -> bool:
        """Return whether an earlier release made it, so that `lock` would renew it."""
        return self.generation < generations.CURRENT

    def is_for(self, matrix: Matrix, cell: Cell) -> bool:
        """Return whether the matrix still asks of the cell what it did when this was locked."""
        return self.inputs == inputs_of(matrix, cell, self.generation)

    @property
    def has_project(self) -> bool:
        return PROJECT_BUILDERS in self.pins

    @property
    def layers(self) -> list[str]:
        """Return the names of the locked layers, from the bottom up."""
        return list(filter(is_layer, self.pins))

    @property
    def stack(self) -> list[Layer]:
        """Return the locked layers themselves, from the bottom up."""
        return [Layer(name, self.pins[name]) for name in self.layers]

    def lists_for(self, layer: str) -> list[str]:
        """Give the names of all the lists that a layer is made from, its own last."""
        builders = PROJECT_BUILDERS if layer == PROJECT else Layer(layer, ()).builders
        below = [SYSTEM, TOOLCHAIN] if builders in self.compiled and not self.base else []
        below += [SYSTEM] * (layer == COMPILER)
        return [*below, *filter(None, [builders]), *([layer] * (layer != PROJECT))]

    @property
    def wheels(self) -> Iterator[Pin]:
        return (pin for layer in self.stack if layer.has_python_packages for pin in layer.pins)

    def version_of(self, name: re.Pattern[str] | str) -> str | None:
        """Return the version of the first Python package whose name matches, if there is one."""
        return next((pin.version for pin in self.wheels if re.fullmatch(name, pin.name)), None)

    @property
    def python(self) -> str:
        return next(pin.version for pin in self.pins[PYTHON] if pin.name == "python")

    @property
    def digest(self) -> str:
        """Return the hash of the pins of everything that is in the image."""
        pins = {
            name: [{key: getattr(pin, key) for key in _DIGESTED} for pin in self.pins[name]]
            for name in self.layers
        }
        return fingerprint(pins | ({"base": [asdict(self.base)]} if self.base else {}))

    def resolved(self, cell: Cell) -> dict[str, Any]:
        """Return the exact version that each of the cell's axes was locked to."""
        runtime = self.version_of(CUDA_RUNTIME)
        release = str(self.version_of(self.distribution)).partition("+")[0]
        return {
            "framework": f"{cell.recipe}=={release}" if cell.has_framework else cell.recipe,
            "python": self.python,
            "numpy": self.version_of("numpy"),
            "cuda": runtime and series(runtime),
            "cudnn": self.version_of(CUDNN),
            "packages": {name: self.version_of(name) for name, _ in cell.packages},
        }

    def describe(self, cell: Cell) -> dict[str, Any]:
        """Return the cell with its locked versions, as `--json` shows it."""
        remarks = {"overrides": self.overrides, "without": self.without, "notes": self.notes}
        return cell.describe() | self.resolved(cell) | remarks

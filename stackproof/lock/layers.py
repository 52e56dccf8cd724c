"""The layers of an image, and which pins go into each. Cells share a layer if its pins are equal.

A lock stores each layer as a named list of pins. Only this module knows what the names mean.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum, auto

from stackproof.lock.pin import CUDNN, Pin

LARGE = 30_000_000
LARGE_LIBRARY = 140_000_000
MAX_LARGE = 20

SYSTEM, COMPILER, PYTHON, CUDNN_LAYER = "system", "compiler", "python", "cudnn"
DOWNLOAD = "download-"
_CUDA, _SMALL_WHEELS, _LARGE_WHEEL = "cuda", "wheels", "wheel-"
# Prefixes of two lists for a package with no wheel: its layer, and the wheels that build it.
SOURCE, BUILD = "source-", "build-"
# These lists make the image, and nothing of them is in it.
TOOLBOX, INSTALLERS, PROJECT_BUILDERS = "toolbox", "installers", "build-own-package"
TOOLCHAIN = "toolchain"
PROJECT = "project"
"""The layer of the project's own package, which has builders but no pins."""
DEBIAN_LISTS = (TOOLBOX, SYSTEM, COMPILER, TOOLCHAIN)

Layers = dict[str, tuple[Pin, ...]]


class Kind(IntEnum):
    """The kinds of layer, in their order from the bottom of the image."""

    SYSTEM = auto()
    COMPILER = auto()
    """The Debian packages that gcc and g++ add to the system."""
    CUDA_LIBRARY = auto()
    """One of NVIDIA's large wheels. Like the next two kinds, it suits any Python."""
    CUDA = auto()
    CUDNN = auto()
    PYTHON = auto()
    LARGE_WHEEL = auto()
    SOURCE = auto()
    """A package that is built from a source archive."""
    WHEELS = auto()
    DOWNLOAD = auto()


_NAMED = {
    SYSTEM: Kind.SYSTEM,
    COMPILER: Kind.COMPILER,
    _CUDA: Kind.CUDA,
    CUDNN_LAYER: Kind.CUDNN,
    PYTHON: Kind.PYTHON,
}
_PREFIXED = {
    "nvidia-": Kind.CUDA_LIBRARY,
    _LARGE_WHEEL: Kind.LARGE_WHEEL,
    SOURCE: Kind.SOURCE,
    DOWNLOAD: Kind.DOWNLOAD,
}
_STEPS = {
    Kind.SYSTEM: ("system",),
    Kind.COMPILER: ("system", "compiler"),
    Kind.PYTHON: ("interpreter",),
    Kind.SOURCE: ("system", "toolchain", "wheels", "obtain", "backend", "install"),
    Kind.DOWNLOAD: ("download",),
}


@dataclass(frozen=True)
class Layer:
    """A named list of pins that becomes one layer of an image."""

    name: str
    pins: tuple[Pin, ...]

    @property
    def kind(self) -> Kind:
        prefixed = (kind for prefix, kind in _PREFIXED.items() if self.name.startswith(prefix))
        return _NAMED.get(self.name) or next(prefixed, Kind.WHEELS)

    @property
    def is_cuda(self) -> bool:
        return self.kind in (Kind.CUDA_LIBRARY, Kind.CUDA, Kind.CUDNN)

    @property
    def has_python_packages(self) -> bool:
        return self.is_cuda or self.kind in (Kind.LARGE_WHEEL, Kind.SOURCE, Kind.WHEELS)

    @property
    def steps(self) -> tuple[str, ...]:
        """Return the steps of tools/run that make the layer."""
        return _STEPS.get(self.kind, ("wheels",))

    @property
    def builders(self) -> str | None:
        """Return the name of the list with the wheels that build it, if it comes from a source archive."""
        return BUILD + self.name.removeprefix(SOURCE) if self.kind is Kind.SOURCE else None

    @property
    def summary(self) -> str:
        """Describe the layer in a few words, for a comment in the Dockerfile."""
        if len(self.pins) == 1:
            return f"{self.pins[0].name} {self.pins[0].version}"
        return "CUDA's small libraries" if self.kind is Kind.CUDA else "The small wheels, and pip"


def is_layer(name: str) -> bool:
    """Tell a layer's list from a list of the tools that make layers."""
    return name not in (TOOLBOX, INSTALLERS, TOOLCHAIN) and not name.startswith(BUILD)


def in_order(lists: Layers) -> Layers:
    """Put the lists of tools first, and then the layers from the bottom up."""
    return dict(sorted(lists.items(), key=lambda item: Layer(*item).kind if is_layer(item[0]) else 0))


def split(pins: Iterable[Pin], distribution: str) -> tuple[Layers, Layers]:
    """Share a cell's packages out into the layers below the interpreter and those above it.

    CUDA's large libraries get a layer each: frameworks that differ in a small one still share them, and
    they are compressed and pulled side by side.
    """
    pins = sorted(pins, key=lambda pin: pin.name)
    cudnn = [pin for pin in pins if CUDNN.fullmatch(pin.name)]
    cuda = [pin for pin in pins if pin.is_nvidia_library and pin not in cudnn]
    numpy = [pin for pin in pins if pin.name == "numpy" and pin.is_wheel]
    archives = [pin for pin in pins if not pin.is_wheel]
    rest = [pin for pin in pins if pin not in (*cuda, *cudnn, *numpy, *archives)]
    large = [pin for pin in rest if pin.size >= LARGE]
    large = sorted(large, key=lambda pin: (pin.name != distribution, -pin.size))[:MAX_LARGE]
    below = {pin.name: [pin] for pin in cuda if pin.size >= LARGE_LIBRARY}
    below |= {_CUDA: [pin for pin in cuda if pin.name not in below], CUDNN_LAYER: cudnn}
    above = {_LARGE_WHEEL + pin.name: [pin] for pin in large}
    above |= {SOURCE + pin.name: [pin] for pin in archives}
    above |= {_SMALL_WHEELS: [pin for pin in rest if pin not in large], "numpy": numpy}
    return _filled(below), _filled(above)


def _filled(layers: dict[str, list[Pin]]) -> Layers:
    return {name: tuple(pins) for name, pins in layers.items() if pins}

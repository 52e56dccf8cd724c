"""What a cell's image is made of: its layers, the stages that stack them, and its config."""

from dataclasses import dataclass
from itertools import takewhile

from stackproof.cell import Cell
from stackproof.lock import generation
from stackproof.lock.layers import PROJECT, Kind
from stackproof.lock.model import Lock

LOCK_LABEL, TAG_LABEL = "stackproof.lock", "org.opencontainers.image.version"
_DESCRIPTION = "An image for reinforcement learning, built by Stackproof"
HEAVY = 60_000_000
DISPLAY = ("tini", "-g", "--", "xvfb-run", "--auto-servernum", "--server-args=-screen 0 1280x720x24")
"""What gives a headless image of the first generation its display."""
START = ("/opt/python/bin/python", "-I", "-S", "/opt/stackproof/smoke/start.py")
"""What gives any user a name and a home, and a headless image its display."""
_INIT = ("tini", "-s", "-g", "--")
SMOKE_LAYER, WORKDIR_LAYER, SOURCE_LAYER = "smoke", "workdir", "source"


@dataclass(frozen=True)
class Stage:
    """A stage of the Dockerfile that adds layers to the one before it."""

    stage: str
    layers: tuple[str, ...]


def stages(lock: Lock) -> list[Stage]:
    """Group the layers into stages. The last is the image, and the others are worth sharing."""
    above = [layer for layer in lock.stack if layer.kind > Kind.PYTHON]
    heavy = takewhile(lambda layer: layer.kind is Kind.LARGE_WHEEL and layer.pins[0].size >= HEAVY, above)
    groups = {
        "up-to-cuda": [layer for layer in lock.stack if layer.kind is Kind.CUDA_LIBRARY],
        "up-to-cudnn": [layer for layer in lock.stack if layer.kind is Kind.CUDNN],
        "up-to-framework": list(heavy),
    }
    ends = {layers[-1].name: stage for stage, layers in groups.items() if layers}
    found: list[Stage] = []
    pending: list[str] = []
    for name in lock.layers:
        pending.append(name)
        if name in ends:
            found.append(Stage(ends[name], tuple(pending)))
            pending = []
    return [*found, Stage("image", (*pending, SMOKE_LAYER))]


@dataclass(frozen=True)
class ImageSpec:
    """The layers, labels and entry point that follow from a cell and its lock."""

    cell: Cell
    lock: Lock

    @property
    def layers(self) -> list[str]:
        """Return the names of the layers below those that a project's template adds."""
        return [*self.lock.layers, SMOKE_LAYER, *([WORKDIR_LAYER] * self.lock.has_source)]

    @property
    def top_layers(self) -> list[str]:
        """Return the names of the layers that hold the project's own files."""
        return [PROJECT] * self.lock.has_project + [SOURCE_LAYER] * self.lock.has_source

    def layer_names(self, count: int) -> list[str]:
        """Name every layer of a built image that has so many, those of a base and of a template included."""
        below = (f"base-{number + 1}" for number in range(self.lock.base.layers if self.lock.base else 0))
        added = (f"extra-{number + 1}" for number in range(count))
        return [*[*below, *self.layers, *added][: count - len(self.top_layers)], *self.top_layers]

    @property
    def labels(self) -> dict[str, str]:
        cell, resolved = self.cell, self.lock.resolved(self.cell)
        shown = ("framework", "python", "numpy", "cuda", "cudnn")
        return {
            "org.opencontainers.image.title": f"{cell.recipe} ({cell.variant})",
            "org.opencontainers.image.description": _DESCRIPTION,
            TAG_LABEL: cell.tag,
            **{f"stackproof.{key}": resolved[key] for key in shown if resolved[key]},
            LOCK_LABEL: self.lock.digest,
        }

    @property
    def wrapper(self) -> list[str]:
        """Return the words of the entry point that are Stackproof's, and that run the rest."""
        if self.lock.generation == generation.FIRST:
            return list(DISPLAY) if self.lock.headless else []
        return [] if self.lock.base else [*(_INIT if self.lock.headless else ()), *START]

    @property
    def entrypoint(self) -> list[str]:
        """Return the entry point that the matrix asks for. Without one, a template's own may stand."""
        return [*self.wrapper, *self.lock.entrypoint] if self.lock.headless or self.lock.entrypoint else []

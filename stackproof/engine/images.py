"""Asks the engine about an image that it has."""

from dataclasses import dataclass

from docker.errors import ImageNotFound

from stackproof.engine.connection import Engine, reaching
from stackproof.image.content import Content, of


@dataclass(frozen=True)
class Image:
    name: str
    id: str
    content: Content


def inspect(engine: Engine, name: str) -> Image | None:
    """Return the engine's image of this name, or None if it has none."""
    with reaching():
        try:
            found = engine.client.images.get(name).attrs
        except ImageNotFound:
            return None
    return Image(name, found["Id"], of(found["RootFS"]["Layers"], found["Config"]))


def layer_sizes(engine: Engine, image: Image) -> list[int]:
    """Return the unpacked size of each layer, from the bottom up. A step that adds no file is no layer."""
    with reaching():
        steps = engine.client.api.history(image.id)  # type: ignore[no-untyped-call]
    sizes = [step["Size"] for step in reversed(steps) if step["Size"]]
    return [0] * (len(image.content.layers) - len(sizes)) + sizes[-len(image.content.layers) :]

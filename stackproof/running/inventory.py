"""What is in an image that `run` must know of. It is asked once, and kept for as long as the image."""

import json
import re
from contextlib import suppress
from dataclasses import asdict, dataclass
from typing import Any

from stackproof import files
from stackproof.engine import Engine, containers
from stackproof.engine.images import Image
from stackproof.errors import BadInput, HostError
from stackproof.image.job import Job
from stackproof.smoke.container import HOME
from stackproof.smoke.shell import PYTHON
from stackproof.workspace import PACKAGE


@dataclass(frozen=True)
class Inventory:
    """An image's users, groups and packages, as far as `run` needs them."""

    image_id: str
    passwd: str
    group: str
    site: str
    """Where Python's packages are."""
    unlocked: dict[str, list[str]]
    """The files of each package that is not in the lock: the project's, and any that a template installed."""
    in_home: list[str]
    """What the image has in the home that its smoke test ran with."""


def variables(image: Image) -> dict[str, str]:
    """Return the variables that the image sets."""
    return dict(line.partition("=")[::2] for line in image.content.config.get("Env", ()))


def of(engine: Engine, job: Job, image: Image) -> Inventory:
    """Return the image's stored inventory, or take it in a container and store it."""
    path = job.matrix.workspace.state / "inventories" / job.matrix.key / f"{job.cell.tag}.json"
    with suppress(BadInput):  # One that is missing or damaged is simply taken again.
        if (known := files.checked_record(path, Inventory, "")).image_id == image.id:
            return known
    found = _take(engine, job, image)
    files.write(path, files.dump_record(asdict(found)))
    return found


def _take(engine: Engine, job: Job, image: Image) -> Inventory:
    program = (PACKAGE / "inside/run/inventory.py").read_text(encoding="utf-8")
    environment = {
        "STACKPROOF_HOME": variables(image).get("HOME", f"/{HOME}"),
        "STACKPROOF_LOCKED": " ".join(pin.name for pin in job.lock.wheels),
    }
    options: dict[str, Any] = {
        "entrypoint": [""],
        "user": "0",
        "network_mode": "none",
        "platform": job.cell.platform,
    }
    try:
        command = [PYTHON, "-I", "-S", "-c", program]
        said = containers.run(
            engine, image.id, command, timeout=120, is_tasks_own=False, environment=environment, **options
        ).output
    except containers.NotStarted as error:
        said = error.refusal
    if not (found := re.search(r"^stackproof-inventory: (.*)$", said, re.MULTILINE)):
        cause = f"Python does not start in {job.image}: {said.strip()[-300:]}"
        raise HostError("engine-unreachable", cause, "Check the engine with `stackproof doctor`.")
    return Inventory(image.id, **json.loads(found[1]))

"""`clean` removes what Stackproof put on the engine. Locks, results and logs stay."""

from stackproof import results
from stackproof.build import shared_images
from stackproof.build.layer_cache import LayerCache
from stackproof.build.verify import REBUILT
from stackproof.commands.output import Outcome
from stackproof.engine import Engine, connect, containers, images, private, storage
from stackproof.errors import HostError
from stackproof.image.job import PREFIX, Job, image_name
from stackproof.image.spec import TAG_LABEL
from stackproof.lock.layers import SYSTEM
from stackproof.matrix.selection import Selection
from stackproof.resolve import sync
from stackproof.workspace import CURRENT, Workspace


def clean(selection: Selection | None, workspace: Workspace = CURRENT) -> Outcome:
    """Remove the selection's images and build cache, or with no selection, all of Stackproof's."""
    try:
        engine = connect(start=private.home(workspace).exists(), workspace=workspace)
    except HostError as error:
        if error.diagnosis.kind != "engine-missing":
            raise
        freed = _empty_layer_cache(selection, workspace)
        text = ["There is no engine, so no image to remove."]
        return Outcome({"removed": [], "kept": [], "cache_bytes": freed}, text)
    with results.alone(workspace):
        containers.remove_leftovers(engine)
        names = {name for name in storage.image_names(engine, f"{PREFIX}*:*") if _is_ours(engine, name)}
        for repository in (shared_images.REPOSITORY, REBUILT):
            names |= storage.image_names(engine, f"{repository}:*")
        if selection:
            names &= _names_of(selection)
            freed = storage.drop_layers(engine, lambda name: name != SYSTEM and not selection.globs)
        else:
            freed = storage.drop_records(engine, storage.OURS.search)
        freed += _empty_layer_cache(selection, workspace)
        removed = storage.remove_images(engine, names)
    kept = sorted(names - set(removed))
    text = [f"Kept {name}: a container uses it." for name in kept]
    text += [f"Removed {len(removed)} images and {freed / storage.GB:.1f} GB of build cache."]
    return Outcome({"removed": removed, "kept": kept, "cache_bytes": freed}, text)


def _empty_layer_cache(selection: Selection | None, workspace: Workspace) -> int:
    """Empty the cache that all projects share, unless only some cells were chosen."""
    return 0 if selection and selection.globs else LayerCache(workspace).empty()


def _is_ours(engine: Engine, name: str) -> bool:
    """Say whether Stackproof named this image. One that is built on ours has our labels, but another tag."""
    image = images.inspect(engine, name)
    labels = image.content.config.get("Labels", {}) if image else {}
    return bool(labels.get(TAG_LABEL) == name.partition(":")[2])


def _names_of(selection: Selection) -> set[str]:
    matrix, cells = selection.whole.matrix, selection.chosen.cells
    jobs = (Job(matrix, cell, lock) for cell, lock in sync.stored(matrix, cells).items())
    below = {name for job in jobs for name in shared_images.names(job)}
    return {image_name(matrix, cell) for cell in cells} | below

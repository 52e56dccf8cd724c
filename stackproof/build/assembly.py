"""Makes an image layer by layer, each with the backend that suits it, and gives it to the engine.

The layers are made side by side, from the bottom up. The engine unpacks the lower ones meanwhile.
"""

import os
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from stackproof.build import layer_keys, loading
from stackproof.build.backend import Backend, Blob, NotServed
from stackproof.build.direct import writer
from stackproof.build.layer_cache import LayerCache
from stackproof.build.locked_files import LockedFiles
from stackproof.build.work import Work
from stackproof.fetch.once import Once
from stackproof.lock.layers import COMPILER, PYTHON, SYSTEM

_WORKERS = min((os.cpu_count() or 1) + 1, 5)
"""Each holds up to about 100 MB while it compresses."""

Shown = Callable[[int, int, str], None]
"""Is told how much of the work is done, of how much, and the same in words."""


@dataclass(frozen=True)
class Wanted:
    """An image to put on the engine."""

    name: str
    layers: Sequence[str]
    config: Mapping[str, Any] = field(default_factory=dict)


class Assembly:
    """One try at making a cell's layers and loading its images."""

    def __init__(
        self, work: Work, cache: LayerCache, buildkit: Backend, files: LockedFiles, python: Wanted
    ) -> None:
        """`python` is the image in which bytecode is compiled. It is loaded only if some is."""
        self._work, self._job, self._cache, self._buildkit = work, work.job, cache, buildkit
        self._holdings, self._once = loading.Holdings(work.engine, cache), Once()
        self._direct = writer.Writer(work, files, lambda: self._once("python", lambda: self._load(python)))
        self._layers: dict[str, Future[Blob]] = {}
        self._first_error: Future[None] = Future()
        self._counting, self._downloaded = threading.Lock(), 0
        work.downloaded = self._count
        self.keys: dict[str, str] = {}
        """The key in the cache of each layer that `run` looked for there."""

    def run(self, images: Sequence[Wanted], shown: Shown, *, fresh: bool = False) -> dict[str, Blob]:
        """Load the images in turn, and give the blobs of the last, which has all the others' layers.

        With `fresh`, no layer comes from the cache or goes into it.
        """
        self._layers = {name: Future() for name in images[-1].layers}
        keys = self.keys = {} if fresh else layer_keys.of(self._job)
        missing = [name for name in self._layers if not self._recall(name, keys.get(name))]
        direct = [name for name in missing if writer.serves(self._job, name)]
        lowest = [name for name in missing if name in (SYSTEM, COMPILER, PYTHON)]
        others = [name for name in missing if name not in (*direct, *lowest)]
        pins = self._job.lock.pins
        total = sum(pin.size for name in direct for pin in pins.get(name, ()))
        with self._threads(1) as loader, self._threads(1) as beside, self._threads(_WORKERS) as workers:
            for names in filter(None, (lowest, others)):
                beside.submit(self._guarded, self._make, self._buildkit, names, keys)
            for name in direct:
                workers.submit(self._guarded, self._make, self._direct, [name], keys)
            loaded = [loader.submit(self._guarded, self._load, image) for image in images]
            while not wait([loaded[-1], self._first_error], 0.2, "FIRST_COMPLETED").done:
                self._show(shown, total, sum(image.done() for image in loaded), len(images))
            if self._first_error.done():
                self._first_error.result()
        return {name: layer.result() for name, layer in self._layers.items()}

    def _recall(self, name: str, key: str | None) -> bool:
        blob = self._cache.recall(key) if key else None
        if not blob or not (self._holdings.has(blob) or self._cache.lend(blob, self._work.path_of(blob))):
            return False
        self._work.say(f"layer {name}: made earlier")
        self._layers[name].set_result(blob)
        return True

    def _make(self, backend: Backend, names: Sequence[str], keys: Mapping[str, str]) -> None:
        work, started = self._work, time.monotonic()
        try:
            made = backend.make(names)
        except NotServed as reason:
            work.say(f"layer {names[0]}: left to BuildKit, since {reason}")
            self._make(self._buildkit, names, keys)
            return
        how = "written directly" if backend is self._direct else "made by BuildKit"
        for name, blob in made.items():
            work.say(f"layer {name}: {how} in {time.monotonic() - started:.1f} s, {blob.size / 1e6:.1f} MB")
            if name in keys:
                self._cache.keep(keys[name], blob, work.path_of(blob))
            self._layers[name].set_result(blob)

    def _load(self, image: Wanted) -> str:
        blobs = {name: self._layers[name].result() for name in image.layers}
        layout = loading.Layout(self._job.cell.platform, blobs, image.config)
        loading.load(self._work, self._holdings, layout, image.name)
        return image.name

    def _guarded(self, task: Callable[..., object], *arguments: object) -> None:
        """Run a task in a thread, and keep its error if it is the first. The others follow from that one."""
        try:
            self._work.check()
            task(*arguments)
        except BaseException as error:
            with self._counting:
                if not self._first_error.done():
                    self._first_error.set_exception(error)

    @contextmanager
    def _threads(self, count: int) -> Iterator[ThreadPoolExecutor]:
        with ThreadPoolExecutor(count) as pool:
            try:
                yield pool
            except BaseException:
                self._work.stop()
                for layer in self._layers.values():
                    layer.cancel()
                raise

    def _count(self, size: int) -> None:
        with self._counting:
            self._downloaded += size

    def _show(self, shown: Shown, total: int, loaded: int, images: int) -> None:
        made, layers = sum(layer.done() for layer in self._layers.values()), len(self._layers)
        parts = [self._downloaded / total if total else 1, made / layers, loaded / images]
        words = f"{made} of {layers} layers"
        words += f", {self._downloaded / 1e6:,.0f} of {total / 1e6:,.0f} MB of wheels" if total else ""
        shown(round(sum(parts) * 100), len(parts) * 100, words + (", loading" if made == layers else ""))

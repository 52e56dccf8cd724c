"""Does shared work once, since cells are locked in parallel and much of their work is the same."""

from collections.abc import Callable, Hashable
from concurrent.futures import Future
from typing import Any, TypeVar

T = TypeVar("T")


class Once:
    """Does the work for each key once. Other threads wait for it, and get its result or its error."""

    def __init__(self) -> None:
        self._futures: dict[Hashable, Future[Any]] = {}

    def __call__(self, key: Hashable, work: Callable[[], T]) -> T:
        mine: Future[T] = Future()
        future: Future[T] = self._futures.setdefault(key, mine)
        if future is mine:
            try:
                mine.set_result(work())
            except BaseException as error:
                mine.set_exception(error)
        return future.result()

"""Sprites, kept within a memory budget and made within a time budget."""

from __future__ import annotations

import time
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress

from pygame import Surface

# pygame lets go of the interpreter while it decodes and scales, so this stalls no frame.
_LOADER = ThreadPoolExecutor(1, "pictures")


class Unfinished(Exception):
    """This frame needs more sprites than there is time for. Those made so far are kept for the next try."""


class SpriteCache:
    """Forgets the sprites used longest ago."""

    def __init__(self, budget: int) -> None:
        self.bytes = 0
        self.working_ahead = False
        self._budget = budget
        self._kept: OrderedDict[Hashable, Surface] = OrderedDict()
        self._loading: dict[Hashable, Future[Surface]] = {}
        self._seconds_left: float | None = None

    @contextmanager
    def limited(self, seconds: float | None) -> Iterator[None]:
        """Inside this block, raise `Unfinished` once making sprites has taken so long."""
        self._seconds_left = seconds
        try:
            yield
        finally:
            self._seconds_left = None

    def find(self, key: Hashable) -> Surface | None:
        sprite = self._kept.get(key)
        if sprite is not None:
            self._kept.move_to_end(key)
        return sprite

    @contextmanager
    def ahead(self, seconds: float) -> Iterator[bool]:
        """Spend up to so long on sprites that a later frame will need, and leave the block when that is used.

        It gives whether that is worth doing, which it is not where frames may take as long as they like.
        """
        left, self.working_ahead = self._seconds_left, True
        self._seconds_left = None if left is None else min(left, seconds)
        try:
            with suppress(Unfinished):
                yield left is not None
        finally:
            self._seconds_left, self.working_ahead = left, False

    def get(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        if (sprite := self.find(key)) is not None:
            return sprite
        left, began = self._seconds_left, time.perf_counter()
        if left is not None and left <= 0:
            raise Unfinished
        sprite = self._kept[key] = make()
        if left is not None:
            self._seconds_left = left - (time.perf_counter() - began)
        self.bytes += _weight(sprite)
        while self.bytes > self._budget and len(self._kept) > 1:
            self.bytes -= _weight(self._kept.popitem(last=False)[1])
        return sprite

    def get_slowly(self, key: Hashable, load: Callable[[], Surface]) -> Surface:
        """Get a sprite that takes longer than a frame. `load` runs on another thread, so it uses no cache."""

        def collect() -> Surface:
            if key not in self._loading:
                self._loading[key] = _LOADER.submit(load)
            try:
                sprite = self._loading[key].result(self._seconds_left)
            except TimeoutError:
                raise Unfinished from None
            del self._loading[key]
            return sprite

        return self.get(key, collect)

    def is_loading(self, key: Hashable) -> bool:
        return key in self._loading

    def forget_loading(self) -> None:
        """Give up on what was asked for by a frame that will not be tried again."""
        while self._loading:
            self._loading.popitem()[1].cancel()


def _weight(sprite: Surface) -> int:
    return sprite.get_pitch() * sprite.height + 512  # and a little for the bookkeeping

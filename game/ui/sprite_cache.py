"""A least-recently-used cache of sprites within a memory budget, and their background loading."""

from __future__ import annotations

from collections import OrderedDict
from collections.abc import Callable, Hashable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from time import perf_counter
from typing import TypeVar

from game.ui.sprite import Sprite

# pygame releases the GIL while it decodes and scales, so this stalls no frame.
_LOADER = ThreadPoolExecutor(2, "pictures")
_Key = TypeVar("_Key", bound=Hashable)


class SpriteCache:
    def __init__(self, budget: int) -> None:
        self.bytes = 0
        self.budget = budget
        self._kept: OrderedDict[Hashable, Sprite] = OrderedDict()
        self._loading: dict[Hashable, Future[Sprite]] = {}
        self._seconds_left: float | None = None  # for making sprites; None: no limit
        self._postponed = False

    def warm_up(self, draw: Callable[[], None], seconds: float) -> bool:
        """Run `draw`, but spend only about so long on making sprites, and say whether it got them all.

        It gets a blank for each of the others, so its picture is fit to be shown only if it did.
        """
        self._seconds_left, self._postponed = seconds, False
        try:
            draw()
        finally:
            self._seconds_left = None
        return not self._postponed

    def find(self, key: Hashable) -> Sprite | None:
        sprite = self._kept.get(key)
        if sprite is not None:
            self._kept.move_to_end(key)
        return sprite

    def get(self, key: Hashable, make: Callable[[], Sprite]) -> Sprite:
        """Return a sprite now: from the cache, by waiting for the loader, or by calling `make`."""
        if (sprite := self.find(key)) is not None:
            return sprite
        if (left := self._seconds_left) is not None:
            return self._get_within(left, key, make)
        loading = self._loading.pop(key, None)
        sprite = self._kept[key] = loading.result() if loading and not loading.cancel() else make()
        self.bytes += _weight(sprite)
        while self.bytes > self.budget and len(self._kept) > 1:
            self.bytes -= _weight(self._kept.popitem(last=False)[1])
        return sprite

    def _get_within(self, seconds: float, key: Hashable, make: Callable[[], Sprite]) -> Sprite:
        if seconds <= 0:
            self._postponed = True
            return Sprite.blank((1, 1))
        self._seconds_left, began = None, perf_counter()  # `make` gets real sprites to build from
        sprite = self.get(key, make)
        self._seconds_left = seconds - (perf_counter() - began)
        return sprite

    def preload(self, keys: Sequence[_Key], load: Callable[[_Key], Sprite]) -> bool:
        """Start to load what is missing, and say whether it has all arrived. `load` runs on the loader."""
        missing = [key for key in keys if self.find(key) is None]
        for key in missing:
            if key not in self._loading:
                self._loading[key] = _LOADER.submit(load, key)
        if not all(self._loading[key].done() for key in missing):
            return False
        for key in dict.fromkeys(missing):
            self.get(key, self._loading[key].result)
        return True

    def cancel_loading(self) -> None:
        while self._loading:
            self._loading.popitem()[1].cancel()


def _weight(sprite: Sprite) -> int:
    return 4 * sprite.width * sprite.height + 512  # and a little for the bookkeeping

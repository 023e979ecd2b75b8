"""A seeded random number generator that, unlike `random`, is the same on every machine and release."""

import hashlib
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")


class Dice:
    """Roll number n is the SHA-256 of `n:seed`. Changing anything here changes every seeded deal."""

    def __init__(self, seed: str) -> None:
        self._seed = seed.encode("utf-8", "surrogatepass")
        self._rolls = 0

    def below(self, limit: int) -> int:
        digest = hashlib.sha256(b"%d:%s" % (self._rolls, self._seed)).digest()
        self._rolls += 1
        return int.from_bytes(digest, "big") % limit

    def pick(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        pile = list(items)
        return [pile.pop(self.below(len(pile))) for _ in range(len(pile))]

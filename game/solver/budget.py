"""How long a search may go on, in nodes, in seconds or in both."""

from __future__ import annotations

import math
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_NODES_PER_TIME_CHECK = 64


class BudgetExhausted(Exception):
    """The budget, or the share of it that a search was given, has run out."""


class Budget:
    """A node is one flight or one trial placement. With no `seconds`, there is no time limit."""

    def __init__(
        self, nodes: int | None = None, seconds: float | None = None, watch: Callable[[], None] | None = None
    ) -> None:
        self.used = 0
        self._limit = math.inf if nodes is None else nodes
        self._deadline = math.inf if seconds is None else time.monotonic() + seconds
        self._watch = watch

    @property
    def spent(self) -> bool:
        return self.used >= self._limit or time.monotonic() >= self._deadline

    def spend(self) -> None:
        if self.used >= self._limit:
            raise BudgetExhausted
        self.used += 1
        if self.used % _NODES_PER_TIME_CHECK == 1:
            if time.monotonic() >= self._deadline:
                raise BudgetExhausted
            if self._watch:
                self._watch()

    @contextmanager
    def share(self, nodes: float) -> Iterator[None]:
        """Run a block on at most this many nodes. Reaching only that limit ends it quietly."""
        whole = self._limit
        self._limit = min(whole, self.used + nodes)
        try:
            yield
        except BudgetExhausted:
            self._limit = whole
            if self.spent:
                raise
        finally:
            self._limit = whole

"""Has the engine cache the next shaft a try at a time, since building it at once could delay a frame."""

from __future__ import annotations

from collections.abc import Iterator

from game.engine.rush.shafts import Shaft, attempts
from game.engine.rush.state import Run

_EVERY = 20  # ticks


class NextShaft:
    def __init__(self) -> None:
        self._shaft: Shaft | None = None
        self._wanted: tuple[int, int] | None = None  # its number, and for how many players
        self._attempts: Iterator[Shaft | None] = iter(())

    def work(self, run: Run) -> None:
        """Call once a tick."""
        if (wanted := (run.number + 1, len(run.next_crew))) != self._wanted:
            self._shaft, self._wanted, self._attempts = None, wanted, attempts(run.seed, *wanted, run.rules)
        elif self._shaft is None and run.tick % _EVERY == 0:
            self._shaft = next(self._attempts)

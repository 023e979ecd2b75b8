"""Moves the focus among things that lie in columns, in the direction that was pressed."""

from __future__ import annotations

from collections.abc import Collection, Hashable, Mapping

from game.intents import Command
from game.ui.easing import Point


class TableFocus:
    def __init__(self, places: Mapping[Hashable, Point]) -> None:
        self._places = places
        # Moving sideways keeps to the height at which it began, so that left always undoes right.
        self._height = 0.0
        self._reached: Hashable = None

    def next(self, focus: Hashable, arrow: Command, present: Collection[Hashable]) -> Hashable:
        """Return where an arrow leads. It wraps around at the edges."""
        places = {key: self._places[key] for key in present}
        x, y = places.get(focus) or next(iter(places.values()))
        by = 1 if arrow in (Command.RIGHT, Command.DOWN) else -1
        if arrow in (Command.UP, Command.DOWN):
            height = _beside({down for across, down in places.values() if across == x}, y, by)
            self._height = self._height if height == y and focus == self._reached else height
        else:
            self._height = self._height if focus == self._reached else y
            x = _beside({across for across, _ in places.values()}, x, by)
        column = (key for key, (across, _) in places.items() if across == x)
        self._reached = min(column, key=lambda key: abs(places[key][1] - self._height))
        return self._reached


def _beside(values: set[float], value: float, by: int) -> float:
    ordered = sorted(values)
    return ordered[(ordered.index(value) + by) % len(ordered)]

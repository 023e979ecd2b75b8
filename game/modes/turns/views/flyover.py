"""After a win, the bubble flies its whole route again in one go, and slows down at the door."""

from __future__ import annotations

from dataclasses import replace

from game.engine import State
from game.engine.events import Hop, Push, Won
from game.engine.scoring import Pickup, Score
from game.engine.state import Phase
from game.modes.turns.final_board import board_as_travelled
from game.playfield.board.playback import Clip, Playback
from game.storage.history import History, hops_of
from game.timing import TICK
from game.ui.easing import clamp, smooth

# All in seconds.
_TAKE_OFF = 0.5
_ROUTE, _FASTEST_HOP, _USUAL_HOP = 4, 0.035, 0.19  # a long route is flown faster
_SLOW_HOP = 1.15
_LINGER = 1.2  # at the door, while the last points are counted
_SLOWS_FROM, _SLOWS_OVER = 1.5, 0.8  # hops from the door


class Flyover(Playback):
    """It plays only the hops, on the finished board."""

    def __init__(self, history: History) -> None:
        board = board_as_travelled(history)

        def on_board(state: State) -> State:
            return state._replace(board=board, phase=Phase.WON if state.over else Phase.TOKEN)

        super().__init__(on_board(history.start), Score.at_start(history.setup))
        self._steps = [
            replace(step, after=on_board(step.after), events=events)
            for step in history.steps
            if (events := tuple(_gliding(event) for event in step.events if isinstance(event, Hop | Won)))
        ]
        self._end = self._steps[-1]
        self.hops = hops_of(history.steps)
        self.flown = 0  # hops
        self.collected: list[Pickup] = []
        self.since_home: float | None = None  # seconds
        self.over = False
        self._age = 0.0

    @property
    def suspense(self) -> float:
        """How deep the slow motion is, from 0 to 1."""
        if self.since_home is not None:
            return 0 if self.over else 1 - smooth(self.since_home * 4)
        left = len(self.hops) - self.flown - (self._elapsed / self.clip.seconds if self.clip else 0)
        return smooth((_SLOWS_FROM - left) / _SLOWS_OVER)

    @property
    def _rate(self) -> float:
        if not (self.clip and isinstance(self.clip.event, Hop)):
            return self.speed
        usual = clamp(_ROUTE / len(self.hops), _FASTEST_HOP, _USUAL_HOP)
        return self.speed * self.clip.seconds / (usual + (_SLOW_HOP - usual) * self.suspense**2)

    def skip(self) -> None:
        if self.since_home is None:
            self.collected = [pickup for step in self._steps for pickup in step.haul.pickups]
            self.flown, self.since_home = len(self.hops), 0.0
            self.show(self._end.after, self._end.score)
        self.over = True

    def update(self) -> list[Clip]:
        self._age += TICK
        if self.since_home is not None:
            self.since_home += TICK
            self.over |= self.since_home >= _LINGER
        elif self._age >= _TAKE_OFF and not self.busy:
            for step in self._steps:
                self.add(step)
        return super().update()

    def _begin(self, clip: Clip) -> None:
        super()._begin(clip)
        self.air = clip.step.after.air
        if isinstance(clip.event, Won):
            self.since_home = 0.0

    def _finish(self, clip: Clip) -> None:
        super()._finish(clip)
        self.flown += isinstance(clip.event, Hop)
        self.collected += clip.pickups


def _gliding(event: Hop | Won) -> Hop | Won:
    """A hop on plain air starts and ends at rest. One in a wind keeps its speed."""
    return (
        event._replace(push=Push.CROSS_WIND) if isinstance(event, Hop) and event.push is Push.AIR else event
    )

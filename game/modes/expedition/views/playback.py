"""The board's animation, with the dew, the spin and the charms released hop by hop."""

from __future__ import annotations

from collections import deque

from game.engine.actions import DRIFT, Action
from game.engine.bubble_path import BubblePath
from game.engine.events import AirTurned, Discarded, Drawn, Event, Hop, Placed, Won
from game.engine.expedition.events import (
    BASIC_SOURCES,
    NO_SLOT,
    DewChanged,
    DropTaken,
    Fired,
    RunEvent,
    Scored,
    Warped,
)
from game.engine.expedition.forecast import forecast
from game.engine.expedition.state import Shaft
from game.engine.placement import placed
from game.engine.scoring import Pickup, Score, StepPoints, without
from game.playfield.board.playback import HURRY, Clip, Playback
from game.storage.history import Step
from game.timing import TICK

_QUICKER_A_HOP, _QUICKEST = 0.09, 2.2
_MULTIPLIER_SECONDS, _CHARM_SECONDS = 0.4, 0.05  # that the bubble waits while one is shown


class ShaftPlayback(Playback):
    """`shaft` is as much of the shaft as has been seen."""

    def __init__(self, shaft: Shaft) -> None:
        super().__init__(shaft.state, Score(shaft.drops, shaft.gold))
        self.shaft = self._goal = shaft
        self.released: list[RunEvent] = []  # in the last tick
        self._following: deque[list[RunEvent]] = deque()  # what each clip is followed by
        self._due: deque[RunEvent] = deque()
        self._wait = 0.0

    @property
    def behind(self) -> bool:
        """Whether anything is still to be shown."""
        return self.busy or bool(self._due)

    @property
    def path(self) -> BubblePath:
        """Charms bend the way, so the board game's preview would be wrong."""
        return forecast(self._goal).preview.path

    def add_play(self, after: Shaft, events: tuple[RunEvent, ...]) -> None:
        own: list[Event] = []
        for event in events:
            if isinstance(event, Event):
                own.append(event)
                self._following.append([])
            else:
                (self._following[-1] if own else self._due).append(event)
        score = Score(after.drops, after.gold)
        self.add(Step(self._goal.state, Action(DRIFT), after.state, tuple(own), score, StepPoints()))
        self._goal = after

    @property
    def _rate(self) -> float:
        hopping = self.clip and isinstance(self.clip.event, Hop) and not self.clip.fatal
        return (
            0
            if self._wait > 0
            else super()._rate * (min(_QUICKEST, 1 + _QUICKER_A_HOP * self.chain) if hopping else 1)
        )

    def update(self) -> list[Clip]:
        self._wait -= TICK * self.speed * (HURRY if self._hurried else 1)
        self.released, self.just_collected = [], []
        begun = super().update() if self._wait <= 0 and not self._due else []
        while self._due and self._wait <= 0:
            self._release(self._due.popleft())
        if not self.behind:
            self.shaft, self.score = self._goal, Score(self._goal.drops, self._goal.gold)
        return begun

    def _release(self, event: RunEvent) -> None:
        self.released.append(event)
        match event:
            case Scored():
                coins = self.shaft.coins + event.coins
                self.shaft = self.shaft._replace(dew=event.total_dew, spin=event.total_spin, coins=coins)
                if event.source not in BASIC_SOURCES:
                    self._wait = _MULTIPLIER_SECONDS if event.percent else _CHARM_SECONDS
            case Fired():
                self._wait = _CHARM_SECONDS
            case DropTaken(cell, golden):
                self.just_collected.append(pickup := Pickup(0, cell, golden, min(self.chain, 5), 0))
                self.score = without(self.score, [pickup])
            case DewChanged(drops, gold):
                self.score = Score(drops, gold)
            case Warped(_, end):
                self.bubble = end

    def _begin(self, clip: Clip) -> None:
        score, event = self.score, clip.event
        super()._begin(clip)
        if isinstance(event, Won):
            self.score = score
        if isinstance(event, Placed | AirTurned | Discarded) and event.slot != NO_SLOT:
            self._hold(event.slot, empty=True)

    def _finish(self, clip: Clip) -> None:
        board, score, event = self.board, self.score, clip.event
        super()._finish(clip)
        self.score = score
        if isinstance(event, Placed) and not clip.last:  # a charm may lay more later in the move
            self.board = placed(board, event.action)
        elif isinstance(event, Drawn):
            self._hold(event.slot, empty=False)
        self._due += self._following.popleft()

    def _hold(self, slot: int, *, empty: bool) -> None:
        hand = list(self.shaft.hand)
        hand[slot] = None if empty else self._goal.hand[slot]
        self.shaft = self.shaft._replace(hand=tuple(hand))

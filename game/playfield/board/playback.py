"""Animates the engine's events over time. The session is always ahead, so input never waits for it."""

from __future__ import annotations

from collections import deque
from typing import NamedTuple

from game.engine import State
from game.engine.actions import STEER
from game.engine.bag import Token
from game.engine.bubble_path import BubblePath
from game.engine.events import (
    AirTurned,
    CardLaid,
    Discarded,
    Drawn,
    Event,
    Hop,
    Placed,
    Popped,
    Push,
    Won,
)
from game.engine.preview import preview
from game.engine.scoring import Pickup, Score, without
from game.storage.history import Step
from game.timing import TICK
from game.ui.easing import clamp

HURRY = 4
NO_SCORE = Score()
_SECONDS: dict[object, float] = {
    Placed: 0.26,
    AirTurned: 0.42,
    Drawn: 0.15,
    CardLaid: 0.55,
    Popped: 1.3,
    Won: 1.8,
    Push.AIR: 0.24,
    Push.TAIL_WIND: 0.22,
    Push.BOUNCE: 0.25,
    Push.FLAT_BOUNCE: 0.22,
}
_USUAL, _FATAL_HOP, _LAST_HOP = 0.18, 0.6, 0.55


class Clip(NamedTuple):
    event: Event
    seconds: float
    step: Step
    fatal: bool  # a hop into a pop, which goes in slow motion
    last: bool  # of its step
    pickups: tuple[Pickup, ...] = ()


class Playback:
    """What the players have seen so far: a position, with the parts of the next that have arrived."""

    def __init__(self, state: State, score: Score = NO_SCORE) -> None:
        self.speed = 1.0
        self.show(state, score)

    def show(self, state: State, score: Score = NO_SCORE) -> None:
        """Jump to a position without animation."""
        self._queue: deque[Clip] = deque()
        self._hurried = False
        self._elapsed = 0.0
        self.clip: Clip | None = None
        self.chain = 0  # hops so far in this move
        self.just_collected: list[Pickup] = []  # in the last tick
        self._settle(state, score)

    def _settle(self, state: State, score: Score) -> None:
        self.state, self.score = state, score
        self.board, self.bubble, self.air = state.board, state.bubble, state.air
        self.hand: list[Token | None] = list(state.hand)

    @property
    def moves(self) -> int:
        return (self.clip.step.after if self.clip else self.state).moves

    @property
    def path(self) -> BubblePath:
        """Where the bubble is heading."""
        return preview(self.state).path

    @property
    def busy(self) -> bool:
        return self.clip is not None or bool(self._queue)

    def add(self, step: Step) -> None:
        hops = 0
        for at, event in enumerate(step.events):
            pickups = tuple(each for each in step.haul.pickups if each.hop == hops and isinstance(event, Hop))
            hops += isinstance(event, Hop)
            following = step.events[at + 1 : at + 2]
            fatal = isinstance(event, Hop) and any(isinstance(later, Popped) for later in following)
            kind = event.push if isinstance(event, Hop) else type(event)
            seconds = _FATAL_HOP if fatal else _SECONDS.get(kind, _USUAL)
            if isinstance(event, Hop) and any(isinstance(later, Won) for later in following):
                seconds = _LAST_HOP
            self._queue.append(Clip(event, seconds, step, fatal, not following, pickups))
        if not step.events:  # a drift that asks for a side before it can hop
            if self._queue:
                self._queue.append(self._queue.pop()._replace(step=step))
            elif self.clip:
                self.clip = self.clip._replace(step=step)
            else:
                self._settle(step.after, step.score)

    def hurry(self) -> None:
        self._hurried = self.busy

    @property
    def _rate(self) -> float:
        later = (clip.step for clip in self._queue if self.clip and clip.step is not self.clip.step)
        behind = any(step.action.token or not step.follows for step in later)  # sides and drifts do not count
        if self._hurried:  # whoever hurries a celebration has seen it before
            return self.speed * HURRY * (3 if self.clip and isinstance(self.clip.event, Won) else 1)
        return self.speed * (2 if behind else 1)

    def progress(self, lag: float = 0) -> float:
        """Return how far the current clip has got, `lag` seconds after the last tick."""
        return clamp((self._elapsed + lag * self._rate) / self.clip.seconds) if self.clip else 1

    def update(self) -> list[Clip]:
        """Advance one tick, and return the clips that begin in it."""
        begun, self.just_collected = [], []
        self._elapsed += TICK * self._rate
        while self.busy and (self.clip is None or self._elapsed >= self.clip.seconds):
            finished, self.clip = self.clip, self._queue.popleft() if self._queue else None
            self._elapsed = self._elapsed - finished.seconds if finished else 0
            if finished:
                self._finish(finished)
            if self.clip:
                self._begin(self.clip)
                begun.append(self.clip)
        self._hurried &= self.busy
        return begun

    def _begin(self, clip: Clip) -> None:
        event = clip.event
        if event is next(iter(clip.step.events), None) and clip.step.action.verb is not STEER:
            self.chain = 0
        if isinstance(event, Placed | AirTurned | Discarded):
            self.hand[event.slot] = None
        if isinstance(event, AirTurned):
            self.air = event.air
        if isinstance(event, Won):
            self.score = clip.step.score
        self.chain += isinstance(event, Hop)

    def _finish(self, clip: Clip) -> None:
        self.just_collected += clip.pickups
        points = self.score.points + sum(pickup.points for pickup in clip.pickups)
        self.score = without(self.score, clip.pickups)._replace(points=points)
        match clip.event:
            case _ if clip.last:
                self._settle(clip.step.after, clip.step.score)
            case Placed() | CardLaid():
                self.board = clip.step.after.board
            case Hop(end=end):
                self.bubble = end
            case Drawn(slot, token):
                self.hand[slot] = token

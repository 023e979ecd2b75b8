"""Interpolates each move over its beat, so that the bubble never stops. The run is a move ahead."""

from __future__ import annotations

import math

from game.engine.events import Hop
from game.engine.flight import POPS
from game.engine.rush.events import Flew, Milestone
from game.engine.rush.state import Run, RunPhase
from game.engine.scoring import Pickup, Score
from game.modes.rush.events import RunEvent
from game.playfield.board.camera import place_of
from game.timing import TICK
from game.ui.easing import Point, between, clamp

_CHAIN_HOP = 0.3  # seconds
_LAST_MOVE = 0.55  # seconds, into a pop or the exit
_IMPACT = 0.45  # how far into its last hop a bubble gets before it pops


class BubbleInterpolator:
    def __init__(self, run: Run) -> None:
        self.run = run
        self.bubble = run.bubble  # the last cell that the animation has reached
        self.just_collected: list[Pickup] = []  # in the last tick
        self.just_begun: list[Hop] = []
        self.just_ended = False  # whether a last move has, in the last tick
        self.age = 9.0  # seconds since the last beat, or since the bubble was put back
        self.chain = 0  # hops begun of this move
        self._hops: tuple[Hop, ...] = ()
        self._fatal = False
        self._pending: list[Pickup] = []
        self._rushed = 1.0  # the share of the beat that all but the last hop take

    @property
    def ended(self) -> bool:
        """Whether the animation has reached the pop or the exit."""
        return not self.run.open_to_orders and self.age >= _LAST_MOVE

    @property
    def since_end(self) -> float:
        return self.age - _LAST_MOVE

    @property
    def score(self) -> Score:
        """The score, with the drops that the animation has not reached yet still on the board."""
        score, pending = self.run.score, self._pending
        owed = sum(each.points for each in pending)
        owed += self.run.rules.exit_points * (self.run.phase is RunPhase.CLIMBING and not self.ended)
        return score._replace(
            drops=score.drops | sum(1 << each.cell for each in pending),
            gold=score.gold | sum(1 << each.cell for each in pending if each.golden),
            points=score.points - owed,
        )

    def climbed(self, lag: float = 0) -> float:
        """Return how much of the way to the next shaft has gone."""
        if self.run.phase is not RunPhase.CLIMBING:
            return 0
        return clamp((self.since_end + lag) / (self.run.rules.climb * TICK - _LAST_MOVE))

    def update(self, run: Run, events: list[RunEvent], seconds: float) -> None:
        """`seconds` is how long the run's clock has run since the last call."""
        was_ended, self.run = self.ended, run
        self.age += seconds
        self.just_collected, self.just_begun = [], []
        for event in events:
            if isinstance(event, Flew):
                self.just_collected, self._pending = self._pending, list(event.pickups)
                self._hops, self._fatal = event.flight.hops, event.flight.landing is POPS
                self.age = self.chain = 0
                beat = run.beat * TICK / run.speed
                self._rushed = clamp(_CHAIN_HOP * (len(self._hops) - 1) / beat, 0.01)
            elif event in (Milestone.SET_BACK, Milestone.SHAFT_BEGAN):
                self._hops, self.bubble, self._pending = (), run.bubble, []
                self.age = 0 if event is Milestone.SET_BACK else 9
        self.just_ended = self.ended and not was_ended
        gone = self._gone(0)
        begun = min(len(self._hops), int(gone) + 1)
        self.just_begun, self.chain = list(self._hops[self.chain : begun]), begun
        reached = [each for each in self._pending if each.hop + 0.6 <= gone or self.ended]
        self._pending = self._pending[len(reached) :]
        self.just_collected += reached
        if self._hops:
            self.bubble = self._hops[begun - 1].end if self.ended else self._hops[begun - 1].start

    @property
    def hop(self) -> Hop | None:
        return self._hops[self.chain - 1] if self._hops and not self.ended else None

    @property
    def hops_left(self) -> tuple[Hop, ...]:
        return () if self.ended else self._hops[max(0, self.chain - 1) :]

    def beat_share(self, lag: float) -> float:
        run = self.run
        return clamp((run.charge + run.speed * lag / TICK) / run.beat) if run.phase is RunPhase.FLYING else 0

    def place(self, lag: float = 0) -> Point:
        if not self._hops:
            return place_of(self.run.bubble)
        gone = self._gone(lag)
        at = min(int(gone), len(self._hops) - 1)
        return between(place_of(self._hops[at].start), place_of(self._hops[at].end), gone - at)

    def _gone(self, lag: float) -> float:
        """Return how many hops have been flown. A chain is quick, and its last hop lasts out the beat."""
        if self.run.phase is not RunPhase.FLYING:
            return (len(self._hops) - (1 - _IMPACT) * self._fatal) * clamp((self.age + lag) / _LAST_MOVE)
        share = self.beat_share(lag)
        return share + max(0, len(self._hops) - 1) * math.sin(math.pi / 2 * clamp(share / self._rushed))

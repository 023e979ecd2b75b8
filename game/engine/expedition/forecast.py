"""What a play will pay and where the bubble goes, found by playing it on a copy of the shaft."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from game.engine.actions import FAN, Reason
from game.engine.bubble_path import Branch, BubblePath, Leg
from game.engine.events import Hop
from game.engine.expedition.actions import Denial, Play
from game.engine.expedition.climb import Climb, play_refusal
from game.engine.expedition.state import Shaft
from game.engine.flight import POPS, RESTS, WINS, Landing
from game.engine.grid import Direction, sides_of
from game.engine.preview import Preview
from game.engine.state import Phase

# A field of bounce bubbles branches exponentially, so these bound the work of one aim.
MOST_WAYS = 24
_MOST_LEGS = 48
_LANDINGS = {Phase.WON: WINS, Phase.LOST: POPS}


class Outcome(NamedTuple):
    """The shaft's totals at the end of one way that the bubble can go."""

    sides: tuple[Direction, ...]  # the choices that lead there
    landing: Landing
    dew: int
    spin: int
    chain: int  # the hops of its last move

    @property
    def points(self) -> int:
        return self.dew * self.spin


class Forecast(NamedTuple):
    reason: Reason | Denial | None  # why the play is illegal; the rest is then as if there were none
    preview: Preview  # as the board game's, but with what the charms do
    outcomes: tuple[Outcome, ...]  # of this play, for each choice of sides; the best is first
    ahead: Outcome  # the best end if every later token is thrown away
    course: tuple[Hop, ...]  # the hops that lead to it


def ways(climb: Climb, sides: tuple[Direction, ...] = ()) -> Iterator[tuple[Climb, tuple[Direction, ...]]]:
    """Yield each way that a move can end, with the sides that it takes."""
    if climb.phase is not Phase.SIDE:
        yield climb, sides
        return
    for side in sides_of(climb.air):
        steered = climb.copy()
        steered.steer(side)
        yield from ways(steered, (*sides, side))


@lru_cache(maxsize=64)
def forecast(shaft: Shaft, play: Play | None = None) -> Forecast:
    """With no play, it tells where the bubble goes as things stand."""
    if play and (reason := play_refusal(shaft, play)):
        idle = forecast(shaft)
        why = reason if isinstance(reason, Reason) else Reason.NOT_IN_HAND
        return idle._replace(
            reason=reason,
            preview=Preview(play.action, why, shaft.board, idle.preview.path, covers=play.action.cells),
        )
    climb = Climb(shaft)
    if play:
        climb.play(play)
    ends = sorted(islice(ways(climb), MOST_WAYS), key=lambda end: _worth(end[0]), reverse=True)
    moved = climb.moves > shaft.moves or shaft.phase is Phase.SIDE
    legs, last = _coast(shaft, ends, moved)
    action = play.action if play else None
    stream = climb.board.stream_of(action.cell, action.way) if action and action.verb is FAN else 0
    shown = Preview(
        action,
        None,
        climb.board,
        BubblePath(legs),
        bool(play) and moved,
        action.cells if action else 0,
        stream,
    )
    outcomes = tuple(_outcome(shaft, *end) for end in ends)
    return Forecast(None, shown, outcomes, _outcome(shaft, last, ()), _hops(last, len(shaft.trail)))


def _hops(end: Climb, first: int) -> tuple[Hop, ...]:
    """Return the trail from this hop on, without an encore."""
    hops = [hop for hop, _, _ in end.trail[first:]]
    out = next((at + 1 for at, hop in enumerate(hops) if hop.end == end.board.frame.exit), None)
    return tuple(hops[:out])


def _worth(climb: Climb) -> tuple[bool, int, int]:
    return climb.phase is not Phase.LOST, climb.dew * climb.spin, climb.spin


def _outcome(shaft: Shaft, end: Climb, sides: tuple[Direction, ...]) -> Outcome:
    chain = len(end.chain) if end.trail != shaft.trail else 0
    return Outcome(sides, _LANDINGS.get(end.phase, RESTS), end.dew, end.spin, chain)


def _coast(
    shaft: Shaft, ends: list[tuple[Climb, tuple[Direction, ...]]], moved: bool
) -> tuple[tuple[Leg, ...], Climb]:
    """Return the legs of the path, and its best end. Where ways meet, the one that paid more goes on."""
    legs: list[Leg] = []
    seen, last = set[tuple[int, bool]](), list[Climb]()
    steps = [(len(shaft.trail), end, sides) for end, sides in ends]
    move = int(moved)
    while steps:
        onward: list[tuple[int, Climb, tuple[Direction, ...]]] = []
        for flown, end, sides in sorted(steps, key=lambda step: _worth(step[1]), reverse=True):
            landing = _LANDINGS.get(end.phase, RESTS)
            if move:
                legs.append(Leg(move, Branch(landing, end.bubble, sides, _hops(end, flown))))
            place = end.bubble, bool(end.floated >> end.bubble & 1)
            if landing is not RESTS or place in seen or len(legs) + len(onward) > _MOST_LEGS:
                last.append(end)
                continue
            seen.add(place)
            idle = end.copy()
            idle.play(idle.idle_play())
            onward += [(len(end.trail), *way) for way in islice(ways(idle), MOST_WAYS)]
        steps, move = onward, move + 1
    return tuple(legs), max(last, key=lambda end: (end.phase is Phase.WON, end.dew * end.spin))

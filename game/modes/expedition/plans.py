"""A play with its sides chosen beforehand, and exactly what it will do."""

from __future__ import annotations

import math
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from game.engine.actions import STEER, Action
from game.engine.bubble_path import Branch, BubblePath, Leg
from game.engine.events import Hop
from game.engine.expedition.actions import Play
from game.engine.expedition.climb import Climb
from game.engine.expedition.events import RunEvent
from game.engine.expedition.forecast import Outcome, forecast
from game.engine.expedition.state import Shaft
from game.engine.flight import POPS, RESTS, WINS
from game.engine.grid import Cell, Direction
from game.engine.preview import Preview
from game.engine.state import Phase

Sides: TypeAlias = tuple[Direction, ...]


class Plan(NamedTuple):
    play: Play | None  # with its sides; None if it is illegal
    previewed: Preview
    after: Shaft
    ahead: Outcome  # the best end if nothing more is laid
    events: tuple[RunEvent, ...] = ()
    ways: tuple[Sides, ...] = ()  # that the move can go without a pop
    others: tuple[tuple[Hop, Sides], ...] = ()  # each hop not taken, and the first way that takes it
    is_choice: bool = False  # whether another way is as likely to be wanted

    @property
    def has_sides(self) -> bool:
        return len(self.ways) > 1

    @property
    def other_hops(self) -> tuple[Hop, ...]:
        return tuple(hop for hop, _way in self.others)

    @property
    def forks(self) -> list[tuple[Hop, Hop]]:
        """The hop taken and the hop not taken, at each choice of side in this move."""
        taken = self.previewed.path.legs[0].branch.hops if self.other_hops else ()
        return [
            (hop, other)
            for hop in taken
            for other in self.other_hops
            if other.start == hop.start and other.end != hop.end
        ]

    @property
    def costs_a_life(self) -> bool:
        """In this move, or later with no token left to prevent it."""
        after, ahead = self.after, self.ahead
        if not (after.phase in (Phase.WON, Phase.LOST) or after.pile or any(after.hand)):
            return ahead.landing is POPS or (ahead.landing is WINS and ahead.points < after.layout.toll)
        return after.phase is Phase.LOST or (after.phase is Phase.WON and after.points < after.layout.toll)


def _leading_out(legs: tuple[Leg, ...]) -> set[Cell]:
    """Return the cells of a path from which coasting can reach the exit."""
    cells = {leg.branch.cell for leg in legs if leg.branch.landing is WINS}
    onward = [leg.branch for leg in legs if leg.move > 1 and leg.branch.landing is not POPS]
    while more := {way.hops[0].start for way in onward if way.cell in cells and way.hops} - cells:
        cells |= more
    return cells


def _moves_left(way: Branch, legs: tuple[Leg, ...]) -> float:
    return BubblePath((Leg(1, way), *(leg for leg in legs if leg.move > 1))).pops_in or math.inf


@lru_cache(maxsize=32)
def plan(shaft: Shaft, play: Play | None = None, wanted: Sides = ()) -> Plan:
    """Take the `wanted` way if there is one, else one to the exit or the last to pop, whatever it pays."""
    seen = forecast(shaft, play)
    if seen.reason or not (play or shaft.phase is Phase.SIDE):
        return Plan(None, seen.preview, shaft, seen.ahead)
    legs, first = seen.preview.path.legs, seen.outcomes[0]
    ways: list[Branch] = [leg.branch for leg in legs if leg.move == 1] if first.sides else []
    out = _leading_out(legs) if ways else set()
    ways = [each for each in ways if each.landing is not POPS] or ways[:1]
    ways.sort(key=lambda each: (each.cell not in out, -_moves_left(each, legs), each.sides))
    chosen = min(ways, key=lambda each: each.sides != wanted, default=None)
    sides, log = chosen.sides if chosen else (), list[RunEvent]()
    play = play._replace(sides=sides) if play else Play(Action(STEER, way=sides[0]), sides=sides[1:])
    climb = Climb(shaft, log)
    climb.play(play)
    after = climb.frozen()
    if not chosen:
        return Plan(play, seen.preview, after, seen.ahead, tuple(log))
    rest = forecast(after)
    later = rest.preview.path.legs if chosen.landing is RESTS else ()
    path = BubblePath((Leg(1, chosen), *(Leg(leg.move + 1, leg.branch) for leg in later)))
    firsts = {hop: each.sides for each in reversed(ways) for hop in each.hops}
    others = tuple((hop, way) for hop, way in firsts.items() if hop not in chosen.hops)
    is_choice = len(ways) > 1 and (ways[0].cell in out) == (ways[1].cell in out)
    previewed = replace(seen.preview, path=path, board=after.board)
    offered = tuple(each.sides for each in ways)
    return Plan(play, previewed, after, rest.ahead, tuple(log), offered, others, is_choice)

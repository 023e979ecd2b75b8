"""What a player does next in Versus: the best of a few fans, or a poke."""

from __future__ import annotations

from random import Random
from typing import NamedTuple

from game.engine.party.air import Air, Course, wind_cells
from game.engine.party.bubbles import worth
from game.engine.party.hall import LEFT, RIGHT, Cell, Kind
from game.engine.party.orders import BLOWS, Order, Verb, apply
from game.engine.party.state import Game, Thing, Toy
from game.engine.party.toys import can_poke

_FANS_TRIED = 5
_BUBBLES_WATCHED = 4
_STREAM_BUBBLES = 8  # that a stream is expected to bring before somebody turns it
_NEARNESS = (1, 0.3, 0.1)  # the share of its worth, by the columns between a bubble's end and an own door
_POKES = {Toy.DEW: 2.5, Toy.BELL: 1.5, Toy.WASP: 1, Toy.THISTLE: 1, Toy.LEVER: 0.5}


class Prize(NamedTuple):
    """A stream, a golden bubble or a thistle."""

    points: int
    course: Course


def choose(game: Game, player: int, cursor: Cell, chance: Random) -> tuple[Order, Thing | None] | None:
    side = game.side_of(player)
    own = [x for door in game.coming_doors or game.doors if door.side == side for x in door.columns]
    prizes = _prizes(game)
    tried = dict.fromkeys(_fan_for(chance.choice(prizes).course, own, chance) for _ in range(_FANS_TRIED))
    options: list[tuple[float, Order, Thing | None]] = [
        (_gain(game, apply(game, player, order, []), prizes, own), order, None)
        for order in tried
        if order.cell not in game.hall.solid
    ]
    for thing in (thing for thing in game.things if can_poke(game, thing, player)):
        options.append((_poke_gain(thing, prizes, own), Order(Verb.POKE, thing.cell), thing))
    best = max(options, key=lambda option: option[0], default=None)
    return best[1:] if best and best[0] > 0 else None


def _prizes(game: Game) -> list[Prize]:
    air, top = Air(game), game.hall.height - 1
    watched = [b for b in game.bubbles if b.kind in (Kind.GOLD, Kind.THISTLE) and b.cell[1] < top]
    return [
        *(Prize(_STREAM_BUBBLES, course) for course in air.courses().values()),
        *(Prize(worth(game.rules, b.kind), air.course(b.cell, b.kind)) for b in watched[:_BUBBLES_WATCHED]),
    ]


def _fan_for(course: Course, own: list[int], chance: Random) -> Order:
    """Blow towards the nearest own door, or either way from it."""
    end = course.cells[-1][0]
    nearest = min(own, key=lambda x: abs(x - end))
    way = chance.choice((LEFT, RIGHT)) if nearest == end else RIGHT if nearest > end else LEFT
    return Order(BLOWS[way], chance.choice(course.cells[1:-1] or course.cells))


def _gain(before: Game, after: Game, prizes: list[Prize], own: list[int]) -> float:
    air, fans = Air(after), set(before.fans) ^ set(after.fans)
    changed = {cell for fan in fans for cell in wind_cells(after, fan.cell, fan.way)}
    return sum(
        points * (_share(air.course(course.cells[0], Kind.PLAIN), own) - _share(course, own))
        for points, course in prizes
        if course.forks or not changed.isdisjoint(course.cells)
    )


def _poke_gain(thing: Thing, prizes: list[Prize], own: list[int]) -> float:
    stopped = (prize for prize in prizes if prize.course.cells[-1] in thing.cells)
    return _POKES.get(thing.toy, 0) + sum(p.points for p in stopped if p.course.cells[-1][0] in own)


def _share(course: Course, own: list[int]) -> float:
    ends = (min(abs(x - branch.cells[-1][0]) for x in own) for branch in course.branches if branch.door)
    return sum(_NEARNESS[columns] for columns in ends if columns < len(_NEARNESS))

"""What a player does next in Versus: the best of a few fans, or a poke."""

from __future__ import annotations

from random import Random

from game.engine.party.air import Air, Course
from game.engine.party.bubbles import worth
from game.engine.party.hall import LEFT, RIGHT, Cell, Kind
from game.engine.party.orders import BLOWS, Order, Verb, apply
from game.engine.party.state import Game, Thing, Toy
from game.engine.party.toys import can_poke

_FANS_TRIED = 6
_STREAM_BUBBLES = 8  # that a stream is expected to bring before somebody turns it
_NEARNESS = (1, 0.3, 0.1)  # what a bubble is worth, by the columns between it and an own door
_POKES = {Toy.DEW: 2.5, Toy.BELL: 1.5, Toy.WASP: 1, Toy.THISTLE: 1, Toy.LEVER: 0.5}


def choose(game: Game, player: int, cursor: Cell, chance: Random) -> tuple[Order, Thing | None] | None:
    side, air = game.side_of(player), Air(game)
    own = [x for door in game.coming_doors or game.doors if door.side == side for x in door.columns]
    prizes = [((wand.column, 0), _STREAM_BUBBLES) for wand in game.wands if wand.awake]
    prizes += [
        (bubble.cell, worth(game.rules, bubble.kind))
        for bubble in game.bubbles
        if bubble.kind in (Kind.GOLD, Kind.THISTLE) and bubble.cell[1] < game.hall.height - 1
    ][:5]

    def outlook(air: Air) -> tuple[float, list[Course]]:
        courses = [air.course(cell, Kind.PLAIN) for cell, _ in prizes]
        return sum(p * _share(course, own) for (_, p), course in zip(prizes, courses, strict=True)), courses

    now, courses = outlook(air)
    options: list[tuple[float, Order, Thing | None]] = [
        (_POKES[thing.toy], Order(Verb.POKE, thing.cell), thing)
        for thing in game.things
        if thing.toy in _POKES and can_poke(game, thing, player)
    ]
    for _ in range(_FANS_TRIED if prizes else 0):
        at = chance.randrange(len(prizes))
        cells, end = courses[at].cells, courses[at].cells[-1][0]
        cell = chance.choice(cells[1 + (cells[0][1] > 0) : -1] or cells[-1:])
        nearest = min(own, key=lambda x: abs(x - end))
        way = chance.choice((LEFT, RIGHT)) if nearest == end else RIGHT if nearest > end else LEFT
        if game.hall.is_inner(cell) and cell not in game.hall.solid:
            order = Order(BLOWS[way], cell)
            options.append((outlook(Air(apply(game, player, order, [])))[0] - now, order, None))
    gain, order, thing = max(options, key=lambda option: option[0], default=(0, Order(Verb.POKE), None))
    return (order, thing) if gain > 0 else None


def _share(course: Course, own: list[int]) -> float:
    ends = (min(abs(x - branch.cells[-1][0]) for x in own) for branch in course.branches if branch.door)
    return sum(_NEARNESS[columns] for columns in ends if columns < len(_NEARNESS))

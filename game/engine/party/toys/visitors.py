"""Toys that come and go: dew, thistles, wasps and their queen."""

from collections.abc import Iterable

from game.engine.party import surprises
from game.engine.party.air import Air
from game.engine.party.events import Events, FanGone
from game.engine.party.hall import Cell
from game.engine.party.state import Game, Surprise, Thing, Toy
from game.engine.party.toys.things import added, changed, due, removed, steps_between, things_of


def drop_dew(game: Game, events: Events) -> Game:
    if dice := due(game, "dew"):
        inner = ((x, y) for x in range(1, game.hall.width + 1) for y in range(1, game.hall.height + 1))
        if cells := _free(game, inner):
            return added(game, Toy.DEW, dice.pick(cells), game.rules.dew_life, events)
    return game


def sow_thistle(game: Game, events: Events) -> Game:
    """It buds in a stream, and pops the bubbles once it is grown."""
    if dice := due(game, "thistles"):
        streams = (cell for course in Air(game).courses().values() for cell in course.cells[2:-1])
        if cells := _free(game, streams):
            rules = game.rules
            return added(game, Toy.THISTLE, dice.pick(cells), rules.pest_life, events, wait=rules.warning)
    return game


def fly_wasps(game: Game, events: Events) -> Game:
    return _hunt(game, Toy.WASP, "wasps", events)


def fly_queen(game: Game, events: Events) -> Game:
    return _hunt(game, Toy.QUEEN, "queen", events)


def beat_queen(game: Game, queen: Thing, events: Events) -> Game:
    """Her wasps flee with her, and leave a gold rush."""
    for wasp in (queen, *things_of(game, Toy.WASP)):
        game = removed(game, wasp, events)
    return surprises.begin(game, Surprise.GOLD_RUSH, events)


def _hunt(game: Game, toy: Toy, timer: str, events: Events) -> Game:
    """At every other beat each flies a cell towards the nearest fan, or breaks the one that it is on."""
    for wasp in things_of(game, toy):
        if not game.fans or (game.beat - wasp.since) % 2:
            continue
        fan = min(game.fans, key=lambda each: steps_between(each.cell, wasp.cell))
        if fan.cell == wasp.cell:
            events.append(FanGone(fan))
            game = game._replace(fans=tuple(each for each in game.fans if each is not fan))
        else:
            x, y = (at + (to > at) - (to < at) for at, to in zip(wasp.cell, fan.cell, strict=True))
            game = changed(game, wasp._replace(cell=(x, y)))
    if dice := due(game, timer):
        cell = dice.pick((1, game.hall.width)), 1 + dice.below(game.hall.height)
        game = added(game, toy, cell, game.rules.pest_life, events)
    return game


def _free(game: Game, cells: Iterable[Cell]) -> list[Cell]:
    taken = {thing.cell for thing in game.things} | {fan.cell for fan in game.fans} | game.hall.marks.keys()
    return [cell for cell in cells if cell not in taken]

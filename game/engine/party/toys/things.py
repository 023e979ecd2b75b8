"""Adding, changing and removing the things in a hall."""

from game.engine.dice import Dice
from game.engine.party.events import Events, ThingCame
from game.engine.party.hall import Cell
from game.engine.party.state import Game, Thing, Toy

_MOST_THINGS = 48


def due(game: Game, timer: str, *, by_crew: bool = True) -> Dice | None:
    """Return dice if a timer of the hall goes off at this beat. A smaller crew has longer between visits."""
    if not (beats := game.hall.timers.get(timer)):
        return None
    if by_crew:
        beats = max(1, beats * game.rules.toy_percent[len(game.crew) - 1] // 100)
    return Dice(f"{game.setup.seed}:{timer}:{game.beat}") if game.beat % beats == beats // 2 else None


def added(
    game: Game, toy: Toy, cell: Cell, life: int, events: Events, *, wait: int = 0, way: int = 0
) -> Game:
    if len(game.things) >= _MOST_THINGS:
        return game
    thing = Thing(game.next_id, toy, cell, cell, game.beat + wait, game.beat + wait + life, way)
    events.append(ThingCame(thing))
    return game._replace(things=(*game.things, thing), next_id=game.next_id + 1)


def changed(game: Game, thing: Thing) -> Game:
    return game._replace(things=tuple(thing if each.id == thing.id else each for each in game.things))


def removed(game: Game, thing: Thing, events: Events) -> Game:
    return game._replace(things=tuple(each for each in game.things if each.id != thing.id))


def things_of(game: Game, toy: Toy) -> list[Thing]:
    return [thing for thing in game.things if thing.toy is toy]


def steps_between(one: Cell, other: Cell) -> int:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))

"""Toys that stand in one place and are poked: levers, lanterns and bells."""

from game.engine.party import surprises
from game.engine.party.events import Events, ThingCame
from game.engine.party.state import Game, Surprise, Thing, Toy
from game.engine.party.toys.things import changed, due, things_of


def pull_lever(game: Game, lever: Thing, events: Events) -> Game:
    return changed(game, _switched_on(game, lever, game.rules.lever[len(game.crew) - 1]))


def light_lantern(game: Game, lantern: Thing, events: Events) -> Game:
    return changed(game, _switched_on(game, lantern, game.rules.lantern[len(game.crew) - 1]))


def is_dark(game: Game, column: int) -> bool:
    """A column is dark if there are lanterns near it, and all of them are out."""
    near = [t for t in things_of(game, Toy.LANTERN) if abs(t.cell[0] - column) <= game.rules.lantern_reach]
    return bool(near) and not any(lantern.is_on(game.beat) for lantern in near)


def wake_bell(game: Game, events: Events) -> Game:
    if (dice := due(game, "bells", by_crew=False)) and (bells := things_of(game, Toy.BELL)):
        bell = _switched_on(game, dice.pick(bells), game.rules.bell_life)
        events.append(ThingCame(bell))
        return changed(game, bell)
    return game


def ring_bell(game: Game, bell: Thing, events: Events) -> Game:
    return surprises.begin(changed(game, bell._replace(until=game.beat)), Surprise.GOLD_RUSH, events)


def _switched_on(game: Game, thing: Thing, beats: int) -> Thing:
    return thing._replace(since=game.beat, until=game.beat + beats, hands=())

"""Clouds and gusts."""

from game.engine.party.events import Events
from game.engine.party.hall import LEFT, RIGHT
from game.engine.party.state import Game, Thing, Toy
from game.engine.party.toys.things import added, changed, due, things_of


def drift_clouds(game: Game, events: Events) -> Game:
    """Each moves a cell along its row, or turns round at something solid."""
    if not due(game, "clouds", by_crew=False):
        return game
    for cloud in things_of(game, Toy.CLOUD):
        moved = cloud._replace(cell=(cloud.cell[0] + cloud.way, cloud.cell[1]))
        game = changed(
            game, moved if game.hall.solid.isdisjoint(moved.cells) else cloud._replace(way=-cloud.way)
        )
    return game


def shoo_cloud(game: Game, cloud: Thing, events: Events) -> Game:
    return changed(game, cloud._replace(since=game.beat + game.rules.shoo))


def raise_gust(game: Game, events: Events) -> Game:
    if not (dice := due(game, "gusts", by_crew=False)):
        return game
    cell, rules = (1, 2 + dice.below(game.hall.height - 2)), game.rules
    return added(
        game, Toy.GUST, cell, rules.gust_life, events, wait=rules.warning, way=dice.pick((LEFT, RIGHT))
    )

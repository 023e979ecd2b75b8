"""What a gift or a bell sets off."""

from game.engine.dice import Dice
from game.engine.party.events import Events, FanGone, Surprised
from game.engine.party.state import Game, Surprise


def open_gift(game: Game, events: Events) -> Game:
    return begin(game, Dice(f"{game.setup.seed}:gift:{game.tick}").pick(tuple(Surprise)), events)


def begin(game: Game, surprise: Surprise, events: Events) -> Game:
    events.append(Surprised(surprise))
    if surprise is Surprise.SWEEP:
        events.extend(map(FanGone, game.fans))
        game = game._replace(fans=())
    return game._replace(surprise=surprise, surprise_until=game.beat + game.rules.surprise)

"""A whole game played by bots, with no window."""

from collections.abc import Sequence

from game.engine.party.clock import run_until
from game.engine.party.events import Events
from game.engine.party.log import GameLog
from game.engine.party.orders import apply
from game.engine.party.state import Game
from game.engine.timed_orders import TimedOrder
from game.modes.party.bots import Bot


def play_out(
    game: Game, bots: Sequence[Bot], events: Events, until: int | None = None
) -> tuple[Game, GameLog]:
    """Play from the start to the end. The bots put their pads down at the tick `until`."""
    end, orders = game.tick + game.ticks_left, []
    while bots and (bot := min(bots, key=lambda each: each.due)).due < min(until or end, end):
        game = run_until(game, bot.due, events)
        if order := bot.act(game):
            orders.append(TimedOrder(game.tick, bot.player, order))
            game = apply(game, bot.player, order, events)
    return run_until(game, end, events), GameLog(game.setup, tuple(orders), end)

"""Small halls, and games in them, for the tests of Party."""

from game.engine.party.clock import run_until, start_game
from game.engine.party.hall import parse_hall
from game.engine.party.orders import apply, parse_order, refusal
from game.engine.party.rules import STAGE_RULES
from game.engine.party.state import Setup

STARS = "100 200 300, 200 400 600, 300 600 900, 400 800 1200"
EMPTY = "#........#"


def hall(ceiling="####H#MM##", floor="####1#####", wands="heart", **stated):
    """Five inner rows. `row3="#...Y....#"` draws one, and any other word is a property."""
    rows = (ceiling, *(stated.pop(f"row{y}", EMPTY) for y in range(5, 0, -1)), floor)
    return parse_hall(rows, {"wands": wands, "stars": STARS} | {k: str(v) for k, v in stated.items()})


class Table:
    """A game that is played by written orders, with all its events."""

    def __init__(self, hall, players=1, **rules):
        self.game = start_game(Setup(hall, "test", players, STAGE_RULES._replace(warm_up=0, **rules)))
        self.events = []

    def give(self, *orders, player=0):
        for order in map(parse_order, orders):
            assert refusal(self.game, player, order) is None
            self.game = apply(self.game, player, order, self.events)
        return self

    def wait(self, beats):
        self.game = run_until(self.game, self.game.tick + beats * self.game.rules.beat_ticks, self.events)
        return self

    def seen(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

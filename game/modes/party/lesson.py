"""The first stage teaches the three buttons by showing each player where to press one."""

from game.engine.party.air import Air
from game.engine.party.orders import Order, Verb
from game.engine.party.state import Game, Toy
from game.engine.party.toys.things import things_of
from game.modes.party.bots.routing import Router


def prompts(game: Game) -> dict[int, Order]:
    """Return a useful press for each player who has a button still to try. No two get the same stream."""
    air = Air(game)
    courses = air.courses()
    presses: list[Order] = []
    for number, course in courses.items():
        others = {cell for each in courses.values() if each is not course for cell in each.cells}
        row = game.hall.height // 2 + number % 2  # so that neighbours' prompts and winds do not meet
        router = Router(game, air, -1, row, others)
        route = router.route(course.cells[0], course.kinds[0], game.wands[number].weight, game.rules.fans)
        presses += route.orders[:1] if route else ()
    presses += [Order(Verb.POKE, dew.cell) for dew in things_of(game, Toy.DEW)]
    shown = {}
    for player in game.crew:
        tally = game.tallies[player]
        tried = {Verb.LEFT: tally.lefts, Verb.RIGHT: tally.rights, Verb.POKE: tally.dew + tally.wound}
        if press := next((each for each in presses if not tried[each.verb]), None):
            presses.remove(press)
            shown[player] = press
    return shown

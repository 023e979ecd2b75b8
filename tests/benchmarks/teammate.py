"""How often a bot wins beside the computer teammate: python -m tests.benchmarks.teammate [DEALS] [GRADE]"""

import sys

from game.engine import legal_actions
from game.engine.dew_layout import with_dew
from game.engine.preview import preview
from game.engine.state import Phase
from game.modes.turns.flights import forced_action
from game.modes.turns.gentle_teammate import gentle_advice
from game.modes.turns.harmless_plays import out_of_the_way
from game.modes.turns.safe_plays import safe_play
from game.solver.advice import advise
from game.solver.graded_deals import Grade, find_deal
from game.storage.history import History


def careless(history):
    """Throw every token away, and otherwise only avoid what the screen warns of."""
    state = history.state
    tokens = state.turns.playable() if state.phase is Phase.TOKEN else ()
    harmless = [play for token in tokens if (play := out_of_the_way(state, token))]
    return min((*harmless, *legal_actions(state)), key=lambda action: preview(state, action).must_pop)


def strong(history):
    return advise(history.state, history.score).action


def gentle(history):
    return gentle_advice(history.state).action


def wins(setup, person, computer):
    history = History(setup)
    while not history.state.over:
        state = history.state
        if side := forced_action(state):
            history.play(side)
        elif state.turns.seat == 1:
            history.play(person(history))
        else:
            history.play(safe_play(history.start, (), state, [computer(history)]))
    return history.state.status == "won"


def main(deals="30", grade="normal"):
    found = [find_deal(f"teammate {n}", 8, "coop", 2, False, Grade(grade)) for n in range(int(deals))]
    setups = [with_dew(deal.setup, deal.seed) for deal in found]
    for name, person in (("throws every token away", careless), ("follows hints", strong)):
        for computer in (gentle, strong):
            won = sum(wins(setup, person, computer) for setup in setups)
            print(f"A bot that {name}, beside the {computer.__name__} one: {won} of {deals}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])

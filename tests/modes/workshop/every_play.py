"""A check of a level that uses only the engine, and none of the solver's reasoning."""

from dataclasses import replace

from game.engine import legal_actions, play


def can_be_won(setup):
    waiting, seen = [setup.start()], set()
    for before in waiting:  # breadth first, so that a position is first seen at its earliest
        for action in legal_actions(before):
            state, _ = play(before, action)
            if state.status == "won":
                return True
            if not state.over and (key := state._replace(moves=0)) not in seen:
                seen.add(key)
                waiting.append(state)
    return False


def without_each_token(setup):
    return [replace(setup, bag=setup.bag[:at] + setup.bag[at + 1 :]) for at in range(len(setup.bag))]

"""A stand-in for a new player, who tries each token in each place and takes the best path on show."""

from collections import Counter
from typing import NamedTuple

from game.engine import legal_actions, play
from game.engine.actions import FAN, PLACED, REDRAW, TURN
from game.engine.grid import beside, cell_set
from game.engine.preview import preview
from game.engine.scoring import Score, score_step
from game.solver.preview_player import appeal


class Outcome(NamedTuple):
    won: bool
    points: int
    tokens: Counter  # how many were played, by verb
    aimed: Counter  # those that changed the bubble's path


def _route(shown):
    return [(leg.branch.cell, [hop.end for hop in leg.branch.hops]) for leg in shown.path.legs]


def _worth_a_look(state):
    """Yield every action but a redraw, and but one of the placements that come nowhere near the path."""
    hops = [hop for leg in preview(state).path.legs for hop in leg.branch.hops]
    path = cell_set([state.bubble, *(hop.end for hop in hops)])
    near, spare = path | beside(path) | state.board.streams.cells, None
    for action in legal_actions(state):
        if action.verb in PLACED:
            stream = state.board.stream_of(action.cell, action.way) if action.verb is FAN else 0
            if not (action.cells & near or stream & path):
                if spare:
                    continue
                spare = action
        if action.verb is not REDRAW:
            yield action


def near_sighted_game(setup):
    state, score = setup.start(), Score.at_start(setup)
    tokens, aimed = Counter(), Counter()
    while not state.over:
        coasting = _route(preview(state))
        shown = [preview(state, action) for action in _worth_a_look(state)]
        # Of equals it takes one that leaves the path alone, and then the first, which lies lowest.
        best = max(shown, key=lambda one: (appeal(one, score, classic=True), _route(one) == coasting))
        if best.action.verb in PLACED or best.action.verb is TURN:
            tokens[best.action.verb] += 1
            aimed[best.action.verb] += _route(best) != coasting
        after, events = play(state, best.action)
        state, score = after, score_step(score, state, best.action, events)[0]
    return Outcome(state.status == "won", score.points, tokens, aimed)

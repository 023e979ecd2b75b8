"""A stand-in for a new player, who tries each token in each place and takes the best path on show."""

import math
from collections import Counter
from typing import NamedTuple

from game.engine import legal_actions, play
from game.engine.actions import FAN, PLACED, REDRAW, TURN
from game.engine.cards import FIRST_ROWS
from game.engine.dew_preview import path_pay
from game.engine.flight import POPS, WINS
from game.engine.grid import STRIDE, beside, cell_set, column_of, row_of
from game.engine.preview import preview
from game.engine.scoring import Score, score_step

# What a path is worth to it, in points.
STEP = 20  # against each cell between its end and the exit
HOME = 100  # for reaching the exit
DANGER = 300  # against ending anywhere else
FADE = 0.5  # dew and danger count half as much for each move that they lie ahead


class Outcome(NamedTuple):
    won: bool
    points: int
    tokens: Counter  # how many were played, by verb
    aimed: Counter  # those that changed the bubble's path


def _appeal(shown, score):
    """Return the worth of the best way through a path: its dew, and how near home it ends."""
    home, best, paid = shown.board.frame.exit, -math.inf, {}
    for (move, branch), pay in zip(shown.path.legs, path_pay(shown, score), strict=True):
        if move == 1 and branch.landing is POPS:
            continue
        weight = FADE ** (move - 1)
        dew = paid.get((move - 1, branch.hops[0].start), 0) + weight * (pay.points - pay.exit_bonus)
        paid[move, branch.cell] = max(dew, paid.get((move, branch.cell), 0))
        end = branch.hops[-1].start if branch.landing is POPS else branch.cell
        across = abs(column_of(end) - column_of(home)) if row_of(end) > FIRST_ROWS[-1] else STRIDE
        if branch.landing is WINS:
            best = max(best, dew + HOME)
        else:
            best = max(best, dew - STEP * (abs(row_of(end) - row_of(home)) + across) - DANGER * weight)
    return best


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
        best = max(shown, key=lambda one: (_appeal(one, score), _route(one) == coasting))
        if best.action.verb in PLACED or best.action.verb is TURN:
            tokens[best.action.verb] += 1
            aimed[best.action.verb] += _route(best) != coasting
        after, events = play(state, best.action)
        state, score = after, score_step(score, state, best.action, events)[0]
    return Outcome(state.status == "won", score.points, tokens, aimed)

"""The check on a computer teammate's play: it must not throw away a game that can be won."""

from collections.abc import Sequence

from game.engine import Action, State
from game.engine.resolution import advance
from game.solver.known_wins import known_win
from game.solver.level_analysis import won_from
from game.solver.solving import solve
from game.solver.winning_lines import Line

_NODES_FOR_A_CANDIDATE = 4_000
_NODES_TO_WIN = 30_000


def safe_play(start: State, solutions: Sequence[Line], state: State, candidates: Sequence[Action]) -> Action:
    """Return the first candidate that leaves a known win, or else a win's first play, or else the first.

    Like the rescue, it looks at the bag's order.
    """

    def win_from(position: State, nodes: int) -> Line:
        known = known_win(start, solutions, position)
        return known.actions if known else solve(position, nodes=nodes).actions

    for candidate in candidates:
        after = advance(state, candidate)
        if after.status == "won" or win_from(after, _NODES_FOR_A_CANDIDATE):
            return candidate
    if not (line := win_from(state, _NODES_TO_WIN)):
        return candidates[0]
    return next(
        (candidate for candidate in candidates if won_from(state, 0, (candidate, *line[1:]))), line[0]
    )

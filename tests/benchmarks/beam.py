"""The baseline: a plain beam search over every legal action."""

from game.engine import legal_actions
from game.engine.flight import RESTS, WINS, fly
from game.engine.grid import column_of, row_of
from game.engine.resolution import advance
from game.engine.state import Phase


def _promise(state):
    """Coast until something happens, and say how far from the exit that is."""
    cell, home = state.bubble, state.board.frame.exit
    for _ in range(20):
        landing, end, _ = fly(state.board, state.air, cell)
        if landing is WINS:
            return -1
        if landing is not RESTS:
            break
        cell = end
    return abs(row_of(cell) - row_of(home)) + abs(column_of(cell) - column_of(home))


def beam_search(start, width):
    """Return whether a win is found when only the `width` most promising positions go on at each step."""
    beam = [start]
    while beam:
        reached = {}
        for state in beam:
            for action in legal_actions(state):
                after = advance(state, action)
                if after.phase is Phase.WON:
                    return True
                if not after.over:
                    reached[after] = None
        beam = sorted(reached, key=_promise)[:width]
    return False

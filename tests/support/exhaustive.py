"""Small random positions, and the plainest possible search to hold the solver's proofs against."""

import random
from contextlib import contextmanager, suppress
from unittest.mock import Mock, patch

from game.engine import NotationError, legal_actions, play
from game.engine.bag import Token
from game.engine.cards import Card
from game.engine.grid import LEFT, RIGHT, UP, each_cell
from game.engine.notation import parse_board
from game.engine.resolution import advance
from game.engine.setup import Setup
from game.engine.state import Phase
from game.solver.budget import Budget, BudgetExhausted
from game.solver.loose_search import LooseSearch
from game.solver.problem import Problem

_TOKENS = [Token.FAN] * 3 + [Token.BOUNCE] * 2 + [Token.OBSTACLE] * 2 + list(Token)
_CLUTTERS = (0.05, 0.15, 0.3, 0.45)


def cornered_puzzle(seed):
    """Return a position of one to three tokens, with the air blowing the bubble towards a wall close by."""
    dice = random.Random(seed)
    while True:
        state = random_puzzle(dice.random(), (5, 5), (8, 10), (1, 3), extras=False)
        board = state.board
        bubble = dice.choice(list(each_cell(board.open & ~board.bounces)) or [state.bubble])
        state = state._replace(bubble=bubble, air=dice.choice((LEFT, RIGHT)))
        if not state.over:
            return state


def random_rows(dice, columns, rows, clutter):
    grid = [["#"] * columns for _ in range(rows)]
    for row in grid[1:-1]:
        for column in range(1, columns - 1):
            row[column] = dice.choice("########oo^v<>*ULR") if dice.random() < clutter else "."
    grid[-1][dice.randrange(1, columns - 1)] = "S"
    if dice.random() < 0.6:
        grid[0][dice.randrange(1, columns - 1)] = "E"
    else:
        grid[dice.randrange(1, rows - 2)][dice.choice((0, -1))] = "E"
    return ["".join(row) for row in grid]


def random_puzzle(seed, columns=(5, 6), rows=(7, 8), tokens=(1, 3), extras=True, clutters=_CLUTTERS):
    """Return a position that is not over. With `extras` it may have seats, a card, side air or a past."""
    dice = random.Random(seed)
    while True:
        width = dice.randint(*columns)
        text = random_rows(dice, width, dice.randint(*rows), dice.choice(clutters))
        bag = tuple(dice.choices(_TOKENS, k=dice.randint(*tokens)))
        try:
            if not extras:
                return Setup(parse_board(text), bag, open_bag=True).start()
            face = "".join(dice.choices("##.", k=width - 2))
            card = Card(face, (dice.randrange(12),)) if dice.random() < 0.25 else None
            air = dice.choice((UP,) * 8 + (LEFT, RIGHT))
            state = Setup(parse_board(text), bag, dice.choice((1, 1, 2, 4)), card=card, air=air).start()
        except NotationError:
            continue
        if dice.random() < 0.2:
            state = advance(state, dice.choice(legal_actions(state)))
        if dice.random() < 0.1:
            state = state._replace(moves=dice.randint(92, 99))
        if not state.over:
            return state


class TooBig(Exception):
    """The plain search gave up."""


def fewest_moves(start, most_states=float("inf")):
    """Try every legal action, breadth first. Return the moves of the shortest win, or None."""
    seen = set()
    layers = {start.moves: [start]}
    while layers:
        moves = min(layers)
        layer = layers[moves]
        while layer:
            state = layer.pop()
            if state.phase is Phase.WON:
                return moves - start.moves
            for action in legal_actions(state):
                after = advance(state, action)
                key = after._replace(moves=0, turns=after.turns._replace(round=0))
                if after.phase is not Phase.LOST and (key, after.moves) not in seen:
                    if (key, None) in seen and after.phase is not Phase.SIDE:
                        continue
                    seen.add((key, after.moves))
                    layers.setdefault(after.moves, []).append(after)
            seen.add((state._replace(moves=0, turns=state.turns._replace(round=0)), None))
            if len(seen) > most_states:
                raise TooBig
        del layers[moves]
    return None


@contextmanager
def exhaustive_only():
    """Leave `solve` with neither its best-first search nor its loose one."""
    with (
        patch("game.solver.solving.best_first", lambda *_, **__: iter(())),
        patch("game.solver.solving.LooseSearch", lambda _: Mock(complete=False, leads=tuple)),
    ):
        yield


def is_loosely_lost(state, nodes):
    """Say whether the loose search alone proves that there is no win."""
    search = LooseSearch(Problem(state, Budget(nodes), extra_pruning=True))
    with suppress(BudgetExhausted):
        return all(search.complete for _ in search.leads()) and search.complete
    return False


def played(state, actions):
    for action in actions:
        state, _ = play(state, action)
    return state

"""A hint for the players, which also says when the game cannot be won."""

from __future__ import annotations

import time
from collections import Counter
from typing import NamedTuple

from game.engine import Action, State, legal_actions
from game.engine.dice import Dice
from game.engine.events import Hop
from game.engine.flight import POPS, RESTS, WINS, fly
from game.engine.grid import Cells
from game.engine.resolution import advance
from game.engine.scoring import Score
from game.engine.state import MOVE_LIMIT, Phase
from game.solver.budget import Budget
from game.solver.fair_play import Style, fair_line, visible
from game.solver.high_scores import improve_score
from game.solver.hint_route import route_stretch
from game.solver.level_analysis import WonLine, win_with_more_dew, won_from
from game.solver.odds import with_placeholder_bag
from game.solver.solving import Solution, solve
from game.solver.winning_lines import Line

# Nodes decide every hint. The time limit applies only on a machine that is too slow or busy for them.
_MOST_SECONDS = 1.7
_NODES_TO_WIN = 12_000
_NODES_TO_SHORTEN = 6_000
_NODES_TO_ENRICH = 4_000
_NODES_FOR_DROPS = 12_000
_STYLE = Style(width=30)
_GUESSES = 5
_NODES_A_GUESS = 1_500


class Advice(NamedTuple):
    action: Action
    hopeless: bool = False  # proven from what the players can see, so that it stays fair
    route: tuple[Hop, ...] = ()  # the next stretch of the win that the action belongs to
    guess: bool = False  # no win was found
    misses_dew: bool = False  # in a level


def advise(state: State, score: Score | None = None) -> Advice:
    """Advise on a game that is not over. Given a score with drops left, it plays for them."""
    if state.over:
        raise ValueError("the game is over")
    seen, score, deadline = visible(state), score or Score(), time.monotonic() + _MOST_SECONDS
    if _must_pop(seen):
        return Advice(longest_surviving(seen), hopeless=True, guess=True)
    if seen.open_bag or not seen.bag:
        found = _short_win(seen, deadline)
        if line := improve_score(seen, score, found, Budget(_NODES_TO_ENRICH, _left(deadline))).actions:
            return Advice(line[0], route=route_stretch(seen, line))
        return _fallback_advice(state, found)
    if len(actions := legal_actions(seen)) == 1:
        return Advice(actions[0])
    if line := fair_line(seen, score, _STYLE, Budget(seconds=_left(deadline))):
        return Advice(line[0], route=route_stretch(with_placeholder_bag(seen), line))
    return Advice((_best_sampled_action(seen, deadline) or (longest_surviving(seen),))[0], guess=True)


def advise_on_level(state: State, drops: Cells, known: WonLine | None) -> Advice:
    """A level's stars go by the number of drops, not by their points. A `known` win is a baseline."""
    seen, deadline = visible(state), time.monotonic() + _MOST_SECONDS
    if known is None:
        found = _short_win(seen, deadline)
        if (known := won_from(seen, drops, found.actions)) is None:
            return _fallback_advice(state, found)
    return advice_along(
        seen, win_with_more_dew(seen, drops, known, Budget(_NODES_FOR_DROPS, _left(deadline)))
    )


def advice_along(state: State, win: WonLine) -> Advice:
    return Advice(win.actions[0], route=route_stretch(state, win.actions), misses_dew=bool(win.missed))


def _fallback_advice(state: State, found: Solution) -> Advice:
    hopeless = found.result == "impossible" and state.card is None
    return Advice(longest_surviving(visible(state)), hopeless, guess=True)


def _must_pop(state: State) -> bool:
    """Return whether this move is lost, whatever is played. No token is drawn before it ends."""
    return all(
        after.status == "lost" or (after.phase is Phase.SIDE and _must_pop(after))
        for after in (advance(state, action) for action in legal_actions(state))
    )


def longest_surviving(state: State) -> Action:
    return max(legal_actions(state), key=lambda action: _moves_survived(advance(state, action)))


def _left(deadline: float) -> float:
    return deadline - time.monotonic()


def _short_win(state: State, deadline: float) -> Solution:
    found = solve(state, nodes=_NODES_TO_WIN, seconds=_left(deadline))
    if not found.actions:
        return found
    shorter = solve(state, nodes=_NODES_TO_SHORTEN, seconds=_left(deadline), shortest=True)
    return shorter if shorter.actions else found


def _best_sampled_action(state: State, deadline: float) -> Line:
    """Return the one action that wins in the most sampled bag orders, if any does."""
    dice = Dice("guesses")
    worlds = dict.fromkeys(tuple(dice.shuffled(state.bag)) for _ in range(_GUESSES))
    lines = [
        solve(state._replace(bag=bag), nodes=_NODES_A_GUESS, seconds=_left(deadline)).actions
        for bag in worlds
    ]
    votes = Counter(line[:1] for line in lines if line)
    return votes.most_common(1)[0][0] if votes else ()


def _moves_survived(state: State) -> int:
    """Return how many moves the bubble would coast for before it pops or needs steering."""
    if state.over:
        return MOVE_LIMIT if state.phase is Phase.WON else -1
    landing, cell, moves = RESTS, state.bubble, 0
    while landing is RESTS and state.phase is not Phase.SIDE and moves < MOVE_LIMIT:
        landing, cell, _ = fly(state.board, state.air, cell)
        moves += landing is not POPS
    return MOVE_LIMIT if landing is WINS else moves

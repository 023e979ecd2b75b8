"""A measure of difficulty: a player who tries every play, and takes whichever the preview likes best."""

from __future__ import annotations

import math
import random
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from game.engine import Action, State, legal_actions, play
from game.engine.actions import REDRAW
from game.engine.cards import FIRST_ROWS
from game.engine.dew_preview import path_pay
from game.engine.flight import POPS, WINS
from game.engine.grid import STRIDE, Cell, Cells, column_of, row_of
from game.engine.preview import Preview, preview
from game.engine.scoring import Score, score_step
from game.engine.setup import Setup

# What a path is worth, in points.
STEP = 20  # against each cell between its end and the exit
HOME = 100  # for reaching the exit
DANGER = 300  # against ending anywhere else
FADE = 0.5  # dew and danger count half as much for each move that they lie ahead


class Shares(NamedTuple):
    """Of the games played, from 0 to 1."""

    wins: float
    with_all_dew: float


def appeal(shown: Preview, score: Score, *, classic: bool = False) -> float:
    """Return the worth of the best way through a path: its dew, and how near home it ends.

    Below a `classic` board's cards, the exit's column means nothing yet.
    """
    home, best = shown.board.frame.exit, -math.inf
    paid: dict[tuple[int, Cell], float] = {}
    for (move, branch), pay in zip(shown.path.legs, path_pay(shown, score), strict=True):
        if move == 1 and branch.landing is POPS:
            continue
        weight = FADE ** (move - 1)
        dew = paid.get((move - 1, branch.hops[0].start), 0) + weight * (pay.points - pay.exit_bonus)
        paid[move, branch.cell] = max(dew, paid.get((move, branch.cell), 0))
        end = branch.hops[-1].start if branch.landing is POPS else branch.cell
        screened = classic and row_of(end) <= FIRST_ROWS[-1]
        across = STRIDE if screened else abs(column_of(end) - column_of(home))
        if branch.landing is WINS:
            best = max(best, dew + HOME)
        else:
            best = max(best, dew - STEP * (abs(row_of(end) - row_of(home)) + across) - DANGER * weight)
    return best


def preview_games(
    setup: Setup, dice: random.Random, *, sees_dew: bool = True
) -> Iterator[tuple[State, Score]]:
    """Yield how game after game ends, choosing evenly among plays that look equally good, with no undo."""
    favourites: dict[tuple[State, Cells], list[Action]] = {}
    while True:
        state, score = setup.start(), Score.at_start(setup)
        while not state.over:
            key = state, score.drops
            if key not in favourites:
                favourites[key] = _favourites(state, score if sees_dew else Score(0))
            action = dice.choice(favourites[key])
            after, events = play(state, action)
            state, score = after, score_step(score, state, action, events)[0]
        yield state, score


def preview_wins(setup: Setup, games: int, *, sees_dew: bool = True) -> Shares:
    ends = islice(preview_games(setup, random.Random(0), sees_dew=sees_dew), games)
    wins = [score for state, score in ends if state.status == "won"]
    return Shares(len(wins) / games, sum(not score.drops for score in wins) / games)


def _favourites(state: State, score: Score) -> list[Action]:
    actions = [action for action in legal_actions(state) if action.verb is not REDRAW]
    if len(actions) == 1:
        return actions
    worths = [appeal(preview(state, action), score) for action in actions]
    best = max(worths)
    return [action for action, worth in zip(actions, worths, strict=True) if worth == best]

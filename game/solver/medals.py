"""Medals: what a deal's score is held against, and deals that come with their dew and medals."""

from __future__ import annotations

from dataclasses import replace
from enum import IntEnum
from typing import NamedTuple

from game.engine import play
from game.engine.dew_layout import with_dew
from game.engine.events import Drawn
from game.engine.scoring import DROP_POINTS, EXIT_POINTS, Score, score_step
from game.engine.setup import Setup
from game.engine.state import Phase
from game.solver.budget import Budget
from game.solver.deal_codes import Deal
from game.solver.fair_play import fair_line, visible

_WIDTHS = (12, 20)  # one game is too much a matter of luck, so the better of two counts
_CARD_WIDTH = 8  # the card is laid with an empty hand, when there is little to plan
_NODES_A_GAME = 20_000
_LEAST_FOR_GOLD = 2_000  # from dew, so that two unlucky games do not give gold away
_SILVER_SHARE = 0.45  # of the dew that gold takes


class MedalKind(IntEnum):
    BRONZE = 1
    SILVER = 2
    GOLD = 3


class MedalScores(NamedTuple):
    silver: int
    gold: int


class DewyDeal(NamedTuple):
    deal: Deal  # its setup has the dew
    medals: MedalScores


def medal_for(points: int, thresholds: tuple[int, int]) -> MedalKind:
    """Return the medal for a game that was won with this score."""
    silver, gold = thresholds
    return MedalKind.GOLD if points >= gold else MedalKind.SILVER if points >= silver else MedalKind.BRONZE


def medal_scores(setup: Setup) -> MedalScores:
    """Return the least scores for silver and gold: the same on every machine and for any table."""
    solo = replace(setup, players=1, shared=False)
    gold = max(_LEAST_FOR_GOLD, *(_fair_dew(solo, width) for width in _WIDTHS))
    silver = DROP_POINTS * round(gold * _SILVER_SHARE / DROP_POINTS)
    return MedalScores(EXIT_POINTS + silver, EXIT_POINTS + gold)


def _fair_dew(setup: Setup, width: int) -> int:
    """Play as hints do, but plan only when something new is seen. Return the points from dew alone."""
    state, score, budget = setup.start(), Score.at_start(setup), Budget(_NODES_A_GAME)
    while not state.over:
        line = fair_line(visible(state), score, _CARD_WIDTH if state.phase is Phase.CARD else width, budget)
        if not line:
            break
        for action in line:
            after, events = play(state, action)
            state, score = after, score_step(score, state, action, events)[0]
            if state.phase is Phase.CARD or any(isinstance(event, Drawn) for event in events):
                break
    return score.points - EXIT_POINTS * (state.phase is Phase.WON)


def dewy_deal(deal: Deal) -> DewyDeal:
    """Give a known deal, as from a code or the daily list, its dew and medals."""
    setup = with_dew(deal.setup, deal.seed)
    return DewyDeal(replace(deal, setup=setup), medal_scores(setup))

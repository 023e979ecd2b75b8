"""The scores that earn medals, and dealing a game together with its dew and medals."""

from __future__ import annotations

from dataclasses import replace
from enum import IntEnum
from typing import NamedTuple

from game.engine import Action, legal_actions, play
from game.engine.actions import REDRAW
from game.engine.dew_layout import with_dew
from game.engine.events import Drawn
from game.engine.scoring import DROP_POINTS, EXIT_POINTS, Score, score_step
from game.engine.setup import Setup
from game.engine.state import Phase, State
from game.solver.advice import longest_surviving
from game.solver.budget import Budget
from game.solver.deal_codes import Deal
from game.solver.fair_play import WARY, Style, fair_line, visible, with_redraw
from game.solver.winning_lines import Line

# One game is much a matter of luck, so the deal is played in several styles, in this order.
_STYLES = tuple(
    Style(width, taste, nodes_to_plan=600, nodes_to_compare=300)
    for width, taste in (
        (10, WARY._replace(heuristic_cost=100)),
        (10, WARY._replace(hope=0.45)),
        (10, WARY._replace(piece=700)),
        (20, WARY),
        (10, WARY._replace(piece=150)),
        (10, WARY._replace(move=50)),
        (10, WARY._replace(token=400)),
        (10, WARY._replace(crowd=500)),
    )
)
_CARD_WIDTH = 3  # the card is laid with an empty hand, when there is little to plan
_NODES_A_GAME = 10_000
# No further game is begun after so many nodes. A deal with no good win yet gets more.
_NODES_A_DEAL = 12_000
_NODES_A_POOR_DEAL = 22_000
_GOOD_WIN = 3_000
_SILVER_PERCENT = 70  # of the dew that gold takes


class MedalKind(IntEnum):
    BRONZE = 1
    SILVER = 2
    GOLD = 3


class MedalScores(NamedTuple):
    silver: int
    gold: int


class FairWin(NamedTuple):
    points: int
    actions: Line


class DewyDeal(NamedTuple):
    deal: Deal  # its setup has the dew
    medals: MedalScores | None  # None if no fair game won


def medal_for(points: int, thresholds: tuple[int, int]) -> MedalKind:
    """Return the medal for a game that was won with this score."""
    silver, gold = thresholds
    return MedalKind.GOLD if points >= gold else MedalKind.SILVER if points >= silver else MedalKind.BRONZE


def medals_from(win: FairWin) -> MedalScores:
    """Return the least scores for silver and gold. Gold is this win's score."""
    dew = (win.points - EXIT_POINTS) * _SILVER_PERCENT // 100
    return MedalScores(EXIT_POINTS + dew + -dew % DROP_POINTS, win.points)


def best_fair_win(setup: Setup) -> FairWin | None:
    """Return the best win of several fair games at this table. Only nodes are counted, never seconds."""
    best, used = None, 0
    for style in _STYLES:
        budget = Budget(_NODES_A_GAME)
        win = fair_win(setup, style, budget)
        if win and (best is None or win.points > best.points):
            best = win
        used += budget.used
        if used >= (_NODES_A_DEAL if best and best.points >= _GOOD_WIN else _NODES_A_POOR_DEAL):
            break
    return best


def fair_win(setup: Setup, style: Style, budget: Budget) -> FairWin | None:
    """Play one game, planning from what is visible whenever that changes. Return None unless it is won."""
    state, score = setup.start(), Score.at_start(setup)
    played: list[Action] = []
    line: Line = ()
    while not state.over:
        if not line and budget.spent:
            return None
        seen = visible(state)
        action, *rest = with_redraw(seen, score, line or _plan(seen, score, style, budget))
        after, events = play(state, action)
        state, score = after, score_step(score, state, action, events)[0]
        played.append(action)
        news = state.phase is Phase.CARD or any(isinstance(event, Drawn) for event in events)
        line = () if news else tuple(rest)
    return FairWin(score.points, tuple(played)) if state.phase is Phase.WON else None


def _plan(seen: State, score: Score, style: Style, budget: Budget) -> Line:
    """Return a winning line, or else an action that may lead to one: a redraw, or one that delays a pop."""
    if seen.phase is Phase.CARD:
        style = style._replace(width=_CARD_WIDTH)
    if line := fair_line(seen, score, style, budget):
        return line
    return (Action(REDRAW) if Action(REDRAW) in legal_actions(seen) else longest_surviving(seen),)


def dewy_deal(deal: Deal) -> DewyDeal:
    """Give a known deal, as from a code or the daily list, its dew and medals."""
    setup = with_dew(deal.setup, deal.seed)
    win = best_fair_win(setup)
    return DewyDeal(replace(deal, setup=setup), medals_from(win) if win else None)

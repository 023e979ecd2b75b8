"""Plans for a closed bag, made from what the players can see."""

from __future__ import annotations

from contextlib import suppress
from typing import NamedTuple

from game.engine.actions import KEEP, REDRAW, TURN, Action
from game.engine.scoring import Score
from game.engine.state import Phase, State
from game.solver.budget import Budget, BudgetExhausted
from game.solver.dew_search import BeamWeights, DewBeam
from game.solver.odds import Odds, with_placeholder_bag
from game.solver.problem import Problem
from game.solver.search import CAREFUL, best_first
from game.solver.winning_lines import Line, quick_line

_NODES_FOR_DEW = 6_000
_WORTH_A_CHANGE = 0.95
_NO_RISK = 1e-6
# Much of a high-scoring plan's risk is only to its dew, so it may be this much riskier than the safest.
_RISK_FOR_DEW = 0.7
WARY = BeamWeights(piece=350, risk=1200)
_POINTS_A_RISK = 1800


class Style(NamedTuple):
    """How a fair player searches for a plan."""

    width: int  # of the beam that climbs for dew
    taste: BeamWeights = WARY
    nodes_to_plan: int = 2_500  # for the safest plan
    nodes_to_compare: int = 600  # for the same, when there is a high-scoring plan to fall back on


class _Plan(NamedTuple):
    actions: Line
    risk: float


def visible(state: State) -> State:
    """Return the state without its hidden information. A search that sees only this is fair."""
    return state._replace(
        bag=state.bag if state.open_bag else tuple(sorted(state.bag)),
        card=state.card if state.phase is Phase.CARD else None,
    )


def fair_line(seen: State, score: Score, style: Style, budget: Budget) -> Line:
    """Return a plan that holds until something new is drawn or turned up, or no actions if none is found."""
    plan = None
    if score.drops:
        with suppress(BudgetExhausted), budget.share(_NODES_FOR_DEW):
            plan = _best_scoring_plan(seen, score, style, budget)
    if plan is None or plan.risk > _RISK_FOR_DEW:
        safest = _safest_plan(seen, budget, style.nodes_to_compare if plan else style.nodes_to_plan)
        if safest and (plan is None or safest.risk + _RISK_FOR_DEW < plan.risk):
            plan = safest
    return with_redraw(seen, score, plan.actions) if plan else ()


def with_redraw(seen: State, score: Score, line: Line) -> Line:
    """Return the line, or a redraw if it begins by keeping a turn token that it never uses."""
    verbs = [action.verb for action in line]
    if score.drops and seen.bag and verbs[0] is KEEP and TURN not in verbs:
        return (Action(REDRAW),)
    return line


def _best_scoring_plan(seen: State, score: Score, style: Style, budget: Budget) -> _Plan | None:
    """Return the plan with the best trade-off between its points and the risk of its draws."""
    world = with_placeholder_bag(seen)
    problem = Problem(world, budget, redraws=False)
    odds = Odds(seen, problem.timetable)
    wins = DewBeam(problem, score, style.taste, odds).climb(style.width)
    wins.sort(key=lambda win: (_POINTS_A_RISK * odds.risk(win.sketch) - win.points, win.sketch.moves))
    for _, sketch in wins:
        if line := quick_line(world, sketch, budget):
            return _Plan(line, odds.risk(sketch))
    return None


def _safest_plan(state: State, budget: Budget, nodes: int) -> _Plan | None:
    """Return the plan that depends least on lucky draws."""
    world = with_placeholder_bag(state)
    problem = Problem(world, budget, redraws=False)
    odds = Odds(state, problem.timetable)
    plan = None
    with suppress(BudgetExhausted), budget.share(nodes):
        for sketch in best_first(problem, CAREFUL, odds):
            if line := quick_line(world, sketch, budget):
                plan = _Plan(line, odds.risk(sketch))
                odds.too_risky = max(plan.risk * _WORTH_A_CHANGE, _NO_RISK)
                if plan.risk < _NO_RISK:  # a sure win: only a shorter one is better, so hints make progress
                    problem.most_moves = sketch.moves - 1
    return plan

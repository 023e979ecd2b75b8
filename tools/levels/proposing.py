"""From a drawing to candidate levels, for a designer to choose among."""

from __future__ import annotations

import math
import random
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from game.engine.setup import Setup
from game.solver.budget import Budget, BudgetExhausted
from game.solver.exploring import every_win
from game.solver.preview_player import Shares, preview_wins
from game.solver.solving import Win, winning_routes
from game.solver.winning_lines import Line
from tools.levels.drawing import Drawing, Lots
from tools.levels.sampling import sample_wins
from tools.levels.sprinkling import Traffic
from tools.levels.tightening import Brief, blocks_needed, footprint, room_in, tighten
from tools.levels.tricks import tricks_in

_SAMPLE_NODES = 8_000
_TRIED_ON_A_VARIANT = 2
_MOST_ROUTES = 12
_GAMES = 12
_PATIENCE = 25  # near variants that are no better, before the climb starts somewhere else
_UNFINISHED = 10  # added to the faults of a variant that gave no level


class Candidate(NamedTuple):
    faults: float  # the fewer, the sooner it is shown
    setup: Setup
    line: Line  # with all the dew, if there is any
    routes: int  # that win, or that take all the dew, as far as they were counted
    preview: Shares


class Outcome(NamedTuple):
    faults: float  # how far a variant is from a good level
    candidates: list[Candidate]


def climb(drawing: Drawing, dice: random.Random) -> Iterator[list[Candidate]]:
    """Yield what each variant gives, without end. It keeps near one that has promise while that pays."""
    brief, drops, judged = drawing.brief(), drawing.drops, dict[Setup, float]()
    base: Lots | None = None
    least, idle = math.inf, 0
    while True:
        lots, setup = drawing.some_variant(dice, base)
        found: list[Candidate] = []
        if setup not in judged:
            faults, found = _dewy(setup, brief, drops, dice) if drops else _tight(setup, brief, dice)
            judged[setup] = min((one.faults for one in found), default=_UNFINISHED + faults)
        idle = 0 if judged[setup] < least else idle + 1
        if judged[setup] <= least and judged[setup] < math.inf:
            base, least = lots, judged[setup]
        if idle > _PATIENCE:
            base, least, idle = None, math.inf, 0
        yield found


def _makes_the_point(setup: Setup, brief: Brief, win: Win) -> bool:
    return win.sketch.effort >= len(setup.bag) and brief.tricks <= tricks_in(setup.start(), win.actions)


def _known_wins(setup: Setup, dice: random.Random) -> list[Win]:
    """Return a sample of the wins, and as many as there is time for of those with a token to spare."""
    wins = list(sample_wins(setup.start(), _SAMPLE_NODES, dice))
    with suppress(BudgetExhausted):
        for win in every_win(setup.start(), Budget(_SAMPLE_NODES), len(setup.bag) - 1) if wins else ():
            wins.append(win)  # one by one, since the budget may run out
    return wins


def _tight(setup: Setup, brief: Brief, dice: random.Random) -> Outcome:
    fit, rivals, found = {}, set(), []
    for win in _known_wins(setup, dice):
        if _makes_the_point(setup, brief, win):
            fit[footprint(win)] = win
        else:
            rivals.add(footprint(win))
    room = room_in(setup, brief)
    guesses = {cells: blocks_needed(room & ~cells, rivals) for cells in fit}
    for cells in sorted(fit, key=guesses.__getitem__)[:_TRIED_ON_A_VARIANT]:
        line = fit[cells].actions
        if guesses[cells] <= brief.most_blocks and (tight := tighten(setup, line, brief)):
            routes = len(winning_routes(tight.start(), most=_MOST_ROUTES, nodes=brief.nodes)[0])
            preview = preview_wins(tight, _GAMES)
            added = (setup.board.open ^ tight.board.open).bit_count()
            misjudged = 1 - preview.wins if brief.gentle else preview.wins + routes / 12
            found.append(Candidate(added + 3 * misjudged, tight, line, routes, preview))
            break
    return Outcome(min(guesses.values(), default=math.inf), found)


def _dewy(setup: Setup, brief: Brief, drops: int, dice: random.Random) -> Outcome:
    blind = preview_wins(setup, _GAMES).wins
    if blind < 0.5:  # a beginner must be able to win
        return Outcome(math.inf, [])
    wins, found = _known_wins(setup, dice), list[Candidate]()
    if not all(win.sketch.effort for win in wins):  # but not by doing nothing
        return Outcome(math.inf, [])
    traffic = Traffic(setup, wins)
    fit = {win.sketch.route(): win for win in wins if _makes_the_point(setup, brief, win)}
    for win in sorted(fit.values(), key=traffic.rarity, reverse=True):
        if len(found) < _TRIED_ON_A_VARIANT and (dewy := traffic.sprinkle(win, drops)):
            routes, preview = len(traffic.taking(dewy.drops)), preview_wins(dewy, _GAMES)
            # The best are won even by a player who chases the dew, in many ways that leave some.
            faults = routes / 4 + 6 * preview.with_all_dew + 2 - blind - preview.wins
            faults += 8 / len(traffic.taking(0)) - traffic.rarity(win) / 4
            found.append(Candidate(faults, dewy, win.actions, routes, preview))
    return Outcome(0 if fit else math.inf, found)

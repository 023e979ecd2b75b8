"""Hints along a level's stored solutions."""

from dataclasses import replace
from itertools import pairwise
from unittest.mock import Mock

import pytest

from game.engine import deal, parse_action
from game.engine.notation import parse_cell
from game.engine.preview import preview
from game.engine.scoring import Score
from game.modes.journey.variant import Campaign
from game.modes.turns.advice_job import AdviceJob
from game.solver import advice, hints
from game.solver.known_wins import known_win
from game.solver.solving import Solution
from game.storage.history import History
from game.storage.levels import campaign_levels
from game.storage.levels.shipped import shipped_level
from tests.support.rig import InstantWorker

TWO_FANS = shipped_level("there-and-back")
NO_SOLVER = Mock(ask=Mock(side_effect=AssertionError("the solver was asked")))


def line(text):
    return tuple(map(parse_action, text.split(",")))


def advised(history, solutions, worker):
    job = AdviceJob(worker, history, solutions)
    job.want()
    return job.answer


def followed(history, solutions, worker):
    while not history.state.over:
        history.play(advised(history, solutions, worker).action)
    return history.state.status, history.score.drops


@pytest.mark.parametrize("level", campaign_levels(), ids=lambda level: level.id)
def test_hints_win_every_shipped_level_with_all_its_dew_and_no_search(level):
    history = History(level.setup)
    assert followed(history, Campaign(Campaign.start(level).record, level).solutions, NO_SOLVER) == ("won", 0)
    assert level.setup.drops or history.state.moves == level.par


@pytest.mark.parametrize(
    ("name", "played"),
    [
        ("staircase", "fan E7 right,fan C5 right"),
        ("marking-time", "spikes H1"),
        ("mind-the-gap", "fan C7 right"),
    ],
)
def test_another_order_or_another_harmless_place_is_still_on_the_solution(name, played):
    level = shipped_level(name)
    assert followed(History(level.setup, line(played)), [level.solution], NO_SOLVER) == ("won", 0)


def test_a_wasted_token_is_off_it():
    history = History(TWO_FANS.setup, line("fan F1 up"))
    assert known_win(history.start, [TWO_FANS.solution], history.state) is None


def test_on_a_plain_win_the_solver_still_looks_for_all_the_dew():
    level = shipped_level("first-breath")
    setup = replace(level.setup, dew=1 << parse_cell("D2"))
    assert History(setup, level.solution).score.drops
    assert followed(History(setup), [level.solution], InstantWorker()) == ("won", 0)


def test_the_dew_solution_is_followed_until_it_is_spoilt_and_then_the_plain_one():
    level = shipped_level("first-breath")
    setup = replace(level.setup, dew=1 << parse_cell("D2"))
    solutions = level.solution, line("fan C3 down,steer right,drift,drift,drift,drift,drift")
    dewy = History(setup)
    assert (followed(dewy, solutions, NO_SOLVER), dewy.actions) == (("won", 0), solutions[1])
    assert followed(History(setup, level.solution[:1]), solutions, InstantWorker()) == ("won", setup.dew)


def test_dew_out_of_reach_is_owned_up_to_and_the_plain_win_is_kept():
    level = shipped_level("first-breath")
    history = History(replace(level.setup, dew=1 << parse_cell("F2")))
    answer = advised(history, [level.solution], InstantWorker())
    assert (answer.action, answer.misses_dew) == (level.solution[0], True)


def test_where_the_solver_finds_nothing_a_hint_is_a_guess_and_the_rescue_knows_the_solution(monkeypatch):
    for module in (advice, hints):
        monkeypatch.setattr(module, "solve", lambda *_, **__: Solution("unknown"))
    history = History(TWO_FANS.setup, line("fan B1 right,fan F1 up"))
    answer = advised(history, [TWO_FANS.solution], InstantWorker())
    assert (answer.guess, answer.hopeless, answer.route) == (True, False, ())
    assert hints.rescue(history.states, [TWO_FANS.solution]) == (1, TWO_FANS.solution[1:])


def test_a_deals_route_leaves_the_bubbles_own_course_and_ignores_the_bags_order():
    setup = deal("route")
    state = setup.start()
    route = advice.advise(state, Score()).route
    course = {hop for leg in preview(state).path.legs for hop in leg.branch.hops}
    assert route[0].start == state.bubble and set(route) - course
    assert all(hop.end == after.start for hop, after in pairwise(route))
    assert advice.advise(state._replace(bag=state.bag[::-1]), Score()).route == route

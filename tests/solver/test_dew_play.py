import json
import pickle
import random
from dataclasses import replace
from datetime import date

import pytest

from game.cli import main
from game.engine import deal, legal_actions, play
from game.engine.cards import Card
from game.engine.dew_layout import with_dew
from game.engine.grid import cell_set, each_cell
from game.engine.scoring import Score, score_step
from game.engine.state import Phase
from game.solver import advice
from game.solver.budget import Budget
from game.solver.daily_list import daily_deal
from game.solver.deal_codes import Grade, deal_from_code
from game.solver.dew_search import BeamWeights, DewBeam
from game.solver.graded_deals import find_deal
from game.solver.high_scores import points_after, solve_for_score
from game.solver.hints import hint
from game.solver.medals import MedalKind, dewy_deal, medal_for
from game.solver.problem import Problem
from game.solver.solving import solve
from game.solver.winning_lines import quick_line
from game.storage.levels import campaign_levels
from game.storage.records import positions, read_record
from tests.support.exhaustive import played, random_puzzle
from tests.support.paths import DATA
from tests.support.positions import room

SETUP = with_dew(deal("dew 1"), "dew 1")
DEW_LEVELS = [level for level in campaign_levels() if level.setup.drops]


@pytest.fixture(autouse=True)
def no_clock(monkeypatch):
    monkeypatch.setattr(advice, "_MOST_SECONDS", 1000)


def hinted_game(state, score, for_dew=True):
    steps = []
    while not state.over:
        action = hint(state, score if for_dew else None)
        steps.append((state, score, action))
        after, events = play(state, action)
        state, score = after, score_step(score, state, action, events)[0]
    return steps, state, score


def drenched(state, seed):
    cells = random.Random(seed).sample(list(each_cell(state.board.frame.inner)), 9)
    return Score(cell_set(cells), cell_set(cells[:2]))


def test_a_search_for_score_wins_with_far_more_than_a_plain_one():
    state, score = SETUP.start(), Score.at_start(SETUP)
    rich = solve_for_score(state, score, nodes=8000)
    end = played(state, rich.actions)
    assert (end.status, end.moves) == ("won", rich.moves)
    assert points_after(state, score, rich.actions) > points_after(state, score, solve(state).actions) + 1500


@pytest.mark.parametrize("level", DEW_LEVELS, ids=lambda level: level.name)
def test_a_search_for_score_does_as_well_as_a_levels_stored_solutions(level):
    state, score = level.setup.start(), Score.at_start(level.setup)
    known = max(points_after(state, score, line) for line in (level.solution, level.dew_solution))
    solutions = (solve_for_score(state, score, nodes=nodes) for nodes in (1_000, 4_000, 16_000, 60_000))
    assert any(points_after(state, score, found.actions) >= known for found in solutions)


@pytest.mark.parametrize("name", ["Owl", "Two Landings"])
def test_the_beam_can_use_two_tokens_for_one_hop(name):
    level = next(level for level in DEW_LEVELS if level.name == name)
    state, score = level.setup.start(), Score.at_start(level.setup)
    wins = DewBeam(Problem(state, Budget()), score, BeamWeights(pairs=True)).climb(400)
    assert max(win.points for win in wins) >= points_after(state, score, level.dew_solution)


def test_the_beam_counts_points_as_the_engine_does():
    compared = 0
    for seed in range(150):
        state = random_puzzle(seed, (5, 8), (7, 10), (2, 6))
        score = drenched(state, seed)._replace(hops=2 * (state.phase is Phase.SIDE))
        for points, sketch in DewBeam(Problem(state, Budget()), score, BeamWeights()).climb(10)[:5]:
            if line := quick_line(state, sketch, Budget()):
                assert points_after(state, score, line) == points
                compared += 1
    assert compared > 100


def test_hints_for_dew_win_with_more_and_depend_on_nothing_hidden():
    steps, end, score = hinted_game(SETUP.start(), Score.at_start(SETUP))
    assert end.status == "won"
    assert score.points > hinted_game(SETUP.start(), Score.at_start(SETUP), for_dew=False)[2].points
    dice = random.Random(1)
    for state, score, action in steps[:9]:
        other = state._replace(bag=tuple(dice.sample(state.bag, len(state.bag))))
        if state.card and state.phase is not Phase.CARD:
            other = other._replace(card=Card("######", state.card.avoids))
        assert hint(other, score) == action


def test_with_an_open_bag_dew_never_costs_the_win():
    won = 0
    for seed in range(40):
        state = random_puzzle(seed, (6, 7), (7, 9), (2, 4), extras=False)
        if solve(state, nodes=3000).result == "won":
            assert hinted_game(state, drenched(state, seed))[1].status == "won"
            won += 1
    assert won > 5


def test_a_hint_gives_up_on_a_hard_puzzle_within_its_nodes(monkeypatch):
    state = positions(read_record(DATA / "slow-hint.json"))[-1]
    spent, spend = [], Budget.spend
    monkeypatch.setattr(Budget, "spend", lambda budget: (spent.append(1), spend(budget)))
    assert advice.advise(state).action in legal_actions(state)
    assert len(spent) < 15_000


def test_a_hint_that_is_out_of_time_is_still_legal(monkeypatch):
    monkeypatch.setattr(advice, "_MOST_SECONDS", 0)
    for state in (SETUP.start(), replace(SETUP, open_bag=True).start()):
        action, hopeless, *_ = advice.advise(state, Score.at_start(SETUP))
        assert action in legal_actions(state)
        assert not hopeless


def test_the_commands_play_for_the_records_dew(tmp_path, capsys):
    path = tmp_path / "game.json"
    document = room(bubble="G5", bag=["fan", "fan"], dew=["F7"], gold=["F8"])
    path.write_text(json.dumps(document))
    assert main(["solve", str(path), "--score", "--json", "--seconds", "1"]) == 0
    solved = json.loads(capsys.readouterr().out)
    assert solved["score"] > 1000
    assert main(["hint", str(path), "--json"]) == 0
    hinted = json.loads(capsys.readouterr().out)["action"]
    for actions in (solved["actions"], [hinted]):
        path.write_text(json.dumps(document | {"actions": actions}))
        assert main(["solve", str(path), "--score", "--seconds", "1"]) == 0
        assert f"Score: {solved['score']:,}." in capsys.readouterr().out
    assert main(["solve", str(path), "--score", "--shortest"]) == 2


@pytest.mark.parametrize(
    ("points", "medal"), [(1999, MedalKind.BRONZE), (2000, MedalKind.SILVER), (3000, MedalKind.GOLD)]
)
def test_a_medal_is_won_from_its_threshold_up(points, medal):
    assert medal_for(points, (2000, 3000)) is medal


def test_a_found_deal_has_the_dew_and_medals_that_its_code_gives():
    found = dewy_deal(find_deal("medals", 8, "coop", 2, False, Grade.GENTLE))
    assert found.deal.setup.dew
    assert found == dewy_deal(deal_from_code(found.deal.code)) == pickle.loads(pickle.dumps(found))


def test_a_daily_deal_gains_dew_and_changes_in_nothing_else():
    plain = daily_deal(date(2026, 12, 1))
    dewy = dewy_deal(plain).deal
    assert replace(dewy, setup=replace(dewy.setup, dew=0, gold=0)) == plain != dewy


@pytest.mark.parametrize(("seed", "columns"), [("tune 130", 9), ("tune 630", 8)])
def test_a_bubble_that_is_trapped_under_the_first_card_is_soon_proven_lost(seed, columns):
    assert solve(deal(seed, columns, "spiky").start(), nodes=8000).result == "impossible"

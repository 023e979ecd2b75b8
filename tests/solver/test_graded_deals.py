import json
import pickle
from datetime import date, timedelta

import pytest

from game.engine import deal, parse_action
from game.engine.cards import DECK
from game.engine.dealing import Layout
from game.engine.notation import parse_cell
from game.solver import graded_deals
from game.solver.daily_list import DAILY_LIST, daily_deal
from game.solver.deal_codes import deal_from_code
from game.solver.graded_deals import Grade, find_deal, find_deal_and_line
from tests.support.exhaustive import played

# The bubble coasts from door to door, whatever the bag.
OPEN_SHAFT = Layout((DECK.index("###..."),) * 3, parse_cell("F0"), parse_cell("F18"))


@pytest.mark.parametrize(
    ("columns", "bag", "players", "grade"),
    [(8, "coop", 1, Grade.GENTLE), (9, "spiky", 4, Grade.NORMAL), (10, "coop", 2, Grade.HARD)],
)
def test_a_graded_deal_is_won_at_par_and_named_by_its_code(columns, bag, players, grade):
    found, line = find_deal_and_line("graded", columns, bag, players, False, grade)
    end = played(found.setup.start(), line)
    assert (found.grade, end.status, end.moves) == (grade, "won", found.par)
    assert found.setup == deal(found.seed, columns, bag, players, low_card=grade is Grade.HARD)
    assert deal_from_code(found.code) == found == pickle.loads(pickle.dumps(found))
    assert len(found.code) == len("XXXX-XXXX-XXXX")


def test_a_seed_always_finds_the_same_deal():
    first, again, other = (find_deal(seed, 8, "coop", 1, False, Grade.GENTLE) for seed in "aab")
    assert first == again != other


def test_any_deal_is_the_engines_own_and_has_a_par_only_if_it_can_be_won():
    winnable = find_deal("Žofie's seed", 9, "coop", 3, True, Grade.ANY)
    assert winnable.setup == deal("Žofie's seed", 9, "coop", 3, True)
    assert winnable.par
    assert deal_from_code(winnable.code) == winnable
    assert find_deal("tune28", 9, "spiky", 4, False, Grade.ANY).par is None


def test_a_scenario_keeps_its_layout_and_settles_for_the_nearest_grade(monkeypatch):
    monkeypatch.setattr(graded_deals, "_NODES_BEFORE_FALLBACK", 1000)
    found = find_deal("scenario", 8, "coop", 1, False, Grade.HARD, OPEN_SHAFT)
    assert (found.layout, found.grade) == (OPEN_SHAFT, Grade.GENTLE)
    assert deal_from_code(found.code) == found


def test_a_scenario_with_no_winnable_bag_gives_no_deal(monkeypatch):
    monkeypatch.setattr(graded_deals, "_NODES_BEFORE_GIVING_UP", 500)
    monkeypatch.setattr(graded_deals, "_NODES_TO_WIN", 1)
    assert find_deal("scenario", 8, "coop", 1, False, Grade.HARD, OPEN_SHAFT) is None


def test_a_deal_that_one_play_wins_is_not_passed_as_normal():
    assert not graded_deals._needs_two_plays(deal("one", layout=OPEN_SHAFT).start(), graded_deals.Budget())


def test_every_daily_deal_is_won_at_par_by_its_stored_line():
    document = json.loads(DAILY_LIST.read_text(encoding="utf-8"))
    first_day, entries = date(2026, 12, 1), document["deals"]
    assert (document["format"], document["first_day"]) == (1, str(first_day))
    assert len({entry["code"] for entry in entries}) == len(entries) > 731
    for number, entry in enumerate(entries):
        found = daily_deal(first_day + timedelta(days=number))
        end = played(found.setup.start(), map(parse_action, entry["line"].split(",")))
        assert (found.code, found.setup.players) == (entry["code"], 1)
        assert (end.status, end.moves) == ("won", found.par)
        assert "spikes" not in found.setup.bag


@pytest.mark.parametrize("day", [date.min, date(2026, 11, 30), date(2040, 2, 29), date.max])
def test_days_outside_the_list_wrap_round_to_the_same_weekday(day):
    assert daily_deal(day).grade == daily_deal(date(2027, 3, 1) + timedelta(days=day.weekday())).grade

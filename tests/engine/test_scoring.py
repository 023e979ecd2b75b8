import json
import random
from dataclasses import replace
from itertools import chain, repeat

import pytest

from game.cli import main
from game.engine import parse_action, play
from game.engine.dew_preview import dew_in_reach, path_pay
from game.engine.grid import cell_name, cell_set, each_cell
from game.engine.notation import parse_cell
from game.engine.preview import preview
from game.engine.scoring import Pickup, Score, ranking, score_step
from game.storage.errors import BadFile
from game.storage.history import History
from game.storage.records import record_json
from tests.support.paths import DATA
from tests.support.positions import random_game, record_of, room, state_of

CASES = json.loads((DATA / "dew.json").read_text(encoding="utf-8"))


def score_of(document, *players):
    """`players` says who played each action; without it the seats do."""
    record = record_of(document)
    history = History(record.setup)
    for action, player in zip(record.actions, chain(players, repeat(None)), strict=False):
        history.play(action, player)
    return history.score


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_worked_case(case, tmp_path, capsys):
    path = tmp_path / "case.json"
    path.write_text(json.dumps(case["record"]))
    assert main(["replay", str(path), "--json"]) == 0
    said, expected = json.loads(capsys.readouterr().out), case["expect"]
    assert (said["status"], said["score"]) == (expected["status"], expected["score"])
    assert sorted(said["dew_left"]) == sorted(expected["dew_left"])


@pytest.mark.parametrize(
    ("keys", "complaint"),
    [
        ({"dew": ["A3"]}, "A3 must lie inside"),
        ({"gold": ["G10"]}, "G10 must lie inside"),
        ({"dew": ["J18"]}, "J18 must lie inside"),
        ({"dew": ["C3", "c 3"]}, "C3 is listed twice"),
        ({"dew": ["C3"], "gold": ["C3"]}, "C3 holds both"),
        ({"dew": ["dry"]}, "not a cell"),
        ({"gold": "C3"}, "gold"),
    ],
)
def test_misplaced_drops_are_refused(keys, complaint):
    with pytest.raises(BadFile, match=complaint):
        record_of(room(**keys))


def test_a_record_writes_its_drops_only_if_it_has_some():
    written = record_json(record_of(room(dew=["d4", "C3"], gold=["B2"], marks={"B2": "#"})))
    assert (written["format"], written["dew"], written["gold"]) == (1, ["C3", "D4"], ["B2"])
    assert not {"dew", "gold"} & set(record_json(record_of(room(dew=[]))))


def test_a_step_says_which_hop_took_each_drop():
    document = room(bag=["fan"], dew=["D2"], gold=["E3"])
    state, action = state_of(document), parse_action("fan B2 right")
    score, haul = score_step(score_of(document), state, action, play(state, action)[1], 2)
    assert haul.pickups == (
        Pickup(0, parse_cell("D2"), False, 1, 100, 2),
        Pickup(1, parse_cell("E3"), True, 2, 600, 2),
    )
    assert (score.points, score.credit, score.drops, score.gold, score.hops) == (700, (0, 0, 700, 0), 0, 0, 0)


def test_a_tail_wind_takes_its_middle_cell_even_if_the_next_pops_it():
    score = score_of(room("drift", bubble="D2", marks={"D1": "^", "D4": "*"}, dew=["D3", "D4"]))
    assert (score.points, score.drops) == (100, 1 << parse_cell("D4"))


@pytest.mark.parametrize(
    ("laid", "marks", "drop", "more"),
    [
        ("fan B3 right", {}, "E4", ()),
        ("fan D5 down", {"D6": "#"}, "C2", ("steer left",)),
        ("bounce D3", {"C3": "#"}, "E4", ("steer right",)),
        ("teleport D4 up", {"D4": "#"}, "D4", ()),
        ("teleport D4 up", {"D4": "#"}, "D5", ()),
    ],
)
def test_a_hop_is_credited_to_whoever_laid_its_cause(laid, marks, drop, more):
    # A head wind reaches the bubble a move sooner, so there the choice falls to the first move.
    actions = (laid, *more) if "down" in laid else (laid, "spikes G1", *more)
    document = room(*actions, bag=[laid.split()[0], "spikes"], marks=marks, dew=[drop])
    score = score_of(document, 1, 2, 2)
    assert score.credit == (0, score.points, 0, 0) != (0, 0, 0, 0)


def test_plain_air_and_tokens_from_the_start_credit_whoever_began_the_move():
    document = room("spikes G1", "steer left", bag=["spikes"], marks={"D2": "o"}, dew=["D2", "C3"])
    assert score_of(document, 3, 1).credit == (0, 0, 0, 300)


def test_a_cross_wind_takes_the_credit_from_a_head_wind():
    actions = ("fan B4 right", "spikes G1", "fan D7 down")
    document = room(*actions, bag=["fan", "spikes", "fan"], marks={"D8": "#"}, dew=["E4"])
    assert score_of(document, 0, 1, 2).credit == (200, 0, 0, 0)


def test_players_rank_by_credit_and_whoever_popped_it_comes_last():
    score = Score(credit=(300, 900, 300, 100), popped_by=1)
    assert [standing[:2] for standing in ranking(score, 4)] == [(1, 0), (1, 2), (3, 3), (4, 1)]
    assert score_of(room("spikes G1", bag=["spikes"], marks={"D2": "*"}), 2).popped_by == 2
    assert score_of(room("drift", marks={"D2": "*"}), 2).popped_by is None


def test_the_path_pays_what_the_move_then_collects():
    compared = 0
    for seed in range(150):
        record, dice = random_game(seed), random.Random(seed)
        cells = list(each_cell(record.setup.board.frame.inner))
        gold = cell_set(dice.sample(cells, 5))
        setup = replace(record.setup, dew=cell_set(dice.sample(cells, len(cells) // 2)) & ~gold, gold=gold)
        state, score = setup.start(), Score.at_start(setup)
        for action in record.actions:
            shown = preview(state, action)
            pays = path_pay(shown, score)
            after, events = play(state, action)
            score, haul = score_step(score, state, action, events)
            if shown.moves_now and after.phase != "side":
                assert pays[0].pickups == tuple(p._replace(player=None) for p in haul.pickups)
                assert pays[0].points == haul.points
                compared += bool(haul.points)
            assert sum(score.credit) == score.points
            state = after
    assert compared > 100


def test_a_path_pays_each_drop_once_and_adds_up():
    document = room(bubble="G7", dew=["G8"], gold=["G9"])
    pays = path_pay(preview(state_of(document)), score_of(document))
    assert [(pay.points, pay.running) for pay in pays] == [(100, 100), (300, 400), (1000, 1400)]
    assert [cell_name(pickup.cell) for pay in pays for pickup in pay.pickups] == ["G8", "G9"]


@pytest.mark.parametrize(
    ("bag", "drop", "expected"),
    [(["fan"], "E8", True), (["fan"], "G8", False), (["fan"], "E3", False), (["spikes"], "E8", False)],
)
def test_dew_is_in_reach_if_it_lies_ahead_off_the_path_and_a_token_can_steer(bag, drop, expected):
    document = room(bubble="G5", bag=bag, dew=[drop])
    assert dew_in_reach(state_of(document), score_of(document)) is expected

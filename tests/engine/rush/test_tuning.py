"""A run keeps the rules that it began with, whatever the current ones become."""

import json

import pytest

from game.engine.rush import tuning
from game.engine.rush.shafts import build_shaft
from game.engine.rush.state import start_run
from game.engine.rush.tuning import ORIGINAL_RULES, Pace, Rules
from game.modes.rush.records import RULE_BOUNDS, RunRecord, parse_checked_run, run_json
from game.modes.rush.session import RushSession
from game.storage.errors import BadFile
from game.storage.json_documents import document_bytes
from tests.modes.rush.bots import bot_run
from tests.support.paths import DATA

ORIGINAL = ORIGINAL_RULES[Pace.STANDARD]
REBALANCED = ORIGINAL._replace(
    first_beat_ms=2700,
    lives=2,
    next_lead_in=100,
    refill=(60, 60, 120, 120),
    set_back=1,
    dew_points=70,
    exit_points=500,
    mix=(5, 4, 2, 1),
    columns=(9, 10, 10, 10),
    card_stages=(2, 4, 6),
)
SAMPLE = DATA / "formats" / "rush-1" / "rush" / "runs" / "last.json"


def stored(session):
    return run_json(RunRecord(session.log))


def read(document):
    return parse_checked_run("run.json", document_bytes(document))


def played_out(session):
    while not session.run.over:
        session.tick()
    return session.run


@pytest.mark.parametrize(("then", "now"), [(ORIGINAL, REBALANCED), (REBALANCED, ORIGINAL)], ids=["1", "2"])
@pytest.mark.parametrize(("seconds", "pace"), [((3,), Pace.STANDARD), ((4, 4), Pace.RELAXED)])
def test_a_stored_run_replays_and_continues_by_its_own_rules(monkeypatch, then, now, seconds, pace):
    monkeypatch.setattr(tuning, "RULES", then)
    session = bot_run("kept", seconds, pace, until=lambda run: run.number == 2)
    document, left = stored(session), session.run
    assert left.number == 2
    end = played_out(session)

    monkeypatch.setattr(tuning, "RULES", now)
    assert start_run("kept", 1, pace).beat != start_run("kept", 1, pace, left.rules).beat
    record, run = read(document)
    assert run == left
    continued = RushSession(record.log, run)
    assert played_out(continued) == end
    assert stored(continued) == stored(session)


def test_a_file_of_format_1_keeps_its_score_after_a_rebalance(monkeypatch):
    monkeypatch.setattr(tuning, "RULES", REBALANCED)
    record, run = read(json.loads(SAMPLE.read_text()))
    assert (run.score.points, run.cleared) == (17850, 8)
    assert run_json(record)["format"] == 1


@pytest.mark.parametrize("pace", Pace)
def test_only_what_differs_from_the_original_rules_is_written(monkeypatch, pace):
    monkeypatch.setattr(tuning, "RULES", ORIGINAL)
    document = stored(bot_run("a", [None], pace, until=lambda run: True))
    assert (document["format"], "rules" in document) == (1, False)
    monkeypatch.setattr(tuning, "RULES", ORIGINAL._replace(mix=(4, 3, 2, 1)))
    document = stored(bot_run("a", [None], pace, until=lambda run: True))
    assert (document["format"], document["rules"]) == (2, {"mix": [4, 3, 2, 1]})


@pytest.mark.parametrize("pace", Pace)
def test_every_current_rule_can_be_read_back(pace):
    rules = tuning.current_rules(pace)
    assert set(RULE_BOUNDS) == set(Rules._fields)
    record, _ = read(
        {"format": 2, "kind": "rush", "seed": "a", "ticks": 0, "orders": [], "rules": rules._asdict()}
    )
    assert record.log.rules == rules


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ([], "expected an object, not a list"),
        ({"luck": 1}, "there is no rule named 'luck'"),
        ({"lead_in": 0}, "lead_in: expected a whole number from 1 to 600, not 0"),
        ({"lives": 10**50}, "lives: expected a whole number from 1 to 9"),
        ({"refill": 90}, "refill: expected a list"),
        ({"mix": [8, 3]}, "mix: the list is too short"),
        ({"columns": [8] * 5}, "columns: the list is too long"),
        ({"gaps": [[[5, 3]] * 3] * 4}, "gaps: the list must be in ascending order"),
    ],
)
def test_bad_rules_are_refused_by_name(rules, cause):
    with pytest.raises(BadFile, match=f"rules: {cause}"):
        read({"format": 2, "kind": "rush", "seed": "a", "ticks": 0, "orders": [], "rules": rules})


def test_demands_that_no_shaft_meets_give_way_to_the_original_ones():
    no_card_fits = ORIGINAL._replace(gaps=(((7, 7),) * 3,) * 4, card_rows=(((3, 4, 5),) * 4,) * 4)
    assert build_shaft("a", 0, 1, no_card_fits).route

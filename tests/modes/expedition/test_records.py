"""Records, codes and unlocks. The samples in formats/expedition-1 must open in every later release."""

import json
from datetime import date
from random import Random

import pytest

from game.cli import main
from game.engine.expedition.charms import POOL
from game.engine.expedition.entering import route_plays
from game.engine.expedition.events import BASIC_SOURCES
from game.engine.expedition.keepers import ACTS, TIERS
from game.engine.expedition.resolution import start_run
from game.engine.expedition.rules import BAGS, EFFECTS, RULES, Deal
from game.engine.notation import NotationError
from game.modes.expedition import records
from game.modes.expedition.active_run import ActiveRun, new_record
from game.modes.expedition.codes import challenge_from_code, code_of
from game.modes.expedition.records import (
    KIND,
    RULE_BOUNDS,
    RunRecord,
    final_run,
    parse_checked_run,
    parse_run,
)
from game.modes.expedition.routes import Expedition
from game.modes.expedition.unlocks import LOCKS, feat, how_to_open, is_open
from game.modes.expedition.words import WORDS, sentence_of
from game.scenes.dialogs.code_entry import open_code
from game.storage.progress import Progress
from game.storage.saves.transfer import export_folder, import_folder
from game.tasks import finish
from tests.support.paths import DATA
from tests.support.saves import listed, opened

SAMPLES = DATA / "formats" / "expedition-1"
RUN = SAMPLES / "run.json"
WON = 390825


def sample():
    return parse_run(RUN, RUN.read_bytes())


def replayed(profile, record):
    active = ActiveRun(Expedition(resumed=("sample", record._replace(actions=()))), profile, 1, Random(1))
    for action in record.actions:
        active.apply(action)
    active.save()
    return active


def test_replay_reads_the_sample(capsys):
    assert main(["replay", str(RUN), "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert (report["status"], report["score"], report["shafts"]) == ("won", WON, 9)


def test_rebalancing_breaks_no_record(monkeypatch):
    figures = tuple((name, figure + 1, price + 3) for name, figure, price in RULES.figures)
    monkeypatch.setattr(records, "RULES", RULES._replace(tolls=(10**6,) * 9, drop_dew=1, figures=figures))
    assert final_run(sample()).score == WON


def test_every_rule_can_be_read_back():
    assert {*RULE_BOUNDS, "figures"} == set(RULES._fields)
    record = RunRecord(Deal("ž", "miner", 3, ("kite", "moss"), True), (), 2, date(2026, 3, 1), 77)
    assert parse_run("a", json.dumps(records.run_json(record)).encode()) == record


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 2}, "needs a newer Bubble Travel"),
        ({"tier": 6}, "tier: expected a whole number from 1 to 5"),
        ({"bag": "sack"}, "bag: expected one of traveller"),
        ({"pool": ["wand"]}, "pool: an expedition has nothing named 'wand'"),
        ({"figures": {"kite": [1]}}, "figures: kite: expected a figure and a price"),
        ({"figures": {"kite": [10**9, 1]}}, "figures: kite: expected a whole number"),
        ({"rules": {"tolls": [1]}}, "rules: tolls: the list is too short"),
        ({"actions": ["fan B4 right"]}, "action 1: 'fan B4 right' should be written like '1 fan B4 right'"),
        ({"actions": ["buy 1"]}, "action 1 (buy 1) is illegal: that cannot be done at this point"),
        ({"actions": ["drift"] * 3001}, "actions: the list is too long"),
    ],
)
def test_a_bad_record_is_refused_with_its_file_and_the_cause(tmp_path, capsys, change, cause):
    path = tmp_path / "bad.json"
    path.write_text(json.dumps(json.loads(RUN.read_bytes()) | change))
    assert main(["replay", str(path)]) == 1
    error = capsys.readouterr().err
    assert error.startswith(f"{path}: ")
    assert cause in error


def test_a_run_continues_where_it_was_saved(tmp_path):
    profile = opened(tmp_path)
    active = ActiveRun(Expedition(), profile, 1, Random(1))
    active.save()
    assert (profile.games.newest_unfinished(KIND), active.run.deal.lesson) == (None, True)
    for play in route_plays(active.run.shaft):
        active.apply(play)
        active.save()
    profile.close()
    profile = opened(tmp_path)
    saved = profile.games.newest_unfinished(KIND)
    record, _ = profile.games.load(saved, parse_checked_run)
    assert ActiveRun(Expedition(resumed=(saved.id, record)), profile, 1, Random(2)).run == active.run
    assert feat(profile.progress.feats, "shafts") == 1


def test_a_win_opens_things_and_survives_an_export(tmp_path):
    profile, other = opened(tmp_path / "a"), opened(tmp_path / "b")
    assert {"hike", "sailor", "trapdoor"} <= set(replayed(profile, sample()).newly_opened)
    finish(export_folder(profile, tmp_path / "export"))
    assert finish(import_folder(other, tmp_path / "export")) == []
    assert [(game.status, game.points) for game in listed(other)] == [("won", WON)]
    assert [is_open(other.progress.feats, tier) for tier in ("hike", "trek")] == [True, False]
    deal = new_record(Expedition(), other.progress, 1, Random(1)).deal
    assert ("trapdoor" in deal.pool, deal.lesson) == (True, False)


def test_a_new_player_has_no_locked_charm_except_in_the_run_of_the_day():
    first = new_record(Expedition(), Progress(), 1, Random(1))
    assert set(first.deal.pool) == set(POOL) - LOCKS.keys()
    days = [
        new_record(Expedition(day=date(2026, 3, day)), Progress(), 1, Random(n)).deal
        for n, day in enumerate((1, 1, 2))
    ]
    assert days[0] == days[1] != days[2]
    assert days[0].pool == POOL


@pytest.mark.parametrize("deal", [Deal("žluťoučký kůň" * 9, "sailor", 5, ("kite",)), Deal("12", lesson=True)])
def test_a_code_deals_the_same_run_and_carries_the_score(deal):
    same, to_beat = challenge_from_code(f" {code_of(deal, 10**14).lower().replace('-', ' ')}\n")
    assert (same._replace(seed=deal.seed), to_beat) == (deal, 10**14)
    assert start_run(same).shaft == start_run(deal).shaft


def test_a_code_from_other_rules_has_no_score_to_beat():
    assert challenge_from_code(code_of(Deal("1", rules=RULES._replace(lives=9)), 500)) == (Deal("1"), 0)


def test_the_sample_code_deals_the_sample_run():
    deal, expected = challenge_from_code((SAMPLES / "code.txt").read_text()).deal, sample().deal
    assert (deal.number, deal.bag, deal.tier, deal.lesson) == (expected.number, "traveller", 1, False)


def test_a_code_with_a_tier_of_a_later_release_asks_for_a_newer_game(rig):
    assert "newer version" in open_code(rig.context, code_of(Deal("1", tier=len(TIERS) + 1), 500))


def test_a_slip_in_a_code_is_caught():
    code = code_of(Deal("1"), 500).replace("-", "")
    slips = [code[:at] + "23"[letter == "2"] + code[at + 1 :] for at, letter in enumerate(code)]
    for text in (*slips, "", "X", code + "?", code * 1000):
        with pytest.raises(NotationError, match="check it for a slip"):
            challenge_from_code(text)


def test_everything_has_a_name_and_a_sentence_and_every_lock_a_key():
    assert WORDS.keys() == {*EFFECTS, *BAGS, *ACTS, *BASIC_SOURCES}
    assert sentence_of("kite", RULES._replace(figures=(("kite", 77, 1),))).endswith("adds 77 spin.")
    assert LOCKS.keys() <= WORDS.keys()
    assert how_to_open("encore") == "Make a chain of 10 hops."

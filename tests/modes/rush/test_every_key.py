"""Runs with every key that format 1 has gained since release 1.0."""

import json
import shutil
from datetime import date

import pytest

from game.engine.rush.log import final_run
from game.engine.rush.orders import Signal
from game.modes.rush.records import parse_checked_run, parse_run, run_json
from tests.support.paths import DATA
from tests.support.saves import opened

SAMPLE = DATA / "formats" / "1-every-key"


@pytest.fixture
def profile(tmp_path):
    profile = opened(shutil.copytree(SAMPLE, tmp_path / "home"))
    yield profile
    assert profile.take_notices() == []


def test_scores_and_the_waiting_run(profile):
    (entry,) = profile.games.high_scores("2026-12-25:2")
    assert (entry.id, entry.initials, entry.points, entry.moves, entry.helped) == (
        "20261225-115347-7c36df6d",
        "EVA",
        9550,
        5,
        True,
    )
    of_the_day = profile.games.load(entry, parse_run)
    assert (of_the_day.day, of_the_day.computers) == (date(2026, 12, 25), (1,))
    assert final_run(of_the_day.log).score.points == entry.points
    record, run = profile.games.load(profile.games.newest("rush", "status = 'playing'"), parse_checked_run)
    assert (run.pace, run.number, run.score.points, run.lives) == ("relaxed", 2, 3200, 4)
    assert run_json(record) == json.loads((SAMPLE / "rush" / "current.json").read_bytes())
    assert {timed.order for timed in record.log.orders + of_the_day.log.orders} >= set(Signal)

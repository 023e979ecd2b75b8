"""The runs that release 1.1 wrote in play."""

import json
import shutil

import pytest

from game.modes.rush.records import parse_checked_run, run_json
from tests.support.paths import DATA
from tests.support.saves import opened

SAMPLE = DATA / "releases" / "1.1" / "home"


SEEN = json.loads(SAMPLE.with_suffix(".json").read_text(encoding="utf-8"))


@pytest.fixture(params=["first start", "second start"])
def profile(request, tmp_path):
    home = shutil.copytree(SAMPLE, tmp_path / "home", copy_function=shutil.copyfile)
    if request.param == "second start":
        opened(home).close()
    profile = opened(home)
    yield profile
    assert profile.take_notices() == []


def test_scores_and_the_waiting_run(profile):
    (waiting,) = profile.games.select("kind = 'rush' AND status = 'playing'")
    record, run = profile.games.load(waiting, parse_checked_run)
    assert SEEN["waiting"] == {
        "record": run_json(record),
        "points": run.score.points,
        "lives": run.lives,
        "shaft": run.number,
    }
    for table, entries in SEEN["scores"].items():
        runs = profile.games.high_scores(table)
        assert [[run.id, run.initials, run.points, run.moves, run.helped] for run in runs] == entries
        assert [profile.games.load(run, parse_checked_run)[1].score.points for run in runs] == [
            run.points for run in runs
        ]
    assert len(profile.games.select("kind = 'rush' AND status = 'lost'")) == 2
    assert profile.progress.heights == SEEN["heights"]

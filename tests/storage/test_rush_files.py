"""Stored runs and tables, and the commands that read them."""

import json
import shutil
from pathlib import Path

import pytest
from game.storage.high_score_tables import PLACES, HighScore

from game.cli import main
from game.engine.rush.tuning import Pace
from game.modes.rush.runs import Rush
from game.storage.profile import Profile
from game.storage.writer import Writer

SAMPLE = Path(__file__).parents[1] / "data" / "formats" / "rush-1"
RUN = SAMPLE / "rush" / "runs" / "last.json"


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(SAMPLE, tmp_path / "home")


def test_format_1_opens_whole(folder):
    profile = Profile(folder)
    _, run = profile.rush.unfinished
    assert (run.number, run.score.points, run.crew) == (2, 4700, (0, 1))
    assert profile.rush.scores.tables["standard:2"][0][1:] == ("ZOE", 17850, 8, False)
    assert profile.take_notices() == []


def test_replay_reads_a_run(capsys):
    assert main(["replay", str(RUN), "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert (report["status"], report["score"], report["shafts"]) == ("lost", 17850, 8)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 3}, "needs a newer Bubble Travel"),
        ({"players": 5}, "players: expected a whole number from 1 to 4"),
        ({"pace": "brisk"}, "pace: expected one of standard, relaxed"),
        ({"day": "soon"}, "day: expected a date"),
        ({"orders": ["fan B2 right"]}, "order 1: expected a tick, a player"),
        ({"orders": ["9 1 hurry", "8 1 ease"]}, "order 2: its tick"),
        ({"orders": ["9 1 dance"]}, "order 1: 'dance' is no order"),
        ({"orders": ["9 1 fan A2 right"]}, "order 1, 'fan A2 right', is refused: tokens go inside"),
        ({"orders": ["9 3 hurry"]}, "the player is not in this shaft"),
        ({"orders": ["99999 1 hurry"], "ticks": 99999}, "the game is over"),
    ],
)
def test_a_bad_run_is_refused_with_its_file_and_the_cause(tmp_path, capsys, change, cause):
    path = tmp_path / "bad.json"
    path.write_text(json.dumps(json.loads(RUN.read_text()) | change))
    assert main(["replay", str(path)]) == 1
    error = capsys.readouterr().err
    assert error.startswith(f"{path}: ")
    assert cause in error


@pytest.mark.parametrize("name", ["scores.json", "current.json"])
def test_a_damaged_file_is_set_aside_for_its_backup(folder, name):
    whole, path = Profile(folder).rush, folder / "rush" / name
    shutil.copy(path, f"{path}.bak")
    path.write_text(path.read_text()[:40])
    profile = Profile(folder)
    assert (profile.rush.scores, profile.rush.unfinished) == (whole.scores, whole.unfinished)
    assert profile.take_notices() == [f"{name} was damaged, so it was set aside and its backup is used."]
    assert Path(f"{path}.damaged-1").exists()


def test_a_newer_versions_files_are_left_alone(folder):
    record, newer = Profile(folder).rush.run("last"), '{"format": 3}'
    paths = [folder / "rush" / name for name in ("scores.json", "current.json")]
    for path in paths:
        path.write_text(newer)
    Profile(folder).rush.finish(record, "standard:1", HighScore("new", "AAA", 5, 0), 3)
    assert [path.read_text() for path in paths] == [newer, newer]


def test_a_kill_between_two_writes_leaves_no_score_without_its_run(folder):
    found = []

    class Watched(Writer):
        def submit(self, file, write):
            write()
            store = Profile(folder).rush
            found.extend(store.run(entry.run) for entry in store.scores.tables.get("relaxed:1", ()))

    record = Profile(folder).rush.run("last")
    Profile(folder, Watched()).rush.finish(record, "relaxed:1", HighScore("new", "AAA", 5, 0), 3)
    assert found
    assert None not in found


def test_two_copies_share_a_table_and_a_run_that_drops_out_is_deleted(folder):
    stores = Profile(folder).rush, Profile(folder).rush
    record = stores[0].run("last")
    for number in range(1, PLACES + 2):
        stores[number % 2].finish(record, "relaxed:1", HighScore(f"run-{number}", "AAA", number, 0), number)
    scores = Profile(folder).rush.scores
    assert [entry.points for entry in scores.tables["relaxed:1"]] == list(range(PLACES + 1, 1, -1))
    assert scores.heights["relaxed:1"] == PLACES + 1
    assert not (folder / "rush" / "runs" / "run-1.json").exists()


def test_the_rush_command_opens_the_window_on_a_run(monkeypatch):
    opened = []
    monkeypatch.setattr("game.app.launch.launch", lambda start: opened.append(start) or 0)
    assert main(["rush", "--seed", "Ann"]) == 0
    assert opened == [Rush(Pace.STANDARD, "Ann")]

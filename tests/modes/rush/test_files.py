"""Stored runs and tables, and the commands that read them."""

import json
import shutil

import pytest

from game.cli import main
from game.engine.rush.tuning import Pace
from game.modes.rush.records import parse_checked_run
from game.modes.rush.routes import Rush
from game.storage.saves.games import HIGH_SCORES
from tests.support.paths import DATA
from tests.support.saves import opened

SAMPLE = DATA / "formats" / "rush-1"
RUN = SAMPLE / "rush" / "runs" / "last.json"


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(SAMPLE, tmp_path / "home")


def contents(profile):
    _, run = profile.games.load(profile.games.newest("rush", "status = 'playing'"), parse_checked_run)
    best = profile.games.high_scores("standard:2")[0]
    return (run.number, run.score.points, run.crew), (best.initials, best.points, best.moves, best.helped)


WHOLE = (2, 4700, (0, 1)), ("ZOE", 17850, 8, False)


def test_format_1_opens_whole(folder):
    profile = opened(folder)
    assert (contents(profile), profile.take_notices()) == (WHOLE, [])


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
def test_a_damaged_file_is_read_from_its_backup(folder, name):
    path = folder / "rush" / name
    shutil.copy(path, f"{path}.bak")
    path.write_text(path.read_text()[:40])
    assert contents(opened(folder)) == WHOLE


def test_a_newer_versions_files_are_left_alone(folder):
    paths, newer = [folder / "rush" / name for name in ("scores.json", "current.json")], '{"format": 3}'
    for path in paths:
        path.write_text(newer)
    assert opened(folder).take_notices() == [
        "scores.json (+1) comes from a newer version of the game and is left alone."
    ]
    assert [path.read_text() for path in paths] == [newer, newer]


def test_two_copies_share_a_table_and_a_run_that_drops_out_is_kept(folder):
    copies = opened(folder).games, opened(folder).games
    run = copies[0].newest("rush", "status = 'lost'")._replace(subject="relaxed:1", initials="AAA")
    for number in range(1, HIGH_SCORES + 2):
        copies[number % 2].save(run._replace(id=f"run-{number}", points=number))
    for games in copies:
        assert [entry.points for entry in games.high_scores("relaxed:1")] == list(
            range(HIGH_SCORES + 1, 1, -1)
        )
        assert games.get("run-1")


def test_the_rush_command_opens_the_window_on_a_run(monkeypatch):
    opened = []
    monkeypatch.setattr("game.app.launch.launch", lambda start: opened.append(start) or 0)
    assert main(["rush", "--seed", "Ann"]) == 0
    assert opened == [Rush(Pace.STANDARD, "Ann")]


def test_a_run_of_rush_gets_it_too(tmp_path, capsys):
    run = {"format": 1, "kind": "rush", "seed": "a", "ticks": 1, "orders": [], "player": 2}
    (tmp_path / "run.json").write_text(json.dumps(run))
    assert main(["replay", str(tmp_path / "run.json")]) == 0
    assert [line.split("'")[1] for line in capsys.readouterr().err.splitlines()] == ["player"]

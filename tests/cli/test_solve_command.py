import json
import sys

import pytest

from game.cli import main
from game.cli import solve as solve_command
from game.engine import deal
from game.storage.records import Record, record_json

BOARD = ["###E#", "#...#", "#...#", "#...#", "#...#", "#...#", "##S##"]


@pytest.fixture
def write(tmp_path):
    def write(name, **keys):
        path = tmp_path / f"{name}.json"
        path.write_text(json.dumps({"format": 1, "board": BOARD, **keys}))
        return str(path)

    return write


def json_lines(capsys):
    return [json.loads(line) for line in capsys.readouterr().out.splitlines()]


def test_solve_answers_each_file_and_its_line_replays_to_a_win(write, capsys):
    files = [write("fan", bag=["fan"]), write("bad", bag=["hammer"]), write("empty")]
    assert main(["solve", *files, "--json", "--shortest"]) == 1
    won, refused, impossible = json_lines(capsys)
    assert (won["result"], won["shortest"], won["moves"]) == ("won", True, 4)
    assert "hammer" in refused["error"]
    assert (impossible["result"], impossible["actions"], impossible["shortest"]) == ("impossible", [], False)
    assert main(["replay", write("line", bag=["fan"], actions=won["actions"]), "--json"]) == 0
    assert json_lines(capsys)[0]["status"] == "won"


def test_solve_tells_people_the_outcome(write, capsys):
    main(["solve", write("fan", bag=["fan"]), write("empty"), "--shortest"])
    main(["solve", write("classic", **record_json(Record(deal("x")))), "--seconds", "0"])
    out, err = capsys.readouterr()
    assert all(
        words in out for words in ("Won in 4 moves, the shortest.", "  1. fan", "Impossible", "Unknown")
    )
    assert not err


def test_progress_shows_on_a_terminal_and_is_wiped(write, capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setattr(solve_command, "_SECONDS_A_REDRAW", 0)
    main(
        [
            "solve",
            write("classic", **record_json(Record(deal("x")))),
            "--seconds",
            "0.3",
            "--shortest",
            "--json",
        ]
    )
    out, err = capsys.readouterr()
    assert "\rSearching" in err
    assert err.endswith(" \r")
    assert not json.loads(out)["shortest"]


@pytest.mark.parametrize("seconds", ["-1", "nan", "inf", "soon"])
def test_a_wrong_number_of_seconds_is_a_wrong_call(write, capsys, seconds):
    assert main(["solve", write("empty"), f"--seconds={seconds}"]) == 2
    assert "not a number of seconds" in capsys.readouterr().err


def test_hint_gives_an_action_and_refuses_a_finished_game(write, capsys):
    assert main(["hint", write("empty"), write("over", actions=["drift"] * 5), "--json"]) == 1
    hinted, refused = json_lines(capsys)
    assert hinted == {"action": "drift"}
    assert refused["error"].endswith("over.json: the game is already lost, so there is nothing to hint")

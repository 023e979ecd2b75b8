import json
import re
import sys
import types

import pytest

from game.cli import main
from game.engine import deal
from game.paths import LEVELS
from game.storage.records import Record, record_json
from tests.support.positions import record_of, room


@pytest.fixture
def run(capsys):
    def run(*words):
        status = main([str(word) for word in words])
        out, err = capsys.readouterr()
        return status, out.splitlines(), err.splitlines()

    return run


@pytest.fixture
def saved(tmp_path):
    def saved(document, name="game.json"):
        (tmp_path / name).write_text(json.dumps(document))
        return tmp_path / name

    return saved


@pytest.fixture
def launched(monkeypatch):
    """The files that a window was opened on. The window itself is tested elsewhere."""
    paths = []
    window = types.SimpleNamespace(launch=lambda path: paths.append(path) or 7)
    monkeypatch.setitem(sys.modules, "game.app.launch", window)
    return paths


def test_deal_prints_one_solo_record_by_default(run):
    status, [line], err = run("deal")
    record = json.loads(line)
    assert (status, err) == (0, [])
    assert record == record_json(Record(deal(record["seed"], 8, "coop", 1), extras={"seed": record["seed"]}))
    assert run("deal")[1] != [line]


def test_deal_takes_every_option(run):
    _, [line], _ = run(
        "deal", "--seed", "žába", "--columns", 10, "--bag", "Spiky", "--players", 3, "--shared"
    )
    assert line.isascii()
    assert record_of(json.loads(line)).setup == deal("žába", 10, "spiky", 3, shared=True)


def test_each_of_many_deals_names_a_seed_that_deals_it_again(run):
    lines = run("deal", "--seed", "x", "--count", 3)[1]
    assert len({record_of(json.loads(line)).setup for line in lines}) == 3
    assert lines == [run("deal", "--seed", seed)[1][0] for seed in ("x", "x/2", "x/3")]


def test_deal_prints_a_levels_start(run):
    status, [line], _ = run("deal", "--level", LEVELS / "template.tmx")
    record = record_of(json.loads(line))
    assert status == 0 and record.setup.open_bag and record.setup.bag and not record.actions


@pytest.mark.parametrize(
    "call",
    [
        "juggle",
        "--fast",
        "deal --columns 7",
        "deal --players 0",
        "deal --count 0",
        "deal --count two",
        "deal --col 8",
        "deal extra",
        "deal --level a.tmx --seed 1",
        "replay",
        "replay a.json --jsno",
        "play a.json b.json",
    ],
)
def test_a_wrong_call_has_status_2(run, call):
    status, out, err = run(*call.split())
    assert (status, out) == (2, []) and "error:" in err[-1]


def test_version(run):
    status, [line], _ = run("--version")
    assert status == 0 and re.fullmatch(r"bubble-travel \d+\.\d+\.\d+", line)


def test_replay_as_json(run, saved):
    record = room("keep", marks={"D2": "o"}, bag=["turn", "fan"], players=2)
    status, [line], _ = run("replay", saved(record), "--json")
    assert status == 0
    assert json.loads(line) == {
        "status": "playing",
        "bubble": "D2",
        "air": "up",
        "board": record["board"],
        "hand": ["turn", "fan", None, None],
        "seat": 1,
        "legal": ["steer left", "steer right"],
        "trail": ["D2"],
        "moves": 1,
        "score": 0,
        "dew_left": [],
    }


@pytest.mark.parametrize(
    ("record", "row", "words"),
    [
        (room("drift"), " 2 # . . @ . . . #", "Seat 1 is to let the bubble drift"),
        (room("drift", bubble="G9"), "10 # # # # # # @ #", "Won on move 1"),
        (room("drift", marks={"D2": "*"}), " 2 # . . @ . . . #", "popped at D2, because it hit spikes"),
    ],
)
def test_replay_for_people(run, saved, record, row, words):
    _, out, _ = run("replay", saved(record))
    assert row in out and "   A B C D E F G H" in out and words in out[-1]


def test_a_refused_file_does_not_stop_the_others(run, saved):
    good, bad = saved(room()), saved(room("drift", "keep"), "bad.json")
    status, out, err = run("replay", good, bad, "--json", good)
    assert status == 1
    assert err == [f"{bad}: action 2 (keep) is illegal: the acting seat has no such token to play (T3)"]
    assert [json.loads(line).get("error") for line in out] == [None, err[0], None]


def test_several_reports_for_people_are_named(run, saved):
    paths = saved(room(), "a.json"), saved(room(), "b.json")
    assert [line for line in run("replay", *paths)[1] if line.endswith(":")] == [f"{path}:" for path in paths]


def test_the_solvers_commands_are_wired_in(run, saved):
    path = saved(room(bubble="G9"))
    assert json.loads(run("solve", path, "--json")[1][0])["actions"] == ["drift"]
    assert json.loads(run("hint", path, "--json")[1][0])["action"] == "drift"
    assert json.loads(run("check", LEVELS / "template.tmx", "--json", "--seconds", 0.2)[1][0])["valid"]


def test_no_command_and_play_open_the_window(run, saved, launched):
    files = [saved(room()), LEVELS / "template.tmx"]
    assert [run()[0], *(run("play", file)[0] for file in files)] == [7, 7, 7]
    assert launched == [None, *files]


@pytest.mark.parametrize(("call", "name"), [("play", "a.json"), ("play", "a.TMX"), ("deal --level", "a.tmx")])
def test_a_bad_file_gets_one_line_and_no_window(run, saved, launched, call, name):
    status, out, [line] = run(*call.split(), saved([], name))
    assert (status, out, launched) == (1, [], []) and name in line

"""What programs written against release 1.0 rely on. The recorded answers never change."""

import inspect
import json

import pytest

import game.engine
from game.cli import main
from tests.support.paths import DATA

FOLDER = DATA / "releases" / "1.0"
RELEASED = json.loads((FOLDER / "interface.json").read_text(encoding="utf-8"))
# A search may find another line, and take another time, so only the kind of these values is promised.
SEARCHED = {"seconds", "actions", "action"}


@pytest.mark.parametrize("call", RELEASED["calls"], ids=lambda call: " ".join(call["words"]))
def test_a_call_gives_the_same_status_and_keys(call, capsys, monkeypatch):
    monkeypatch.chdir(FOLDER)
    assert main(call["words"]) == call["status"]
    lines = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    for line, released in zip(lines, call["lines"], strict=True):
        if call["words"][0] == "deal":
            assert line == released
        for key, value in released.items():
            if key == "legal":
                assert sorted(line[key]) == sorted(value)
            elif key == "error" or key in SEARCHED:
                assert type(line[key]) is type(value)
            else:
                assert line[key] == value, key


@pytest.mark.parametrize(("command", "flags"), RELEASED["flags"].items())
def test_every_flag_is_still_there(command, flags, capsys):
    assert main([*command.split(), "--help"]) == 0
    assert set(flags) <= set(capsys.readouterr().out.replace(",", " ").split())


@pytest.mark.parametrize(("name", "parameters"), RELEASED["parameters"].items())
def test_exported_callables_take_the_same_arguments(name, parameters):
    now = list(inspect.signature(getattr(game.engine, name)).parameters.values())
    assert [parameter.name for parameter in now[: len(parameters)]] == parameters
    assert all(parameter.default is not parameter.empty for parameter in now[len(parameters) :])


def test_every_reason_keeps_its_name():
    assert set(RELEASED["reasons"]) <= set(game.engine.Reason.__members__)


def test_a_state_keeps_its_public_attributes_and_can_be_a_key():
    state = game.engine.deal("picnic").start()
    assert (state.status, state.seat, state.moves) == ("playing", 1, 0)
    assert state.hand == ("fan", "bounce", "turn", "fan")
    assert game.engine.deal("picnic").start() in {state}

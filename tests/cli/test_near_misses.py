"""A key that was nearly one of the record's is ignored, as any other is, but not in silence."""

import json
from dataclasses import fields

import pytest

from game.app.loop import App
from game.cli import main
from game.storage.metadata import GameMetadata
from game.storage.misspelt_keys import misspelt_keys
from game.storage.records import KEYS
from tests.support.positions import room

PLAIN = {key: room(bubble="G9")[key] for key in ("format", "board", "bubble")}
SLIPS = """action:actions Actoins:actions moves:actions queue:bag bags:bag bga:bag bah:bag borad:board
player:players openBag:open_bag open-bag:open_bag card_row:card_rows buble:bubble golden:gold drops:dew"""


def meant(document):
    return [cause.values["meant"].strip("'") for cause in misspelt_keys(document, sorted(KEYS))]


@pytest.mark.parametrize("case", SLIPS.split())
def test_a_slip_or_another_name_is_a_near_miss(case):
    typed, key = case.split(":")
    assert meant({typed: []}) == [key]


def test_our_own_keys_and_a_strangers_notes_are_not():
    notes = ["saved", "tag", "tags", "author", "comment", "title", "note", "id", "expect", " BAG ", ""]
    assert meant({key: [] for key in [field.name for field in fields(GameMetadata)] + notes}) == []
    assert meant({"queue": [], "bag": [], "moves": 7}) == []


@pytest.mark.parametrize("command", ["replay", "replay --json", "solve", "hint --json", "play"])
def test_every_command_warns_once_and_does_the_same(tmp_path, capsys, monkeypatch, command):
    monkeypatch.setattr(App, "run", lambda app: None)
    path, outcomes = tmp_path / "game.json", []
    for extra in ({}, {"action": ["drift"]}):
        path.write_text(json.dumps(PLAIN | extra))
        outcomes.append((main([*command.split(), str(path)]), *capsys.readouterr()))
    (status, out, err), warned = outcomes
    assert (status, err) == (0, "")
    assert warned == (0, out, f"{path}: warning: the key 'action' is ignored; did you mean 'actions'?\n")


@pytest.mark.parametrize("command", ["replay", "play"])
def test_the_warning_explains_a_refusal(tmp_path, capsys, command):
    path = tmp_path / "game.json"
    path.write_text(json.dumps(PLAIN | {"queue": ["fan"], "actions": ["fan B1 right"]}))
    assert main([command, str(path)]) == 1
    warning, refusal = capsys.readouterr().err.splitlines()
    assert "'queue'" in warning and "is illegal" in refusal

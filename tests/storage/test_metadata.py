import json
from dataclasses import fields
from datetime import date

from hypothesis import given
from hypothesis import strategies as st

from game.engine import parse_action
from game.storage.metadata import LONGEST_TEXT, GameMetadata
from tests.support.fuzzing import any_json, quickly

EXTRAS = {
    "mode": "daily",
    "date": "2026-03-01",
    "seed": "žába",
    "code": "AB12",
    "grade": "hard",
    "par": 7,
    "level": "first-breath",
    "name": "First breath",
    "assists": ["hint", "undo"],
    "redo": ["keep", "fan B4 right"],
    "passed": True,
    "computers": [2, 3],
    "party": 3,
}


def test_every_detail_is_typed_and_written_back():
    metadata = GameMetadata.of(EXTRAS)
    assert (metadata.date, metadata.redo[1]) == (date(2026, 3, 1), parse_action("fan B4 right"))
    assert metadata.extras() == EXTRAS


def test_defaults_are_left_out():
    assert GameMetadata().extras() == {}


def test_junk_costs_only_itself():
    junk = {"mode": 3, "date": "soon", "par": True, "assists": ["undo", {}], "redo": ["keep", 7, "drift"]}
    assert GameMetadata.of(junk).extras() == {"assists": ["undo"], "redo": ["keep"]}


def test_text_is_cut_and_cleaned():
    assert GameMetadata.of({"name": "a\nb\0\u202e\ud800č"}).name == "a bč"
    assert GameMetadata.of({"name": "x" * 10_000}).name == "x" * LONGEST_TEXT


@quickly
@given(st.sampled_from([field.name for field in fields(GameMetadata)]), any_json)
def test_any_extras_give_details_that_read_back(name, value):
    metadata = GameMetadata.of({name: value})
    assert GameMetadata.of(json.loads(json.dumps(metadata.extras(), ensure_ascii=False).encode())) == metadata

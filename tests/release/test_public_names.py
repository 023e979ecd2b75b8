import doctest

import game.engine
from tests.support.paths import ROOT

MANUAL = ROOT / "docs" / "developers" / "records.md"
PROMISED = "Action NotationError Reason Refusal State deal legal_actions parse_action play"


def test_the_promised_names_are_exported():
    assert set(PROMISED.split()) <= set(game.engine.__all__) <= set(dir(game.engine))


def test_the_manual_names_every_export():
    text = MANUAL.read_text(encoding="utf-8")
    assert [name for name in game.engine.__all__ if f"`{name}" not in text] == []


def test_the_example_in_the_manual_runs():
    result = doctest.testfile(str(MANUAL), module_relative=False, encoding="utf-8")
    assert result.attempted and not result.failed

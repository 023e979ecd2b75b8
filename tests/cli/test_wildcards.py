"""The shells of Windows hand `*.json` over as it is."""

import json
from pathlib import Path

import pytest

from game.cli import main
from game.paths import LEVELS
from tests.support.positions import room


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("old [2]").mkdir()
    for drifts, name in enumerate(("a.json", "bb.json", "old [2]/c.json")):
        Path(name).write_text(json.dumps(room(*["drift"] * drifts)))
    for name in ("one.tmx", "two.tmx"):
        Path(name).write_bytes((LEVELS / "template.tmx").read_bytes())


@pytest.mark.parametrize(
    ("words", "moves"),
    [
        (["*.json"], [0, 1]),
        (["??.json", "--json", "?.json"], [1, 0]),
        (["old [2]/*.json"], [2]),
        (["*/c.json"], [2]),
    ],
)
def test_a_pattern_stands_for_its_files_in_order(capsys, words, moves):
    assert main(["replay", "--json", *words]) == 0
    assert [json.loads(line)["moves"] for line in capsys.readouterr().out.splitlines()] == moves


@pytest.mark.parametrize("pattern", ["*.none", "\0/*"])
def test_a_pattern_with_no_files_is_refused_and_stops_no_other(capsys, pattern):
    assert main(["replay", "--json", pattern, "a.json"]) == 1
    out, err = capsys.readouterr()
    assert ["error" in line for line in out.splitlines()] == [True, False]
    assert err.endswith(("*.none: there is no such file\n", "*: no file can have this name\n"))


def test_where_one_file_is_wanted_a_pattern_must_name_one(capsys):
    assert main(["deal", "--level", "o*.tmx"]) == 0
    assert main(["play", "*.tmx"]) == 1
    assert capsys.readouterr().err == "*.tmx: 2 files have such a name, and only one can be taken\n"

"""The worked cases for every rule, through the real `replay --json`."""

import json

import pytest

from game.cli import main
from tests.support.paths import DATA

CASES = json.loads((DATA / "rules.json").read_text(encoding="utf-8"))["cases"]


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['rule']} {case['name']}")
def test_worked_case(case, tmp_path, capsys):
    path = tmp_path / "case.json"
    path.write_text(json.dumps(case["record"]))
    assert main(["replay", str(path), "--json"]) == 0
    said, expected = json.loads(capsys.readouterr().out), dict(case["expect"])

    assert set(expected.pop("allows", ())) <= set(said["legal"])
    assert not set(expected.pop("forbids", ())) & set(said["legal"])
    if "legal" in expected:
        assert sorted(said["legal"]) == sorted(expected.pop("legal"))
    assert {key: said[key] for key in expected} == expected

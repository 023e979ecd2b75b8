import json

import pytest

from game.cli import main
from game.solver import solving
from game.storage.levels.user_folder import TEMPLATE
from tests.support.tmx import gids, layer, saved, tmx

# One fan must shift the bubble a column. Met on the way up it saves a move; blowing on the doorstep, none.
SHAFT = ["###E###", "#.....#", "###.###", "#.....#", "#.....#", "#.....#", "##S####"]
QUICK = "fan B2 right, drift, drift, drift"
SLOW = "fan B1 right, drift, drift, drift, drift"


@pytest.fixture
def check(tmp_path, capsys):
    def run(*options, **properties):
        assert main(["check", str(saved(tmp_path, tmx(SHAFT, **properties))), *options]) == 0
        printed = capsys.readouterr().out
        return json.loads(printed) if "--json" in options else printed

    return run


def test_check_finds_the_par_and_a_solution_that_can_be_pasted_back(check):
    found = check("--json", queue="fan")
    assert (found["valid"], found["winnable"], found["par"], found["shortest"]) == (True, True, 4, True)
    solution = check(queue="fan").split("solution: ")[1]
    assert check(queue="fan", par=4, solution=solution).endswith(": valid and winnable, par 4 (proven)\n")


def test_a_level_that_cannot_be_won_is_still_valid(check):
    found = check("--json", queue="spikes")
    assert (found["valid"], found["winnable"], found["par"]) == (True, False, None)
    assert "cannot be won" in check(queue="spikes")


def test_when_the_solver_runs_out_of_time_only_a_stored_solution_decides(check, monkeypatch):
    monkeypatch.setattr(solving, "solve", lambda *_, **__: solving.Solution("unknown"))
    assert check("--json", queue="fan")["winnable"] is None
    assert "no win was found in the time" in check(queue="fan")
    found = check("--json", queue="fan", solution=SLOW)
    assert (found["winnable"], found["par"], found["shortest"]) == (True, 5, False)


@pytest.mark.parametrize(
    ("stored", "warning"),
    [
        ({"par": 5, "solution": SLOW}, "the stored par of 5 can be beaten: set it to 4"),
        ({"par": 3}, "the stored par of 3 cannot be reached"),
        ({"par": 4, "solution": SLOW}, "the stored solution wins on move 5, but par is 4"),
        ({"solution": "fan B2 right"}, "the stored solution does not win"),
        (
            {"solution": f"{QUICK}, drift"},
            "action 5 of the stored solution, 'drift', is illegal: the game is over",
        ),
    ],
)
def test_a_stale_par_or_solution_gets_a_warning(check, stored, warning):
    assert check("--json", queue="fan", **stored)["warnings"] == [warning]


@pytest.mark.parametrize(
    ("line", "warnings"),
    [
        (SLOW, []),
        (QUICK, ["the stored dew_solution misses the dew on D2"]),
        ("fan B1 right", ["the stored dew_solution does not win"]),
        ("bounce B1", ["action 1 of the stored dew_solution, 'bounce B1', is illegal: "]),
    ],
)
def test_a_spoilt_dew_solution_gets_a_warning(check, line, warnings):
    dew = [[0] * len(row) for row in SHAFT]
    dew[-3][3] = 15
    layers = layer(gids(SHAFT)) + layer(dew, 'name="Dew"')
    found = check("--json", layers=layers, queue="fan", dew_solution=line)["warnings"]
    assert [each[: len(start)] for each, start in zip(found, warnings, strict=True)] == warnings


def test_a_refused_level_stops_no_other(tmp_path, capsys):
    assert main(["check", "--json", str(saved(tmp_path, "{}")), str(TEMPLATE)]) == 1
    printed = capsys.readouterr()
    refused, template = map(json.loads, printed.out.splitlines())
    assert refused == {"error": printed.err.strip()}
    assert template["winnable"]


def dealt(capsys, *options):
    assert main(["deal", *options]) == 0
    return json.loads(capsys.readouterr().out)


def test_a_team_levels_code_deals_the_same_record_as_its_file(check, tmp_path, capsys):
    code = check("--json", queue="fan", hand="Dealt", par=4, name="Ours")["code"]
    record = dealt(capsys, "--level", str(tmp_path / "level.tmx"))
    assert (record["players"], record["shared"]) == (4, False)
    assert dealt(capsys, "--code", f"Try {code}!") == record | {"name": "Ours"}


def test_a_deal_code_is_dealt_with_its_dew_and_a_bad_code_gets_one_line(capsys):
    record = dealt(capsys, "--code", "10VV-VJPP-KG4F")
    assert (record["code"], bool(record["dew"])) == ("10VV-VJPP-KG4F", True)
    assert main(["deal", "--code", "10VV-VJPP-KG4G"]) == 1
    assert capsys.readouterr().err.count("\n") == 1

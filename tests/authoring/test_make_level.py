"""The search that helps to design a level, and the measures that judge one."""

import random
from dataclasses import replace

import pytest

from game.engine.notation import board_rows
from game.solver.budget import Budget
from game.solver.exploring import every_win, needs_every_token
from game.solver.level_analysis import won_line
from game.solver.preview_player import preview_wins
from game.storage.levels import read_level, shipped_level, solution_moves
from game.storage.levels.properties import parse_solution
from tools import make_level
from tools.levels.drawing import Drawing
from tools.levels.sprinkling import Traffic
from tools.levels.tightening import Brief, tighten
from tools.levels.tricks import Trick, tricks_in

NODES = 20_000
ROOM = "###E### #.....# #.....# #.....# #.....# #.....# ##S####"


def setup_of(board, queue):
    return Drawing(board, [queue]).some_variant(random.Random(0))[1]


@pytest.mark.parametrize(
    ("level_id", "trick"),
    [
        ("foothold", Trick.ANCHOR),
        ("bring-your-own-door", Trick.DOOR),
        ("windbreak", Trick.SCREEN),
        ("spoke-in-the-wheel", Trick.FAN_SCREEN),
        ("two-birds", Trick.TWO_JOBS),
        ("dead-calm", Trick.CANCEL),
        ("low-ceiling", Trick.SLIDE),
        ("understudy", Trick.DUD),
        ("thermos", Trick.STACK),
        ("leapfrog", Trick.LEAP),
        ("false-door", Trick.PAST_MOUTH),
        ("whirlpool", Trick.LOOP),
        ("rabbit-hole", Trick.SINK),
        ("weathervane", Trick.TWICE),
        ("fair-trade", Trick.REDRAW),
    ],
)
def test_a_trick_is_seen_in_the_level_built_on_it_and_not_in_a_plain_one(level_id, trick):
    level, plain = shipped_level(level_id), shipped_level("there-and-back")
    assert trick in tricks_in(level.setup.start(), level.solution)
    assert trick not in tricks_in(plain.setup.start(), plain.solution)


def test_the_preview_shows_the_way_through_the_first_level_but_not_a_deep_one():
    assert preview_wins(shipped_level("first-breath").setup, games=3).wins == 1
    assert preview_wins(shipped_level("encore").setup, games=3).wins == 0


def test_a_spare_token_is_noticed_and_a_short_search_proves_nothing():
    assert needs_every_token(setup_of(ROOM, "fan").start(), 1, NODES) is True
    assert needs_every_token(setup_of(ROOM, "fan, fan").start(), 2, NODES) is False
    assert needs_every_token(shipped_level("fireworks").setup.start(), 8, 10) is None


def test_tightening_closes_the_short_cuts_and_keeps_the_chosen_win():
    loose = setup_of(ROOM, "fan, fan, fan")
    line = parse_solution("fan B1 right, fan B2 right, fan F4 left, drift, drift, drift")
    tight = tighten(loose, line, Brief())
    assert not needs_every_token(loose.start(), 3, NODES)
    assert won_line(tight, line) and needs_every_token(tight.start(), 3, NODES)


def test_dew_is_laid_where_only_the_harder_win_takes_it_all():
    bare = replace(shipped_level("morning-dew").setup, dew=0, gold=0)
    wins = list(every_win(bare.start(), Budget(NODES)))
    traffic = Traffic(bare, wins)
    chosen = max((win for win in wins if win.sketch.effort == 2), key=traffic.rarity)
    dewy = traffic.sprinkle(chosen, 3)
    assert (dewy.dew.bit_count(), dewy.gold.bit_count()) == (2, 1)
    assert not won_line(dewy, chosen.actions).missed
    assert {bool(won_line(dewy, win.actions).missed) for win in wins if win.sketch.effort == 1} == {True}


def test_a_drawing_settles_its_doors_and_scatters_in_mirrored_pairs():
    board = "#EEEEE# #.....# #?...?# #.?.?.# #.....# #.....# #SSSSS#"
    drawing, dice = Drawing(board, ["fan"], scatter="*", mirrored=True), random.Random(0)
    variants = [board_rows(drawing.some_variant(dice)[1].board) for _ in range(10)]
    assert len(set(map(tuple, variants))) > 5
    for rows in variants:
        assert (rows[0].count("E"), "".join(rows).count("*"), rows[-1].count("S")) == (1, 2, 1)
        assert all(row == row[::-1] for row in rows[1:-1])


def test_the_command_shows_a_candidate_and_saves_it_as_a_level(tmp_path, capsys):
    (file := tmp_path / "ideas.toml").write_text(f'[nudge]\nboard = "{ROOM}"\nqueues = ["fan"]\n')
    assert make_level.main([str(file), "--seconds", "0", "--out", str(tmp_path)]) == 0
    assert "[nudge] 1 found" in capsys.readouterr().out
    assert solution_moves(read_level(tmp_path / "nudge-1.tmx"))


@pytest.mark.parametrize(
    "table",
    [
        "[",
        "a = 1",
        '[a]\nboard = "#"\nqueues = ["fan"]',
        f'[a]\nboard = "{ROOM}"\nqueues = ["fna"]',
        f'[a]\nboard = "{ROOM}"\nqueues = []',
        f'[a]\nboard = "{ROOM}"\nqueues = ["fan", "fna"]',
        f'[a]\nboard = "{ROOM}"\nqueues = ["fan"]\ntricks = "magic"',
        f'[a]\nboard = "{ROOM}"\nqueues = ["fan"]\ndrops = "three"',
        f'[a]\nboard = "{ROOM}"\nqueues = ["fan"]\ncolour = 1',
    ],
)
def test_a_bad_drawing_is_refused_with_the_files_name(tmp_path, capsys, table):
    (file := tmp_path / "ideas.toml").write_text(table)
    assert make_level.main([str(file), "--seconds", "0"]) == 2
    assert capsys.readouterr().err.startswith(f"{file}: ")

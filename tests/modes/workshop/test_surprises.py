"""Surprise me: the puzzles that the Workshop makes up, and playing them."""

from dataclasses import replace
from functools import cache
from itertools import count
from random import Random

import pygame
import pytest

from game.engine import deal
from game.engine.notation import board_rows
from game.modes.workshop.random_boards import random_board
from game.modes.workshop.routes import MyLevels
from game.modes.workshop.surprise import Surprise, play_surprise
from game.modes.workshop.surprise_search import HARDNESS, MIXES, Attempt, attempt
from game.solver.jobs import Job
from game.solver.level_analysis import won_line
from game.solver.level_codes import level_code
from game.solver.preview_player import preview_wins
from game.storage.levels import earned_stars
from game.storage.records import Record
from tests.modes.workshop.every_play import can_be_won, without_each_token
from tests.modes.workshop.helpers import STRAIGHT, levels, use
from tests.support.rig import Rig
from tests.support.sweeps import sweep
from tests.support.winning import win

MAKING = "game.modes.workshop.views.surprise_making"


@cache
def found(mix, grade="gentle"):
    return next(tried.draft for seed in count() if (tried := attempt(mix, grade, seed)).found)


def in_play(rig):
    rig.until(lambda: rig.screen == "Play")
    rig.calm()
    return rig.game.variant


@pytest.mark.parametrize("mix", MIXES)
def test_a_surprise_has_its_tokens_is_won_at_par_and_has_none_to_spare(mix):
    draft = found(mix)
    assert set(MIXES[mix].sure) <= set(draft.bag) <= {*MIXES[mix].sure, *MIXES[mix].others}
    assert won_line(draft.setup, draft.solution).moves == draft.par
    assert can_be_won(draft.setup)
    assert [can_be_won(fewer) for fewer in without_each_token(draft.setup)] == [False, False]


@pytest.mark.parametrize("grade", sweep(["normal", "hard"], ["normal"]))
def test_a_harder_one_has_more_tokens_and_does_not_fall_to_the_preview(grade):
    setup = found("bounces", grade).setup
    assert len(setup.bag) == HARDNESS[grade].tokens > len(found("bounces").bag)
    assert preview_wins(setup, 100).wins <= 0.05  # other dice than the search had, so it may be lucky
    assert not any(map(can_be_won, without_each_token(setup)))


def test_boards_are_mirrored_and_differ():
    fields = [tuple(row[1:-1] for row in board_rows(random_board(Random(n)))[1:-1]) for n in range(300)]
    assert all(row[::-1].translate(str.maketrans("<>", "><")) == row for field in fields for row in field)
    assert len(set(fields)) > 290


def test_one_press_gives_a_puzzle_the_results_give_another_and_neither_makes_a_file(rig):
    rig.open(MyLevels())
    rig.key("RETURN")
    first = in_play(rig).level
    win(rig)
    rig.key("RETURN")
    assert in_play(rig).level.setup != first.setup
    assert earned_stars(first, rig.context.profile.progress) == 3
    assert levels(rig) == []


def test_a_pad_chooses_how_hard_and_the_tokens_and_comes_back_to_them(rig):
    pad = rig.plug()
    rig.open(MyLevels())
    rig.choose(pad, "grade", "bounces")
    assert in_play(rig).setup.bag == ("bounce",) * 3
    rig.press(pad, "start")
    rig.choose(pad, "map")
    assert (rig.scene.focus, rig.context.settings.surprise_grade) == ("bounces", "normal")


def test_one_under_way_is_continued_after_a_restart_and_leads_to_another_of_its_kind(tmp_path):
    draft = found("bounces")
    with Rig(tmp_path) as rig:
        rig.open(play_surprise(draft, "bounces"))
        rig.session.play(draft.solution[0], rig.session.leader)
        rig.wait(5)
        state, name = rig.state, rig.game.variant.name
    with Rig(tmp_path) as rig:
        use(rig, "continue")
        variant = in_play(rig)
        assert (rig.state, variant.name, variant.level.par) == (state, name, draft.par)
        variant.level = replace(variant.level, solution=draft.solution)  # for `win`
        win(rig)
        rig.key("RETURN")
        assert in_play(rig).setup.bag == ("bounce", "bounce")


def test_kept_twice_it_is_one_level_on_the_shelf_with_its_stars(rig):
    draft = found("bounces")
    for _ in range(2):
        rig.open(play_surprise(draft, "bounces"))
        win(rig)
        use(rig, "more", "keep")
        rig.wait(5)
    (kept,) = levels(rig)
    assert (kept.setup, kept.solution, rig.scene.focus) == (draft.setup, draft.solution, kept.path)
    assert earned_stars(kept, rig.context.profile.progress) == 3


def test_it_is_shared_as_a_code_and_edited_and_only_a_change_makes_a_file(rig):
    draft = found("bounces")
    rig.open(play_surprise(draft, "bounces"))
    name = in_play(rig).name
    rig.key("ESCAPE", "R")
    assert pygame.scrap.get_text() == level_code(draft.setup, name, draft.par)
    rig.wait(30)
    use(rig, "edit")
    assert (rig.session.draft.setup, levels(rig)) == (draft.setup, [])
    use(rig, ("add", "fan"))
    rig.wait(60)
    assert [level.setup.bag for level in levels(rig)] == [(*draft.bag, "fan")]


def test_back_cancels_the_search(rig, monkeypatch):
    job, dropped = Job(), []
    rig.open(MyLevels())
    monkeypatch.setattr(rig.context.worker, "ask", lambda *_: job)
    monkeypatch.setattr(rig.context.worker, "drop", dropped.append)
    rig.key("RETURN")
    rig.wait(30)
    assert "Thinking…" in rig.text
    rig.key("ESCAPE")
    assert (rig.screen, dropped) == ("MyLevels", [job])


@pytest.mark.parametrize(
    ("job", "word"),
    [(Job(True, Attempt(STRAIGHT, 1, False)), "No puzzle was found"), (Job(True, failed=True), "solver")],
)
def test_a_search_with_no_luck_or_no_solver_ends_with_a_word(rig, monkeypatch, job, word):
    monkeypatch.setattr(f"{MAKING}.MOST_ATTEMPTS", 12)
    rig.open(MyLevels())
    monkeypatch.setattr(rig.context.worker, "ask", lambda *_: job)
    rig.key("RETURN")
    rig.wait(30)
    assert (rig.screen, word in rig.text) == ("MyLevels", True)


def test_a_record_with_a_strange_mix_still_opens_and_a_deal_is_no_surprise(tmp_path):
    assert Surprise.resume(Record(found("bounces").setup, extras={"mix": [1]}), tmp_path).mix == "mixed"
    assert Surprise.resume(Record(deal("1"), extras={"mode": "surprise"}), tmp_path) is None

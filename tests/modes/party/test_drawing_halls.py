"""Halls in the Workshop, through the real loop."""

import shutil
from dataclasses import replace

import pygame
import pytest

from game.modes.party import hall_check
from game.modes.party.checking import bad_streams
from game.modes.party.hall_codes import hall_from_code
from game.modes.party.hall_edits import BLANK, mirrored
from game.modes.party.maps import read_hall
from game.modes.party.stages import stage, stage_path
from tests.modes.party.helpers import kick_off, skip_to

workshop = pytest.importorskip("tests.modes.workshop.helpers")
MyLevels = pytest.importorskip("game.modes.workshop.routes").MyLevels
at, edit, use = workshop.at, workshop.edit, workshop.use


@pytest.fixture
def quick_stars(monkeypatch):
    monkeypatch.setattr(hall_check, "star_targets", lambda hall, players: f"1 2 {100 * players}")


def saved(rig):
    return read_hall(rig.context.profile.levels.latest.path)


def paint(rig, tool, *names, turns=0):
    use(rig, ("tool", tool), *["rotate"] * turns)
    for name in names:
        rig.click(at(rig, name))


def test_a_pad_alone_draws_a_hall_and_tries_it_with_three_computers_which_keeps_nothing(rig, quick_stars):
    pad, party = rig.plug(), rig.context.party
    rig.choose(pad, "workshop")
    rig.press(pad, "down", "right", "right", "a", "a", "start")
    kick_off(rig)
    assert (rig.session.game.hall.marks[9, 5], list(rig.session.bots)) == ("#", [1, 2, 3])
    rig.press(pad, "x")
    assert 0 in [fan.player for fan in rig.session.game.fans]
    rig.press(pad, "start")
    assert (rig.screen, party.computers) == ("MapEditor", [])
    rig.press(pad, "start")
    kick_off(rig)
    skip_to(rig, 2)
    assert rig.session.game.score > 0
    rig.until(lambda: rig.screen == "MapEditor")
    assert (rig.context.profile.games.select("1"), party.computers) == ([], [])


def test_a_mouse_finds_its_way_from_a_trial_back_to_the_editor_even_when_it_has_been_paused(rig, quick_stars):
    edit(rig, BLANK)
    rig.click_text("Try it")
    rig.click_text("Edit")
    rig.click_text("Try it")
    rig.post(pygame.WINDOWFOCUSLOST)
    rig.wait()
    rig.click_text("Back to the editor")
    assert (rig.screen, rig.context.party.computers) == ("MapEditor", [])


def test_the_mouse_sets_everything_and_the_file_and_the_code_have_it_all(rig, quick_stars):
    session = edit(rig, BLANK)
    paint(rig, "wand", "C0", "F0", turns=2)
    paint(rig, "crew", "C0", turns=2)
    paint(rig, "weight", "C0")
    paint(rig, "door", "B9", turns=3)
    paint(rig, "bell", "D4")
    paint(rig, "bounce", "E4")
    use(rig, "wasps", "dew", ("width", -1), ("height", -1))
    rig.until(lambda: not session.thinking)
    use(rig, "share")
    hall = saved(rig)
    assert hall == hall_from_code(pygame.scrap.get_text())
    assert (hall.rows[0], hall.rows[4], hall.rows[-1]) == (
        "#S#HH###MM###LL##",
        "#..!(...........#",
        "##4##1##2##1#3###",
    )
    assert [(wand.kinds, wand.weight) for wand in hall.wands[:2]] == [
        (("leaf",), "heavy"),
        (("moon", "leaf"), "light"),
    ]
    assert (set(hall.timers), hall.stars[3]) == ({"change", "wasps", "bells"}, (1, 2, 400))
    paint(rig, "wand", "F0")
    use(rig, "mirror")
    assert [wand.kinds for wand in saved(rig).wands[-2:]] == [("moon",), ("leaf",)]
    assert ")!" in saved(rig).rows[4] and "change" not in saved(rig).timers


def test_it_says_what_is_missing_and_an_unfinished_hall_comes_back(rig, quick_stars):
    session = edit(rig, BLANK)
    paint(rig, "wand", "C3")
    assert "A wand goes in the floor" in rig.text
    paint(rig, "obstacle", "F1")
    rig.until(lambda: not session.thinking)
    assert "A stream cannot be brought home" in rig.text
    paint(rig, "lever", "C3")
    rig.key("T")
    assert rig.screen == "MapEditor" and "gate and a lever" in rig.text
    rig.open(MyLevels())
    rig.click_text("Not finished")
    assert "Play it" not in rig.text
    rig.click_text("Edit")
    assert rig.session.draft == session.finished


def test_a_stage_becomes_a_hall_of_versus_which_is_tried_and_played_from_the_shelf(rig, quick_stars):
    edit(rig, BLANK)
    paint(rig, "lantern", "C3")
    use(rig, "versus", "try")
    assert (rig.session.game.versus, len(rig.session.bots)) == (True, 3)
    rig.open(MyLevels())
    rig.click_text("Mine")
    rig.click_text("Play it")
    gathering = rig.scene.gathering
    assert (gathering.versus, gathering.hall) == (True, saved(rig)) and rig.context.party.computers
    rig.key("ESCAPE")
    assert (rig.screen, rig.context.party.computers) == ("MyLevels", [])


def test_a_map_from_tiled_keeps_its_stars_until_it_is_edited_and_undo_brings_them_back(rig, quick_stars):
    folder = rig.context.profile.levels
    folder.path.mkdir()
    path = folder.path / "mine.tmx"
    shutil.copy(stage_path(24), path)
    for press, is_as_before in (("E", True), ("C", False), ("Q", True)):
        rig.open(workshop.editing(folder.open(path)))
        rig.key(press)
        rig.until(lambda: not rig.session.thinking)
        assert (read_hall(path) == stage(24), read_hall(path).idea) == (is_as_before, stage(24).idea)
    assert [name for name, _stamp in folder.files()] == ["mine.tmx"]


def test_the_blank_hall_is_a_fair_stage_whose_stars_follow_what_computers_score():
    assert bad_streams(BLANK.hall) == bad_streams(mirrored(BLANK).hall) == []
    shut = replace(BLANK, rows=(BLANK.rows[0], "#" * 18, *BLANK.rows[2:])).with_texts({"dew": ""})
    assert hall_check.star_targets(shut.hall, 1) == "100 200 300"
    assert int(hall_check.star_targets(BLANK.hall, 1).split()[0]) > 1000


def test_arrows_reach_every_button_and_an_undo_may_take_one_away(rig, quick_stars):
    edit(rig, BLANK)
    assert workshop.reached_by_arrows(rig) == {item.key for item in rig.scene.items()[0]}
    use(rig, "versus", "versus", ("tool", "ring"))
    for name in ("Q", "W"):  # within one tick
        rig.post(pygame.KEYDOWN, scancode=getattr(pygame, f"KSCAN_{name}"), key=0, mod=0)
    rig.wait()
    assert (rig.session.draft.versus, rig.scene.focus, rig.scene.brush.piece) == (True, "board", "wall")


def test_a_hall_is_drawn_in_the_scenery_of_its_play_and_its_way_out_is_back_to_it(rig, quick_stars):
    rig.open(MyLevels())
    rig.click_items("new-halls")
    paint(rig, "obstacle", "D4")
    drawn_in = rig.scene.board.theme
    use(rig, "done")
    rig.until(lambda: saved(rig).stars[3] == (1, 2, 400))  # it was left before computers had played it
    rig.click_text("Hall 1")
    rig.click_text("Play it")
    rig.scene.gathering.set_computers(2)
    rig.key("RETURN")
    rig.until(lambda: rig.screen == "Play")
    assert rig.game.theme == drawn_in != rig.app.stack.scenes[1].theme
    rig.key("ESCAPE")
    rig.click_text("Workshop")
    assert (rig.screen, rig.scene.focus.name, rig.context.party.computers) == ("MyLevels", "hall-1.tmx", [])


def test_a_shipped_hall_can_be_copied(rig, quick_stars):
    rig.open(MyLevels())
    rig.click_items("from-copy")
    rig.click_text("Halls")
    rig.key("RIGHT", "RETURN")
    hall = rig.session.draft.hall
    assert (hall.name, hall.rows, hall.wands) == (f"Copy of {stage(2).name}", stage(2).rows, stage(2).wands)

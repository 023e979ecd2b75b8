"""The Workshop's list of levels, and the ways in which a level gets into it."""

import shutil
from dataclasses import replace

import pygame

from game.modes.workshop.level_list import LOOK_EVERY
from game.modes.workshop.own_level import OwnLevel
from game.modes.workshop.routes import MyLevels, StartingPoints
from game.solver.level_codes import level_code
from game.storage.levels import (
    campaign_levels,
    read_level,
    shipped_level,
    solution_fault,
)
from tests.modes.workshop.helpers import STRAIGHT, keep, levels, use

FIRST = campaign_levels()[0]


def test_ones_own_code_adds_no_copy_of_a_renamed_level(rig):
    renamed = replace(STRAIGHT, name='My "Tower" & <ž>')
    keep(rig, STRAIGHT).save(renamed)
    rig.context.profile.levels.add(renamed)
    assert [level.name for level in levels(rig)] == [renamed.name]


def test_a_copy_of_a_campaign_level_or_of_a_saved_game_is_a_start(rig):
    rig.open(StartingPoints())
    rig.key("RETURN")
    assert rig.session.draft.setup == FIRST.setup
    rig.play(OwnLevel.start(shipped_level("staircase")).record)
    rig.key("F", "F")
    state = rig.state
    rig.open(StartingPoints())
    rig.click_text("Past games")
    rig.key("RETURN")
    copy = rig.session.draft.setup.start()
    assert (copy.board, copy.bubble, state.moves > 0) == (state.board, state.bubble, True)


def test_the_list_notices_a_new_file_and_gives_the_solvers_verdict_not_the_files(rig):
    rig.open(MyLevels())
    walled = replace(STRAIGHT, rows=("##E##", "#...#", "#####", *["#...#"] * 3, "##S##"), par=2)
    shutil.copy(keep(rig, walled).path, rig.context.profile.levels.path / "second.tmx")
    rig.wait(LOOK_EVERY + 10)
    assert rig.text.count("Cannot be won") == 2
    assert "Par 2" not in rig.text


def test_a_level_left_before_the_solver_answered_gets_its_par_in_the_list(rig):
    rig.open(MyLevels())
    rig.key("DOWN", "RETURN", "SPACE", "ESCAPE")
    assert levels(rig)[0].par is None
    rig.wait(20)
    assert (levels(rig)[0].par is not None, solution_fault(levels(rig)[0])) == (True, None)


def test_copy_rename_delete_and_the_way_back(rig):
    keep(rig, STRAIGHT)
    rig.open(MyLevels())
    rig.click_text("Straight")
    rig.click_text("Make a copy")
    rig.key("RETURN")
    rig.click_text("Rename")
    rig.wait()
    rig.type("Žeb")
    rig.type("řík")
    rig.key("RETURN")
    assert sorted(level.name for level in levels(rig)) == ["Straight", "Žebřík"]
    rig.click_text("Straight")
    rig.click_text("Delete")
    assert [level.name for level in levels(rig)] == ["Žebřík"]
    rig.open(MyLevels())
    rig.click_text("Undo delete")
    assert len(levels(rig)) == 2
    assert "Straight" in rig.text


def test_in_a_party_deleting_takes_a_hold(rig):
    keep(rig, STRAIGHT)
    pads = rig.sit(2)
    rig.open(MyLevels())
    rig.click_text("Straight")
    rig.choose(pads[1], "delete")
    assert len(levels(rig)) == 1
    rig.hold(pads[1], "a")
    assert not levels(rig)


def test_of_500_levels_only_those_near_the_view_are_read(rig):
    path = keep(rig, STRAIGHT).path
    for number in range(499):
        shutil.copy(path, path.with_stem(str(number)))
    rig.open(MyLevels())
    rig.wait(12)
    rig.key("E", "E", "E")
    rig.wait(12)
    listed = rig.scene.list.levels
    assert (len(listed), rig.text.count("Straight")) == (500, 12)
    assert sum(each.file is not None for each in listed) < 50


def test_the_folder_is_opened_and_a_template_supplied(rig, monkeypatch):
    opened = []
    monkeypatch.setattr("game.scenes.context.open_in_file_manager", opened.append)
    rig.open(MyLevels())
    use(rig, "folder", "template")
    assert opened == [rig.context.profile.folder / "levels"]
    assert read_level(opened[0] / "template.tmx").setup.bag == ("fan",)
    assert rig.scene.list.levels == []


def test_one_button_pastes_and_a_bad_paste_gets_one_line(rig):
    code, pad = level_code(FIRST.setup), rig.plug()
    rig.open(MyLevels())
    rig.press(pad, "up", "right", "a")
    for text, line in {"hello": "no code in", code[:-1]: "not valid", code * 400: "too long"}.items():
        pygame.scrap.put_text(text)
        rig.press(pad, "y")
        assert line in rig.text
    pygame.scrap.put_text(code)
    rig.press(pad, "y")
    assert rig.state == FIRST.setup.start()


def test_a_pad_alone_goes_there_from_the_title_and_back(rig):
    pad = rig.plug()
    rig.choose(pad, "workshop")
    assert rig.screen == "MyLevels"
    rig.press(pad, "b")
    assert rig.screen == "Title"

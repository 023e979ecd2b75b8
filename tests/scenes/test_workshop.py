"""The Workshop, through the real loop."""

import shutil
from dataclasses import replace
from unittest.mock import Mock

import pygame
import pytest

from game.engine.bag import Token
from game.engine.notation import parse_cell
from game.modes.own_level import OwnLevel
from game.scenes.common import routes
from game.session.level_edits import BLANK
from game.session.level_list import LOOK_EVERY
from game.session.party import Player
from game.solver.deal_codes import Grade, named_deal
from game.solver.level_codes import level_code
from game.storage.levels import (
    campaign_levels,
    dew_solution_fault,
    earned_stars,
    read_level,
    shipped_level,
    solution_fault,
    user_levels,
)
from game.storage.levels.level_folder import LevelFile
from game.storage.levels.maps import level_of
from game.storage.profile import Profile
from tests.support.rig import BUTTONS, Rig

FIRST = campaign_levels()[0]
STRAIGHT = replace(BLANK, rows=("##E##", *["#...#"] * 5, "##S##"), bag=(), name="Straight")


def cells(names):
    return sum(1 << parse_cell(name) for name in names.split())


def levels(rig):
    return user_levels(rig.context.profile.folder)


def keep(rig, draft):
    file = LevelFile(rig.context.profile.levels, draft)
    file.save(draft)
    return file


def edit(rig, draft=BLANK):
    rig.open(routes.Editor(LevelFile(rig.context.profile.levels, replace(draft, name="Mine"))))
    return rig.scene.session


def at(rig, name):
    return rig.scene.board.camera(rig.canvas).centre(parse_cell(name))


def use(rig, *keys):
    for key in keys:
        rig.click(rig.spot(key))


def control(rig, letter):
    rig.key(letter.upper(), letter=ord(letter), mod=pygame.KMOD_LCTRL)


def thought(rig):
    rig.until(lambda: not rig.scene.session.thinking)
    rig.wait(10)
    return rig.text


def test_a_pad_alone_draws_a_level_tries_it_and_sends_it_to_a_friend(rig, tmp_path):
    pad = rig.plug()
    rig.choose(pad, "workshop")
    rig.press(pad, "a", "up")
    pad.press(BUTTONS["a"])
    rig.wait(2)
    rig.press(pad, "right", "right")
    pad.release(BUTTONS["a"])
    rig.press(pad, "down")
    session = rig.scene.session
    assert session.draft.board.obstacles == cells("E5 F5 G5")
    assert "Par 6" in thought(rig)
    rig.press(pad, "start")
    assert rig.state == session.draft.setup.start()
    rig.press(pad, "start", "right", "right", "down", "down", "down", "right", "a")
    assert "Copied" in rig.text
    [mine], code = levels(rig), pygame.scrap.get_text()
    assert (mine.par, solution_fault(mine)) == (6, None)
    rig.press(pad, "down", "a")
    assert rig.screen == "MyLevels"
    rig.app.follow(routes.home())
    with Rig(tmp_path / "friend") as friend:
        pygame.scrap.put_text(f"Try this: “{code}”.")
        for _ in range(2):
            friend.app.follow(routes.home())
            control(friend, "v")
        assert friend.game.mode.level.setup == mine.setup
        assert [(level.id, level.name, level.par) for level in levels(friend)] == [(mine.id, "Level 1", 6)]


def test_arrows_reach_every_button_from_the_board(rig):
    edit(rig, replace(BLANK, bag=BLANK.bag * 13))
    scene = rig.scene
    rig.key(*["RIGHT"] * 4)
    reached, waiting = set(), [scene.focus, ("tool", "obstacle")]
    while waiting:
        if (key := waiting.pop()) not in reached:
            reached.add(key)
            for arrow in ("UP", "DOWN", "LEFT", "RIGHT") * (key != "board"):
                scene.focus = key
                rig.key(arrow)
                waiting.append(scene.focus)
    assert reached == {item.key for item in scene.items()[0]}


def test_a_drag_skips_no_cell_and_is_one_step_of_undo(rig):
    session = edit(rig)
    rig.click(at(rig, "B3"))
    rig.post(pygame.MOUSEMOTION, pos=rig._pixel(at(rig, "E3")), rel=(1, 1), buttons=(1, 0, 0))
    rig.wait()
    assert session.draft.board.obstacles == cells("B3 C3 D3 E3")
    use(rig, "mirror")
    assert session.draft.board.obstacles == cells("D3 E3 F3 G3")
    rig.click(at(rig, "D3"))
    assert session.draft.board.obstacles == cells("E3 F3 G3")
    use(rig, "undo", "undo", "undo")
    assert session.draft.rows == BLANK.rows
    control(rig, "y")
    assert session.draft.board.obstacles == cells("B3 C3 D3 E3")


def test_the_mouse_sets_everything_and_the_file_has_it_all(rig):
    session = edit(rig)
    for tool, name in {"fan": "B2", "teleport": "F4", "exit": "A6", "gold": "C3", "bubble": "G2"}.items():
        use(rig, ("tool", tool))
        rig.click(at(rig, name))
    rig.click(at(rig, "B2"), pygame.BUTTON_RIGHT)
    use(
        rig,
        ("width", 1),
        ("height", -1),
        "air",
        "air",
        "hand",
        ("add", "turn"),
        ("add", "bounce"),
        ("slot", 0),
    )
    rig.click(rig.spot(("slot", 1)), pygame.BUTTON_RIGHT)
    use(rig, "name", "clear", "O", "K", "done", "done")
    [level] = levels(rig)
    setup = level.setup
    assert session.draft.rows == (
        *("#########", "E.......#", "#.......#", "#....U..#"),
        *("#.......#", "#v......#", "#.......#", "####S####"),
    )
    assert (setup, level.name) == (session.draft.setup, "Ok")
    assert (setup.bag, setup.air.word, setup.players) == (("bounce", "turn"), "left", 4)
    assert (setup.bubble, setup.gold) == (parse_cell("G2"), cells("C3"))


def test_all_flaws_show_at_once_and_an_unfinished_level_comes_back(rig):
    draft = edit(rig).draft
    rig.click(at(rig, "D7"))
    use(rig, ("tool", "spikes"))
    rig.click(at(rig, "E1"))
    rig.click(at(rig, "A3"))
    assert "Only doors go in the wall" in rig.text
    draft = rig.scene.session.draft
    assert "A door is blocked: D7 The bubble would pop at once: E1" in rig.text
    rig.key("T")
    assert (rig.screen, rig.scene.session.cursor) == ("Editor", parse_cell("D7"))
    rig.wait(10)
    rig.open(routes.MyLevels())
    rig.click_text("Not finished")
    rig.click_text("Edit")
    assert rig.scene.session.draft == draft


def test_a_trial_keeps_nothing_and_one_press_returns(rig):
    edit(rig, STRAIGHT)
    rig.key("T")
    assert "back to the editor" in rig.text
    rig.key("F")
    rig.settle()
    assert (rig.screen, rig.state.status) == ("Results", "won")
    rig.key("ESCAPE")
    assert rig.screen == "Editor"
    profile = rig.context.profile
    assert (profile.games.all(), profile.progress.best, levels(rig)) == ([], {}, [])


def test_the_solver_speaks_of_dew_and_spare_tokens_and_shows_its_line(rig):
    edit(rig, replace(STRAIGHT, bag=(Token.SPIKES,), dew=cells("C3 B5")))
    text = thought(rig)
    assert all(words in text for words in ("Par 5", "At most 1 of 2 drops", "won without 1 token"))
    use(rig, "solution")
    assert "Stop" in rig.text
    rig.until(lambda: not rig.scene.lively)
    use(rig, ("tool", "eraser"))
    rig.click(at(rig, "B5"))
    assert "All the dew can be had" in thought(rig)


def test_the_solution_is_shown_among_the_ledges(rig):
    edit(rig, replace(STRAIGHT, rows=("##E##", "#...#", "##..#", *["#...#"] * 3, "##S##")))
    thought(rig)
    use(rig, "solution")
    rig.wait(20)
    picture = rig.picture()
    ledge, sky = (
        picture.get_at([side * rig.canvas.scale for side in at(rig, name)]) for name in ("B4", "D4")
    )
    assert ledge.r > sky.r + 80


def test_ones_own_code_adds_no_copy_of_a_renamed_level(rig):
    renamed = replace(STRAIGHT, name='My "Tower" & <ž>')
    keep(rig, STRAIGHT).save(renamed)
    rig.context.profile.levels.add(renamed)
    assert [level.name for level in levels(rig)] == [renamed.name]


def test_a_copy_of_a_campaign_level_or_of_a_saved_game_is_a_start(rig):
    rig.open(routes.StartingPoints())
    rig.key("RETURN")
    assert rig.scene.session.draft.setup == FIRST.setup
    rig.play(OwnLevel.start(shipped_level("staircase")).record)
    rig.key("F", "F")
    state = rig.state
    rig.open(routes.StartingPoints())
    rig.click_text("Past games")
    rig.key("RETURN")
    copy = rig.scene.session.draft.setup.start()
    assert (copy.board, copy.bubble, state.moves > 0) == (state.board, state.bubble, True)


def test_the_list_notices_a_new_file_and_gives_the_solvers_verdict_not_the_files(rig):
    rig.open(routes.MyLevels())
    walled = replace(STRAIGHT, rows=("##E##", "#...#", "#####", *["#...#"] * 3, "##S##"), par=2)
    shutil.copy(keep(rig, walled).path, rig.context.profile.levels.path / "second.tmx")
    rig.wait(LOOK_EVERY + 10)
    assert rig.text.count("Cannot be won") == 2
    assert "Par 2" not in rig.text


def test_a_level_left_before_the_solver_answered_gets_its_par_in_the_list(rig):
    rig.open(routes.MyLevels())
    rig.key("RETURN", "SPACE", "ESCAPE")
    assert levels(rig)[0].par is None
    rig.wait(20)
    assert (levels(rig)[0].par is not None, solution_fault(levels(rig)[0])) == (True, None)


def test_copy_rename_delete_and_the_way_back(rig):
    keep(rig, STRAIGHT)
    rig.open(routes.MyLevels())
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
    rig.open(routes.MyLevels())
    rig.click_text("Undo delete")
    assert len(levels(rig)) == 2
    assert "Straight" in rig.text


def test_of_500_levels_only_those_near_the_view_are_read(rig):
    path = keep(rig, STRAIGHT).path
    for number in range(499):
        shutil.copy(path, path.with_stem(str(number)))
    rig.open(routes.MyLevels())
    rig.wait(10)
    rig.key("E", "E", "E")
    rig.wait(12)
    listed = rig.scene.list.levels
    assert (len(listed), rig.text.count("Straight")) == (500, 12)
    assert sum(each.file is not None for each in listed) < 50


def test_the_folder_is_opened_and_a_template_supplied(rig, monkeypatch):
    opened = []
    monkeypatch.setattr("game.scenes.common.context.open_in_file_manager", opened.append)
    rig.open(routes.MyLevels())
    use(rig, "folder", "template")
    assert opened == [rig.context.profile.folder / "levels"]
    assert read_level(opened[0] / "template.tmx").setup.bag == ("fan",)
    assert rig.scene.list.levels == []


def test_a_long_deal_code_is_typed_shown_whole_and_copied(rig):
    code = named_deal("Christmas Eve 2026", 8, "coop", 1, False, Grade.ANY, None).code
    rig.context.profile.change(dew=False)
    rig.open(routes.NewGame())
    use(rig, "code")
    rig.type(code)
    rig.key("RETURN")
    rig.until(lambda: rig.screen == "Play")
    rig.key("ESCAPE")
    assert (len(code), code in rig.text.replace(" ", "")) == (44, True)
    pygame.scrap.put_text("")
    rig.click_text("Copy code")
    assert pygame.scrap.get_text() == code


def test_one_button_pastes_and_a_bad_paste_gets_one_line(rig):
    code, pad = level_code(FIRST.setup), rig.plug()
    rig.open(routes.MyLevels())
    rig.press(pad, "up", "a")
    for text, line in {"hello": "no code in", code[:-1]: "not valid", code * 400: "too long"}.items():
        pygame.scrap.put_text(text)
        rig.press(pad, "y")
        assert line in rig.text
    pygame.scrap.put_text(code)
    rig.press(pad, "y")
    assert rig.state == FIRST.setup.start()


@pytest.mark.parametrize(
    ("dew", "earned", "goal"),
    [
        ("C3 B3 D3", 1, "Two stars for 2 drops"),
        ("C3 B3", 2, "Three stars for all the dew"),
        ("C3 C4", 3, "Drops: 2 of 2"),
    ],
)
def test_a_dew_level_gives_stars_by_drops_and_remembers_them(rig, dew, earned, goal):
    level = level_of(replace(STRAIGHT, dew=cells(dew), par=1))
    rig.open(OwnLevel.start(level))
    assert f"Drops: 0 of {len(dew.split())}" in rig.text
    rig.key("F")
    assert rig.game.result().stars == earned
    assert earned_stars(level, Profile(rig.context.profile.folder).progress) == earned
    rig.settle()
    rig.wait(90)
    assert goal in rig.text and ("stars for" in rig.text) is (earned < 3) and "par" not in rig.text


@pytest.mark.parametrize("people", [1, 2, 3, 4])
def test_one_to_four_people_share_out_a_team_levels_seats(rig, people):
    rig.context.party.seat([Player() for _ in range(people)])
    rig.open(OwnLevel.start(level_of(replace(STRAIGHT, bag=(Token.SPIKES,) * 4, dealt=True))))
    turns = []
    for name in ("B1", "B2", "B3", "B4"):
        turns.append((rig.state.seat, rig.session.actor))
        rig.click(rig.cell(parse_cell(name)))
        rig.settle()
    assert turns == [(seat + 1, seat % people) for seat in range(4)]
    assert len(rig.context.party) == people


def test_a_board_with_stray_doors_and_an_open_wall_can_be_mended(rig):
    session = edit(rig, replace(STRAIGHT, rows=("#E.E#", "#.S.#", *["#...#"] * 4, "#####")))
    assert "More than one exit: B6, D6" in rig.text
    use(rig, ("tool", "eraser"))
    for name in ("B6", "C6"):
        rig.click(at(rig, name))
    use(rig, ("tool", "entrance"))
    rig.click(at(rig, "D0"))
    assert session.draft.rows == ("###E#", *["#...#"] * 5, "###S#")


def test_an_edit_that_cannot_be_written_harms_nothing(rig, monkeypatch):
    keep(rig, STRAIGHT)
    rig.open(routes.MyLevels())
    rig.key("RIGHT", "RIGHT", "R")
    monkeypatch.setattr(
        "game.storage.levels.level_folder.replace_file", Mock(side_effect=OSError(28, "full"))
    )
    rig.key("DOWN", "DOWN", "SPACE", "ESCAPE", "H")
    assert "cannot save" in rig.text
    assert levels(rig)[0].setup == STRAIGHT.setup


def test_the_win_with_all_the_dew_is_saved_until_an_edit_spoils_it(rig):
    editing = edit(rig, replace(STRAIGHT, dew=cells("C3")))
    editing.queue(Token.SPIKES)
    thought(rig)
    editing.save()
    assert levels(rig)[0].dew_solution and dew_solution_fault(levels(rig)[0]) is None
    editing.change(replace(editing.draft, dew=cells("C3 B5")))
    editing.save()
    assert (bool(levels(rig)[0].solution), levels(rig)[0].dew_solution) == (True, ())

"""The Workshop's editor, through the real loop."""

from dataclasses import replace
from unittest.mock import Mock

import pygame

from game.engine.bag import Token
from game.engine.notation import parse_cell
from game.input.held_controls import BUTTON_REPEAT
from game.modes.workshop.level_edits import BLANK
from game.modes.workshop.routes import MyLevels
from game.modes.workshop.views.editor import editing
from game.scenes import routes
from game.storage.levels import (
    dew_solution_fault,
    solution_fault,
)
from game.storage.levels.level_file import LevelFile
from tests.modes.workshop.helpers import (
    STRAIGHT,
    at,
    cells,
    control,
    edit,
    keep,
    levels,
    place,
    reached_by_arrows,
    use,
)
from tests.support.rig import BUTTONS, Rig


def thought(rig):
    rig.until(lambda: not rig.session.thinking)
    rig.wait(10)
    return rig.text


def test_a_pad_alone_draws_a_level_tries_it_and_sends_it_to_a_friend(rig, tmp_path):
    pad = rig.plug()
    rig.choose(pad, "workshop")
    rig.press(pad, "down", "a", "up")
    pad.press(BUTTONS["a"])
    rig.wait(2)
    rig.press(pad, "right", "right")
    pad.release(BUTTONS["a"])
    rig.press(pad, "down")
    session = rig.session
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
        assert friend.game.variant.level.setup == mine.setup
        assert [(level.id, level.name, level.par) for level in levels(friend)] == [(mine.id, "Level 1", 6)]


def test_arrows_reach_every_button_from_the_board(rig):
    edit(rig, replace(BLANK, bag=BLANK.bag * 13))
    assert reached_by_arrows(rig) == {item.key for item in rig.scene.items()[0]}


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
    draft = rig.session.draft
    assert "A door is blocked: D7 The bubble would pop at once: E1" in rig.text
    rig.key("T")
    assert (rig.screen, rig.scene.brush.cursor) == ("Editor", place("D7"))
    rig.wait(10)
    rig.open(MyLevels())
    rig.click_text("Not finished")
    rig.click_text("Edit")
    assert rig.session.draft == draft


def test_a_trial_keeps_nothing_and_one_press_returns(rig):
    edit(rig, replace(STRAIGHT, bag=(Token.SPIKES,)))
    rig.key("T")
    assert "back to the editor" in rig.text
    rig.key("F")
    rig.settle()
    assert (rig.screen, rig.state.status) == ("Results", "won")
    rig.key("ESCAPE")
    assert rig.screen == "Editor"
    profile = rig.context.profile
    assert (profile.games.select("1"), profile.progress.best, levels(rig)) == ([], {}, [])


def test_the_solver_speaks_of_dew_and_spare_tokens_and_shows_its_line(rig):
    edit(rig, replace(STRAIGHT, bag=(Token.SPIKES,), dew=cells("C3 B5")))
    text = thought(rig)
    assert all(words in text for words in ("Win in 5 moves", "At most 1 of 2 drops", "won without 1 token"))
    use(rig, "solution")
    assert "Stop" in rig.text
    rig.until(lambda: not rig.scene.animating)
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
    rig.open(MyLevels())
    rig.key("RIGHT", "RIGHT", "R")
    monkeypatch.setattr("game.storage.levels.level_file.replace_file", Mock(side_effect=OSError(28, "full")))
    rig.key("DOWN", "DOWN", "SPACE", "ESCAPE", "H")
    assert rig.context.profile.writer.refusal.errno == 28
    assert levels(rig)[0].setup == STRAIGHT.setup


def test_the_win_with_all_the_dew_is_saved_until_an_edit_spoils_it(rig):
    editing = edit(rig, replace(STRAIGHT, dew=cells("C3")))
    use(rig, ("add", Token.SPIKES))
    thought(rig)
    assert levels(rig)[0].dew_solution and dew_solution_fault(levels(rig)[0]) is None
    editing.change(replace(editing.draft, dew=cells("C3 B5")))
    assert (bool(levels(rig)[0].solution), levels(rig)[0].dew_solution) == (True, ())


AFTER, EVERY = BUTTON_REPEAT


THREE_TIMES = AFTER + EVERY + 2  # ticks of a hold that acts so often


def test_held_undo_repeats_in_the_workshop(rig):
    rig.open(editing(LevelFile(rig.context.profile.levels, BLANK)))
    rig.key("SPACE", "W", "SPACE", "W", "SPACE", "D", "SPACE")
    assert len(rig.session.earlier) == 4
    rig.hold_key("Q", THREE_TIMES)
    assert len(rig.session.earlier) == 1


def test_one_drop_is_not_called_drops(rig):
    edit(rig, replace(STRAIGHT, bag=(Token.SPIKES,), dew=cells("B5")))
    assert "At most 0 of 1 drop " in thought(rig) + " "

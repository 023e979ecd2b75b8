"""The three buttons and the cursor, on every device."""

import pygame
import pytest

from game.engine.party.hall import cell_name
from game.engine.party.orders import Verb
from game.intents import Command
from game.modes.party.routes import ReadyCheck
from tests.modes.party.helpers import PAD_BUTTONS, at_cell, finish, gather, kick_off, orders, play, start
from tests.support.rig import BUTTONS

STICK = pygame.CONTROLLER_AXIS_LEFTX


@pytest.mark.parametrize("buttons", [("x", "b", "a"), ("lb", "rb", "y"), ("lt", "rt", "a")])
def test_a_pad_blows_left_blows_right_and_pokes(rig, buttons):
    (pad,) = start(rig, 1)
    rig.press(pad, *buttons)
    cell = cell_name(rig.session.cursors[0].cell)
    assert orders(rig) == [f"1 {verb} {cell}" for verb in ("left", "right", "poke")]


def test_two_people_share_a_keyboard(rig):
    rig.open(ReadyCheck(1))
    rig.key("SPACE", "RETURN")
    kick_off(rig)
    rig.key("W", "Q", "K", "E", "DOWN", "L", "SPACE", "RETURN")
    assert orders(rig) == ["1 left D7", "2 left H6", "1 right D7", "2 right H5", "1 poke D7", "2 poke H5"]


def test_a_mouse_alone_plays_from_the_title_to_the_next_stage(rig):
    for key in ("party", "stages", "computers", "ready"):
        rig.click(rig.spot(key))
        rig.wait(5)
    kick_off(rig)
    rig.click(at_cell(rig, (2, 3)))
    rig.click(at_cell(rig, (5, 8)), pygame.BUTTON_RIGHT)
    rig.until(lambda: rig.session.game.things)
    dew = rig.session.game.things[0].cell
    rig.click(at_cell(rig, dew))
    assert [each for each in orders(rig) if each[0] == "1"] == [
        "1 left C3",
        "1 right F8",
        f"1 poke {cell_name(dew)}",
    ]
    rig.click(rig.spot(Command.PAUSE))
    rig.click(rig.spot("resume"))
    finish(rig)
    rig.click(rig.spot("next"))
    assert (rig.screen, rig.scene.gathering.stage) == ("ReadyCheck", 2)


def test_a_stick_glides_and_then_settles_on_a_cell(rig):
    (pad,) = start(rig, 1)
    cursor, seen = rig.session.cursors[0], []
    first = cursor.cell[0]
    pad.tilt(STICK, 1)
    for _ in range(18):
        rig.wait()
        seen.append(cursor.place[0])
    assert all(0 < after - before < 0.3 for before, after in zip([first, *seen], seen, strict=False))
    pad.tilt(STICK, 0)
    rig.wait(20)
    assert cursor.place == cursor.cell and cursor.cell[0] == round(seen[-1])


def test_a_flick_of_the_stick_moves_one_cell(rig):
    (pad,) = start(rig, 1)
    x, y = rig.session.cursors[0].cell
    pad.tilt(STICK, -1)
    rig.wait(2)
    pad.tilt(STICK, 0)
    rig.wait(20)
    assert rig.session.cursors[0].cell == (x - 1, y)


def test_a_d_pad_steps_and_runs_to_the_wall_when_held(rig):
    (pad,) = start(rig, 1)
    cursor = rig.session.cursors[0]
    x, y = cursor.cell
    rig.hold(pad, "right", 8)
    assert cursor.cell == (x + 1, y)
    rig.hold(pad, "right", 70)
    assert cursor.cell == (rig.session.game.hall.width, y)


def test_a_press_shows_in_the_next_frame(rig):
    (pad,) = start(rig, 1)
    x, y = rig.session.cursors[0].cell
    pixel = [round(side * rig.canvas.scale) for side in at_cell(rig, (x + 2, y + 0.25))]
    before = rig.picture().get_at(pixel)
    pad.press(BUTTONS["b"])
    rig.app.advance(0)  # not even a tick
    assert rig.picture().get_at(pixel).r > before.r + 20


def test_a_child_who_never_stops_pressing_a_can_poke(rig):
    pads = gather(rig, 2)
    for _ in range(100):
        rig.press(pads[1], "a")
    assert orders(rig)


def test_the_first_stage_shows_each_button_until_it_has_been_tried(rig):
    (pad,) = start(rig, 1)
    taught = []
    for _ in PAD_BUTTONS:
        rig.until(lambda: rig.game.lesson)
        press = rig.game.lesson[0]
        rig.session.cursors[0].go_to(press.cell)
        rig.press(pad, PAD_BUTTONS[press.verb])
        taught.append(press.verb)
    rig.wait(100)
    assert set(taught) == {Verb.LEFT, Verb.RIGHT, Verb.POKE} and not rig.game.lesson


def test_four_who_press_a_have_all_helped_within_twenty_seconds(rig):
    began = rig.app.ticks
    pads = start(rig, 4)
    play(rig, pads, 20 * 60 - (rig.app.ticks - began))
    game = rig.session.game
    assert game.score and all(tally.steered + tally.dew + tally.wound for tally in game.tallies)


def test_the_pause_card_shows_keys_that_work_to_someone_on_the_arrows(rig):
    rig.open(ReadyCheck(1))
    rig.key("RETURN")
    kick_off(rig)
    rig.key("UP", "ESCAPE")
    named = {label: rig.context.glyphs()(command)[1] for command, label in rig.game.buttons().items()}
    assert (named["Blow left"], named["Blow right"]) == ("Q", "E")

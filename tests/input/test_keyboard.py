"""Layouts, remapped keys, held keys, and text input."""

import pygame
import pytest

from game.engine.grid import row_of
from game.input import keyboard
from game.input.held_controls import ARROW_REPEAT, BUTTON_REPEAT
from game.intents import Command
from game.modes.classic.routes import NewGame
from tests.support.boards import OPEN, TALL
from tests.support.rig import record_of

AFTER, EVERY = BUTTON_REPEAT
THREE_TIMES = AFTER + EVERY + 2  # ticks of a hold that acts so often
MOVES = ",".join(f"fan B{row} up" for row in (1, 3, 5, 7, 9))
CTRL = pygame.KMOD_LCTRL


@pytest.fixture
def game(rig):
    rig.play(record_of(OPEN, ",".join(["fan"] * 9), MOVES))
    return rig


@pytest.fixture
def field(rig):
    rig.open(NewGame())
    rig.click_text("Seed")
    return rig


@pytest.mark.parametrize(
    ("typed", "caps"),
    [
        ({"Q": ";", "MINUS": "-"}, {"Q": "Q", "W": "W", "SEMICOLON": ";"}),  # Greek
        ({"Q": "/", "W": "'"}, {"Q": "Q", "W": "W"}),  # Hebrew
        (
            {name: name.lower() for name in "ABCDEFGHJKLMNOP"} | {"Y": "z", "MINUS": "ß", "I": "ı", "2": "ě"},
            {"Y": "Z", "MINUS": "ß", "I": "ı", "2": "Ě", "EQUALS": "="},
        ),
    ],
)
def test_keys_are_labelled_with_their_own_latin_letters_or_else_the_us_ones(rig, monkeypatch, typed, caps):
    monkeypatch.setattr(keyboard, "typed_by_keys", lambda: typed)
    rig.post(pygame.KEYMAPCHANGED)
    rig.wait()
    shown = keyboard.key_caps()
    keyboard.key_caps.cache_clear()
    assert caps.items() <= shown.items()


def test_shortcuts_go_by_letter_and_without_latin_letters_by_place(game):
    for key, letter, moves in (("Z", "я", 4), ("Z", "ζ", 3), ("Y", "н", 4), ("Y", "z", 3), ("Z", ";", 3)):
        game.key(key, letter=ord(letter), mod=CTRL)
        assert len(game.played) == moves


def test_copy_and_paste_work_without_latin_letters(field, monkeypatch):
    monkeypatch.setattr(field.context, "paste", lambda: "soap")
    field.key("V", letter=ord("м"), mod=CTRL)
    assert field.scene.text.endswith("soap")


def test_keys_that_the_system_has_moved_do_what_they_mean(game):
    game.hold_key("CAPSLOCK", 2, pygame.K_BACKSPACE)
    game.wait(THREE_TIMES)
    assert len(game.played) == 4
    game.key("ESCAPE", letter=pygame.K_CAPSLOCK)
    assert game.screen == "Play"
    game.key("CAPSLOCK", letter=pygame.K_ESCAPE)
    assert game.screen == "Pause"


def test_held_undo_and_redo_repeat_on_every_device(game):
    pad = game.plug()
    game.hold(pad, "b", THREE_TIMES)
    assert len(game.played) == 2
    game.hold_key("U", THREE_TIMES)
    game.hold_key("Q", AFTER - 1)
    assert len(game.played) == 4
    game.hold_key("Z", THREE_TIMES, pygame.K_z, CTRL)
    assert len(game.played) == 1
    game.hold_key("X", THREE_TIMES)
    assert len(game.played) == 4
    game.point((50, 50))
    game.post(pygame.MOUSEBUTTONDOWN, pos=game._pixel(game.spot(Command.UNDO)), button=pygame.BUTTON_LEFT)
    game.wait(AFTER + 2)
    game.post(pygame.MOUSEBUTTONUP)
    game.wait(THREE_TIMES)
    assert len(game.played) == 2


def test_a_hold_ends_quietly_when_nothing_is_left(game, monkeypatch):
    monkeypatch.setattr(game.context.speaker, "play", lambda cue, *_: heard.append(cue.name))
    heard = []
    game.hold_key("Q", 3 * THREE_TIMES)
    assert (heard.count("UNDO"), heard.count("REFUSE")) == (5, 0)


def test_a_held_back_leaves_one_menu_and_undoes_nothing(game):
    game.key("ESCAPE")
    game.click_text("Settings")
    for screen in ("Pause", "Play"):
        game.hold_key("Q", THREE_TIMES)
        assert (game.screen, len(game.played)) == (screen, 5)


def test_other_held_buttons_act_once(game):
    game.key("Q", "Q", "Q")
    game.hold_key("SPACE", THREE_TIMES)
    assert len(game.played) == 3


def test_held_letters_and_erasers_repeat_in_a_text_field(field):
    field.click_text("Clear")
    field.post(pygame.KEYDOWN, scancode=pygame.KSCAN_Q, key=pygame.K_q, mod=0)
    for _ in range(8):
        field.type("q")
    field.wait(THREE_TIMES)
    assert field.scene.text == "q" * 8
    field.hold_key("BACKSPACE", THREE_TIMES)
    assert field.scene.text == "q" * 5
    field.hold(field.plug(), "x", THREE_TIMES)
    assert field.scene.text == "q" * 2
    field.hold_key("BACKSPACE", 2 * THREE_TIMES)
    assert (field.screen, field.scene.text) == ("TextEntry", "")


def test_text_input_is_on_only_in_a_text_field(rig):
    assert not rig.takes_text
    rig.open(NewGame())
    rig.click_text("Seed")
    assert rig.takes_text
    rig.key("ESCAPE")
    assert not rig.takes_text


def test_a_held_direction_waits_while_another_is_down_and_then_goes_on(rig):
    rig.play(record_of(TALL, "spikes"))
    after, every = ARROW_REPEAT
    rig.post(pygame.KEYDOWN, scancode=pygame.KSCAN_W, key=0, mod=0)
    rig.wait(2)
    row = row_of(rig.session.aims[0].cell)
    rig.hold_key("D", after + every)
    rig.wait(every)
    assert row_of(rig.session.aims[0].cell) == row
    rig.wait(after + 1)
    assert row_of(rig.session.aims[0].cell) == row + 2

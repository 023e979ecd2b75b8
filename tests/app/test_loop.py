"""The loop, the window and the settings that reach into them."""

import sys
from random import Random

import pygame
import pytest

from game.app import loop
from game.engine import parse_action
from game.engine.notation import parse_cell
from game.modes.classic.routes import DealOrder, DealScreen, NewGame
from game.scenes import routes
from game.solver.deal_codes import Grade
from game.ui.widgets import AtItem
from tests.support.boards import BUSY, BUSY_BAG, SHORT
from tests.support.far_places import far_places
from tests.support.monkey import ForgetfulWorker, Monkey
from tests.support.rig import Rig, record_of
from tests.support.sweeps import sweep


def pixels(rig):
    return pygame.image.tobytes(rig.picture(), "RGB")


def start_chain(rig):
    rig.play(record_of(BUSY, BUSY_BAG, bubble=parse_cell("G6")))
    rig.wait(20)
    rig.session.play(parse_action("fan I6 left"), 0)


def test_the_same_ticks_give_the_same_picture_at_any_frame_rate(tmp_path):
    pictures = []
    for rate in (30, 60, 144):
        with Rig(tmp_path / str(rate)) as rig:
            start_chain(rig)
            for _ in range(rate // 2):
                rig.app.frame(1 / rate)
            assert rig.game.playback.busy
            pictures.append(pixels(rig))
    assert pictures[0] == pictures[1] == pictures[2]


def test_a_frame_between_ticks_is_interpolated(rig):
    start_chain(rig)
    rig.wait(20)
    ticks, before = rig.app.ticks, pixels(rig)
    rig.app.frame(1 / 144)
    assert rig.app.ticks == ticks
    assert pixels(rig) != before


def test_a_long_stall_is_capped(rig):
    ticks = rig.app.ticks
    rig.app.frame(60)
    assert rig.app.ticks - ticks == 15


def test_an_input_shows_in_the_next_frame_even_without_a_tick(rig):
    before = pixels(rig)
    rig.post(pygame.KEYDOWN, scancode=pygame.KSCAN_DOWN, key=0, mod=0)
    rig.app.frame(0)
    assert pixels(rig) != before


def test_reduced_motion_holds_a_waiting_game_still(rig):
    rig.context.profile.change(reduced_motion=True)
    rig.play(record_of(BUSY, BUSY_BAG))
    rig.wait(60)
    before = pixels(rig)
    rig.wait(37)
    assert pixels(rig) == before


def test_the_path_preview_can_be_turned_off(rig):
    rig.context.profile.tip_seen("corners")
    rig.play(record_of(SHORT, "fan"))
    rig.point(rig.cell(parse_cell("B2")))
    assert "home in 4 moves" in rig.text
    rig.key("ESCAPE")
    for words in ("Settings", "Show the bubble's path", "Back", "Resume"):
        rig.click_text(words)
    assert "home in" not in rig.text


def test_the_game_rests_when_left_alone_and_stops_when_minimised(rig):
    rig.play(record_of(SHORT, "fan"))
    assert rig.app.frame_rate == 60
    rig.wait(400)
    assert rig.app.frame_rate == 30
    rig.wait(1500)
    assert rig.app.frame_rate == 15
    rig.key("UP")
    assert rig.app.frame_rate == 60
    rig.post(pygame.WINDOWMINIMIZED)
    ticks = rig.app.ticks
    rig.wait(10)
    assert (rig.app.frame_rate, rig.app.ticks) == (loop.MINIMISED_FRAME_RATE, ticks)


@pytest.mark.parametrize(("system", "word"), [("cs_CZ.UTF-8", "Nastavení"), ("fr_FR.UTF-8", "Settings")])
def test_the_language_follows_the_system_until_one_is_chosen(tmp_path, monkeypatch, system, word):
    monkeypatch.setenv("LANG", system)
    monkeypatch.delenv("LANGUAGE", raising=False)
    if sys.platform != "linux":  # there SDL asks the system itself, which a test cannot change
        monkeypatch.setattr(pygame.system, "get_pref_locales", lambda: [{"language": system[:2]}])
    with Rig(tmp_path, language="auto") as rig:
        rig.point(rig.spot("options"))
        rig.click_text(word)
        rig.key("DOWN", "RIGHT")
        assert "Settings" in rig.text


def test_it_runs_with_no_sound_device(tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none such")
    with Rig(tmp_path, music_volume=5, effects_volume=5) as rig:
        rig.play(record_of(SHORT, "fan", "fan B2 right"))
        rig.key("F")
        rig.settle()
        assert "Home!" in rig.text
        assert pygame.mixer.get_init() is None


def test_the_guide_opens_at_the_selected_token(rig):
    rig.play(record_of(SHORT, "teleport"))
    rig.key("F1")
    assert "It goes on an obstacle" in rig.text
    rig.key("ESCAPE")
    assert rig.screen == "Play"


def test_typing_takes_letters_that_are_commands_elsewhere(rig):
    rig.open(NewGame())
    rig.click_text("Seed")
    for key, letter in (("Q", "a"), ("SPACE", " "), ("2", "ě"), ("X", "x")):
        rig.key(key)
        rig.type(letter)
    rig.key("BACKSPACE", "RETURN")
    assert rig.scene.seed == "a ě"


@pytest.mark.parametrize("seed", sweep([1, 2], [1]))
def test_a_monkey_breaks_nothing_and_always_gets_out(tmp_path, seed):
    with Rig(tmp_path, worker=ForgetfulWorker(Random(seed))) as rig:
        monkey = Monkey(rig, seed, draw_every=10)
        monkey.run(800)
    assert len(monkey.escapes) >= 8


def test_the_monkeys_jumps_lead_to_every_mode(tmp_path):
    with Rig(tmp_path) as rig:
        monkey = Monkey(rig, seed=1)
        for _ in far_places(rig, Random(1)):
            if rig.screen == "Deal":
                rig.until(lambda: rig.screen == "Play")
            monkey.count()
    assert not monkey.unplayed
    assert {"Calendar", "TextEntry"} <= set(monkey.screens)


def test_the_game_under_a_pause_is_drawn_again_only_when_its_look_changes(rig, monkeypatch):
    rig.play(record_of(SHORT, "fan"))
    drawn = []
    monkeypatch.setattr(rig.scene, "draw", drawn.append)
    rig.key("ESCAPE")
    rig.frame()
    rig.frame()
    assert len(drawn) == 1
    rig.context.profile.change(language="cs")
    rig.frame()
    assert len(drawn) == 2
    rig.context.party.players[0].computer = True
    rig.frame()
    assert len(drawn) == 3
    rig.canvas.use(pygame.Surface((1280, 720)))
    rig.app.stack.draw(rig.canvas)
    assert len(drawn) == 4


def test_the_guide_turns_by_chapters_and_pages(rig):
    rig.open(routes.Guide())
    rig.key("E", "E")
    assert "It sticks to a wall" in rig.text
    rig.click(rig.spot(AtItem("page", 1)))
    assert "Flat bounces" in rig.text
    rig.key("TAB")
    assert "A fan stands against" in rig.text


def test_a_mouse_skips_the_dealing(rig):
    rig.open(DealScreen(DealOrder(grade=Grade("any"))))
    rig.point((5, 5))
    rig.click_text("Skip")
    assert rig.screen == "Play"

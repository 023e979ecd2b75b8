"""Pads as devices: doubles, sticks, mappings, prompts and rumble."""

import pygame
import pytest

from game.engine import parse_action
from game.input.sdl_library import sdl_library
from game.intents import Command
from game.scenes import routes
from tests.support.boards import SHORT, TALL
from tests.support.rig import BUTTONS, Rig, record_of
from tests.support.scripted_player import join, play_by_pad


def test_doubled_and_spurious_plug_events_change_nothing(rig):
    pads = join(rig, 2)
    rig.play(record_of(SHORT, "fan,bounce", players=2))
    for kind in (pygame.CONTROLLERDEVICEADDED, pygame.CONTROLLERDEVICEREMOVED, pygame.JOYDEVICEREMOVED) * 2:
        rig.post(kind, instance_id=pads[0].instance_id, device_index=0)
    rig.wait(3)
    assert (rig.screen, len(rig.context.party)) == ("Play", 2)
    play_by_pad(rig, pads[0], parse_action("fan B2 right"))


def test_a_pad_seen_twice_presses_once(rig):
    twins = [rig.plug(), rig.plug()]
    for order in (twins, twins[::-1]):
        for pad in order:
            pad.press(BUTTONS["right"])
            rig.wait()
        for pad in twins:
            pad.release(BUTTONS["right"])
        rig.wait(5)
    assert (rig.scene.focus, len(rig.context.party)) == (rig.scene.items()[0][2].key, 1)


def test_two_people_who_once_pressed_together_are_still_two(rig):
    pads = [rig.plug(), rig.plug()]
    for act in ("press", "release"):
        for pad in pads:
            getattr(pad, act)(BUTTONS["right"])
        rig.wait(3)
    (other,) = (pad for pad in pads if rig.context.party.holder(f"pad-{pad.instance_id}") is None)
    rig.press(other, "a")
    rig.press(other, "right")
    assert (rig.scene.focus, len(rig.context.party)) == (rig.scene.items()[0][2].key, 2)


def test_a_stick_has_two_thresholds_and_repeats(rig):
    pad = rig.plug()
    rig.play(record_of(TALL, "spikes"))
    row = rig.session.aims[0].cell // 10

    def rows_moved(*tilts):
        for tilt in tilts:
            pad.tilt(pygame.CONTROLLER_AXIS_LEFTY, -tilt)
            rig.wait(2)
        return rig.session.aims[0].cell // 10 - row

    assert rows_moved(0.2, 0.52, 0.1) == 0
    assert rows_moved(0.58, 0.48, 0.58, 0) == 1
    assert rows_moved(*[1] * 15) == 5


def test_an_unmapped_joystick_is_taught_once_and_remembered(tmp_path):
    with Rig(tmp_path) as rig:
        stick = rig.plug("Old stick", mapped=False)
        rig.press(stick, "a")
        assert "A new gamepad" in rig.text
        rig.press(stick, "x", "b", "up", "down", "left", "right", "y", "rb", "start", "x", "x", "x", "x")
        assert rig.screen == "Title"
    with Rig(tmp_path) as rig:
        rig.press(rig.plug("Old stick", mapped=False), "down", "x")
        assert rig.screen == "SettingsMenu"


@pytest.mark.parametrize(
    ("name", "family"), [("Xbox One", "xbox"), ("PS5 DualSense", "playstation"), ("Nintendo Pro", "nintendo")]
)
def test_prompts_follow_the_acting_device(rig, name, family):
    rig.press(rig.plug(name), "down")
    assert rig.context.glyphs()(Command.CONFIRM) == (family, "a")
    rig.key("DOWN")
    assert rig.context.glyphs()(Command.CONFIRM) == ("keys", "space")


@pytest.mark.parametrize("rumble", [True, False])
def test_rumble_on_your_turn_and_on_a_pop_unless_turned_off(rig, rumble):
    rig.context.profile.change(rumble=rumble)
    pads = join(rig, 2)
    rig.play(record_of(SHORT, "spikes,spikes", players=2))
    for pad in pads:
        pad.rumbles.clear()
    play_by_pad(rig, pads[0], parse_action("spikes B1"))
    assert [any(low for low, _ in pad.rumbles) for pad in pads] == [False, rumble]
    play_by_pad(rig, pads[1], parse_action("spikes B2"))
    assert any(low for low, _ in pads[0].rumbles) is rumble


def test_remapping_swaps_a_conflict_is_saved_and_resets(tmp_path):
    with Rig(tmp_path) as rig:
        pad = rig.plug()
        rig.press(pad, "down")
        rig.open(routes.Controls())
        rig.choose(pad, "confirm")
        rig.press(pad, "x")
        assert "the two have swapped" in rig.text
    with Rig(tmp_path) as rig:
        pad = rig.plug()
        rig.press(pad, "down", "a")
        assert rig.screen == "Title"
        rig.open(routes.Controls())
        rig.press(pad, "up", "x")
        assert rig.context.settings.bindings == {}


def test_the_raw_twin_of_a_known_pad_asks_for_no_teaching(rig):
    twins = [rig.plug(mapped=False), rig.plug()]
    for pad in twins:
        pad.press(BUTTONS["down"])
    rig.wait(6)
    assert (rig.screen, rig.scene.focus) == ("Title", "options")


def test_a_worn_stick_does_not_run_away_and_the_dead_zone_is_a_setting(rig):
    def rows_moved_by_a_flick(rest):
        rig.play(record_of(TALL, "spikes"))
        row = rig.session.aims[0].cell // 10
        for tilt, ticks in ((rest, 30), (1, 3), (rest, 40), (0, 1)):
            pad.tilt(pygame.CONTROLLER_AXIS_LEFTY, -tilt)
            rig.wait(ticks)
        return rig.session.aims[0].cell // 10 - row

    pad = rig.plug()
    assert rows_moved_by_a_flick(0.4) == 1
    assert rows_moved_by_a_flick(0.6) > 1
    rig.open(routes.SettingsMenu())
    rig.press(pad, "lb", "lb")
    rig.choose(pad, "dead_zone")
    rig.press(pad, *["right"] * 9)
    assert "80%" in rig.text
    assert rows_moved_by_a_flick(0.6) == 1


def test_playstation_rumble_over_bluetooth_is_opted_into(rig):
    def asked():
        return [sdl_library().SDL_GetHintBoolean(b"SDL_JOYSTICK_HIDAPI_PS%d_RUMBLE" % n, 0) for n in (4, 5)]

    assert asked() == [0, 0]
    rig.open(routes.SettingsMenu())
    rig.click_text("Controls")
    rig.click(rig.spot("bluetooth_rumble"))
    assert asked() == [1, 1]

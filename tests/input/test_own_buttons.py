"""In a party, settings and deletions take a deliberate act, and a pad's buttons are its player's."""

from dataclasses import replace
from random import Random

from game.intents import Command
from game.scenes import routes
from game.ui.tabbed_menu import Tab
from tests.support.party_games import long_game, take_turns
from tests.support.rig import BUTTONS, Rig


def open_settings(rig, pad):
    rig.choose(pad, "options")
    assert rig.screen == "Title"
    rig.hold(pad, "a")
    assert rig.screen == "SettingsMenu"
    rig.calm()


def open_controls(rig, pad):
    open_settings(rig, pad)
    rig.press(pad, "lb", "lb")
    rig.choose(pad, "remap")


def mash(rig, pad):
    """Press everything but B, which would close the screen or leave the party."""
    chance = Random(1)
    for name in chance.choices([name for name in BUTTONS if name != "b"], k=40):
        rig.press(pad, name)
        rig.wait(32 * (name == "a"))


def test_the_settings_take_a_hold_and_then_follow_whoever_held(rig):
    pads = rig.sit(4)
    before = rig.context.settings
    open_settings(rig, pads[1])
    mash(rig, pads[3])
    assert (rig.context.settings, rig.scene.focus) == (before, Tab(0))
    rig.press(pads[1], "down", "right")
    assert rig.context.settings == replace(before, language="cs")
    rig.app.follow(routes.home(routes.Guide()))  # as a file that is dropped on the window does
    assert rig.context.menu_owner is None


def test_settings_that_the_mouse_opened_are_not_the_pads_to_change(rig):
    pads = rig.sit(2)
    before = rig.context.settings
    rig.click(rig.spot("options"))
    mash(rig, pads[1])
    assert (rig.screen, rig.context.settings) == ("SettingsMenu", before)
    rig.click(rig.spot("dew"))
    rig.press(pads[1], "b")
    assert (rig.screen, rig.context.settings.dew) == ("Title", False)


def test_remapped_buttons_are_one_players_and_stay_with_their_character(tmp_path):
    with Rig(tmp_path) as rig:
        pads = rig.sit(2)
        open_controls(rig, pads[1])
        assert "Blot: Gamepad" in rig.text
        rig.choose(pads[1], Command.BACK)
        rig.press(pads[0], "x")
        rig.press(pads[1], "y")
        assert rig.context.settings.bindings == {}
    with Rig(tmp_path) as rig:
        pads = rig.sit(2)
        assert [rig.context.glyphs(player)(Command.BACK)[1] for player in (0, 1)] == ["b", "y"]
        rig.play(long_game(2))
        take_turns(rig, pads, 1)
        rig.press(pads[0], "b")
        assert rig.played == []
        take_turns(rig, pads, 2)
        rig.press(pads[1], "b")
        assert len(rig.played) == 2
        rig.press(pads[1], "y")
        assert len(rig.played) == 1


def test_in_a_party_a_pad_resets_only_its_own_buttons(rig):
    keys, own = {"keys-left": {"hint": "G"}}, {"hint": "x"}
    rig.context.profile.change(bindings=keys, pad_bindings={"circle": own, "triangle": own})
    pads = rig.sit(2)
    open_controls(rig, pads[1])
    rig.choose(pads[1], "reset")
    assert [rig.context.glyphs(player)(Command.HINT)[1] for player in (0, 1)] == ["x", "y"]
    assert rig.context.settings.bindings == keys


def test_deleting_a_game_takes_a_hold(rig):
    pads = rig.sit(2)
    rig.play(long_game(2))
    take_turns(rig, pads, 1)
    rig.app.follow(routes.home(routes.PastGames()))
    rig.calm()
    rig.press(pads[1], "right", "a")
    assert "Undo delete" not in rig.text
    rig.hold(pads[1], "a")
    assert "Undo delete" in rig.text

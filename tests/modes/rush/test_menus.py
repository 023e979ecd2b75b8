"""The pause menu and the results of a run, by mouse, keys and pad."""

import pytest

from game.intents import Command
from game.modes.rush.views.signing import AtInitial
from game.scenes import routes
from tests.modes.rush.helpers import climb, lose, start


class Mouse:
    def __init__(self, rig):
        self.rig = rig
        rig.point(rig.canvas.area.center)

    def pause(self):
        self.rig.click_button(Command.PAUSE)

    def choose(self, key):
        while self.rig.takes_text:
            self.rig.click(self.rig.spot(AtInitial(0, 4)))
        self.rig.click(self.rig.spot(key))


class Keys:
    def __init__(self, rig):
        self.rig = rig

    def pause(self):
        self.rig.key("ESCAPE")

    def choose(self, key):
        for _ in range(10):
            if self.rig.scene.focus != key:
                self.rig.key("RETURN" if self.rig.takes_text else "DOWN")
        self.rig.key("RETURN")


class Pad:
    def __init__(self, rig):
        self.rig, (self.pad,) = rig, rig.sit(1)

    def pause(self):
        self.rig.press(self.pad, "start")

    def choose(self, key):
        while self.rig.scene.takes_text:
            self.rig.press(self.pad, "a")
        self.rig.choose(self.pad, key)


@pytest.fixture(params=[Mouse, Keys, Pad])
def player(request, rig):
    return request.param(rig)


def test_every_way_out_of_the_pause_menu(rig, player):
    for key, screen, same_run in (
        ("resume", "Play", True),
        ("again", "Play", False),
        ("options", "SettingsMenu", True),
        ("hall", "RushMenu", False),
        ("menu", "Title", False),
    ):
        rig.app.follow(routes.home())
        session = start(rig)
        player.pause()
        tick = session.run.tick
        rig.wait(30)
        assert (rig.screen, session.run.tick) == ("Pause", tick)
        player.choose(key)
        assert (rig.screen, bool(rig.game and rig.game.session is session)) == (screen, same_run)


def test_every_way_out_of_the_results(rig, player):
    for key, screen in (("watch", "Replay"), ("again", "Play"), ("hall", "RushMenu"), ("menu", "Title")):
        rig.app.follow(routes.home())
        start(rig)
        if key == "watch":
            climb(rig)  # so that there are initials to get past
        lose(rig)
        if key == "watch":
            player.choose("more")
        player.choose(key)
        assert rig.screen == screen
        assert screen != "Play" or rig.session.run.lives == 3


def test_a_press_that_was_meant_for_the_run_chooses_nothing(rig):
    session = start(rig)
    session.run = session.run._replace(lives=1)
    rig.until(lambda: rig.screen == "Results")
    rig.key("DOWN", "SPACE")
    assert (rig.screen, rig.scene.focus) == ("Results", "again")

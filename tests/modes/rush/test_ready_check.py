"""The screen before a run."""

from game.engine.rush.tuning import Pace
from game.input.party import Player
from game.modes.rush.routes import RushMenu, RushReady


def test_the_mouse_alone_picks_a_pace_and_starts(rig):
    rig.open(RushMenu())
    for key in ("new", Pace.RELAXED, "ready"):
        rig.click(rig.spot(key))
    assert (rig.screen, rig.session.run.pace) == ("Play", Pace.RELAXED)


def test_one_key_starts_a_run_with_a_computer_and_back_leaves(rig):
    rig.seat(Player(), Player(computer=True))
    rig.open(RushReady())
    rig.key("ESCAPE")
    assert rig.screen == "Title"
    rig.open(RushReady())
    rig.key("DOWN", "SPACE")
    assert (rig.session.run.pace, rig.session.run.crew) == (Pace.STANDARD, (0, 1))


def test_it_waits_for_everybody_and_a_new_pace_asks_again(rig):
    first, second = rig.sit(2)
    rig.open(RushReady())
    (third,) = rig.sit(1)
    rig.press(first, "a")
    rig.press(second, "a")
    rig.press(third, "right", "a")
    rig.press(second, "a", "b")
    rig.press(first, "a")
    assert rig.screen == "RushReady"
    rig.press(second, "a")
    assert (rig.screen, rig.session.run.pace, rig.session.run.crew) == ("Play", Pace.RELAXED, (0, 1, 2))

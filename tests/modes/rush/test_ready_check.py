"""The screen before a run."""

from game.engine.rush.tuning import Pace
from game.input.party import Player
from game.modes.rush.routes import RushMenu, RushReady
from game.scenes.setup.ready_check import HOLD_TICKS


def started(rig):
    rig.until(lambda: rig.screen == "Play", HOLD_TICKS + 1)
    return rig.session.run


def test_the_mouse_alone_starts_by_picking_a_pace(rig):
    rig.open(RushMenu())
    for key in ("new", Pace.RELAXED):
        rig.click(rig.spot(key))
    assert started(rig).pace == Pace.RELAXED


def test_in_a_party_a_click_on_a_pace_is_nobodys_ready(rig):
    rig.sit(2)
    rig.open(RushReady())
    rig.click(rig.spot(Pace.RELAXED))
    assert not rig.scene.ready


def test_one_key_starts_a_run_with_a_computer_and_back_leaves(rig):
    rig.seat(Player(), Player(computer=True))
    rig.open(RushReady())
    rig.key("ESCAPE")
    assert rig.screen == "Title"
    rig.open(RushReady())
    rig.key("DOWN", "SPACE")
    assert (started(rig).pace, rig.session.run.crew) == (Pace.STANDARD, (0, 1))


def test_it_waits_for_everybody_and_gives_time_to_see_a_new_pace(rig):
    first, second = rig.sit(2)
    rig.open(RushReady())
    (third,) = rig.sit(1)
    rig.press(first, "a")
    rig.press(second, "a")
    rig.press(third, "right", "a")
    rig.wait(HOLD_TICKS // 2)
    rig.press(second, "b")
    rig.wait(2 * HOLD_TICKS)
    assert rig.screen == "RushReady"
    rig.press(second, "a")
    assert (started(rig).pace, rig.session.run.crew) == (Pace.RELAXED, (0, 1, 2))


def test_a_pad_reaches_the_scores_from_the_title_and_comes_back(rig):
    pad = rig.plug()
    rig.choose(pad, "party", "rush")
    rig.press(pad, "y")
    assert rig.screen == "RushMenu"
    rig.choose(pad, "new")
    rig.press(pad, "b")
    assert rig.screen == "Door"


def test_start_says_ready_as_it_does_before_a_stage(rig):
    (pad,) = rig.sit(1)
    rig.open(RushReady())
    rig.press(pad, "start")
    assert started(rig).crew == (0,)

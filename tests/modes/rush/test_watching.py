"""A stored run on the replay screen."""

from functools import cache

import pytest

from game.engine.rush.log import final_run
from game.modes.rush.records import RunRecord
from game.modes.rush.routes import WatchRun
from game.scenes.play.replay import Scrub
from game.timing import TICKS_A_SECOND
from tests.modes.rush.bots import bot_run

SECONDS = 30


@cache
def log():
    return bot_run("watched", [2], until=lambda run: run.tick == SECONDS * TICKS_A_SECOND).log


def run_at(second):
    return final_run(log()._replace(ticks=second * TICKS_A_SECOND, orders=orders_before(second)))


def orders_before(second):
    return tuple(order for order in log().orders if order.tick < second * TICKS_A_SECOND)


def shown(rig):
    return rig.scene.recording.rerun.run


@pytest.fixture
def watching(rig):
    rig.open(WatchRun(RunRecord(log())))
    return rig


def test_it_is_wound_by_seconds_both_ways_and_waits_there(watching):
    for keys, second in ((["RIGHT"] * 8, 8), (["LEFT"] * 3, 5), (["LEFT"] * 7, 0)):
        watching.key(*keys)
        watching.wait(90)
        assert shown(watching) == run_at(second)
        assert f"{second} / {SECONDS}" in watching.text


def test_a_click_on_the_timeline_goes_to_a_part_not_yet_seen_and_back(watching):
    watching.app.draw()
    aimed = [(box, target(box.center)) for box, target in watching.canvas.hotspots if callable(target)]
    timeline = next(box for box, target in aimed if isinstance(target, Scrub))
    for x, second in ((timeline.right - 5, SECONDS), (timeline.centerx, SECONDS // 2)):
        watching.click((x, timeline.centery))
        watching.wait(30)
        assert shown(watching) == run_at(second)


def test_each_speed_plays_that_many_ticks_in_one(watching):
    watching.key("DOWN", "DOWN")
    for speed in (2, 4, 8, 1):
        watching.key("RIGHT")
        before = shown(watching).tick
        watching.wait(10)
        assert (shown(watching).tick - before, f"×{speed}" in watching.text) == (10 * speed, True)


def test_it_stays_at_its_end_and_play_starts_it_again(watching):
    watching.key("DOWN", "DOWN", "LEFT")
    watching.wait(SECONDS * TICKS_A_SECOND // 8 + 60)
    assert (watching.screen, shown(watching)) == ("Replay", run_at(SECONDS))
    watching.click_text("Play")
    watching.wait(5)
    assert 0 < shown(watching).tick < TICKS_A_SECOND

"""Pauses, sleep and midnight."""

from datetime import date

import pytest

from game.app import loop
from game.engine.rush.state import RunPhase
from game.language import date_text
from game.modes.rush.routes import RushMenu, RushReady
from game.scenes import routes
from game.timing import TICK
from tests.modes.rush.helpers import climb, lose, start
from tests.support.midnight import pass_midnight


def flying(rig):
    session = start(rig)
    rig.until(lambda: session.run.phase is RunPhase.FLYING)
    return session


def test_a_countdown_allows_aiming_but_no_order(rig):
    session = flying(rig)
    cell = session.cursors[0].cell
    rig.key("ESCAPE", "ESCAPE", "W", "SPACE", "H")
    assert (session.log.orders, "Wait for the count." in rig.text) == ((), True)
    assert session.cursors[0].cell != cell
    rig.until(lambda: not session.countdown)
    rig.key("SPACE")
    assert len(session.run.laid) == 1


def test_pausing_again_soon_gives_a_second_and_no_aiming(rig):
    session = flying(rig)
    cell = session.cursors[0].cell
    rig.key("ESCAPE", "ESCAPE", "ESCAPE", "ESCAPE", "W", "SPACE")
    assert (0 < session.countdown <= 60, session.cursors[0].cell, session.log.orders) == (True, cell, ())
    rig.wait(60 + 600)
    rig.until(lambda: session.run.phase is RunPhase.FLYING)
    rig.key("ESCAPE", "ESCAPE")
    assert session.countdown > 120


@pytest.mark.parametrize(("gap", "screen"), [(1, "Play"), (3600, "Pause")])
def test_waking_from_sleep_pauses_though_the_frame_clock_stood_still(rig, monkeypatch, gap, screen):
    def wait(_pacer, _rate):
        rig.app.running = False
        return TICK

    flying(rig)
    monkeypatch.setattr(loop.Pacer, "wait", wait)
    monkeypatch.setattr(loop, "time", iter((0, gap)).__next__)
    rig.app.run()
    assert rig.screen == screen


@pytest.mark.parametrize("before", [0, 1])
def test_the_ready_check_offers_the_new_day(rig, monkeypatch, before):
    rig.open(RushReady())
    for key in ["day"][:before]:
        rig.click(rig.spot(key))
    today = pass_midnight(monkeypatch)
    assert date_text(today) in rig.text
    for key in ["day", "ready"][before:]:
        rig.click(rig.spot(key))
    rig.until(lambda: rig.screen == "Play")
    assert rig.session.run.seed == f"day-{today}"


def test_results_name_a_day_that_has_passed_and_its_table_can_still_be_seen(rig, monkeypatch):
    yesterday = date.today()
    start(rig, day=yesterday)
    climb(rig)
    lose(rig)
    assert "Today" in rig.text
    today = pass_midnight(monkeypatch)
    assert ("Today" in rig.text, date_text(yesterday) in rig.text) == (False, True)
    rig.click(rig.spot("again"))
    assert rig.session.run.seed == f"day-{today}"
    rig.app.follow(routes.home(RushMenu()))
    rig.scene.focus = "count"
    rig.key("RIGHT", "UP", "RIGHT", "RIGHT")
    assert ("Today" in rig.text, "AAA" in rig.text) == (True, False)
    rig.key("RIGHT")
    assert (f"{date_text(yesterday)} · 1 player" in rig.text, "AAA" in rig.text) == (True, True)

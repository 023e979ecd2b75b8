"""Screens that are left open over midnight offer the new day's deal."""

from game.modes.classic.daily import Daily
from game.modes.classic.routes import Calendar
from tests.support.midnight import pass_midnight


def test_the_calendar_reaches_the_new_day_and_no_further(rig, monkeypatch):
    rig.open(Calendar())
    today = pass_midnight(monkeypatch)
    rig.key("RIGHT", "RIGHT")
    assert rig.scene.day == today


def test_the_title_opens_the_new_day(rig, monkeypatch):
    opened = []
    monkeypatch.setattr(Daily, "open_today", lambda day, _profile: opened.append(day))
    today = pass_midnight(monkeypatch)
    rig.click_items("board", "daily")
    assert opened == [today]

"""The daily deal as an occasion."""

import json
from datetime import date, timedelta

import pytest

from game.engine import legal_actions
from game.modes.classic.daily import Daily, day_key, streak
from game.modes.classic.routes import Calendar
from game.modes.turns.routes import Play
from game.scenes.routes import home
from game.solver.daily_list import daily_deal
from game.storage.metadata import GameMetadata
from game.storage.records import record_json
from tests.support.boards import SHORT, with_drops
from tests.support.rig import Rig, pygame, record_of
from tests.support.saves import listed

TODAY = date.today()


def daily_game(day, actions="fan B2 right"):
    return with_drops(record_of(SHORT, "fan", actions), "E5", mode=Daily.id, date=day, medals=(1100, 2000))


def open_daily(rig):
    rig.app.follow(home())
    rig.click_items("board", "daily")
    if rig.screen == "Deal":
        rig.key("SPACE")


def test_choosing_it_again_carries_on_todays_game(rig):
    open_daily(rig)
    rig.watch_opening()
    rig.key("F", "F")
    played = rig.played
    rig.app.follow(home(Play(record_of(SHORT, "fan", "fan B2 right"))))
    open_daily(rig)
    assert played and rig.played == played
    assert [game.mode for game in listed(rig.context.profile)].count(Daily.id) == 1


def test_a_second_go_after_a_loss_is_not_unaided(rig):
    open_daily(rig)
    assert rig.session.assists == set()
    while not rig.state.over:
        rig.session.play(legal_actions(rig.state)[0], 0)
    rig.settle()
    assert rig.state.status == "lost"
    open_daily(rig)
    assert (rig.played, rig.session.assists) == ([], {"undo"})


def test_a_win_shows_its_date_and_streak_is_copied_and_marks_its_card(rig, monkeypatch):
    copied = []
    monkeypatch.setattr(pygame.scrap, "put_text", copied.append)
    rig.context.profile.deal_played(day_key(TODAY - timedelta(1)), 1000, 1)
    rig.play(daily_game(TODAY))
    rig.key("F")
    rig.settle()
    assert f"{TODAY} 2 days in a row" in rig.text
    rig.click_text("More")
    rig.click_text("Copy the result")
    assert copied == [f"Bubble Travel {TODAY}\n🥈 Silver · 1,100 · No hints, no undo · 2 days in a row"]
    rig.click_text("Main menu")
    rig.click_items("board")
    assert [(card.medal, card.unplayed_daily) for card in rig.scene.cards()][1] == (2, False)
    rig.click_items("daily")
    assert (rig.screen, "Silver · 1,100" in rig.text) == ("Calendar", True)


@pytest.mark.parametrize("device", ["mouse", "keys", "pad"])
def test_a_past_day_is_played_from_the_calendar(rig, monkeypatch, device):
    monkeypatch.setattr("game.modes.classic.views.calendar.first_day", lambda: TODAY - timedelta(99))
    day = (TODAY.replace(day=1) - timedelta(1)).replace(day=15)
    rig.open(Calendar(day + timedelta(8)))
    if device == "mouse":
        rig.click(rig.spot(day))
    elif device == "keys":
        rig.key("UP", "LEFT", "RETURN")
    else:
        rig.press(rig.plug(), "up", "left", "a")
    rig.key("SPACE")
    assert (rig.game.active.metadata.date, rig.game.active.metadata.code) == (day, daily_deal(day).code)


def test_the_calendar_never_reaches_tomorrow(rig):
    rig.open(Calendar(TODAY + timedelta(40)))
    rig.key("E", "RIGHT", "E", "DOWN", "UP", "UP", "RIGHT")
    assert rig.scene.day <= TODAY


def test_dailies_won_with_release_1_0_keep_their_streak(tmp_path):
    (tmp_path / "games").mkdir()
    for back in (0, 1):
        won = record_of(SHORT, "fan", "fan B2 right,drift,drift,drift")
        record = GameMetadata(Daily.id, TODAY - timedelta(back)).written_to(won)
        (tmp_path / "games" / f"{back}.json").write_text(json.dumps(record_json(record)))
    with Rig(tmp_path) as rig:
        rig.finish_work()
        rig.click_items("board", "daily")
        assert (rig.screen, streak(rig.context.profile.progress, TODAY)) == ("Calendar", 2)

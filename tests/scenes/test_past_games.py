"""Past games: finding one among many, deleting it, and thinking better of that."""

import json
from dataclasses import replace
from datetime import date, timedelta

import pytest

from game.modes.classic.daily import streak
from game.modes.classic.routes import Calendar
from game.scenes import routes
from game.storage.profile import Profile
from game.storage.records import record_json
from tests.support.boards import SHORT
from tests.support.rig import Rig, record_of
from tests.support.saves import listed, save

WON = record_of(SHORT, "fan", "fan B2 right,drift,drift,drift")


def stored(rig):
    return "".join(game.id for game in listed(Profile(rig.context.profile.folder)))


def by_mouse(rig):
    return lambda: rig.click(rig.spot(("b", "delete")))


def by_keys(rig):
    rig.key("DOWN", "RIGHT")
    return lambda: rig.key("RETURN")


def by_pad(rig):
    (pad,) = rig.sit(1)
    rig.press(pad, "down", "right")
    return lambda: rig.press(pad, "a")


@pytest.fixture
def three(rig):
    for name in "abc":
        save(rig.context.profile, name, WON)
    rig.open(routes.PastGames())
    return rig


@pytest.mark.parametrize("device", [by_mouse, by_keys, by_pad])
def test_a_game_is_deleted_and_a_second_press_brings_it_back(three, device):
    press = device(three)
    press()
    three.wait()
    assert (stored(three), "2 / 2" in three.text, "Undo delete" in three.text) == ("ca", True, True)
    press()
    three.wait()
    assert (stored(three), "3 / 3" in three.text, "Undo delete" in three.text) == ("cba", True, False)


def test_one_pad_of_two_cannot_delete_by_a_tap(three):
    first, _ = three.sit(2)
    three.press(first, "right", "a")
    assert stored(three) == "cba"
    three.hold(first, "a")
    assert stored(three) == "ba"


def test_deleting_the_only_game_takes_continue_away(rig):
    rig.play(replace(WON, actions=WON.actions[:1]))
    rig.app.follow(routes.home())
    rig.click_items("more", "past")
    rig.key("RIGHT", "RETURN", "ESCAPE", "ESCAPE")
    assert (rig.screen, "Continue" in rig.text) == ("Title", False)


def test_what_another_process_saves_or_deletes_shows_and_the_focus_stays_with_its_game(three):
    three.key("DOWN")
    other = Profile(three.context.profile.folder)
    other.games.set_deleted(other.games.get("c"), True)
    save(other, "d", replace(WON, extras={"name": "Theirs"}))
    three.wait()
    assert ("Theirs" in three.text, "Undo delete" in three.text) == (True, True)
    assert (three.scene.focus, three.scene.at) == ("b", 2)


@pytest.fixture
def crowded(tmp_path):
    """Sixty dailies as release 1.0 saved them. Only the oldest is unfinished."""
    (tmp_path / "games").mkdir()
    for back in range(60):
        day = date.today() - timedelta(back + 1)
        record = replace(WON, actions=WON.actions[: 1 if back == 59 else 4])
        document = record_json(record) | {"mode": "daily", "date": str(day), "name": f"Game {back}."}
        (tmp_path / "games" / f"{day:%Y%m%d}-100000.json").write_text(json.dumps(document))
    with Rig(tmp_path) as rig:
        rig.finish_work()
        yield rig


def test_the_title_and_the_calendar_have_the_games_that_were_migrated(crowded):
    assert crowded.scene.focus == "continue"
    assert "Game 59." in crowded.text
    crowded.open(Calendar())
    assert streak(crowded.context.profile.progress, date.today()) == 59


def test_pages_and_the_scroll_bar_reach_the_far_end(crowded):
    crowded.open(routes.PastGames())
    crowded.until(lambda: crowded.scene.length == 60)
    assert "59 / 59" in crowded.text
    crowded.key("E", "E", "TAB")
    assert crowded.scene.at == 7 and "Game 7." in crowded.text and "Game 6." not in crowded.text
    bar = next(box for box, target in crowded.canvas.hotspots if callable(target))
    crowded.click((bar.centerx, bar.bottom - 5))
    crowded.click_text(f"Game 59. · {date.today() - timedelta(60)}")
    assert (crowded.game.variant.name, crowded.played[0]) == ("Game 59.", "fan B2 right")

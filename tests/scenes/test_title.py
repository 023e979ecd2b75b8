"""The title and its doors, and the card of buttons beside the pause menu."""

from datetime import date

import pytest

from game.input.bursts import BURST_TICKS
from game.scenes import routes
from game.scenes.setup.ready_check import HOLD_TICKS
from game.storage.levels.worlds import main_journey
from game.storage.profile import Profile
from game.storage.saves.rows import SavedGame
from game.ui.canvas import Canvas
from tests.support.boards import SHORT
from tests.support.midnight import pass_midnight
from tests.support.modes import needs
from tests.support.rig import Rig, record_of


def keys(rig):
    return [item.key for row in rig.scene.items() for item in row]


def test_journey_opens_the_map_once_a_level_is_won(rig):
    rig.context.profile.level_won("any", 5, True)
    rig.scene.resume()
    rig.key("SPACE")
    assert rig.screen == "WorldMap"


def test_continue_has_the_focus_says_what_it_is_and_moves_no_door(rig):
    before = {key: rig.spot(key) for key in keys(rig)}
    rig.play(record_of(SHORT, "spikes,fan", "spikes B1"))
    rig.app.follow(routes.home())
    assert (rig.scene.focus, "Continue Board game · 1 move" in rig.text) == ("continue", True)
    assert {key: rig.spot(key) for key in keys(rig) if key != "continue"} == before


@needs("expedition", "workshop")
def test_the_title_has_five_doors_and_three_buttons(rig):
    assert keys(rig) == ["campaign", "party", "expedition", "board", "workshop", "options", "more", "quit"]


@needs("party", "rush")
def test_party_leads_to_four_ways_to_play(rig):
    rig.click_items("party")
    assert keys(rig) == ["stages", "versus", "rush", "team", "players"]


def test_the_focus_comes_back_to_the_door_that_was_used(rig):
    rig.key("RIGHT", "SPACE", "ESCAPE", "UP", "DOWN")
    assert (rig.screen, rig.scene.focus) == ("Title", "party")


@pytest.mark.parametrize(
    ("way", "mode"),
    [
        pytest.param(("board", "daily"), "Daily deal"),
        pytest.param(("party", "rush", "day"), "Rush", marks=needs("rush")),
        pytest.param(("expedition", "day"), "Expedition", marks=needs("expedition")),
    ],
)
def test_a_daily_has_a_badge_until_it_is_played_and_again_after_midnight(rig, monkeypatch, way, mode):
    def play(*keys):
        rig.click_items(*keys)
        rig.until(lambda: rig.screen == "Play")
        for _ in range(6):
            rig.wait(40)
            rig.key("SPACE")
        rig.app.follow(routes.home())

    def badges():
        """On the door, and behind it."""
        rig.app.follow(routes.home())
        on_door = next(card.unplayed_daily for card in rig.scene.cards() if card.item.key == way[0])
        rig.click_items(way[0])
        icons = []
        with monkeypatch.context() as patch:
            patch.setattr(Canvas, "icon", lambda _canvas, name, _at, size, *_: icons.append((name, size)))
            rig.app.draw()
        rig.app.follow(routes.home())
        return on_door, icons.count(("calendar", 36))

    if mode == "Expedition":
        play("expedition")  # a newcomer's first run, after which the door leads to the camp
    assert badges() == (True, 1)
    play(*way)
    assert badges() == (False, 0)
    pass_midnight(monkeypatch)
    assert badges() == (True, 1)
    rig.click_items("more", "past")
    assert f"{mode} · {date.today()}" in rig.text


@pytest.mark.parametrize(
    "subject", ["level:2026-01-01", "daily:2026-13-45", "standard:1", "expedition:2", ""]
)
def test_other_subjects_have_no_day(subject):
    assert SavedGame("id", "kind", "{}", "won", subject=subject).day is None


def said_ready(rig):
    pads = rig.sit(3)
    rig.choose(pads[0], "party", "players")
    rig.calm()
    for pad in pads:
        rig.press(pad, "a")
    assert (rig.screen, rig.scene.door) == ("Door", "party")
    return pads


@needs("party", "rush")
@pytest.mark.parametrize("card", ["stages", "versus", "rush"])
def test_a_sofa_says_ready_once_for_one_game(rig, card):
    pads = said_ready(rig)
    rig.choose(pads[1], card)
    assert "Starting in 3" in rig.text
    rig.wait(HOLD_TICKS)
    assert (rig.screen, len(rig.context.party.holders)) == ("Play", 3)


@needs("party")
@pytest.mark.parametrize("objects", [True, False])
def test_one_who_objects_or_a_visit_to_the_title_asks_for_ready_again(rig, objects):
    pads = said_ready(rig)
    if objects:
        rig.choose(pads[1], "stages")
        rig.press(pads[2], "b")
    else:
        rig.press(pads[1], "b")
        rig.choose(pads[1], "party", "stages")
    rig.wait(2 * HOLD_TICKS)
    assert rig.screen == "ReadyCheck"


def test_filling_the_last_seat_leaves_the_focus_on_ready(rig):
    pad = rig.plug()
    rig.choose(pad, "board", "players", "computer")
    rig.press(pad, "a", "a", "a")
    assert (rig.screen, rig.context.party.computers) == ("Door", [1, 2, 3])
    rig.click_items("players", "remove2", "ready")
    assert len(rig.context.party) == 3


def test_the_stars_are_counted_after_the_first_frame(tmp_path, monkeypatch):
    profile, trail = Profile(tmp_path), main_journey().trail[:30]
    for level in trail:
        profile.level_won(level.id, level.par, unaided=True, drops=99)
    monkeypatch.setattr("game.storage.levels.shipped._read", read := {})
    with Rig(tmp_path) as rig:
        assert "Journey" in rig.text and len(read) <= 3
        rig.wait(40)
        assert f"90 / {3 * len(main_journey().all_levels)}" in rig.text


def test_the_pause_screen_says_what_the_buttons_do(rig):
    rig.play(record_of(SHORT, "fan"))
    rig.key("ESCAPE")
    assert all(words in rig.text for words in ("Next spot", "Out of the way", "Redo", "Whole shaft"))


@pytest.mark.parametrize("game_waits", [False, True])
def test_a_press_too_many_while_a_sofa_joins_leads_to_party(rig, game_waits):
    if game_waits:
        rig.play(record_of(SHORT, "spikes,fan", "spikes B1"))
        rig.app.follow(routes.home())
    pads = rig.sit(2)
    rig.press(pads[0], "a")
    assert (rig.screen, rig.scene.door) == ("Door", "party")


def test_joining_leaves_a_focus_that_was_moved_on_purpose(rig):
    (first,) = rig.sit(1)
    rig.press(first, "up")
    chosen = rig.scene.focus
    rig.sit(1)
    assert rig.scene.focus == chosen != "party"


def test_after_the_lobby_the_focus_is_on_a_game(rig):
    said_ready(rig)
    assert rig.scene.focus == keys(rig)[0]


def test_backing_out_once_too_often_unseats_nobody(rig):
    pads = rig.sit(2)
    rig.choose(pads[0], "party")
    rig.press(pads[0], *"bbb")
    assert (rig.screen, len(rig.context.party)) == ("Title", 2)
    rig.wait(BURST_TICKS)
    rig.press(pads[0], "b")
    assert len(rig.context.party) == 1


def test_only_a_second_player_is_announced_and_not_over_the_logo(rig):
    rig.sit(1)
    assert "joined" not in rig.text
    rig.sit(1)
    assert "Blot has joined." in rig.text
    (line,) = (line for line in rig.canvas.written if "joined" in line.text)
    assert line.box.left > rig.canvas.page.x + 1150

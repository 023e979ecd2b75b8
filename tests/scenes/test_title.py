"""The title's cards, and the card of buttons beside the pause menu."""

from game.scenes import routes
from game.scenes.views.title_cards import card_places
from game.storage.levels.worlds import main_journey
from game.storage.profile import Profile
from tests.support.boards import SHORT
from tests.support.modes import needs
from tests.support.rig import Rig, record_of


def test_journey_opens_the_map_once_a_level_is_won(rig):
    rig.context.profile.level_won("any", 5, True)
    rig.scene.resume()
    rig.key("SPACE")
    assert rig.screen == "WorldMap"


def test_continue_comes_first_and_says_what_it_is(rig):
    rig.play(record_of(SHORT, "spikes,fan", "spikes B1"))
    rig.app.follow(routes.home())
    assert rig.scene.focus == rig.scene.items()[0][0].key == "first"
    assert "Board game · 1 move" in rig.text


@needs("rush")
def test_the_tag_is_below_the_classic_card_and_the_row_remembers_its_place(rig):
    visited, cards = [], [item.key for item in rig.scene.items()[0]]
    rig.scene.focus = cards[cards.index("new") - 1]
    for key in ("RIGHT", "DOWN", "UP", "RIGHT", "DOWN", "UP", "RIGHT", "UP", "DOWN", "DOWN", "UP"):
        rig.key(key)
        visited.append(rig.scene.focus)
    assert visited == [
        "new",
        "quick",
        "new",
        "rush",
        "hall",
        "rush",
        "daily",
        "options",
        "daily",
        "players",
        "daily",
    ]


def test_seven_cards_fit_side_by_side(rig):
    places = card_places(rig.canvas, 7)
    assert all(rig.canvas.page.contains(place) for place in places)
    assert all(len(place.collidelistall(places)) == 1 for place in places)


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

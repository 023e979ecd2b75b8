"""Picking a level that was left unfinished, and what Continue offers afterwards."""

from game.input.party import Player
from game.intents import KEYS_LEFT, KEYS_RIGHT, Command
from game.modes.journey.routes import WorldMap
from game.modes.journey.variant import Campaign
from game.scenes import routes
from game.storage.levels.shipped import shipped_level
from tests.support.saves import listed
from tests.support.winning import play_line as play

FIRST, SECOND = shipped_level("first-breath"), shipped_level("there-and-back")
THIRD = shipped_level("mind-the-gap")
BEGUN = [str(SECOND.solution[0])]


def go(rig, destination=None):
    rig.app.follow(routes.home(destination))
    rig.wait(2)


def leave_begun(rig, mode=Campaign, level=SECOND):
    go(rig, mode.start(level))
    play(rig, level.solution[:1])
    go(rig)
    assert "Continue" in rig.text


def pick_on_the_map(rig):
    go(rig, WorldMap(SECOND.id))
    rig.key("RETURN")
    rig.until(lambda: rig.screen == "Play")


def test_the_map_carries_a_level_on_and_its_win_leaves_nothing_to_continue(rig):
    leave_begun(rig)
    pick_on_the_map(rig)
    assert rig.played == BEGUN and "where you left off" in rig.text
    play(rig, SECOND.solution[1:])
    go(rig)
    assert "Continue" not in rig.text
    assert [game.status for game in listed(rig.context.profile)] == ["won"]
    pick_on_the_map(rig)
    assert rig.played == [] and "left off" not in rig.text


def test_a_click_starts_afresh_and_leaves_nothing_to_continue(rig):
    leave_begun(rig)
    leave_begun(rig)  # an older attempt must not take its place
    pick_on_the_map(rig)
    rig.click_text("Restart")
    assert rig.played == [] and "left off" not in rig.text
    go(rig)
    assert "Continue" not in rig.text
    pick_on_the_map(rig)
    assert rig.played == []


def test_a_win_in_another_attempt_hides_only_that_level_and_deletes_nothing(rig):
    leave_begun(rig, level=THIRD)
    leave_begun(rig)
    go(rig, Campaign.start(SECOND))
    play(rig, SECOND.solution)
    go(rig)
    rig.click_text("Continue")
    assert (rig.game.variant.level, len(listed(rig.context.profile))) == (THIRD, 3)


def test_next_level_carries_on_too_and_a_hint_still_counts(rig):
    go(rig, Campaign.start(SECOND))
    play(rig, SECOND.solution[:1])
    rig.click_button(Command.HINT)
    go(rig, Campaign.start(FIRST))
    play(rig, FIRST.solution)
    rig.key("RETURN")
    assert (rig.played, rig.session.assists) == (BEGUN, {"hint"})


def test_whoever_is_on_the_sofa_now_plays_on(rig):
    leave_begun(rig)
    rig.context.party.seat([Player(KEYS_LEFT), Player(KEYS_RIGHT)])
    go(rig, Campaign.pick(SECOND))
    assert (rig.screen, rig.played, len(rig.context.party.humans)) == ("Play", BEGUN, 2)

"""The campaign's levels, in the window."""

from dataclasses import replace

from game.modes.journey.routes import WorldMap
from game.modes.journey.variant import Campaign
from game.storage.levels import campaign
from tests.support.boards import SHORT
from tests.support.rig import record_of
from tests.support.scripted_player import asked_of_a_player, play_by_mouse

FIRST, SECOND, *LATER = campaign()[0].levels


def test_a_newcomer_is_taught_wins_three_stars_and_goes_on_in_one_press(rig):
    rig.click_text("Journey")
    assert FIRST.prompts[0].text.split()[0] in rig.text
    for action in asked_of_a_player(rig.state, FIRST.solution):
        play_by_mouse(rig, action)
    assert rig.context.profile.progress.best == {FIRST.id: FIRST.par}
    rig.key("RETURN")
    assert rig.game.variant.level == SECOND


def test_a_locked_level_stays_shut_until_the_setting_opens_it(rig):
    for unlocked, screen in ((False, "WorldMap"), (True, "Play")):
        rig.context.profile.change(unlock_all=unlocked)
        rig.open(WorldMap(LATER[-1].id))
        rig.key("RETURN")
        assert rig.screen == screen


def test_restarting_a_puzzle_is_instant_and_a_fresh_try(rig):
    rig.open(Campaign.start(SECOND))
    for action in SECOND.solution[:2]:
        rig.session.play(action, 0)
    rig.key("Q")
    assert rig.session.assists == {"undo"}
    rig.key("T")
    assert (rig.played, rig.session.assists) == ([], set())


def test_a_record_cannot_claim_a_levels_stars_on_another_board(rig):
    rig.play(replace(record_of(SHORT, "fan", "fan B2 right"), extras=Campaign.start(FIRST).record.extras))
    rig.key("F")
    assert rig.state.status == "won"
    assert rig.context.profile.progress.best == {}

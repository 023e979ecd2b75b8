"""Dew levels, side branches and the team's journey, in the window."""

import pytest

from game.intents import Command
from game.modes.journey.feats import STARS
from game.modes.journey.routes import WorldMap
from game.modes.journey.variant import Campaign
from game.scenes import routes
from game.storage.levels import campaign, campaign_levels
from game.storage.levels.worlds import main_journey, team_journey
from tests.support.scripted_player import asked_of_a_player, play_by_pad
from tests.support.winning import grant, win

WORLD = campaign()[0]
TEAM = team_journey().trail
DEW = next(level for level in WORLD.levels if level.setup.drops)


def test_a_dew_level_shows_its_drops_and_is_not_where_the_map_waits_once_it_is_passed(rig):
    at = WORLD.levels.index(DEW)
    grant(rig, [*WORLD.levels[:at], WORLD.levels[at + 1]])
    rig.open(WorldMap())
    assert rig.scene.focus == WORLD.levels[at + 2].path
    rig.context.profile.level_won(DEW.id, DEW.par, unaided=False, drops=1)
    rig.open(WorldMap(DEW.id))
    assert f"Drops: 1 of {DEW.setup.drops.bit_count()}" in rig.text


def test_a_bonus_level_opens_with_its_stop_is_walked_to_and_leads_back_to_the_map(rig):
    stop, bonus = WORLD.branches[0]
    rig.open(WorldMap(WORLD.levels[stop].id))
    rig.key("RIGHT", "RETURN")
    assert rig.screen == "WorldMap" and "Win the level that it branches off." in rig.text
    grant(rig, [WORLD.levels[stop]])
    rig.until(lambda: not rig.scene.animating)
    assert rig.scene.traveller.place == pytest.approx(rig.spot(bonus.path), abs=10)
    rig.key("RETURN")
    assert rig.game.variant.level == bonus
    win(rig)
    assert "Next level" not in rig.text and rig.text.count("World map") == 1
    rig.key("RETURN")
    assert (rig.screen, rig.scene.focus) == ("WorldMap", bonus.path)


def test_the_win_that_opens_a_bonus_level_offers_it_once(rig):
    stop, bonus = WORLD.branches[0]
    for first in (True, False):
        rig.app.follow(routes.home(Campaign.start(WORLD.levels[stop])))
        win(rig)
        assert (rig.scene.focus, "A bonus level is open!" in rig.text) == ("next", first)
        if first:
            rig.click_text("More")
            rig.click_text("Bonus level")
            assert rig.game.variant.level == bonus


def test_the_teams_map_is_reached_from_the_title_and_the_other_map_and_has_its_own_progress(rig):
    grant(rig, main_journey().trail[:20])
    rig.click_items("party", "team")
    assert [item.enabled for item in rig.scene.items()[0]][:4] == [True, True, True, False]
    rig.click(rig.spot(Command.ROTATE))
    assert rig.scene.focus == main_journey().trail[20].path
    rig.key("R", "RETURN")
    assert rig.game.variant.level == TEAM[0]


def test_a_newcomer_goes_straight_to_the_first_team_level(rig):
    rig.click_items("party", "team")
    assert rig.game.variant.level == TEAM[0]


def test_the_last_team_level_leads_to_the_teams_own_ending(rig):
    rig.context.profile.change(unlock_all=True, reduced_motion=True)
    rig.open(WorldMap(team=True))
    rig.key("LEFT", "RETURN")
    assert rig.game.variant.level == TEAM[-1]
    win(rig)
    rig.key("RETURN")
    assert "Home, all together!" in rig.text and f"/ {3 * len(TEAM)}" in rig.text
    rig.key("RETURN")
    assert rig.scene.focus == TEAM[0].path


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_any_party_takes_the_four_seats_in_turn_and_wins_by_the_same_line(rig, players):
    pads, level, placers = rig.sit(players), TEAM[0], []
    rig.open(Campaign.start(level))
    rig.calm()
    for action in asked_of_a_player(rig.state, level.solution):
        placers += [rig.session.actor] * bool(action.token)
        play_by_pad(rig, pads[rig.session.actor], action)
    assert placers[:4] == [seat % players for seat in range(4)]
    assert rig.context.profile.progress.best == {level.id: level.par}


def test_the_looks_can_all_be_earned_and_the_first_comes_early():
    costs = sorted(STARS.values())
    assert costs[0] <= 9 and 0.9 < costs[-1] / (3 * len(campaign_levels())) <= 1

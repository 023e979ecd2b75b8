"""People who arrive late, leave early and come back another day, and whose turn it then is."""

from dataclasses import replace

import pygame
import pytest

from game.engine import parse_action
from game.modes.classic.routes import NewGame
from game.modes.journey.routes import WorldMap
from game.modes.journey.variant import Campaign
from game.scenes import routes
from game.solver.deal_codes import deal_from_code
from game.storage.levels import campaign_levels, shipped_level
from tests.support.boards import SHORT
from tests.support.party_games import long_game, take_turns
from tests.support.rig import Rig, record_of
from tests.support.saves import records
from tests.support.scripted_player import asked_of_a_player, play_by_pad


def devices(rig):
    return [player.device for player in rig.context.party.players]


def named(pads):
    return [f"pad-{pad.instance_id}" for pad in pads]


@pytest.mark.parametrize("menu", [None, NewGame(), routes.SettingsMenu(), WorldMap()])
def test_a_joins_on_any_menu_and_does_nothing_else(rig, menu):
    if menu:
        rig.open(menu)
    scene, settings = rig.scene, rig.context.settings
    pads = rig.sit(4)
    assert (devices(rig), rig.scene, rig.context.settings) == (named(pads), scene, settings)
    rig.press(rig.plug(), "a")
    assert "All four seats are taken" in rig.text
    rig.press(pads[1], "b")
    assert len(rig.context.party) == (4 if menu else 3)


def test_each_readies_for_themselves_and_mashing_stops_at_the_next_screen(rig):
    pads = rig.sit(4)
    rig.choose(pads[0], "party", "players")
    rig.calm()
    for pad in pads[:3] * 3:
        rig.press(pad, "a")
    assert (rig.screen, rig.scene.ready) == ("Lobby", {0, 1, 2})
    for pad in pads[::-1] * 10:
        rig.press(pad, "a")
    assert (rig.screen, rig.scene.door) == ("Door", "party")


def test_mashing_from_a_cold_start_opens_nothing(rig):
    for pad in [rig.plug() for _ in range(4)] * 10:
        rig.press(pad, "a")
    assert (rig.screen, len(rig.context.party)) == ("Title", 4)


def test_a_latecomer_has_a_turn_from_the_next_round_and_the_record_keeps_its_seats(rig):
    pads = rig.sit(2)
    rig.play(long_game(2))
    take_turns(rig, pads, 1)
    pads += rig.sit(1)
    assert "Truffle has joined. Their turn comes in the next round." in rig.text
    assert take_turns(rig, pads, 7) == [1, 0, 1, 2, 0, 1, 2]
    saved = records(rig.context.profile)[0]
    assert (saved.setup, saved.actions) == (long_game(2).setup, rig.session.history.actions)


def test_somebody_leaves_a_dealt_game_and_the_others_keep_their_numbers(rig, three_moves):
    rig.press(three_moves[1], "start", "up")
    rig.calm()
    rig.hold(three_moves[1], "a")
    assert take_turns(rig, three_moves, 4) == [3, 0, 2, 3]
    rig.app.follow(routes.home())
    assert rig.context.party.characters == (0, 2, 3)


def test_the_party_changes_on_the_end_screen(rig):
    pads = rig.sit(1)
    rig.play(record_of(SHORT, "fan", "fan B2 right"))
    rig.press(pads[0], "rt")
    rig.settle()
    pads += rig.sit(1)
    assert "Their turn comes in the next game" in rig.text
    for pad in pads:
        rig.choose(pad, "players")
    assert (rig.screen, devices(rig)) == ("Lobby", named(pads))


def test_characters_and_names_are_remembered_and_each_picks_their_seat_after_continue(tmp_path):
    with Rig(tmp_path) as rig:
        pads = rig.sit(2)
        rig.choose(pads[0], "party", "players")
        rig.press(pads[1], "left", "x")
        rig.press(pads[0], "x", "b")  # it is not theirs to fill in
        rig.type("Maximiliana {x}")
        rig.key("RETURN")
        rig.key("ESCAPE")
        rig.play(long_game(2))
        take_turns(rig, pads, 1)
    with Rig(tmp_path) as rig:
        pads = rig.sit(2)
        rig.choose(pads[0], "continue")
        rig.wait()
        rig.calm()
        assert "Maximilian" in rig.text
        rig.press(pads[0], "right", "a")
        rig.press(pads[1], "a")
        rig.until(lambda: rig.screen == "Play")
        assert (devices(rig), rig.context.party.characters) == (named(pads)[::-1], (0, 5))
        assert "Maximilian: Play a token" in rig.text


@pytest.mark.parametrize("count", [1, 3, 4])
def test_a_deal_code_deals_the_same_game_to_any_party(rig, count):
    pads = rig.sit(count)
    rig.open(NewGame())
    rig.click(rig.spot("code"))
    rig.type("15G7-PPNP-7SZ0")
    rig.key("RETURN")
    rig.watch_opening()
    setup = replace(rig.session.history.setup, dew=0, gold=0)
    assert (setup, len(rig.context.party)) == (deal_from_code("15G7-PPNP-7SZ0").setup, count)
    assert [*take_turns(rig, pads, count - 1), rig.session.actor] == [*range(count)]


def test_the_key_that_opens_a_name_is_not_typed_into_it(rig):
    rig.key("D", "SPACE", "S", "SPACE")
    rig.post(pygame.KEYDOWN, scancode=pygame.KSCAN_R, key=0, mod=0)
    rig.type("r")
    rig.type("Eva")
    rig.key("RETURN")
    assert rig.context.party.names[0] == "Eva"


def test_a_record_with_a_senseless_party_still_plays(rig):
    record = record_of(SHORT, "bounce,fan", "bounce B1", players=2)
    extras = {"party": 2, "characters": [5, 5, 9], "away": [0], "first": 3, "played_by": [3], "restarted": 9}
    rig.play(replace(record, extras=extras))
    rig.key("Q")
    assert (rig.played, rig.session.actor) == ([], 1)


def test_a_pad_that_has_not_joined_can_only_join(rig):
    pads = rig.sit(1)
    rig.play(long_game(1))
    take_turns(rig, pads, 1)
    stranger = rig.plug()
    rig.press(stranger, "start", "b", "rs", "y", "select", "rt", "rt")
    assert (rig.screen, len(rig.played)) == ("Play", 1)
    rig.press(pads[0], "start")
    rig.press(stranger, "down", "a")
    assert (rig.scene.focus, len(rig.played), len(rig.context.party)) == ("resume", 1, 2)


def test_the_turn_carries_across_levels_and_a_drift_costs_nobody_theirs(rig):
    pads, placers = rig.sit(4), []
    for level in [*campaign_levels()[:3], shipped_level("staircase")]:
        rig.app.follow(routes.home(Campaign.start(level)))
        rig.calm()
        for action in asked_of_a_player(rig.state, level.solution):
            placers += [rig.session.actor] * bool(action.token)
            play_by_pad(rig, pads[rig.session.actor], action)
    assert placers == [turn % 4 for turn in range(len(placers))]
    assert set(placers) == {0, 1, 2, 3}


def test_the_next_deal_is_begun_by_the_next_player(rig):
    pads = rig.sit(2)
    rig.play(record_of(SHORT, "fan,turn", players=2))
    play_by_pad(rig, pads[0], parse_action("fan B2 right"))
    rig.press(pads[1], "rt")
    rig.settle()
    for pad in pads:
        rig.choose(pad, "again")
    assert (rig.played, rig.session.actor) == ([], 1)

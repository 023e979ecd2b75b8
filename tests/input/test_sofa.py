"""Four people who mash buttons, arrive late and include a five-year-old."""

from dataclasses import replace

import pygame
import pytest

from game.engine import parse_action
from game.engine.notation import parse_cell
from game.intents import MOUSE, Command
from game.modes.campaign import Campaign
from game.scenes.common import routes
from game.session.party import Player
from game.session.proposals import HOLD_TICKS
from game.solver.deal_codes import deal_from_code
from game.storage.levels import campaign_levels, shipped_level
from game.storage.metadata import GameMetadata
from tests.support.boards import OPEN, SHORT, with_drops
from tests.support.rig import BUTTONS, Rig, record_of
from tests.support.scripted_player import asked_of_a_player, play_by_pad
from tests.support.sofa import Sofa

TALL = "####E## " + "#.....# " * 14 + "###S###"
SPIKES = ",".join(["spikes"] * 10)


def long_game(players, **rest):
    return record_of(TALL, SPIKES, players=players, bubble=parse_cell("D1"), **rest)


def take_turns(rig, pads, count):
    """Put tokens out of the way, and return who did."""
    before = len(rig.played)
    for _ in range(count):
        actor = rig.session.actor
        rig.press(pads[0 if actor is None else actor], "rt", "rt")
        rig.settle()
    return [step.player for step in rig.session.history.steps[before:]]


def devices(rig):
    return [player.device for player in rig.context.party.players]


def named(pads):
    return [f"pad-{pad.instance_id}" for pad in pads]


@pytest.fixture
def three_moves(rig):
    pads = rig.sit(4)
    rig.play(long_game(4))
    take_turns(rig, pads, 3)
    return pads


@pytest.mark.parametrize("menu", [None, routes.NewGame(), routes.SettingsMenu(), routes.WorldMap()])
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
    rig.choose(pads[0], "players")
    rig.calm()
    for pad in pads[:3] * 3:
        rig.press(pad, "a")
    assert (rig.screen, rig.scene.ready) == ("Lobby", {0, 1, 2})
    for pad in pads[::-1] * 10:
        rig.press(pad, "a")
    assert rig.screen == "Hungriest"


def test_mashing_from_a_cold_start_opens_nothing(rig):
    for pad in [rig.plug() for _ in range(4)] * 10:
        rig.press(pad, "a")
    assert (rig.screen, len(rig.context.party)) == ("Title", 4)


def test_a_latecomer_has_a_turn_from_the_next_round_and_the_record_keeps_its_seats(rig):
    pads = rig.sit(2)
    rig.play(long_game(2))
    take_turns(rig, pads, 1)
    pads += rig.sit(1)
    assert "Player 3 has joined. Their turn comes in the next round." in rig.text
    assert take_turns(rig, pads, 7) == [1, 0, 1, 2, 0, 1, 2]
    saved = rig.context.profile.games.latest_unfinished().record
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
        rig.choose(pads[0], "players")
        rig.press(pads[1], "left", "x")
        rig.press(pads[0], "x", "b")  # it is not theirs to fill in
        rig.type("Maximiliana {x}")
        rig.key("RETURN")
        rig.key("ESCAPE")
        rig.play(long_game(2))
        take_turns(rig, pads, 1)
    with Rig(tmp_path) as rig:
        pads = rig.sit(2)
        rig.choose(pads[0], "first")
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
    rig.open(routes.NewGame())
    rig.click(rig.spot("code"))
    rig.type("15G7-PPNP-7SZ0")
    rig.key("RETURN")
    rig.until(lambda: rig.screen == "Play")
    setup = replace(rig.session.history.setup, dew=0, gold=0)
    assert (setup, len(rig.context.party)) == (deal_from_code("15G7-PPNP-7SZ0").setup, count)
    assert [*take_turns(rig, pads, count - 1), rig.session.actor] == [*range(count)]


def test_mashing_b_takes_back_only_ones_own_move_and_only_once(rig, three_moves):
    rig.press(three_moves[3], *"bbbbbb")
    assert len(rig.played) == 3
    rig.wait(300)
    rig.press(three_moves[2], *"bbbbbb")
    assert len(rig.played) == 2
    take_turns(rig, three_moves, 1)
    rig.press(three_moves[2], "b")
    assert len(rig.played) == 3


def test_anyone_stops_a_hold_and_a_second_yes_still_counts(rig, three_moves):
    three_moves[3].press(BUTTONS["b"])
    rig.wait(40)
    assert "Player 4: Undo the move by Player 3?" in rig.text
    rig.press(three_moves[0], "x")
    rig.wait(100)
    assert (len(rig.played), "Player 1 says no" in rig.text) == (3, True)
    rig.press(three_moves[1], "b")
    assert len(rig.played) == 2


def test_one_redo_reverses_a_restart_even_after_a_save_or_another_move(rig, three_moves):
    before = rig.played
    rig.hold(three_moves[3], "rs")
    assert (rig.played, GameMetadata.of(rig.game.record().extras).restarted) == ([], 3)
    rig.press(three_moves[1], "lt")
    assert rig.played == before
    rig.hold(three_moves[3], "rs")
    play_by_pad(rig, three_moves[0], parse_action("spikes F9"))
    for pad in three_moves[1:3]:
        rig.press(pad, "lt")
    assert rig.played == before


def test_an_undo_that_was_agreed_is_not_redone_by_a_bystander(rig, three_moves):
    rig.hold(three_moves[0], "b")
    rig.press(three_moves[3], "lt", "lt")
    assert len(rig.played) == 2


def test_a_held_undo_takes_back_one_move_in_a_party(rig):
    pads = rig.sit(2)
    rig.play(record_of(OPEN, ",".join(["fan"] * 9), "fan B1 up,fan B3 up,fan B5 up", players=2))
    rig.hold(pads[1], "b", 3 * HOLD_TICKS)
    assert len(rig.played) == 2


def test_the_key_that_opens_a_name_is_not_typed_into_it(rig):
    rig.key("S", "SPACE")
    rig.post(pygame.KEYDOWN, scancode=pygame.KSCAN_R, key=0, mod=0)
    rig.type("r")
    rig.type("Eva")
    rig.key("RETURN")
    assert rig.context.party.names[0] == "Eva"


def test_a_record_with_a_senseless_party_still_plays(rig):
    record = record_of(SHORT, "spikes,fan", "spikes B1", players=2)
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


def test_the_pause_menu_follows_whoever_opened_it_and_leaving_takes_two(rig, three_moves):
    rig.press(three_moves[2], "start")
    rig.calm()
    rig.press(three_moves[0], "down", "a")
    assert (rig.scene.focus, "Paused by Player 3" in rig.text) == ("resume", True)
    rig.choose(three_moves[2], "menu")
    rig.wait(40)
    assert rig.screen == "Pause"
    rig.press(three_moves[0], "a")
    assert rig.screen == "Title"


def test_results_that_come_up_as_a_menu_is_closed_belong_to_nobody(rig):
    pads = rig.sit(2)
    rig.play(record_of("##E## #...# #...# #...# #...# #...# ##S##", bubble=parse_cell("C5")))
    playback = rig.scene.playback
    rig.session.play(parse_action("drift"), 0)
    rig.wait()
    rig.press(pads[0], "start")
    playback.show(rig.state, rig.session.history.score)
    rig.calm()
    rig.hold(pads[1], "b")
    assert (rig.screen, rig.context.menu_owner) == ("Results", None)


def test_the_others_close_a_menu_and_its_opener_then_needs_their_leave(rig, three_moves):
    rig.press(three_moves[2], "start")
    for pad in three_moves[:2]:
        rig.press(pad, "b")
    rig.calm()
    rig.press(three_moves[2], "start", "select")
    assert (rig.screen, len(rig.played)) == ("Play", 3)


def test_one_b_does_not_undo_a_win_and_the_results_name_what_each_did(rig):
    pads = rig.sit(2)
    rig.play(with_drops(record_of(SHORT, "fan,turn", players=2), "D2 E3"))
    play_by_pad(rig, pads[0], parse_action("fan B2 right"))
    rig.press(pads[1], "rt")
    rig.settle()
    rig.wait(60)
    assert "Player 1 Points: 300 Longest chain: 2 Save of the game Player 2 Points: 1,000 Brought" in rig.text
    rig.press(pads[1], "b", "b")
    assert rig.state.status == "won"
    rig.press(pads[0], "b")
    assert (rig.screen, rig.played) == ("Play", ["fan B2 right"])


def test_a_waiting_players_hint_leaves_the_aim_alone(rig):
    pads = rig.sit(2)
    rig.play(record_of(SHORT, "fan,bounce", players=2, open_bag=True))
    aimed = rig.session.aims[0].action
    rig.press(pads[1], *"yyy")
    assert (rig.session.aims[0].action, rig.session.assists) == (aimed, frozenset())
    rig.press(pads[0], *"yyy")
    assert rig.session.aims[0].action != aimed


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


def test_a_mouse_alone_holds_a_button_to_undo_anothers_move(rig):
    rig.context.party.seat([Player(MOUSE), Player()])
    rig.play(long_game(2))
    rig.session.play(parse_action("spikes B1"), 0)
    rig.wait()
    rig.settle()
    rig.click_button(Command.UNDO)
    assert rig.played == ["spikes B1"]
    x, y = rig.spot(Command.UNDO)
    rig.post(pygame.MOUSEBUTTONDOWN, pos=(x * rig.canvas.scale, y * rig.canvas.scale), button=1)
    rig.wait(HOLD_TICKS + 2)
    assert rig.played == []


def test_a_suggestion_is_taken_with_one_press_if_the_acting_player_holds_that_token(rig):
    pads = rig.sit(2)
    rig.play(record_of(SHORT, "fan,bounce", players=2))
    rig.press(pads[1], "a")
    assert (rig.session.suggestion, "pick a token of theirs" in rig.text) == (None, True)
    rig.press(pads[1], "rb", "lb", "a")
    plan = rig.session.aims[1].action
    assert "Player 2 suggests:" in rig.text
    rig.press(pads[0], "ls")
    assert [(step.action, step.player) for step in rig.session.history.steps[:1]] == [(plan, 0)]


@pytest.mark.parametrize("gentle", [False, True])
def test_the_computer_shows_its_plan_and_points_at_its_hope(rig, gentle):
    rig.context.party.seat([Player(computer=True, gentle=gentle), Player()])
    rig.play(record_of(SHORT, "spikes,fan", players=2, open_bag=True, bubble=parse_cell("F1")))
    rig.wait(40)
    plan = rig.session.aims[0].action
    assert (rig.played, "Computer 1 is about" in rig.text) == ([], True)
    rig.until(lambda: rig.played)
    assert rig.played == [str(plan)]
    rig.wait(260)
    assert "Computer 1 hopes" in rig.text


def test_the_computer_takes_a_suggestion(rig):
    rig.context.party.seat([Player(computer=True, gentle=True), Player()])
    rig.play(record_of(TALL, "spikes,fan", players=2))
    rig.key("E")
    for _ in range(3):
        rig.key("TAB")
        rig.wait(60)
    plan = rig.session.aims[1].action
    rig.key("SPACE")
    rig.until(lambda: rig.played)
    assert rig.played == [str(plan)]


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_three_careful_players_finish_beside_one_who_presses_everything(rig, seed):
    sofa = Sofa(rig, seed)
    board = "####E## " + "#.....# " * 9 + "###S###"
    assert sofa.play(record_of(board, "fan,bounce,turn,fan,fan,bounce,fan,turn", players=4)) == "won"
    assert sofa.presses > 20

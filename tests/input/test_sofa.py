"""Four people who mash buttons and include a five-year-old: what one may do alone, and what takes two."""

from itertools import combinations

import pygame
import pytest

from game.engine import parse_action
from game.engine.notation import parse_cell
from game.input.party import Player
from game.input.proposals import HOLD_TICKS
from game.intents import MOUSE, Command
from game.storage.metadata import GameMetadata
from tests.support.boards import OPEN, SHORT, with_drops
from tests.support.covering import covered, signs_drawn
from tests.support.party_games import long_game, take_turns
from tests.support.rig import BUTTONS, record_of
from tests.support.scripted_player import play_by_pad
from tests.support.sofa import Sofa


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
    assert "Dusk: Undo the move by Truffle?" in rig.text
    rig.press(three_moves[0], "x")
    rig.wait(100)
    assert (len(rig.played), "Pip says no" in rig.text) == (3, True)
    rig.press(three_moves[1], "b")
    assert len(rig.played) == 2


def test_one_redo_reverses_a_restart_even_after_a_save_or_another_move(rig, three_moves):
    before = rig.played
    rig.hold(three_moves[3], "rs")
    assert (rig.played, GameMetadata.of(rig.game.active.record().extras).restarted) == ([], 3)
    rig.press(three_moves[1], "lt")
    assert rig.played == before
    rig.hold(three_moves[3], "rs")
    play_by_pad(rig, three_moves[0], parse_action("bounce F9"))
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


def test_the_pause_menu_follows_whoever_opened_it_and_leaving_takes_two(rig, three_moves):
    rig.press(three_moves[2], "start")
    rig.calm()
    rig.press(three_moves[0], "down", "a")
    assert (rig.scene.focus, "Paused by Truffle" in rig.text) == ("resume", True)
    rig.choose(three_moves[2], "menu")
    rig.wait(40)
    assert rig.screen == "Pause"
    rig.press(three_moves[0], "a")
    assert rig.screen == "Title"


def test_results_that_come_up_as_a_menu_is_closed_belong_to_nobody(rig):
    pads = rig.sit(2)
    rig.play(record_of("##E## #...# #...# #...# #...# #...# ##S##", "spikes", bubble=parse_cell("C5")))
    playback = rig.game.playback
    rig.session.play(parse_action("spikes B1"), 0)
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


@pytest.mark.parametrize(("button", "menu"), [("start", "Pause"), ("select", "Guide")])
def test_one_who_keeps_opening_menus_has_to_hold_while_the_others_need_not(rig, three_moves, button, menu):
    def opens(pad):
        rig.calm()
        rig.press(pad, button)
        if opened := rig.screen == menu:
            rig.press(pad, "b")
        return opened

    child, other = three_moves[2], three_moves[0]
    assert [opens(pad) for pad in (child, child, child, other, child)] == [True, True, False, True, False]
    rig.hold(child, button)
    assert (rig.screen, rig.context.menu_owner) == (menu, 2)


def test_one_b_does_not_undo_a_win_and_the_results_name_what_each_did(rig):
    pads = rig.sit(2)
    rig.play(with_drops(record_of(SHORT, "fan,turn", players=2), "D2 E3"))
    play_by_pad(rig, pads[0], parse_action("fan B2 right"))
    rig.press(pads[1], "rt")
    rig.settle()
    rig.wait(60)
    assert "300 Pip Save of the game Longest chain: 2 1,000 Blot Brought" in rig.text
    rig.press(pads[1], "b", "b")
    assert rig.state.status == "won"
    rig.press(pads[0], "b")
    assert (rig.screen, rig.played) == ("Play", ["fan B2 right"])


def test_a_mouse_alone_holds_a_button_to_undo_anothers_move(rig):
    rig.context.party.seat([Player(MOUSE), Player()])
    rig.play(long_game(2))
    rig.session.play(parse_action("bounce B1"), 0)
    rig.wait()
    rig.settle()
    rig.click_button(Command.UNDO)
    assert rig.played == ["bounce B1"]
    x, y = rig.spot(Command.UNDO)
    rig.post(pygame.MOUSEBUTTONDOWN, pos=(x * rig.canvas.scale, y * rig.canvas.scale), button=1)
    rig.wait(HOLD_TICKS + 2)
    assert rig.played == []


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_three_careful_players_finish_beside_one_who_presses_everything(rig, seed):
    sofa = Sofa(rig, seed)
    board = "####E## " + "#.....# " * 9 + "###S###"
    assert sofa.play(record_of(board, "fan,bounce,turn,fan,fan,bounce,fan,turn", players=4)) == "won"
    assert sofa.presses > 20


def test_proposals_made_at_once_all_stay_on_the_bottom_edge(rig, three_moves):
    rig.press(three_moves[0], "rs")
    rig.press(three_moves[3], "b")
    questions = [proposal.question for proposal in rig.context.proposals]
    rig.wait(30)
    rig.app.draw()
    heights = [line.box.centery for line in rig.canvas.written if line.text in questions]
    assert len(heights) == 2 and min(heights) > rig.canvas.page.bottom - 84


def test_four_characters_round_one_cursor_hide_neither_the_bubble_nor_its_path(rig):
    pads = rig.sit(4)
    rig.play(long_game(4))
    for way in ("up", "right", "up", "left", "left"):
        for pad in pads:
            rig.press(pad, way)
        rig.wait(15)
        signs = [sign for sign in signs_drawn(rig.canvas, rig.app.draw) if sign.kind == "character"]
        assert len(signs) == 4 and not list(covered(rig.canvas, signs))
        assert not any(one.box.colliderect(other.box) for one, other in combinations(signs, 2))


def test_taking_back_a_move_leaves_the_plans_of_those_who_wait(rig):
    pads = rig.sit(3)
    rig.play(long_game(3))
    rig.press(pads[2], "up", "up", "up", "right")
    planned = rig.session.aims[2].action
    take_turns(rig, pads, 1)
    rig.press(pads[0], "b")
    assert (rig.played, rig.session.aims[2].action) == ([], planned)

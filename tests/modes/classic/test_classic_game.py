"""Whole classic games, from the title screen to the end screen."""

import pygame
import pytest

from game.engine import legal_actions
from game.engine.notation import parse_cell
from game.engine.resolution import advance
from game.input.targets import AtSlot
from game.intents import Command
from game.solver.solving import solve
from tests.support.boards import SHORT
from tests.support.rig import record_of
from tests.support.saves import listed
from tests.support.scripted_player import asked_of_a_player, play_by_keys, play_by_mouse


def start_by_mouse(rig):
    rig.click_items("board", "custom")
    rig.click_text("Seed")
    rig.click_text("M")
    rig.click_text("Done")
    rig.click_text("Start")
    rig.click_text("Obstacle cards")  # a click anywhere skips the spinner
    return play_by_mouse


def start_by_keys(rig):
    rig.key(*["RIGHT"] * [card.key for card in rig.scene.items()[0]].index("board"), "SPACE", "LEFT")
    rig.key("RETURN", "UP", "UP", "RETURN")
    rig.type("K")
    rig.key("RETURN", "DOWN", "DOWN", "RETURN", "SPACE")
    return play_by_keys


@pytest.mark.parametrize("start", [start_by_mouse, start_by_keys])
def test_a_full_win(rig, start):
    play = start(rig)
    assert rig.screen == "Play"
    for action in asked_of_a_player(rig.state, solve(rig.state, nodes=50_000).actions):
        play(rig, action)
    assert rig.screen == "Results"
    assert "Home!" in rig.text
    assert "No hints, no undo" in rig.text
    assert [game.status for game in listed(rig.context.profile)] == ["won"]


@pytest.mark.parametrize("start", [start_by_mouse, start_by_keys])
def test_a_full_loss_says_where_and_offers_undo_first(rig, start):
    play = start(rig)
    while rig.screen == "Play":
        play(
            rig, max(legal_actions(rig.state), key=lambda action: advance(rig.state, action).status == "lost")
        )
    assert "Pop!" in rig.text
    assert "The bubble" in rig.text
    lost = rig.played
    rig.key("RETURN")
    assert (rig.screen, rig.played) == ("Play", lost[:-1])


def test_quick_play_is_one_press_and_waits_for_nobody(rig):
    rig.click_items("board", "quick")
    rig.until(lambda: rig.screen == "Play")
    assert rig.game.variant.metadata.par
    assert len(rig.state.bag) == 25


def test_a_scenario_is_the_board_that_is_played(rig):
    rig.click_items("board", "custom")
    rig.click_text("Board")
    rig.click_text("Exit")
    assert "Your own" in rig.text
    layout = rig.scene.scenario.layout(8)
    rig.click_text("Start")
    rig.key("SPACE")
    assert (rig.state.board.frame.entrance, rig.state.board.frame.exit) == (layout.entrance, layout.exit)


def test_a_code_from_the_pause_menu_gives_the_same_deal(rig):
    start_by_keys(rig)
    first, code = rig.state, rig.game.variant.metadata.code
    rig.key("ESCAPE")
    assert code in rig.text
    for words in ("Main menu", "Board game", "Custom", "Deal code"):
        rig.click_text(words)
    rig.type(code.lower())
    rig.key("RETURN", "SPACE")
    assert rig.state == first


def test_an_illegal_cell_says_why_and_takes_nothing(rig):
    rig.play(record_of(SHORT, "bounce"))
    rig.click(rig.cell(parse_cell("E4")))
    assert "It has to touch a wall or an obstacle." in rig.text
    assert rig.played == []


def test_a_play_that_must_pop_takes_a_second_press(rig):
    rig.play(record_of(SHORT, "spikes"))
    rig.click(rig.cell(parse_cell("D2")))
    assert rig.played == []
    assert "Press again" in rig.text
    rig.click(rig.cell(parse_cell("D2")))
    rig.settle()
    assert "The bubble landed on spikes at D2." in rig.text


def test_undo_and_redo_never_reroll(rig):
    rig.play(record_of(SHORT, "turn,fan,fan,fan,spikes,bounce", "redraw"))
    drawn = rig.state
    rig.key("Y", letter=pygame.K_z, mod=pygame.KMOD_LCTRL)  # where QWERTZ has its Z
    assert rig.played == []
    rig.key("Z", letter=pygame.K_y, mod=pygame.KMOD_LCTRL)
    assert rig.state == drawn


def test_a_swap_shows_its_odds(rig):
    rig.play(record_of(SHORT, "turn,fan,fan,fan,spikes,bounce,bounce,bounce"))
    assert "75% 25%" in rig.text


def test_presses_during_an_animation_hurry_it_and_are_not_lost(rig):
    rig.play(record_of(SHORT, "fan", "fan B2 right"))
    rig.key("SPACE", "SPACE", "SPACE")
    assert rig.played[1:] == ["drift"] * 3
    rig.wait(25)
    assert rig.screen == "Results"


def test_out_of_the_way_aims_first_and_plays_on_the_second_press(rig):
    rig.play(record_of(SHORT, "spikes,fan"))
    rig.click(rig.spot(Command.AWAY))
    assert rig.played == []
    rig.click(rig.spot(Command.AWAY))
    assert rig.played == ["spikes B1"]


def test_the_rest_is_put_away_in_one_press(rig):
    rig.play(record_of(SHORT, "fan,spikes,obstacle,turn", "fan B2 right"))
    rig.click_text("All out of the way")
    rig.settle()
    assert (rig.screen, rig.state.status) == ("Results", "won")


def test_a_tip_is_given_the_first_time_only(rig):
    drifting = record_of(SHORT, "turn,turn")
    for expected in (True, False):
        rig.play(drifting)
        rig.key("LEFT")
        rig.wait(120)
        assert ("The air will stay sideways" in rig.text) is expected
        rig.key("SPACE")


def test_putting_the_rest_away_is_undone_and_redone_as_one(rig):
    rig.play(record_of(SHORT, "fan,spikes", "fan B2 right"))
    rig.key("F", "Q")
    assert rig.played == ["fan B2 right"]
    rig.key("X")
    assert rig.state.status == "won"


def test_a_hint_clears_the_warning_about_a_pop(rig):
    rig.play(record_of(SHORT, "spikes,fan"))
    rig.click(rig.cell(parse_cell("D2")))
    rig.key("H")
    assert "white arrows" in rig.text and "This pops" not in rig.text


def test_the_mouse_leaves_no_aim_on_the_wall(rig):
    rig.play(record_of(SHORT, "fan,bounce"))
    rig.point(rig.cell(parse_cell("G4")))
    rig.click(rig.spot(AtSlot(1)))
    assert rig.session.aims[0].action in legal_actions(rig.state)


def test_the_systems_shortcuts_play_nothing(rig):
    rig.play(record_of(SHORT, "fan,spikes", "fan B2 right"))
    rig.key("Q", "T", letter=pygame.K_q, mod=pygame.KMOD_LGUI)
    assert rig.played == ["fan B2 right"]


def test_backing_out_of_the_deal_keeps_the_setup(rig):
    for words in ("Board game", "Custom", "Board", "Start", "Back"):
        rig.click_text(words)
    assert "Open sky" in rig.text


def test_a_last_token_that_drifts_into_a_pop_is_asked_twice_and_undone_with_its_drifts(rig):
    rig.play(record_of(SHORT, "fan"))
    rig.key("F", "F")
    assert rig.played == [] and "This pops the bubble" in rig.text
    rig.key("F")
    assert (rig.played[1:], rig.state.status) == (["drift"], "lost")
    rig.settle()
    rig.click_text("Undo")
    assert rig.played == []


def test_a_double_click_does_not_fall_through_to_the_next_screen(rig):
    quit_button = [round(side * rig.canvas.scale) for side in rig.spot("quit")]
    rig.click_items("board", "players")
    rig.click_text("Ready")
    rig.app.draw()
    rig.post(pygame.MOUSEBUTTONDOWN, pos=quit_button, button=1, clicks=2)
    rig.wait()
    assert rig.app.running

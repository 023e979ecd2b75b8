"""Placing and moving, each by itself, and actions that are built from plain values."""

import pickle
from dataclasses import replace

import pytest

from game.engine import Action, Refusal, deal, legal_actions, parse_action, play
from game.engine.actions import PLACED
from game.engine.dealing import spin
from game.engine.events import Hop, Placed
from game.engine.resolution import move_bubble, play_token
from game.engine.state import State
from game.storage.records import positions
from tests.support.positions import random_game


def steps(games):
    for seed in range(games):
        game = random_game(seed)
        yield from zip(positions(game), game.actions, strict=False)


def test_placing_leaves_the_bubble_and_the_turn_alone():
    state, log = deal("picnic", players=4).start(), []
    after = play_token(state, parse_action("bounce B14"), slot=1, log=log)  # not the acting seat's
    assert (after.bubble, after.moves, after.seat, after.hand[1]) == (state.bubble, 0, 1, None)
    assert after.board.bounces and [type(event) for event in log] == [Placed]


def test_moving_leaves_the_board_and_the_hand_alone():
    state, log = deal("picnic", players=4).start(), []
    after = move_bubble(state, log=log)
    assert (after.board, after.turns, after.moves) == (state.board, state.turns, 1)
    assert [type(event) for event in log] == [Hop] and after.bubble == log[0].end


def test_a_placement_is_the_two_steps_together():
    for state, action in steps(40):
        if action.verb in PLACED:
            log = []
            moved = move_bubble(play_token(state, action, state.turns.playable()[action.token], log), 0, log)
            after, events = play(state, action)
            assert (moved.board, moved.bubble, tuple(log)) == (after.board, after.bubble, events[: len(log)])


def test_rebuilding_a_state_keeps_every_other_field_in_its_place():
    named = State(*State._fields)
    assert named.with_play(1, 2, 3) == named._replace(board=1, air=2, turns=3)
    assert named.with_move(1, 2, 3, 4) == named._replace(bubble=1, phase=2, moves=3, left_from=4)
    assert not State._field_defaults


def plain(action):
    return (
        str(action.verb),
        action.cell,
        int(action.way),
        *action[3:5],
        action.discarded and str(action.discarded),
    )


def test_an_action_of_plain_values_plays_as_the_one_that_it_equals():
    for state, action in steps(60):
        built = Action(*plain(action))
        assert (str(built), play(state, built)) == (str(action), play(state, action))


def test_a_bounce_named_by_a_string_is_a_bounce_however_it_is_built():
    state = deal("picnic").start()
    cell = parse_action("bounce B14").cell
    bounce = Action("bounce", cell)
    for action in (
        bounce,
        Action("keep")._replace(verb="bounce", cell=cell),
        pickle.loads(pickle.dumps(bounce)),
    ):
        board = play(state, action)[0].board
        assert (board.bounces, board.spikes) == (1 << cell, 0)
        assert action in legal_actions(state)


@pytest.mark.parametrize(
    "fields",
    [
        {"verb": "jump"},
        {"verb": "jump", "discarded": "fan"},
        {"verb": "fan", "way": "up"},
        {"verb": "discard"},
    ],
)
def test_nonsense_is_refused(fields):
    with pytest.raises(Refusal):
        play(deal("picnic").start(), Action(cell=141, **fields))


def test_a_setup_of_plain_values_plays_as_the_one_that_it_equals():
    setup = deal("picnic")
    loose = replace(setup, air=int(setup.air), bag=tuple(map(str, setup.bag)))
    assert legal_actions(loose.start()) == legal_actions(setup.start())


def test_a_layout_for_another_width_is_refused():
    with pytest.raises(ValueError, match="8 columns"):
        deal("picnic", 8, layout=spin("picnic", 10)._replace(exit=169))

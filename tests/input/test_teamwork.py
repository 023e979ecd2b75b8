"""Hints and suggestions between players, and the computer as one of them."""

import pytest

from game.engine.notation import parse_cell
from game.input.party import Player
from tests.support.boards import SHORT
from tests.support.party_games import TALL
from tests.support.rig import record_of


def test_a_waiting_players_hint_leaves_the_aim_alone(rig):
    pads = rig.sit(2)
    rig.play(record_of(SHORT, "fan,bounce", players=2, open_bag=True))
    aimed = rig.session.aims[0].action
    rig.press(pads[1], *"yyy")
    assert (rig.session.aims[0].action, rig.session.assists) == (aimed, frozenset())
    rig.press(pads[0], *"yyy")
    assert rig.session.aims[0].action != aimed


def test_a_suggestion_is_taken_with_one_press_if_the_acting_player_holds_that_token(rig):
    pads = rig.sit(2)
    rig.play(record_of(SHORT, "fan,bounce", players=2))
    rig.press(pads[1], "a")
    assert (rig.session.offered_plan, "pick a token of theirs" in rig.text) == (None, True)
    rig.press(pads[1], "rb", "lb", "a")
    plan = rig.session.aims[1].action
    assert "Blot suggests:" in rig.text
    rig.press(pads[0], "ls")
    assert [(step.action, step.player) for step in rig.session.history.steps[:1]] == [(plan, 0)]


@pytest.mark.parametrize("gentle", [False, True])
def test_the_computer_shows_its_plan_and_points_at_its_hope(rig, gentle):
    rig.context.party.seat([Player(computer=True, gentle=gentle), Player()])
    rig.play(record_of(SHORT, "bounce,fan", players=2, open_bag=True, bubble=parse_cell("F1")))
    rig.wait(40)
    plan = rig.session.aims[0].action
    assert (rig.played, "Robot Pip is about" in rig.text) == ([], True)
    rig.until(lambda: rig.played)
    assert rig.played == [str(plan)]
    rig.wait(260)
    assert "Robot Pip hopes" in rig.text


def test_the_computer_takes_a_suggestion(rig):
    rig.context.party.seat([Player(computer=True, gentle=True), Player()])
    rig.play(record_of(TALL, "bounce,fan", players=2))
    rig.key("E")
    for _ in range(3):
        rig.key("TAB")
        rig.wait(60)
    plan = rig.session.aims[1].action
    rig.key("SPACE")
    rig.until(lambda: rig.played)
    assert rig.played == [str(plan)]

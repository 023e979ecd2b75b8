"""Everybody's aimed tokens make one path."""

import pytest

from game.engine import parse_action
from game.engine.flight import WINS
from game.engine.notation import parse_cell
from game.input.party import Party, Player
from game.modes.journey.variant import Campaign
from game.modes.turns.seating import Seating
from game.modes.turns.session import TurnSession
from game.storage.history import History, hops_of
from game.storage.levels import shipped_level
from game.storage.levels.worlds import team_journey
from tests.support.party_games import TALL
from tests.support.rig import record_of
from tests.support.scripted_player import PAD, asked_of_a_player, presses_for

ONE_ROUND = [level for level in team_journey().trail if len(level.setup.bag) == 4]
OPEN = "####E## #.....# #.....# #.....# #.....# #.....# ##S####"


def first_round(level):
    return [action for action in level.solution if action.token][:4]


def aim_by_pad(rig, pad, player, action):
    """The last press is Place, which the player whose turn it is keeps back."""
    presses = presses_for(rig.session, action, player)
    rig.press(pad, *(PAD[command] for command in presses[: -1 if rig.session.aims[player].acting else None]))


@pytest.mark.parametrize("name", ["pass-it-on", "pitch-the-tent", "ghost-train"])
def test_four_pads_aim_a_solution_see_it_get_home_and_play_it_with_a_press_each(rig, name):
    pads, level = rig.sit(4), shipped_level(name)
    rig.open(Campaign.start(level))
    rig.calm()
    for player, action in enumerate(first_round(level)):
        assert rig.session.plan.previewed.path.wins_in is None
        aim_by_pad(rig, pads[player], player, action)
    assert rig.played == []
    assert rig.session.plan.previewed.path.wins_in == level.par
    for action in asked_of_a_player(rig.state, level.solution):
        assert rig.session.plan.previewed.path.wins_in
        rig.press(pads[rig.session.actor], "a" if action.token else action.way.word)
        rig.settle()
    assert rig.session.history.actions == level.solution


def table(setup, players, **rest):
    party = Party()
    party.seat([Player() for _ in range(players)])
    return TurnSession(History(setup), Seating(setup, party), **rest)


def aim(session, player, action):
    own = session.aims[player]
    own.slot = next(
        slot
        for slot in session.seating.slots(session.state, player)
        if session.state.hand[slot] is action.token
    )
    own.cell, own.shape, own.choice, own.planned = action.cell, (action.way, action.length), action, True
    session.tick()


def path_of(session):
    return {hop for leg in session.plan.previewed.path.legs for hop in leg.branch.hops}


def test_the_path_of_every_team_levels_first_round_is_the_one_that_is_then_flown():
    for level in ONE_ROUND:
        session, flown = table(level.setup, 4), History(level.setup, level.solution)
        for player, action in enumerate(first_round(level)):
            aim(session, player, action)
        assert session.plan.plays == tuple(first_round(level)), level.id
        steps = flown.steps
        if any(step.action.token for step in steps if step.before.turns.round > 1):  # a token was kept
            steps = [step for step in steps if step.before.turns.round == 1]
        assert set(hops_of(steps)) <= path_of(session), level.id


@pytest.mark.parametrize(("rivals", "landings"), [(False, 1), (True, 0)])
def test_a_rivals_aim_is_not_counted_on(rivals, landings):
    session = table(record_of(OPEN, "fan,fan", players=2).setup, 2, has_rivals=lambda _party: rivals)
    for player, play in enumerate(("fan B1 right", "fan B4 right")):
        aim(session, player, parse_action(play))
    assert sum(leg.branch.landing is WINS for leg in session.plan.previewed.path.legs) == landings


def test_a_rivals_choice_of_side_cannot_be_undone_with_the_token_before_it():
    rows = "###E### #.....# #.....# #.o.o.# #.....# #..o..# " + "#.....# " * 3 + "###S###"
    session = table(record_of(rows, "fan,spikes", players=2).setup, 2, has_rivals=lambda _party: True)
    session.play(parse_action("fan F1 up"), 0)
    session.play(parse_action("spikes B1"), 1)
    assert session.actor == 0 and session.may_undo(1)
    session.play(parse_action("steer right"), 0)
    assert session.held and not session.may_undo(1)


def test_with_a_shared_hand_plans_add_up_and_outlast_anothers_choice_of_side():
    rows = TALL.replace("#.....# ###S", "#..o..# ###S")
    session = table(record_of(rows, "fan,fan", shared=True, bubble=parse_cell("D1")).setup, 2)
    first, second = parse_action("fan B9 right"), parse_action("fan F5 left")
    aim(session, 0, first)
    aim(session, 1, second)
    assert session.plan.plays == (first, second)
    session.play(first, 0)
    session.play(parse_action("steer left"), 0)
    assert session.aims[1].action == second

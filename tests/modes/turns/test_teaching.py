"""The idea before the cells, no offer that is then refused, and new tokens explained once."""

import re
from dataclasses import replace

import pytest

from game.engine import parse_action
from game.engine.actions import KEEP, REDRAW
from game.engine.bag import Token
from game.engine.grid import cell_name, each_cell
from game.engine.notation import parse_cell
from game.input.party import Party
from game.input.targets import AtSlot
from game.intents import KEYS_LEFT, Command, Intent
from game.modes.journey.variant import Campaign
from game.modes.turns.events import Refused
from game.modes.turns.seating import Seating
from game.modes.turns.session import TurnSession
from game.modes.turns.views.button_choice import buttons_that_matter, every_button, without_idle_buttons
from game.playfield.messages import token_summary
from game.scenes.routes import home
from game.storage.history import History
from game.storage.levels import campaign_levels
from game.storage.levels.shipped import shipped_level
from game.ui.sentences import named_buttons
from tests.support.boards import SHORT
from tests.support.rig import record_of
from tests.support.winning import play_line

every_level = pytest.mark.parametrize("level", campaign_levels(), ids=lambda level: level.id)
TWO_FANS = shipped_level("there-and-back")


def play(rig, *actions):
    play_line(rig, [parse_action(str(action)) for action in actions])


def reads(rig, sentence):
    return re.sub(r"\s", "", sentence) in re.sub(r"\s", "", rig.text)


def test_a_hint_gives_the_levels_idea_first_and_the_route_once_play_has_moved_on(rig):
    rig.open(Campaign.start(TWO_FANS))
    hints, aim = rig.game.hints, rig.session.aims[0].action
    rig.key("H")
    assert reads(rig, TWO_FANS.idea)
    assert (hints.route, hints.beacon, rig.session.aims[0].action) == ((), None, aim)
    assert rig.session.assists == {"hint"}
    rig.key("H")
    assert "It goes on B1" in rig.text
    rig.key("H", "SPACE")
    rig.settle()
    without = rig.picture()
    rig.key("H")
    assert [cell_name(hop.end) for hop in hints.route] == ["D3", "D4", "D5", "C6", "C7"]
    assert hints.beacon is None and "white arrows" in rig.text and not reads(rig, TWO_FANS.idea)
    x, y = (round(side * rig.canvas.scale) for side in rig.cell(parse_cell("C6")))
    whitest = [max(min(each.get_at((x, y - up))) for up in range(24)) for each in (without, rig.picture())]
    assert whitest[0] < 250 < whitest[1]
    assert rig.game._hud.state(True).route_alone
    rig.key("W")
    assert hints.route and not rig.game._hud.state(True).route_alone
    rig.key("T", "H")
    assert reads(rig, TWO_FANS.idea)


def test_the_idea_is_in_czech_too_and_costs_the_crown_but_no_star(rig):
    rig.context.profile.change(language="cs")
    rig.open(Campaign.start(TWO_FANS))
    rig.key("H")
    assert "Obleť" in rig.text
    play(rig, *TWO_FANS.solution)
    assert (rig.game.active.result().stars, rig.context.profile.progress.crowned) == (3, set())


def test_a_hint_puts_away_the_lesson_and_any_tip(rig):
    rig.open(Campaign.start(shipped_level("mind-the-gap")))
    assert reads(rig, "costs the crown")
    rig.key("H", "H")
    assert not reads(rig, "slips between corners") and not reads(rig, "costs the crown")
    rig.open(Campaign.start(shipped_level("watering-can")))
    rig.key("E", "E", "E")
    rig.wait()
    assert reads(rig, "Stuck by a wall?")
    rig.key("H", "H")
    rig.wait()
    assert not reads(rig, "Stuck by a wall?")


def test_a_lost_level_gets_no_idea_but_the_truth(rig):
    rig.open(Campaign.start(TWO_FANS))
    play(rig, "fan F1 up")
    rig.key("H")
    assert "It cannot be won from here" in rig.text and not reads(rig, TWO_FANS.idea)


@every_level
def test_a_shipped_idea_or_tip_gives_no_cell(level):
    assert not re.search(r"\b[A-J]\d", " ".join([level.idea, *(prompt.text for prompt in level.prompts)]))
    if level != campaign_levels()[0]:
        assert all(isinstance(prompt.at, str) for prompt in level.prompts), "it points at a cell"


def refusals_of(session, command):
    """Press a button, and put everything back as it was."""
    aim, steps = session.aims[0], len(session.history.steps)
    before = replace(aim)
    session.handle(Intent(command, KEYS_LEFT, 0))
    refused = [event.why for event in session.take_events() if isinstance(event, Refused)]
    session.rewind(steps)
    for name in before.__slots__:
        setattr(aim, name, getattr(before, name))
    return refused


@every_level
def test_no_prompt_or_button_offers_what_is_then_refused(level):
    prompts = {prompt.step: prompt.text for prompt in level.prompts}
    for step in {0, len(level.solution) // 2, len(level.solution) - 1, *prompts}:
        session = TurnSession(History(level.setup, level.solution[:step]), Seating(level.setup, Party()))
        aim, cells = session.aims[0], list(each_cell(level.setup.board.frame.inner))
        for cell in (aim.cell, *(cells if "{rotate}" in prompts.get(step, "") else cells[::17])):
            aim.cell = cell
            every = every_button(session, aim)
            idle = {button.command for button in every if not button.enabled}
            shown = buttons_that_matter(session, aim, every, set(Command), by_mouse=False)
            offered = {button.command for button in (*every, *shown) if button.enabled}
            if step in prompts:
                # The first level's Confirm is for the cell that it points at.
                offered |= named_buttons(without_idle_buttons(prompts[step], idle)) - {Command.CONFIRM}
            for command in offered - {Command.REDO, Command.RESTART}:
                assert refusals_of(session, command) == [], (step, cell_name(cell), command)


@every_level
def test_a_swap_or_a_keep_is_spoken_of_only_where_it_can_be_played(level):
    prompts = {prompt.step: prompt.text for prompt in level.prompts}
    history = History(level.setup, level.solution)
    for step, state in enumerate(history.states):
        if state.phase == "token" and Token.TURN in state.turns.playable():
            words = token_summary(state, Token.TURN) + prompts.get(step, "").lower()
            session = TurnSession(History(level.setup, history.actions[:step]), Seating(level.setup, Party()))
            session.aims.pick(0, state.turns.playable()[Token.TURN])
            uses = {use.verb for use in session.aims[0].choices}
            assert uses and ("swap" in words, "or keep" in words.lower()) == (REDRAW in uses, KEEP in uses)


def test_the_second_level_speaks_of_turning_the_fan_only_where_it_turns(rig):
    rig.open(Campaign.start(TWO_FANS))
    for cell, turns in (("B1", False), ("F4", True)):
        rig.point(rig.cell(parse_cell(cell)))
        assert ("turns the fan" in rig.text, "The line shows" in rig.text) == (turns, True)
        rig.key("R")
        assert ("It fits only one way" in rig.text) != turns


@pytest.mark.parametrize(("name", "swaps"), [("encore", False), ("fair-trade", True)])
def test_the_turn_token_under_the_mouse_offers_a_swap_only_if_there_is_one(rig, name, swaps):
    rig.open(Campaign.start(shipped_level(name)))
    rig.point(rig.spot(AtSlot(rig.state.hand.index(Token.TURN))))
    assert ("Turns the air" in rig.text, "or swap it" in rig.text) == (True, swaps)


def test_a_deal_explains_each_untaught_token_once_when_it_comes_to_hand(rig):
    deal = record_of(SHORT, "fan,teleport,bounce")
    rig.context.profile.level_won(TWO_FANS.id, 6, True, 0)
    rig.play(deal)
    assert "cross wind" not in rig.text  # the journey has taught it
    rig.key("E")
    assert reads(rig, "Teleport: Goes on an obstacle")
    rig.key("E", "E", "E")  # passed over, unread
    assert reads(rig, "Teleport: Goes on an obstacle")
    rig.wait(200)
    rig.key("E")
    assert reads(rig, "Bounce bubble: The bubble springs")
    rig.app.follow(home())
    rig.play(deal)
    rig.key("E")
    assert "Goes on" not in rig.text
    rig.key("E")
    assert "springs" in rig.text


def test_a_level_leaves_the_explaining_to_its_prompts(rig):
    rig.open(Campaign.start(shipped_level("pyramid")))
    rig.wait(5)
    assert "Goes on" not in rig.text

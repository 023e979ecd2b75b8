"""Laying the table for a new game."""

import pygame
import pytest

from game.input.party import Player
from game.modes.classic.routes import NewGame
from game.modes.classic.scenarios import SCENARIOS
from game.solver.deal_codes import Grade, named_deal
from game.ui.widgets import AtItem

STEPS = {"UP": (0, -1), "DOWN": (0, 1), "LEFT": (-1, 0), "RIGHT": (1, 0)}


def lay(rig, players=1, scenario=None):
    rig.context.party.seat([Player() for _ in range(players)])
    rig.open(NewGame())
    rig.scene.scenario = scenario
    return [item.key for (item,) in rig.scene.items()]


@pytest.mark.parametrize("players", [1, 4])
@pytest.mark.parametrize("scenario", [None, SCENARIOS[0]])
def test_the_arrows_reach_everything_from_start(rig, players, scenario):
    keys = lay(rig, players, scenario)
    reached = [rig.scene.focus]
    for key in reached:
        for arrow in STEPS:
            rig.scene.focus = key
            rig.key(arrow)
            if rig.scene.focus not in reached:
                reached.append(rig.scene.focus)
    assert reached[0] == "start"
    assert sorted(reached) == sorted(keys)


def test_the_focus_goes_the_way_that_was_pressed_and_keeps_its_height_across_the_board(rig):
    lay(rig, 2, SCENARIOS[0])
    visited = []
    for arrow in ("UP", "UP", "LEFT", "LEFT", "LEFT", "LEFT", "UP", "RIGHT", "RIGHT", "RIGHT", "DOWN"):
        before = rig.spot(rig.scene.focus)
        rig.key(arrow)
        (x, y), (across, down) = rig.spot(rig.scene.focus), STEPS[arrow]
        assert (x - before[0]) * across + (y - before[1]) * down > 0
        visited.append(rig.scene.focus)
    assert " ".join(visited) == "code seed card1 columns bag hungriest players grade columns exit card2"


def test_a_thing_is_changed_by_a_press_the_shoulders_or_its_arrows(rig):
    lay(rig)
    pad = rig.plug()
    rig.press(pad, "left", "a", "rb")
    assert rig.context.settings.columns == 10
    rig.press(pad, "lb")
    assert rig.context.settings.columns == 9
    rig.click(rig.spot(AtItem("columns", -1)))
    assert rig.context.settings.columns == 8


def test_a_click_on_a_card_changes_that_card_alone(rig):
    lay(rig, scenario=SCENARIOS[0])
    rig.click(rig.spot("card1"))
    kept = [new == old for new, old in zip(rig.scene.scenario.cards, SCENARIOS[0].cards, strict=True)]
    assert kept == [True, False, True]


def test_a_long_deal_code_is_typed_shown_whole_and_copied(rig):
    code = named_deal("Christmas Eve 2026", 8, "coop", 1, False, Grade.ANY, None).code
    rig.context.profile.change(dew=False)
    rig.open(NewGame())
    rig.click(rig.spot("code"))
    rig.type(code)
    rig.key("RETURN")
    rig.until(lambda: rig.screen == "Play")
    rig.key("ESCAPE")
    assert (len(code), code in rig.text.replace(" ", "")) == (44, True)
    first, second = (line.text for line in rig.canvas.written if len(line.text) > 9 and line.text in code)
    assert (first + second, first[-1]) == (code, "-")
    pygame.scrap.put_text("")
    rig.click_text("Copy code")
    assert pygame.scrap.get_text() == code

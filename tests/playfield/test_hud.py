"""What the HUD shows, and what it keeps to itself."""

from dataclasses import replace

import pytest

from game.engine import legal_actions
from game.engine.cards import Card
from game.engine.notation import parse_cell
from game.input.bindings import REMAPPABLE
from game.input.party import Player
from game.input.targets import AtSlot
from game.intents import ARROWS, KEYS_LEFT, KEYS_RIGHT, AtButton, Command
from game.modes.journey.variant import Campaign
from game.modes.turns.views.aim_overlay import plans_of
from game.playfield.hud.layout import HudLayout
from game.playfield.hud.state import AtReadout, Readout
from game.scenes.routes import home
from game.storage.levels import campaign_levels
from tests.support.boards import BUSY, BUSY_BAG, SHORT
from tests.support.rig import record_of


def shown_buttons(rig):
    return [button.command for button in rig.game._hud.state(True).buttons]


def test_a_resting_mouse_is_told_nothing_after_its_click(rig):
    rig.play(record_of(SHORT, "spikes,spikes"))
    rig.click(rig.cell(parse_cell("B1")))
    for _ in range(20):
        rig.wait(10)
        assert "Something is there already" not in rig.text


def test_a_deliberate_aim_is_told_why_and_a_passing_one_is_not(rig):
    rig.play(record_of(SHORT, "spikes"))
    rig.point(rig.cell(parse_cell("E4")))
    assert "It has to touch" not in rig.text
    rig.wait(45)
    assert "It has to touch" in rig.text


def test_the_third_card_opens_on_a_legal_row_under_a_resting_mouse(rig):
    rig.play(
        record_of(
            BUSY,
            "spikes,spikes,spikes,spikes,fan",
            "spikes B17,spikes B16,spikes I17",
            card=Card("###....#", (5,)),
        )
    )
    rig.click(rig.cell(parse_cell("I1")))
    rig.settle()
    assert rig.state.phase == "card" and rig.session.aims[0].action in legal_actions(rig.state)


@pytest.mark.parametrize(
    ("target", "words"),
    [
        (AtSlot(1), "springs off it"),
        (AtReadout(Readout.BAG), "In the bag: 8"),
        (AtReadout(Readout.AIR), "Air flows upward"),
        (AtReadout(Readout.ROUND), "Round 1"),
        (AtReadout(Readout.TRAY), "Redo"),
    ],
)
def test_an_object_explains_itself_under_the_mouse_only(rig, target, words):
    rig.play(record_of(BUSY, BUSY_BAG))
    assert words not in rig.text
    rig.point(rig.spot(target))
    assert words in rig.text
    rig.key("W")
    assert words not in rig.text


def test_every_button_of_a_key_is_within_the_mouses_reach(rig):
    rig.play(record_of(BUSY, BUSY_BAG))
    rig.point(rig.spot(AtReadout(Readout.TRAY)))
    rig.app.draw()
    offered = {target.command for _, target in rig.canvas.hotspots if isinstance(target, AtButton)}
    pointed = {*ARROWS, Command.CONFIRM, Command.NEXT, Command.JUMP}  # a mouse clicks the cell or the token
    assert offered >= {*REMAPPABLE, Command.UNDO, Command.PAUSE} - {*pointed, Command.BACK}


def test_the_tutorial_brings_in_one_button_at_a_time_and_never_more_than_three_show(rig):
    rig.key("W")
    met = set()
    for number, level in enumerate(campaign_levels()[:12]):
        rig.app.follow(home(Campaign.start(level)))
        shown = shown_buttons(rig)
        assert 1 <= len(shown) <= 3 and len(set(shown) - met) <= 1
        assert number or shown == [Command.CONFIRM]
        met |= set(shown)


def test_no_tip_covers_the_board_or_the_hand(rig):
    rig.context.profile.change(large_text=True, language="cs")
    prompts = [(level, prompt) for level in campaign_levels() for prompt in level.prompts]
    for level, prompt in prompts:
        start = Campaign.start(level)
        reached = replace(start.record, actions=level.solution[: prompt.step])
        rig.app.follow(home(replace(start, record=reached)))
        rig.wait()
        rig.app.draw()
        view, words = rig.game.view, rig.game.active.prompt.text.split()
        covered = [
            view.tracking.camera(rig.canvas, rig.canvas.area).box,
            *view.dishes.boxes(HudLayout.of(rig.canvas)),
        ]
        boxes = [
            line.box.inflate(40, 40) for line in rig.canvas.written if line.text in words and not line.outline
        ]
        assert boxes and all(box.collidelist(covered) == -1 for box in boxes), (level.id, prompt.step)


def test_only_the_acting_player_has_a_path_until_another_pings_a_play_of_their_token(rig):
    rig.context.party.seat([Player(KEYS_LEFT), Player(KEYS_RIGHT)])
    rig.play(record_of(SHORT, "fan,bounce", players=2))

    def paths():
        return [
            plan.player for plan in plans_of(rig.session, rig.game.view.cursors.pinging) if plan.with_path
        ]

    rig.key("K", "M")
    assert paths() == [0] and rig.session.plan.players == (0, 1)
    rig.key("O", "K", "M")
    assert paths() == [1, 0]
    rig.wait(200)
    assert paths() == [0]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_each_player_keeps_their_corner_whoever_begins(rig, players):
    rig.context.party.seat([Player() for _ in range(players)])
    corners = set()
    for rig.context.party.hungriest in range(players):
        rig.play(record_of(SHORT, "fan,fan,fan,fan", players=players))
        seating, boxes = rig.session.seating, rig.game.view.dishes.boxes(HudLayout.of(rig.canvas))
        assert seating.order[0] == rig.context.party.hungriest
        owners = map(seating.owner, rig.state.turns.owners)
        corners |= {(owner, box.center) for owner, box in zip(owners, boxes, strict=True)}
    assert len(corners) == 4

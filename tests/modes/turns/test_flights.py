"""One token is one flight: sides are chosen before it, and drifts need no press."""

import math

import pytest

from game.engine import parse_action
from game.engine.events import Hop, Push
from game.engine.grid import LEFT, RIGHT, UP
from game.engine.notation import parse_cell
from game.input.party import Player
from game.intents import Command
from game.modes.journey.variant import Campaign
from game.modes.turns.views import side_arrows
from game.playfield.board.camera import place_of
from game.storage.levels import shipped_level
from tests.support.boards import SHORT
from tests.support.rig import Rig, record_of
from tests.support.scripted_player import asked_of_a_player, play_by_keys, play_by_mouse, play_by_pad

ENCORE = shipped_level("encore")
SOLVED = [str(action) for action in ENCORE.solution]
# The bubble is on a bounce bubble. Left ends at the roof, and right at the exit.
FORK = "####E## #.....# #.....# #.....# #..o..# #.....# ###S###"
ON_IT = {"bubble": parse_cell("D2")}


def encore_at_its_turn(rig):
    rig.open(Campaign.start(ENCORE))
    for action in ENCORE.solution[:2]:
        play_by_keys(rig, action)


def ends(rig):
    return {leg.branch.landing.name for leg in rig.session.plan.previewed.path.legs} - {"RESTS"}


def test_the_first_level_is_one_press_and_one_undo(rig):
    level = shipped_level("first-breath")
    rig.open(Campaign.start(level))
    rig.key("SPACE")
    rig.settle()
    assert (rig.screen, rig.session.history.actions) == ("Results", level.solution)
    rig.key("Q")
    rig.wait(60)
    assert (rig.screen, rig.played) == ("Play", [])
    rig.key("X")
    assert rig.session.history.actions == level.solution


@pytest.mark.parametrize("path_preview", [True, False])
@pytest.mark.parametrize("device", ["mouse", "keys", "pad"])
def test_encore_waits_for_its_last_side_and_then_flies_home_without_a_stop(rig, device, path_preview):
    rig.context.profile.change(path_preview=path_preview)
    pad = rig.sit(1)[0] if device == "pad" else None
    play = {"mouse": play_by_mouse, "keys": play_by_keys}.get(device, lambda rig, a: play_by_pad(rig, pad, a))
    rig.open(Campaign.start(ENCORE))
    rig.calm()
    *before, last = asked_of_a_player(rig.state, ENCORE.solution)
    seen = []
    for action in before:
        play(rig, action)
        seen.append((rig.game.playback.bubble, rig.game.playback.air))
        assert rig.game.playback.state.phase == "token"
    assert [str(action) for action in before[-2:]] == ["turn left", "steer down"]
    assert seen[-3] == seen[-2] == seen[-1]
    play(rig, last)
    assert (rig.screen, rig.played) == ("Results", SOLVED)


def test_the_path_follows_the_side_that_is_aimed_and_none_is_aimed_at_first(rig):
    rig.play(record_of(FORK, "spikes", **ON_IT))
    play_by_keys(rig, parse_action("spikes B1"))
    assert ends(rig) == {"WINS", "POPS"} and "One of these ways is home" in rig.text
    rig.key("R")
    assert ends(rig) == {"POPS"} and "is home" not in rig.text
    rig.point(rig.spot(parse_action("steer right")))
    assert ends(rig) == {"WINS"} and "This way the bubble is home" in rig.text


@pytest.mark.parametrize(("path_preview", "assists"), [(True, set()), (False, {"undo"})])
def test_letting_go_of_a_held_token_is_no_undo_unless_the_arrows_gave_the_way_away(
    rig, path_preview, assists
):
    rig.context.profile.change(path_preview=path_preview)
    encore_at_its_turn(rig)
    play_by_keys(rig, parse_action("turn left"))
    rig.key("S", "Q")
    assert (rig.played, rig.session.assists) == (SOLVED[:4], assists)
    assert str(rig.session.aims[0].action) == "turn left"


def test_a_side_with_no_way_home_and_no_token_left_is_asked_twice(rig):
    rig.play(record_of(FORK, "spikes", "spikes B1", **ON_IT))
    rig.key("A")
    assert rig.played == ["spikes B1"] and "This pops the bubble" in rig.text
    rig.key("A")
    assert rig.state.status == "lost"


@pytest.mark.parametrize(
    ("row", "played"), [("#.....#", []), ("#.#...#", ["steer right"]), ("#.#.*.#", ["steer left"])]
)
def test_a_side_is_asked_only_if_both_survive(rig, row, played):
    rig.play(record_of(FORK.replace("#.....# #..o", f"{row} #..o"), "spikes,fan", **ON_IT))
    rig.session.play(parse_action("spikes B1"), 0)
    assert rig.played[1:] == played


def test_putting_the_rest_away_leaves_the_side_to_the_player(rig):
    rig.play(record_of(FORK, "spikes,spikes", **ON_IT))
    rig.click_text("All out of the way")
    rig.key("F")
    assert (rig.state.phase, len(rig.played)) == ("side", 1)


def test_a_game_that_is_left_at_a_choice_is_continued_there(tmp_path):
    with Rig(tmp_path) as rig:
        encore_at_its_turn(rig)
        bubble = rig.game.playback.bubble
        play_by_keys(rig, parse_action("turn left"))
    with Rig(tmp_path) as rig:
        rig.click_text("Continue")
        rig.settle()
        assert (rig.played, rig.game.playback.bubble) == (SOLVED[:5], bubble)
        rig.key("S", "W")
        assert rig.played == SOLVED


@pytest.mark.parametrize("saved", ["fan B2 right", "fan B2 right,drift"])
def test_an_old_game_that_waits_for_a_drift_goes_home_and_is_undone_to_its_token(rig, saved):
    rig.play(record_of(SHORT, "fan", saved))
    rig.until(lambda: rig.screen == "Results")
    rig.settle()
    rig.key("Q")
    rig.wait(5)
    assert rig.played == []


@pytest.mark.parametrize("by_mouse", [False, True])
@pytest.mark.parametrize(
    "saved",
    [
        record_of(SHORT, "spikes", "spikes B1"),
        record_of(FORK.replace("#.....# #..o", "#.#.*.# #..o"), "spikes,fan", "spikes B1", **ON_IT),
    ],
    ids=["drift", "side"],
)
def test_an_old_game_that_can_only_pop_is_not_lost_without_a_press(rig, saved, by_mouse):
    rig.play(saved)
    rig.wait(60)
    assert (rig.screen, rig.played) == ("Play", ["spikes B1"])
    for _press in range(2):
        assert not rig.state.over
        if by_mouse:
            rig.click(rig.cell(parse_cell("B3")))
        else:
            rig.key("A" if rig.state.phase == "side" else "SPACE")
    assert rig.state.status == "lost"


def test_the_next_token_in_hand_is_of_the_kind_just_played(rig):
    rig.open(Campaign.start(ENCORE))
    play_by_mouse(rig, ENCORE.solution[0])
    rig.click(rig.cell(parse_cell("E4")))
    assert rig.played[:2] == SOLVED[:2] == ["bounce G4", "bounce E4"]


def test_no_side_is_aimed_by_a_mouse_that_left_the_board_for_a_button(rig):
    encore_at_its_turn(rig)
    rig.point(rig.cell(parse_cell("C2")))
    rig.click(rig.spot(parse_action("turn left")))
    assert rig.state.phase == "side" and rig.session.aims[0].action is None


def test_an_old_game_that_drifted_to_a_choice_is_continued(rig):
    rig.play(record_of(FORK, "spikes", "spikes B1,drift"))
    assert rig.state.phase == "side"
    rig.key("D")
    rig.settle()
    assert (rig.screen, rig.state.status) == ("Results", "won")


def test_a_hint_names_the_side(rig):
    rig.play(record_of(FORK, "spikes", "spikes B1", open_bag=True, **ON_IT))
    rig.key("H", "H", "SPACE")
    assert rig.state.status == "won"


def test_a_computer_chooses_its_sides_before_the_bubble_moves(rig):
    rig.seat(Player(), Player(computer=True))
    rig.play(record_of(FORK.replace("#..o..#", "#..o..# #.....#"), "bounce,bounce", players=2))
    play_by_keys(rig, parse_action("bounce B1"))
    for _ in range(600):
        assert rig.game.playback.busy or rig.game.playback.state.phase != "side"
        rig.wait()
    assert rig.state.status == "won"


def test_a_choice_far_ahead_is_brought_into_view_under_a_resting_mouse(rig):
    rig.play(record_of("####E## #.....# #..o..# " + "#.....# " * 15 + "###S###", "spikes"))
    play_by_mouse(rig, parse_action("spikes B1"))
    rig.wait(120)
    assert rig.canvas.area.collidepoint(rig.spot(parse_action("steer right")))
    rig.click_button(Command.UNDO)
    assert rig.played == []


@pytest.mark.parametrize(("air", "side"), [(UP, RIGHT), (LEFT, UP)])
@pytest.mark.parametrize("flat", [False, True])
@pytest.mark.parametrize("behind", [0, 1])
def test_the_arrows_cover_neither_drops_nor_the_bubble_nor_each_other(air, side, flat, behind):
    fork = parse_cell("D5")
    hops = [Hop(Push.BOUNCE, fork, fork + way + air * (not flat), False) for way in (side, -side)]
    bubble, drops = fork - air * behind, sum(1 << hop.end for hop in hops)
    places = [side_arrows.arrow_place(hop, bubble, drops) for hop in hops]
    for place, hop, other in zip(places, hops, reversed(hops), strict=True):
        assert math.dist(place, place_of(bubble)) >= 0.85
        assert 0.7 <= math.dist(place, place_of(hop.end)) < min(1.1, math.dist(place, place_of(other.end)))
    assert math.dist(*places) >= 2 * side_arrows.ARROW_RADIUS
    along = int(air is UP)
    assert places[0][along] == pytest.approx(places[1][along])

"""The camera on a shaft that does not fit, through the real loop."""

from dataclasses import replace
from itertools import pairwise

import pytest
from pygame import Surface

from game.engine import parse_action
from game.engine.board import Frame
from game.engine.grid import cell_at
from game.engine.notation import parse_cell
from game.input.targets import AtSlot
from game.intents import Command
from game.modes.classic.variant import play_deal
from game.modes.journey.variant import Campaign
from game.modes.turns.routes import Play
from game.playfield.board.tracking import Tracking
from game.playfield.hud.layout import HudLayout
from game.playfield.hud.state import AtHeight
from game.solver.deal_codes import Grade, named_deal
from game.storage.levels import shipped_level
from game.storage.metadata import GameMetadata
from game.ui.canvas import Canvas
from tests.support.rig import Rig, pygame, record_of

TALL = "####E### " + "#......# " * 17 + "###S####"
ROCKET = "####E### " + "#......# " * 2 + "#..U...# " * 13 + "#......# " * 2 + "###S####"


def camera(rig):
    return rig.game.view.tracking.camera(rig.canvas, rig.canvas.area)


def in_view(rig, cell):
    return rig.canvas.area.contains(camera(rig).square(cell))


def come_to_rest(rig):
    rig.settle()
    rig.until(lambda: not rig.game.view.tracking.moving)


@pytest.mark.parametrize("columns", range(5, 11))
@pytest.mark.parametrize("rows", range(7, 20))
def test_cells_are_80_pixels_and_a_board_that_fits_is_whole_and_clear_of_the_hud(columns, rows):
    canvas, frame = Canvas(Surface((1920, 1080))), Frame(columns, rows, 1, cell_at(1, rows - 1))
    near, whole = (Tracking(frame, 11, whole=whole).camera(canvas, canvas.area) for whole in (False, True))
    assert near.size >= 80
    assert canvas.area.contains(near.box) is (rows <= 13)
    assert canvas.area.contains(whole.inner) and canvas.area.contains(whole.square(frame.exit))
    assert whole == near or whole.size == 1060 // (columns + 2.4) or whole.size > 1080 / rows
    assert near.box.collidelist(HudLayout.of(canvas)) == -1


def test_the_camera_follows_the_cursor_smoothly_and_never_loses_it(rig):
    rig.play(record_of(TALL, "spikes"))
    tops = []
    for _ in range(16):
        rig.key("W")
        for _ in range(4):
            rig.wait()
            tops.append(camera(rig).box.top)
            assert in_view(rig, rig.session.aims[0].cell)
    come_to_rest(rig)
    assert in_view(rig, rig.state.board.frame.exit)
    assert all(0 <= after - before < 86 for before, after in pairwise(tops))


def test_the_camera_follows_a_long_chain(rig):
    rig.play(record_of(ROCKET, "spikes,spikes"))
    rig.session.play(parse_action("spikes B1"), 0)
    while not rig.game.view.settled:
        rig.wait()
        assert in_view(rig, rig.game.playback.bubble)
    assert rig.state.bubble == parse_cell("D16")


def test_the_board_never_slides_under_a_resting_mouse_and_catches_up_when_it_leaves(rig):
    rig.play(record_of(ROCKET, "spikes,spikes"))
    place, before = rig.cell(parse_cell("B1")), camera(rig)
    rig.click(place)
    rig.wait(400)
    assert (rig.state.bubble, camera(rig)) == (parse_cell("D16"), before)
    assert rig.spot(AtHeight(18))[1] < 100  # the bubble peeps in from above
    rig.point(rig.spot(AtSlot(1)))
    come_to_rest(rig)
    assert in_view(rig, rig.state.bubble)


def test_the_wheel_scrolls_and_the_ghost_stays_under_the_mouse(rig):
    rig.play(record_of(TALL, "spikes"))
    place = rig.cell(parse_cell("B3"))
    rig.point(place)
    for _ in range(2):
        rig.post(pygame.MOUSEWHEEL, precise_y=1)
    for _ in range(90):
        rig.frame()
    assert rig.session.aims[0].cell == camera(rig).cell_at_point(place) == parse_cell("B7")


@pytest.mark.parametrize("cell", ["B17", "G1"])
def test_one_click_on_the_minimap_brings_any_cell_to_the_mouse(rig, cell):
    rig.play(record_of(TALL, "spikes,fan", bubble=parse_cell("D9" if cell == "G1" else "D1")))
    assert not in_view(rig, parse_cell(cell))
    rig.click(rig.cell(parse_cell(cell)))
    assert rig.played == [f"spikes {cell}"]


def flick(rig):
    pad = rig.plug()
    for tilt in (-1, 0):
        pad.tilt(pygame.CONTROLLER_AXIS_RIGHTY, tilt)
        rig.wait(3)


@pytest.mark.parametrize(
    "press", [lambda rig: rig.key("V"), lambda rig: rig.click_button(Command.ZOOM), flick]
)
def test_one_press_shows_the_whole_shaft_and_is_remembered(tmp_path, press):
    with Rig(tmp_path) as rig:
        rig.play(record_of(TALL, "spikes"))
        assert not rig.canvas.area.contains(camera(rig).inner)
        press(rig)
        assert rig.canvas.area.contains(camera(rig).inner)
    with Rig(tmp_path) as rig:
        rig.play(record_of(TALL, "fan"))
        assert rig.canvas.area.contains(camera(rig).inner)


def test_a_tall_puzzle_starts_whole(rig):
    rig.open(Campaign.start(shipped_level("the-great-bubble")))
    assert rig.state.board.frame.rows == 19 and rig.canvas.area.contains(camera(rig).inner)


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_deal_opens_with_a_sweep_from_the_exit_down(rig, reduced_motion):
    rig.context.profile.change(reduced_motion=reduced_motion)
    rig.open(play_deal(named_deal("1", 8, "coop", 1, False, Grade.ANY, None), GameMetadata()))
    rig.wait(5)
    assert in_view(rig, rig.state.board.frame.exit) is not reduced_motion
    come_to_rest(rig)
    assert in_view(rig, rig.state.bubble)


def test_a_click_on_a_sweeping_board_only_ends_the_sweep(rig):
    rig.open(replace(Play(record_of(TALL, "spikes")), just_dealt=True))
    rig.click(camera(rig).centre(parse_cell("B15")))
    assert (rig.played, rig.game.view.tracking.sweeping) == ([], False)


def test_an_arrow_on_the_wall_scrolls_for_a_mouse_with_no_wheel(rig):
    rig.play(record_of(TALL, "spikes"))
    for _ in range(2):
        rig.click((camera(rig).box.right - camera(rig).size / 2, 50))
        come_to_rest(rig)
    assert in_view(rig, rig.state.board.frame.exit) and rig.played == []


def test_scrolling_an_obstacle_under_the_mouse_raises_no_alarm(rig):
    rig.play(record_of(ROCKET, "spikes"))
    rig.point(rig.cell(parse_cell("D2")))
    rig.post(pygame.MOUSEWHEEL, precise_y=1)
    for _ in range(100):
        rig.frame()
        assert "there already" not in " ".join(line.text for line in rig.canvas.written)
    assert rig.session.aims[0].cell == parse_cell("D4")

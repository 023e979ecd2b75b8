"""The campaign's map and its ending, worked as a player would."""

import math
from dataclasses import replace
from itertools import combinations, pairwise
from pathlib import Path

import pygame
import pytest

from game.engine.notation import parse_cell
from game.intents import Command
from game.modes.journey.routes import CampaignEnd, WorldMap
from game.modes.journey.views.map.level_preview import LevelCard, draw_porthole
from game.modes.journey.views.map.map_layouts import CHARTS
from game.modes.journey.views.map.stop_positions import laid_out, spots_of
from game.playfield.scenery.silhouettes import STARK_SKY
from game.playfield.scenery.themes import theme_of
from game.storage.levels import campaign, shipped_level
from tests.support.rig import Rig

FIRST, SECOND, *_, LAST = campaign()
TRAIL = CHARTS[FIRST.id].trail
STOPS = TRAIL.stops(len(FIRST.levels))


@pytest.fixture
def on_map(rig):
    rig.context.profile.change(unlock_all=True)
    rig.open(WorldMap())
    return rig


def test_a_mouse_follows_a_signpost_and_starts_a_level(on_map):
    on_map.click_text(SECOND.name)
    on_map.click(on_map.spot(SECOND.levels[3].path))
    assert on_map.game.variant.level == SECOND.levels[3]


def test_a_click_on_the_preview_starts_the_level_that_it_shows(on_map):
    on_map.point(on_map.spot(FIRST.levels[3].path))
    on_map.click_text(FIRST.levels[3].name)
    assert on_map.game.variant.level == FIRST.levels[3]


def test_a_signpost_leads_back_but_none_stands_before_the_first_world(on_map):
    on_map.click(on_map.spot(Command.NEXT))
    on_map.click(on_map.spot(Command.JUMP))
    assert FIRST.idea in on_map.text
    assert LAST.name not in on_map.text


def test_keys_change_world_and_start_a_level(on_map):
    on_map.key("E", "E", "TAB", "RIGHT", "RETURN")
    assert on_map.game.variant.level.id == list(spots_of(SECOND))[1]


def test_a_pad_walks_on_into_the_next_world_and_starts_a_level(on_map):
    on_map.press(on_map.plug(), *["right"] * len(FIRST.all_levels), "a")
    assert on_map.game.variant.level == SECOND.levels[0]


def test_shoulder_buttons_change_world_with_a_cross_fade(on_map):
    pad = on_map.plug()
    on_map.until(lambda: not on_map.app.stack.fading)
    on_map.press(pad, "lb")
    assert on_map.app.stack.fading
    on_map.press(pad, "a")
    assert on_map.game.variant.level == LAST.levels[0]


def test_up_and_down_climb_and_descend_the_map(on_map):
    heights = [on_map.spot(on_map.scene.focus)[1]]
    for key in ("UP", "UP", "DOWN"):
        on_map.key(key)
        heights.append(on_map.spot(on_map.scene.focus)[1])
    assert heights[0] > heights[1] > heights[2] < heights[3]


def test_the_bubble_eases_along_the_trail_without_cutting_corners(on_map):
    on_map.point(on_map.spot(FIRST.levels[-1].path))
    road, bubble, distances = TRAIL.samples(2), on_map.scene.traveller, []
    while bubble.distance != STOPS[-1] and len(distances) < 300:
        assert min(math.dist(bubble.place, point) for point in road) < 3
        distances.append(bubble.distance)
        on_map.wait()
    steps = [after - before for before, after in pairwise(distances)]
    assert bubble.distance == STOPS[-1]
    assert min(steps) >= 0
    assert steps[0] < max(steps) > steps[-1]


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_after_a_win_the_bubble_goes_on_to_the_next_stop(rig, reduced_motion):
    won, following = FIRST.levels[:2]
    rig.context.profile.change(reduced_motion=reduced_motion)
    rig.context.profile.level_won(won.id, won.par, unaided=True)
    rig.open(WorldMap(won.id))
    assert rig.scene.traveller.distance == STOPS[reduced_motion]
    rig.until(lambda: rig.scene.traveller.distance == STOPS[1])
    assert following.name in rig.text
    rig.key("LEFT")
    assert f"3 / {3 * len(FIRST.all_levels)}" in rig.text


def test_the_porthole_shows_a_levels_dew(rig):
    plain, pictures = shipped_level("first-breath"), set()
    wet = replace(plain, path=Path("wet"), setup=replace(plain.setup, dew=1 << parse_cell("D2")))
    for level in (plain, wet):
        rig.canvas.surface.fill("navy")
        draw_porthole(rig.canvas, (400, 400), LevelCard(level, "", True, "", False, 1), theme_of(FIRST.id))
        pictures.add(pygame.image.tobytes(rig.canvas.surface, "RGB"))
    assert len(pictures) == 2


def test_a_locked_level_says_why(rig):
    rig.open(WorldMap(LAST.levels[0].id))
    assert "Win an earlier level to open this one." in rig.text


@pytest.mark.parametrize("count", range(10, 16))
@pytest.mark.parametrize("world", CHARTS)
def test_every_trail_has_room_for_its_stops(world, count):
    trail = CHARTS[world].trail
    places = [trail.point(distance) for distance in trail.stops(count)]
    assert min(math.dist(*pair) for pair in combinations(places, 2)) > 116
    assert all(100 < x < 1820 and 250 < y < 980 for x, y in places)


@pytest.mark.parametrize("world", campaign(), ids=lambda world: world.id)
def test_no_level_crowds_another_and_a_branch_is_short(world):
    spots, trail = spots_of(world).values(), CHARTS[world.id].trail
    assert min(math.dist(one.point, other.point) for one, other in combinations(spots, 2)) > 116
    assert max(math.dist(spot.point, trail.point(spot.distance)) for spot in spots) < 280


@pytest.mark.parametrize("world", campaign(), ids=lambda world: world.id)
def test_a_branch_can_leave_any_stop(world):
    for fork in range(14):
        *stops, bonus = laid_out(world.id, 14, (fork,))
        assert min(math.dist(bonus.point, stop.point) for stop in stops) > 116


@pytest.mark.parametrize("size", [(1280, 360), (960, 720), (1290, 540)], ids=str)
def test_the_picture_covers_a_window_of_any_shape(tmp_path, size):
    with Rig(tmp_path, size) as rig:
        rig.open(WorldMap())
        rig.until(lambda: not rig.app.stack.fading)
        rig.canvas.surface.fill(STARK_SKY)
        assert pygame.mask.from_threshold(rig.picture(), STARK_SKY, (1, 1, 1)).count() == 0


def test_a_press_skips_the_endings_flight_and_chooses_nothing(rig):
    rig.open(CampaignEnd())
    assert "World map" not in rig.text
    rig.key("RETURN")
    assert rig.screen == "CampaignEnd"
    rig.click_text("World map")
    assert rig.screen == "WorldMap"


def test_the_ending_arrives_by_itself(rig):
    rig.open(CampaignEnd())
    rig.wait(6 * 60)
    assert "Thank you for playing." in rig.text
    rig.key("RIGHT", "RETURN")
    assert rig.screen == "Title"


def test_the_ending_stands_still_under_reduced_motion(rig):
    rig.context.profile.change(reduced_motion=True)
    rig.open(CampaignEnd())
    rig.wait(30)
    before = pygame.image.tobytes(rig.picture(), "RGB")
    rig.wait(45)
    assert "Main menu" in rig.text
    assert pygame.image.tobytes(rig.picture(), "RGB") == before

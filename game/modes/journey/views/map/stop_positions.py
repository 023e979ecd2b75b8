"""Where a world's levels stand on its map: evenly along the trail, and in clear places beside it."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from pygame import FRect, Vector2

from game.modes.journey.views.map.map_layouts import CHARTS, Chart
from game.storage.levels import World
from game.ui.easing import Point, between

HOVER = 98  # how far the bubble floats above a stop, clear of its number
_LEANS = sorted(range(-180, 180, 5), key=abs)  # degrees from straight up
BUBBLE_SIZE, _BOB = 104, 6
_REACHES = range(150, 331, 25)  # of a branch
_STONES_SHOW = 174  # on a branch this long
_FREE = FRect(100, 290, 1720, 670)  # clear of the page's edges, its captions and its prompts
_SIGNPOSTS = FRect(0, 770, 370, 310), FRect(1550, 770, 370, 310)
# How far a bonus level keeps from a stop, the bubble over one, and the trail; and its branch from a stop.
_FROM_STOP, _FROM_BUBBLE, _FROM_TRAIL, _BRANCH_FROM_STOP = 140, 116, 92, 84
_APART = 124  # however crowded it is, two levels stand further apart than this, or they would share clicks


class MapSpot(NamedTuple):
    distance: float  # along the trail, to the stop or to where its branch leaves
    point: Point
    perch: Point = 0, -HOVER  # where the bubble floats, from the stop


def stop_box(point: Point) -> FRect:
    """Return the room that a stop's number and stars take."""
    return FRect(point[0] - 44, point[1] - 38, 88, 96)


def spots_of(world: World) -> dict[str, MapSpot]:
    """Return each level's place by its id. A bonus level follows the stop that it branches off."""
    spots = laid_out(world.id, len(world.levels), tuple(branch.stop for branch in world.branches))
    placed = zip((level.id for level in world.all_levels), spots, strict=True)
    return dict(sorted(placed, key=lambda pair: pair[1].distance))


@cache
def laid_out(world: str, stops: int, forks: tuple[int, ...]) -> tuple[MapSpot, ...]:
    """Return the places of so many stops, and then of a bonus level off each of the `forks`."""
    chart = CHARTS[world]
    spots = [MapSpot(distance, chart.trail.point(distance)) for distance in chart.trail.stops(stops)]
    for fork in forks:
        spots.append(
            spots[fork]._replace(point=_free_spot(chart, spots[fork].point, [spot.point for spot in spots]))
        )
    return tuple(spot._replace(perch=_perch(spot.point, [each.point for each in spots])) for spot in spots)


def _perch(stop: Point, stops: Sequence[Point]) -> Point:
    """Return the place nearest to straight above a stop where the bubble hides none, nor sits by another."""
    boxes = [stop_box(each) for each in stops]

    def faults(at: Vector2) -> tuple[int, bool, bool]:
        dot = FRect(at + stop, (0, 0))
        hidden = sum(math.dist(dot.center, dot.clamp(box).center) < BUBBLE_SIZE / 2 + _BOB for box in boxes)
        astray = any(math.dist(dot.center, each) < at.length() + 16 for each in stops if each != stop)
        return hidden, at.y > 20, astray

    around = [Vector2(0, -HOVER - more).rotate(angle) for angle in _LEANS for more in (0, 12, 24)]
    x, y = next((at for at in around if not any(faults(at))), None) or min(around, key=faults)
    return x, y


def _free_spot(chart: Chart, fork: Point, taken: Sequence[Point]) -> Point:
    """Find the nearest place with room to spare, or else the least crowded."""
    road, others = chart.trail.samples(40), [point for point in taken if point != fork]
    porthole = FRect(0, 0, 680, 700).move_to(center=(chart.porthole[0], chart.porthole[1] + 50))

    def score(place: Point) -> float:
        branch = [between(fork, place, share) for share in (0.4, 0.7)]
        room = min(
            *(math.dist(place, point) - _FROM_STOP for point in taken),
            *(math.dist(place, (x, y - HOVER)) - _FROM_BUBBLE for x, y in taken),
            *(math.dist(place, point) - _FROM_TRAIL for point in road),
            *(math.dist(place, wheel.hub) - wheel.width / 2 - _FROM_TRAIL for wheel in chart.wheels),
            *(math.dist(step, point) - _BRANCH_FROM_STOP for step in branch for point in others),
        )
        reach = math.dist(fork, place)
        return (8 * room if room < 0 else room / 2) - reach - 400 * (reach < _STONES_SHOW)

    around = (Vector2(reach, 0).rotate(angle) + fork for reach in _REACHES for angle in range(0, 360, 15))
    free = (
        (x, y)
        for x, y in around
        if _FREE.collidepoint(x, y) and not any(box.collidepoint(x, y) for box in (porthole, *_SIGNPOSTS))
    )
    return max((place for place in free if all(math.dist(place, stop) > _APART for stop in taken)), key=score)

"""The arrows of a choice of side. Each points along its hop, and keeps clear of the bubble and the dew."""

from __future__ import annotations

import math
from functools import lru_cache

from pygame import FRect

from game.engine.events import Hop
from game.engine.grid import Cell, Cells, each_cell
from game.playfield.board.camera import Camera, place_of
from game.ui.canvas import Canvas
from game.ui.clearance import Kept
from game.ui.easing import Point, between
from game.ui.palette import INK, WHITE
from game.ui.vector import ROUND

# In cells.
ARROW_RADIUS, BUBBLE_RADIUS, DROP_RADIUS = 0.3, 0.56, 0.42
_SHIFTS = [(x / 10, y / 10) for x in range(-9, 10) for y in range(-9, 10)]


@lru_cache(maxsize=16)
def arrow_place(hop: Hop, bubble: Cell, drops: Cells) -> Point:
    """Return the free place that is nearest to the middle of the hop, or else the least crowded."""
    start, end = place_of(hop.start), place_of(hop.end)
    x, y = between(start, end, 0.55)
    taken = [(place_of(bubble), BUBBLE_RADIUS), *((place_of(cell), DROP_RADIUS) for cell in each_cell(drops))]

    def overlap(place: Point) -> float:
        return max(0, *(ARROW_RADIUS + radius - math.dist(place, centre) for centre, radius in taken))

    def is_on_its_side(place: Point) -> bool:
        """So the two arrows of a choice cannot meet, whichever way the air blows."""
        axes = zip(place, start, end, strict=True)
        return all(
            (at - origin) * (goal - origin) >= ARROW_RADIUS for at, origin, goal in axes if goal != origin
        )

    def cost(place: Point) -> tuple[float, float, float]:
        """Ties go outward, so that the two arrows mirror each other."""
        return round(overlap(place), 6), round(math.dist(place, (x, y)), 6), -abs(place[0] - start[0])

    return min(filter(is_on_its_side, ((x + across, y + up) for across, up in _SHIFTS)), key=cost)


def arrow_box(canvas: Canvas, camera: Camera, hop: Hop, bubble: Cell, drops: Cells) -> FRect:
    """Return where an arrow goes. Signs that are placed after this keep clear of it."""
    size = 2 * ARROW_RADIUS * camera.size
    box = FRect(0, 0, size, size).move_to(center=camera.point(arrow_place(hop, bubble, drops)))
    canvas.clearance.keep(Kept.CHOICE, box)
    return box


def draw_side_arrow(canvas: Canvas, box: FRect, hop: Hop, colour: str, *, chosen: bool) -> None:
    (x, y), (to_x, to_y) = place_of(hop.start), place_of(hop.end)
    degrees = round(math.degrees(math.atan2(y - to_y, to_x - x)))
    fill, rim, ink = (colour, WHITE, INK) if chosen else (INK, colour, WHITE)
    art = (
        f'<circle cx="50" cy="50" r="45" fill="{fill}" stroke="{rim}" stroke-width="9"/>'
        f'<path d="M26 50H73M53 29L74 50L53 71" fill="none" stroke="{ink}" stroke-width="13" {ROUND} '
        f'transform="rotate({degrees} 50 50)"/>'
    )
    canvas.put(canvas.shape(art, box.w), box.center)

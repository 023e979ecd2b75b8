"""The stretch of route that a hint shows. It is made of arrows, to differ from a player's own path."""

from __future__ import annotations

import math
from collections.abc import Iterable
from functools import cache

from game.engine.events import Hop
from game.playfield.board.camera import Camera, place_of
from game.ui.canvas import Canvas
from game.ui.easing import between
from game.ui.palette import INK, WHITE
from game.ui.vector import ROUND

_ARROWS_A_CELL = 2


@cache
def _arrow(degrees: int) -> str:
    line = f'<path d="M37 24L63 50L37 76" fill="none" transform="rotate({degrees} 50 50)" {ROUND}'
    return (
        f'{line} stroke="{WHITE}" stroke-width="32" opacity=".22"/>'
        f'{line} stroke="{INK}" stroke-width="22"/>{line} stroke="{WHITE}" stroke-width="13"/>'
    )


def draw_route(canvas: Canvas, camera: Camera, hops: Iterable[Hop]) -> None:
    march = (canvas.ambient_time * 1.2 + 0.6) % 1
    for hop in hops:
        start, end = place_of(hop.start), place_of(hop.end)
        across, up = end[0] - start[0], end[1] - start[1]
        arrow = canvas.shape(_arrow(round(math.degrees(math.atan2(-up, across)))), camera.size * 0.62)
        count = round(_ARROWS_A_CELL * math.hypot(across, up))
        for at in range(count):
            canvas.put(arrow, camera.point(between(start, end, (at + march) / count)))

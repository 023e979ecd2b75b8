"""The scenery of high contrast: flat navy shapes, dim enough not to distract from the foreground."""

from __future__ import annotations

import math
from collections.abc import Sequence

from game.playfield.scenery.props import scatter
from game.ui.canvas import Canvas
from game.ui.easing import Point
from game.ui.sprite import Sprite

STARK_SKY = "#05050c"
_CLOUD, _PEAKS, _HILLS, _SHORE, _LAND = "#0e1230", "#0c102c", "#12173a", "#090b20", "#1a2050"
_CLOUDS = ((0.12, 0.2, 1.2), (0.42, 0.1, 0.8), (0.7, 0.3, 1), (0.93, 0.12, 1.3))  # across, down, size
_PUFFS = ((-90, 34), (-40, 58), (30, 74), (96, 42))  # across, radius


def draw_silhouettes(canvas: Canvas, trail: Sequence[Point] = ()) -> None:
    """Fill the window with clouds, peaks and wooded hills, and lay land under a `trail` on the page."""

    def make() -> Sprite:
        sprite = Sprite.blank(canvas.pixels, STARK_SKY, opaque=True)
        _draw_clouds(canvas, sprite)
        _draw_ranges(canvas, sprite)
        for colour, drop, radius in ((_SHORE, 46, 104), (_LAND, 0, 96)):
            for x, y in trail:
                centre = canvas.px(canvas.page.x + x), canvas.px(canvas.page.y + y + drop)
                sprite.paint_circle(colour, centre, canvas.px(radius))
        return sprite

    canvas.blit(canvas.cached(("silhouettes", *trail[-1:]), make))


def _draw_clouds(canvas: Canvas, sprite: Sprite) -> None:
    for across, down, size in _CLOUDS:
        for offset, radius in _PUFFS:
            centre = across * sprite.width + canvas.px(offset * size), down * sprite.height
            sprite.paint_circle(_CLOUD, centre, canvas.px(radius * size), top_half=True)


def _draw_ranges(canvas: Canvas, sprite: Sprite) -> None:
    area = canvas.area

    def fill(colour: str, points: list[Point]) -> None:
        sprite.paint_polygon(colour, [(canvas.px(x), canvas.px(y)) for x, y in points])

    def crest(x: float) -> float:
        return area.h - 190 + 46 * math.sin(x / 260) + 20 * math.sin(x / 110)

    feet: list[Point] = [area.bottomright, area.bottomleft]
    steps = range(0, int(area.w) + 170, 170)
    fill(
        _PEAKS, [(x, area.h - 320 - at % 2 * 130 - 110 * scatter(at)[0]) for at, x in enumerate(steps)] + feet
    )
    fill(_HILLS, [(x, crest(x)) for x in range(0, int(area.w) + 12, 12)] + feet)
    for at, step in enumerate(steps):
        across, size, _ = scatter(at)
        x, half = step + 120 * across, 22 + 16 * size
        for tier in range(3):
            y, reach = crest(x) + 8 - tier * half * 0.8, half * (1 - 0.2 * tier)
            fill(_HILLS, [(x - reach, y), (x, y - 1.7 * half), (x + reach, y)])

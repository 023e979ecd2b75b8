"""What lies behind every screen: a place's painted distance, and the things that live in it."""

from __future__ import annotations

import math

from pygame import FRect, Rect

from game.playfield.board.camera import Camera
from game.playfield.scenery.places import place_named
from game.playfield.scenery.props import BACKDROP_HEIGHT, BACKDROP_WIDTH, Outdoors
from game.playfield.scenery.silhouettes import draw_silhouettes
from game.playfield.scenery.themes import Theme
from game.playfield.scenery.tower import covered_by_tower
from game.ui.canvas import Canvas
from game.ui.easing import clamp

_ALIGNMENT = 16  # pixels; SDL copies rows faster when they start and end on a cache line


def draw_backdrop(
    canvas: Canvas, theme: Theme, climb: float = 0, air: float = 0, *, behind: Camera | None = None
) -> None:
    """`climb` runs from 0 on the ground to 1 atop the tallest tower. `air` is a heading in degrees.

    What the tower of the camera `behind` will cover is left unpainted.
    """
    if canvas.look.high_contrast:
        draw_silhouettes(canvas)
        return
    area = canvas.area
    zoom = max(area.w / BACKDROP_WIDTH, area.h / BACKDROP_HEIGHT)
    picture = canvas.picture(f"places/{theme.name}/backdrop", BACKDROP_WIDTH * zoom)
    left = (canvas.pixels[0] - picture.width) // 2
    top = round((canvas.pixels[1] - picture.height) * (1 - clamp(climb)))
    hidden = covered_by_tower(canvas, behind) if behind else Rect()
    width, height = canvas.pixels
    start, end = hidden.left + -hidden.left % _ALIGNMENT, hidden.right - hidden.right % _ALIGNMENT
    for part in (
        Rect(0, 0, width, hidden.top),
        Rect(0, hidden.top, start, hidden.h),
        Rect(end, hidden.top, width - end, hidden.h),
        Rect(0, hidden.bottom, width, 0 if behind else height),  # the ground covers what lies below a tower
    ):
        canvas.surface.blit(picture, part, part.move(-left, -top))
    corner, wind = (left / canvas.scale, top / canvas.scale), math.sin(math.radians(air))
    view = Outdoors(canvas, corner, zoom, wind, FRect([side / canvas.scale for side in hidden]))
    for prop in place_named(theme.name).props:
        prop.draw(view)

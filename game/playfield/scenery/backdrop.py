"""The backdrop of every screen: a place's painted background and its animated props."""

from __future__ import annotations

import math

from pygame import FRect, Rect

from game.playfield.board.camera import Camera
from game.playfield.scenery.places import place_named
from game.playfield.scenery.props import BACKDROP_HEIGHT, BACKDROP_WIDTH, Outdoors
from game.playfield.scenery.silhouettes import draw_silhouettes
from game.playfield.scenery.themes import Theme
from game.playfield.scenery.tower import covered_by_tower
from game.ui.canvas import Canvas, Lens
from game.ui.easing import clamp
from game.ui.pictures import Picture, small_pictures

_ALIGNMENT = 16  # pixels; SDL copies rows faster when they start and end on a cache line


def backdrop_pictures(canvas: Canvas, theme: Theme, viewport: FRect) -> list[Picture]:
    if canvas.look.high_contrast:
        return []
    folder = f"places/{theme.name}"
    return [Picture(f"{folder}/backdrop", BACKDROP_WIDTH * _zoom(viewport)), *small_pictures(folder)]


def _zoom(viewport: FRect) -> float:
    return max(viewport.w / BACKDROP_WIDTH, viewport.h / BACKDROP_HEIGHT)


def draw_backdrop(
    canvas: Canvas, theme: Theme, climb: float = 0, air: float = 0, *, behind: Camera | None = None
) -> None:
    """`climb` runs from 0 on the ground to 1 atop the tallest tower. `air` is a heading in degrees.

    It fills the window, or else the viewport of the camera `behind`, except for what its tower will cover.
    """
    if canvas.look.high_contrast:
        draw_silhouettes(canvas)
        return
    viewport = behind.viewport if behind else canvas.area
    zoom, box = _zoom(viewport), canvas.pixel_rect(viewport)
    picture = canvas.picture(f"places/{theme.name}/backdrop", BACKDROP_WIDTH * zoom)
    left = box.left + (box.w - picture.width) // 2
    exact_top = box.top + (box.h - picture.height) * (1 - clamp(climb))
    top = round(exact_top)
    cover = behind if behind and not behind.zooming else None
    hidden = covered_by_tower(canvas, cover) if cover else Rect()
    start, end = hidden.left + -hidden.left % _ALIGNMENT, hidden.right - hidden.right % _ALIGNMENT
    corner, wind = (left / canvas.scale, top / canvas.scale), math.sin(math.radians(air))
    view = Outdoors(canvas, viewport, corner, zoom, wind, FRect([side / canvas.scale for side in hidden]))
    with canvas.through(Lens(y=exact_top - top) if behind and behind.shown else None):
        for strip in (
            Rect(0, 0, box.right, hidden.top),
            Rect(0, hidden.top, start, hidden.h),
            Rect(end, hidden.top, box.right - end, hidden.h),
            Rect(0, hidden.bottom, box.right, 0 if cover else box.bottom),  # a tower's ground covers the rest
        ):
            if part := strip.clip(box):
                canvas.blit(picture, part.topleft, part=part.move(-left, -top))
        for prop in place_named(theme.name).props:
            prop.draw(view)

"""What lies behind every screen: a place's painted distance, and the things that live in it."""

from __future__ import annotations

import math

from game.ui.canvas import Canvas
from game.ui.easing import clamp
from game.view.scenery.places import painted, place_named
from game.view.scenery.props import BACKDROP_HEIGHT, BACKDROP_WIDTH, Outdoors
from game.view.scenery.themes import STARK_SKY, Theme


def draw_backdrop(canvas: Canvas, theme: Theme, climb: float = 0, air: float = 0) -> None:
    """`climb` runs from 0 on the ground to 1 atop the tallest tower. `air` is a heading in degrees."""
    if canvas.look.high_contrast:
        canvas.surface.fill(STARK_SKY)
        return
    area = canvas.area
    zoom = max(area.w / BACKDROP_WIDTH, area.h / BACKDROP_HEIGHT)
    picture = canvas.picture(f"places/{painted(theme.name)}/backdrop", BACKDROP_WIDTH * zoom)
    left = (canvas.pixels[0] - picture.width) // 2
    top = round((canvas.pixels[1] - picture.height) * (1 - clamp(climb)))
    canvas.surface.blit(picture, (left, top))
    view = Outdoors(canvas, (left / canvas.scale, top / canvas.scale), zoom, math.sin(math.radians(air)))
    for prop in place_named(theme.name).props:
        prop.draw(view)

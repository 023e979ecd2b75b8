"""The bathroom: looks stand on its shelves, and the bubble shows them off over the tub."""

from __future__ import annotations

import math

from pygame import FRect

from game.modes.journey.views.map.animated_map import draw_wide_picture
from game.playfield.board.bubble import Mood, draw_bubble
from game.playfield.board.bubble_trail import BubbleTrail
from game.playfield.board.look_samples import draw_look
from game.storage.looks import BODIES, Look
from game.ui.canvas import Canvas, Outfit
from game.ui.easing import Point, spring
from game.ui.palette import CREAM, INK, MINT, NIGHT
from game.ui.text import LABEL, measure, write
from game.ui.widgets import AtItem, draw_glow

# On the page. The room's painter reads these too.
WINDOW = (420, 470, 290)  # its middle and radius
SHELVES = (440, 820)
SHELF_SPAN = (830, 1830)
_STEP = (SHELF_SPAN[1] - SHELF_SPAN[0]) / len(BODIES)


def draw_room(canvas: Canvas) -> None:
    if not canvas.look.high_contrast:
        draw_wide_picture(canvas, "menus/bathroom")
        return
    canvas.fill(NIGHT)
    for shelf in SHELVES:
        canvas.panel(FRect(canvas.on_page((SHELF_SPAN[0], shelf)), (_STEP * len(BODIES), 14)), radius=7)


def draw_on_shelf(
    canvas: Canvas, look: Look, place: tuple[int, int], focus: float, *, is_open: bool, worn: bool
) -> Point:
    """Stand a look at a place, by shelf and from the left, and return where its top is."""
    x, shelf = canvas.on_page((SHELF_SPAN[0] + (place[1] + 0.5) * _STEP, SHELVES[place[0]]))
    box = FRect(x - _STEP / 2 + 4, shelf - 250, _STEP - 8, 246)
    canvas.hotspot(box.move_to(h=320), AtItem(look))
    draw_glow(canvas, box, focus)
    canvas.panel(box, "#4878d0", radius=26, alpha=focus * (not canvas.look.high_contrast))
    alpha = 1 if is_open else 0.45
    if look in BODIES:
        canvas.put(canvas.picture("menus/wand"), (x, shelf - 62))
        bob = 5 * math.sin(canvas.ambient_time * 2 + place[1]) - 6 * focus
        draw_look(canvas, look, (x, shelf - 160 + bob), 128, alpha)
    else:
        draw_look(canvas, look, (x, shelf - 104 - 6 * focus), 132, alpha)
    if worn:
        tick = FRect(0, 0, 60, 60).move_to(center=(x, shelf + 44))
        canvas.panel(tick, MINT, radius=30, lip=4)
        canvas.icon("check", (x, shelf + 42), 36, INK)
    elif not is_open:
        _draw_price(canvas, (x, shelf + 44), str(look.stars))
    return box.midtop


def _draw_price(canvas: Canvas, centre: Point, stars: str) -> None:
    style = LABEL._replace(size=26)
    tag = FRect(0, 0, measure(canvas, stars, style) + 62, 54).move_to(center=centre)
    canvas.panel(tag, CREAM, radius=16, lip=3)
    canvas.put(canvas.picture("pieces/star", 44), (tag.x + 26, tag.centery - 2))
    write(canvas, stars, (tag.x + 48, tag.centery - 2), style.tinted(INK))


class LookPreview:
    """A preview of the focused look, on a bubble that flies loops in the window."""

    def __init__(self) -> None:
        self._trail = BubbleTrail()
        self._seconds = 0.0

    def update(self, seconds: float) -> None:
        self._seconds = seconds
        self._trail.update(_loop(seconds), chain=2)

    def draw(self, canvas: Canvas, outfit: Outfit, since_change: float) -> None:
        worn, canvas.outfit = canvas.outfit, outfit
        still = canvas.look.reduced_motion
        try:
            self._trail.draw(canvas, canvas.on_page, 130)
            centre = canvas.on_page(WINDOW[:2] if still else _loop(self._seconds + canvas.lag))
            grown = 1 if still else 1 + 0.3 * spring(since_change)
            mood = Mood.CHEERING if since_change < 0.8 and not still else Mood.THRILLED
            draw_bubble(canvas, centre, 170, mood, zoom=(grown, grown))
        finally:
            canvas.outfit = worn


def _loop(seconds: float) -> Point:
    x, y, radius = WINDOW
    return x + 0.58 * radius * math.cos(seconds * 3), y - 10 + 0.5 * radius * math.sin(seconds * 3)

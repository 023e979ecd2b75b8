"""The bathroom: looks stand on its shelves, and the bubble shows them off over the tub."""

from __future__ import annotations

import math

from pygame import FRect

from game.language import _
from game.playfield.board.bubble import Mood, draw_bubble
from game.playfield.board.bubble_trail import BubbleTrail
from game.playfield.board.look_samples import draw_look
from game.scenes.views.wide_picture import draw_wide_picture
from game.storage.looks import BODIES, Look
from game.ui.canvas import Canvas, Outfit
from game.ui.easing import Point
from game.ui.palette import CREAM, GOLD, INK, MINT, NIGHT
from game.ui.text import TAG, measure, write
from game.ui.widgets import AtItem, columns, draw_glow, wobble

# On the page. The room's painter reads these too.
WINDOW = (420, 470, 290)  # its middle and radius
SHELVES = (440, 820)
SHELF_SPAN = (830, 1830)
PLACES = 7  # on a shelf


def draw_room(canvas: Canvas) -> None:
    if not canvas.look.high_contrast:
        draw_wide_picture(canvas, "menus/bathroom")
        return
    canvas.fill(NIGHT)
    for shelf in SHELVES:
        canvas.panel(
            FRect(canvas.on_page((SHELF_SPAN[0], shelf)), (SHELF_SPAN[1] - SHELF_SPAN[0], 14)), radius=7
        )


def shelf_places(canvas: Canvas, shelf: int, count: int) -> list[FRect]:
    """Return the boxes in which this many looks stand."""
    left, right = SHELF_SPAN
    return columns(FRect(canvas.on_page((left + 4, SHELVES[shelf] - 250)), (right - left - 8, 246)), count, 8)


def draw_on_shelf(canvas: Canvas, look: Look, box: FRect, focus: float, *, share: float, worn: bool) -> None:
    """`share` is how much of its feat is done."""
    x, shelf, is_open = box.centerx, box.bottom + 4, share >= 1
    canvas.hotspot(box.move_to(h=320), AtItem(look))
    draw_glow(canvas, box, focus)
    canvas.panel(box, "#4878d0", radius=26, alpha=focus * (not canvas.look.high_contrast))
    alpha = 1 if is_open else 0.45
    if look in BODIES:
        canvas.put(canvas.picture("menus/wand"), (x, shelf - 62))
        bob = 5 * math.sin(canvas.ambient_time * 2 + x) - 6 * focus
        draw_look(canvas, look, (x, shelf - 160 + bob), 128, alpha)
    else:
        draw_look(canvas, look, (x, shelf - 104 - 6 * focus), 132, alpha)
    if worn:
        tick = FRect(0, 0, 60, 60).move_to(center=(x, shelf + 44))
        canvas.panel(tick, MINT, radius=30, lip=4)
        canvas.icon("check", (x, shelf + 42), 36, INK)
    elif not is_open:
        canvas.icon("lock", (x - 42, shelf + 48), 34, INK if not canvas.look.high_contrast else CREAM)
        draw_share(canvas, FRect(x - 22, shelf + 38, 82, 24), share)


def draw_share(canvas: Canvas, box: FRect, share: float) -> None:
    canvas.panel(box, INK, radius=box.h / 2, edge=CREAM)
    inner = box.inflate(-10, -10)
    if share > 0:
        canvas.panel(inner.move_to(w=max(inner.h, inner.w * share)), MINT, radius=inner.h / 2)


def draw_new_tag(canvas: Canvas, centre: Point) -> None:
    box = FRect(0, 0, measure(canvas, _("New!"), TAG) + 30, 46)
    box.center = centre[0], centre[1] + 3 * math.sin(canvas.ambient_time * 4)
    canvas.panel(box, GOLD, radius=23, lip=3)
    write(canvas, _("New!"), (box.centerx, box.centery - 2), TAG.tinted(INK), "center")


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
            grown = 1 + 0.3 * wobble(canvas, since_change)
            mood = Mood.CHEERING if since_change < 0.8 and not still else Mood.THRILLED
            draw_bubble(canvas, centre, 170, mood, zoom=(grown, grown))
        finally:
            canvas.outfit = worn


def _loop(seconds: float) -> Point:
    x, y, radius = WINDOW
    return x + 0.58 * radius * math.cos(seconds * 3), y - 10 + 0.5 * radius * math.sin(seconds * 3)

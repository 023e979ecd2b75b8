"""A world's name, and counts of stars."""

from __future__ import annotations

from game.language import _
from game.ui.canvas import Canvas
from game.ui.easing import Point
from game.ui.text import BANNER, SIGN, measure, write

_COUNT = SIGN._replace(size=42)
_STAR = 72


def star_count_width(canvas: Canvas, count: str) -> float:
    return _STAR + measure(canvas, count, _COUNT)


def draw_star_count(canvas: Canvas, left: Point, count: str) -> None:
    canvas.put(canvas.picture("pieces/star", _STAR), (left[0] + _STAR / 2 - 6, left[1] - 2))
    write(canvas, count, (left[0] + _STAR, left[1]), _COUNT)


def draw_captions(canvas: Canvas, name: str, idea: str, world_stars: str, campaign_stars: str) -> None:
    page = canvas.page
    title = write(canvas, name, (page.x + 64, page.y + 80), BANNER._replace(size=92), room=900)
    write(canvas, idea, (page.x + 68, page.y + 164), SIGN._replace(size=30), room=860)
    draw_star_count(canvas, (title.right + 36, page.y + 86), world_stars)
    write(canvas, _("Journey"), (page.right - 56, page.y + 52), SIGN._replace(size=28), "midright")
    left = page.right - 56 - star_count_width(canvas, campaign_stars)
    draw_star_count(canvas, (left, page.y + 106), campaign_stars)

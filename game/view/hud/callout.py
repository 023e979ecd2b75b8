"""A level's teaching line, in a speech bubble beside the thing that it is about."""

from __future__ import annotations

import math
from collections.abc import Iterable

from pygame import FRect, Vector2

from game.ui.canvas import Canvas
from game.ui.easing import Point, between
from game.ui.glyphs import Glyphs, draw_sentence, sentence_height
from game.ui.palette import GOLD, INK
from game.ui.text import LABEL
from game.ui.vector import ROUND, rasterise

_WIDTH, _PADDING = 480, 22
_STYLE = LABEL._replace(size=30)


def draw_callout(
    canvas: Canvas, text: str, target: FRect, avoid: Iterable[tuple[FRect, float]], glyphs: Glyphs
) -> None:
    """`avoid` holds what it should not cover, each with how much that would matter."""
    height = min(400, sentence_height(canvas, text, _STYLE, glyphs, _WIDTH - 2 * _PADDING)) + 2 * _PADDING
    weighted = [(target.inflate(50, 50), 100.0), *avoid]
    boxes = [box for box, _ in weighted]

    def cost(box: FRect) -> float:
        overlaps = ((box.clip(boxes[at]), weighted[at][1]) for at in box.collidelistall(boxes))
        return sum(part.w * part.h * weight for part, weight in overlaps) + 25 * math.dist(
            box.center, target.center
        )

    places = (
        FRect(0, 0, _WIDTH, height)
        .move_to(center=(target.centerx + x * (target.w / 2 + _WIDTH / 2 + 40) / 2, target.centery + y * 60))
        .clamp(canvas.page.inflate(-24, -24))
        for x in range(-3, 4)
        for y in range(-12, 13)
    )
    box = min(places, key=cost)
    start = max(box.left, min(box.right, target.centerx)), max(box.top, min(box.bottom, target.centery))
    end = max(target.left, min(target.right, start[0])), max(target.top, min(target.bottom, start[1]))
    _draw_tail(canvas, start, end)
    canvas.balloon(box, GOLD)
    draw_sentence(canvas, text, box.inflate(-2 * _PADDING, -2 * _PADDING), _STYLE, glyphs)


def _draw_tail(canvas: Canvas, start: Point, end: Point) -> None:
    reach = Vector2(end) - start
    if reach.length() < 4:
        return
    size = abs(reach.x) + 60, abs(reach.y) + 60
    root, across = Vector2(size) / 2 - reach / 2, reach.normalize().rotate(90) * 13
    corners = (root - reach.normalize() * 14 + across, root + reach, root - reach.normalize() * 14 - across)
    points = " ".join(f"{x:.0f},{y:.0f}" for x, y in corners)
    body = f'<polygon points="{points}" fill="{GOLD}" stroke="{INK}" stroke-width="3" {ROUND}/>'
    tail = canvas.sprites.get(body, lambda: rasterise(body, size, (canvas.px(size[0]), canvas.px(size[1]))))
    canvas.put(tail, between(start, end, 0.5))

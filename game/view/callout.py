"""A level's teaching line, in a speech bubble beside the thing that it is about."""

from __future__ import annotations

import math
from collections.abc import Iterable

from pygame import FRect, Vector2

from game.view.canvas import Canvas
from game.view.easing import between
from game.view.glyphs import Glyphs, draw_sentence, sentence_height
from game.view.palette import GOLD, INK
from game.view.text import LABEL

_WIDTH, _PADDING = 480, 22
_STYLE = LABEL._replace(size=30)
_DOT = f'<circle cx="50" cy="50" r="40" fill="{GOLD}" stroke="{INK}" stroke-width="12"/>'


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
    dots = max(2, int(Vector2(start).distance_to(end) / 24))
    for at in range(dots):
        canvas.put(canvas.shape(_DOT, 20 - round(8 * at / dots)), between(start, end, (at + 0.6) / dots))
    canvas.balloon(box, GOLD)
    draw_sentence(canvas, text, box.inflate(-2 * _PADDING, -2 * _PADDING), _STYLE, glyphs)

"""The guide's open book."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import FRect

from game.session.guide_pages import GuidePage
from game.ui.canvas import Canvas
from game.ui.palette import CREAM, GOLD, INK, WHITE, mix
from game.ui.widgets import AtItem, columns, draw_glow, rows
from game.view.board.bubble import bubble_art, draw_bubble
from game.view.board.pieces import token_art


class Spread(NamedTuple):
    words: FRect
    picture: FRect
    ink: str


def _spine(canvas: Canvas) -> tuple[float, float]:
    return canvas.page.centerx, canvas.page.y + 536


def draw_book(canvas: Canvas) -> Spread:
    x, y = _spine(canvas)
    words, picture = FRect(x - 786, y - 370, 716, 716), FRect(x + 60, y - 370, 730, 700)
    if canvas.look.high_contrast:
        canvas.panel(words.inflate(70, 60))
        return Spread(words, picture, WHITE)
    canvas.put(canvas.picture("menus/book"), (x, y))
    return Spread(words, picture, INK)


def draw_turning_leaf(canvas: Canvas, share: float, way: int) -> None:
    """Draw a leaf on its way over the spine: from right to left if `way` is 1."""
    if share >= 1 or canvas.look.reduced_motion or canvas.look.high_contrast:
        return
    x, y = _spine(canvas)
    reach, lift = 830 * way * math.cos(math.pi * share), math.sin(math.pi * share)
    edge = [(x + reach * step / 12, (30 + 50 * lift) * math.sin(step / 6)) for step in range(13)]
    outline = [(across, y - 384 - rise) for across, rise in edge]
    outline += [(across, y + 404 - rise * (1 - lift)) for across, rise in reversed(edge)]
    pixels = [(canvas.px(across), canvas.px(down)) for across, down in outline]
    pygame.draw.polygon(canvas.surface, mix(CREAM, "#d9b49c", 0.5 * lift), pixels)
    pygame.draw.aalines(canvas.surface, "#a87868", True, pixels)


def draw_vignette(canvas: Canvas, box: FRect, page: GuidePage) -> None:
    """Fill what the words leave of a page with its tokens, if there is room."""
    size = min(170, 10 * int(box.h * 0.08))
    if size < 90:
        return
    arts = [token_art(canvas, token, size, time=canvas.sway) for token in page.tokens]
    if page.card:
        arts.append(canvas.picture("pieces/card", size * 1.3))
    left = box.centerx - len(arts) * size * 0.55
    draw_bubble(canvas, (left, box.centery), size * 0.9, gaze=(1, 0))
    for at, art in enumerate(arts, 1):
        canvas.put(art, (left + at * size * 1.1, box.centery + 5 * math.sin(canvas.sway * 2 + at)))


def draw_index(canvas: Canvas, box: FRect, pages: Sequence[GuidePage], current: int) -> None:
    """Draw a sticker for each page, which turns to it."""
    places = [place for line in rows(box, 2, 72, 6) for place in columns(line, (len(pages) + 1) // 2, 4)]
    for number, (page, place) in enumerate(zip(pages, places, strict=False)):
        canvas.hotspot(place, AtItem("page", number - current))
        if number == current:
            draw_glow(canvas, place, 1, 18)
            canvas.panel(place, GOLD, radius=18, lip=4)
        else:
            canvas.panel(place, "#d9b49c", opacity=0.35, radius=16)
        size = 52 if len(page.tokens) < 2 else 38
        plain = canvas.picture("pieces/card", 64) if page.card else bubble_art(canvas, size)
        arts = [token_art(canvas, token, size) for token in page.tokens] or [plain]
        for at, art in enumerate(arts):
            off = 24 * (at / (len(arts) - 1) - 0.5) if len(arts) > 1 else 0
            canvas.put(art, (place.centerx + off, place.centery + off))

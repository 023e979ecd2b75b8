"""The guide's open book."""

import math
from typing import NamedTuple

from pygame import FRect, Rect

from game.language import _
from game.playfield.board.bubble import bubble_art, draw_bubble
from game.playfield.board.pieces import piece, token_art
from game.scenes.menu.guide_pages import GUIDE_CHAPTERS, GUIDE_PAGES, GuidePage, chapter_of
from game.ui.canvas import Canvas
from game.ui.palette import CREAM, GOLD, INK, WHITE, mix
from game.ui.sprite import Sprite
from game.ui.text import HEADING, stamp, write
from game.ui.widgets import AtItem, columns, draw_glow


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
    # It is a new sprite in every frame, so its straight middle is left out, and filled in from a band.
    band, cut = Rect(0, canvas.px(y - 370), 0, canvas.px(30)), canvas.px(680)
    pixels = [(canvas.px(across), canvas.px(down) - cut * (down > y)) for across, down in outline]
    left, top = (min(each) - 1 for each in zip(*pixels, strict=True))
    right, bottom = (max(each) + 2 for each in zip(*pixels, strict=True))
    leaf, paper = Sprite.blank((right - left, bottom - top)), mix(CREAM, "#d9b49c", 0.5 * lift)
    leaf.paint_polygon(paper, [(across - left, down - top) for across, down in pixels], outline="#a87868")
    middle, band = Rect(left, band.y, leaf.width, cut), band.move_to(y=band.y - top, w=leaf.width)
    canvas.blit(leaf, (left, top), part=leaf.rect.move_to(h=band.y))
    canvas.tile(leaf, middle, band)
    canvas.blit(leaf, middle.bottomleft, part=leaf.rect.move(0, band.y).clip(leaf.rect))


def draw_vignette(canvas: Canvas, box: FRect, page: GuidePage) -> None:
    """Draw a page's tokens in the space that its text leaves, if there is enough."""
    size = min(170, 10 * int(box.h * 0.08))
    if size < 90:
        return
    arts = [token_art(canvas, token, size, time=canvas.ambient_time) for token in page.tokens]
    if page.card:
        arts.append(canvas.picture("pieces/card", size * 1.3))
    if page.dew and not arts:
        arts += [piece(canvas, name, size) for name in ("dew", "gold-dew")]
    left = box.centerx - len(arts) * size * 0.55
    draw_bubble(canvas, (left, box.centery), size * 0.9, gaze=(1, 0))
    for at, art in enumerate(arts, 1):
        canvas.put(art, (left + at * size * 1.1, box.centery + 5 * math.sin(canvas.ambient_time * 2 + at)))


def draw_index(canvas: Canvas, box: FRect, current: int, ink: str) -> None:
    """Draw a tab for each chapter, under the open one's name and its pages. A click turns to any of them."""
    opened = GUIDE_CHAPTERS[chapter_of(current)]
    tabs = columns(FRect(box.x, box.bottom - 92, box.w, 92), len(GUIDE_CHAPTERS), 12)
    for pages, tab in zip(GUIDE_CHAPTERS, tabs, strict=True):
        _draw_sticker(canvas, tab, pages[0] - current, lit=pages is opened)
        canvas.put(_emblem(canvas, GUIDE_PAGES[pages[0]]), (tab.centerx, tab.centery - 2))
    line = FRect(0, box.y, 66 * len(opened) - 8, 52).move_to(right=box.right)
    for page, place in zip(opened, columns(line, len(opened), 8), strict=True):
        _draw_sticker(canvas, place, page - current, lit=page == current)
        canvas.put(stamp(canvas, str(page + 1), 28, INK), (place.centerx, place.centery - 2))
    name = _(GUIDE_PAGES[opened[0]].chapter)
    write(canvas, name, (box.x + 4, line.centery), HEADING.tinted(ink), room=line.left - box.x - 20)


def _draw_sticker(canvas: Canvas, box: FRect, pages_on: int, *, lit: bool) -> None:
    canvas.hotspot(box, AtItem("page", pages_on))
    canvas.panel(box, GOLD if lit else CREAM, radius=18, lip=6 if lit else 2)
    if lit:
        draw_glow(canvas, box, 1, 18)


def _emblem(canvas: Canvas, page: GuidePage) -> Sprite:
    if page.dew:
        return piece(canvas, "dew", 76)
    return token_art(canvas, page.tokens[0], 68) if page.tokens else bubble_art(canvas, 68)

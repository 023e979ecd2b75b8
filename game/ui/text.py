"""Measured text. Every screen is laid out from these measures, so any language and size fits one layout."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from pygame import FRect

from game.ui.canvas import Accessibility, Canvas, DrawnText
from game.ui.easing import Point
from game.ui.fonts import lettering, text_width
from game.ui.palette import CREAM, INK, SOFT, WHITE
from game.ui.sprite import Sprite

SMALLEST = 26
LARGER = 1.3
LINE = 1.22  # line height, in text sizes


class Style(NamedTuple):
    size: float
    bold: bool = False
    colour: str = WHITE
    outline: str = ""  # for words that stand on scenery rather than on a plate
    foot: str = ""  # the colour at the bottom of the letters, if that is another

    def tinted(self, colour: str) -> Style:
        return Style(self.size, self.bold, colour, self.outline)


TITLE = Style(52, True)
HEADING = Style(36, True)
LABEL = Style(32, True)
BODY = Style(28, colour=SOFT)
SMALL = Style(SMALLEST, colour=SOFT)
TAG = Style(SMALLEST, True)
SIGN = Style(32, True, CREAM, INK)
BANNER = Style(72, True, WHITE, INK, "#ffe08a")


def _size(look: Accessibility, style: Style) -> float:
    # Titles are large enough already.
    return style.size * LARGER if look.large_text and style.size < TITLE.size else style.size


def size_of(canvas: Canvas, style: Style) -> float:
    return _size(canvas.look, style)


def line_height(canvas: Canvas, style: Style) -> float:
    return size_of(canvas, style) * LINE


def measure(canvas: Canvas, text: str, style: Style) -> float:
    return text_width(text, round(_size(canvas.look, style) * canvas.scale), style.bold) / canvas.scale


@lru_cache(maxsize=512)
def _fitted(text: str, size: float, bold: bool, room: int, scale: float) -> tuple[str, float]:
    """Shrink a line until it fits, but never below the smallest size; then cut it short."""
    while size > SMALLEST and text_width(text, round(size * scale), bold) > room:
        size = max(SMALLEST, size - 2)
    shown = text
    while text and text_width(shown, round(size * scale), bold) > room:
        text = text[: min(len(text) - 1, 200)]
        shown = text + "…"
    return shown, size


@lru_cache(maxsize=512)
def _set(
    text: str, style: Style, room: float, scale: float, look: Accessibility
) -> tuple[tuple[str, int, bool, str, str, str], float, float]:
    """Return the arguments of a line's `lettering`, its size and its width."""
    shown, size = _fitted(text, _size(look, style), style.bold, round(room * scale) + 1, scale)
    pixels, colour = (
        round(size * scale),
        WHITE if look.high_contrast and style.colour == SOFT else style.colour,
    )
    key = shown, pixels, style.bold, colour, style.outline, style.foot
    return key, size, text_width(shown, pixels, style.bold) / scale


def write(
    canvas: Canvas,
    text: str,
    at: Point,
    style: Style,
    anchor: str = "midleft",
    *,
    room: float = 1800,
    alpha: float = 1,
    floating: bool = False,
    cut: bool = False,
) -> FRect:
    """Write one line, no wider than `room`. `anchor` names the point of its box that goes `at`."""
    key, size, width = _set(text, style, room, canvas.scale, canvas.look)
    box = FRect(0, 0, width, size * LINE)
    setattr(box, anchor, at)
    if width:  # SDL refuses to render text with no width, such as a lone accent
        sprite = canvas.sprites.find(key) or canvas.sprites.get(key, lambda: Sprite(lettering(*key)))
        canvas.put(sprite, box.center, alpha)
        shown, colour = key[0], key[3]
        canvas.written.append(
            DrawnText(shown, box, size, colour, style.outline, cut or shown != text, floating or alpha < 1)
        )
    return box


def stamp(canvas: Canvas, text: str, size: float, colour: str, outline: str = "", foot: str = "") -> Sprite:
    """Return lettering that is part of a picture, such as a coordinate or the letter on a button."""
    key = text, canvas.px(size), True, colour, outline, foot
    return canvas.cached(key, lambda: Sprite(lettering(*key)))


@lru_cache(maxsize=256)
def _wrapped(text: str, pixels: int, bold: bool, room: int) -> tuple[str, ...]:
    lines: list[str] = []
    for word in text.split(" "):  # not at no-break spaces
        if lines and text_width(f"{lines[-1]} {word}", pixels, bold) <= room:
            lines[-1] += f" {word}"
            continue
        lines.append("")
        for letter in word:  # a word longer than the line, such as a path, breaks anywhere
            if lines[-1] and text_width(lines[-1] + letter, pixels, bold) > room:
                lines.append("")
            lines[-1] += letter
    return tuple(lines)


def wrap(canvas: Canvas, text: str, style: Style, room: float) -> tuple[str, ...]:
    return _wrapped(text, canvas.px(size_of(canvas, style)), style.bold, canvas.px(room)) if text else ()


def height_of(canvas: Canvas, text: str, style: Style, room: float) -> float:
    return len(wrap(canvas, text, style, room)) * line_height(canvas, style)


def paragraph(
    canvas: Canvas, text: str, box: FRect, style: Style, *, centred: bool = False, middle: bool = False
) -> float:
    """Write wrapped text in a box, smaller if it must be, and return the y below it."""

    def spills() -> bool:
        widest = max(measure(canvas, word, style) for word in text.split(" "))
        return widest > box.w or height_of(canvas, text, style, box.w) > box.h + 1

    while size_of(canvas, style) > SMALLEST and spills():
        shrunk = style._replace(size=style.size - 1)
        style = shrunk if size_of(canvas, shrunk) >= SMALLEST else _smallest(canvas, style)
    step = line_height(canvas, style)
    lines = wrap(canvas, text, style, box.w)
    shown = list(lines[: max(1, int((box.h + 1) / step))])
    if cut := len(shown) < len(lines):
        shown[-1] += "…"
    y = box.centery - len(shown) * step / 2 if middle else box.y
    for line in shown:
        at, anchor = ((box.centerx, y), "midtop") if centred else ((box.x, y), "topleft")
        write(canvas, line, at, style, anchor, room=box.w, cut=cut)
        y += step
    return y


def _smallest(canvas: Canvas, style: Style) -> Style:
    return style._replace(size=SMALLEST / LARGER - 1e-9 if canvas.look.large_text else SMALLEST)

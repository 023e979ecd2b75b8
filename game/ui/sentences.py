"""Sentences with pictures of keys and buttons among the words."""

from __future__ import annotations

import re
from functools import lru_cache

from pygame import FRect

from game.intents import Command
from game.ui.canvas import Canvas
from game.ui.fonts import text_width
from game.ui.glyphs import HEIGHT, Glyph, Glyphs, draw_glyph, glyph_width
from game.ui.text import Style, line_height, size_of, write

_PLACEHOLDERS = {
    "confirm": Command.CONFIRM,
    "rotate": Command.ROTATE,
    "next": Command.NEXT,
    "away": Command.AWAY,
    "undo": Command.UNDO,
    "hint": Command.HINT,
    "ping": Command.PING,
    "move": Command.UP,
    "pause": Command.PAUSE,
    "restart": Command.RESTART,
}


@lru_cache(maxsize=128)
def named_buttons(text: str) -> frozenset[Command]:
    names = re.findall(r"\{(\w+)\}", text)
    return frozenset(_PLACEHOLDERS[name] for name in names if name in _PLACEHOLDERS)


def _pieces(
    canvas: Canvas, text: str, style: Style, glyphs: Glyphs, room: float
) -> list[tuple[str | Command, float, int]]:
    """Lay a sentence out: each word or glyph with its x and its line."""
    buttons = tuple((each, glyph_width(canvas, _glyph_for(each, glyphs))) for each in named_buttons(text))
    return _laid_out(text, canvas.px(size_of(canvas, style)), style.bold, canvas.scale, buttons, room)


@lru_cache(maxsize=128)
def _laid_out(
    text: str, pixels: int, bold: bool, scale: float, buttons: tuple[tuple[Command, float], ...], room: float
) -> list[tuple[str | Command, float, int]]:
    laid: list[tuple[str | Command, float, int]] = []
    x, line, space = 0.0, 0, text_width(" ", pixels, bold) / scale
    for word in text.split():
        parts = [
            _PLACEHOLDERS.get(part[1:-1], part) if part[0] == "{" else part
            for part in re.split(r"(\{\w+\})", word)
            if part
        ]
        widths = [
            dict(buttons)[part] if isinstance(part, Command) else text_width(part, pixels, bold) / scale
            for part in parts
        ]
        if x and x + sum(widths) > room:
            x, line = 0, line + 1
        for part, width in zip(parts, widths, strict=True):
            laid.append((part, x, line))
            x += width
        x += space
    return laid


def _glyph_for(command: Command, glyphs: Glyphs) -> Glyph:
    family, control = glyphs(command)
    return (family, "move") if command is Command.UP and family != "mouse" else (family, control)


def _line_step(canvas: Canvas, text: str, style: Style) -> float:
    return max(line_height(canvas, style), HEIGHT if "{" in text else 0)


def sentence_height(canvas: Canvas, text: str, style: Style, glyphs: Glyphs, room: float) -> float:
    laid = _pieces(canvas, text, style, glyphs, room)
    return (laid[-1][2] + 1) * _line_step(canvas, text, style) if laid else 0


def draw_sentence(canvas: Canvas, text: str, box: FRect, style: Style, glyphs: Glyphs) -> None:
    """Write a sentence in which {confirm} and the like stand for the device's own buttons."""
    step = _line_step(canvas, text, style)
    for part, x, line in _pieces(canvas, text, style, glyphs, box.w):
        at = box.x + x, box.y + (line + 0.5) * step
        if at[1] > box.bottom:
            break
        if x >= box.w:  # the rest of a word too long for any line
            continue
        if isinstance(part, Command):
            draw_glyph(canvas, _glyph_for(part, glyphs), at, part)
        else:
            write(canvas, part, at, style, room=box.w - x)

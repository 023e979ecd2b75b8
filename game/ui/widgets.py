"""The few pieces that menus are made of."""

from __future__ import annotations

import math
from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from pygame import FRect

from game.intents import AtButton, Command, Target
from game.ui.canvas import Canvas
from game.ui.glyphs import Glyphs, draw_glyph, glyph_width
from game.ui.palette import CANDY, GOLD, INK, MINT, PANEL, RAISED, SOFT, WHITE
from game.ui.text import BODY, HEADING, HEADLINE, LABEL, SMALL, TAG, line_height, measure, paragraph, write

MARGIN = 70


@dataclass(frozen=True, slots=True)
class AtItem(Target):
    key: Hashable
    by: int = 1  # how far a click steps its value


@dataclass(slots=True, kw_only=True)
class Entry:
    key: Hashable
    label: str
    icon: str = ""
    note: str = ""  # a second line
    value: str = ""
    arrows: bool = False
    level: int | None = None  # out of ten
    switch: bool | None = None
    enabled: bool = True


def rows(box: FRect, count: int, height: float, gap: float = 14) -> list[FRect]:
    """Stack boxes from the top, lower than `height` if they must be to fit."""
    height = min(height, (box.h - gap * (count - 1)) / max(1, count))
    return [FRect(box.x, box.y + at * (height + gap), box.w, height) for at in range(count)]


def columns(box: FRect, count: int, gap: float = 14) -> list[FRect]:
    width = (box.w - gap * (count - 1)) / max(1, count)
    return [FRect(box.x + at * (width + gap), box.y, width, box.h) for at in range(count)]


def draw_plate(canvas: Canvas, box: FRect, key: Hashable, focus: float, enabled: bool = True) -> FRect:
    """Draw a chunky button's body, lifted by focus, and return the box of its face."""
    canvas.hotspot(box, AtItem(key))
    box = box.move(0, -4 * focus)
    if focus < 1:
        canvas.panel(box, RAISED if enabled else PANEL, opacity=1 if enabled else 0.7, lip=8 * enabled)
    canvas.panel(box, GOLD, opacity=1, lip=8, edge=WHITE, alpha=focus)
    return FRect(box.x, box.y, box.w, box.h - 8)


def draw_entry(canvas: Canvas, box: FRect, entry: Entry, focus: float) -> None:
    face = draw_plate(canvas, box, entry.key, focus, entry.enabled).inflate(-44, 0)
    lit = focus > 0.5
    ink = INK if lit else WHITE if entry.enabled else SOFT
    left, right = face.left, face.right
    if entry.icon:
        size = min(76, face.h - 16)
        disc = FRect(0, 0, size, size).move_to(midleft=(left - 8, face.centery))
        candy = CANDY[sum(entry.icon.encode()) % len(CANDY)] if entry.enabled else SOFT
        canvas.panel(disc, INK if lit else candy, opacity=1, radius=size)
        sway = 6 * round(1.4 * math.sin(canvas.sway * 5)) if lit else 0
        canvas.icon(entry.icon, disc.center, size * 0.64, GOLD if lit else INK, sway)
        left += size + 8
    if entry.switch is not None:
        right = _draw_switch(canvas, face, entry.switch) - 12
    elif entry.arrows:
        right = _draw_stepper(canvas, face, entry) - 8
    elif entry.value:
        right = (
            write(canvas, entry.value, face.midright, BODY.tinted(ink), "midright", room=face.w * 0.55).left
            - 16
        )
    if not entry.note:
        style = HEADING if face.h > 90 and measure(canvas, entry.label, HEADING) < right - left else LABEL
        paragraph(
            canvas,
            entry.label,
            FRect(left, face.y + 2, right - left, face.h - 4),
            style.tinted(ink),
            middle=True,
        )
        return
    upper, lower = line_height(canvas, LABEL) - 4, line_height(canvas, SMALL) - 2
    top = face.centery - (upper + lower) / 2
    write(canvas, entry.label, (left, top + upper / 2), LABEL.tinted(ink), room=right - left)
    write(
        canvas,
        entry.note,
        (left, top + upper + lower / 2),
        SMALL.tinted(INK if lit else SOFT),
        room=right - left,
    )


def _draw_switch(canvas: Canvas, face: FRect, on: bool) -> float:
    track = FRect(0, 0, 100, 52).move_to(midright=face.midright)
    canvas.panel(track, "#12805a" if on else INK, opacity=1)
    knob = FRect(0, 0, 46, 46).move_to(center=(track.centerx + (23 if on else -23), track.centery))
    canvas.panel(knob, MINT if on else SOFT, opacity=1)
    canvas.icon("check" if on else "cross", knob.center, 26, INK)
    return track.left


def _draw_stepper(canvas: Canvas, face: FRect, entry: Entry) -> float:
    width = min(face.w * 0.54, 420)
    box = FRect(face.right - width + 10, face.y, width, face.h)
    canvas.panel(box.inflate(0, min(-14, 84 - box.h)), INK, opacity=0.92, radius=40)
    for by, x in ((-1, box.left + 28), (1, box.right - 28)):
        canvas.icon("chevron", (x, box.centery), 34, WHITE, 90 - 90 * by)
        canvas.hotspot(FRect(x - 34, box.y, 68, box.h), AtItem(entry.key, by))
    middle = box.inflate(-104, -4)
    if entry.level is None:
        paragraph(canvas, entry.value, middle, LABEL._replace(size=30), centred=True, middle=True)
        return box.left
    for at, pip in enumerate(columns(middle, 10, 4)):
        height = 20 + 3.4 * at if at < entry.level else 10
        canvas.panel(FRect(0, 0, pip.w, height).move_to(center=pip.center), MINT, opacity=1, radius=7)
    return box.left


def draw_heading(canvas: Canvas, title: str, room: float = 1200) -> FRect:
    """Write a screen's title, and return the room below it."""
    page = canvas.page
    write(canvas, title, (page.x + MARGIN, page.y + 86), HEADLINE, room=room)
    return FRect(page.x + MARGIN, page.y + 160, page.w - 2 * MARGIN, page.h - 270)


def draw_footer(canvas: Canvas, prompts: Sequence[tuple[Command, str]], glyphs: Glyphs) -> None:
    """Say what the buttons do, along the bottom. Each prompt can be clicked as well."""
    x, y = canvas.page.x + MARGIN, canvas.page.bottom - 54
    for command, label in prompts:
        glyph = glyphs(command)
        if glyph[0] == "mouse" and command is Command.CONFIRM:
            continue  # a mouse clicks the thing itself
        box = FRect(x, y - 32, glyph_width(canvas, glyph) + measure(canvas, label, TAG) + 48, 64)
        canvas.panel(box)
        canvas.hotspot(box, AtButton(command))
        width = draw_glyph(canvas, glyph, (x + 12, y), command)
        write(canvas, label, (x + width + 24, y), TAG)
        x = box.right + 14

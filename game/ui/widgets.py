"""The widgets that menus are made of."""

from __future__ import annotations

import math
from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from pygame import FRect

from game.intents import AtButton, Command, Target
from game.ui import text_backgrounds
from game.ui.canvas import Canvas
from game.ui.easing import Point, clamp, spring
from game.ui.glyphs import Glyphs, draw_glyph, glyph_width
from game.ui.palette import CANDY, CORAL, CREAM, GOLD, INK, MINT, PANEL, RAISED, SOFT, WHITE
from game.ui.text import (
    BANNER,
    BODY,
    HEADING,
    LABEL,
    SIGN,
    SMALL,
    TAG,
    Style,
    line_height,
    measure,
    paragraph,
    write,
)
from game.ui.vector import ROUND

MARGIN = 70
_POINTER = (
    f'<path d="M22 16L80 50L22 84Z" fill="#fff" stroke="#fff" stroke-width="26" {ROUND}/>'
    f'<path d="M22 16L80 50L22 84Z" fill="{CORAL}" stroke="{INK}" stroke-width="11" {ROUND}/>'
)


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


def wobble(canvas: Canvas, seconds: float) -> float:
    """Return the `spring` of something that was hit this long ago. Under reduced motion it is 0."""
    return spring(seconds) if canvas.ambient_time else 0


def draw_glow(canvas: Canvas, box: FRect, focus: float, radius: float = 26) -> None:
    """Ring a rounded box with the white line and warm light that mark the focus."""
    reach = 2 * text_backgrounds.GLOW_REACH
    canvas.plate(box.inflate(reach, reach), text_backgrounds.glow, GOLD, radius, alpha=focus)


def draw_plate(
    canvas: Canvas, box: FRect, key: Hashable, focus: float, enabled: bool = True, fill: str = RAISED
) -> FRect:
    """Draw a chunky button's body, lifted by focus, and return the box of its face."""
    canvas.hotspot(box, AtItem(key))
    box = box.move(0, -5 * focus)
    draw_glow(canvas, box, focus)
    if focus < 1:
        canvas.panel(box, fill if enabled else PANEL, lip=8 if enabled else 1)
    canvas.panel(box, GOLD, lip=8, alpha=focus)
    if focus > 0.5:
        canvas.put(
            canvas.shape(_POINTER, 46), (box.x - 8 + 4 * math.sin(canvas.ambient_time * 6), box.centery - 2)
        )
    return FRect(box.x, box.y, box.w, box.h - 8)


def draw_tag(canvas: Canvas, centre: Point, entry: Entry, focus: float, style: Style) -> FRect:
    """Draw a button that is no larger than its icon and label, and return its box."""
    icon = style.size * 1.2
    box = FRect(0, 0, measure(canvas, entry.label, style) + icon + 60, 2 * style.size + 12)
    face = draw_plate(canvas, box.move_to(center=centre), entry.key, focus)
    lit = focus > 0.5
    canvas.icon(entry.icon, (face.x + 22 + icon / 2, face.centery + 1), icon, INK if lit else GOLD)
    style = style.tinted(INK) if lit else style._replace(outline=INK)
    write(canvas, entry.label, (face.x + icon + 34, face.centery + 1), style)
    return box.move_to(center=centre)


def draw_round_button(canvas: Canvas, centre: Point, entry: Entry, focus: float) -> None:
    """Draw a button that is only an icon, with its label below while it has the focus."""
    box = FRect(0, 0, 88, 88).move_to(center=centre)
    canvas.hotspot(box, AtItem(entry.key))
    box.y -= 5 * focus
    draw_glow(canvas, box, focus, 44)
    lit = focus > 0.5
    canvas.panel(box, CREAM, radius=44, lip=3)
    canvas.panel(box.inflate(-20, -20), GOLD if lit else RAISED, radius=34, lip=2)
    canvas.icon(entry.icon, box.center, 40, INK if lit else WHITE)
    if lit:
        label = FRect(0, 0, measure(canvas, entry.label, TAG) + 48, 58)
        label = label.move_to(midtop=(centre[0], centre[1] + 54)).clamp(canvas.area.inflate(-24, 0))
        canvas.balloon(label, CREAM)
        canvas.hotspot(label, AtItem(entry.key))
        write(canvas, entry.label, label.center, TAG, "center")


def draw_entry(canvas: Canvas, box: FRect, entry: Entry, focus: float, *, paper: bool = False) -> None:
    paper = paper and entry.enabled and not canvas.look.high_contrast
    face = draw_plate(canvas, box, entry.key, focus, entry.enabled, CREAM if paper else RAISED).inflate(
        -44, 0
    )
    lit = focus > 0.5
    pale = lit or paper
    ink = INK if pale else WHITE if entry.enabled else SOFT
    left, right = face.left, face.right
    if entry.icon:
        size = min(76, face.h - 14)
        disc = FRect(0, 0, size, size).move_to(midleft=(left - 6, face.centery + 2))
        candy = CANDY[sum(entry.icon.encode()) % len(CANDY)] if entry.enabled else SOFT
        canvas.panel(disc, CREAM if lit else candy, radius=size, lip=3)
        sway = 6 * round(1.4 * math.sin(canvas.ambient_time * 5)) if lit else 0
        canvas.icon(entry.icon, disc.center, size * 0.56, INK, sway)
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
            style.tinted(ink)._replace(outline="" if pale else INK),
            middle=True,
        )
        return
    upper, lower = line_height(canvas, LABEL) - 4, line_height(canvas, SMALL) - 2
    top = face.centery - (upper + lower) / 2
    write(
        canvas, entry.label, (left, top + upper / 2), LABEL.tinted(INK) if pale else SIGN, room=right - left
    )
    write(
        canvas,
        entry.note,
        (left, top + upper + lower / 2),
        SMALL.tinted(ink),
        room=right - left,
    )


def _draw_switch(canvas: Canvas, face: FRect, on: bool) -> float:
    track = FRect(0, 0, 100, 52).move_to(midright=face.midright)
    canvas.panel(track, "#2fbf7f" if on else PANEL, opacity=1 if on else 0.8, edge=INK)
    knob = FRect(0, 0, 54, 54).move_to(center=(track.centerx + (23 if on else -23), track.centery))
    canvas.panel(knob, CREAM if on else "#b9bdf0", radius=27, lip=3)
    canvas.icon("check" if on else "cross", knob.center, 26, INK)
    return track.left


def _draw_stepper(canvas: Canvas, face: FRect, entry: Entry) -> float:
    width = min(face.w * 0.54, 420)
    box = FRect(face.right - width + 10, face.y, width, face.h)
    canvas.panel(box.inflate(0, min(-14, 84 - box.h)), INK, radius=40)
    for by, x in ((-1, box.left + 28), (1, box.right - 28)):
        canvas.icon("chevron", (x, box.centery), 34, GOLD, 90 - 90 * by)
        canvas.hotspot(FRect(x - 34, box.y, 68, box.h), AtItem(entry.key, by))
    middle = box.inflate(-104, -4)
    if entry.level is None:
        paragraph(canvas, entry.value, middle, LABEL._replace(size=30), centred=True, middle=True)
        return box.left
    for at, pip in enumerate(columns(middle, 10, 4)):
        height = 20 + 3.4 * at if at < entry.level else 10
        canvas.panel(FRect(0, 0, pip.w, height).move_to(center=pip.center), MINT, radius=7)
    return box.left


@dataclass(frozen=True, slots=True)
class AtRow(Target):
    """The place on a scroll bar that has this row at the top."""

    top: int


def draw_scroll_bar(canvas: Canvas, track: FRect, top: int, shown: int, length: int) -> None:
    thumb, last = track.move_to(h=max(50, track.h * shown / length)), length - shown
    travel = track.h - thumb.h
    thumb.y += travel * top / last
    canvas.panel(track, INK)
    canvas.panel(thumb, CREAM, lip=3)
    canvas.hotspot(
        track.inflate(20, 0),
        lambda point: AtRow(round(last * clamp((point[1] - track.y - thumb.h / 2) / travel))),
    )


def draw_ribbon(canvas: Canvas, title: str, at: Point, anchor: str = "center", room: float = 1200) -> FRect:
    """Write a title on a ribbon, and return the ribbon's box."""
    ends = 2 * text_backgrounds.RIBBON_TAIL + 80
    style = BANNER._replace(size=60)
    box = FRect(0, 0, min(room, measure(canvas, title, style) + ends), 122)
    setattr(box, anchor, at)
    canvas.plate(box, text_backgrounds.ribbon, INK if canvas.look.high_contrast else CORAL)
    write(canvas, title, (box.centerx, box.centery - 6), style, "center", room=box.w - ends + 20)
    return box


def draw_hanging_sign(canvas: Canvas, box: FRect) -> None:
    """Draw a sign on two cords from the top of the window."""
    canvas.balloon(box, CREAM)
    for x in (box.left + 54, box.right - 54):
        # One length of cord, however far the sign has dropped.
        cord = FRect(0, 0, 30, 200 * math.ceil(max(1, box.y + 24) / 200))
        canvas.plate(cord.move_to(midbottom=(x, box.y + 22)), text_backgrounds.rope)


def draw_heading(canvas: Canvas, title: str, room: float = 1200) -> FRect:
    """Write a screen's title, and return the room below it."""
    page = canvas.page
    draw_ribbon(canvas, title, (page.x + MARGIN - 30, page.y + 84), "midleft", room + 30)
    return FRect(page.x + MARGIN, page.y + 160, page.w - 2 * MARGIN, page.h - 270)


def draw_footer(canvas: Canvas, prompts: Sequence[tuple[Command, str]], glyphs: Glyphs) -> None:
    """Say what the buttons do, along the bottom. Each prompt can be clicked as well."""
    x, y = canvas.page.x + MARGIN, canvas.page.bottom - 54
    for command, label in prompts:
        glyph = glyphs(command)
        if glyph[0] == "mouse" and command is Command.CONFIRM:
            continue  # a mouse clicks the thing itself
        box = FRect(x, y - 35, glyph_width(canvas, glyph) + measure(canvas, label, TAG) + 52, 70)
        canvas.panel(box, radius=35)
        canvas.hotspot(box, AtButton(command))
        pictured = None if command is Command.HINT else command  # a menu only borrows that button
        width = draw_glyph(canvas, glyph, (x + 12, y), pictured)
        write(canvas, label, (x + width + 24, y), TAG)
        x = box.right + 14

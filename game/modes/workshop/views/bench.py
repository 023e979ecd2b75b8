"""The editor's side panels: the tools, the map's settings, and the ways on."""

from __future__ import annotations

import math
from collections.abc import Hashable, Sequence
from typing import Any

from pygame import FRect

from game.intents import Command
from game.language import N_, _
from game.modes.workshop.brush import Brush, Use
from game.modes.workshop.session import EditSession
from game.modes.workshop.views.bench_layout import Boxes
from game.scenes.map_kind import MapKind
from game.scenes.map_pieces import Tool
from game.storage.levels.draft import Draft
from game.ui.canvas import Canvas
from game.ui.glyphs import Glyphs, draw_glyph, glyph_width
from game.ui.palette import BREEZE, CREAM, GOLD, INK, MINT, RAISED, SOFT, WHITE
from game.ui.sprite import Sprite
from game.ui.text import HEADING, LABEL, TAG, TITLE, measure, paragraph, write
from game.ui.vector import ROUND
from game.ui.widgets import AtItem, Entry, draw_glow, draw_plate

_WALLS = 2  # sizes count the field between them
_ERASER = (
    f'<g transform="rotate(-40 50 50)" stroke="{INK}" stroke-width="5" {ROUND}>'
    '<rect x="10" y="30" width="80" height="40" rx="11" fill="#ff9ad5"/>'
    f'<path d="M42 28H84Q92 28 92 36V64Q92 72 84 72H42Z" fill="{CREAM}"/>'
    f'<path d="M46 50H88" stroke="{BREEZE}" stroke-width="13" stroke-linecap="butt"/>'
    '<path d="M19 44Q19 38 25 38H33" fill="none" stroke="#fff" stroke-width="4"/></g>'
)
USE_NAMES = {Use.FILL: N_("Fill"), Use.SELECT: N_("Select, move and copy"), Use.PICK: N_("Pick up a piece")}


def tool_art(canvas: Canvas, kind: MapKind[Any], piece: str | None, size: float) -> Sprite:
    return canvas.shape(_ERASER, size * 1.1) if piece is None else kind.art(canvas, piece, size)


def draw_bench(
    canvas: Canvas,
    session: EditSession[Any],
    brush: Brush[Any],
    boxes: Boxes,
    entries: Sequence[tuple[Entry, float]],
    glyphs: Glyphs,
) -> None:
    """Draw each entry with its glow. `boxes` are on the canvas."""
    _draw_panels(canvas, session.draft, brush, boxes)
    tools: dict[Hashable, Tool] = {("tool", tool.key): tool for tool in brush.tools}
    for entry, focus in entries:
        key, box = entry.key, boxes[entry.key]
        if tool := tools.get(key):
            in_hand = tool == brush.tool and brush.use in (Use.PAINT, Use.FILL)
            face = draw_key(canvas, box, key, focus, GOLD if in_hand else RAISED)
            bob = 3 * math.sin(canvas.ambient_time * 4) - 4 if in_hand else 0
            art = tool_art(canvas, session.kind, brush.piece_of(tool), 72 if in_hand else 58)
            canvas.put(art, (face.centerx, face.centery + bob))
        elif key == "try":
            _draw_try(canvas, box, entry, focus, glyphs)
        elif entry.switch is not None:
            _draw_switch(canvas, box, entry, focus)
        elif entry.label:
            _draw_text_button(canvas, box, entry, focus)
        else:
            lit = key == brush.use
            face = draw_key(canvas, box, key, focus, GOLD if lit else RAISED)
            canvas.icon(entry.icon, face.center, 46, INK if lit else WHITE if entry.enabled else "#7f8fe0")


def _draw_panels(canvas: Canvas, draft: Draft, brush: Brush[Any], boxes: Boxes) -> None:
    canvas.panel(tray := boxes["tray"])
    name = _(USE_NAMES[brush.use] if brush.use in (Use.SELECT, Use.PICK) else brush.tool.name)
    write(canvas, name, (tray.centerx, tray.bottom - 46), HEADING.tinted(GOLD), "center", room=tray.w - 60)
    for key, label, size in zip(("width", "height"), (_("Width"), _("Height")), draft.size, strict=True):
        canvas.panel(box := boxes[key].inflate(-60, -8))
        write(canvas, f"{label} {size - _WALLS}", box.center, LABEL, "center", room=box.w - 140)


def draw_key(canvas: Canvas, box: FRect, key: Hashable, focus: float, fill: str = RAISED) -> FRect:
    """Draw a button that stands among others, with no room for a pointer, and return its face."""
    canvas.hotspot(box, AtItem(key))
    box = box.move(0, -4 * focus)
    draw_glow(canvas, box, focus, 20)
    canvas.panel(box, fill, radius=20, lip=6)
    return box.move_to(h=box.h - 6)


def _draw_switch(canvas: Canvas, box: FRect, entry: Entry, focus: float) -> None:
    face = draw_key(canvas, box, entry.key, focus, MINT if entry.switch else RAISED)
    canvas.put(canvas.picture(entry.icon, 58), face.center, 1 if entry.switch else 0.6)
    if entry.switch:
        badge = FRect(0, 0, 28, 28).move_to(center=(face.right - 8, face.y + 4))
        canvas.panel(badge, INK, radius=14, edge=MINT)
        canvas.icon("check", badge.center, 17)


def _draw_text_button(canvas: Canvas, box: FRect, entry: Entry, focus: float) -> None:
    pale = entry.key == "name" or focus > 0.5
    face = draw_plate(canvas, box, entry.key, focus, entry.enabled, CREAM if entry.key == "name" else RAISED)
    canvas.icon(entry.icon, (face.x + 40, face.centery + 2), 38, INK if pale else BREEZE)
    room = FRect(face.x + 68, face.y + 4, face.w - 80, face.h - 4)
    style = LABEL.tinted(INK) if pale else LABEL._replace(size=30, outline=INK)
    paragraph(canvas, entry.label, room, style, middle=True)


def _draw_try(canvas: Canvas, box: FRect, entry: Entry, focus: float, glyphs: Glyphs) -> None:
    face = draw_plate(canvas, box, entry.key, focus, entry.enabled, MINT)
    ink = INK if entry.enabled or focus > 0.5 else SOFT
    canvas.icon("play", (face.x + 66, face.centery + 2), 56, ink)
    write(
        canvas, entry.label, (face.centerx, face.centery + 2), TITLE.tinted(ink), "center", room=face.w - 220
    )
    family = glyphs(Command.RESTART)[0]
    if family != "mouse":
        glyph = glyphs(Command.RESTART if family == "keys" else Command.PAUSE)
        draw_glyph(canvas, glyph, (face.right - 34 - glyph_width(canvas, glyph), face.centery + 2))


def draw_label(canvas: Canvas, boxes: Boxes, key: Hashable, text: str) -> None:
    """It goes above its button, or at the foot of the tray, so that it covers no tool."""
    button, tray = boxes[key], boxes["tray"]
    box = FRect(0, 0, measure(canvas, text, TAG) + 48, 58).move_to(midbottom=(button.centerx, button.y - 12))
    if tray.contains(button):
        box = box.move_to(w=max(box.w, tray.w - 44)).move_to(midbottom=(tray.centerx, tray.bottom - 16))
    box.clamp_ip(canvas.area.inflate(-24, -24))
    canvas.balloon(box, CREAM)
    write(canvas, text, box.center, TAG, "center")

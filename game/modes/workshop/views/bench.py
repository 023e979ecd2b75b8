"""The editor's side panels: the tools, the level's settings and its queue."""

from __future__ import annotations

import math
from collections.abc import Hashable, Sequence

from pygame import FRect

from game.engine.bag import Token
from game.engine.grid import UP, Direction
from game.engine.turns import SLOTS
from game.intents import Command
from game.language import _
from game.modes.workshop.level_edits import Tool
from game.modes.workshop.session import EditSession
from game.modes.workshop.views.bench_layout import BOXES, QUEUE, QUEUE_SLOTS, SIZES, TRAY
from game.modes.workshop.views.words import TOOL_NAMES
from game.playfield.board.bubble import bubble_art
from game.playfield.board.camera import ANGLES
from game.playfield.board.pieces import piece, token_art
from game.ui.canvas import Canvas
from game.ui.glyphs import Glyphs, draw_glyph, glyph_width
from game.ui.palette import BREEZE, CORAL, CREAM, GOLD, INK, MINT, RAISED, SOFT, WHITE
from game.ui.sprite import Sprite
from game.ui.text import HEADING, LABEL, TAG, TITLE, measure, paragraph, stamp, write
from game.ui.vector import ROUND
from game.ui.widgets import AtItem, Entry, draw_glow, draw_plate

_PICTURES = {Tool.DEW: "dew", Tool.GOLD: "gold-dew", Tool.ENTRANCE: "entrance-up", Tool.EXIT: "exit-up"}
_ERASER = (
    f'<g transform="rotate(-40 50 50)" stroke="{INK}" stroke-width="5" {ROUND}>'
    '<rect x="10" y="30" width="80" height="40" rx="11" fill="#ff9ad5"/>'
    f'<path d="M42 28H84Q92 28 92 36V64Q92 72 84 72H42Z" fill="{CREAM}"/>'
    f'<path d="M46 50H88" stroke="{BREEZE}" stroke-width="13" stroke-linecap="butt"/>'
    '<path d="M19 44Q19 38 25 38H33" fill="none" stroke="#fff" stroke-width="4"/></g>'
)
_WORDED = ("name", "air", "hand", "solution", "share", "done")


def tool_art(canvas: Canvas, tool: Tool, size: float, way: Direction = UP) -> Sprite:
    if tool is Tool.ERASER:
        return canvas.shape(_ERASER, size * 1.1)
    if tool is Tool.BUBBLE:
        return bubble_art(canvas, size)
    if tool in _PICTURES:
        return piece(canvas, _PICTURES[tool], size)
    return token_art(canvas, Token(tool), size, way, canvas.ambient_time)


def draw_bench(
    canvas: Canvas, session: EditSession, entries: Sequence[tuple[Entry, float]], first: int, glyphs: Glyphs
) -> None:
    """Draw each entry with its glow. `first` is the place in the queue that its first slot shows."""
    _draw_panels(canvas, session)
    for entry, focus in entries:
        box = BOXES[entry.key].move(canvas.page.topleft)
        match entry.key:
            case ("tool", Tool() as tool):
                _draw_tool(canvas, box, entry.key, focus, tool, session)
            case ("slot", int(at)) if not entry.value:
                _draw_queued(canvas, box, entry.key, focus, first + at, session)
            case ("add", Token() as token):
                face = _draw_key(canvas, box, entry.key, focus)
                canvas.put(token_art(canvas, token, 48), face.center)
                canvas.put(stamp(canvas, "+", 34, MINT, INK), (face.right - 10, face.y + 10))
            case "try":
                _draw_try(canvas, box, entry, focus, glyphs)
            case key if key in _WORDED:
                _draw_text_button(canvas, box, entry, focus, ANGLES[session.draft.air] if key == "air" else 0)
            case _:
                _draw_small(canvas, box, entry, focus)
    for entry, focus in entries:
        if focus > 0.5 and entry.note:
            _draw_label(canvas, BOXES[entry.key].move(canvas.page.topleft), entry.note)


def _draw_panels(canvas: Canvas, session: EditSession) -> None:
    corner = canvas.page.topleft
    tray, queue = TRAY.move(corner), QUEUE.move(corner)
    canvas.panel(tray)
    name = _(TOOL_NAMES[session.tool])
    write(canvas, name, (tray.centerx, tray.bottom - 48), HEADING.tinted(GOLD), "center", room=tray.w - 60)
    canvas.panel(queue)
    write(canvas, _("Queue"), (queue.x + 30, queue.y + 42), LABEL, room=queue.w - 60)
    for at in range(QUEUE_SLOTS):
        canvas.panel(BOXES["slot", at].move(corner), INK, opacity=0.7, radius=35)
    canvas.panel(FRect(queue.x + 24, queue.y + 222, queue.w - 48, 8), SOFT, opacity=0.3)
    for box, label, size in zip(SIZES.values(), (_("Width"), _("Height")), session.draft.size, strict=True):
        box = box.move(corner).inflate(-60, -8)
        canvas.panel(box)
        write(canvas, f"{label} {size}", box.center, LABEL, "center", room=box.w - 140)


def _draw_key(canvas: Canvas, box: FRect, key: Hashable, focus: float, fill: str = RAISED) -> FRect:
    """Draw a button that stands among others, with no room for a pointer, and return its face."""
    canvas.hotspot(box, AtItem(key))
    box = box.move(0, -4 * focus)
    draw_glow(canvas, box, focus, 20)
    canvas.panel(box, fill, radius=20, lip=6)
    return box.move_to(h=box.h - 6)


def _draw_tool(
    canvas: Canvas, box: FRect, key: Hashable, focus: float, tool: Tool, session: EditSession
) -> None:
    in_hand = tool is session.tool
    face = _draw_key(canvas, box, key, focus, GOLD if in_hand else RAISED)
    bob = 3 * math.sin(canvas.ambient_time * 4) - 4 if in_hand else 0
    art = tool_art(canvas, tool, 84 if in_hand else 68, session.ways.get(tool, UP))
    canvas.put(art, (face.centerx, face.centery + bob))


def _draw_queued(
    canvas: Canvas, box: FRect, key: Hashable, focus: float, place: int, session: EditSession
) -> None:
    canvas.hotspot(box, AtItem(key))
    draw_glow(canvas, box, focus, 35)
    spare = bool(session.check and session.check.spare and place in session.check.spare.places)
    canvas.put(token_art(canvas, session.draft.bag[place], 60), box.center, 0.55 if spare else 1)
    if spare:
        badge = FRect(0, 0, 30, 30).move_to(topright=(box.right + 2, box.y - 2))
        canvas.panel(badge, CORAL, edge=INK)
        canvas.icon("cross", badge.center, 18)
    if session.draft.dealt and place < len(SLOTS):  # who gets the later ones depends on the play
        canvas.put(stamp(canvas, str(place + 1), 28, WHITE, INK), (box.x + 10, box.bottom - 10))


def _draw_small(canvas: Canvas, box: FRect, entry: Entry, focus: float) -> None:
    face = _draw_key(canvas, box, entry.key, focus)
    if entry.value:
        canvas.put(stamp(canvas, entry.value, 26, WHITE, INK), face.center)
    else:
        canvas.icon(entry.icon, face.center, 46, WHITE if entry.enabled else "#7f8fe0")


def _draw_text_button(canvas: Canvas, box: FRect, entry: Entry, focus: float, angle: int) -> None:
    pale = entry.key == "name" or focus > 0.5
    face = draw_plate(canvas, box, entry.key, focus, entry.enabled, CREAM if entry.key == "name" else RAISED)
    canvas.icon(entry.icon, (face.x + 40, face.centery + 2), 38, INK if pale else BREEZE, angle)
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


def _draw_label(canvas: Canvas, button: FRect, text: str) -> None:
    box = FRect(0, 0, measure(canvas, text, TAG) + 48, 58).move_to(midbottom=(button.centerx, button.y - 12))
    box.clamp_ip(canvas.area.inflate(-24, -24))
    canvas.balloon(box, CREAM)
    write(canvas, text, box.center, TAG, "center")

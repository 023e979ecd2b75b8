"""A level as a card to pick, and the solver's verdict on a sheet of paper."""

from __future__ import annotations

import math
from collections.abc import Sequence

from pygame import FRect

from game.modes.workshop.views.draft_board import DrawSmall, draw_draft, thumbnail
from game.playfield.board.bubble import Mood, draw_bubble
from game.playfield.board.pieces import piece
from game.playfield.scenery.themes import CLASSIC, Theme
from game.scenes.map_kind import Statement, Verdict
from game.scenes.views.noticeboard import draw_paper
from game.storage.levels.draft import Draft
from game.ui.canvas import Canvas
from game.ui.palette import CORAL, CREAM, INK, RAISED
from game.ui.text import HEADING, SMALLEST, TAG, TITLE, Style, measure, paragraph, size_of, write
from game.ui.widgets import Entry, draw_plate, rows

_NOTE = Style(SMALLEST)
_MOODS = {
    Verdict.WINNABLE: Mood.CHEERING,
    Verdict.THINKING: Mood.WONDERING,
    Verdict.NOT_FOUND: Mood.WONDERING,
}
_MOST_LINES = 3


def draw_level_card(
    canvas: Canvas,
    box: FRect,
    entry: Entry,
    focus: float,
    draft: Draft | None,
    theme: Theme = CLASSIC,
    stars: int = 0,
    draw: DrawSmall = draw_draft,
) -> None:
    """A card with no draft shows its icon large."""
    face = draw_plate(canvas, box, entry.key, focus, fill=CREAM).inflate(-28, -20)
    room = FRect(face.x, face.y + 4, face.w, face.h - 84)
    if draft:
        canvas.put(thumbnail(canvas, room, draft, theme, draw), room.center)
    else:
        disc = FRect(0, 0, 130, 130).move_to(center=room.center)
        canvas.panel(disc, CORAL if entry.icon == "warning" else RAISED, radius=65, lip=5)
        canvas.icon(entry.icon, (disc.centerx, disc.centery - 2), 70, CREAM)
    for at in range(stars):
        canvas.put(piece(canvas, "star", 40), (face.right - 16, face.y + 22 + 36 * at))
    name = entry.label
    # A name is the player's own and may be of any length. The level's sheet has all of it.
    while measure(canvas, name, TAG) * SMALLEST / size_of(canvas, TAG) > face.w - 6:
        name = name[:-2].rstrip() + "…"
    write(canvas, name, (face.centerx, face.bottom - 58), TAG.tinted(INK), "center", room=face.w)
    icon = 34 * bool(draft and entry.icon)
    at_note = face.centerx + icon / 2, face.bottom - 18
    note = write(canvas, entry.note, at_note, _NOTE.tinted(INK), "center", room=face.w - icon)
    if icon:
        canvas.icon(entry.icon, (note.left - 20, note.centery), 26, INK)


def draw_verdict(
    canvas: Canvas, box: FRect, verdict: Verdict, headline: str, lines: Sequence[Statement], busy: bool
) -> None:
    ink = draw_paper(canvas, box)
    face = box.x + 84, box.y + 72
    draw_bubble(canvas, face, 84, _MOODS.get(verdict, Mood.WORRIED), (1, 0))
    for dot in range(3 * busy):
        turn = canvas.ambient_time * 4 + dot * 0.45
        spot = face[0] + 56 * math.cos(turn), face[1] + 56 * math.sin(turn)
        canvas.panel(FRect(0, 0, 10 + 3 * dot, 10 + 3 * dot).move_to(center=spot), CORAL)
    top = FRect(box.x + 152, box.y + 26, box.w - 190, 94)
    room = FRect(box.x + 68, box.y + 130, box.w - 84, box.h - 142)
    if box.w > 3 * box.h:  # the lines go beside the headline
        top, room = FRect(box.x + 24, box.y + 124, 220, 90), FRect(box.x + 296, box.y + 16, box.w - 340, 196)
    style = TITLE if measure(canvas, headline, TITLE) < top.w else HEADING
    paragraph(canvas, headline, top, style.tinted(ink), middle=True)
    if len(lines) > _MOST_LINES:
        lines = [*lines[: _MOST_LINES - 1], Statement(f"+{len(lines) - _MOST_LINES + 1}", "warning")]
    if box.w > 3 * box.h:
        room = room.inflate(0, min(0, 76 * len(lines) - room.h))
    for line, place in zip(lines, rows(room, len(lines), 76, 0), strict=True):
        canvas.icon(line.icon, (room.x - 28, place.centery), 32, CORAL if line.icon == "warning" else ink)
        paragraph(canvas, line.text, place, _NOTE._replace(size=28, colour=ink), middle=True)

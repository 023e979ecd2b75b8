"""A level as a card to pick."""

from __future__ import annotations

from pygame import FRect

from game.modes.workshop.views.draft_board import DrawSmall, draw_draft, thumbnail
from game.playfield.board.pieces import piece
from game.playfield.scenery.themes import CLASSIC, Theme
from game.storage.levels.draft import Draft
from game.ui.canvas import Canvas
from game.ui.palette import CORAL, CREAM, INK, RAISED
from game.ui.text import SMALLEST, TAG, Style, measure, size_of, write
from game.ui.widgets import Entry, draw_plate

_NOTE = Style(SMALLEST)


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

"""The pieces of a hall that is being drawn, which need not make a game."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import groupby

from pygame import FRect

from game.engine.party.hall import DOORS, SHARED_DOOR, WALL, Kind
from game.modes.party.hall_draft import HallDraft
from game.modes.party.hall_edits import pieces_at
from game.modes.party.pieces import BLOWS, CLASSES, CREWS, HALL_PIECES, TILES
from game.modes.party.views.arches import draw_arch
from game.modes.party.views.edges import door_box
from game.modes.party.views.looks import KIND_COLOURS
from game.modes.party.views.toys import FRAME
from game.playfield.board.camera import Camera
from game.storage.levels.draft import Place
from game.ui.canvas import Canvas
from game.ui.palette import CREAM, INK, WHITE
from game.ui.sprite import Sprite
from game.ui.text import stamp
from game.ui.widgets import wobble


def piece_art(canvas: Canvas, piece: str, size: float) -> Sprite:
    row = HALL_PIECES[piece]
    if not row.picture:
        return stamp(canvas, f"{row.mark}+", size * 0.7, WHITE, INK, CREAM)
    return canvas.picture(row.picture, size * (1 if piece.startswith("door") else FRAME))


def draw_doors(canvas: Canvas, camera: Camera, draft: HallDraft, *, low: bool = False) -> None:
    """`low` keeps them within the ceiling's own cells."""
    for mark, run in groupby(enumerate(draft.rows[0]), lambda each: each[1]):
        if mark in (*DOORS, SHARED_DOOR):
            columns = [column for column, _mark in run]
            box = door_box(camera, columns[0], len(columns))
            box = box.clip(camera.box) if low else box
            draw_arch(canvas, box, KIND_COLOURS[DOORS.get(mark, Kind.PLAIN)], camera.size)
            canvas.put(
                piece_art(canvas, CLASSES[mark], camera.size * 0.8), (box.centerx, box.y + box.h * 0.45)
            )


def draw_pieces(canvas: Canvas, camera: Camera, draft: HallDraft, ages: Mapping[Place, float]) -> None:
    """Draw all but the ledges and the doors."""
    for (x, y), name in draft.layers["hall"].items():
        mark, box = TILES[name].mark, camera.square_at((x, y))
        if mark == WALL or (mark in (*DOORS, SHARED_DOOR) and y == draft.size[1] - 1):
            continue
        first, *more = pieces_at(draft, (x, y))
        jolt = 0.2 * wobble(canvas, ages.get((x, y), 9))
        wide = name == "cloud"
        art = piece_art(canvas, first, camera.size * (1.7 if wide else TILES[name].scale))
        canvas.put(art, box.midright if wide else box.center, zoom=(1 + jolt, 1 - jolt))
        if first in BLOWS:
            _draw_wand_signs(canvas, box, [piece for piece in dict.fromkeys(more) if piece != first])


def _draw_wand_signs(canvas: Canvas, box: FRect, pieces: list[str]) -> None:
    """Its other kinds and its weight rise above it."""
    rising = [piece for piece in pieces if piece not in CREWS]
    for at, piece in enumerate(rising):
        name = f"party/bubble-{BLOWS[piece]}" if piece in BLOWS else f"party/{piece}"
        canvas.put(canvas.picture(name, box.w * 0.72), (box.centerx, box.y - box.h * (0.36 + 0.5 * at)))
    for piece in set(pieces) & set(CREWS):
        canvas.put(
            piece_art(canvas, piece, box.w * 0.66), (box.right + box.w * 0.08, box.bottom - box.h * 0.24)
        )

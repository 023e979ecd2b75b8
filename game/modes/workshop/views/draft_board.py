"""A draft's board with its flaws: animated in the editor, or as a thumbnail."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import Any, TypeAlias

from pygame import FRect

from game.engine.grid import Cell, each_cell
from game.engine.scoring import Score
from game.playfield.board.bubble import bubble_art
from game.playfield.board.camera import Camera, place_of
from game.playfield.board.dew_drops import draw_dew
from game.playfield.board.pieces import draw_door, draw_tokens, piece
from game.playfield.board.shaft import draw_obstacles, draw_shaft, shaft_pictures
from game.playfield.board.streams import draw_winds
from game.playfield.scenery.themes import THEMES, Theme
from game.storage.levels.draft import Draft, LevelDraft
from game.ui.canvas import Canvas
from game.ui.easing import Point
from game.ui.palette import CORAL, INK, WHITE
from game.ui.pictures import Picture
from game.ui.sprite import Sprite

DrawSmall: TypeAlias = Callable[[Canvas, FRect, Any, Theme], None]

_THUMBNAIL_CELL = 32  # all are drawn at one size and then shrunk, so that they share their sprites


def draw_pieces(
    canvas: Canvas, camera: Camera, draft: LevelDraft, theme: Theme, jolts: Mapping[Cell, float] | None = None
) -> None:
    board = draft.board
    draw_obstacles(canvas, camera, theme, board.obstacles)
    draw_winds(canvas, camera, board)
    for cell in each_cell(board.frame.inner | board.frame.walls | 1 << board.frame.exit):
        if (mark := draft.mark(cell)) in "SE":
            _draw_any_door(canvas, camera, cell, mark == "S")
    draw_tokens(canvas, camera, board, jolts)
    draw_dew(canvas, camera, board, Score(draft.dew | draft.gold, draft.gold))


def _draw_any_door(canvas: Canvas, camera: Camera, cell: Cell, is_entrance: bool) -> None:
    """A map from Tiled may have a door too many, or one where none can be."""
    frame = camera.frame
    if frame.inner >> cell & 1 or frame.doorstep(cell) < 0:
        canvas.put(
            piece(canvas, "entrance-up" if is_entrance else "exit-up", camera.size), camera.centre(cell)
        )
    elif is_entrance and cell != frame.entrance:
        draw_door(canvas, replace(camera, frame=replace(frame, entrance=cell)), cell)
    else:
        draw_door(canvas, camera, cell)


def draw_flaws(canvas: Canvas, camera: Camera, places: Iterable[Point]) -> None:
    for place in set(places):
        square, size = camera.square_at(place), max(camera.size * 0.5, min(30, camera.size))
        canvas.panel(square.inflate(4, 4), CORAL, opacity=0.4, radius=camera.size / 6, edge=CORAL)
        badge = FRect(0, 0, size, size).move_to(center=square.topright)
        badge = canvas.clearance.place(badge).move(0, 2 * math.sin(canvas.ambient_time * 5))
        canvas.panel(badge, CORAL, radius=size, edge=INK)
        canvas.icon("warning", badge.center, size * 0.66, WHITE)


def draw_draft(canvas: Canvas, room: FRect, draft: LevelDraft, theme: Theme) -> None:
    camera = Camera.fitted(canvas, draft.board.frame, room)
    draw_shaft(canvas, camera, theme)
    draw_pieces(canvas, camera, draft, theme)
    if draft.first_cell is not None:
        canvas.put(bubble_art(canvas, camera.size), camera.centre(draft.first_cell))
    draw_flaws(canvas, camera, (place_of(c) for found in draft.findings for c in each_cell(found.cells)))


def thumbnail_pictures(canvas: Canvas, theme: Theme) -> list[Picture]:
    return shaft_pictures(canvas, theme, _THUMBNAIL_CELL)


def shelf_pictures(canvas: Canvas) -> list[Picture]:
    return [picture for theme in THEMES.values() for picture in thumbnail_pictures(canvas, theme)]


def thumbnail(
    canvas: Canvas, room: FRect, draft: Draft, theme: Theme, draw: DrawSmall = draw_draft
) -> Sprite:
    columns, rows = draft.size
    cell = min(room.w / columns, room.h / rows)
    pixels = canvas.px(cell * columns), canvas.px(cell * rows)

    def make() -> Sprite:
        side = canvas.px(_THUMBNAIL_CELL)
        sprite = Sprite.blank((side * columns, side * rows))
        with canvas.drawing_on(sprite):
            draw(canvas, FRect([edge / canvas.scale for edge in sprite.rect]), draft, theme)
        return sprite.scaled(pixels)

    key = "thumbnail", draft, canvas.outfit, theme, pixels, canvas.look.high_contrast
    # A shelf has six worlds' pictures to load, so it opens first and its cards fill in.
    return canvas.cached_soon(key, make, lambda: thumbnail_pictures(canvas, theme))

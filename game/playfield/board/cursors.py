"""The parts of a cursor that every mode uses: brackets, legal cells, a beacon and pings."""

from __future__ import annotations

from functools import lru_cache

from pygame import FRect

from game.engine.grid import Cell, Cells
from game.playfield.board.camera import Camera
from game.playfield.characters import (
    character_pictures,
    player_colour,
)
from game.ui.canvas import Canvas
from game.ui.clearance import Kept
from game.ui.easing import Point, slowing
from game.ui.palette import DANGER, INK
from game.ui.pictures import Picture
from game.ui.vector import ROUND

CURSOR_CHARACTER = 68  # its size
_PING_SECONDS = 2.5
_RING = '<circle cx="50" cy="50" r="46" fill="none" stroke="{}" stroke-width="5" opacity="{:.2f}"/>'
_TILE = '<rect x="8" y="8" width="84" height="84" rx="22" '
_LEGAL = _TILE + 'fill="#8feaff" fill-opacity=".2" stroke="#b8f4ff" stroke-opacity=".3" stroke-width="2.5"/>'
_PLAIN_LEGAL = _TILE + 'fill="none" stroke="#8fb4d8" stroke-width="3"/>'


@lru_cache(maxsize=16)
def brackets(colour: str) -> str:
    corners = (
        '<path d="M8 32V22Q8 8 22 8H32M68 8H78Q92 8 92 22V32M92 68V78Q92 92 78 92H68M32 92H22Q8 92 8 78V68"'
    )
    return (
        f'<g fill="none" {ROUND}>{corners} stroke="{INK}" stroke-width="14"/>'
        f'{corners} stroke="{colour}" stroke-width="8"/></g>'
    )


def draw_beacon(canvas: Canvas, centre: Point, size: float, colour: str, seconds: float) -> None:
    """Draw rings spreading from a thing of this size, to catch the eye."""
    for share in (0.25,) if canvas.look.reduced_motion else (seconds * 1.1 % 1, (seconds * 1.1 + 0.5) % 1):
        share = round(share * 24) / 24  # few steps, so few sprites
        ring = _RING.format(colour, 1 - share)
        canvas.put(canvas.shape(ring, size * (1 + 1.2 * slowing(share))), centre)


def draw_cross(canvas: Canvas, centre: Point, size: float) -> None:
    """Cross out a cell of this size, or mark it beside whatever must be seen there."""
    box = FRect(0, 0, size * 0.4, size * 0.4).move_to(center=centre)
    box = canvas.clearance.place(box, may_cover=(Kept.CHOICE, Kept.TOKEN))
    canvas.icon("cross", box.center, size * 0.5, DANGER)


def character_corner(player: int, centre: Point, size: float) -> Point:
    """Each player has a corner of the cursor, so that characters on one cell do not hide each other."""
    x, y = centre
    return x + size * (0.6 if player % 2 else -0.6), y + size * (0.5 if player > 1 else -0.5)


def character_place(canvas: Canvas, *wanted: Point) -> Point:
    """Return the place where a cursor's character hides least: one of these, or else near one."""
    boxes = [FRect(0, 0, CURSOR_CHARACTER, CURSOR_CHARACTER).move_to(center=each) for each in wanted]
    kept = canvas.clearance
    best = min(boxes, key=lambda box: (not kept.is_free(box), len(box.collidelistall(kept.boxes))))
    return kept.place(best).center


def cursor_pictures(canvas: Canvas) -> tuple[Picture, ...]:
    """Somebody who plays alone has no character at their cursor."""
    players = len(canvas.cast)
    return character_pictures(canvas, players, CURSOR_CHARACTER) if players > 1 else ()


class Pings:
    """The cell that each player last pointed out, which is marked for a while."""

    def __init__(self) -> None:
        self._latest: dict[int, tuple[Cell, float]] = {}

    def add(self, player: int, cell: Cell, now: float) -> None:
        self._latest[player] = cell, now

    def players(self, now: float) -> list[int]:
        return [player for player, (_, then) in self._latest.items() if now - then < _PING_SECONDS]

    def draw(self, canvas: Canvas, camera: Camera, now: float) -> None:
        for player in self.players(now):
            cell, then = self._latest[player]
            draw_beacon(canvas, camera.centre(cell), camera.size, player_colour(canvas, player), now - then)


def draw_spots(canvas: Canvas, camera: Camera, cells: Cells) -> None:
    mark = canvas.shape(_PLAIN_LEGAL if canvas.look.high_contrast else _LEGAL, camera.size)
    camera.stamp_on(canvas, mark, cells & camera.visible_cells)

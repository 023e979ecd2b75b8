"""A minimap of the whole shaft, with the visible part lit and bracketed."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping, Sequence

from pygame import FRect

from game.engine.board import Board
from game.engine.events import Hop
from game.engine.grid import Cell, Cells, column_of, each_cell, row_of
from game.engine.pieces import PIECES
from game.playfield.board.board_view import BoardView
from game.playfield.board.bubble import bubble_art
from game.playfield.board.bubble_pose import pose
from game.playfield.board.camera import Camera, place_of
from game.playfield.board.pieces import door_art
from game.playfield.characters import (
    draw_emblem,
    player_colour,
)
from game.playfield.hud.state import AtHeight
from game.playfield.scenery.themes import Theme
from game.playfield.tokens import TOKENS
from game.ui.canvas import Canvas
from game.ui.easing import Point, clamp
from game.ui.palette import INK
from game.ui.sprite import Sprite
from game.ui.vector import ROUND

_WIDTH, _ROW = 84, 22  # of the minimap's shaft, and of one of its rows
_WALL = 13
_BRACKET = (
    f'<g transform="rotate({{}} 50 50)" fill="none" {ROUND}>'
    f'<path d="M5 64V50H16M95 64V50H84" stroke="{INK}" stroke-width="9"/>'
    '<path d="M5 64V50H16M95 64V50H84" stroke="#fff" stroke-width="4.5"/></g>'
)


def _minimap_svg(board: Board, theme: Theme) -> str:
    frame = board.frame
    height, across = (frame.rows - 2) * _ROW, _WIDTH / (frame.columns - 2)

    def blocks(cells: Cells, colour: str, inset: float, radius: int) -> str:
        return "".join(
            f'<rect x="{_WALL + (column_of(cell) - 1) * across + inset:.1f}" '
            f'y="{_WALL + height - row_of(cell) * _ROW + 3}" '
            f'width="{across - 2 * inset:.1f}" height="{_ROW - 6}" rx="{radius}" fill="{colour}"/>'
            for cell in each_cell(cells)
        )

    tokens = "".join(
        blocks(PIECES[token].cells(board), style.minimap[0], 0.5, style.minimap[1])
        for token, style in TOKENS.items()
        if style.minimap
    )
    courses = "".join(f"M3 {_WALL + row * _ROW}h{_WIDTH + 2 * _WALL - 6}" for row in range(frame.rows - 1))
    return (
        f'<rect x="2" y="2" width="{_WIDTH + 2 * _WALL - 4}" height="{height + 2 * _WALL - 4}" rx="9" '
        f'fill="#fbe3b4" stroke="{INK}" stroke-width="4"/>'
        f'<path d="{courses}" stroke="#c9946a" stroke-width="2"/>'
        f'<rect x="{_WALL}" y="{_WALL}" width="{_WIDTH}" height="{height}" rx="5" fill="#232a66"/>'
        + blocks(board.obstacles, theme.block, -0.6, 2)
        + tokens
    )


def draw_minimap(
    canvas: Canvas,
    room: FRect,
    camera: Camera,
    view: BoardView,
    path: Sequence[Hop],
    cursors: Mapping[int, Cell],
) -> None:
    """The last of the `cursors` is that of the player whose `path` it is."""
    board, frame = view.playback.board, camera.frame
    shaft = FRect(0, 0, _WIDTH, (frame.rows - 2) * _ROW).move_to(center=room.center)
    body = shaft.inflate(2 * _WALL, 2 * _WALL)

    def spot(place: Point) -> Point:
        return shaft.x + (place[0] - 0.5) * _WIDTH / (frame.columns - 2), shaft.bottom - (
            place[1] - 0.5
        ) * _ROW

    def sprite(key: Hashable, elements: Callable[[], str]) -> Sprite:
        pixels = canvas.px(body.w), canvas.px(body.h)
        return canvas.cached(key, lambda: Sprite.from_svg(elements(), body.size, pixels))

    def lines(colour: str) -> str:
        ends = ((*spot(place_of(hop.start)), *spot(place_of(hop.end))) for hop in path)
        data = "".join("M{:.1f} {:.1f}L{:.1f} {:.1f}".format(*end) for end in ends)
        shift = f"translate({-body.x:.1f} {-body.y:.1f})"
        return f'<path d="{data}" transform="{shift}" stroke="{colour}" stroke-width="4" {ROUND}/>'

    canvas.put(canvas.picture("hud/toy-rock", 160), (body.centerx, body.bottom + 28))
    canvas.put(sprite(("toy", board, view.theme), lambda: _minimap_svg(board, view.theme)), body.center)
    canvas.put(canvas.picture("hud/toy-roof", 150), (body.centerx, body.top - 46))
    seen = [
        clamp(spot((0, camera.row_at(y)))[1], shaft.top, shaft.bottom)
        for y in (camera.viewport.top, camera.viewport.bottom)
    ]
    lit = FRect(shaft.x, seen[0], shaft.w, seen[1] - seen[0])
    canvas.fill((14, 52, 70), canvas.pixel_rect(lit), additive=True)
    if path and cursors:
        colour = player_colour(canvas, list(cursors)[-1])
        canvas.put(sprite(("toy path", tuple(path), colour, frame), lambda: lines(colour)), body.center)
    for y, angle in ((lit.top, 0), (lit.bottom, 180)):
        canvas.put(canvas.shape(_BRACKET.format(angle), body.w + 22), (body.centerx, y))
    canvas.put(door_art(canvas, frame, frame.exit, 34), spot(place_of(frame.exit)))
    canvas.put(bubble_art(canvas, 28), spot(pose(view.playback, canvas.lag, 9)[0]))
    for player, cell in cursors.items():
        draw_emblem(canvas, player, spot(place_of(cell)), 19)
    canvas.hotspot(room.inflate(0, 60), lambda point: AtHeight((shaft.bottom - point[1]) / _ROW + 0.5))

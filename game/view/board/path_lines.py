"""The bubble's path, to come or gone by."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache

from pygame import FRect

from game.engine.board import Board
from game.engine.bubble_path import Branch
from game.engine.events import Hop
from game.engine.flight import POPS, RESTS, WINS
from game.engine.grid import Cell
from game.engine.preview import Preview
from game.ui.canvas import Canvas
from game.ui.easing import between
from game.ui.palette import DANGER, GOLD, INK
from game.ui.text import TAG, measure, write
from game.ui.vector import ROUND
from game.view.board.camera import Camera, place_of
from game.view.hud.badges import draw_badge

_DOTS_PER_HOP = 3
_FAINT = "#5f6f9c"


@lru_cache(maxsize=256)
def _stroke(columns: float, rows: float, colour: str, width: int) -> str:
    """A hop about its middle, in a box two and a half cells wide."""
    line = f'd="M{50 - 20 * columns} {50 + 20 * rows}l{40 * columns} {-40 * rows}"'
    return f'<path {line} stroke="{colour}" stroke-width="{width}" {ROUND}/>'


@lru_cache(maxsize=32)
def _dot(colour: str) -> str:
    return (
        f'<circle cx="50" cy="50" r="40" fill="{colour}" stroke="{INK}" stroke-opacity=".6" '
        'stroke-width="14"/>'
    )


@lru_cache(maxsize=32)
def _ring(colour: str) -> str:
    return (
        f'<circle cx="50" cy="50" r="30" fill="{colour}" fill-opacity=".2" stroke="{colour}" '
        'stroke-width="6"/>'
    )


def draw_hops(canvas: Canvas, camera: Camera, hops: Iterable[Hop], colour: str) -> None:
    lines = [(place_of(start), place_of(end)) for start, end in {(hop.start, hop.end) for hop in hops}]
    for paint, width in ((INK, 8), (colour, 5)):  # outlined, to show on any obstacle
        for start, end in lines:
            stroke = _stroke(end[0] - start[0], end[1] - start[1], paint, width)
            canvas.put(canvas.shape(stroke, camera.size * 2.5), camera.point(between(start, end, 0.5)))


def _draw_dots(canvas: Canvas, camera: Camera, hops: Iterable[Hop], colour: str) -> None:
    dot = canvas.shape(_dot(colour), max(10, camera.size * 0.18))
    march, size = canvas.sway * 1.5 % 1, camera.size * canvas.scale
    left, bottom = (side * canvas.scale - dot.width / 2 for side in camera.point((0, 0)))
    canvas.surface.fblits(
        [
            (dot, (left + (x + dx * march) * size, bottom - (y + dy * march) * size))
            for start, end in {(hop.start, hop.end) for hop in hops}
            for x, y, dx, dy in _dots_along(start, end)
        ]
    )


@lru_cache(maxsize=512)
def _dots_along(start: Cell, end: Cell) -> list[tuple[float, float, float, float]]:
    """Return where each dot of a hop sets out, and its step to the next."""
    (x, y), (to_x, to_y) = place_of(start), place_of(end)
    count = _DOTS_PER_HOP * int(max(abs(to_x - x), abs(to_y - y)))
    dx, dy = (to_x - x) / count, (to_y - y) / count
    return [(x + dx * at, y + dy * at, dx, dy) for at in range(count)]


def _this_move(previewed: Preview) -> list[Branch]:
    return [leg.branch for leg in previewed.path.legs if leg.move == 1 and previewed.moves_now]


def draw_move(canvas: Canvas, camera: Camera, previewed: Preview, colour: str) -> None:
    """Draw, solid, the move that an action makes."""
    now = _this_move(previewed)
    draw_hops(
        canvas, camera, (hop for branch in now if branch.landing is POPS for hop in branch.hops), DANGER
    )
    draw_hops(
        canvas, camera, (hop for branch in now if branch.landing is not POPS for hop in branch.hops), colour
    )
    for cell in {branch.cell for branch in now if branch.landing is RESTS}:
        canvas.put(canvas.shape(_ring(colour), camera.size), camera.centre(cell))


def draw_coasting(
    canvas: Canvas,
    camera: Camera,
    previewed: Preview,
    colour: str,
    actors: Sequence[int | None] = (),
    labelled: bool = False,
) -> None:
    """Draw, dotted, where the bubble goes after that, and how each way ends. `actors` make each move."""
    legs = previewed.path.legs
    _draw_dots(
        canvas, camera, (hop for leg in legs[len(_this_move(previewed)) :] for hop in leg.branch.hops), colour
    )
    # One countdown is enough: to the win, or else to the pop that can be put off longest.
    endings = [leg.branch for leg in legs if leg.branch.landing is not RESTS]
    best = next((end.cell for end in endings if end.landing is WINS), endings[-1].cell if endings else None)
    marked: set[Cell] = set()
    for move, (landing, cell, _, hops) in legs:
        if cell in marked:
            continue
        marked.add(cell)
        x, y = camera.centre(cell)
        if landing is RESTS:
            if move < len(actors) and (actor := actors[move]) is not None:
                draw_badge(canvas, actor, (x, y), max(30, camera.size * 0.45))
            continue
        # On the near edge, so as not to hide what the bubble runs into.
        edge = between(camera.centre(hops[-1].start), (x, y), 0.6) if hops else (x, y)
        canvas.put(
            canvas.art("star" if landing is WINS else "burst", camera.size * (0.62 if labelled else 0.42)),
            edge,
        )
        if labelled and move > 1 and cell == best:
            _draw_countdown(canvas, camera, previewed.board, cell, move, DANGER if landing is POPS else GOLD)


def _draw_countdown(
    canvas: Canvas, camera: Camera, board: Board, cell: Cell, moves: int, colour: str
) -> None:
    tag = FRect(0, 0, 54 + measure(canvas, str(moves), TAG), 40)
    x, y = camera.centre(cell)
    tokens = board.bounces | board.spikes | board.fans.cells | board.teleports.cells | 1 << board.frame.exit
    inward = 1 if x < camera.box.centerx else -1
    # Best over a plain wall or obstacle, next best over an empty cell.
    side = min((inward, -inward), key=lambda side: (tokens >> cell + side & 1, board.open >> cell + side & 1))
    tag.center = x + side * (camera.size * 0.36 + tag.w / 2), y
    canvas.panel(tag, INK, opacity=1, radius=12, edge=colour)
    canvas.icon("clock", (tag.x + 22, y), 26, colour)
    write(canvas, str(moves), (tag.x + 40, y), TAG, floating=True)


def draw_old_course(canvas: Canvas, camera: Camera, before: Preview, after: Preview) -> None:
    """Draw, faintly, the way that the bubble would go without the token being aimed."""
    old, new = (
        {hop for leg in previewed.path.legs for hop in leg.branch.hops} for previewed in (before, after)
    )
    _draw_dots(canvas, camera, old - new, _FAINT)

"""The bubble's path, predicted or past."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache

from pygame import FRect, Vector2

from game.engine.bubble_path import Branch
from game.engine.events import Hop
from game.engine.flight import POPS, RESTS, WINS
from game.engine.grid import Cell
from game.engine.preview import Preview
from game.playfield.board.camera import Camera, place_of
from game.playfield.board.cursors import draw_beacon
from game.playfield.board.pieces import piece
from game.playfield.characters import draw_emblem
from game.ui.canvas import Canvas
from game.ui.clearance import Kept
from game.ui.easing import between
from game.ui.palette import CREAM, DANGER, GOLD, INK, WHITE
from game.ui.sprite import Sprite
from game.ui.text import TAG, measure, write
from game.ui.vector import ROUND, halo

_DOTS_PER_HOP = 3
_TO_THE_EDGE = 0.5  # of a hop
_FAINT = "#7f9fd0"
POP_COLOUR = "#ff5a6e"
_LOUD = "#d81e3f"
_ALARM = halo(50, 50, 50, "#ff2444", 0.8)


def _stroke(
    canvas: Canvas, size: float, columns: float, rows: float, colour: str, width: int, opacity: float
) -> Sprite:
    """Return a hop's line, in a sprite no larger than it needs. `width` is in hundredths of a cell."""
    box = 100 * abs(columns) + width + 4, 100 * abs(rows) + width + 4

    def make() -> Sprite:
        line = f"M{box[0] / 2 - 50 * columns} {box[1] / 2 + 50 * rows}l{100 * columns} {-100 * rows}"
        body = f'<path d="{line}" stroke="{colour}" stroke-width="{width}" opacity="{opacity}" {ROUND}/>'
        return Sprite.from_svg(body, box, (canvas.px(box[0] * size / 100), canvas.px(box[1] * size / 100)))

    return canvas.cached(("hop", size, columns, rows, colour, width), make)


@lru_cache(maxsize=32)
def _dot(colour: str) -> str:
    return (
        f'<circle cx="50" cy="50" r="49" fill="{colour}" opacity=".28"/>'
        f'<circle cx="50" cy="50" r="29" fill="{colour}" stroke="{INK}" stroke-width="8"/>'
        f'<circle cx="44" cy="43" r="9" fill="{CREAM}"/>'
    )


@lru_cache(maxsize=32)
def _ring(colour: str) -> str:
    ring = '<circle cx="50" cy="50" r="27"'
    return (
        f'{ring} fill="{colour}" fill-opacity=".3" stroke="{INK}" stroke-width="13"/>'
        f'{ring} fill="none" stroke="{colour}" stroke-width="7"/>'
    )


def draw_hops(
    canvas: Canvas,
    camera: Camera,
    hops: Iterable[Hop],
    colour: str,
    crashes: Collection[Cell] = (),
    *,
    thin: bool = False,
) -> None:
    """A hop into one of the `crashes` ends at that cell's edge."""
    steps = {(hop.start, hop.end) for hop in hops}
    keep_path_clear(canvas, camera, steps, crashes)
    lines = [
        (place_of(start), between(place_of(start), place_of(end), _TO_THE_EDGE if end in crashes else 1))
        for start, end in steps
    ]
    bold = (colour, 36, 0.22), (INK, 23, 1), (colour, 17, 1), (CREAM, 5, 1)  # to show on any ledge
    for paint in ((INK, 15, 1), (colour, 9, 1)) if thin else bold:
        for start, end in lines:
            stroke = _stroke(canvas, camera.size, end[0] - start[0], end[1] - start[1], *paint)
            canvas.put(stroke, camera.point(between(start, end, 0.5)))


def draw_dots(
    canvas: Canvas, camera: Camera, hops: Iterable[Hop], colour: str, crashes: Collection[Cell] = ()
) -> None:
    steps = {(hop.start, hop.end) for hop in hops}
    keep_path_clear(canvas, camera, steps, crashes)
    dot = canvas.shape(_dot(colour), max(12, camera.size * 0.3))
    march, size = canvas.ambient_time * 1.5 % 1, camera.size * canvas.scale
    left, bottom = (side * canvas.scale - dot.width / 2 for side in camera.point((0, 0)))
    canvas.blit_many(
        [
            (dot, (left + (x + dx * march) * size, bottom - (y + dy * march) * size))
            for start, end in steps
            for x, y, dx, dy in _dots_along(start, end)[: 1 if end in crashes else None]
        ]
    )


def keep_path_clear(
    canvas: Canvas, camera: Camera, steps: Iterable[tuple[Cell, Cell]], crashes: Collection[Cell] = ()
) -> None:
    size, side = camera.size, camera.size / _DOTS_PER_HOP
    left, top = (middle - side / 2 for middle in camera.point((0, 0)))
    patches = (
        FRect(left + (x + dx / 2) * size, top - (y + dy / 2) * size, side, side)
        for start, end in steps
        for x, y, dx, dy in _dots_along(start, end)[: 2 if end in crashes else None]
    )
    canvas.clearance.keep(Kept.PATH, *patches)


@lru_cache(maxsize=512)
def _dots_along(start: Cell, end: Cell) -> list[tuple[float, float, float, float]]:
    """Return where each dot of a hop starts, and its step to the next."""
    (x, y), (to_x, to_y) = place_of(start), place_of(end)
    count = _DOTS_PER_HOP * int(max(abs(to_x - x), abs(to_y - y)))
    dx, dy = (to_x - x) / count, (to_y - y) / count
    return [(x + dx * at, y + dy * at, dx, dy) for at in range(count)]


def _crashes(previewed: Preview) -> set[Cell]:
    return {leg.branch.cell for leg in previewed.path.legs if leg.branch.landing is POPS}


def _this_move(previewed: Preview) -> list[Branch]:
    return [leg.branch for leg in previewed.path.legs if leg.move == 1 and previewed.moves_now]


def draw_move(canvas: Canvas, camera: Camera, previewed: Preview, colour: str) -> None:
    """Draw, solid, the move that an action makes."""
    now = _this_move(previewed)
    draw_hops(
        canvas,
        camera,
        (hop for branch in now if branch.landing is POPS for hop in branch.hops),
        POP_COLOUR,
        {branch.cell for branch in now if branch.landing is POPS},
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
    solid: Collection[int] = (),
) -> None:
    """Draw, dotted, where the bubble goes after that, and how each way ends.

    `actors` make each move, and the `solid` moves have been drawn already.
    """
    legs = previewed.path.legs
    draw_dots(
        canvas,
        camera,
        (
            hop
            for leg in legs[len(_this_move(previewed)) :]
            if leg.move not in solid
            for hop in leg.branch.hops
        ),
        colour,
        _crashes(previewed),
    )
    # One countdown is enough: to the win, or else to the pop that can be put off longest.
    endings = [leg.branch for leg in legs if leg.branch.landing is not RESTS]
    best = next((end.cell for end in endings if end.landing is WINS), endings[-1].cell if endings else None)
    marked: set[Cell] = set()
    countdown = None
    for move, (landing, cell, _, hops) in legs:
        if cell in marked:
            continue
        marked.add(cell)
        x, y = camera.centre(cell)
        if landing is RESTS:
            if move < len(actors) and (actor := actors[move]) is not None:
                draw_emblem(canvas, actor, (x, y), max(30, camera.size * 0.44))
            continue
        if labelled and landing is POPS and cell == best:  # a pop that can be dodged raises no alarm
            draw_crash(canvas, camera, hops[-1].start if hops else cell, cell, move)
        else:  # on the near edge, so as not to hide what the bubble runs into
            edge = between(camera.centre(hops[-1].start), (x, y), _TO_THE_EDGE) if hops else (x, y)
            size = camera.size * (0.6 if labelled else 0.4)
            canvas.put(piece(canvas, "star" if landing is WINS else "burst", size), edge)
        if labelled and cell == best and (landing is POPS or move > 1):
            hits_obstacle = hops and previewed.board.obstacles >> cell & 1
            countdown = move, landing is POPS, hops[-1].start if hits_obstacle else None
    if best is not None and countdown:
        draw_countdown(canvas, camera, best, *countdown)


def _urgency(moves: int) -> int:
    """Return 2 for a pop in the next move, 1 for the move after, and otherwise 0."""
    return max(0, 3 - moves)


def draw_crash(canvas: Canvas, camera: Camera, start: Cell, cell: Cell, moves: int) -> None:
    """Mark where a hop from `start` pops. The sooner that is, the larger the mark."""
    urgency, centre = _urgency(moves), camera.centre(cell)
    if urgency:
        canvas.put(canvas.shape(_ALARM, camera.size * (0.6 + 0.9 * urgency)), centre)
    if urgency > 1:
        draw_beacon(canvas, centre, camera.size, POP_COLOUR, canvas.time)
    # Near the edge, so as not to hide what the bubble runs into, yet not under a bubble that is next to it.
    edge = between(camera.centre(start), centre, _TO_THE_EDGE + 0.1 * urgency)
    canvas.put(piece(canvas, "burst", camera.size * (0.6 + 0.1 * urgency)), edge)


def draw_countdown(
    canvas: Canvas, camera: Camera, cell: Cell, moves: int, pops: bool, hit_from: Cell | None = None
) -> None:
    """Say beside a cell in how many moves the bubble ends there. The sooner it pops, the louder.

    An obstacle that is `hit_from` a cell has the tag on its far edge: beside it may be the only gap.
    """
    urgency, colour = _urgency(moves) * pops, DANGER if pops else GOLD
    height, style = 46 + 8 * urgency, TAG._replace(size=TAG.size + 6 * urgency)
    tag = FRect(0, 0, height + 16 + measure(canvas, str(moves), style), height)
    x, y = camera.centre(cell)
    inward = (camera.size * 0.5 + tag.w / 2) * (1 if x < camera.box.centerx else -1)
    tag.center = x + inward, y
    if hit_from is not None:
        tag.center = Vector2(x, y).move_towards(camera.centre(hit_from), -0.1 * camera.size - 8 * urgency)
    elif canvas.clearance.covers(tag, Kept.EXIT):  # by the door, it would seem to count the moves to a win
        tag.centerx = x - inward
    if canvas.area.contains(tag):
        tag = canvas.clearance.place(tag)
        fill, edge = (_LOUD, WHITE) if urgency > 1 else (INK, POP_COLOUR if urgency else colour)
        canvas.panel(tag, fill, radius=height / 2, edge=edge)
        icon = "warning" if urgency > 1 else "clock"
        canvas.icon(icon, (tag.x + height * 0.55, tag.centery), height * 0.56, edge)
        write(canvas, str(moves), (tag.x + height - 2, tag.centery), style, floating=True)


def draw_old_course(canvas: Canvas, camera: Camera, before: Preview, after: Preview) -> None:
    """Draw, faintly, the way that the bubble would go without the token being aimed."""
    old, new = (
        {hop for leg in previewed.path.legs for hop in leg.branch.hops} for previewed in (before, after)
    )
    draw_dots(canvas, camera, old - new, _FAINT, _crashes(before))

"""The bubbles in flight, and the faint line of each stream's course."""

from __future__ import annotations

import math
from functools import cache
from itertools import pairwise

from game.engine.party.air import Air
from game.engine.party.hall import Cell, Kind, Weight
from game.engine.party.state import Bubble, Game
from game.modes.party.views.looks import KIND_COLOURS, side_colour
from game.playfield.board.camera import Camera
from game.ui.canvas import Canvas
from game.ui.clearance import Kept
from game.ui.easing import Point, between, overshoot, slowing
from game.ui.palette import DANGER, INK, WHITE, mix
from game.ui.sprite import Sprite
from game.ui.text import stamp
from game.ui.vector import ROUND

# Widths of the pictures, in cells.
_BY_SIZE = 0.78, 1.02, 1.26
_SPECIAL = {Weight.HEAVY: 1.1, Weight.GIANT: 2.0, Kind.GOLD: 1.02, Kind.GIFT: 1.1, Kind.THISTLE: 1.0}
_WOBBLE = 0.025  # of a bubble's width, for each of two steps either way
_SCALES = 8  # steps in which one grows out of a wand, or shrinks into a door
_TOUCH = 0.3  # of a hop, at which a bubble meets what pops it
_CROSS = (
    f'<g fill="none" {ROUND}><path d="M22 22L78 78M78 22L22 78" stroke="{INK}" stroke-width="36"/>'
    f'<path d="M22 22L78 78M78 22L22 78" stroke="{DANGER}" stroke-width="18"/></g>'
)


def _width(game: Game, bubble: Bubble) -> float:
    if bubble.kind is Kind.GOLD and not game.versus:  # there it comes by the dozen
        return _BY_SIZE[0]
    return _SPECIAL.get(bubble.weight) or _SPECIAL.get(bubble.kind) or _BY_SIZE[bubble.size - 1]


def end_place(bubble: Bubble) -> Point:
    """Return where a bubble is seen to pop."""
    (x, y), (to_x, to_y) = bubble.came_from, bubble.cell
    return x + (to_x - x) * _TOUCH, y + (to_y - y) * _TOUCH


@cache
def _stretch(way: Cell, colour: str, home: bool, bold: bool) -> str:
    """Return one hop's line, about the middle of a box two cells wide: solid if it leads home."""
    x, y = 25 * way[0], -25 * way[1]
    if home:
        line = f'<path d="M{50 - x} {50 - y}L{50 + x} {50 + y}" stroke="{colour}" stroke-width="5"/>'
    else:
        dots = (f'<circle cx="{50 + x * at}" cy="{50 + y * at}" r="2.4"/>' for at in (-0.67, 0, 0.67))
        line = f'<g fill="{colour}">{"".join(dots)}</g>'
    return f'<g opacity="{1 if bold else 0.5 if home else 0.7}">{line}</g>'


class Streams:
    def __init__(self, game: Game) -> None:
        self._seen: object = None
        self.follow(game)

    def follow(self, game: Game) -> None:
        """Work out the courses again, if anything that they depend on has changed."""
        self._game = game
        if (now := (game.fans, game.things, game.wands, game.doors, game.beat, game.crew)) == self._seen:
            return
        self._seen, self.air = now, Air(game)
        courses = self.air.courses()
        for giant in game.bubbles:  # there is one at a time, so its own way matters more than its wand's
            if giant.weight is Weight.GIANT and not self.air.stops(giant.came_from, giant.cell):
                courses[giant.wands[0]] = self.air.course(giant.cell, giant.kind, giant.weight)
        branches = [branch for course in courses.values() for branch in course.branches]
        self._hops = {
            (start, end, kind): branch.door
            for branch in sorted(branches, key=lambda branch: bool(branch.door))
            for (start, end), kind in zip(pairwise(branch.cells), branch.kinds, strict=False)
        }
        self._pops = {branch.cells[-2:] for branch in branches if not branch.door}

    def draw_courses(self, canvas: Canvas, camera: Camera) -> None:
        bold, batch = canvas.look.high_contrast, []
        patch, patches = camera.square(0).scale_by(0.25), []
        for ((x, y), (to_x, to_y), kind), door in self._hops.items():
            colour = side_colour(canvas, self._game, door.side) if door and self._game.versus else _pale(kind)
            line = _line(canvas, camera.size, _stretch((to_x - x, to_y - y), colour, bool(door), bold))
            middle = camera.point(((x + to_x) / 2, (y + to_y) / 2))
            batch.append((line, _corner(canvas, line, middle)))
            patches.append(patch.move_to(center=middle))
        with canvas.clipped(camera.inner):
            canvas.blit_many(batch)
            if not self._game.over:
                canvas.clearance.keep(Kept.PATH, *patches)

    def draw_bubbles(self, canvas: Canvas, camera: Camera, tick: float) -> None:
        game, time = self._game, canvas.ambient_time
        share = 1 if game.over else (tick - game.tick + game.tick % game.hop_ticks) / game.hop_ticks
        for last, end in self._pops:
            canvas.put(canvas.shape(_CROSS, camera.size * 0.3), camera.point(between(last, end, 0.5)))
        heavy = []
        for bubble in game.bubbles:
            (x, y), scale = self._pose(bubble, share)
            phase = bubble.id * 1.7
            centre = camera.point((x + 0.045 * math.sin(time * 2.3 + phase), y))
            squash = _WOBBLE * round(2 * math.sin(time * 6 + phase)) if time and scale == 1 else 0
            width = camera.size * _width(game, bubble) * scale
            sprite = canvas.picture(
                f"party/bubble-{bubble.kind}", width * (1 + squash), height=width * (1 - squash)
            )
            canvas.put(sprite, centre, moving=True)
            if bubble.weight is not Weight.LIGHT:
                heavy.append((centre, width, game.hands_for(bubble.weight)))
        for (x, y), width, hands in heavy:
            canvas.put(canvas.picture("party/weight", width * 1.3), (x, y), moving=True)
            canvas.put(stamp(canvas, str(hands), camera.size * 0.34, WHITE, INK), (x, y + width * 0.48))

    def _pose(self, bubble: Bubble, share: float) -> tuple[Point, float]:
        """Return a bubble's place, and how much of its size it has."""
        start, end, scale = bubble.came_from, bubble.cell, 1.0
        x, y = float(start[0]), float(start[1])
        if start == end:
            return (x, y), scale
        if y == 0:
            y, scale = 0.55, 0.3 + 0.7 * overshoot(share * 1.3)
        elif self.air.door_for(end, bubble.kind):
            scale = 1 - 0.6 * share**3
        elif self.air.stops(start, end):
            share = _TOUCH * slowing(share)
        return (x + (end[0] - x) * share, y + (end[1] - y) * share), round(scale * _SCALES) / _SCALES


@cache
def _pale(kind: Kind) -> str:
    return mix(KIND_COLOURS[kind], WHITE, 0.3)


def _line(canvas: Canvas, cell: float, body: str) -> Sprite:
    def make() -> Sprite:
        side = canvas.px(cell * 1.2)
        sprite = Sprite.from_svg(f'<g transform="translate(-20 -20)">{body}</g>', (60, 60), (side, side))
        return sprite.trimmed()

    return canvas.cached((body, cell), make)


def _corner(canvas: Canvas, sprite: Sprite, centre: Point) -> Point:
    return round(centre[0] * canvas.scale - sprite.width / 2), round(
        centre[1] * canvas.scale - sprite.height / 2
    )

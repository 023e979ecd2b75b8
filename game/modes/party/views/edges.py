"""The edges of a hall: its wands below, and its doors above."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence

from pygame import FRect

from game.engine.party.hall import Door, Kind
from game.engine.party.state import Game, Wand
from game.modes.party.views.arches import HEIGHT, draw_arch
from game.modes.party.views.looks import KIND_COLOURS, members, side_colour
from game.playfield.board.camera import Camera
from game.playfield.hud.badges import draw_badge
from game.ui.canvas import Canvas
from game.ui.clearance import Kept
from game.ui.easing import Point
from game.ui.palette import CREAM, GOLD, INK, WHITE
from game.ui.text import stamp
from game.ui.vector import halo
from game.ui.widgets import wobble

_GLOW = halo(50, 50, 50, "#ffe45c", 1)
_PIP = f'<circle cx="50" cy="50" r="38" fill="{{}}" stroke="{INK}" stroke-width="20"/>'


def draw_wands(canvas: Canvas, camera: Camera, game: Game, ages: Mapping[int, float]) -> None:
    """`ages` holds the seconds since each wand changed."""
    for number, (wand, plan) in enumerate(zip(game.wands, game.hall.wands, strict=True)):
        if game.versus or plan.players <= len(game.crew):
            _draw_wand(canvas, camera, game, wand, ages.get(number, 9))


def _draw_wand(canvas: Canvas, camera: Camera, game: Game, wand: Wand, age: float) -> None:
    size, time, (x, y) = camera.size, canvas.ambient_time, camera.point((wand.column, 0.04))
    if game.is_lit(wand):
        canvas.put(canvas.shape(_GLOW, size * 2), (x, y))
    shake = size * 0.04 * math.sin(time * 30) * bool(wand.coming or wand.moving)
    jolt = 0.3 * wobble(canvas, age)
    alpha = 1 if wand.awake else 0.75 if wand.moving else 0.3
    canvas.put(
        canvas.picture(f"party/wand-{wand.kind}", size * 1.25), (x + shake, y), alpha, (1 - jolt, 1 + jolt)
    )
    if wand.coming:
        hop = size * 0.12 * abs(math.sin(time * 5.2))
        sign = FRect(0, 0, size * 0.66, size * 0.66).move_to(center=(x + size * 0.68, y - hop + size * 0.06))
        canvas.panel(sign, INK, radius=size, edge=WHITE)
        canvas.put(canvas.picture(f"party/bubble-{wand.coming}", size * 0.6), sign.center)
    if game.is_lit(wand):
        canvas.put(canvas.picture("pieces/star", size * 0.66), (x - size * 0.48, y + size * 0.18))
    elif wand.awake and not game.versus:
        for at in range(min(game.rules.streak, 6)):
            pip = canvas.shape(_PIP.format(GOLD if at < wand.streak else "#6a6fb8"), size * 0.18)
            canvas.put(pip, (x - size * 0.52, y + size * (0.38 - 0.17 * at)))


def door_box(camera: Camera, start: float, columns: int) -> FRect:
    size = camera.size
    return FRect(camera.box.x + start * size, camera.inner.top - HEIGHT * size, columns * size, HEIGHT * size)


def draw_doors(
    canvas: Canvas, camera: Camera, game: Game, starts: Sequence[float], ages: Mapping[int, float]
) -> None:
    """`starts` are the doors' first columns as they slide, and `ages` the seconds since each cheered."""
    size = camera.size
    for number, (door, start) in enumerate(zip(game.doors, starts, strict=True)):
        box, age = door_box(camera, start, len(door.columns)), ages.get(number, 9)
        draw_arch(canvas, box, _colour(canvas, game, door), size, age)
        jolt = 1 + 0.18 * wobble(canvas, age)
        centre = box.centerx, box.y + box.h * 0.42
        if door.kind:
            canvas.put(canvas.picture(f"party/sign-{door.kind}", size * 0.88), centre, zoom=(jolt, jolt))
        else:
            _draw_score(canvas, centre, box.w, size, game, door.side, jolt)
        canvas.clearance.keep(Kept.EXIT, box.inflate(0, -0.6 * size))
    for door in game.coming_doors:
        _draw_warning(canvas, camera, game, door)


def _colour(canvas: Canvas, game: Game, door: Door) -> str:
    return side_colour(canvas, game, door.side) if game.versus else KIND_COLOURS[door.kind or Kind.PLAIN]


def _draw_score(
    canvas: Canvas, centre: Point, room: float, size: float, game: Game, side: int, jolt: float
) -> None:
    players, (x, y) = members(game.setup, side), centre
    figure = stamp(canvas, str(game.scores[side]), size * 0.74, WHITE, INK, CREAM)
    head = size * 0.62
    heads = len(players) * head * (room > len(players) * head + figure.width / canvas.scale + size * 0.3)
    left = x - (heads + figure.width / canvas.scale) / 2
    for at, player in enumerate(players if heads else ()):
        draw_badge(canvas, player, (left + head * (at + 0.35), y), head * 0.95)
    canvas.put(figure, (x + heads / 2, y), zoom=(jolt, jolt))
    if game.leaders == (side,):
        canvas.put(canvas.picture("hud/crown", size * 0.72), (x, y - size * 0.7))


def _draw_warning(canvas: Canvas, camera: Camera, game: Game, door: Door) -> None:
    """Lay a mat where a door is about to be."""
    size, box = camera.size, door_box(camera, door.columns.start, len(door.columns))
    mat = FRect(0, 0, box.w - 8, size * 0.3).move_to(center=(box.centerx, box.bottom - size * 0.1))
    canvas.panel(
        mat,
        _colour(canvas, game, door),
        radius=size,
        edge=WHITE if canvas.ambient_time * 3.3 % 1 < 0.5 else INK,
    )
    if door.kind:
        canvas.put(canvas.picture(f"party/sign-{door.kind}", size * 0.46), mat.center)
    else:
        draw_badge(canvas, members(game.setup, door.side)[0], mat.center, size * 0.46)

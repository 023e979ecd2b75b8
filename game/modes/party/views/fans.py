"""The players' fans, their wind, and the ring that shows how long anything has left."""

from __future__ import annotations

import math
from collections.abc import Mapping
from functools import cache

from pygame import FRect

from game.engine.party.air import Air, wind_cells
from game.engine.party.hall import LEFT, Cell
from game.engine.party.state import Fan, Game
from game.playfield.board.camera import Camera
from game.playfield.board.pieces import piece
from game.playfield.characters import draw_emblem, player_colour, player_picture
from game.ui.canvas import Canvas
from game.ui.clearance import Kept
from game.ui.easing import Point
from game.ui.palette import INK, WHITE, mix
from game.ui.sprite import Sprite
from game.ui.text_backgrounds import Size, rounded
from game.ui.vector import ROUND, dial_arc
from game.ui.widgets import wobble

_DIAL_STEPS = 24
_RUNNING_DOWN = 4  # beats
_FAN = 0.74  # of a cell


@cache
def _dial(step: int, colour: str) -> str:
    arc = dial_arc(step / _DIAL_STEPS, 43)
    return (
        f'<g fill="none" {ROUND}>'
        f'<circle cx="50" cy="50" r="43" stroke="{INK}" stroke-width="13" opacity=".8"/>'
        f'<path d="{arc}" stroke="{colour}" stroke-width="8.5"/></g>'
    )


def draw_dial(canvas: Canvas, centre: Point, size: float, share: float, colour: str) -> None:
    canvas.put(canvas.shape(_dial(max(0, math.ceil(share * _DIAL_STEPS)), colour), size), centre)


def _band(size: Size, colour: str, way: int, bold: bool) -> str:
    start, end = (size[0], 0) if way == LEFT else (0, size[0])
    stops = "".join(
        f'<stop offset="{at}" stop-color="{colour}" stop-opacity="{opacity + 0.15 * bold}"/>'
        for at, opacity in ((0, 0.42), (1, 0.16))
    )
    line = f'gradientUnits="userSpaceOnUse" x1="{start}" y1="0" x2="{end}" y2="0"'
    paint = f'fill="url(#wind)" stroke="{colour}" stroke-opacity="{0.5 + 0.5 * bold}" stroke-width="2"'
    return f'<defs><linearGradient id="wind" {line}>{stops}</linearGradient></defs>' + rounded(
        size, 2, size[1] / 2, paint
    )


@cache
def _chevron(colour: str, way: int, fade: int) -> str:
    return (
        f'<g transform="rotate({90 - 90 * way} 50 50)" fill="none" stroke="{mix(colour, WHITE, 0.55)}" '
        f'{ROUND} opacity="{fade * 0.22:.2f}"><path d="M58 28L80 50L58 72" stroke-width="11"/>'
        '<path d="M8 50H48M20 22H36M20 78H36" stroke-width="5" opacity=".6"/></g>'
    )


def draw_wind(canvas: Canvas, camera: Camera, first: Cell, cells: int, way: int, colour: str) -> None:
    """Draw a band over exactly the cells that are blown on, from the first."""
    size, start = camera.size, camera.square_at(first)
    box = start.union(camera.square_at((first[0] + way * (cells - 1), first[1]))).inflate(
        -0.06 * size, -0.36 * size
    )
    canvas.plate(box, _band, colour, way, canvas.look.high_contrast)
    drift = canvas.ambient_time * 2 % 1
    for at in range(cells - 1 + (not drift)):
        along = at + drift
        fade = math.ceil(4 * min(1, 2 * (cells - 1 - along))) if drift else 4
        canvas.put(
            canvas.shape(_chevron(colour, way, fade), size * 0.52),
            (start.centerx + way * along * size, start.centery),
        )


def fan_art(canvas: Canvas, player: int, way: int, size: float) -> Sprite:
    housing = _housing(canvas, player, way, size)
    return canvas.cached((housing, "still"), lambda: housing.overlaid(piece(canvas, "fan-blades", size)))


def _housing(canvas: Canvas, player: int, way: int, size: float) -> Sprite:
    name = player_picture(canvas, "party/fan-left" if way == LEFT else "party/fan-right", player)
    return canvas.picture(name, size * 4 / 3)


def draw_winds(canvas: Canvas, camera: Camera, game: Game, air: Air) -> None:
    for fan in game.fans:
        if cells := len(wind_cells(game, fan.cell, fan.way, fan.puff)):
            draw_wind(canvas, camera, fan.cell, cells, fan.way, player_colour(canvas, fan.player))
    swirl = piece(canvas, "swirl", camera.size * 0.6)
    for cell in air.fans:
        if not air.wind(cell):
            canvas.put(swirl, camera.point(cell), angle=canvas.ambient_time * 360 % 180, step=15)


def draw_fans(canvas: Canvas, camera: Camera, game: Game, ages: Mapping[int, float]) -> None:
    """`ages` holds the seconds since a fan was placed or wound, by its id."""
    for at, fan in enumerate(game.fans):
        under = sum(other.cell == fan.cell for other in game.fans[:at])
        box = camera.square_at((fan.cell[0] + 0.2 * under * fan.way, fan.cell[1]))
        canvas.clearance.keep(Kept.FAN, box.scale_by(_FAN))
        _draw_fan(canvas, box, game, fan, ages.get(fan.id, 9))


def _draw_fan(canvas: Canvas, box: FRect, game: Game, fan: Fan, age: float) -> None:
    rules, time, colour = game.rules, canvas.ambient_time, player_colour(canvas, fan.player)
    if fan.puff:
        canvas.put(fan_art(canvas, fan.player, fan.way, box.w * 0.5), box.center, 0.7)
        return
    beats = (fan.until - game.tick) / rules.beat_ticks
    tired = beats < _RUNNING_DOWN and not game.versus
    share = 1 if game.versus else min(1, (fan.until - game.tick) / game.fan_ticks)
    draw_dial(canvas, box.center, box.w * 0.86, share, WHITE if tired and time * 5 % 1 > 0.5 else colour)
    jolt = 1 + 0.35 * wobble(canvas, age)
    centre, size = (box.centerx + tired * 2 * math.sin(time * 40), box.centery), box.w * _FAN
    canvas.put(_housing(canvas, fan.player, fan.way, size), centre, zoom=(jolt, jolt))
    angle = time * (120 if tired else 400) % 90
    canvas.put(piece(canvas, "fan-blades", size), centre, 1, (jolt, jolt), angle, 10)
    draw_emblem(
        canvas, fan.player, (box.centerx - fan.way * box.w * 0.3, box.bottom - box.h * 0.2), box.w * 0.26
    )

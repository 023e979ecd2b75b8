"""The airship that carries the game's count, and the vane that shows the air."""

from __future__ import annotations

import math

from pygame import FRect

from game.playfield.hud.state import AtReadout, Readout
from game.ui.canvas import Canvas
from game.ui.easing import Point
from game.ui.text import BANNER, SIGN, SMALLEST, write

_SHIP, _SMALL_SHIP = 0.92, 0.56  # of its picture's size


def draw_airship(canvas: Canvas, centre: Point, figure: str, note: str, *, small: bool = False) -> None:
    """A `small` one leaves the eye to a board of small cells. Its note hangs below it."""
    scale = _SMALL_SHIP if small else _SHIP
    x, y = (
        centre[0] + 5 * math.sin(canvas.ambient_time * 0.7),
        centre[1] + 6 * math.sin(canvas.ambient_time * 1.1),
    )
    blades = canvas.picture(f"hud/propeller-{(0, 1, 2, 1)[int(canvas.ambient_time * 14) % 4]}", 80 * scale)
    canvas.put(blades, (x - 72 * scale, y + 112 * scale))
    canvas.put(canvas.picture("hud/airship", 440 * scale), (x, y))
    style = BANNER._replace(size=round(63 * scale))
    write(canvas, figure, (x + 10, y - 20 * bool(note and not small)), style, "center", room=294 * scale)
    write(
        canvas, note, (x + 10, y + (104 if small else 42)), SIGN._replace(size=SMALLEST), "center", room=260
    )
    box = FRect(0, 0, 370 * scale, 174 * scale).move_to(center=centre)
    canvas.hotspot(box, AtReadout(Readout.MOVES))


def draw_vane(canvas: Canvas, centre: Point, heading: float) -> None:
    """`heading` is the way that the air blows, in degrees from straight up."""
    x, y = centre[0], centre[1] + 4 * math.sin(canvas.ambient_time * 0.9)
    canvas.put(canvas.picture("hud/toy-rock", 130), (x, y + 150))
    canvas.put(canvas.picture("hud/vane", 170), (x, y))
    canvas.put(canvas.picture("hud/vane-cock", 119, flip=heading < -20), (x, y - 89))
    flutter = 4 * math.sin(canvas.ambient_time * 3)
    canvas.put(canvas.picture("hud/vane-arrow", 85), (x, y), angle=heading + flutter)
    canvas.hotspot(FRect(x - 70, y - 130, 140, 300), AtReadout(Readout.AIR))

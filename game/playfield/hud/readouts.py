"""The airship that carries the game's count, and the vane that shows the air."""

from __future__ import annotations

import math

from pygame import FRect

from game.playfield.hud.state import AtReadout, Readout
from game.ui.canvas import Canvas
from game.ui.easing import Point
from game.ui.text import BANNER, SIGN, SMALLEST, write

_SHIP = 0.92  # of its picture's size


def draw_airship(canvas: Canvas, centre: Point, figure: str, note: str) -> None:
    x, y = (
        centre[0] + 5 * math.sin(canvas.ambient_time * 0.7),
        centre[1] + 6 * math.sin(canvas.ambient_time * 1.1),
    )
    blades = canvas.picture(f"hud/propeller-{(0, 1, 2, 1)[int(canvas.ambient_time * 14) % 4]}", 80 * _SHIP)
    canvas.put(blades, (x - 72 * _SHIP, y + 112 * _SHIP))
    canvas.put(canvas.picture("hud/airship", 440 * _SHIP), (x, y))
    write(canvas, figure, (x + 10, y - 16 * bool(note)), BANNER._replace(size=58), "center", room=270)
    write(canvas, note, (x + 10, y + 38), SIGN._replace(size=SMALLEST), "center", room=260)
    canvas.hotspot(FRect(0, 0, 340, 160).move_to(center=centre), AtReadout(Readout.MOVES))


def draw_vane(canvas: Canvas, centre: Point, heading: float) -> None:
    """`heading` is the way that the air blows, in degrees from straight up."""
    x, y = centre[0], centre[1] + 4 * math.sin(canvas.ambient_time * 0.9)
    canvas.put(canvas.picture("hud/toy-rock", 130), (x, y + 150))
    canvas.put(canvas.picture("hud/vane", 170), (x, y))
    canvas.put(canvas.picture("hud/vane-cock", 119, flip=heading < -20), (x, y - 89))
    flutter = 4 * math.sin(canvas.ambient_time * 3)
    canvas.put(canvas.picture("hud/vane-arrow", 85, angle=round((heading + flutter) / 3) * 3), (x, y))
    canvas.hotspot(FRect(x - 70, y - 130, 140, 300), AtReadout(Readout.AIR))

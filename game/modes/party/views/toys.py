"""The toys in a hall: those that are marks on its map, and those that move or can be poked."""

from __future__ import annotations

import math
from collections.abc import Mapping
from functools import lru_cache

from game.engine.party.air import shut_gates
from game.engine.party.hall import BOUNCES, COMB, GATES, LEFT, RINGS, TELEPORTS, Cell, Hall
from game.engine.party.state import Game, Thing, Toy
from game.modes.party.pieces import CLASSES, TILES
from game.modes.party.views.fans import draw_dial, draw_wind
from game.playfield.board.camera import Camera
from game.playfield.characters import draw_emblem
from game.ui.canvas import Canvas
from game.ui.easing import Point, between, clamp, overshoot, smooth
from game.ui.palette import BREEZE, GOLD, INK, MINT, WHITE
from game.ui.sprite import Sprite
from game.ui.vector import halo
from game.ui.widgets import wobble

FRAME = 4 / 3  # a toy's picture, in cells
_STILL = {*RINGS, *BOUNCES, *TELEPORTS, COMB, *GATES}
_GLOW = halo(50, 50, 50, "#ffe9a0", 0.7)
_SOCKET = f'<circle cx="50" cy="50" r="38" fill="{INK}" stroke="#fff" stroke-width="14"/>'
_ENDING = 4  # beats before a toy goes off, in which it blinks


@lru_cache(maxsize=8)
def _marked(hall: Hall) -> list[tuple[Cell, str]]:
    return [(cell, mark) for cell, mark in hall.marks.items() if mark in _STILL]


def draw_marks(canvas: Canvas, camera: Camera, game: Game, ages: Mapping[Cell, float]) -> None:
    """`ages` holds the seconds since something happened in a cell."""
    shut = shut_gates(game)
    for cell, mark in _marked(game.hall):
        piece = TILES[CLASSES[mark]]
        name = f"party/gate-{mark.lower()}-0" if mark in GATES and cell not in shut else piece.picture
        jolt = 0.2 * wobble(canvas, ages.get(cell, 9))
        canvas.put(
            canvas.picture(name, camera.size * FRAME * piece.scale),
            camera.point(cell),
            zoom=(1 + jolt, 1 - jolt),
        )


def thing_place(game: Game, thing: Thing, tick: float) -> Point:
    if thing.toy is Toy.GUST:
        return game.hall.width + 0.5 if thing.way == LEFT else 0.5, thing.cell[1]
    x, y = between(thing.came_from, thing.cell, smooth(tick / game.rules.beat_ticks - game.beat))
    return x + 0.5 * (thing.toy is Toy.CLOUD), y


def draw_gusts(canvas: Canvas, camera: Camera, game: Game) -> None:
    """A gust blinks along its row before it blows."""
    for gust in game.things:
        if gust.toy is Toy.GUST and (gust.is_on(game.beat) or canvas.ambient_time * 3.3 % 1 > 0.6):
            first = game.hall.width if gust.way == LEFT else 1, gust.cell[1]
            draw_wind(canvas, camera, first, game.hall.width, gust.way, BREEZE)


def draw_things(canvas: Canvas, camera: Camera, game: Game, tick: float, ages: Mapping[int, float]) -> None:
    """`ages` holds the seconds since a thing came or was poked, by its id."""
    size, time, beats = camera.size, canvas.ambient_time, tick / game.rules.beat_ticks
    for thing in game.things:
        toy, on, (x, y) = thing.toy, thing.is_on(game.beat), camera.point(thing_place(game, thing, tick))
        ending = on and thing.until - beats < _ENDING and time * 5 % 1 > 0.5
        if on and toy in (Toy.LANTERN, Toy.BELL, Toy.DEW) and not canvas.look.high_contrast:
            canvas.put(canvas.shape(_GLOW, size * (2.4 if toy is Toy.LANTERN else 1.7)), (x, y))
        if on and toy in (Toy.LEVER, Toy.LANTERN, Toy.BELL):
            left = clamp((thing.until - beats) / (thing.until - thing.since))
            draw_dial(
                canvas, (x, y), size * 1.12, left, WHITE if ending else MINT if toy is Toy.LEVER else GOLD
            )
        if toy in (Toy.DEW, Toy.WASP, Toy.QUEEN, Toy.CLOUD, Toy.GUST):
            y += size * 0.05 * math.sin(time * (9 if toy in (Toy.WASP, Toy.QUEEN) else 3) + thing.id)
        age = ages.get(thing.id, 9) if time else 9
        zoom = 0.4 + 0.6 * overshoot(age * 4) if age < 0.25 else 1
        faint = (toy is Toy.CLOUD and not on) or (toy is Toy.DEW and ending)
        alpha = 0.4 if faint else 0.55 if toy is Toy.BELL and not on else 1
        canvas.put(_art(canvas, game, thing, size * FRAME), (x, y), alpha, (zoom, zoom))
        if on and (needed := game.hands_for(toy)) > 1:
            _draw_hands(canvas, (x, y + size * (0.8 if toy is Toy.QUEEN else 0.52)), size, thing, needed)


def _art(canvas: Canvas, game: Game, thing: Thing, width: float) -> Sprite:
    on, time = thing.is_on(game.beat), canvas.ambient_time
    faces_left = thing.cell[0] < thing.came_from[0] or (
        thing.cell == thing.came_from and 2 * thing.cell[0] > game.hall.width
    )
    match thing.toy:
        case Toy.QUEEN:
            return canvas.picture("party/queen", width * 1.5, flip=faces_left)
        case Toy.WASP:
            return canvas.picture(f"party/wasp-{int(time * 16) % 2}", width * 0.9, flip=faces_left)
        case Toy.THISTLE:
            sway = 5 * round(math.sin(time * (4 if on else 14)))
            return canvas.picture("party/bubble-thistle", width * (0.85 if on else 0.5), angle=sway)
        case Toy.BELL:
            return canvas.picture("party/bell", width, angle=7 * round(2 * math.sin(time * 10)) * on)
        case Toy.LEVER:
            return canvas.picture(f"party/lever-{game.hall.marks[thing.cell]}-{int(on)}", width)
        case Toy.LANTERN:
            return canvas.picture(f"party/lantern-{int(on)}", width)
        case Toy.CLOUD:
            return canvas.picture("party/cloud", width * 1.7)
        case Toy.GUST:
            return canvas.picture("party/gust", width * 1.15, flip=thing.way == LEFT)
    return canvas.picture("pieces/dew", width * 1.1)


def _draw_hands(canvas: Canvas, centre: Point, size: float, thing: Thing, needed: int) -> None:
    """Draw a socket for each player that it takes, filled by those who have poked."""
    for at in range(needed):
        place = centre[0] + (at - (needed - 1) / 2) * size * 0.32, centre[1]
        if at < len(thing.hands):
            draw_emblem(canvas, thing.hands[at], place, size * 0.34)
        else:
            canvas.put(canvas.shape(_SOCKET, size * 0.28), place)

"""Dew on the board, and what the aimed path would take of it."""

from __future__ import annotations

import math
from functools import lru_cache

from pygame import FRect

from game.engine.board import Board
from game.engine.dew_preview import path_pay
from game.engine.grid import Cell, each_cell
from game.engine.preview import Preview
from game.engine.scoring import Pickup, Score
from game.playfield.board.camera import Camera, place_of
from game.playfield.board.particles import DROPLET, SPARKLE, STAR, Particles
from game.playfield.board.pieces import piece
from game.ui.canvas import Canvas
from game.ui.clearance import Kept
from game.ui.palette import BREEZE, GOLD, INK, WHITE
from game.ui.text import SMALLEST, stamp


def draw_dew(canvas: Canvas, camera: Camera, board: Board, score: Score) -> None:
    """A drop that shares its cell sits small in a corner, since anything may be placed over one."""
    bare = board.open & ~board.bounces
    for cell in each_cell(score.drops & camera.visible_cells):
        (x, y), size = camera.centre(cell), camera.size * 0.84
        if not bare >> cell & 1:
            x, y, size = x + camera.size * 0.3, y - camera.size * 0.28, camera.size * 0.42
        canvas.clearance.keep(Kept.DROP, FRect(0, 0, size * 0.62, size * 0.8).move_to(center=(x, y)))
        bob = camera.size * 0.04 * math.sin(canvas.ambient_time * 2.2 + cell * 0.9)
        drop = piece(canvas, "gold-dew" if score.gold >> cell & 1 else "dew", size)
        canvas.put(drop, (x, y + bob), moving=not canvas.look.reduced_motion)


def splash(sparks: Particles, pickup: Pickup) -> None:
    kinds = SPARKLE, STAR if pickup.golden else DROPLET
    sparks.burst(place_of(pickup.cell), kinds, 6 + 3 * pickup.multiplier, 5, 0.7)


@lru_cache(maxsize=8)
def _best_pickups(previewed: Preview, score: Score) -> dict[Cell, tuple[Pickup, bool]]:
    """Return the most that each drop on the path can pay, and whether that is in this very move."""
    best: dict[Cell, tuple[Pickup, bool]] = {}
    for leg, pay in zip(previewed.path.legs, path_pay(previewed, score), strict=True):
        for pickup in pay.pickups:
            if pickup.cell not in best or pickup.points > best[pickup.cell][0].points:
                best[pickup.cell] = pickup, leg.move == 1 and previewed.moves_now
    return best


def draw_pay(canvas: Canvas, camera: Camera, previewed: Preview, score: Score) -> None:
    """The drops on the path swell, and say what they pay."""
    for cell, (pickup, now) in _best_pickups(previewed, score).items() if score.drops else ():
        x, y = camera.centre(cell)
        swell = 1.02 + round(2 * math.sin(canvas.ambient_time * 6)) / 50 if now else 0.9
        if (previewed.board.open & ~previewed.board.bounces) >> cell & 1:
            canvas.put(piece(canvas, "gold-dew" if pickup.golden else "dew", camera.size * swell), (x, y))
        size = (34 if now else SMALLEST) * min(1, camera.size / 70)
        label = stamp(canvas, f"+{pickup.points}", max(SMALLEST, size), WHITE, INK, GOLD if now else BREEZE)
        canvas.put_clear(label, (x + camera.size * 0.3, y + camera.size * 0.4))

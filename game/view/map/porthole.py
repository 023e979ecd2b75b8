"""What the bubble is thinking of: the focused level, in a round window."""

from __future__ import annotations

import copy
import math
from typing import NamedTuple

import pygame
from pygame import FRect, Surface, Vector2

from game.language import _
from game.storage.levels import Level
from game.ui.canvas import Canvas
from game.ui.easing import Point, overshoot
from game.ui.palette import CREAM, INK, MINT, WHITE
from game.ui.text import SIGN, paragraph, write
from game.view.board.miniatures import draw_still
from game.view.board.pieces import token_art
from game.view.scenery.themes import Theme

RADIUS = 205
_GLASS = 376  # across
_DISC = f'<circle cx="50" cy="50" r="50" fill="{WHITE}"/>'
_THOUGHT = f'<circle cx="50" cy="50" r="42" fill="{CREAM}" stroke="{INK}" stroke-width="10"/>'
_NOTE = SIGN._replace(size=28)


class LevelCard(NamedTuple):
    level: Level
    status: str
    is_open: bool
    unaided: bool
    age: float  # seconds since it took the focus


def draw_porthole(canvas: Canvas, centre: Point, card: LevelCard, theme: Theme, thinker: Point) -> None:
    x, y = centre
    age = 1 if canvas.look.reduced_motion else card.age
    towards = Vector2(thinker) - centre
    towards.y = min(towards.y, 0.35 * abs(towards.x))  # any lower, and the ribbon would hide the dots
    for reach, size in ((36, 46), (84, 32), (118, 22)):
        dot = Vector2(RADIUS + reach, 0).rotate(towards.as_polar()[1]) + centre
        canvas.put(canvas.shape(_THOUGHT, size), (dot.x, dot.y + 3 * math.sin(canvas.sway * 2 + reach)))
    canvas.put(_board_in_glass(canvas, card.level, theme), centre)
    canvas.put(canvas.picture("maps/porthole"), centre)
    _draw_bag(canvas, centre, card.level, age)
    if not card.is_open:
        side = 1 if x < canvas.page.centerx else -1
        canvas.put(canvas.picture("maps/padlock", 96), (x + side * 148, y - 148))
    canvas.put(canvas.picture("hud/ribbon", 520, height=116), (x, y + RADIUS + 8))
    write(canvas, _(card.level.name), (x, y + RADIUS + 10), SIGN._replace(size=40), "center", room=400)
    note = FRect(x - 270, y + RADIUS + 58, 540, 46 if card.unaided else 76)
    below = paragraph(canvas, card.status, note, _NOTE, centred=True)
    if card.unaided:
        write(canvas, _("No hints, no undo"), (x, below), _NOTE.tinted(MINT), "midtop", room=note.w)


def _draw_bag(canvas: Canvas, centre: Point, level: Level, age: float) -> None:
    """Pin the tokens down the outer side of the rim, in the order that they come."""
    bag = level.setup.bag
    side = -1 if centre[0] < canvas.page.centerx else 1
    step = min(21, 120 / max(1, len(bag)))
    for at, token in enumerate(bag):
        offset = Vector2(RADIUS + 2, 0).rotate((at - (len(bag) - 1) / 2) * step - 12)
        pop = 0.5 + 0.5 * overshoot(age * 4 - at * 0.12)
        place = centre[0] + side * offset.x, centre[1] + offset.y
        canvas.put(token_art(canvas, token, 76 if len(bag) < 6 else 60), place, zoom=(pop, pop))


def _board_in_glass(canvas: Canvas, level: Level, theme: Theme) -> Surface:
    def make() -> Surface:
        glass = canvas.shape(_DISC, _GLASS).copy()
        easel = copy.copy(canvas)
        easel.surface, easel.time = Surface(glass.size), 0
        easel.forget_layout()
        easel.surface.fill(INK)
        state = level.setup.start()
        columns, rows = state.board.frame.columns, state.board.frame.rows
        # The rim may hide the corners of the walls, but neither the field nor a door.
        cell = _GLASS / math.hypot(columns - 2, rows - 0.2)
        room = FRect(0, 0, cell * columns, cell * rows).move_to(center=(_GLASS / 2, _GLASS / 2 - 4))
        draw_still(easel, room, state, theme)
        glass.blit(easel.surface, special_flags=pygame.BLEND_RGB_MULT)
        return glass

    return canvas.sprites.get(("porthole", level.path, canvas.look.high_contrast), make)

"""A preview of the focused level, in a round window that is drawn as a thought bubble."""

from __future__ import annotations

import math
from typing import NamedTuple

from pygame import FRect, Vector2

from game.engine.grid import column_of
from game.engine.scoring import Score
from game.language import _
from game.playfield.board.miniatures import draw_still
from game.playfield.board.pieces import token_art
from game.playfield.board.shaft import shaft_pictures
from game.playfield.scenery.themes import Theme
from game.storage.levels import Level
from game.ui.canvas import Canvas
from game.ui.easing import Point, between, clamp, overshoot
from game.ui.palette import CREAM, INK, MINT, WHITE, mix
from game.ui.pictures import Picture, pictures_matching
from game.ui.sprite import Sprite
from game.ui.text import SIGN, TAG, measure, paragraph, write
from game.ui.widgets import AtItem

RADIUS = 205
_GLASS = 376  # across
_BOARD_WIDTH = _GLASS + 14
_MARGIN = 44  # round the board, so that the glass can reach a door in a corner
_PAN_SPEED = 70  # units a second
_DISC = f'<circle cx="50" cy="50" r="50" fill="{WHITE}"/>'
_THOUGHT = f'<circle cx="50" cy="50" r="42" fill="{CREAM}" stroke="{INK}" stroke-width="10"/>'
_NOTE = SIGN._replace(size=28)


class LevelCard(NamedTuple):
    level: Level
    status: str
    is_open: bool
    remark: str
    crowned: bool
    age: float  # seconds since it took the focus


def draw_thoughts(canvas: Canvas, centre: Point, thinker: Point) -> None:
    """Draw an arc of dots that grow from the bubble's head to the porthole's rim."""
    away = Vector2(thinker) - centre
    side = 1 if centre[0] < canvas.page.centerx else -1
    # They leave by the inner side, above the ribbon, and go round its end to a bubble below.
    heading = clamp(math.degrees(math.atan2(away.y, abs(away.x))), -40, 14)
    rim = Vector2(RADIUS + 38, 0).rotate(heading)
    start = Vector2(side * rim.x, rim.y) + centre
    below = clamp((away.y - RADIUS) / 120)
    bend = start.lerp(thinker, 0.5)
    bend.x += side * below * max(0, RADIUS + 250 - side * (bend.x - centre[0]))
    bend.y += 90 * below - (1 - below) * 0.12 * abs(thinker[0] - start.x)
    end = Vector2(thinker).move_towards(bend, 84)
    gaps = int(clamp((start.distance_to(bend) + bend.distance_to(end)) / 66, 2, 8))
    for at in range(gaps + 1):
        share = at / gaps
        dot = start.lerp(bend, share).lerp(bend.lerp(end, share), share)
        size = 2 * round(10 + 13 * (1 - share) ** 1.5)
        canvas.put(canvas.shape(_THOUGHT, size), (dot.x, dot.y + 3 * math.sin(canvas.ambient_time * 2 + at)))


def porthole_pictures(canvas: Canvas, level: Level, theme: Theme) -> list[Picture]:
    shaft = shaft_pictures(canvas, theme, _BOARD_WIDTH / level.setup.board.frame.columns)
    return [*shaft, *pictures_matching("maps/porthole", "hud/ribbon")]


def draw_porthole(canvas: Canvas, centre: Point, card: LevelCard, theme: Theme) -> None:
    x, y = centre
    age = 1 if canvas.look.reduced_motion else card.age
    canvas.hotspot(FRect(x - RADIUS, y - RADIUS, 2 * RADIUS, 2 * RADIUS + 60), AtItem(card.level.path))
    canvas.put(_board_in_glass(canvas, card, theme), centre)
    canvas.put(canvas.picture("maps/porthole"), centre)
    _draw_bag(canvas, centre, card.level, age)
    if not card.is_open:
        side = 1 if x < canvas.page.centerx else -1
        canvas.put(canvas.picture("maps/padlock", 96), (x + side * 148, y - 148))
    canvas.put(canvas.picture("hud/ribbon", 520, height=116), (x, y + RADIUS + 8))
    write(canvas, _(card.level.name), (x, y + RADIUS + 10), SIGN._replace(size=40), "center", room=400)
    paragraph(canvas, card.status, FRect(x - 270, y + RADIUS + 58, 540, 76), _NOTE, centred=True)
    if card.remark:
        plate = FRect(0, 0, measure(canvas, card.remark, TAG) + 48, 58).move_to(center=(x, y - RADIUS - 24))
        canvas.panel(plate, radius=29)
        write(canvas, card.remark, plate.center, TAG.tinted(MINT), "center")
    if card.crowned:
        side = 1 if x < canvas.page.centerx else -1
        canvas.put(canvas.picture("hud/crown", 116, angle=side * 42), (x + side * 156, y - 146))


def _draw_bag(canvas: Canvas, centre: Point, level: Level, age: float) -> None:
    """Pin the tokens down the outer side of the rim, in the order that they come."""
    bag = level.setup.bag
    side = -1 if centre[0] < canvas.page.centerx else 1
    step = min(21, 104 / max(1, len(bag)))
    for at, token in enumerate(bag):
        offset = Vector2(RADIUS + 2, 0).rotate((at - (len(bag) - 1) / 2) * step - 12)
        pop = 0.5 + 0.5 * overshoot(age * 4 - at * 0.12)
        place = centre[0] + side * offset.x, centre[1] + offset.y
        canvas.put(token_art(canvas, token, 76 if len(bag) < 6 else 60), place, zoom=(pop, pop))


def _board_in_glass(canvas: Canvas, card: LevelCard, theme: Theme) -> Sprite:
    """The board is as wide as the glass, which travels to and fro between the entrance and the exit."""
    glass = canvas.shape(_DISC, _GLASS)
    board, frame = _whole_board(canvas, card.level, theme), card.level.setup.board.frame
    spare_x, spare_y = board.width - glass.width, board.height - glass.height
    seconds = 2 + spare_y / canvas.scale / _PAN_SPEED
    climbed = 0.5 if canvas.look.reduced_motion else (1 - math.cos(math.pi * card.age / seconds)) / 2
    start, end = (spare_x * column_of(door) / (frame.columns - 1) for door in (frame.entrance, frame.exit))
    x, y = between((start, spare_y), (end, 0), climbed)
    return board.masked(glass, (round(x), round(y)))


def _whole_board(canvas: Canvas, level: Level, theme: Theme) -> Sprite:
    def make() -> Sprite:
        state = level.setup.start()
        frame = state.board.frame
        cell = _BOARD_WIDTH / frame.columns
        room = FRect(_MARGIN - 7, _MARGIN, cell * frame.columns, cell * frame.rows)
        size = canvas.px(_GLASS + 2 * _MARGIN), canvas.px(max(_GLASS, room.h + 2 * _MARGIN))
        sprite = Sprite.blank(size, INK if canvas.look.high_contrast else mix(theme.wall, theme.floor, 0.3))
        with canvas.drawing_on(sprite):
            draw_still(canvas, room, state, theme, Score.at_start(level.setup))
        return sprite

    return canvas.cached(("porthole", level.path, canvas.look.high_contrast, canvas.outfit), make)

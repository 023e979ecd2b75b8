"""The shelf: the bag with what is in it, the third card until it is due, and the round's pennant."""

from __future__ import annotations

import math
from collections.abc import Sequence

from pygame import FRect

from game.engine import State
from game.engine.bag import Token, contents
from game.engine.setup import Setup
from game.engine.turns import SLOTS
from game.playfield.board.pieces import piece, token_art
from game.playfield.hud.badges import draw_badge
from game.playfield.hud.layout import HudLayout
from game.playfield.hud.state import AtReadout, Readout
from game.ui.canvas import Canvas
from game.ui.easing import Point
from game.ui.palette import CREAM, GOLD, INK, WHITE
from game.ui.text import SMALLEST, Style, stamp, write
from game.ui.widgets import columns

_COUNT = Style(SMALLEST, True, WHITE, INK)
_QUEUE_SIZES = (76, 62, 46, 34)


def bag_centre(layout: HudLayout) -> Point:
    return layout.shelf.right - 82, layout.shelf.bottom - 64


def draw_shelf(
    canvas: Canvas, layout: HudLayout, state: State, setup: Setup, holders: Sequence[int | None]
) -> None:
    """Draw the shelf, unless the game lasts only one hand."""
    if len(setup.bag) <= len(SLOTS) and not setup.card:
        return
    room, (x, y) = layout.shelf, layout.pennant
    canvas.put(canvas.picture("hud/pennant", 130), (x, y - 10))
    canvas.put(stamp(canvas, str(max(1, state.turns.round)), 44, WHITE, INK), (x + 17, y - 14))
    canvas.icon("restart", (x - 23, y - 14), 32, GOLD)
    canvas.hotspot(FRect(x - 60, y - 60, 120, 110), AtReadout(Readout.ROUND))
    plank = room.right + 12 - canvas.area.left
    canvas.put(
        canvas.picture("hud/rail", plank + 40, height=60), (room.right - plank / 2 - 8, room.bottom + 18)
    )
    canvas.hotspot(room, AtReadout(Readout.BAG))
    x, y = bag_centre(layout)
    if state.card:
        canvas.put(piece(canvas, "card", 80, -70), (x + 62, y + 18))
    canvas.put(canvas.picture("hud/bag" if state.bag else "hud/bag-empty", 180), (x, y))
    if state.bag:
        canvas.put(stamp(canvas, str(len(state.bag)), 50, WHITE, INK, CREAM), (x, y + 20))
    beside = FRect(room.x, room.y, room.w - 150, room.h)
    if state.open_bag:
        draw_queue(canvas, beside, state.bag, holders)
        return
    counts = contents(state.bag)
    for (token, count), box in zip(counts.items(), columns(beside, max(5, len(counts)), 0), strict=False):
        canvas.put(token_art(canvas, token, box.w - 4), (box.centerx, box.bottom - box.w / 2 + 4))
        write(canvas, str(count), (box.centerx, box.bottom - box.w + 4), _COUNT, "midbottom")


def draw_queue(
    canvas: Canvas, box: FRect, tokens: Sequence[Token], holders: Sequence[int | None] = ()
) -> None:
    """Draw tokens in the order that they will come, as large as lets them all fit.

    `holders` are the players of the last of them, since the animation may lag behind the game.
    """
    size = next(
        (size for size in _QUEUE_SIZES if box.w // size * (box.h // size) >= len(tokens)), _QUEUE_SIZES[-1]
    )
    across = int(box.w // size)
    room = across * int(box.h // size)
    shown = tokens if len(tokens) <= room else tokens[: room - 2]
    top = box.bottom - size * math.ceil(min(len(tokens), room) / across)
    for at, token in enumerate(shown):
        centre = box.x + (at % across + 0.5) * size, top + (at // across + 0.5) * size + 4
        canvas.put(token_art(canvas, token, size), centre)
        if len(tokens) - at <= len(holders) and (holder := holders[at - len(tokens)]) is not None:
            draw_badge(canvas, holder, (centre[0] - size * 0.24, centre[1] + size * 0.36), size * 0.54)
    if more := len(tokens) - len(shown):
        write(canvas, f"+{more}", (box.x + across * size, box.bottom - size / 2), _COUNT, "midright")

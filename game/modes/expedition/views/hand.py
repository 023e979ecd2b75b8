"""The hand, and what is left in the bag."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sequence

from pygame import FRect

from game.engine.events import Discarded, Drawn
from game.engine.expedition.state import Piece
from game.engine.turns import SLOTS
from game.input.targets import AtSlot
from game.modes.expedition.views.playback import ShaftPlayback
from game.modes.expedition.views.topics import Topic
from game.playfield.board.pieces import token_art
from game.playfield.characters import player_picture
from game.ui.canvas import Canvas
from game.ui.easing import between, smooth
from game.ui.palette import INK
from game.ui.text import TAG, write
from game.ui.widgets import columns


def dishes(room: FRect) -> list[FRect]:
    return columns(room, len(SLOTS), 0)


def draw_hand(canvas: Canvas, room: FRect, playback: ShaftPlayback, chosen: int | None, player: int) -> None:
    boxes = dishes(room)
    for slot in sorted(SLOTS, key=lambda slot: slot == chosen):
        box, piece, lit = boxes[slot], playback.shaft.hand[slot], slot == chosen
        dish = player_picture(canvas, "hud/dish-lit", player) if lit else "hud/dish-shared"
        canvas.put(canvas.picture(dish, box.w * (1.45 if lit else 1.16)), box.center, 1 if piece else 0.6)
        if piece:
            canvas.hotspot(box, AtSlot(slot))
            lift = lit * (6 + 3 * math.sin(canvas.ambient_time * 4))
            Topic(piece).draw(canvas, (box.centerx, box.centery - lift), box.w * (1.05 if lit else 0.82))
    event, share = playback.clip and playback.clip.event, smooth(playback.progress(canvas.lag))
    if isinstance(event, Drawn | Discarded):
        x, y = boxes[event.slot].center
        drawn = isinstance(event, Drawn)
        at = between((room.x + 40, y + 100), (x, y), share) if drawn else (x, y + 90 * share)
        canvas.put(token_art(canvas, event.token, boxes[0].w * 0.66), at, 1 if drawn else 1 - share)


def draw_pile(canvas: Canvas, box: FRect, pile: Sequence[Piece]) -> None:
    """The order is a secret, so the tokens are counted by kind."""
    counts = sorted(Counter(piece.token for piece in pile).items())
    box = box.move_to(w=84 + 80 * len(counts))
    canvas.panel(box, INK, opacity=0.92, radius=box.h)
    canvas.hotspot(box, Topic("pile"))
    canvas.put(canvas.picture("hud/bag" if pile else "hud/bag-empty", 64), (box.x + 42, box.centery))
    for at, (token, count) in enumerate(counts):
        x = box.x + 92 + 80 * at
        canvas.put(token_art(canvas, token, 36), (x, box.centery))
        write(canvas, str(count), (x + 25, box.centery), TAG, room=36)

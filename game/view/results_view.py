"""The left side of the results: a win that counts up and hands out its rewards, or a pop and its cause."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect

from game.engine import State
from game.engine.events import Hop
from game.language import _
from game.ui.canvas import Canvas
from game.ui.easing import Point, clamp, overshoot, slowing
from game.ui.palette import CREAM, INK, MINT
from game.ui.text import BANNER, LABEL, SIGN, measure, paragraph, write
from game.view.board.bubble import Mood, draw_bubble
from game.view.board.miniatures import draw_close_up
from game.view.board.pieces import piece
from game.view.scenery.themes import Theme

_COUNTING = 0.9  # seconds
FIRST_REWARD, NEXT_REWARD = 0.5, 0.3  # seconds until the first, and between two


class Tally(NamedTuple):
    figure: int
    text: Callable[[int], str]


def _draw_ribbon(canvas: Canvas, centre: Point, text: str) -> None:
    canvas.put(canvas.picture("hud/ribbon", 540, height=132), centre)
    write(canvas, text, centre, BANNER._replace(size=60), "center", room=400)


def draw_win(
    canvas: Canvas, room: FRect, seconds: float, stars: int, tallies: Sequence[Tally], praise: Sequence[str]
) -> None:
    seconds = 99 if canvas.look.reduced_motion else seconds
    x, y = room.centerx, room.y + 190
    if not canvas.look.high_contrast:
        canvas.put(canvas.picture("hud/sunburst", 480, angle=int(canvas.sway * 8) % 15 * 2), (x, y))
    draw_bubble(canvas, (x, y - 10), 230, Mood.CHEERING)
    _draw_ribbon(canvas, (x, y + 150), _("Home!"))
    y += 260
    for at in range(3 if stars else 0):
        centre = x + (at - 1) * 145, y + 40 - 18 * (at == 1)
        canvas.put(piece(canvas, "no-star", 135), centre)
        if at < stars and (age := seconds - FIRST_REWARD - at * NEXT_REWARD) > -0.2:
            fall = 1 + 1.6 * (1 - overshoot(1 + age * 5))  # it is stamped down from above
            canvas.put(piece(canvas, "star", 135), centre, clamp(1 + age * 5), (fall, fall))
    y += 160 * bool(stars)
    for at, (figure, text) in enumerate(tallies):
        counted = round(figure * slowing((seconds - 0.15 * at) / _COUNTING))
        style = BANNER._replace(size=52) if at == 0 else SIGN._replace(size=34)
        y = write(canvas, text(counted), (x, y - 20), style, "midtop", room=room.w).bottom + 26
    for at, words in enumerate(praise):
        shown = slowing((seconds - FIRST_REWARD - (stars + at) * NEXT_REWARD) * 4)
        box = FRect(0, 0, min(room.w, measure(canvas, words, LABEL) + 100), 64).move_to(
            midtop=(x - 60 * (1 - shown), y)
        )
        canvas.panel(box, MINT, opacity=1, radius=64, edge=INK, alpha=shown)
        canvas.put(piece(canvas, "star", 52), (box.x + 36, box.centery), shown)
        write(canvas, words, (box.x + 70, box.centery), LABEL.tinted(INK), room=box.w - 90, alpha=shown)
        y += 74


def draw_pop(
    canvas: Canvas, room: FRect, state: State, hops: Sequence[Hop], theme: Theme, story: str
) -> None:
    picture = FRect(room.x + 16, room.y + 150, room.w - 32, 400)
    draw_close_up(canvas, picture, state, hops, theme)
    _draw_ribbon(canvas, (room.centerx, picture.top - 30), _("Pop!"))
    words = FRect(picture.x, picture.bottom + 24, picture.w, 240)
    canvas.panel(words, CREAM, opacity=1, radius=30, edge=INK)
    paragraph(canvas, story, words.inflate(-48, -32), LABEL.tinted(INK), centred=True, middle=True)

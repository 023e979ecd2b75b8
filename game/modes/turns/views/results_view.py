"""The left side of the results: a win that hands out its rewards, or a pop and its cause."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.engine import State
from game.engine.events import Hop
from game.language import _
from game.playfield.board.bubble import Mood, draw_bubble
from game.playfield.board.miniatures import draw_close_up
from game.playfield.board.pieces import piece
from game.playfield.hud.badges import draw_sunburst, medal_art
from game.playfield.scenery.themes import Theme
from game.ui.canvas import Canvas
from game.ui.easing import Point, clamp, overshoot, slowing
from game.ui.palette import CREAM, INK, MINT
from game.ui.sprite import Sprite
from game.ui.text import BANNER, LABEL, TAG, line_height, measure, paragraph, write

FIRST_REWARD, NEXT_REWARD = 0.5, 0.3  # seconds until the first, and between two


def _draw_ribbon(canvas: Canvas, centre: Point, text: str) -> None:
    canvas.put(canvas.picture("hud/ribbon", 540, height=132), centre)
    write(canvas, text, centre, BANNER._replace(size=60), "center", room=400)


class Rewards(NamedTuple):
    stars: int
    medal: int
    lines: Sequence[str]  # the first is the headline
    praise: Sequence[str]
    crown: bool


def draw_win(canvas: Canvas, room: FRect, seconds: float, rewards: Rewards) -> None:
    room = room.move(-room.right * (1 - slowing(seconds * 4)), 0)
    x, y = room.centerx, room.y + 150
    if not canvas.look.high_contrast:
        draw_sunburst(canvas, (x, y), 440)
    if rewards.medal:
        _draw_landing(
            canvas,
            medal_art(canvas, rewards.medal, 230),
            (x, y - 14),
            seconds - FIRST_REWARD,
        )
    else:
        draw_bubble(canvas, (x, y - 10), 210, Mood.CHEERING)
    if rewards.crown:
        landed = seconds - FIRST_REWARD - rewards.stars * NEXT_REWARD
        _draw_landing(canvas, canvas.picture("hud/crown", 130, angle=-38), (x - 94, y - 88), landed)
    _draw_ribbon(canvas, (x, y + 160), _("Home!"))
    y += 226
    for at in range(3 if rewards.stars else 0):
        centre = x + (at - 1) * 145, y + 74 - 18 * (at == 1)
        canvas.put(piece(canvas, "no-star", 135), centre)
        if at < rewards.stars:
            _draw_landing(
                canvas, piece(canvas, "star", 135), centre, seconds - FIRST_REWARD - at * NEXT_REWARD
            )
    y += 150 * bool(rewards.stars)
    headline, *lines = rewards.lines
    style = BANNER._replace(size=84 if rewards.medal and not rewards.stars else 52)
    y = write(canvas, headline, (x, y), style, "midtop", room=room.w).bottom + 6
    step = line_height(canvas, TAG) + 8
    sign = FRect(room.x + 12, y, room.w - 24, step * len(lines) + 36)
    canvas.panel(sign)
    for at, line in enumerate(lines):
        write(canvas, line, (x, y + 18 + (at + 0.5) * step), TAG, "center", room=sign.w - 36)
    y = sign.bottom
    for at, words in enumerate(rewards.praise):
        shown = slowing((seconds - FIRST_REWARD - (max(1, rewards.stars) + at) * NEXT_REWARD) * 4)
        box = FRect(0, 0, min(room.w, measure(canvas, words, TAG) + 96), 58)
        box.midtop = x - 60 * (1 - shown), y + 14
        canvas.panel(box, MINT, radius=64, edge=INK, alpha=shown)
        canvas.put(piece(canvas, "star", 48), (box.x + 34, box.centery), shown)
        write(canvas, words, (box.x + 66, box.centery), TAG.tinted(INK), room=box.w - 84, alpha=shown)
        y += 66


def _draw_landing(canvas: Canvas, sprite: Sprite, centre: Point, since_landing: float) -> None:
    if (share := 1 + since_landing * 5) > 0:
        fall = 1 + 1.6 * (1 - overshoot(share))
        canvas.put(sprite, centre, clamp(share), (fall, fall))


def draw_pop(
    canvas: Canvas, room: FRect, state: State, hops: Sequence[Hop], theme: Theme, story: str
) -> None:
    picture = FRect(room.x + 16, room.y + 150, room.w - 32, 400)
    draw_close_up(canvas, picture, state, hops, theme)
    _draw_ribbon(canvas, (room.centerx, picture.top - 62), _("Pop!"))
    words = FRect(picture.x, picture.bottom + 24, picture.w, 240)
    canvas.panel(words, CREAM, radius=30, edge=INK)
    paragraph(canvas, story, words.inflate(-48, -32), LABEL.tinted(INK), centred=True, middle=True)

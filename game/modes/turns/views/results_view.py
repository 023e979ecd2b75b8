"""The left side of the results: a win that counts up and hands out its rewards, or a pop and its cause."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect

from game.engine import State
from game.engine.events import Hop
from game.engine.scoring import Standing
from game.language import _, ngettext, points_text
from game.playfield.board.bubble import Mood, draw_bubble
from game.playfield.board.look_samples import draw_look
from game.playfield.board.miniatures import draw_close_up
from game.playfield.board.pieces import piece
from game.playfield.characters import (
    Feeling,
    Motion,
    draw_character,
    player_colour,
)
from game.playfield.scenery.themes import Theme
from game.scenes.views.trophies import MEDALS
from game.storage.looks import BODIES, Look
from game.ui.canvas import Canvas
from game.ui.easing import Point, clamp, overshoot, slowing
from game.ui.palette import CREAM, INK, MINT
from game.ui.sprite import Sprite
from game.ui.text import BANNER, LABEL, SMALL, TAG, line_height, measure, paragraph, write
from game.ui.widgets import draw_hanging_sign

_COUNTING = 0.9  # seconds
FIRST_REWARD, NEXT_REWARD = 0.5, 0.3  # seconds until the first, and between two


class Tally(NamedTuple):
    figure: int
    text: Callable[[int], str]


def _draw_ribbon(canvas: Canvas, centre: Point, text: str) -> None:
    canvas.put(canvas.picture("hud/ribbon", 540, height=132), centre)
    write(canvas, text, centre, BANNER._replace(size=60), "center", room=400)


class Rewards(NamedTuple):
    stars: int
    medal: int
    tallies: Sequence[Tally]
    praise: Sequence[str]
    notes: Sequence[str]
    crown: bool


def draw_win(canvas: Canvas, room: FRect, seconds: float, rewards: Rewards) -> None:
    seconds = 99 if canvas.look.reduced_motion else seconds
    x, y = room.centerx, room.y + 150
    if not canvas.look.high_contrast:
        canvas.put(canvas.picture("hud/sunburst", 440, angle=int(canvas.ambient_time * 8) % 15 * 2), (x, y))
    if rewards.medal:
        _stamp_down(
            canvas,
            canvas.picture(f"hud/medal-{MEDALS[rewards.medal - 1]}", 230),
            (x, y - 14),
            seconds - FIRST_REWARD,
        )
    else:
        draw_bubble(canvas, (x, y - 10), 210, Mood.CHEERING)
    if rewards.crown:
        landed = seconds - FIRST_REWARD - rewards.stars * NEXT_REWARD
        _stamp_down(canvas, canvas.picture("hud/crown", 130, angle=-38), (x - 94, y - 88), landed)
    _draw_ribbon(canvas, (x, y + 160), _("Home!"))
    y += 226
    for at in range(3 if rewards.stars else 0):
        centre = x + (at - 1) * 145, y + 74 - 18 * (at == 1)
        canvas.put(piece(canvas, "no-star", 135), centre)
        if at < rewards.stars:
            _stamp_down(canvas, piece(canvas, "star", 135), centre, seconds - FIRST_REWARD - at * NEXT_REWARD)
    y += 150 * bool(rewards.stars)
    headline, *lines = (
        text(round(figure * slowing((seconds - 0.15 * at) / _COUNTING)))
        for at, (figure, text) in enumerate(rewards.tallies)
    )
    style = BANNER._replace(size=84 if rewards.medal and not rewards.stars else 52)
    y = write(canvas, headline, (x, y), style, "midtop", room=room.w).bottom + 6
    lines += rewards.notes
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
        canvas.panel(box, MINT, opacity=1, radius=64, edge=INK, alpha=shown)
        canvas.put(piece(canvas, "star", 48), (box.x + 34, box.centery), shown)
        write(canvas, words, (box.x + 66, box.centery), TAG.tinted(INK), room=box.w - 84, alpha=shown)
        y += 66


def draw_new_look(canvas: Canvas, look: Look, seconds: float) -> None:
    """Lower a sign over the tower, once the stars that unlocked the look have landed."""
    share = 1 if canvas.look.reduced_motion else overshoot((seconds - FIRST_REWARD - 4 * NEXT_REWARD) * 2)
    if share <= 0:
        return
    sign = FRect(0, 0, 560, 190).move_to(midtop=(canvas.area.centerx, 250 * share - 210))
    draw_hanging_sign(canvas, sign)
    draw_look(canvas, look, (sign.x + 110, sign.centery + 6), 150 if look in BODIES else 88)
    x, room = sign.x + 370, 320
    write(canvas, _("A new look!"), (x, sign.centery - 34), LABEL.tinted(MINT), "center", room=room)
    write(canvas, _(look.name), (x, sign.centery + 26), BANNER._replace(size=56), "center", room=room)


def _stamp_down(canvas: Canvas, sprite: Sprite, centre: Point, since_landing: float) -> None:
    if (share := 1 + since_landing * 5) > 0:
        fall = 1 + 1.6 * (1 - overshoot(share))
        canvas.put(sprite, centre, clamp(share), (fall, fall))


def draw_standings(
    canvas: Canvas, foot: Point, standings: Sequence[Standing], tally: Sequence[int], *, won: bool
) -> None:
    """Draw a podium, best on the left, with each player's credit and their wins so far in this sitting."""
    width = 190
    for at, (place, player, credit, popped) in enumerate(standings):
        height = 122 + 12 * (len(standings) - place)
        box = FRect(foot[0] + (at - len(standings) / 2) * width, foot[1] - height, width - 6, height)
        canvas.panel(box, edge=player_colour(canvas, player))
        winner = won and place == 1
        feeling = Feeling.DIZZY if popped else Feeling.HAPPY if winner else Feeling.CALM
        motion = Motion.FLYING if popped else Motion.DANCING
        draw_character(canvas, player, (box.centerx, box.y - 54), 124, feeling, motion)
        if popped or winner:
            prize = piece(canvas, "burst", 62) if popped else canvas.picture("hud/crown", 62, angle=-20)
            canvas.put(prize, (box.x + 14, box.y - 4))
        write(
            canvas,
            points_text(credit),
            (box.centerx, box.bottom - 74),
            LABEL,
            "center",
            room=box.w - 24,
        )
        wins = ngettext("{count} win", "{count} wins", tally[player]).format(count=tally[player])
        write(canvas, wins, (box.centerx, box.bottom - 32), SMALL, "center", room=box.w - 24)


def draw_pop(
    canvas: Canvas, room: FRect, state: State, hops: Sequence[Hop], theme: Theme, story: str
) -> None:
    picture = FRect(room.x + 16, room.y + 150, room.w - 32, 400)
    draw_close_up(canvas, picture, state, hops, theme)
    _draw_ribbon(canvas, (room.centerx, picture.top - 30), _("Pop!"))
    words = FRect(picture.x, picture.bottom + 24, picture.w, 240)
    canvas.panel(words, CREAM, opacity=1, radius=30, edge=INK)
    paragraph(canvas, story, words.inflate(-48, -32), LABEL.tinted(INK), centred=True, middle=True)

"""The drums that the characters stand on, and the card of what each has done."""

from __future__ import annotations

import math

from pygame import FRect

from game.engine.party.state import Tally
from game.language import _
from game.playfield.characters import CONFETTI, Feeling, Motion, draw_character, player_colour
from game.playfield.scenery.props import scatter
from game.ui.canvas import Canvas
from game.ui.easing import Point, overshoot
from game.ui.text import SMALL, TAG, write
from game.ui.widgets import rows

CHARACTER = 220
_STEP = 334
_DRUM = 320, 400
_SCRAP = '<rect x="14" y="30" width="72" height="40" fill="{}" transform="rotate({} 50 50)"/>'


def places(room: FRect, count: int) -> list[float]:
    return [room.centerx + (at - (count - 1) / 2) * _STEP for at in range(count)]


def draw_drum(canvas: Canvas, top: Point) -> None:
    """It reaches down to the foot of the window."""
    drum, x = canvas.picture("party/podium"), canvas.px(top[0] - _DRUM[0] / 2)
    y = canvas.px(top[1] - 40)
    canvas.blit(drum, (x, y))
    plain = drum.rect.move_to(y=drum.height // 2, h=drum.height // 2)
    for below in range(y + drum.height - 2, canvas.pixels[1], plain.h - 2):
        canvas.blit(drum, (x, below), part=plain)


def draw_stand(canvas: Canvas, player: int, top: Point, feeling: Feeling, seconds: float) -> None:
    x, y = top[0], top[1] + 200 * (1 - overshoot(seconds * 2.2 - 0.12 * player))
    draw_drum(canvas, (x, y))
    motion = Motion.DANCING if feeling is Feeling.HAPPY else Motion.STILL
    draw_character(canvas, player, (x, y - CHARACTER * 0.42), CHARACTER, feeling, motion)


def draw_tally(canvas: Canvas, player: int, top: Point, tally: Tally) -> None:
    """List the first four things that a player did at all."""
    counts = (
        (_("Brought home"), tally.steered),
        (_("Golden bubbles"), tally.gold),
        (_("Thistles sent"), tally.thistles),
        (_("Pests swatted"), tally.swats),
        (_("Toys worked"), tally.worked),
        (_("Dew taken"), tally.dew),
        (_("Fans wound"), tally.wound),
        (_("Fans placed"), tally.lefts + tally.rights),
    )
    done = [each for each in counts if each[1]][:4] or counts[:1]
    card = FRect(0, 0, _STEP - 10, 208).move_to(midtop=top)
    canvas.panel(card, edge=player_colour(canvas, player))
    for (label, count), line in zip(done, rows(card.inflate(-44, -44).move(0, 6), 4, 44, 0), strict=False):
        figure = write(canvas, str(count), line.midright, TAG, "midright")
        write(canvas, label, line.midleft, SMALL, room=line.w - figure.w - 8)


def draw_confetti(canvas: Canvas, room: FRect) -> None:
    time = canvas.ambient_time
    for at in range(50 if time else 0):
        across, down, pace = scatter(at)
        x = room.x + room.w * across + 30 * math.sin(time * 2 + at)
        y = (down * room.h + time * (110 + 130 * pace)) % (room.h * 0.7)
        scrap = _SCRAP.format(CONFETTI[at % len(CONFETTI)], int(time * 9 + at) % 6 * 30)
        canvas.put(canvas.shape(scrap, 26), (x, room.y + y))

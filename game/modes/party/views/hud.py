"""What stands beside a hall: the clock, the stars or the cup, and the words that cross it."""

from __future__ import annotations

import math

from pygame import FRect

from game.engine.party.state import Game
from game.language import _, points_text
from game.modes.party.cup import ROUNDS_TO_WIN, Cup
from game.modes.party.views.looks import members
from game.modes.party.views.words import clock_text
from game.playfield.hud.badges import draw_badge
from game.ui.canvas import Canvas
from game.ui.easing import Point, clamp, overshoot
from game.ui.palette import CORAL, CREAM, GOLD, INK, PANEL, WHITE
from game.ui.text import BANNER, SIGN, SMALLEST, stamp, write
from game.ui.widgets import wobble

MARGIN = 112  # from the edge of the page to the middle of what stands there
_STAR_MARKS = 0.36, 0.68, 1.0  # up the tube


def draw_clock(canvas: Canvas, centre: Point, game: Game) -> None:
    plate, hurry = FRect(0, 0, 196, 96).move_to(center=centre), game.in_finale and not game.over
    canvas.panel(plate, CORAL if hurry else PANEL, radius=48, lip=6 * hurry)
    beat = game.tick % game.rules.beat_ticks / 60
    jolt = 1 + 0.12 * wobble(canvas, beat) * hurry
    canvas.put(stamp(canvas, clock_text(game), 62, WHITE, INK, CREAM), plate.center, zoom=(jolt, jolt))


def draw_multiplier(canvas: Canvas, centre: Point, game: Game, age: float) -> None:
    """`age` is the seconds since it changed."""
    if game.multiplier > 1:
        jolt = 1 + 0.3 * wobble(canvas, age)
        canvas.put(canvas.picture("hud/rosette", 170), centre, zoom=(jolt, jolt))
        canvas.put(stamp(canvas, f"×{game.multiplier}", 56, WHITE, INK), centre, zoom=(jolt, jolt))


def _filled(score: float, targets: tuple[int, ...]) -> float:
    """Return how full the tube is. Its stars are evenly spaced, whatever they cost."""
    steps = zip((0, *targets), targets, (0, *_STAR_MARKS), _STAR_MARKS, strict=False)
    return sum((top - foot) * clamp((score - low) / max(1, high - low)) for low, high, foot, top in steps)


def draw_star_tube(canvas: Canvas, box: FRect, game: Game, shown: float) -> None:
    """`shown` is the score as far as it has been counted up."""
    tube = FRect(0, box.y + 40, 64, box.h - 110).move_to(centerx=box.centerx)
    canvas.panel(tube, radius=32)
    inside = tube.inflate(-22, -22)
    level = inside.h * _filled(shown, game.targets)
    with canvas.clipped(inside.move_to(h=level, bottom=inside.bottom)):
        canvas.panel(inside, GOLD, radius=21)
    for mark, target in zip(_STAR_MARKS, game.targets, strict=True):
        centre = inside.centerx, inside.bottom - inside.h * mark
        won = shown >= target
        sway = 4 * round(1.5 * math.sin(canvas.ambient_time * 3 + mark * 5)) * won
        canvas.put(
            canvas.picture("pieces/star" if won else "pieces/no-star", 150 if won else 120, angle=sway),
            centre,
        )
    plate = FRect(0, 0, 200, 80).move_to(midbottom=box.midbottom)
    canvas.panel(plate, radius=40)
    write(canvas, points_text(round(shown)), plate.center, BANNER._replace(size=52), "center", room=170)


def draw_wins(canvas: Canvas, centre: Point, wins: int, size: float) -> None:
    count = max(ROUNDS_TO_WIN, min(wins, ROUNDS_TO_WIN + 2))
    for at in range(count):
        place = centre[0] + (at - (count - 1) / 2) * size * 0.66 * ROUNDS_TO_WIN / count, centre[1]
        canvas.put(canvas.picture("pieces/star" if at < wins else "pieces/no-star", size), place)


def draw_cup(canvas: Canvas, top: Point, game: Game, cup: Cup) -> None:
    """List the sides, with the rounds that each has won."""
    card = FRect(0, 0, 196, 76 + 108 * len(cup.wins)).move_to(midtop=top)
    canvas.panel(card)
    title = _("Round {number}").format(number=cup.played + 1)
    write(
        canvas, title, (card.centerx, card.y + 42), SIGN._replace(size=SMALLEST), "center", room=card.w - 30
    )
    for side, wins in enumerate(cup.wins):
        y, players = card.y + 98 + 108 * side, members(game.setup, side)
        for at, player in enumerate(players):
            draw_badge(canvas, player, (card.centerx + (at - (len(players) - 1) / 2) * 56, y), 50)
        draw_wins(canvas, (card.centerx, y + 46), wins, 64)


def draw_call(canvas: Canvas, centre: Point, text: str, size: float, age: float, life: float) -> None:
    """Draw words that spring up, and fade at the end of their life."""
    grown = 1 if canvas.look.reduced_motion else 0.4 + 0.6 * overshoot(age * 5)
    words = stamp(canvas, text, size, WHITE, INK, GOLD)
    canvas.put_clear(words, centre, clamp((life - age) * 6), (grown, grown))

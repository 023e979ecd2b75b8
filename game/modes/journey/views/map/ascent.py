"""The ending's flight: out of the last tower, through the clouds, and into the dawn."""

from __future__ import annotations

import math
from collections.abc import Iterator
from contextlib import contextmanager

from pygame import FRect

from game.modes.journey.views.map.animated_map import GOLDEN
from game.playfield.board.bubble import Mood, draw_bubble
from game.playfield.scenery.silhouettes import draw_silhouettes
from game.scenes.views.wide_picture import draw_wide_picture
from game.ui.canvas import Canvas
from game.ui.easing import clamp, slowing, smooth
from game.ui.pictures import Picture, pictures_matching

_CLIMB_BEGINS, _CLIMB_SECONDS = 1.3, 2.6
ARRIVAL = _CLIMB_BEGINS + _CLIMB_SECONDS  # seconds
_CLOUD_WIDTH = 760


def ascent_pictures(canvas: Canvas) -> list[Picture]:
    night = Picture("ending/night", _night_width(canvas.area))
    return [night, *pictures_matching("ending/dawn", "ending/tower", "ending/cloud")]


def _night_width(area: FRect) -> float:
    return max(2580, area.w, area.h * 2.15)


def draw_ascent(canvas: Canvas, seconds: float, companions: int) -> None:
    climbed = smooth((seconds - _CLIMB_BEGINS) / _CLIMB_SECONDS)
    drop = climbed * (canvas.area.h + 500)
    scenic = not canvas.look.high_contrast
    if not scenic:
        draw_silhouettes(canvas)
    else:
        draw_wide_picture(canvas, "ending/dawn")
        if climbed < 1:
            _draw_night(canvas, drop)
    _draw_companions(canvas, seconds - ARRIVAL + 1.2, companions)
    risen = slowing((seconds - 0.3) / 1.6)
    centre = canvas.on_page((960 + 50 * math.sin(climbed * math.tau), 720 - 330 * risen - 170 * climbed))
    size = 190 + 10 * round(10 * climbed)
    mood = Mood.CHEERING if climbed > 0.8 else Mood.THRILLED
    draw_bubble(
        canvas,
        (centre[0], centre[1] + 10 * math.sin(canvas.ambient_time * 1.5)),
        size,
        mood,
        (0, -(climbed < 0.8)),
    )
    if climbed < 1:
        tower = canvas.picture("ending/tower", 440 * (canvas.area.bottom - canvas.page.y - 530) / 550)
        canvas.put(tower, (canvas.page.centerx, canvas.page.y + 530 + tower.height / canvas.scale / 2 + drop))
        if scenic:
            _draw_clouds(canvas, drop * 1.25 - 420, 900)


def _draw_night(canvas: Canvas, drop: float) -> None:
    """The night slides away below, and a layer of cloud hides its edge."""
    area = canvas.area
    night = canvas.picture("ending/night", _night_width(area))
    canvas.put(night, (area.centerx, night.height / canvas.scale / 2 + drop))
    for lift in (190, 60):
        _draw_clouds(canvas, drop - lift, 380)


def _draw_clouds(canvas: Canvas, y: float, gap: int) -> None:
    for at, x in enumerate(range(gap // 3, int(canvas.area.w) + _CLOUD_WIDTH // 2, gap)):
        canvas.put(canvas.picture("ending/cloud", _CLOUD_WIDTH, flip=at % 2 == 1), (x, y + 26 * (at % 3)))


def _draw_companions(canvas: Canvas, seconds: float, count: int) -> None:
    """They rise from below and gather on both sides, clear of the words."""
    time = canvas.ambient_time
    for at in range(count):
        side, lane, height = 1 if at % 2 else -1, at // 2 * GOLDEN % 1, (at + 0.5) / count
        risen = slowing((seconds - 1.1 * height) / 1.8)
        if risen > 0:
            inner = 200 + 420 * smooth(height * 3 - 0.5)
            x = 960 + side * (inner + (900 - inner) * lane) + 14 * math.sin(time * 0.8 + at)
            y = (
                50
                + 940 * height**1.3
                + 16 * math.sin(time * 1.1 + at * 2)
                + (1 - risen) * (canvas.area.h + 100)
            )
            canvas.put(canvas.picture("pieces/film", 40 + 14 * (at * 7 // 2 % 4)), canvas.on_page((x, y)))


@contextmanager
def easing_in(canvas: Canvas, box: FRect, share: float) -> Iterator[FRect]:
    """Let what is drawn in the yielded box rise into place and fade in."""
    if share >= 1:
        yield box
        return
    pixels = canvas.pixel_rect(box.inflate(60, 100)).clip(canvas.clip)
    behind = canvas.retain(pixels)
    yield box.move(0, 30 * (1 - slowing(share)))
    canvas.blit(behind, pixels.topleft, 1 - clamp(share))

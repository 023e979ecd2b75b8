"""A world's picture, and all that moves on it."""

from __future__ import annotations

import math
from functools import cache

from game.modes.journey.views.map.map_layouts import CHARTS, MapFall, MapWeather
from game.playfield.scenery.silhouettes import draw_silhouettes
from game.scenes.views.wide_picture import draw_wide_picture
from game.ui.canvas import Canvas
from game.ui.easing import Point
from game.ui.pictures import Picture, small_pictures

GOLDEN = 0.618034  # multiples of this never bunch up


def land_pictures(canvas: Canvas, world: str) -> list[Picture]:
    if canvas.look.high_contrast:
        return []
    floaters = (Picture(f"maps/{floater.picture}", floater.width) for floater in CHARTS[world].floaters)
    return [Picture(f"maps/{world}"), *floaters, *small_pictures("maps"), Picture("maps/signpost")]


def draw_land(canvas: Canvas, world: str) -> None:
    if canvas.look.high_contrast:
        draw_silhouettes(canvas, _land_under(world))
        return
    chart, time = CHARTS[world], canvas.ambient_time
    draw_wide_picture(canvas, f"maps/{world}")
    for fall in chart.falls:
        _draw_fall(canvas, fall)
    for at, floater in enumerate(chart.floaters):
        x, y = canvas.on_page(floater.centre)
        phase = math.tau * time / floater.period + at
        centre = x + floater.swing[0] * math.sin(phase), y + floater.swing[1] * math.sin(2 * phase)
        canvas.put(canvas.picture(f"maps/{floater.picture}", floater.width), centre, moving=True)
    for wheel in chart.wheels:
        angle = (time * wheel.speed + wheel.hub[0]) % wheel.symmetry
        sprite = canvas.picture(f"maps/{wheel.picture}", wheel.width)
        canvas.put(sprite, canvas.on_page(wheel.hub), angle=angle, step=2)
    for at, lantern in enumerate(chart.lanterns):
        flicker = 0.7 + 0.2 * math.sin(time * 2.3 + at) + 0.1 * math.sin(time * 7.1 + 3 * at)
        canvas.put(canvas.picture("maps/lamplight"), canvas.on_page(lantern), flicker)
    for at, glint in enumerate(chart.glints):
        if (size := 4 * round(12 * math.sin(time * 1.7 + at * 2.4))) > 0:
            canvas.put(canvas.picture("pieces/sparkle", size), canvas.on_page(glint))
    _draw_weather(canvas, chart.weather)


@cache
def _land_under(world: str) -> list[Point]:
    return CHARTS[world].trail.samples(14)


def _draw_fall(canvas: Canvas, fall: MapFall) -> None:
    x, top = canvas.on_page((fall.x, fall.top))
    for at in range(int(fall.width / 7)):
        fallen = (canvas.ambient_time * 110 / fall.height + at * 0.37) % 1
        centre = x + (at * GOLDEN % 1 - 0.5) * (fall.width - 12), top + 14 + (fall.height - 30) * fallen**1.4
        canvas.put(canvas.picture("maps/streak"), centre, math.sin(math.pi * fallen))
    puffs = int(fall.width / 14) + 2
    for at in range(puffs):
        size = 30 + 2 * round(3 * math.sin(canvas.ambient_time * 5 + at * 2.2))
        centre = x + (at - (puffs - 1) / 2) * 16, top + fall.height + at % 2 * 7
        canvas.put(canvas.picture("maps/puff", size), centre)


def _draw_weather(canvas: Canvas, weather: MapWeather) -> None:
    time, room = canvas.ambient_time, canvas.area.inflate(100, 100)
    for at in range(weather.flecks):
        nearness = 0.6 + 0.2 * (at % 3)
        x = at * GOLDEN * room.w + time * weather.velocity[0] * nearness + 22 * math.sin(time * 0.9 + at)
        y = at * at * 0.137 * room.h + time * weather.velocity[1] * nearness
        angle = time * 90 + at * 75 if weather.tumbles else 0
        sprite = canvas.picture(f"maps/{weather.picture}", weather.width * nearness)
        canvas.put(sprite, (room.x + x % room.w, room.y + y % room.h), angle=angle, step=15, moving=True)

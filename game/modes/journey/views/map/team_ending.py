"""The team's ending: four balloons rise over the bay, with a lantern for every level."""

from __future__ import annotations

import math

from game.modes.journey.views.map.animated_map import GOLDEN
from game.modes.journey.views.map.ascent import ARRIVAL
from game.playfield.board.bubble import Mood, draw_bubble
from game.playfield.characters import (
    Feeling,
    Motion,
    draw_character,
    player_picture,
)
from game.playfield.scenery.silhouettes import draw_silhouettes
from game.scenes.views.wide_picture import draw_wide_picture
from game.ui.canvas import Canvas
from game.ui.easing import slowing, smooth
from game.ui.pictures import Picture, pictures_matching

# Each seat's balloon comes to rest at a place, and has a width.
_BALLOONS = (((350, 330), 250), ((650, 190), 200), ((1270, 190), 200), ((1570, 330), 250))


def flotilla_pictures(_canvas: Canvas) -> list[Picture]:
    return [*pictures_matching("ending/bay", "maps/team-balloon-*")]


def draw_flotilla(canvas: Canvas, seconds: float, lanterns: int) -> None:
    if canvas.look.high_contrast:
        draw_silhouettes(canvas)
    else:
        draw_wide_picture(canvas, "ending/bay")
    time, below = canvas.ambient_time, canvas.area.h + 200
    for at in range(lanterns):
        risen, side = slowing((seconds - 0.1 * at) / ARRIVAL), 1 if at % 2 else -1
        x = 960 + side * (620 + 300 * (at // 2 * GOLDEN % 1)) * risen + 12 * math.sin(time * 0.7 + at)
        y = 60 + 740 * at / lanterns + 14 * math.sin(time + 2 * at) + (1 - risen) * below
        canvas.put(canvas.picture("maps/sky-lantern", 70 + 16 * (at % 3)), canvas.on_page((x, y)))
    for seat, ((x, y), width) in enumerate(_BALLOONS):
        risen = smooth((seconds - 0.25 * seat) / (ARRIVAL - 1))
        centre = canvas.on_page((x, y + 12 * math.sin(time * 0.9 + 2 * seat) + (1 - risen) * below))
        canvas.put(canvas.picture(player_picture(canvas, "maps/team-balloon", seat), width), centre)
        basket = centre[0], centre[1] + width * 0.5
        draw_character(canvas, seat, basket, width * 0.5, Feeling.HAPPY, Motion.DANCING)
    risen = smooth(seconds / ARRIVAL)
    centre = canvas.on_page((960 + 240 * math.sin(risen * math.tau), 880 - 670 * risen))
    draw_bubble(canvas, centre, 90 + 10 * round(18 * risen), Mood.CHEERING if risen > 0.8 else Mood.THRILLED)

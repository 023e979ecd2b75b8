"""What a finished world gives: its postcard, in a shower of confetti."""

from __future__ import annotations

import math

from pygame import FRect

from game.language import _
from game.modes.journey.views.map.animated_map import GOLDEN
from game.modes.journey.views.map.captions import draw_star_count, star_count_width
from game.playfield.board.bubble import Mood, draw_bubble
from game.playfield.board.bubble_trail import trail_fleck
from game.storage.levels import World
from game.ui.canvas import Canvas
from game.ui.easing import overshoot, slowing
from game.ui.palette import CREAM
from game.ui.text import LABEL, paragraph
from game.ui.widgets import draw_ribbon

_SCRAPS = 44


def draw_prize(canvas: Canvas, world: World, seconds: float, stars: str, crowns: str) -> None:
    canvas.veil()
    x, y = canvas.on_page((960, 440))
    if not canvas.look.high_contrast:
        canvas.put(canvas.picture("hud/sunburst", 1000), (x, y), slowing(seconds * 2))
    if not canvas.look.reduced_motion:
        _draw_confetti(canvas, seconds)
    grown = overshoot(seconds * 2)
    canvas.put(canvas.picture(f"maps/postcard-{world.id}", 720, angle=-4), (x, y), zoom=(grown, grown))
    draw_bubble(canvas, (x + 350, y + 150), 210, Mood.CHEERING, zoom=(grown, grown))
    title = _("{world} is finished!").format(world=_(world.name))
    draw_ribbon(canvas, title, (x, y - 320 - 240 * (1 - slowing(seconds * 2.5))), room=1500)
    if seconds > 0.5:
        draw_star_count(canvas, (x - 50 - star_count_width(canvas, stars), y + 300), stars)
        draw_star_count(canvas, (x + 30, y + 300), crowns, "hud/crown")
        sign = FRect(0, 0, 1240, 104).move_to(center=(x, y + 412))
        canvas.panel(sign, radius=40)
        words = _("Its scenery and music are yours. Choose them on the table of a classic game.")
        paragraph(canvas, words, sign.inflate(-60, -12), LABEL.tinted(CREAM), centred=True, middle=True)


def _draw_confetti(canvas: Canvas, seconds: float) -> None:
    area = canvas.area
    for at in range(_SCRAPS):
        fallen = seconds * (190 + 40 * (at % 4)) - at * at * 37 % area.h
        if fallen > 0:
            x = at * GOLDEN % 1 * area.w + 30 * math.sin(seconds * 2 + at)
            canvas.put(trail_fleck(canvas, "confetti", at, 60), (x, fallen % (area.h + 80) - 40))

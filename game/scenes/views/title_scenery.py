"""The title's scenery: a valley and its tower, seen over a wall."""

import math

from pygame import FRect

from game.playfield.board.bubble import Mood, draw_bubble
from game.playfield.board.bubble_trail import trail_fleck
from game.ui.canvas import Canvas
from game.ui.palette import INK, NIGHT
from game.ui.pictures import Picture, pictures_matching

WALL_FOOT = "#222c78"
_WALL_TOP = 880  # from the top of the page
_VIEW = (1920, 940)
# Each with its height, width, speed and head start.
_CLOUDS = ((120, 260, 7, 1050), (330, 380, 11, 200), (430, 300, 15, 1500))
_GULLS = ((0, 0, 44), (42, -20, 36), (62, 14, 30))


def terrace_pictures(canvas: Canvas) -> list[Picture]:
    if canvas.look.high_contrast:
        return []
    others = pictures_matching("title/tower", "title/rainbow", "title/parapet", "title/cloud")
    return [Picture("title/view", _VIEW[0] * _view_zoom(canvas)), *others]


def _view_zoom(canvas: Canvas) -> float:
    return max(canvas.area.w / _VIEW[0], (canvas.page.y + _VIEW[1]) / _VIEW[1]) + 0.002


def draw_valley(canvas: Canvas) -> None:
    if canvas.look.high_contrast:
        canvas.fill(NIGHT)
        return
    area, page, time = canvas.area, canvas.page, canvas.ambient_time
    foot = page.y + _VIEW[1]
    cover = _view_zoom(canvas)
    canvas.put(canvas.picture("title/view", _VIEW[0] * cover), (area.centerx, foot - _VIEW[1] * cover / 2))
    for y, width, speed, start in _CLOUDS:
        x = (start + speed * time) % (area.w + width) - width / 2
        canvas.put(canvas.picture("title/cloud", width), (x, page.y + y), moving=True)
    balloon = page.x + 104 + 24 * math.sin(time * 0.21), page.y + 340 + 30 * math.sin(time * 0.33)
    canvas.put(canvas.picture("title/balloon", 84), balloon, moving=True)
    lead = (page.x + 1130 - 36 * time) % (area.w + 300) - 100
    for number, (dx, dy, width) in enumerate(_GULLS):
        beat = abs(int(time * 7 + number) % 4 - 2)
        height = page.y + 62 + dy + 8 * math.sin(time * 0.8 + number)
        canvas.put(canvas.picture(f"title/gull-{beat}", width), (lead + dx, height), moving=True)
    tower = page.x + 1690
    flutter = 90 + 2 * round(3 * math.sin(time * 5))
    canvas.put(canvas.picture("title/flag", flutter, height=60), (tower + flutter / 2, page.y + 192))
    canvas.put(canvas.picture("title/tower"), (tower + 40, page.y + 550))


def draw_big_bubble(canvas: Canvas, gaze: tuple[int, int], away: float) -> None:
    """Draw the big bubble on its rainbow. As `away` goes to 1, it floats off the top of the window."""
    if away >= 1:
        return
    page, time = canvas.page, canvas.ambient_time
    x, y = page.x + 1310, page.y + 276
    if not canvas.look.high_contrast:
        canvas.put(canvas.picture("title/rainbow"), (x - 230, y + 214), 1 - 3 * away)
        for number in range(6):  # flecks slide down the trail
            along = (time * 0.13 + number / 6) % 1
            at = x - 120 - 400 * along, y + 150 + 210 * along**0.6 + 30 * math.sin(number * 2.4)
            fade = min(1, 8 * along, 5 * (1 - along)) - 3 * away
            canvas.put(trail_fleck(canvas, canvas.outfit.trail, number, 64 + number % 3 * 14), at, fade)
    y -= away**2 * (y + 280)
    for name, dx, dy, width in (
        ("gold-dew", 222, -70, 104),
        ("dew", -170, -210, 84),
        ("film", -1190, -130, 110),
        ("film", -1240, -56, 52),
        ("film", -1150, -206, 46),
    ):
        canvas.put(
            canvas.picture(f"pieces/{name}", width),
            (x + dx, y + dy + 9 * math.sin(time * 1.3 + dx)),
            moving=True,
        )
    for dx, dy, width in ((-190, -130, 64), (176, 150, 52), (-216, -76, 32)):
        twinkle = 4 * round(width * (0.8 + 0.25 * math.sin(time * 3 + dy)) / 4)
        canvas.put(canvas.picture("pieces/sparkle", twinkle), (x + dx, y + dy))
    draw_bubble(canvas, (x, y), 370, Mood.THRILLED, gaze)


def draw_parapet(canvas: Canvas) -> None:
    area, top = canvas.area, canvas.page.y + _WALL_TOP
    plain = canvas.look.high_contrast
    below = FRect(0, top + (0 if plain else 186), area.w + 2, area.h)
    canvas.fill(INK if plain else WALL_FOOT, canvas.pixel_rect(below))
    if plain:
        return
    length = canvas.picture("title/parapet")
    for left in range(0, canvas.pixels[0], length.width):  # in pixels, so that no seam opens
        canvas.blit(length, (left, canvas.px(top)))
    canvas.put(canvas.picture("title/shrub-left"), (74, top + 60))
    canvas.put(canvas.picture("title/shrub-right", flip=True), (area.right - 74, top + 60))

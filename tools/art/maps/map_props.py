"""What several maps have: stairs, bridges, water, lanterns and towers."""

from collections.abc import Sequence
from itertools import pairwise

from pygame import Vector2

from game.modes.journey.views.map.map_layouts import MapFall
from tools.art.colours import CORAL, CREAM, SHADE, WHITE, mix
from tools.art.curves import Point, spline, taper
from tools.art.maps.diorama import BOTTOM, LEFT, WIDTH, Diorama, spaced
from tools.art.motifs.buildings import SANDSTONE, Stonework, cylinder_shading, masonry, roof
from tools.art.raster import Painting, Shadow
from tools.art.svg import at, box, halo, line, linear, oval, path

TIMBER = "#6e4030"


def stairs(course: Sequence[Vector2], tread: str = "#fff0c8", riser: str = "#cf9a70") -> str:
    shapes = ""
    for x, y in sorted(spaced(course, 17), key=lambda point: point.y):
        shapes += box(x - 28, y - 4, 72, 24, 6, SHADE, 0.25) + box(x - 36, y - 8, 72, 24, 6, riser)
        shapes += box(x - 36, y - 8, 72, 11, 5, tread)
    return shapes


def boardwalk(course: Sequence[Vector2], plank: str = "#e8a868", rope: str = "#ffe2b0") -> str:
    """Draw planks along a line, between posts and ropes."""
    deck = taper(course, lambda _share: 48)
    shapes = at(4, 18, path(deck, SHADE, 0.25)) + at(0, 7, path(deck, TIMBER))
    sides: tuple[list[Vector2], list[Vector2]] = [], []
    for index, (point, following) in enumerate(pairwise(spaced(course, 11))):
        heading = (following - point).as_polar()[1]
        board = box(-6, -29, 12, 58, 3, mix(plank, WHITE, index % 3 * 0.1), edge=TIMBER, edge_width=1.5)
        shapes += at(point.x, point.y, board, turn=heading)
        for side, across in zip(sides, (-29, 29), strict=True):
            side.append(point + Vector2(0, across).rotate(heading))
    for side in filter(None, sides):
        posts = [*side[:-2:4], side[-1]]
        shapes += "".join(line(f"M{x} {y + 8}v-32", TIMBER, 7) for x, y in posts)
        for a, b in pairwise(posts):
            sag = (a + b) / 2
            shapes += line(f"M{a.x} {a.y - 20}Q{sag.x} {sag.y - 6} {b.x} {b.y - 20}", rope, 3.5)
    return shapes


def footbridge(start: Point, end: Point, plank: str = "#e8a868") -> str:
    """Draw the sagging bridge to a side islet."""
    middle = Vector2(start).lerp(end, 0.5) + Vector2(0, 14)
    return boardwalk(spline([start, middle, end], 40), plank)


def pond(x: float, y: float, radius: float, bank: str = "#eaf7c0") -> str:
    depth = radius * 0.28
    water = oval(x, y, radius, depth, linear(0, y - depth, 0, y + depth, "#2f9fe0", "#7fe0f8"))
    return oval(x, y, radius + 7, depth + 5, bank) + water


def waterfall(fall: MapFall) -> str:
    """Draw the sheet of water, over which its streaks and foam move in the game."""
    x, top, width, height = fall
    paint = linear(0, top, 0, top + height, "#4fc8f5", "#8fe4fc", "#e8fcff")
    shapes = oval(x, top + height + 6, width * 0.95, 20, WHITE, 0.45)
    shapes += box(x - width / 2, top - 10, width, height + 14, 12, paint)
    shapes += box(x + width * 0.3, top, width * 0.2, height, 5, "#2f8fe0", 0.25)
    for share in (-0.34, -0.1, 0.16):
        shapes += line(f"M{x + share * width} {top + 14 + share * 20}v{height * 0.6}", WHITE, 3, 0.5)
    return shapes + line(f"M{x - width / 2 + 6} {top}Q{x} {top + 8} {x + width / 2 - 6} {top}", WHITE, 5, 0.7)


def light_lanterns(scene: Diorama, post: str = "#3a2a66") -> None:
    """Stand a lamp post under each of the chart's lights."""
    lamp = oval(0, 60, 56, 17, "#ffd070", 0.3) + halo(0, 0, 60, "#ffc860", 0.6) + line("M0 12V58", post, 6)
    lamp += oval(0, 59, 11, 5, post) + path("M-12 -12H12L8 14H-8Z", "#fff0a8", edge=post)
    lamp += path("M-16 -12L0 -25L16 -12Z", post, edge=post)
    for x, y in scene.chart.lanterns:
        scene.place(x, y + 60, at(x, y, lamp), 26)


def round_tower(
    x: float, y: float, width: float, height: float, tiles: str = CORAL, stone: Stonework = SANDSTONE
) -> Painting:
    """Paint a round tower standing on (x, y)."""
    left, top = x - width / 2, y - height
    whole = Painting(width * 2, height + width * 1.3, x - width, top - width)
    walls = whole.layer(masonry(left, top, width, height, 22, int(x), stone))
    walls.shade(cylinder_shading(left - 2, top, width + 4, height + 22))
    whole.draw(walls, shadow=Shadow(12, 4, 6, 0.3))
    return whole.draw(roof(x, top + 2, width * 0.68, width * 0.82, colour=tiles))


def striped_tent(x: float, y: float, scale: float, colour: str) -> str:
    """Draw a round tent standing on (x, y), 150 wide and 150 tall, with its door lit."""
    shapes = oval(14, 2, 86, 14, SHADE, 0.3)
    for stripe in range(8):
        tone, left = (colour, CREAM)[stripe % 2], -64 + 16 * stripe
        shapes += box(left, -62, 16.5, 66 - abs(stripe - 3.5), 0, mix(tone, SHADE, 0.1 + stripe * 0.04))
    shapes += path("M-22 4Q-8 -22 0 -50Q8 -22 22 4Z", linear(0, -50, 0, 4, "#ff9c40", "#fff0a0"))
    for stripe in range(8):
        tone, left = mix((CREAM, colour)[stripe % 2], SHADE, max(0, stripe - 3) * 0.06), -76 + 19 * stripe
        right = left + 19
        gore = f"M0 -128Q{left * 0.3} -84 {left} -62q9.5 20 19 0Q{right * 0.3} -84 0 -128Z"
        shapes += path(gore, tone)
    shapes += line("M0 -126V-152", TIMBER, 3) + path("M1 -153L28 -145L1 -137Z", colour)
    return at(x, y, shapes, scale)


def mist(top: float, bottom: float, colour: str, opacity: float = 1) -> str:
    """Draw a haze that thickens from nothing at `top`, and goes on below `bottom`."""
    paint = linear(0, top, 0, bottom, (0, colour, 0), (1, colour, opacity))
    return box(LEFT, top, WIDTH, BOTTOM - top, 0, paint)

"""A map being built: terraces of land, the trail over them, and what stands about."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from random import Random

from PIL import Image, ImageDraw
from pygame import Vector2

from game.modes.journey.views.map.map_layouts import CHARTS, PICTURE_SIZE
from tools.art.colours import GRASS_SHADE, SHADE, SUN, WHITE, mix
from tools.art.curves import Point, polar, polygon, polyline, rounded, spline
from tools.art.motifs.plants import flower
from tools.art.raster import SCREEN_HEIGHT, SCREEN_WIDTH, Painting, Shadow
from tools.art.svg import at, box, line, linear, oval, path

WIDTH, HEIGHT = PICTURE_SIZE
LEFT, TOP = (SCREEN_WIDTH - WIDTH) // 2, (SCREEN_HEIGHT - HEIGHT) // 2
RIGHT, BOTTOM = LEFT + WIDTH, TOP + HEIGHT

Prop = Callable[[float, float, float], str]  # draws itself standing on (x, y), at a scale
Crossing = Callable[[Sequence[Vector2]], str]


@dataclass(frozen=True)
class Terrain:
    """The colours of a terrace; the defaults are a meadow on sandstone."""

    turf: tuple[str, str] = ("#b9e868", "#6cc650")  # near, then far
    rock: tuple[str, ...] = ("#ffd9a0", "#eba873", "#b0768a")  # from the top down
    fringe: str = "#479d54"
    shadow: str = GRASS_SHADE
    light: str = "#eaffa0"
    tufts: str | None = "#3a9e50"
    blooms: tuple[str, ...] = (WHITE, "#ffe27a", "#ffc0d8")


def outline(rim: Sequence[Point]) -> list[Vector2]:
    """Return a smooth loop through the points."""
    return spline([rim[-1], *rim, *rim[:2]], 20)[20:-20]


def blob(x: float, y: float, radius_x: float, radius_y: float) -> list[Point]:
    """Return the rim of an uneven oval, clockwise."""
    random = Random(x + y)
    spokes = (polar(random.uniform(0.92, 1.08), angle) for angle in range(0, 360, 40))
    return [(x + across * radius_x, y + down * radius_y) for across, down in spokes]


class Diorama:
    """It remembers where there is level ground, so that the trail and the props can find it."""

    def __init__(self, world: str) -> None:
        self.chart = CHARTS[world]
        self.painting = Painting(WIDTH, HEIGHT, LEFT, TOP)
        self.random = Random(world)
        self._trail = [Vector2(point) for point in self.chart.trail.samples(6)]
        self._ground = Image.new("1", PICTURE_SIZE)
        self._props: list[tuple[float, str]] = []
        # The words under the porthole want quiet ground.
        x, y = self.chart.porthole
        self._taken: list[tuple[Point, float]] = [
            ((x + across, y + 335), 60) for across in (-140, -50, 50, 140)
        ]

    def terrace(self, rim: Sequence[Point], height: float, terrain: Terrain) -> None:
        """Raise land whose top has this clockwise rim, in front of what is there already."""
        edge = outline(rim)
        front = [point for point, following in pairwise(edge) if following.x < point.x]
        left, right = min(point.x for point in edge), max(point.x for point in edge)
        top, bottom = min(point.y for point in edge), max(point.y for point in edge)
        frame = Painting(right - left + 40, bottom - top + height + 80, left - 20, top - 20)
        cliff = frame.layer(self._cliff(front, height, terrain) + self._fringe(front, terrain))
        self.painting.draw(cliff, shadow=Shadow(14, 12, 14, 0.4, terrain.shadow))
        turf = frame.layer(path(polygon(edge), linear(0, bottom, 0, top, *terrain.turf)))
        turf.shade(self._marks(left, top, right, bottom, terrain))
        self.painting.draw(turf.rim(0, -6, 2, terrain.light, 0.8).rim(0, 4, 3, terrain.light, 0.4))
        ground = ImageDraw.Draw(self._ground)
        face = [*front, *(point + Vector2(0, height) for point in reversed(front))]
        for points, level in ((face, 0), (edge, 1)):
            ground.polygon([(point.x - LEFT, point.y - TOP) for point in points], level)

    def _cliff(self, front: Sequence[Vector2], height: float, terrain: Terrain) -> str:
        """Draw a row of rounded pillars, the farthest first."""
        random, pillars = self.random, []
        left, right = min(point.x for point in front) + 3, max(point.x for point in front) - 3
        x = left
        while x < right - 6:
            width = random.uniform(44, 100)
            width = right - x if right - x - width < 30 else width
            heights = [point.y for point in front if x - 20 <= point.x <= x + width + 20]
            top, foot = min(heights), sum(heights) / len(heights) + height * random.uniform(0.92, 1.04)
            gloom = 0.2 * (x - left) / (right - left) + random.uniform(0, 0.14)
            paint = linear(0, foot - height, 0, foot, *(mix(tone, SHADE, gloom) for tone in terrain.rock))
            corners = [(x, top), (x + width, top), (x + width, foot), (x, foot)]
            shapes = path(rounded(corners, 16), paint)
            shapes += box(x + width * 0.66, top + 4, width * 0.34, foot - top - 4, 14, SHADE, 0.2)
            shapes += box(x + 5, top + 8, 5, (foot - top) * 0.7, 3, mix(terrain.rock[0], SUN, 0.6), 0.35)
            for _ in range(int(height / 70)):
                crack = (
                    f"M{x + 6} {foot - height * random.uniform(0.1, 0.7)}l{width * 0.4} 5l{width * 0.3} -3"
                )
                shapes += line(crack, SHADE, 3, 0.22)
            pillars.append((foot, shapes))
            x += width - 5
        return "".join(shapes for _foot, shapes in sorted(pillars))

    def _fringe(self, front: Sequence[Vector2], terrain: Terrain) -> str:
        left, right = min(point.x for point in front) + 21, max(point.x for point in front) - 21
        dense = [a.lerp(b, t / 4) for a, b in pairwise(front) if a.distance_to(b) < 60 for t in range(4)]
        lobes = [
            (min(right, max(left, x)), y + 5, self.random.uniform(18, 24), self.random.uniform(11, 23))
            for x, y in spaced(dense, 22)
        ]
        under = "".join(oval(*lobe, mix(terrain.rock[-1], SHADE, 0.6)) for lobe in lobes)
        return at(0, 8, under) + "".join(oval(*lobe, terrain.fringe) for lobe in lobes)

    def _marks(self, left: float, top: float, right: float, bottom: float, terrain: Terrain) -> str:
        random, shapes = self.random, ""
        for index in range(int((right - left) * (bottom - top) / 1700)):
            x, y = random.uniform(left, right), random.uniform(top, bottom)
            if index % 3 == 0:
                tone = random.choice((terrain.light, terrain.fringe))
                shapes += oval(x, y, random.uniform(30, 80), random.uniform(8, 18), tone, 0.16)
            elif index % 3 == 1 and terrain.tufts:
                shapes += at(x, y, line("M-6 0l-2 -7M0 0v-10M6 0l2 -7", terrain.tufts, 2.5, 0.5))
            elif index % 2:
                shapes += flower(x, y, 0.45, colour=(colour := random.choice(terrain.blooms)), heart=colour)
        return shapes

    def _is_level(self, x: float, y: float) -> bool:
        pixel = min(max(0, int(x - LEFT)), WIDTH - 1), min(max(0, int(y - TOP)), HEIGHT - 1)
        return bool(self._ground.getpixel(pixel))

    def pave(self, crossing: Crossing, colours: tuple[str, str] = ("#ffecbc", "#e8bc80")) -> None:
        """Lay the trail: a road on level ground, and a `crossing` wherever it leaves that."""
        road = bridges = ""
        for level, run in groupby(range(len(self._trail)), lambda index: self._is_level(*self._trail[index])):
            first, *rest = run
            last = first + len(rest)
            if level and len(rest) > 2:
                course = polyline(self._trail[first + 2 : last])
                road += at(0, 4, line(course, SHADE, 56, 0.22)) + line(course, colours[1], 52)
                road += at(0, 2, line(course, colours[0], 44))
            elif not level:
                bridges += crossing(self._trail[max(0, first - 2) : last + 3])
        self.painting.draw(road + bridges)

    def reserve(self, x: float, y: float, radius: float) -> None:
        """Keep scattered props away from here."""
        self._taken.append(((x, y), radius))

    def place(self, x: float, y: float, shapes: str, radius: float = 40) -> None:
        """Stand a prop on (x, y), where its shapes already are."""
        self._props.append((y, shapes))
        self.reserve(x, y, radius)

    def scatter(self, prop: Prop, count: int, scale: tuple[float, float], height: float = 80) -> None:
        """Stand up to `count` props on free ground, where their `height` hides none of the trail."""
        for _ in range(count * 120):
            x, y = self.random.uniform(LEFT, RIGHT), self.random.uniform(TOP, BOTTOM)
            size = self.random.uniform(*scale)
            if count and self._is_free(x, y, size * height):
                self.place(x, y, prop(x, y, size), 16 + size * height * 0.25)
                count -= 1

    def _is_free(self, x: float, y: float, height: float) -> bool:
        return (
            all(self._is_level(x + dx, y + dy) for dx, dy in ((-24, 0), (24, 0), (0, -8), (0, 12)))
            and all(math.dist((x, y), place) > radius + height * 0.25 for place, radius in self._taken)
            and all(
                point.distance_to((x, y - up)) > 58 for point in self._trail[::3] for up in (0, height * 0.7)
            )
        )

    def raise_props(self) -> None:
        """Paint what has been placed and scattered, the farthest first."""
        self.painting.draw("".join(shapes for _y, shapes in sorted(self._props)))
        self._props.clear()


def spaced(points: Sequence[Vector2], gap: float) -> list[Vector2]:
    """Thin out a dense line, so that its points are about `gap` apart."""
    kept = [points[0]]
    for point in points:
        if point.distance_to(kept[-1]) >= gap:
            kept.append(point)
    return kept

"""Hollow Rock's map: a mine railway that spirals in over a glowing lake, to a great crystal."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from random import Random

from pygame import Vector2

from tools.art.colours import INK, WHITE, mix
from tools.art.curves import polygon, polyline, rounded
from tools.art.maps.diorama import BOTTOM, LEFT, RIGHT, TOP, WIDTH, Diorama, Terrain, blob, spaced
from tools.art.maps.map_props import footbridge, light_lanterns, mist
from tools.art.motifs.sky import sky
from tools.art.raster import Glow, Painting
from tools.art.svg import at, box, disc, halo, line, linear, oval, path

_ROCK = Terrain(
    ("#c8a0f8", "#a080e8"), ("#8c60c8", "#4c3898", "#2c4ca0"), "#7450c0", "#180f48", "#e0c0ff", "#58e0d8",
    ("#8cf8f0", "#ffb0f0"),
)  # fmt: skip
_GEMS = ("#58e0f8", "#f878e0", "#b890ff")
_CAPS = ("#40e8d0", "#ff78b8", "#ffb858")
# Each rock's middle and radii, and its height above the lake.
# fmt: off
_STACKS = ((1190, 345, 250, 62, 130), (1610, 500, 185, 92, 130), (770, 490, 165, 92, 130),
           (1240, 655, 205, 74, 90), (1840, 370, 80, 32, 170), (890, 705, 95, 44, 80),
           (1570, 830, 200, 92, 110), (2120, 760, 190, 70, 130), (20, 940, 420, 90, 160),
           (590, 915, 250, 82, 140), (1150, 935, 200, 70, 130), (1800, 1010, 190, 56, 130))
# fmt: on


def hollow_rock_map() -> Painting:
    scene = Diorama("teleports")
    painting, random = scene.painting, scene.random
    _cavern(scene)
    ripples = (oval(x, y + height, a * 1.1, b * 1.1, "#70f0f8", 0.5) for x, y, a, b, height in _STACKS)
    painting.draw("".join(ripples), blur=16)
    for x, y, radius_x, radius_y, height in _STACKS:
        scene.terrace(blob(x, y, radius_x, radius_y), height, _ROCK)
    painting.draw(footbridge((1680, 450), (1800, 378), "#c08878"))
    scene.pave(_trestle, ("#fce4f4", "#9c70d0"))
    painting.light(halo(1250, 560, 330, "#58c8f8", 0.4))
    painting.draw(_crystals(1260, 640, 2.5, "#58e0f8"), glow=Glow("#8cf0ff", 36, 0.9))
    scene.reserve(1260, 640, 90)
    scene.reserve(1690, 460, 60)
    scene.place(1840, 370, _crystals(1855, 370, 1.1, "#f878e0"))
    light_lanterns(scene, "#2c1c60")
    scene.scatter(lambda x, y, size: _crystals(x, y, size, random.choice(_GEMS)), 20, (0.5, 1))
    scene.scatter(partial(_mushrooms, random), 26, (0.6, 1.2), 56)
    scene.raise_props()
    painting.draw(mist(980, BOTTOM, "#281868", 0.7))
    near = (
        _crystals(x, 1170, size, gem)
        for x, size, gem in (
            (-220, 3.2, _GEMS[1]),
            (860, 1.7, _GEMS[2]),
            (1420, 1.9, _GEMS[1]),
            (2130, 3.4, _GEMS[0]),
        )
    )
    return painting.draw("".join(near), blur=5)


def _cavern(scene: Diorama) -> None:
    painting, random = scene.painting, scene.random
    sky(painting, ("#1c1054", "#38208c", "#6c40c0"), 460)
    painting.draw(halo(1200, 330, 760, "#f088e0", 0.6))
    for colour, width, count, blur in (("#5c38b0", 34, 14, 8), ("#3c248c", 60, 7, 4)):
        columns = ""
        for index in range(count):
            x, half = LEFT + (index + random.random()) * WIDTH / count, width * random.uniform(0.7, 1.3)
            waist = random.uniform(180, 300)
            columns += path(
                f"M{x - half * 1.6} {TOP}Q{x + half * 0.5} {waist} {x - half * 1.3} 480H{x + half * 1.3}"
                f"Q{x - half * 0.1} {waist} {x + half * 1.6} {TOP}Z",
                colour,
            )
        painting.draw(columns, blur=blur)
    lake = linear(0, 430, 0, BOTTOM, (0, "#8868e0", 0), (0.06, "#6868dc"), (0.35, "#2c80d0"), (1, "#202078"))
    shapes = box(LEFT, 430, WIDTH, BOTTOM - 430, 0, lake) + halo(1200, 740, 620, "#48e8f0", 0.6)
    for _ in range(170):
        x, y = random.uniform(LEFT, RIGHT), random.uniform(480, BOTTOM)
        shapes += oval(x, y, random.uniform(14, 60), 2, "#a8f4ff", random.uniform(0.12, 0.4))
    for x in range(LEFT + 40, RIGHT, 170):
        shapes += _crystals(
            x + random.uniform(-50, 50),
            468,
            random.uniform(0.4, 1),
            mix(random.choice(_GEMS), "#7858d0", 0.5),
        )
    painting.draw(shapes)
    # The viaduct that the cart runs along.
    viaduct = "".join(f"M{x} 232V440M{x} 236l45 60l45 -60" for x in range(1080, 1800, 90))
    painting.draw(
        line(viaduct, "#46288c", 7)
        + line("M1020 231H1900", "#38207c", 12)
        + line("M1020 225H1900", "#d0a8f8", 3)
    )
    for x, side in ((1010, 1), (1900, -1)):
        crag = [
            (x - 150, TOP),
            (x + 130, TOP),
            (x + 60, 140),
            (x + 46, 300),
            (x + 110, 470),
            (x - 120, 470),
            (x - 50, 280),
            (x - 70, 120),
        ]
        pillar = painting.layer(
            path(rounded(crag, 50), linear(0, 0, 0, 470, "#341c7c", "#5434a8", "#6858cc"))
        ).trimmed()
        painting.draw(pillar.rim(-9 * side, 0, 6, "#c888f0", 0.7))
    for colour, reach in (("#40248c", 210), ("#28145e", 120)):
        teeth: list[tuple[float, float]] = [(LEFT - 80, TOP - 40)]
        for x in range(LEFT - 40, RIGHT + 80, 74):
            length = reach * random.uniform(0.25, 1) * (0.6 + abs(x - 1200) / 1100)
            teeth += [(x, random.uniform(0, 30)), (x + 36, 20 + length)]
        roof = painting.layer(path(rounded([*teeth, (RIGHT + 80, TOP - 40)], 14), colour))
        painting.draw(roof.rim(-4, -4, 3, "#b078f0", 0.5))
    worms = ((random.uniform(LEFT, RIGHT), random.uniform(TOP, 170)) for _ in range(90))
    painting.draw("".join(halo(x, y, 12, "#70f8e8", 0.6) + disc(x, y, 2, "#d8fff8") for x, y in worms))


def _trestle(course: Sequence[Vector2]) -> str:
    """Draw mine rails on timber legs."""
    shapes = ""
    for x, y in spaced(course, 46):
        legs = linear(0, y, 0, y + 120, (0, "#6c4058"), (1, "#3c3888", 0))
        shapes += line(f"M{x - 14} {y}l-6 120M{x + 14} {y}l6 120M{x - 15} {y + 30}l32 40", legs, 7)
    rails: tuple[list[Vector2], list[Vector2]] = [], []
    for point, following in pairwise(spaced(course, 16)):
        heading = (following - point).as_polar()[1]
        shapes += at(
            point.x, point.y, box(-6, -30, 12, 60, 3, "#c8885c", edge="#5c3450", edge_width=2), turn=heading
        )
        for rail, across in zip(rails, (-18, 18), strict=True):
            rail.append(point + Vector2(0, across).rotate(heading))
    for rail in filter(None, rails):
        shapes += at(0, 3, line(polyline(rail), INK, 6)) + line(polyline(rail), "#e8e0ff", 4.5)
    return shapes


def _crystals(x: float, y: float, scale: float, colour: str) -> str:
    shapes = halo(0, -30, 76, colour, 0.45) + oval(0, 0, 40, 9, colour, 0.4)
    for foot, length, half, lean in (
        (-18, 44, 9, -38),
        (18, 50, 10, 34),
        (-9, 66, 11, -16),
        (3, 86, 14, 5),
        (12, 30, 8, 18),
    ):
        shoulder = half * 1.4 - length
        prism = [(-half * 0.7, 0), (-half, shoulder), (0, -length), (half, shoulder), (half * 0.7, 0)]
        facets = path(
            polygon(prism),
            linear(0, -length, 0, 0, mix(colour, WHITE, 0.55), colour, mix(colour, "#4830b0", 0.5)),
        )
        facets += path(polygon([(half * 0.25, 0), (half * 0.3, shoulder + 3), *prism[2:]]), "#4028a8", 0.35)
        facets += path(polygon([*prism[:3], (-half * 0.4, shoulder + 3), (-half * 0.35, 0)]), WHITE, 0.35)
        shapes += at(foot, 2, facets, turn=lean)
    return at(x, y, shapes, scale)


def _mushrooms(random: Random, x: float, y: float, scale: float) -> str:
    colour = random.choice(_CAPS)
    one = path("M-6 0Q-2 -16 -4 -30H5Q4 -14 8 0Z", "#f0e4ff") + oval(0, -29, 24, 6, mix(colour, INK, 0.4))
    one += path(
        "M-26 -30C-24 -60 24 -60 26 -30Q0 -24 -26 -30Z",
        linear(0, -54, 0, -26, mix(colour, WHITE, 0.5), colour),
    )
    one += "".join(
        disc(dx, dy, radius, WHITE, 0.85) for dx, dy, radius in ((-12, -39, 3.5), (3, -45, 3), (14, -36, 2.6))
    )
    return at(
        x, y, halo(0, -30, 64, colour, 0.5) + one + at(24, 5, one, 0.55, 12), scale, flip=int(x) % 2 == 0
    )


PICTURES = {"maps/teleports": hollow_rock_map}

"""The Lantern Fair's map: tents and a big wheel on a headland, after sundown. The team's ending is off it."""

from functools import partial
from random import Random

from tools.art.colours import CORAL, CREAM, GOLD, PLAYERS, WHITE, Tones, mix
from tools.art.curves import Point, polar, polygon, polyline, spline
from tools.art.maps.diorama import BOTTOM, HEIGHT, LEFT, RIGHT, TOP, WIDTH, Diorama, Terrain, blob
from tools.art.maps.map_props import light_lanterns, stairs, striped_tent
from tools.art.motifs.land import hill
from tools.art.motifs.plants import bush, tree
from tools.art.motifs.sky import cloud, sky
from tools.art.pieces.enamel import around
from tools.art.places.summit_motifs import sky_lantern
from tools.art.raster import Glow, Painting
from tools.art.svg import at, box, disc, halo, line, linear, oval, path

_LAWN = Terrain(
    ("#48b890", "#309098"), ("#c888a8", "#805898", "#383c88"), "#207880", "#141858", "#b0f0b0", "#1c7078",
    ("#ffe27a", "#ffb0d8"),
)  # fmt: skip
_DUSKY: Tones = ("#144c68", "#1c7478", "#38a488", "#a0d890")
_HUB = (1120, 250)  # of the big wheel
_POST = "#40306c"
_BIG_TOP = "#f0507c"
# fmt: off
_HEADLAND = ((-420, 700), (-150, 560), (160, 480), (520, 450), (900, 470), (1260, 540), (1440, 700),
             (1450, 890), (1300, 1000), (950, 1010), (620, 1030), (200, 1020), (-380, 1010))
_TENTS = ((470, 880, 0.72), (900, 868, 0.78), (500, 688, 0.8), (1130, 668, 0.72))
_GARLANDS = (((90, 400), (330, 380)), ((590, 370), (900, 390)),
             ((610, 600), (830, 596)), ((-160, 760), (150, 740)))
# fmt: on


def lantern_fair_map() -> Painting:
    scene = Diorama("fair")
    painting = scene.painting
    _bay(painting, scene.random, 500)
    painting.draw(
        _fireworks(((720, 290, 84), (1420, 150, 70), (120, 310, 64), (-170, 180, 110), (2060, 250, 120)))
    )
    scene.terrace(blob(1110, 470, 230, 52), 60, _LAWN)
    scene.terrace(_HEADLAND, 200, _LAWN)
    scene.terrace(blob(1790, 1010, 170, 50), 70, _LAWN)
    scene.pave(stairs, ("#ffe4c0", "#c890a0"))
    x, y = _HUB
    legs = f"M{x - 100} {y + 226}L{x} {y}L{x + 100} {y + 226}M{x - 72} {y + 164}H{x + 72}"
    scene.place(
        x, y + 226, halo(x, y, 300, "#ffb0d0", 0.4) + line(legs, _POST, 18) + line(legs, "#e0c8f0", 9), 120
    )
    scene.place(460, 486, halo(460, 430, 220, GOLD, 0.35) + striped_tent(460, 486, 1.5, _BIG_TOP), 130)
    for (x, y, scale), colour in zip(_TENTS, PLAYERS, strict=False):
        glow = oval(x, y + 8, 100, 26, "#ffd070", 0.3) + halo(x, y - 20, 110, GOLD, 0.35)
        scene.place(x, y, glow + striped_tent(x, y, scale, mix(colour, CORAL, 0.08)), 70)
    for start, end in _GARLANDS:
        scene.place(start[0], start[1] + 100, _garland(start, end), 20)
    light_lanterns(scene, _POST)
    scene.scatter(partial(tree, tones=_DUSKY, shadow=_LAWN.shadow), 26, (0.7, 1.2))
    scene.scatter(
        lambda x, y, size: bush(x, y - 8, 30, 14, int(x), size, tones=_DUSKY, bloom=GOLD), 22, (0.5, 0.6), 24
    )
    scene.raise_props()
    return painting.draw(_big_wheel().moved(*_HUB))


def fair_from_the_bay() -> Painting:
    painting = Painting(WIDTH, HEIGHT, LEFT, TOP)
    _bay(painting, Random(4), 860)
    bursts = (
        (170, 170, 130),
        (1740, 150, 120),
        (1830, 560, 80),
        (90, 600, 70),
        (-190, 380, 120),
        (2110, 360, 130),
    )
    painting.draw(_fireworks(bursts))
    shore = [(LEFT - 40, 830), (60, 880), (330, 960), (560, 1140)]
    for side, land in enumerate((shore, [(1920 - x, y) for x, y in reversed(shore)])):
        painting.draw(hill(land, *_LAWN.turf, floor=BOTTOM))
        for step, (inset, y) in enumerate(((-110, 900), (90, 950), (270, 1040))):
            x = 1920 - inset if side else inset
            tent = striped_tent(x, y, 0.9 + step / 10, PLAYERS[(step + 2 * side) % 4])
            painting.draw(tree(x + 90, y - 6, 0.9, tones=_DUSKY) + halo(x, y - 30, 150, GOLD, 0.4) + tent)
    return painting


def _bay(painting: Painting, random: Random, horizon: int) -> None:
    sky(painting, ((0, "#141c68"), (0.45, "#2c48a8"), (0.75, "#9058b8"), (1, "#ff9c98")), horizon)
    stars = ((random.uniform(LEFT, RIGHT), random.uniform(TOP, horizon * 0.7)) for _ in range(300))
    painting.draw(
        "".join(disc(x, y, random.uniform(0.8, 2.2), WHITE, 1 - max(0, y) / horizon) for x, y in stars)
    )
    for left in range(LEFT, RIGHT + 200, 520):
        painting.draw(
            cloud(left, horizon + 6, 460, left, tall=0.18, lit="#ffb8b0", shade="#9858b0"), opacity=0.8
        )
    water = linear(0, horizon, 0, BOTTOM, (0, "#d880b0"), (0.2, "#5858b8"), (1, "#182470"))
    shapes = box(LEFT, horizon, WIDTH, BOTTOM - horizon, 0, water)
    for _ in range(320):
        x, y = random.uniform(LEFT, RIGHT), random.uniform(horizon + 8, BOTTOM)
        shapes += oval(x, y, random.uniform(12, 50), 2, random.choice(PLAYERS[:4]), random.uniform(0.15, 0.5))
    painting.draw(shapes)


def _fireworks(bursts: tuple[tuple[int, int, int], ...]) -> str:
    shapes = ""
    for index, (x, y, radius) in enumerate(bursts):
        colour = PLAYERS[index % 4]
        ray = line("M30 0H88", linear(30, 0, 88, 0, (0, colour, 0), (1, colour)), 3.5) + disc(
            97, 0, 3.4, CREAM
        )
        inner = at(0, 0, around(ray, 14, 13), 0.6)
        shapes += at(x, y, halo(0, 0, 150, colour, 0.22) + around(ray, 14) + inner, radius / 100)
    return shapes


def _garland(start: Point, end: Point) -> str:
    cord = spline([start, ((start[0] + end[0]) / 2, (start[1] + end[1]) / 2 + 26), end], 12)
    shapes = "".join(line(f"M{x} {y}v100", _POST, 5) for x, y in (start, end)) + line(
        polyline(cord), _POST, 2.5
    )
    for index, (x, y) in enumerate(cord[2:-1:3]):
        colour = PLAYERS[index % 4]
        shapes += (
            halo(x, y + 11, 30, colour, 0.7) + oval(x, y + 11, 9, 11, colour) + oval(x, y + 11, 4, 8, CREAM)
        )
    return shapes


def _big_wheel() -> Painting:
    frame = around(line("M0 0L166 0L{} {}".format(*polar(110, 15)), "#f0e0ff", 3.5), 12)
    frame += path(polygon([polar(110, angle) for angle in range(15, 375, 30)]), "none", edge="#f0e0ff")
    frame += disc(0, 0, 166, "none", edge=_BIG_TOP, edge_width=10) + around(disc(166, 0, 3.5, CREAM), 48)
    car = disc(166, 0, 21, GOLD, edge=CORAL, edge_width=5) + disc(166, 0, 11, CREAM)
    lights = around(car, 12) + around(disc(110, 0, 6, PLAYERS[1]), 12, 15)
    hub = disc(0, 0, 24, _BIG_TOP, edge=CREAM, edge_width=5) + disc(0, 0, 9, GOLD)
    return Painting.centred(420).draw(frame).draw(lights + hub, glow=Glow("#ffc860", 8, 0.9))


PICTURES = {
    "maps/fair": lantern_fair_map,
    "maps/sky-lantern": lambda: Painting.centred(120).draw(sky_lantern(0, 0, 1.5)),
    "ending/bay": fair_from_the_bay,
}

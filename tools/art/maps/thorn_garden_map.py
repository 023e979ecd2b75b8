"""Thorn Garden's map: lawns round a hedge maze, below a glasshouse, at an autumn sunset."""

from functools import partial
from random import Random

from tools.art.colours import CREAM, GOLD, SHADE, WHITE, Tones
from tools.art.curves import arch, polar, polyline, spline, taper
from tools.art.maps.diorama import BOTTOM, LEFT, RIGHT, Diorama, Terrain, blob
from tools.art.maps.map_props import footbridge, light_lanterns, mist, pond, stairs
from tools.art.motifs.land import hill, island
from tools.art.motifs.plants import bush, cypress, flower, ivy, leaf, tree
from tools.art.motifs.sky import birds, cloud, sky, sun_rays
from tools.art.raster import Painting
from tools.art.svg import at, box, disc, halo, line, linear, oval, path, tinted

_LAWN = Terrain(
    ("#a8c850", "#d8c858"), ("#f8b888", "#c87078", "#7c4078"), "#5c8c48", "#4c2458", "#fff0a0", "#6c9040",
    ("#f06838", "#ffb030", "#e04858"),
)  # fmt: skip
_AMBER: Tones = ("#b84838", "#e87830", "#ffa83c", "#ffdc78")
_CRIMSON: Tones = ("#7c2458", "#b8344c", "#e85c50", "#ff9c70")
_BOX: Tones = ("#24544c", "#347850", "#60a04c", "#b8cc60")
_ROSE = "#ff4868"
# fmt: off
_GARDEN = ((-420, 760), (-200, 600), (60, 520), (260, 430), (560, 410), (900, 440), (1250, 470), (1440, 600),
           (1480, 790), (1390, 940), (1120, 1020), (760, 1025), (400, 1010), (0, 1040), (-380, 1010))
# fmt: on


def thorn_garden_map() -> Painting:
    scene = Diorama("turns")
    painting = scene.painting
    _distance(scene)
    scene.terrace(_GARDEN, 220, _LAWN)
    scene.terrace(blob(1000, 375, 270, 66), 72, _LAWN)
    scene.pave(partial(stairs, tread="#ffe8c8", riser="#c8807c"), ("#ffe4bc", "#d89878"))
    nook = island(
        1545, 1000, 100, 3, turf=("#e8d868", "#a8c850"), rock=("#8c4068", "#402468"), turf_shade=SHADE
    )
    nook += _briar(1520, 994, -0.6) + _briar(1580, 998, 0.8) + _topiary(1548, 1004, 0.7)
    painting.draw(nook + footbridge((1360, 925), (1480, 996)))
    scene.reserve(1360, 925, 50)
    scene.place(1000, 350, _glasshouse(1000, 352), 150)
    scene.place(985, 750, _maze(985, 752), 130)
    for x in (850, 1120):
        scene.reserve(x, 750, 110)
    scene.place(440, 640, _fountain(440, 640), 90)
    for x, y in ((662, 690), (232, 668)):
        scene.place(x, y, _rose_arch(x, y), 80)
    light_lanterns(scene, "#58305c")
    scene.scatter(partial(tree, tones=_AMBER, shadow=SHADE), 18, (0.85, 1.35))
    scene.scatter(partial(tree, tones=_CRIMSON, shadow=SHADE), 12, (0.8, 1.2))
    scene.scatter(_topiary, 18, (0.75, 1), 70)
    scene.scatter(
        lambda x, y, size: bush(x, y - 8, 32, 16, int(x), size, tones=_BOX, bloom=_ROSE), 22, (0.5, 0.6), 26
    )
    creepers = ((820, 420), (1130, 436), (1210, 420), (640, 1028), (980, 1036), (1290, 990))
    painting.draw(
        "".join(
            ivy([(x, y), (x + 5, y + 30), (x, y + 58)], x, 20, 0.65, tones=_CRIMSON, bloom=None)
            for x, y in creepers
        )
    )
    scene.raise_props()
    near = _briar(2080, 1170, -2) + _briar(-220, 1170, 1.8)
    near += bush(1990, 1090, 350, 100, 4, 1.7, tones=_CRIMSON, bloom="#ffb0a0")
    return painting.draw(near, blur=4)


def _distance(scene: Diorama) -> None:
    painting, random = scene.painting, scene.random
    sky(painting, ("#583c9c", "#c0589c", "#ff8c68", "#ffd880"), 430)
    sun_rays(painting, 640, 340, glare="#ffe8a0", rays="#ffc070", reach=1100)
    painting.draw(disc(640, 340, 76, "#fff8d0"), blur=3)
    for x, y, width in ((-120, 330, 460), (1400, 370, 480), (1900, 280, 440), (330, 400, 300)):
        painting.draw(cloud(x, y, width, x, tall=0.2, lit="#ffd8a8", shade="#d86c98"), opacity=0.9)
    ridges = (
        (400, "#d8789c", "#f0a088"),
        (480, "#b86090", "#e08880"),
        (620, "#a05880", "#c87878"),
        (820, "#804878", "#a86078"),
    )
    for depth, (y, top, bottom) in enumerate(ridges):
        crest = [(x, y + random.uniform(-34, 34)) for x in range(LEFT - 50, RIGHT + 330, 330)]
        woods = "".join(
            random.choice((partial(tree, tones=_AMBER), partial(tree, tones=_CRIMSON), cypress))(
                spot.x, spot.y + 18, 0.3 + depth * 0.2
            )
            for spot in random.sample(spline(crest), 56)
        )
        painting.draw(hill(crest, top, bottom, floor=BOTTOM) + tinted(woods, top, 0.75 - depth * 0.13))
    painting.draw(mist(700, BOTTOM, "#c87090", 0.6) + birds(800, 270, colour="#70386c"))


def _maze(x: float, y: float) -> str:
    """Draw rings of hedge, each with its gaps, as a pile of slices from the ground up."""
    rings = ((205, ((100, 250), (266, 440))), (146, ((20, 170), (194, 356))), (88, ((120, 420),)))
    walls = ""
    for radius, arcs in rings:
        for start, end in arcs:
            points = (polar(radius, angle) for angle in range(start, end + 1, 2))
            walls += polyline((across, down * 0.52) for across, down in points)
    for angle, inner, outer in ((60, 146, 205), (215, 88, 146), (320, 146, 205)):
        walls += polyline(
            (across, down * 0.52) for across, down in (polar(inner, angle), polar(outer, angle))
        )
    shapes = oval(0, 2, 228, 122, "#f0cc98") + at(10, 6, line(walls, SHADE, 20, 0.3))
    for rise in range(0, 16, 2):
        shapes += at(0, -rise, line(walls, _BOX[0] if rise < 6 else _BOX[1], 18))
    shapes += at(0, -17, line(walls, _BOX[2], 16)) + at(-2, -20, line(walls, _BOX[3], 5, 0.7))
    random = Random(1)
    for _ in range(26):
        radius, arcs = random.choice(rings)
        across, down = polar(radius, random.uniform(*random.choice(arcs)))
        shapes += flower(across, down * 0.52 - 12, 0.55, colour=_ROSE, heart="#ffb0b8")
    return at(x, y, shapes + tree(0, 10, 0.9, tones=_CRIMSON, shadow=SHADE))


def _glasshouse(x: float, y: float) -> str:
    glass = linear(0, -190, 0, 0, "#a8e0e0", "#ffe8b0", "#ffb860")
    shapes = oval(20, 2, 190, 18, SHADE, 0.3) + halo(0, -70, 230, "#ffe090", 0.5)
    wing = path("M60 0V-100H120Q160 -96 160 -52V0Z", glass, edge=CREAM, edge_width=5)
    wing += bush(108, -22, 40, 20, 3, 0.55, tones=_BOX, bloom=_ROSE)
    wing += line("M85 0V-100M110 0V-100M135 0V-96M60 -56H160", CREAM, 3)
    shapes += wing + at(0, 0, wing, flip=True)
    shapes += path("M-68 0V-118C-68 -205 68 -205 68 -118V0Z", glass, edge=CREAM, edge_width=6)
    shapes += tinted(tree(0, -20, 1.4, tones=_BOX), "#ffd890", 0.35)
    ribs = "M-36 0V-118Q-34 -172 0 -183Q34 -172 36 -118V0M0 -183V-70M-68 -118H68M-68 -70H68M-57 -152H57"
    shapes += line(ribs, CREAM, 3.5) + path("M-56 -124Q-50 -164 -24 -172Q-40 -150 -42 -124Z", WHITE, 0.6)
    shapes += box(-166, -10, 332, 16, 5, "#e8a888") + path(
        arch(0, -58, 20, 4), "#fff4b8", edge=CREAM, edge_width=5
    )
    return at(
        x,
        y,
        shapes + box(-12, -196, 24, 14, 5, CREAM) + line("M0 -196v-20", GOLD, 4) + disc(0, -218, 6, GOLD),
    )


def _fountain(x: float, y: float) -> str:
    shapes = oval(0, 10, 84, 27, "#c8807c") + pond(0, 0, 77, "#ffe8c8") + box(-7, -44, 14, 46, 5, "#f0c8a8")
    shapes += path("M-32 -48Q0 -18 32 -48Z", "#ffe8c8") + oval(0, -48, 32, 7, "#8fe4fc")
    jets = "M0 -50Q-6 -100 -26 -74Q-46 -46 -50 -4M0 -50Q6 -100 26 -74Q46 -46 50 -4"
    return at(x, y, shapes + line(jets, "#e0faff", 4, 0.85))


def _topiary(x: float, y: float, scale: float) -> str:
    shapes = oval(14, 1, 24, 6, SHADE, 0.3) + line("M0 -10V-50", "#7c4840", 4)
    shapes += path("M-13 -16H13L9 2H-9Z", "#e07850") + box(-15, -19, 30, 6, 3, "#f8a070")
    for height, radius in ((-38, 19), (-66, 13)) if int(x) % 2 else ((-33, 16), (-54, 12), (-70, 8)):
        shapes += disc(0, height, radius, _BOX[0]) + disc(-2, height - 2, radius * 0.84, _BOX[1])
        shapes += disc(-4, height - 4, radius * 0.56, _BOX[2]) + disc(-6, height - 6, radius * 0.22, _BOX[3])
    return at(x, y, shapes, scale)


def _rose_arch(x: float, y: float) -> str:
    random = Random(x)
    hoop = spline([(-52, 10), (-52, -56), (-30, -94), (0, -104), (30, -94), (52, -56), (52, 10)], 9)
    shapes = line(polyline(hoop), CREAM, 7)
    for tone in _BOX[:3]:
        for point in hoop[2:-2]:
            spot = point.x + random.uniform(-8, 8), point.y + random.uniform(-8, 8)
            shapes += leaf(*spot, 0.5, random.uniform(0, 360), colour=tone)
    shapes += "".join(flower(point.x, point.y, 0.85, colour=_ROSE, heart="#ffb0b8") for point in hoop[4:-2:5])
    return at(x, y, shapes)


def _briar(x: float, y: float, scale: float) -> str:
    """Draw a thorny shoot, which curls to the left if its scale is negative."""
    stem = spline([(0, 0), (-12, -50), (10, -100), (46, -108), (52, -78), (32, -72)], 8)
    shapes = ""
    for index, (point, following) in enumerate(zip(stem[3:32:4], stem[4::4], strict=False)):
        turn = (following - point).as_polar()[1] + index % 2 * 180
        shapes += at(point.x, point.y, path("M-6 0L0 -22L6 0Z", "#ff5a6a"), turn=turn)
    shapes += path(taper(stem, lambda t: 24 - 21 * t), "#48205c")
    return at(x, y, shapes, abs(scale), flip=scale < 0)


PICTURES = {"maps/turns": thorn_garden_map}

"""Breezeway's map: a terraced hill of meadows and windmills, on a windy morning."""

from functools import partial

from PIL import ImageOps

from tools.art.colours import BLOSSOM, DEEP_GREENS, GRASS_SHADE, INK, SHADE, WHITE
from tools.art.maps.diorama import Diorama, Terrain
from tools.art.maps.map_props import footbridge, mist, pond, round_tower, stairs, waterfall
from tools.art.motifs.buildings import WINDMILL_HUB, bunting, house, windmill, window
from tools.art.motifs.land import island, valley
from tools.art.motifs.plants import bush, cypress, ivy, tree
from tools.art.motifs.sky import birds, cloud, sky, sun_rays
from tools.art.raster import Painting, Shadow
from tools.art.svg import at, disc, line, oval

# fmt: off
_TERRACES = (
    (((-420, 900), (-200, 790), (20, 790), (200, 810), (420, 778), (700, 785), (1100, 770), (1500, 700),
      (1610, 760), (1600, 870), (1490, 960), (1290, 1000), (1000, 1035), (640, 1010), (300, 1050),
      (-40, 1030), (-380, 1050)), 300),
    (((620, 590), (700, 475), (930, 430), (1250, 445), (1530, 480), (1580, 550), (1530, 635), (1400, 690),
      (1170, 712), (950, 722), (720, 694)), 135),
    (((1020, 335), (1080, 268), (1280, 236), (1480, 262), (1545, 335), (1440, 398), (1250, 396),
      (1100, 396)), 110),
)
_CREEPERS = ((700, 692, 80), (900, 728, 70), (990, 730, 50), (1290, 404, 70), (1500, 386, 70),
             (1160, 720, 60))
# fmt: on


def breezeway_map() -> Painting:
    scene = Diorama("fans")
    painting = scene.painting
    _distance(painting)
    for rim, height in _TERRACES:
        scene.terrace(rim, height, Terrain())
    scene.pave(stairs)
    painting.draw(island(1770, 650, 125, 7) + footbridge((1550, 590), (1690, 645)))
    stream = pond(1466, 342, 46) + line("M1462 346Q1432 360 1430 392", "#4fc8f5", 40)
    painting.draw(pond(1420, 575, 88) + stream + waterfall(scene.chart.falls[0]))
    painting.draw(round_tower(1420, 286, 76, 88)).draw(round_tower(1335, 286, 116, 154))
    painting.draw(window(1331, 196, 0.45) + window(1417, 236, 0.3))
    for x, y, radius in (
        (1420, 575, 90),
        (1450, 345, 60),
        (1335, 280, 70),
        (1420, 280, 50),
        (1545, 590, 60),
        (1160, 270, 50),
    ):
        scene.reserve(x, y, radius)
    _settle(scene)
    creepers = "".join(
        ivy([(x, y), (x + 6, y + n / 2), (x - 2, y + n)], x, 20, 0.65) for x, y, n in _CREEPERS
    )
    painting.draw(creepers, shadow=Shadow(3, 5, 3, 0.35, SHADE))
    scene.raise_props()
    painting.draw(cloud(1800, 1170, 760, 4, tall=0.27))
    hedge = bush(60, 1125, 420, 76, 2, 1.7, tones=DEEP_GREENS, bloom="#ffb0b8")
    return painting.draw(hedge, blur=4)


def _distance(painting: Painting) -> None:
    sky(painting, horizon=760)
    sun_rays(painting, 620, -80)
    for x, y, width, seed in (
        (820, 420, 560, 6),
        (20, 600, 560, 1),
        (1760, 600, 520, 4),
        (2160, 380, 380, 2),
    ):
        painting.draw(cloud(x, y, width, seed))
    hills = Painting(1920, 1140)
    valley(hills, drop=-40)
    # The valley is as wide as the page, and mirror images carry it on to both sides.
    for shift in (-1920, 1920):
        painting.draw(_mirrored(hills).moved(shift, 0))
    painting.draw(hills).draw(mist(640, 1080, "#a8dcf0", 0.6) + birds(1130, 200))


def _mirrored(painting: Painting) -> Painting:
    other = painting.layer()
    other.image = ImageOps.mirror(painting.image)
    return other


def _settle(scene: Diorama) -> None:
    for wheel in scene.chart.wheels:
        x, y = wheel.hub[0] - WINDMILL_HUB[0] * 1.05, wheel.hub[1] - WINDMILL_HUB[1] * 1.05
        scene.place(x, y, windmill(x, y, 1.05, None), 70)
    scene.place(760, 850, house(770, 850, 0.85), 50)
    scene.place(1000, 868, house(1000, 868, 0.8, tiles="#4a8fd8"), 50)
    scene.place(1790, 650, tree(1820, 648, 1.1, tones=BLOSSOM) + house(1750, 650, 0.8, tiles="#ffb52e"))
    scene.place(1240, 280, cypress(1245, 280, 0.8) + cypress(1210, 284, 0.6) + _flags())
    scene.scatter(tree, 20, (0.65, 1.05))
    scene.scatter(partial(tree, tones=BLOSSOM), 8, (0.7, 1))
    scene.scatter(_sheep, 10, (0.95, 1.1), 26)
    scene.scatter(
        lambda x, y, size: bush(x, y - 8, 30 * size, 14 * size, int(x), 0.5, bloom=WHITE), 14, (0.8, 1.2), 24
    )


def _flags() -> str:
    return line("M1110 282V196", "#8a5440", 5) + bunting((1110, 198), (1280, 160), 18, 7, 0.5)


def _sheep(x: float, y: float, scale: float) -> str:
    shapes = oval(4, 2, 20, 5, GRASS_SHADE, 0.3) + line("M-8 -8V1M7 -8V1", INK, 3)
    shapes += "".join(
        disc(*puff, "#fffaf0") for puff in ((-9, -14, 9), (0, -19, 10), (8, -14, 9), (0, -11, 8))
    )
    shapes += oval(-17, -18, 7, 6, "#4a4470") + disc(-19, -19, 1.3, WHITE)
    return at(x, y, shapes, scale, flip=int(x) % 2 == 0)


PICTURES = {"maps/fans": breezeway_map}

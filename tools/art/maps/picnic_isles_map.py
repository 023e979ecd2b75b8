"""The Picnic Isles' map: orchards afloat in an afternoon sky, with a blanket spread for each of four."""

from functools import partial

from tools.art.colours import BLOSSOM, CORAL, CREAM, GRASS_SHADE, PLAYERS, WHITE, WOOD, mix
from tools.art.curves import polygon
from tools.art.maps.diorama import LEFT, RIGHT, Diorama, Terrain, blob
from tools.art.maps.map_props import boardwalk, mist, pond, striped_tent, waterfall
from tools.art.motifs.buildings import bunting, house, windmill
from tools.art.motifs.land import island
from tools.art.motifs.plants import bush, tree
from tools.art.motifs.sky import balloon, birds, cloud, sky, sun_rays
from tools.art.raster import Painting
from tools.art.svg import at, box, disc, line, oval, path, stretched, tinted

_MEADOW = Terrain(("#c8ec70", "#7cd060"), ("#ffd9a0", "#e0a080"))
# Each island's middle and radii, the farthest first.
# fmt: off
_ISLES = ((1250, 345, 260, 78), (800, 505, 150, 92), (2090, 600, 170, 56), (1130, 640, 215, 74),
          (1560, 740, 175, 104), (-120, 925, 270, 76), (500, 890, 225, 80), (1090, 915, 235, 80),
          (1790, 1020, 150, 46))
# fmt: on
_BLANKETS = ((560, 846), (1130, 868), (1470, 715), (1120, 606))


def picnic_isles_map() -> Painting:
    scene = Diorama("isles")
    painting = scene.painting
    _distance(painting)
    for x, y, radius_x, radius_y in _ISLES:
        root = stretched(island(0, 0, radius_x * 0.93, x), 1, (radius_y + 130) / radius_x)
        painting.draw(at(x, y + 34, root))
        scene.terrace(blob(x, y, radius_x, radius_y), 38, _MEADOW)
    painting.draw(pond(1420, 372, 50) + line("M1416 376Q1402 390 1400 414", "#4fc8f5", 34))
    painting.draw(waterfall(scene.chart.falls[0]) + "".join(map(_blanket, _BLANKETS, PLAYERS)))
    scene.pave(boardwalk)
    for x, y in (*_BLANKETS, (1420, 372)):
        scene.reserve(x, y, 60)
    flags = line("M1080 330V236M1440 322V232", WOOD, 5)
    flags += "".join(bunting((x, 236), (1260, 150), 22, 7, 0.55, flags=PLAYERS[:4]) for x in (1080, 1440))
    scene.place(1260, 318, flags + striped_tent(1260, 318, 1.15, CORAL), 100)
    scene.place(895, 520, house(895, 520, 0.85, tiles="#4a8fd8"), 44)
    scene.place(2090, 600, windmill(2090, 600), 60)
    scene.scatter(partial(tree, tones=BLOSSOM), 12, (0.7, 1.05))
    scene.scatter(tree, 14, (0.65, 1))
    scene.scatter(lambda x, y, size: bush(x, y - 8, 28, 13, int(x), size, bloom=WHITE), 20, (0.45, 0.6), 22)
    scene.raise_props()
    for x in range(LEFT, RIGHT + 200, 430):
        painting.draw(cloud(x, 1200, 640, x, tall=0.2, shade="#e0c0f0"))
    return painting


def _distance(painting: Painting) -> None:
    sky(painting, ("#2890e8", "#70d0f0", "#d8f4e0", "#ffe0c0"), 860)
    sun_rays(painting, 760, -60)
    for x, y, radius in ((-190, 330, 90), (640, 330, 56), (1720, 560, 50), (2050, 240, 80), (40, 700, 60)):
        far = island(x, y, radius, x) + tree(x - radius / 3, y, radius / 110) + house(x + 16, y, radius / 130)
        painting.draw(tinted(far, "#a8e4f4", 0.55))
    for y, width, shade in ((720, 420, "#c8e4f4"), (850, 520, "#e0d4f4"), (1010, 620, "#e8c4ec")):
        painting.draw(mist(y - 60, y, shade, 0.9))
        for x in range(LEFT + y % 190, RIGHT + 300, width * 3 // 4):
            painting.draw(cloud(x, y + x % 29, width, x + y, tall=0.22, shade=shade))
    painting.draw(birds(1030, 190) + birds(620, 700, 0.8))


def _blanket(centre: tuple[int, int], colour: str) -> str:
    def corner(across: float, down: float) -> tuple[float, float]:
        return (across - 2.5) * 19 - (down - 2) * 6, (down - 2) * 9

    shapes = oval(4, 8, 64, 20, GRASS_SHADE, 0.2)
    for across in range(5):
        for down in range(4):
            square = [corner(across + dx, down + dy) for dx, dy in ((0, 0), (1, 0), (1, 1), (0, 1))]
            shapes += path(polygon(square), mix(WHITE, colour, (across % 2 + down % 2) / 2 + 0.12))
    basket = line("M8 -16C8 -40 36 -40 36 -16", WOOD, 4) + box(4, -20, 36, 20, 6, "#d8945c")
    basket += line("M7 -13H37M8 -7H36", WOOD, 2) + box(2, -23, 40, 7, 3, CREAM)
    return at(*centre, shapes + basket + oval(-22, 2, 13, 6, WHITE) + disc(-22, -3, 7, CORAL))


def _team_balloon(colour: str) -> Painting:
    return Painting.centred(250, 375).draw(balloon(0, -15, 2.5, colour=colour))


PICTURES = {
    "maps/isles": picnic_isles_map,
    **{f"maps/team-balloon-{at + 1}": partial(_team_balloon, colour) for at, colour in enumerate(PLAYERS)},
}

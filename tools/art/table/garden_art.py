"""The table and its cloth in a sunny garden, wider and taller than the page so as to fill any window."""

from random import Random

from tools.art.colours import BLOSSOM, CREAM, DEEP_GREENS, GREENS, SHADE, SUN, WHITE, mix
from tools.art.curves import polygon, polyline, rounded, spline
from tools.art.motifs.buildings import bunting
from tools.art.motifs.land import hill
from tools.art.motifs.plants import bush, cypress, flower, tree
from tools.art.motifs.sky import birds, cloud, sky, sun_rays
from tools.art.raster import Painting, Shadow
from tools.art.svg import box, disc, halo, line, linear, oval, path

BACK, FRONT, APRON = 196, 978, 1072  # the heights of the table's edges
_TOP = ((50, BACK), (1870, BACK), (1950, FRONT), (-30, FRONT))
_PLANKS = ("#e9ab68", "#e2a05e", "#eeb574", "#dd9858", "#e8a864", "#e09c5c")
_CHECK = "#f2685c"


def garden() -> Painting:
    """Paint the whole scene."""
    scene = Painting(2600, 1240, -340, -80)
    _lawn(scene)
    _table(scene)
    _cloth(scene)
    _dapple(scene)
    near = bush(-110, 1110, 190, 130, 4, 1.7, tones=DEEP_GREENS, bloom=WHITE)
    near += bush(2040, 1100, 180, 140, 6, 1.7, tones=DEEP_GREENS, bloom=BLOSSOM[2])
    return scene.draw(near, blur=3)


def _lawn(scene: Painting) -> None:
    random = Random(2)
    sky(scene, ((0, "#3f9fee"), (0.55, "#7fd2f7"), (1, "#e8f6e0")), 190)
    for across, down, width in ((-150, 120, 380), (760, 128, 420), (1330, 112, 340), (2080, 120, 400)):
        scene.draw(cloud(across, down, width, across, tall=0.26))
    scene.draw(birds(1090, 50))
    crest = [(x, 138 + 18 * (-1) ** at) for at, x in enumerate(range(-400, 2500, 350))]
    scene.draw(hill(crest, "#9fdca8", "#c4eab4", depth=80, floor=300))
    grove = "".join(
        cypress(x, 170, 0.9)
        if at % 3 == 0
        else tree(x, 176, random.uniform(0.8, 1.2), tones=(GREENS, BLOSSOM)[at % 4 == 1])
        for at, x in enumerate(range(-320, 2260, 135))
    )
    scene.draw(grove, blur=1)
    scene.draw(box(-340, 190, 2600, 1000, 0, linear(0, 190, 0, 1160, "#9bdb68", "#5fbb58", "#2f9a60")))
    tufts = ""
    for _ in range(700):
        x, y = random.uniform(-340, 2260), random.uniform(230, 1160)
        tufts += line(f"M{x} {y}l-6 -13M{x} {y}l1 -17M{x} {y}l8 -12", random.choice(GREENS[1:]), 3, 0.7)
        if random.random() < 0.3:
            tufts += flower(x + 20, y, 0.6 + y / 1400, colour=random.choice((WHITE, WHITE, BLOSSOM[2], SUN)))
    scene.draw(tufts)
    for at, x in enumerate(range(-320, 2300, 170)):
        bloom = (WHITE, BLOSSOM[2], "#ffe27a")[at % 3]
        scene.draw(bush(x, 204, 108, random.uniform(42, 62), at, 0.85, bloom=bloom))
    for x, tones in ((-170, GREENS), (2100, BLOSSOM)):
        scene.draw(tree(x, 420, 4.4, tones=tones))
    flags = bunting((560, -30), (1280, -14), 44, 13, 0.95) + bunting((1280, -14), (2000, 10), 56, 13, 0.95)
    scene.draw(flags + line("M560 -30L500 -84M1280 -14V-84", "#7c5148", 3))
    sun_rays(scene, 120, -60, reach=900, strength=0.6)


def _table(scene: Painting) -> None:
    random = Random(7)
    scene.draw(box(0, 300, 2010, 900, 60, "#1c4a68"), opacity=0.45, blur=30)
    dark = linear(0, FRONT, 0, 1160, "#a35c3e", "#7a4248", "#5a3050")
    scene.draw(box(90, FRONT, 110, 220, 0, dark) + box(1720, FRONT, 110, 220, 0, dark))
    scene.draw(box(-30, FRONT - 30, 1980, APRON - FRONT + 30, 22, dark))
    top = scene.layer(path(rounded(_TOP, 34), _PLANKS[0]))
    depth, boards = (FRONT - BACK) / len(_PLANKS), ""
    for at, colour in enumerate(_PLANKS):
        y = BACK + at * depth
        boards += box(-40, y, 2000, depth, 0, linear(0, y, 0, y + depth, mix(colour, SUN, 0.2), colour))
        for _ in range(26):
            x, along = random.uniform(-200, 1900), y + random.uniform(12, depth - 12)
            grain = [(x + 110 * step, along + random.uniform(-4, 4)) for step in range(4)]
            boards += line(polyline(spline(grain, 6)), random.choice(("#b86c42", SUN)), 2.2, 0.3)
        x = random.choice((random.uniform(80, 330), random.uniform(1600, 1850)))
        boards += "".join(
            oval(x, y + 60, 9 * ring, 3.6 * ring, "none", 0.35, edge="#b0643e", edge_width=2)
            for ring in (1, 2, 3)
        )
        boards += line(f"M-40 {y + 3}H1960", SUN, 2, 0.6) + line(f"M-40 {y}H1960", "#94503e", 4, 0.75)
    scene.draw(
        top.shade(boards).rim(0, -9, 2, "#ffe2a8", 0.8).rim(4, 5, 2, SUN, 0.8),
        shadow=Shadow(0, 6, 8, 0.45, "#4a2450"),
    )


def _cloth(scene: Painting) -> None:
    def edge(share: float) -> list[tuple[float, float]]:
        back, front = 410 + 1100 * share, 372 + 1176 * share
        return [(back, BACK - 3), (front, FRONT), (front, APRON + 22)]

    def strip(start: float, end: float) -> str:
        return polygon(edge(start) + edge(end)[::-1])

    lace = "".join(disc(372 + 1176 * at / 42, APRON + 22, 15, CREAM) for at in range(43))
    for (x1, y1), (x2, y2), _ in (edge(0), edge(1)):
        lace += "".join(
            disc(x1 + (x2 - x1) * at / 30, y1 + (y2 - y1) * at / 30, 14, CREAM) for at in range(1, 35)
        )
    cloth = scene.layer(path(strip(0, 1), "#fff3de"))
    checks = "".join(path(strip(at / 21, (at + 1) / 21), _CHECK, 0.3) for at in range(0, 21, 2))
    checks += "".join(box(300, y, 1320, 52, 0, _CHECK, 0.3) for y in range(BACK, APRON + 30, 104))
    cloth = scene.layer(lace).draw(cloth.shade(checks))
    creases = f"M960 {BACK}V{FRONT}M390 590H1530M680 {BACK}L662 {FRONT}M1240 {BACK}L1258 {FRONT}"
    cloth.shade(line(creases, SHADE, 8), 0.12, 8)
    cloth.shade(box(300, FRONT, 1320, 200, 0, "#b02860"), 0.42, 5)
    cloth.shade(line(f"M300 {FRONT - 6}H1620", WHITE, 6), 0.5, 4)
    scene.draw(cloth, shadow=Shadow(3, 4, 5, 0.4, "#5a2a58"))


def _dapple(scene: Painting) -> None:
    random = Random(11)
    leaves = "".join(
        oval(x + random.gauss(0, 150), y + random.gauss(0, 90), 46, 26, SHADE)
        for x, y in ((1900, 330), (20, 900), (1880, 960))
        for _ in range(22)
    )
    scene.draw(leaves, opacity=0.15, blur=12).light(halo(420, 220, 900, "#ffd890", 0.16))


PICTURES = {"table/garden": garden}

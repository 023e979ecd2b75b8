"""The cavern behind Hollow Rock: pillars in violet haze, a glowing lake and one shaft of daylight."""

from random import Random

from tools.art.colours import GREENS, SUN, WHITE, mix
from tools.art.curves import polar, polygon, polyline, rounded, spline
from tools.art.motifs.land import hill
from tools.art.motifs.plants import bush, ivy
from tools.art.places.cave_motifs import (
    AMBER,
    AQUA,
    MOSS,
    ROSE_QUARTZ,
    TIMBER,
    cluster,
    lantern,
    mushroom,
    spire,
    toadstools,
)
from tools.art.raster import Glow, Painting
from tools.art.svg import at, box, disc, halo, line, linear, oval, path, stretched, tinted

SHORE = 830
HAZE = "#b080ec"


def cavern() -> Painting:
    """Paint the whole view, from back to front."""
    painting = Painting(1920, 1400, 0, -320)
    air = ((0, "#24176a"), (0.35, "#4a2ca4"), (0.68, "#8c54d8"), (0.9, "#dc94ec"), (1, "#b8d8fa"))
    painting.fill(linear(0, -320, 0, SHORE, *air))
    painting.draw(halo(420, 520, 620, "#ffb0c8", 0.5) + halo(1560, 640, 520, "#58d8f5", 0.5))
    _pillars(painting)
    _lake(painting)
    _falls(painting)
    _trestle(painting)
    _ceiling(painting)
    _daylight(painting)
    _banks(painting)
    return painting


def _pillars(painting: Painting) -> None:
    random = Random(4)
    for count, girth, blur, colours in (
        (13, 130, 5, ("#4a2ca4", "#8a58d8", "#c090ec")),
        (7, 230, 2, ("#33208a", "#6c42c4", "#a078e4")),
    ):
        top, middle, foot = colours
        shapes = ""
        for index in range(count):
            x = (index + random.uniform(0.2, 0.8)) * 1920 / count
            shapes += spire(x, -300, girth * 1.3, random.uniform(640, 900), index, (top, middle))
            shapes += spire(x, SHORE + 30, girth, -random.uniform(260, 520), index + 9, (foot, middle))
            shapes += spire(
                x + girth * 0.6, SHORE + 30, girth * 0.6, -random.uniform(90, 220), index, (foot, middle)
            )
        painting.draw(shapes, blur=blur)
    painting.draw(tinted(_giants(), HAZE, 0.36), blur=1.5)
    painting.draw(box(0, 690, 1920, 150, 0, linear(0, 690, 0, SHORE, (0, "#d8c8fa", 0), (1, "#c8e4fc", 0.7))))


def _giants() -> str:
    shapes = cluster(960, SHORE + 10, 470, 3, tones=ROSE_QUARTZ) + cluster(700, SHORE + 10, 230, 5, -10)
    return shapes + cluster(1240, SHORE + 10, 270, 6, 8) + cluster(150, SHORE, 330, 8, 12)


def _lake(painting: Painting) -> None:
    random = Random(2)
    painting.draw(box(0, SHORE, 1920, 260, 0, linear(0, SHORE, 0, 1080, "#9cf0f0", "#38b4dc", "#3a58bc")))
    painting.draw(at(0, SHORE * 1.5, stretched(_giants(), 1, -0.5)), opacity=0.4, blur=7)
    ripples = ""
    for _ in range(110):
        depth = random.random()
        x, y, length = (
            random.uniform(0, 1920),
            SHORE + 6 + 230 * depth**1.5,
            random.uniform(20, 50 + 80 * depth),
        )
        ripples += oval(x, y, length / 2, 1 + 1.6 * depth, "#e6fffa", random.uniform(0.2, 0.6))
    for x, width in ((640, 110), (820, 70), (960, 170), (1130, 60), (1260, 110)):
        ripples += path(f"M{x - width} {SHORE + 9}q{width} -44 {2 * width} 0Z", "#8462d4")
    painting.draw(ripples)


def _falls(painting: Painting) -> None:
    cliff = [
        (1960, 250),
        (1740, 270),
        (1640, 320),
        (1560, 330),
        (1535, 470),
        (1570, 540),
        (1510, 700),
        (1470, 870),
        (1960, 880),
    ]
    rock = painting.layer(path(rounded(cliff, 26), linear(0, 260, 0, 880, "#6244b8", "#43309c", "#5060c0")))
    random = Random(8)
    strata = "".join(
        spire(random.uniform(1520, 1920), y, 130, 190, y, ("#7656cc", "#43309c"))
        for y in range(760, 260, -22)
    )
    painting.draw(rock.shade(strata, 0.7).rim(8, 9, 3, "#e0a8f5", 0.7))
    mouth = "M1606 346Q1600 262 1660 256Q1720 262 1714 346Z"
    painting.draw(path(mouth, linear(0, 256, 0, 346, "#1c1458", "#1c1458", "#2c7cc0")))
    water = oval(1660, 338, 46, 12, "#8cecf4") + path(
        "M1622 338Q1612 350 1611 400L1600 868H1716L1708 400Q1707 350 1698 338Z",
        linear(0, 290, 0, 868, "#c8fffa", "#52d0ec", "#c8fffa"),
    )
    for _ in range(34):
        x, y = random.uniform(1620, 1700), random.uniform(360, 770)
        water += line(f"M{x} {y}v{random.uniform(40, 110)}", WHITE, random.uniform(2, 5), 0.5)
    painting.draw(water, glow=Glow(AQUA[1], 50, 0.8))
    painting.draw(_lip(painting))
    foam = "".join(
        disc(1570 + step * 18, 868 - random.uniform(0, 16), random.uniform(14, 28), "#ecffff")
        for step in range(11)
    )
    painting.draw(foam, blur=5, opacity=0.9)
    painting.draw(
        cluster(1810, 274, 130, 4, 6, tones=ROSE_QUARTZ)
        + toadstools(1562, 326, 50)
        + bush(1810, 276, 80, 12, 3, 0.5, tones=MOSS)
    )


def _lip(painting: Painting) -> Painting:
    """Paint the boulders that arch over the spring, and those that it spills between."""
    arch = [(*polar(70, angle, 1660, 318), 27) for angle in range(180, 361, 30)]
    lip = painting.layer()
    for x, y, size in (*arch, (1588, 354, 33), (1732, 354, 33)):
        stone = oval(x, y, size, size * 0.8, linear(0, y - size, 0, y + size, "#9070dc", "#4a34a4"))
        lip.draw(lip.layer(stone).rim(3, 5, 2, "#e0a8f5", 0.7))
    return lip.draw(bush(1660, 232, 52, 10, 5, 0.5, tones=MOSS))


def _trestle(painting: Painting) -> None:
    dark, middle, lit = TIMBER
    shapes = lamps = ""
    for x in range(1380, 1960, 130):
        shapes += line(f"M{x} 640l130 110M{x + 130} 640l-130 110M{x} 752h130", dark, 7)
    for x in range(1380, 1960, 130):
        shapes += box(x - 7, 630, 14, 262, 3, linear(x - 7, 0, x + 7, 0, middle, dark)) + oval(
            x, 892, 22, 4, WHITE, 0.5
        )
    for x in (1445, 1575, 1835):
        lamps += lantern(x, 640, 0.7)
    shapes += box(1350, 626, 600, 15, 3, middle) + "".join(
        box(x, 618, 14, 9, 2, lit) for x in range(1356, 1930, 26)
    )
    shapes += line("M1350 616H1930", "#d0c4f5", 4) + spire(1340, 900, 190, -400, 3, ("#4a48b4", "#6c48c4"))
    shapes += spire(1262, 906, 100, -170, 5, ("#4a48b4", "#7a58d0")) + bush(
        1320, 900, 120, 14, 4, 0.5, tones=MOSS
    )
    painting.draw(shapes + lamps)


def _ceiling(painting: Painting) -> None:
    random = Random(6)
    edge = spline(
        [(-20, 330), (90, 170), (330, 150), (600, 90), (960, -30), (1340, 20), (1700, 70), (1940, 190)], 6
    )
    teeth = "".join(
        spire(x, y - 50, random.uniform(60, 120), random.uniform(100, 250), int(x), ("#2c1c78", "#5a3ab4"))
        for x, y in edge
        if not 190 < x < 520
    )
    vault = painting.layer(
        teeth + path(polyline(edge) + "V-330H-20Z", linear(0, -320, 0, 200, "#1f1660", "#33208a"))
    )
    for level in (-90, -210, -330):
        tier = "".join(
            spire(
                x + random.uniform(-30, 30),
                level + random.uniform(-30, 20),
                150,
                random.uniform(110, 200),
                x,
                ("#1f1660", "#422c9c"),
            )
            for x in range(0, 1960, 90)
        )
        vault.shade(tier, 0.75)
    painting.draw(vault.rim(0, -5, 4, "#b47cf0", 0.55))
    worms = ""
    for _ in range(90):
        x, y, drop = random.uniform(560, 1920), random.uniform(-320, 60), random.uniform(30, 130)
        worms += (
            line(f"M{x} {y}v{drop}", AQUA[2], 1, 0.3)
            + halo(x, y + drop, 15, AQUA[1], 0.7)
            + disc(x, y + drop, 2.4, AQUA[3])
        )
    for x, y, size, tones in (
        (1530, 10, 150, AQUA),
        (1800, -170, 130, ROSE_QUARTZ),
        (760, -30, 120, ROSE_QUARTZ),
        (90, -230, 130, AQUA),
        (1180, -220, 110, AQUA),
    ):
        worms += cluster(x, y, size, x, 180, tones=tones)
        worms += "".join(
            spire(x + step * 17, y - 34, 44, 72 - abs(step) * 9, step, ("#261a6c", "#4a34a8"))
            for step in (-2, 2, -1, 1, 0)
        )
    painting.draw(worms)


def _banks(painting: Painting) -> None:
    left = [(-20, 790), (140, 820), (330, 890), (520, 930), (700, 1030), (800, 1100)]
    right = [(1120, 1100), (1300, 1010), (1520, 965), (1760, 940), (1940, 880)]
    painting.draw(
        mushroom(130, 850, 380, 14)
        + mushroom(400, 930, 250, -10, tones=ROSE_QUARTZ)
        + mushroom(270, 890, 150, 12, tones=AQUA)
    )
    painting.draw(cluster(1840, 950, 290, 11, -10) + cluster(1440, 1000, 130, 2, -8, tones=ROSE_QUARTZ))
    random = Random(5)
    for crest in (left, right):
        shapes = hill(crest, MOSS[1], "#283c8c", depth=300, light=MOSS[3])
        for x, y in spline(crest, 4):
            down = y + random.uniform(16, 90)
            shapes += bush(x, y + 12, random.uniform(26, 46), 12, int(x), 0.5, tones=MOSS)
            if random.random() < 0.55:
                shapes += toadstools(
                    x, down + 20, random.uniform(28, 56), tones=random.choice((AMBER, AMBER, AQUA))
                )
        painting.draw(shapes)
    near = ("#1c2468", "#1c4478", "#1f6c88", "#2f9c9c")
    painting.draw(
        bush(70, 1080, 230, 80, 1, 1.6, tones=near) + bush(1860, 1090, 220, 70, 2, 1.6, tones=near), blur=5
    )


def _daylight(painting: Painting) -> None:
    random = Random(3)
    around = [polar(random.uniform(0.82, 1.1), angle) for angle in range(0, 360, 24)]
    lip, hole = (
        rounded([(300 + x * wide, 20 + y * tall) for x, y in around], 14)
        for wide, tall in ((200, 112), (165, 80))
    )
    painting.draw(path(lip, linear(0, -90, 0, 130, "#f5b088", "#8a50b0")))
    painting.draw(
        path(hole, linear(0, -60, 0, 90, "#8fdcfa", "#fffbe0", WHITE)), glow=Glow("#ffd890", 70, 0.9)
    )
    vines = ""
    for index, (x, y) in enumerate(around):
        across, down = 300 + x * 180, 20 + y * 92
        if y < 0.3:
            vines += bush(across, down, 32, 14, index, 0.6)
        if index % 2 == 0:
            vines += ivy(
                [(across, down), (across + 6, down + 50), (across - 3, down + random.uniform(90, 190))],
                index,
                12,
                0.6,
                tones=GREENS,
                bloom=None,
            )
    painting.draw(vines)
    beams = ""
    for start, end, width, strength in (
        (170, 250, 250, 0.3),
        (190, 290, 40, 0.25),
        (270, 430, 60, 0.3),
        (370, 610, 36, 0.25),
    ):
        fading = linear(
            0, 0, 0, 1000, (0, "#fff0a0", strength * 2.6), (0.6, "#ffdc80", strength * 1.3), (1, "#ffd070", 0)
        )
        beams += path(
            polygon([(start, 30), (start + width, 30), (end + width * 2, 1000), (end, 1000)]), fading
        )
    painting.draw(beams, blur=22)
    motes = ""
    for _ in range(60):
        y = random.uniform(120, 900)
        motes += disc(
            180 + y * 0.1 + random.uniform(0, 250 + y * 0.25),
            y,
            random.uniform(1, 3),
            mix(SUN, WHITE, 0.4),
            0.7,
        )
    painting.draw(motes)

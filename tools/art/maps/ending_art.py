"""The ending: the top of the last tower by night, and the dawn above the clouds."""

from random import Random

from tools.art.colours import WHITE
from tools.art.maps.diorama import HEIGHT, LEFT, RIGHT, TOP, WIDTH
from tools.art.maps.long_climb_map import (
    FAR_PEAKS,
    MOON_SHADE,
    MOONLIT,
    MOONSTONE,
    aurora_curtain,
    clock_face,
)
from tools.art.maps.map_props import mist
from tools.art.motifs.buildings import bunting, cylinder_shading, house, masonry, windmill, window
from tools.art.motifs.land import Landscape, island, mountains
from tools.art.motifs.plants import tree
from tools.art.motifs.sky import balloon, birds, cloud, sky, sun_rays
from tools.art.raster import Painting, Shadow
from tools.art.svg import at, disc, halo, line, oval, tinted

_ROSY_PEAKS = Landscape(mountain=("#f0b8d0", "#a888d0"), snow="#fff0e0", mist="#ffd0c0")


def _stars(count: int, bottom: float) -> str:
    random = Random(count)
    places = ((random.uniform(LEFT, RIGHT), random.uniform(TOP, bottom)) for _ in range(count))
    return "".join(disc(x, y, random.uniform(1, 2.6), WHITE, 1 - max(0, y) / bottom) for x, y in places)


def dawn() -> Painting:
    painting = Painting(WIDTH, HEIGHT, LEFT, TOP)
    sky(
        painting,
        ((0, "#3458c8"), (0.35, "#6c90ec"), (0.62, "#e0a8dc"), (0.82, "#ffb8a0"), (1, "#ffe0a0")),
        800,
    )
    painting.draw(_stars(120, 240))
    sun_rays(painting, 1560, 740, glare="#fff0b8", rays="#ffd890", reach=1500, strength=1.05)
    painting.draw(disc(1560, 740, 104, "#fffce8"), blur=4)
    painting.draw(
        mountains(((-130, 660, 280), (90, 700, 200), (330, 745, 260), (2020, 670, 300)), 880, _ROSY_PEAKS)
    )
    tower = Painting(110, 140, 275, 610)
    tower.image = tower_top().image.resize(tower.image.size)
    painting.draw(tower.shade(mist(560, 760, "#ffc8c0", 0.5))).draw(mist(780, 860, "#f8c0c0"))
    meadow = (
        island(1740, 420, 110, 4) + windmill(1760, 420, 0.7) + house(1690, 426, 0.5) + tree(1815, 424, 0.5)
    )
    painting.draw(
        tinted(meadow, "#ffc8c0", 0.3) + balloon(210, 380, 0.9) + birds(1400, 300) + birds(470, 240, 0.8)
    )
    banks = (
        (830, 380, "#ffe8c0", "#f4b0b8"),
        (910, 500, "#fff0d8", "#e8a0c0"),
        (1020, 640, "#fff4e4", "#c898d8"),
        (1150, 820, "#ffe8e8", "#a088d8"),
    )
    for y, width, lit, shade in banks:
        painting.draw(mist(y - 70, y - 10, shade))
        for x in range(LEFT - y % 170, RIGHT + 300, width * 2 // 3):
            painting.draw(cloud(x, y + x % 23, width, x + y, tall=0.2, lit=lit, shade=shade))
    return painting


def night() -> Painting:
    painting = Painting(WIDTH, HEIGHT, LEFT, TOP)
    sky(painting, ("#6058b8", "#202c80", "#303890", "#7868c0"), 1000)
    painting.draw(_stars(400, 1000)).light(aurora_curtain(LEFT, RIGHT, 620, 320), blur=10)
    peaks = ((-100, 800, 340), (380, 840, 360), (1500, 820, 380), (2020, 790, 340))
    painting.draw(mountains(peaks, 1100, FAR_PEAKS), blur=3)
    return painting.draw(mist(1000, 1100, MOON_SHADE))


def tower_top() -> Painting:
    """Paint the battlements that the bubble comes out of, with the clock below them."""
    whole = Painting(440, 560, -220, 0)
    shaft = whole.layer(masonry(-160, 120, 320, 440, 44, 2, MOONSTONE))
    whole.draw(shaft.shade(cylinder_shading(-162, 120, 324, 440, bounce=MOONLIT)))
    merlons = "".join(masonry(x, 6, 66, 46, 46, x, MOONSTONE) for x in (-198, -88, 22, 132))
    crown = whole.layer(merlons + masonry(-198, 50, 396, 88, 44, 5, MOONSTONE))
    whole.draw(
        crown.shade(cylinder_shading(-200, 0, 400, 140, bounce=MOONLIT)), shadow=Shadow(0, 14, 10, 0.5)
    )
    snow = "".join(line(f"M{x + 6} 9h54", WHITE, 13) for x in (-198, -88, 22, 132))
    lit = window(0, 470, frame="#e0dcff", glass=("#ffb040", "#fff0a0"))
    whole.shade(halo(0, 290, 220, "#ffd890", 0.5))
    clock = at(0, 290, clock_face(0, 0) + line("M0 0V-27", "#1d2054", 4), 1.9)
    return whole.draw(snow + lit + clock + bunting((-190, 120), (190, 120), 34, 8, 0.8))


def cloud_bank() -> Painting:
    """Paint a cloud that is round below as well, to be flown past."""
    whole = Painting.centred(760, 320).draw(oval(0, 60, 290, 66, "#d0bce4"), blur=14)
    for x, y, width in ((-40, 50, 520), (60, 100, 560), (-20, 150, 600)):
        whole.draw(cloud(x, y, width, y, tall=0.3, lit="#ffece8", shade="#b8a0e0"))
    return whole


PICTURES = {"ending/dawn": dawn, "ending/night": night, "ending/tower": tower_top, "ending/cloud": cloud_bank}

"""What the menus are set on: noticeboards, a picture book and a floating rock."""

from functools import partial
from random import Random

from game.scenes.views.noticeboard import BOARD_ABOVE, BOARD_BELOW, BOARD_HEIGHT, BOARD_SIDE
from tools.art.colours import CORAL, CREAM, GOLD, INK, SHADE, SUN, WHITE, WOOD, mix
from tools.art.motifs.land import hill, island
from tools.art.motifs.plants import bush, cypress, flower, ivy, tree
from tools.art.pieces.bubble_art import soap_film
from tools.art.pieces.enamel import grounded, moulded, rivet
from tools.art.raster import Painting, Shadow
from tools.art.svg import at, box, disc, line, linear, path, stretched, tinted

_TIMBER = ("#e2a564", "#c27c46")
_DARK_WOOD = "#7a4048"
_SHADOW = Shadow(8, 14, 16, 0.4, SHADE)


def _planks(width: float) -> str:
    random, shapes = Random(3), box(0, 0, width, BOARD_HEIGHT, 20, _DARK_WOOD)
    for top in range(0, BOARD_HEIGHT, 85):
        tone = random.choice(("#f3cd92", "#eec184", "#f7d7a2"))
        shapes += box(
            4, top + 1.5, width - 8, 82, 6, linear(0, top, 0, top + 85, tone, mix(tone, WOOD, 0.22))
        )
        for _ in range(round(width / 190)):
            x, y = random.uniform(20, width - 240), top + random.uniform(14, 70)
            shapes += line(f"M{x} {y}q50 -6 100 0t{random.uniform(50, 110)} 0", WOOD, 2, 0.2)
    return shapes


def _cork(width: float) -> str:
    random = Random(4)
    shapes = box(0, 0, width, BOARD_HEIGHT, 20, linear(0, 0, 300, BOARD_HEIGHT, "#eebd80", "#d99760"))
    for _ in range(1400):
        x, y = random.uniform(20, width - 20), random.uniform(20, BOARD_HEIGHT - 20)
        shapes += disc(x, y, random.uniform(1.5, 4), random.choice((WOOD, SUN)), 0.28)
    return shapes


def _awning(width: float, cloth: str) -> str:
    count = round(width / 76) | 1
    step, shapes = (width + 40) / count, ""
    for index in range(count):
        left, tone = index * step - 20, CREAM if index % 2 else cloth
        back = 14 + index * (width - 28) / count
        slope = f"M{back} -72h{(width - 28) / count + 0.6}L{left + step + 0.6} -14H{left}Z"
        shapes += path(slope, linear(0, -72, 0, -14, mix(tone, SHADE, 0.2), mix(tone, SUN, 0.25)))
        shapes += path(f"M{left} -15h{step + 0.6}v12a{step / 2} 24 0 0 1 {-step} 0Z", mix(tone, SHADE, 0.1))
    return shapes


def noticeboard(width: float, surface: str, cloth: str) -> Painting:
    """Paint a framed board on two posts, under an awning."""
    painting = Painting(
        width + 2 * BOARD_SIDE, BOARD_ABOVE + BOARD_HEIGHT + BOARD_BELOW, -BOARD_SIDE, -BOARD_ABOVE
    )
    post = linear(0, 0, 56, 0, *_TIMBER, _DARK_WOOD)
    painting.draw("".join(at(x, 800, box(0, 0, 56, 360, 0, post)) for x in (width * 0.28, width * 0.82)))
    face = painting.layer(_SURFACES[surface](width)).rim(20, 40, 18, SHADE, 0.35)
    painting.draw(face, shadow=_SHADOW)
    timber = linear(0, 0, 200, BOARD_HEIGHT, *_TIMBER)
    frame = box(6, 6, width - 12, BOARD_HEIGHT - 12, 20, "none", edge=timber, edge_width=28)
    painting.draw(moulded(painting, frame, _DARK_WOOD, 5, 0), shadow=Shadow(2, 4, 4, 0.4, SHADE))
    painting.draw(rivet(12, BOARD_HEIGHT - 12, 8) + rivet(width - 12, BOARD_HEIGHT - 12, 8))
    painting.draw(_awning(width, cloth), shadow=Shadow(2, 10, 8, 0.45, SHADE))
    leaves = ivy([(width + 6, 0), (width + 14, 130), (width, 260), (width + 10, 380)], 4, 26, 0.95)
    leaves += ivy([(-4, 830), (-12, 720), (-2, 600)], 5, 24, 0.9, bloom="#ffb3d0")
    leaves += ivy(
        [(width * 0.82 + dx, y) for dx, y in ((28, 1140), (10, 1030), (44, 940), (20, 860))], 6, 60, 1.3
    )
    return painting.draw(leaves, shadow=Shadow(3, 5, 4, 0.4, SHADE))


def picture_book() -> Painting:
    painting = Painting.centred(1860, 960)
    cover = box(-890, -410, 1780, 850, 34, linear(0, -400, 0, 440, "#4660d0", "#2c3894"))
    painting.draw(moulded(painting, cover, INK, 8), shadow=_SHADOW)
    painting.draw(box(-872, -392, 1744, 814, 22, "none", 0.8, edge=GOLD, edge_width=3))
    painting.draw(path("M620 380h60v92l-30 -22l-30 22Z", CORAL, edge=INK, edge_width=4))
    leaf = "M0 -384C120 -444 520 -432 836 -408V384C520 362 120 350 0 404Z"
    paper = linear(0, 0, 836, 0, (0, "#d9b49c"), (0.035, "#f6e2c2"), (0.16, CREAM), (1, "#fff3d8"))
    side = "".join(
        at(0, 6 * depth, stretched(path(leaf, "#f1d9b4", edge="#bf9480", edge_width=2), 1 + depth / 130, 1))
        for depth in (3, 2, 1)
    )
    side += path(leaf, paper)
    painting.draw(side + at(0, 0, side, flip=True), shadow=Shadow(0, 5, 5, 0.5))
    plate = painting.layer(box(60, -370, 730, 700, 40, linear(0, -370, 0, 260, "#7fd0f8", "#d8f4f4", SUN)))
    meadow = hill([(40, 190), (240, 150), (520, 200), (820, 140)], "#a5dfb0", "#d2efd6")
    meadow += hill([(40, 250), (300, 270), (560, 240), (820, 260)], "#9bdb68", "#62bf78", depth=90)
    plate.shade(meadow + tree(112, 276, 1.1) + cypress(748, 270, 1.2) + soap_film(740, -290, 26))
    painting.draw(plate.rim(2, 5, 5, SHADE, 0.3))
    sprig = flower(-96, -338, 1.5, colour="#ff9ec6") + soap_film(-130, -300, 15) + soap_film(-88, -278, 9)
    return painting.draw(tinted(sprig, "#6fb4ff", 0.2) + line("M0 -384V404", "#a87868", 3, 0.7))


def floating_rock() -> Painting:
    shapes = stretched(island(0, -76, 270, 3), 1, 0.72)
    shapes += bush(-236, -72, 34, 20, 2, 0.7, bloom=WHITE) + bush(238, -68, 30, 18, 5, 0.7, bloom="#ffb3d0")
    return Painting.centred(600, 340).draw(shapes)


def push_pin() -> Painting:
    head = disc(0, 0, 13, linear(-8, -12, 8, 12, "#ff9a84", CORAL), edge=INK) + disc(-4, -5, 3.5, WHITE)
    return grounded(Painting.centred(52).draw(head), Shadow(2, 5, 3, 0.5, SHADE))


_SURFACES = {"planks": _planks, "cork": _cork}
PICTURES = {
    "menus/stall": partial(noticeboard, 1200, "planks", "#3f7fe0"),
    "menus/workbench": partial(noticeboard, 1820, "planks", "#3f7fe0"),
    "menus/noticeboard": partial(noticeboard, 1820, "cork", "#3fae62"),
    "menus/book": picture_book,
    "menus/island": floating_rock,
    "menus/pin": push_pin,
}

"""The bathroom, where the bubble tries on its looks."""

from functools import partial
from random import Random

from game.scenes.views.looks_room import SHELF_SPAN, SHELVES, WINDOW
from tools.art.colours import CORAL, CREAM, GOLD, SHADE, SUN, WHITE, WOOD, mix
from tools.art.curves import arch
from tools.art.maps.diorama import BOTTOM, HEIGHT, LEFT, RIGHT, TOP, WIDTH
from tools.art.motifs.buildings import pipe
from tools.art.motifs.plants import bush, ivy
from tools.art.pieces.bubble_art import soap_film
from tools.art.pieces.enamel import brass, twinkle
from tools.art.raster import Painting, Shadow
from tools.art.svg import at, box, disc, halo, line, linear, oval, path, radial

_FLOOR = 930
_TILE = 86
_BRASS = ("#b86a1c", "#f0b840", "#fff0a0")
_SOFT_SHADOW = Shadow(10, 14, 10, 0.35, SHADE)


def bathroom() -> Painting:
    painting, random = Painting(WIDTH, HEIGHT, LEFT, TOP), Random(2)
    painting.fill("#fff0dc").draw(_tiles(random)).light(halo(300, 100, 1100, SUN, 0.22))
    painting.draw(_window(random), shadow=_SOFT_SHADOW).draw(_cabinet(), shadow=_SOFT_SHADOW)
    creepers = ([(1850, 120), (1876, 300), (1862, 520)], [(1850, 120), (1700, 116), (1560, 126)])
    painting.draw(
        "".join(ivy(points, 3, 26, 0.9, bloom="#ffb0c8") for points in creepers), shadow=_SOFT_SHADOW
    )
    for x in (-170, 2090):
        pot = path(f"M{x - 70} 850h140l-20 130h-100Z", "#f08a5a") + box(x - 80, 836, 160, 34, 10, "#f8a878")
        painting.draw(bush(x, 730, 110, 130, x, 1.3, bloom=WHITE) + pot, shadow=_SOFT_SHADOW)
    painting.draw(oval(410, 984, 350, 34, SHADE, 0.35), blur=10)
    return painting.draw(pipe([(70, 960), (70, 590), (160, 590), (160, 640)], 26, tones=_BRASS)).draw(
        _tub(random)
    )


def _tiles(random: Random) -> str:
    shapes = ""
    for x in range(LEFT, RIGHT, _TILE):
        for y in range(_FLOOR - 12 * _TILE, _FLOOR, _TILE):
            tone = (
                "#ffb0a8" if y == _FLOOR - 4 * _TILE else "#40c0c0" if y > _FLOOR - 4 * _TILE else "#98e4dc"
            )
            glaze = mix(tone, WHITE, random.uniform(0, 0.22))
            shapes += box(x + 2, y + 2, _TILE - 4, _TILE - 4, 9, glaze)
            shapes += line(f"M{x + 13} {y + 34}V{y + 13}h22", WHITE, 4, 0.4)
    shapes += box(LEFT, _FLOOR, WIDTH, BOTTOM - _FLOOR, 0, linear(0, _FLOOR, 0, BOTTOM, "#c88060", "#f0b880"))
    boards = "".join(f"M{x} {_FLOOR}L{960 + (x - 960) * 1.25} {BOTTOM}" for x in range(LEFT, RIGHT, 130))
    return shapes + line(boards, WOOD, 3, 0.5) + box(LEFT, _FLOOR - 12, WIDTH, 24, 0, CREAM)


def _window(random: Random) -> str:
    """It looks out on the night, so that a look is seen as it will be on a board."""
    x, y, radius = WINDOW
    outline = arch(x, y - radius, radius, 760)
    shapes = path(
        outline, linear(0, y - radius, 0, 760, "#182268", "#2858a8", "#68a0d8"), edge=CREAM, edge_width=26
    )
    for _ in range(26):
        shapes += twinkle(x + random.uniform(-0.75, 0.75) * radius, y + random.uniform(-0.6, 0.7) * radius, 5)
    return shapes + line(outline, "#e0b088", 4)


def _cabinet() -> str:
    left, right = SHELF_SPAN[0] - 34, SHELF_SPAN[1] + 34
    top, foot = 150, SHELVES[-1] + 96
    shapes = box(left, top, right - left, foot - top, 30, linear(0, top, 0, foot, "#e0a068", WOOD))
    for upper, shelf in zip((top + 28, SHELVES[0] + 84), SHELVES, strict=True):
        back = linear(0, upper, 0, shelf, "#202868", "#3060a8")
        shapes += box(left + 24, upper, right - left - 48, shelf - upper + 8, 18, back)
        shapes += box(left - 14, shelf, right - left + 28, 20, 9, "#ffd8a0")
        shapes += box(left, shelf + 20, right - left, 9, 0, SHADE, 0.3)
    return shapes + box(left - 22, top - 18, right - left + 44, 32, 14, "#ffd8a0")


def _tub(random: Random) -> str:
    shapes = ""
    for _ in range(90):
        x, radius = random.uniform(150, 690), random.uniform(20, 44)
        y = 760 - random.uniform(0, 64 - abs(x - 420) / 6)
        shapes += disc(x, y, radius, radial(x - 8, y - 10, radius * 1.4, WHITE, WHITE, "#c0d4fc"))
    duck = oval(0, 0, 44, 30, GOLD) + path("M30 -14L56 -30L44 6Z", GOLD) + disc(-24, -38, 25, "#ffdc50")
    duck += oval(-52, -33, 14, 7, CORAL) + disc(-31, -44, 4, SHADE) + oval(8, 2, 22, 13, "#f8a820")
    shapes += at(620, 706, duck, turn=6) + soap_film(210, 660, 26) + soap_film(700, 620, 18)
    for x in (220, 610):
        shapes += at(x, 950, path("M-30 -30H30Q22 10 30 34H-30Q-22 10 -30 -30Z", brass(40)))
    body = "M112 776H718Q712 946 570 946H260Q118 946 112 776Z"
    shapes += path(body, linear(0, 776, 0, 946, "#ff9c90", "#f06878"))
    shapes += path(body, linear(400, 0, 718, 0, (0, SHADE, 0), (1, SHADE, 0.3)))
    shapes += line("M150 820Q164 890 220 910", WHITE, 10, 0.55)
    return shapes + box(88, 752, 654, 42, 21, linear(0, 752, 0, 794, WHITE, "#e0d8f4"))


def jar(*, filled: bool) -> Painting:
    """Paint a corked jar for a trail. Until it is earned, the glass is frosted."""
    outline = "M-30 -92V-76Q-60 -68 -60 -36V88Q-60 108 -40 108H40Q60 108 60 88V-36Q60 -68 30 -76V-92Z"
    shapes = box(-27, -118, 54, 34, 8, "#e0a068") + path(outline, "#c8f0ff", 0.14 if filled else 0.3)
    shapes += line(outline, "#e0f8ff", 4, 0.9) + box(-37, -97, 74, 12, 6, "#e0f8ff")
    return Painting.centred(140, 250).draw(shapes + line("M-47 -34V40M-47 58v10", WHITE, 6, 0.55))


def wand() -> Painting:
    """Paint a pot of soap with its wand, over which a bubble floats."""
    shapes = line("M0 -20V20", CREAM, 8) + oval(0, -30, 34, 11, "none", edge=CREAM, edge_width=7)
    shapes += box(-36, 12, 72, 50, 14, linear(-36, 0, 36, 0, "#ffb0c8", "#e868a0")) + box(
        -41, 6, 82, 14, 7, CREAM
    )
    return Painting.centred(100, 130).draw(shapes + line("M-24 30v18", WHITE, 5, 0.6))


PICTURES = {
    "menus/bathroom": bathroom,
    "menus/jar": partial(jar, filled=True),
    "menus/jar-frosted": partial(jar, filled=False),
    "menus/wand": wand,
}

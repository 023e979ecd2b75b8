"""The bag of tokens, and the rail that it stands on."""

from tools.art.colours import GOLD, INK, WHITE, WOOD
from tools.art.curves import polar, rounded
from tools.art.pieces.enamel import SKY_SHADOW, around, grounded, moulded, rivet, streak, sunlit
from tools.art.raster import Painting
from tools.art.svg import at, box, disc, line, linear, oval, path

CLOTH = sunlit(74, "#7aa8fa", "#4664d4", "#3a3ca8")
CLOTH_SHADE = "#2c2488"
LINING = "#8fb6ff"
WOOD_SHADE = "#6e3050"


def bag() -> Painting:
    """Paint the bag with tokens peeping out of it."""
    sack = Painting.centred(220)
    sack.draw(oval(0, -66, 48, 12, CLOTH_SHADE, edge=INK, edge_width=5))
    sack.draw(_peeping_tokens(sack))
    frill = "M-28 -36L-54 -68Q-36 -74 -22 -62Q0 -72 20 -62Q36 -74 54 -67L28 -36Z"
    sack.draw(moulded(sack, path(frill, LINING), "#4664d4", 4, 4.5))
    sack.draw(line("M-22 -58L-13 -42M20 -58L12 -42", "#4664d4", 3))
    belly = "M-28 -40C-84 -8 -94 74 -48 78H48C94 74 84 -8 28 -40Z"
    sack.draw(moulded(sack, path(belly, CLOTH), CLOTH_SHADE, 8))
    folds = streak([(-15, -32), (-27, -22), (-35, -8)], 4, CLOTH_SHADE, 0.45)
    sack.draw(folds + at(0, 0, folds, flip=True) + streak([(-46, -12), (-60, 12), (-64, 40)], 7, opacity=0.6))
    sack.draw(
        "".join(line(f"M{x} {67 - x * x / 420:.1f}h7", "#ffe08a", 2.4, 0.8) for x in range(-49, 48, 13))
    )
    sack.draw(_cord("M-32 -40Q0 -29 32 -40M28 -38Q54 -38 62 -18") + _tassel(63, -14))
    return grounded(sack, SKY_SHADOW)


def empty_bag() -> Painting:
    """Paint the bag slumped, on the same ground as the full one."""
    sack = Painting.centred(220)
    belly = (
        "M14 -12C-16 -24 -44 -6 -54 22C-60 40 -90 50 -84 68Q-80 78 -56 78H58Q88 78 82 60C76 44 58 38 52 10Z"
    )
    sack.draw(moulded(sack, path(belly, sunlit(80, "#8aa8ee", "#5a6ccc", "#4a48a8")), CLOTH_SHADE, 7))
    for fold in (
        ((-56, 52), (-36, 60), (-12, 59)),
        ((24, 64), (46, 62), (62, 54)),
        ((10, -4), (-14, 2), (-30, 18)),
    ):
        sack.draw(streak(list(fold), 4.5, CLOTH_SHADE, 0.45))
    sack.draw(streak([(-14, -9), (-34, 2), (-46, 26)], 6, opacity=0.5))
    neck = path("M16 -13Q44 -36 72 -22Q96 -2 84 30Q66 8 48 14Z", LINING)
    sack.draw(moulded(sack, neck, "#4664d4", 4, 4.5))
    sack.draw(at(77, 3, oval(0, 0, 8, 23, CLOTH_SHADE, edge=INK, edge_width=3), turn=-16))
    sack.draw(_cord("M18 -15Q38 -6 47 14Q58 30 56 44") + _tassel(56, 48))
    return grounded(sack, SKY_SHADOW)


def _peeping_tokens(frame: Painting) -> Painting:
    octagon = path(
        rounded([polar(22, angle) for angle in range(10, 370, 45)], 3), sunlit(20, "#d8b0ff", "#8a48f0")
    )
    teleport = octagon + disc(0, 0, 14, "#4a1cae") + line("M-6 -1L0 -8L6 -1", WHITE, 4)
    bounce = disc(0, 0, 20, sunlit(20, "#ffa8d8", "#f5309c")) + line(
        "M-9 -7L0 7L9 -7M-11 0V-8H-3M11 0V-8H3", WHITE, 3.5
    )
    fan = disc(0, 0, 20, sunlit(20, "#86e6ff", "#2f8cf0")) + disc(
        0, 0, 14, "#17307a", edge=WHITE, edge_width=2
    )
    fan += around(oval(0, -7, 4, 5, WHITE), 4, 20) + disc(0, 0, 3, GOLD)
    tokens = frame.layer()
    for x, y, shapes in ((1, -84, teleport), (-26, -76, bounce), (27, -76, fan)):
        tokens.draw(moulded(frame, at(x, y, shapes, turn=x / 2), CLOTH_SHADE, 2, 3.5))
    return tokens


def _cord(course: str) -> str:
    return line(course, INK, 15) + line(course, "#f0a020", 8) + at(-0.5, -1.5, line(course, "#ffe27a", 4))


def _tassel(x: float, y: float) -> str:
    return at(x, y, path("M0 -2L-8 20Q1 24 10 19Z", GOLD, edge=INK, edge_width=3.5) + rivet(0, 0, 6))


def rail() -> Painting:
    """Paint a plank for a row of tokens."""
    wood = Painting.centred(480, 60)
    wood.draw(_plank(wood, -226, -17, 452, 28))
    return grounded(wood.draw("".join(rivet(x, -3, 5) for x in (-208, -70, 70, 208))), SKY_SHADOW)


def _plank(frame: Painting, left: float, top: float, width: float, height: float) -> Painting:
    board = box(left, top, width, height, 8, linear(0, top, 0, top + height, "#f7bc78", "#dd9450", WOOD))
    for index, x in enumerate(range(30, int(width) - 90, 68)):
        y = top + height * (0.42, 0.66, 0.52)[index % 3]
        board += streak(
            [(left + x, y), (left + x + 30, y - 1.5), (left + x + 62, y + 1)], 2.2, "#8a4c34", 0.5
        )
    return moulded(frame, board, WOOD_SHADE, 4, 4)


PICTURES = {"hud/bag": bag, "hud/bag-empty": empty_bag, "hud/rail": rail}

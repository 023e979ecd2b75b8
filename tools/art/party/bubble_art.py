"""What rises through a hall, the wands that blow it, and the rings that paint it."""

from functools import partial

from tools.art.colours import CORAL, GOLD, INK, WHITE, mix
from tools.art.curves import polar, spiky
from tools.art.pieces.bubble_art import soap_film
from tools.art.pieces.enamel import BRASS_SHADE, PIECE, around, brass, glint, grounded, moulded, twinkle
from tools.art.raster import Glow, Painting
from tools.art.svg import at, box, disc, line, linear, oval, path, radial

RADIUS = 90
KINDS = {"heart": "#ff4d62", "moon": "#3d9bff", "leaf": "#52d648", "sun": "#ff9c22"}
_SOAPS = KINDS | {"plain": "#8fdcff"}
_SIGNS = {
    "heart": "M0 44C-62 2 -50 -42 -22 -42C-10 -42 -3 -35 0 -26C3 -35 10 -42 22 -42C50 -42 62 2 0 44Z",
    "moon": "M10 -45A46 46 0 1 0 44 16A35 35 0 0 1 10 -45Z",
    "leaf": "M-40 42C-54 -16 -16 -46 42 -42C46 16 16 50 -28 36L14 -14L-34 46Z",
    "sun": spiky(8, 52, 31, 3),
}


def sign(kind: str, colour: str = WHITE) -> str:
    """Draw a kind's sign, about 100 across."""
    edge = mix(_SOAPS[kind], INK, 0.62)
    return path(_SIGNS[kind], edge, edge=edge, edge_width=14) + path(_SIGNS[kind], colour)


def glass(colour: str, inside: str = "", clear: float = 0.5) -> Painting:
    """Paint a bubble that is clear in the middle and gathers its colour at the rim."""
    pale = mix(colour, WHITE, 0.6)
    skin = radial(
        -6, -8, RADIUS + 8, (0.2, pale, clear), (0.66, colour, 0.86), (0.86, colour, 1), (1, pale, 1)
    )
    body = Painting.centred(PIECE).draw(disc(0, 0, RADIUS, skin))
    body.shade(glint(76, 5, 125, 20, pale, 0.9), blur=4).shade(glint(80, -60, 5, 11, "#ffb8f4", 0.8), blur=2)
    body.shade(glint(80, 120, 185, 11, "#9cffe8", 0.8), blur=2).draw(inside)
    gloss = path("M-80 -14A82 82 0 0 1 54 -62Q-30 -66 -80 -14Z", WHITE, 0.25)
    gloss += disc(0, 0, RADIUS - 2, "none", 0.95, edge=mix(colour, WHITE, 0.82), edge_width=5)
    return body.draw(gloss + glint(70, 200, 252, 16, opacity=1) + disc(*polar(70, 266), 6, WHITE))


def kind_bubble(kind: str) -> Painting:
    return glass(KINDS[kind], at(0, 3, sign(kind), 0.86))


def golden() -> Painting:
    star = path(spiky(5, 56, 27, 5), brass(50), edge=BRASS_SHADE, edge_width=6)
    return glass(GOLD, at(0, 4, star), 0.8).draw(twinkle(62, -58, 26) + twinkle(-66, 56, 16))


def gift() -> Painting:
    parcel = box(-36, -14, 72, 58, 6, CORAL, edge=INK, edge_width=5)
    parcel += box(-43, -28, 86, 22, 6, "#ff8f7a", edge=INK, edge_width=5) + box(-9, -26, 18, 68, 0, GOLD)
    bow = path("M0 -30C-14 -62 -46 -52 -30 -33Z", GOLD, edge=INK, edge_width=5)
    return glass("#d68cff", at(0, 6, parcel + bow + at(0, 0, bow, flip=True), turn=-8))


def thistle() -> Painting:
    """Paint a cross burr with a violet tuft."""
    burr = Painting.centred(PIECE)
    tuft = "".join(
        at(0, -8, path("M-13 0L0 -86L13 0Z", "#ff8cf0" if turn % 24 else "#c24cf0"), turn=turn)
        for turn in (-36, 36, -24, 24, -12, 12, 0)
    )
    burr.draw(burr.layer(tuft).outlined(5))
    spines = radial(0, 0, 76, (0.5, "#8a3cc8"), (0.75, "#d070f0"), (1, "#fff0d0"))
    head = path(spiky(12, 74, 46, 1), spines) + disc(0, 0, 48, radial(-14, -18, 70, "#d890ff", "#8a3cc8"))
    burr.draw(burr.layer(at(0, 16, head)).outlined(5))
    eye = path("M-36 -16L-6 -3Q-9 13 -23 10Q-38 5 -36 -16Z", "#fff6c0", edge=INK, edge_width=3)
    eye += disc(-18, 1, 6, INK) + line("M-39 -20L-5 -5", INK, 7)
    mouth = path("M-17 31Q-13 18 0 18Q13 18 17 31Q0 26 -17 31Z", INK, edge=INK, edge_width=3)
    mouth += path("M-11 20L-7 28L-2 18ZM11 20L7 28L2 18Z", WHITE)
    return burr.draw(at(0, 16, eye + at(0, 0, eye, flip=True) + mouth)).outlined(4, "#ffe0ff")


def weight() -> Painting:
    """Paint the iron hoop and the weight that a heavy bubble wears."""
    painting, iron = Painting.centred(260), linear(0, -90, 0, 130, "#e8ecff", "#8f9cd8", "#5a5fa8")
    painting.draw(moulded(painting, disc(0, 0, 88, "none", edge=iron, edge_width=13), "#3a3a80", 3, 4))
    painting.draw(around(disc(0, -88, 4.5, INK), 10))
    return painting.draw(moulded(painting, path("M-28 72H28L42 120H-42Z", iron), "#3a3a80", 4, 5))


def weighted(kind: str) -> Painting:
    """Paint a heavy bubble whole, to stand for it in the menus."""
    return Painting.centred(260).draw(kind_bubble(kind)).draw(weight())


def wand(kind: str) -> Painting:
    """Paint a jar of soap, with the wand's ring above it."""
    painting, colour = Painting.centred(PIECE), _SOAPS[kind]
    painting.draw(line("M0 -60V-20", INK, 19) + line("M0 -60V-20", GOLD, 10))
    painting.draw(oval(0, -74, 54, 14, colour, 0.6))
    painting.draw(
        moulded(painting, oval(0, -74, 56, 15, "none", edge=brass(50), edge_width=10), BRASS_SHADE, 2, 4)
    )
    soap = linear(
        -56, 0, 56, 0, (0, colour), (0.25, mix(colour, WHITE, 0.4)), (0.5, colour), (1, mix(colour, INK, 0.3))
    )
    jar = "M-36 -30H36Q60 -14 60 16V48Q60 70 38 70H-38Q-60 70 -60 48V16Q-60 -14 -36 -30Z"
    painting.draw(moulded(painting, path(jar, soap), mix(colour, INK, 0.6)))
    painting.draw(moulded(painting, box(-44, -42, 88, 18, 8, brass(40)), BRASS_SHADE, 3, 4))
    label = at(0, 24, sign(kind), 0.68) if kind in KINDS else soap_film(0, 24, 32)
    return grounded(painting.draw(label + line("M-47 8Q-46 -6 -36 -13", WHITE, 6, 0.8)))


def paint_ring(kind: str) -> Painting:
    """Paint a hoop that drips, with its sign in the film."""
    painting, colour = Painting.centred(PIECE), KINDS[kind]
    painting.draw(
        disc(0, 0, 54, colour, 0.25) + at(0, 0, path(_SIGNS[kind], mix(colour, WHITE, 0.5), 0.9), 0.62)
    )
    drips = "".join(
        line(f"M{x} {y}v{length}", colour, 13) + disc(x, y + length, 9, colour)
        for x, y, length in ((-40, 44, 20), (-6, 58, 22), (34, 50, 14))
    )
    hoop = disc(0, 0, 58, "none", edge=colour, edge_width=20) + drips
    painting.draw(moulded(painting, hoop, mix(colour, INK, 0.6), 5, 4), glow=Glow(colour, 8, 0.6))
    return painting.draw(glint(59, 200, 262, 7))


PICTURES = {
    **{f"party/bubble-{kind}": partial(kind_bubble, kind) for kind in KINDS},
    **{f"party/sign-{kind}": lambda kind=kind: Painting.centred(120).draw(sign(kind)) for kind in KINDS},
    **{f"party/ring-{kind}": partial(paint_ring, kind) for kind in KINDS},
    **{f"party/wand-{kind}": partial(wand, kind) for kind in _SOAPS},
    "party/bubble-plain": partial(glass, _SOAPS["plain"], clear=0.2),
    "party/bubble-gold": golden,
    "party/bubble-gift": gift,
    "party/bubble-thistle": thistle,
    "party/weight": weight,
    "party/heavy": partial(weighted, "moon"),
    "party/giant": partial(weighted, "heart"),
}

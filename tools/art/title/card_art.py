"""The title's cards: a frame, a picture for each, and the things that move in them."""

from collections.abc import Callable
from functools import partial

from tools.art.colours import BLOSSOM, CORAL, CREAM, GOLD, INK, PLAYERS, SUN, WHITE, mix
from tools.art.curves import polar, polygon, spiky, spline, taper
from tools.art.motifs.buildings import bunting, masonry
from tools.art.motifs.land import hill, mountains
from tools.art.motifs.plants import cypress, tree
from tools.art.pieces.enamel import around, brass, grounded, moulded, twinkle
from tools.art.raster import Glow, Painting, Shadow
from tools.art.svg import at, box, disc, halo, line, linear, oval, path

_ARCH = "M-124 122V-46C-124 -118 -66 -152 0 -152C66 -152 124 -118 124 -46V122Z"
_BANNER = "M-141 100Q-141 90 -130 89Q0 78 130 89Q141 90 141 100V148Q141 168 120 168H-120Q-141 168 -141 148Z"


def card_frame(*, lit: bool) -> Painting:
    rim, cloth = (GOLD, CORAL) if lit else ("#ffeecb", "#3850b4")
    painting = Painting.centred(420, 440)
    tail = path("M-120 104H-162L-150 132L-162 160H-120Z", mix(cloth, INK, 0.35), edge=INK, edge_width=4)
    shapes = (tail + at(0, 0, tail, flip=True)) * lit + path(_ARCH, INK, edge=INK, edge_width=34)
    shapes += line(
        _ARCH, linear(-60, -160, 60, 120, mix(rim, WHITE, 0.45), rim, mix(rim, "#e0884a", 0.3)), 25
    )
    body = painting.layer(shapes + path(_ARCH, INK, edge=INK, edge_width=4))
    silk = linear(0, 84, 0, 150, mix(cloth, WHITE, 0.18), cloth)
    body.draw(moulded(painting, path(_BANNER, silk), mix(cloth, INK, 0.5), 5, 4))
    if lit:
        return painting.draw(body.silhouette("#ffe45c", grow=14), blur=22).draw(body.outlined(6, WHITE))
    return painting.draw(body, shadow=Shadow(8, 14, 12, 0.4))


def card_picture(scene: Callable[[], str]) -> Painting:
    painting = Painting.centred(260, 320).draw(scene()).mask(path(_ARCH, WHITE))
    return painting.rim(2, 7, 4, INK, 0.5).erase(path(_BANNER, WHITE, edge=WHITE, edge_width=7))


def _ground(top: str, bottom: str) -> str:
    return box(-140, -170, 280, 340, 0, linear(0, -150, 0, 90, top, bottom))


def _rays(x: float, y: float) -> str:
    return at(x, y, around(path(polygon([(0, 0), polar(260, 0), polar(260, 14)]), WHITE, 0.16), 12))


def _past() -> str:
    shapes = _ground("#f0447a", "#ffc247") + _rays(0, -36) + halo(0, -36, 130, SUN, 0.8)
    return shapes + masonry(-150, 52, 300, 60, 30, 4)


def _journey() -> str:
    shapes = _ground("#3aa6f0", "#d8f6f0") + halo(-70, -90, 110, SUN)
    shapes += mountains([(-70, -56, 110), (100, -70, 120)], 40)
    shapes += hill([(-140, 20), (-40, -4), (40, -44), (140, -6)], "#9bdb68", "#3fae62", depth=110)
    shapes += hill([(-140, 50), (-60, 34), (40, 62), (140, 40)], "#86cf4e", "#35a060", depth=80)
    road = spline([(-30, 130), (-44, 70), (44, 36), (4, 2), (42, -40)])
    shapes += path(taper(road, lambda t: 46 - 36 * t), "#ffeab8")
    shapes += tree(-92, 34, 0.7) + tree(96, 74, 0.8, tones=BLOSSOM) + cypress(96, -8, 0.5)
    shapes += line("M42 -40V-112", INK, 5) + path("M44 -112Q66 -116 88 -96Q66 -94 44 -80Z", CORAL, edge=INK)
    return shapes + oval(44, 34, 17, 12, GOLD, edge=INK) + oval(6, 0, 12, 8, GOLD, edge=INK)


def _classic() -> str:
    shapes = _ground("#2f8cc4", "#212f6c") + halo(0, -150, 130, "#ffe27a")
    shapes += box(-40, 28, 140, 44, 12, linear(-40, 0, 100, 0, (0, "#8fe6ff", 0.6), (1, "#8fe6ff", 0.1)))
    shapes += line("M-20 40q25 -8 50 0t50 0M-20 60q20 7 40 0t36 0", WHITE, 3, 0.8)
    return shapes + masonry(-140, -160, 48, 320, 36, 1) + masonry(92, -160, 48, 320, 36, 2)


def _rush() -> str:
    shapes = _ground("#ee3f72", "#ffb23e") + _rays(-6, -34) + halo(-6, -34, 120, SUN, 0.6)
    return shapes + line("M-96 62l50 -7M-66 76l60 -9M-104 42l24 -3", WHITE, 7, 0.9)


def _daily() -> str:
    shapes = _ground("#6a56d8", "#ffb7a0") + halo(-46, -76, 120, SUN)
    shapes += twinkle(56, -104, 10) + twinkle(98, -46, 6)
    return shapes + hill([(-140, 70), (-40, 50), (60, 66), (140, 46)], "#5f8fd0", "#48479e", depth=70)


def _team() -> str:
    shapes = _ground("#20b8c8", "#ffe0b0") + _rays(0, -20) + halo(0, -20, 110, SUN, 0.7)
    shapes += hill([(-140, 66), (-40, 78), (60, 60), (140, 74)], "#9bdb68", "#3fae62", depth=70)
    return shapes + bunting((-130, -128), (130, -128), 22, 8, 0.6, flags=PLAYERS[:4])


def _versus() -> str:
    shapes = _ground("#ff5a7a", "#ffb23e")
    shapes += path("M10 -170L-16 -40L18 -30L-10 170H140V-170Z", linear(0, -150, 0, 90, "#3a6cf0", "#4fe0d0"))
    return shapes + line("M10 -170L-16 -40L18 -30L-10 170", WHITE, 7) + halo(0, -70, 110, SUN, 0.7)


def _custom() -> str:
    stripes = "".join(f"M{place} -170V170M-140 {place}H140" for place in range(-144, 145, 72))
    return _ground(CREAM, "#ffe2b8") + line(stripes, CORAL, 36, 0.4) + halo(0, -40, 130, SUN, 0.4)


def _looks() -> str:
    shapes = _ground("#9a5cf0", "#ff9ed0") + _rays(0, -22) + halo(0, -22, 120, SUN, 0.6)
    shapes += twinkle(-84, -78, 14) + twinkle(88, -56, 11) + twinkle(-92, 22, 9) + twinkle(58, -112, 8)
    return shapes + oval(0, 84, 104, 26, CORAL, edge=INK)


def _guide() -> str:
    page = path("M0 12Q44 -14 92 0V66Q44 52 0 78Z", CREAM, edge=INK, edge_width=4)
    page += line("M18 24Q46 10 76 16M18 40Q46 26 76 32M18 56Q38 45 58 46", "#8f86c8", 4)
    book = box(-102, 8, 204, 72, 10, CORAL, edge=INK, edge_width=4) + page + at(0, 0, page, flip=True)
    return _ground("#2f8cc4", "#8fe6d8") + _rays(0, 20) + halo(0, 0, 120, SUN, 0.7) + book


def _workshop() -> str:
    grid = "".join(f"M{place} -170V170M-140 {place - 14}H140" for place in range(-150, 151, 60))
    slot = box(34, 16, 56, 56, 12, WHITE, 0.25) + box(34, 16, 56, 56, 12, "none", edge=WHITE, edge_width=4)
    return _ground("#2cc4b8", "#17748f") + line(grid, WHITE, 2, 0.18) + slot


def little_sun() -> Painting:
    shapes = path(spiky(12, 58, 42, 4), "#ffe27a") + disc(0, 0, 36, brass(40))
    return Painting.centred(140).draw(shapes, glow=Glow(SUN, 8, 0.7))


def calendar() -> Painting:
    shapes = box(-64, -54, 128, 126, 16, "#e0c4b4", edge=INK, edge_width=5) + box(
        -62, -52, 124, 112, 14, CREAM
    )
    shapes += path("M-64 -20V-40Q-64 -56 -48 -56H48Q64 -56 64 -40V-20Z", CORAL, edge=INK, edge_width=4)
    shapes += "".join(box(left, -70, 13, 30, 6, WHITE, edge=INK, edge_width=4) for left in (-38, 25))
    return grounded(Painting.centred(190).draw(at(0, 0, shapes, turn=-7)))


def stopwatch() -> Painting:
    """Its hand and wedge are drawn by the game, on a face that is centred in the picture."""
    crown = box(-9, -104, 18, 26, 0, brass(20), edge=INK, edge_width=5)
    crown += box(-22, -117, 44, 22, 8, brass(24), edge=INK, edge_width=5)
    pusher = at(0, 0, box(-10, -100, 20, 22, 5, CORAL, edge=INK, edge_width=5), turn=42)
    painting = Painting.centred(250).draw(crown + pusher + disc(0, 0, 89, INK))
    painting.draw(moulded(painting, disc(0, 0, 84, brass(84)), "#b86a1c"))
    face = disc(0, 0, 69, linear(0, -70, 0, 70, "#f3dcc0", CREAM, WHITE), edge=INK, edge_width=4)
    return grounded(painting.draw(face + around(line("M0 -64V-54", INK, 4), 12)))


def pencil() -> Painting:
    paint = linear(-14, 0, 14, 0, "#ffe98a", GOLD, "#f09a1c")
    shapes = path("M-14 -60H14V40L0 72L-14 40Z", "#ffe2b8", edge=INK, edge_width=4)
    shapes += box(-14, -50, 28, 90, 0, paint, edge=INK, edge_width=4) + path("M-5 60H5L0 72Z", INK, edge=INK)
    shapes += box(-14, -74, 28, 28, 7, "#ff86b9", edge=INK, edge_width=4)
    return grounded(Painting.centred(110, 190).draw(at(0, 0, shapes, turn=16)))


_SCENES = {
    "past": _past,
    "guide": _guide,
    "looks": _looks,
    "custom": _custom,
    "versus": _versus,
    "journey": _journey,
    "classic": _classic,
    "rush": _rush,
    "daily": _daily,
    "team": _team,
    "workshop": _workshop,
}
PICTURES = {
    "title/frame": partial(card_frame, lit=False),
    "title/frame-lit": partial(card_frame, lit=True),
    **{f"title/card-{name}": partial(card_picture, scene) for name, scene in _SCENES.items()},
    "title/sun": little_sun,
    "title/calendar": calendar,
    "title/stopwatch": stopwatch,
    "title/pencil": pencil,
}

"""The maps' controls, and the small things that move over them."""

from functools import partial

from tools.art.colours import CORAL, CREAM, GOLD, INK, SHADE, WHITE, WOOD, mix
from tools.art.curves import polar, rounded, spiky
from tools.art.maps.long_climb_map import MOON_SHADE, MOONLIT, aurora_curtain
from tools.art.motifs.buildings import sails
from tools.art.motifs.plants import leaf
from tools.art.motifs.sky import balloon, cloud
from tools.art.raster import Painting, Shadow
from tools.art.svg import at, box, disc, halo, line, linear, oval, path, radial

_STOPS = {"won": GOLD, "here": CORAL, "open": "#38b8f0", "locked": "#c9cbe8"}
_DEW_STOPS = _STOPS | {"won": "#20c8c0"}
_BONUS_STOPS = _STOPS | {"open": "#a860f0"}
_PUFFS = ((-54, 26, 20), (-30, 32, 26), (0, 34, 27), (32, 32, 25), (55, 25, 19))


def _sprite(width: float, height: float, shapes: str) -> Painting:
    return Painting.centred(width, height).draw(shapes)


def _stop(colour: str) -> Painting:
    shapes = (
        oval(0, 8, 54, 42, INK) + oval(0, -6, 54, 43, INK) + oval(0, 7, 50, 38, mix(colour, "#6e2650", 0.45))
    )
    shapes += oval(0, -6, 50, 39, CREAM) + oval(
        0, -6, 43, 33, linear(0, -38, 0, 26, mix(colour, WHITE, 0.4), colour)
    )
    shapes += line("M-33 -18Q-24 -32 -8 -34", WHITE, 3.5, 0.7)
    return Painting.centred(140).draw(shapes, shadow=Shadow(5, 7, 6, 0.35))


def _dew_stop(colour: str) -> Painting:
    """A drop, with a round belly for its number."""
    drop = (
        "M-5 -66Q0 -72 5 -66C20 -44 52 -30 52 4C52 34 26 46 0 46C-26 46 -52 34 -52 4C-52 -30 -20 -44 -5 -66Z"
    )
    shapes = path(drop, CREAM, edge=INK, edge_width=5)
    shapes += at(0, 0, path(drop, linear(0, -60, 0, 40, mix(colour, WHITE, 0.6), colour)), 0.84)
    shapes += line("M-34 -2Q-32 -18 -14 -33", WHITE, 5, 0.85)
    return Painting.centred(140, 160).draw(shapes, shadow=Shadow(5, 7, 6, 0.35))


def _bonus_stop(colour: str) -> Painting:
    """A rosette on a cloud, which can hang over any ground."""
    whole = Painting.centred(170, 160)
    puffs = "".join(disc(x, y, radius, WHITE) for x, y, radius in _PUFFS)
    whole.draw(whole.layer(puffs).rim(-3, -9, 4, "#b0a8f0"), shadow=Shadow(4, 9, 6, 0.35))
    seal = path(spiky(10, 56, 44, 6), CREAM, edge=INK, edge_width=4.5)
    seal += disc(0, 0, 37, linear(0, -37, 0, 37, mix(colour, WHITE, 0.4), colour))
    return whole.draw(at(0, -8, seal + line("M-27 -10Q-22 -25 -8 -28", WHITE, 3.5, 0.7)))


def _padlock() -> Painting:
    shackle = "M-19 0V-16a19 19 0 0 1 38 0V0"
    shapes = line(shackle, INK, 20) + line(shackle, "#e4e8ff", 9)
    shapes += box(-33, -8, 66, 50, 12, linear(0, -8, 0, 42, "#8890d8", "#5058a8"), edge=INK, edge_width=6)
    return _sprite(100, 100, shapes + disc(0, 12, 8, CREAM) + line("M0 14V28", CREAM, 7))


def _porthole() -> Painting:
    whole = Painting.centred(480)
    ring = whole.layer(
        disc(0, 0, 196, "none", edge=linear(-120, -200, 120, 200, WHITE, "#ffe8b8", "#e0b088"), edge_width=22)
    )
    ring.rim(-2, -5, 2, "#b87868", 0.6)
    ring.draw("".join(disc(*polar(196, angle), 3.5, "#d09868") for angle in range(15, 360, 30)))
    whole.draw(line("M-150 -72A166 166 0 0 1 -62 -154", WHITE, 9, 0.25))
    return whole.draw(ring.outlined(4), shadow=Shadow(5, 10, 12, 0.45))


def _signpost() -> Painting:
    whole = Painting.centred(300, 220)
    whole.draw(oval(-4, 92, 40, 10, SHADE, 0.35))
    whole.draw(box(-23, -86, 22, 180, 7, linear(-23, 0, 0, 0, "#c88850", "#805038"), edge=INK, edge_width=4))
    arrow = rounded([(-124, -72), (88, -72), (134, -24), (88, 24), (-124, 24)], 12)
    board = whole.layer(path(arrow, linear(0, -72, 0, 24, "#d8945c", WOOD)))
    board.shade(line("M-124 -40H134M-124 -8H134M-90 -58h50M20 10h50", "#7c4830", 2.5, 0.4))
    board.rim(2, 4, 1, "#ffdca0", 0.8).rim(0, -6, 1, "#6e4030", 0.7).draw(
        line("M103 -36l11 12l-11 12", CREAM, 6)
    )
    return whole.draw(board.outlined(4), shadow=Shadow(4, 8, 6, 0.35))


def _cloud(lit: str, shade: str) -> Painting:
    return cloud(0, 0, 300, 3, tall=0.3, lit=lit, shade=shade).trimmed().padded(2)


def _aurora() -> Painting:
    return Painting.centred(860, 280).draw(aurora_curtain(-420, 420, 76, 190), blur=7)


def _kite() -> Painting:
    shapes = line("M8 -4Q-22 10 -10 30T-44 62", CREAM, 2)
    for x, y, colour in ((-10, 14, GOLD), (-10, 36, CORAL), (-30, 54, "#2a62c8")):
        shapes += at(x, y, path("M-8 -5L8 5V-5L-8 5Z", colour), turn=30)
    sail = path("M0 -36L24 -10L0 34L-24 -10Z", CORAL) + path("M0 -36L24 -10H-24L0 34Z", GOLD)
    return _sprite(120, 150, shapes + at(22, -34, sail + line("M0 -36V34M-24 -10H24", CREAM, 2), turn=25))


def _boat() -> Painting:
    shapes = (
        oval(0, 38, 44, 7, WHITE, 0.6) + line("M0 24V-44", WOOD, 3) + path("M4 -42Q34 -12 34 16H4Z", CREAM)
    )
    return _sprite(
        100,
        100,
        shapes + path("M-4 -32L-30 16H-4Z", GOLD) + path("M-38 22H40Q32 40 18 40H-20Q-34 38 -38 22Z", CORAL),
    )


def _cart() -> Painting:
    shapes = halo(0, -12, 30, "#58e0f8", 0.6) + path(
        "M-24 -4L-16 -24L-6 -10L3 -31L12 -10L20 -21L26 -4Z", "#90f0ff"
    )
    shapes += path("M-32 -6H32L25 19H-25Z", "#b06858") + box(-35, -9, 70, 7, 3, "#e0a078")
    return _sprite(84, 84, shapes + "".join(disc(x, 21, 7, "#38207c", edge="#d0a8f8") for x in (-15, 15)))


_FILM = radial(0, 0, 21, (0.6, WHITE, 0.05), (0.88, "#ffc8f4", 0.5), (1, WHITE, 0.95))
_SMALL = {
    "sails": (184, 184, sails(0, 0)),
    "balloon": (100, 150, balloon(0, -6)),
    "clock-hand": (64, 64, line("M0 4V-28", INK, 4) + disc(0, 0, 5, CORAL)),
    "lamplight": (150, 150, halo(0, 0, 75, "#ffe8a0", 0.9)),
    "streak": (6, 34, line("M0 -14V14", WHITE, 4)),
    "puff": (36, 36, disc(0, 0, 17, radial(-4, -6, 26, WHITE, WHITE, "#b8e4fc"))),
    "petal": (20, 20, path("M-9 0Q0 -10 9 0Q0 8 -9 0Z", "#ffdbe4")),
    "soap": (44, 44, disc(0, 0, 21, _FILM) + line("M-13 -6Q-11 -12 -5 -14", WHITE, 3)),
    "spore": (30, 30, halo(0, 0, 15, "#80ffe8") + disc(0, 0, 2.6, WHITE)),
    "leaf": (40, 40, leaf(0, -3, colour="#ff9430", shade="#a02838")),
    "flake": (16, 16, halo(0, 0, 8, WHITE) + disc(0, 0, 3.6, WHITE)),
}

PICTURES = {
    **{f"maps/stop-{kind}": partial(_stop, colour) for kind, colour in _STOPS.items()},
    **{f"maps/dew-{kind}": partial(_dew_stop, colour) for kind, colour in _DEW_STOPS.items()},
    **{f"maps/bonus-{kind}": partial(_bonus_stop, colour) for kind, colour in _BONUS_STOPS.items()},
    **{f"maps/{name}": partial(_sprite, *sprite) for name, sprite in _SMALL.items()},
    "maps/padlock": _padlock,
    "maps/porthole": _porthole,
    "maps/signpost": _signpost,
    "maps/cloud": partial(_cloud, "#fffdf6", "#b9c2f2"),
    "maps/dusk-cloud": partial(_cloud, "#ffd8a8", "#d86c98"),
    "maps/night-cloud": partial(_cloud, MOONLIT, MOON_SHADE),
    "maps/aurora": _aurora,
    "maps/kite": _kite,
    "maps/boat": _boat,
    "maps/cart": _cart,
}

"""The Long Climb: a clock tower of blue stone and brass, with lit windows and snow on every sill."""

from collections.abc import Callable
from random import Random

from tools.art.colours import GOLD, INK, WHITE
from tools.art.motifs.buildings import (
    Stonework,
    cylinder_shading,
    masonry,
    roof,
    stone,
    window,
)
from tools.art.motifs.sky import cloud
from tools.art.places.cave_motifs import lantern
from tools.art.places.long_climb_backdrop import night
from tools.art.places.summit_motifs import (
    BLUESTONE,
    BRASS,
    LAMPLIGHT,
    SLATE,
    SNOW,
    clock,
    fir,
    gear,
    sky_lantern,
    snow_cap,
    star,
)
from tools.art.places.tower_parts import (
    GROUND_WIDTH,
    WALL_HEIGHT,
    blank_wall,
    faint,
    finished_wall,
    gridded_field,
    ledge_tile,
    named,
    repeated,
    variants,
)
from tools.art.raster import Painting, Shadow
from tools.art.svg import at, box, disc, halo, line, linear, oval, path, radial, stretched, tinted

_QUOINS = Stonework(("#bcd0f5", "#b0c4f0", "#c8d8f8"), "#3c4490", "#f4faff", "#8898dc", "#4c54a4")
_BLOCKS = Stonework(("#f4a468", "#f8b878"), "#9c4c58", "#ffe8b8", "#e07c58", "#9c4c58")
_CAST = Shadow(4, 7, 5, 0.5, "#1f2468")
_EDGE = "#1f2060"


def _band(left: float, top: float, width: float, height: float = 14) -> str:
    """Draw a riveted strip of brass."""
    shapes = box(left, top, width, height, 3, linear(0, top, 0, top + height, *BRASS[::-1]))
    return shapes + "".join(
        disc(left + x + 12.5, top + height / 2, 2.4, BRASS[0]) for x in range(0, int(width) - 14, 25)
    )


def _lit_window(x: float, y: float, seed: int) -> str:
    shapes = window(x, y, 0.9, frame=BRASS[2], glass=LAMPLIGHT) + _band(x - 40, y + 40, 80, 12)
    return shapes + snow_cap(x - 42, y + 38, 84, seed, 11)


def _field() -> Painting:
    wheels = (
        (90, 330, 170),
        (330, 470, 110),
        (740, 760, 210),
        (110, 1130, 150),
        (620, 1420, 190),
        (340, 1560, 125),
    )
    works = "".join(at(x, y, gear(radius, radius // 11)) for x, y, radius in wheels)
    stops = ((0, "#1c3488"), (0.25, "#162a74"), (0.65, "#142264"), (1, "#1e1c64"))
    return gridded_field(stops, faint(works, "#3458c0", 0.17), tint="#c0e4ff", glow="#28a8b0")


def _wall(*, left: bool) -> Painting:
    random = Random(left)
    shift = 0 if left else -400
    wheels = at(166, 430, gear(52, 12)) + at(178, 504, gear(34, 8), turn=12)
    stones = masonry(0, 0, 186, WALL_HEIGHT, 50, 7 + left, BLUESTONE)
    for row in range(8):
        width = 96 if row % 2 else 80
        stones += box(0, row * 100, width + 1, 100, 5, _QUOINS.mortar) + stone(
            1, row * 100 + 1, width - 1, 98, random, _QUOINS, corner=9
        )
    wall = blank_wall().draw(repeated(stones, 0, WALL_HEIGHT))
    wall.rim(-7, 0, 3, SNOW[1] if left else "#78f0d0", 0.75)
    wall.shade(
        repeated(
            at(0, shift, halo(140, 200, 130, "#ff9870", 0.75) + halo(140, 690, 130, "#ff9870", 0.75)),
            0,
            WALL_HEIGHT,
        )
    )
    fittings = _lit_window(140, 200, 1) + _lit_window(140, 690, 2) + wheels + at(122, 372, gear(28, 8))
    for y in (44, 570):
        fittings += _band(94, y, 104, 18) + snow_cap(94, y - 3, 108, y, 14)
    wall.draw(repeated(at(0, shift, fittings), 0, WALL_HEIGHT), shadow=_CAST)
    return finished_wall(wall.draw(box(3, -60, 5, 920, 0, BRASS[2])), left=left, edge=_EDGE)


def _course(top: float, seed: int) -> str:
    random = Random(seed)
    stones = "".join(stone(x + 1, top + 1, 98, 98, random, _QUOINS, corner=9) for x in range(0, 800, 100))
    return box(-5, top, 810, 100, 0, _QUOINS.mortar) + stones


def _roof() -> Painting:
    random = Random(4)
    merlons = "".join(at(x, 108, gear(40, 10), turn=x) for x in (150, 350, 550, 750))
    for x in range(100, 900, 100):
        merlons += stone(x - 28, 62, 56, 50, random, BLUESTONE, corner=7) + snow_cap(x - 31, 60, 62, x, 14)
    painting = Painting(800, 220).draw(repeated(merlons, 800, 0) + _course(120, 3) + _band(-25, 106, 850, 18))
    return painting.draw(box(0, 211, 800, 5, 0, BRASS[2]) + box(0, 216, 800, 4, 0, _EDGE))


def _cap(*, left: bool) -> Painting:
    painting = Painting(300, 420, -150, 0)
    body = painting.layer(masonry(-97, 220, 194, 200, 50, 11 + left, BLUESTONE) + _band(-104, 402, 208, 18))
    body.shade(cylinder_shading(-104, 220, 208, 200, light=SNOW[1], bounce=SNOW[2]))
    spire = painting.layer(roof(0, 216, 124, 176, colour=SLATE, light=SNOW[1], shade=INK))
    spire.shade(
        path("M-70 30H70V128Q36 150 24 126Q8 156 -8 128Q-30 150 -70 124Z", linear(-30, 0, 40, 0, *SNOW))
    )
    painting.draw(body).draw(line("M0 50V22", BRASS[2], 4)).draw(spire, shadow=_CAST)
    painting.draw(snow_cap(-122, 222, 244, 3) + clock(0, 326, 64) + star(0, 22, 20, GOLD))
    # The lit housing in which the cap's wheel turns.
    housing = disc(
        0, 190, 54, radial(0, 190, 54, (0.2, LAMPLIGHT[0]), (0.75, "#3c2c70")), edge=BRASS[1], edge_width=5
    )
    return painting.draw(housing, shadow=_CAST)


def _floor() -> Painting:
    return Painting(800, 100).draw(
        _course(0, 5) + box(0, 4, 800, 5, 0, BRASS[2]) + box(0, 0, 800, 4, 0, _EDGE)
    )


def _ground() -> Painting:
    random = Random(6)
    painting = Painting(GROUND_WIDTH + 80, 300, -40, 0)
    drift = linear(0, 88, 0, 300, "#f4f8ff", "#b8c8f8", "#7c88d8")
    shapes = "".join(oval(x, 110, 80, random.uniform(14, 22), drift) for x in range(0, GROUND_WIDTH, 96))
    painting.draw(box(-40, 100, 1040, 200, 0, drift) + repeated(shapes, GROUND_WIDTH, 0))
    shapes = "".join(
        path(f"M{x} {random.uniform(135, 260)}q60 -22 140 0q-70 -8 -140 0Z", WHITE, 0.6)
        for x in range(0, GROUND_WIDTH, 80)
    )
    shapes += fir(130, 230, 1.05) + fir(196, 250, 0.75) + fir(690, 240, 1.1)
    for x in (420, 880):
        shapes += at(x, 212, stretched(halo(0, 0, 90, "#ffc060", 0.8), 1, 0.3)) + line(
            f"M{x} 210V160", BRASS[0], 5
        )
        shapes += lantern(x, 112, 0.85)
    return painting.draw(repeated(shapes, GROUND_WIDTH, 0)).cropped(0, 0, GROUND_WIDTH, 300)


def _snow(start: float, end: float) -> str:
    white = linear(0, -4, 0, 38, WHITE, "#f0f6ff", "#b8ccf8")
    drift, icicles = box(start - 3, -7, end - start + 6, 27, 13, white), ""
    for cell in range(int(start), int(end), 100):
        drift += "".join(
            oval(cell + x, 16, wide, deep, white)
            for x, wide, deep in ((18, 19, 12), (52, 22, 16), (85, 16, 10))
        )
        icicles += "".join(
            path(f"M{cell + x - 4} 20l4 {drop}l4 {-drop}Z", "#ecfaff")
            for x, drop in ((27, 24), (36, 16), (73, 21))
        )
    return f'<g opacity=".5">{at(0, 5, tinted(drift, _BLOCKS.mortar, 1))}</g>' + icicles + drift


def _ledge(joins: int) -> Painting:
    face = box(-70, -70, 240, 240, 0, _BLOCKS.mortar)
    for row in range(-1, 3):
        # Every cell has the same two blocks, so those that straddle a join match.
        face += repeated(
            stone(1 + row % 2 * 50, row * 50 + 1, 98, 48, Random(row % 2 + 3), _BLOCKS, corner=7), 100, 0
        )
    if not joins & 4:
        face += _band(-75, 78, 250, 21)
    return ledge_tile(joins, face, _snow, under=_BLOCKS.shade if joins & 4 else BRASS[0])


_PAINTERS: dict[str, Callable[[], Painting]] = {
    "backdrop": night,
    "field": _field,
    **variants(_wall, _cap, _ledge),
    "roof": _roof,
    "floor": _floor,
    "ground": _ground,
    "gear-large": lambda: Painting.centred(150).draw(gear(72, 18)),
    "gear-small": lambda: Painting.centred(102).draw(gear(48, 12)),
    "gear-cap": lambda: Painting.centred(250).draw(gear(46, 12, spokes=4)),
    "lantern": lambda: Painting.centred(130).draw(sky_lantern(0, 0)),
    "flake": lambda: Painting.centred(20).draw(halo(0, 0, 10, WHITE) + disc(0, 0, 4.4, WHITE)),
    "star": lambda: Painting.centred(60).draw(star(0, 0, 18, "#ffe090")),
    "cloud": lambda: cloud(0, 0, 380, 5, tall=0.2, lit="#e4e4ff", shade="#8c88d8").trimmed(),
}
PICTURES = named("mazes", _PAINTERS)

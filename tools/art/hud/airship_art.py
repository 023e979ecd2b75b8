"""The airship that carries the score, and the multiplier pinned to it."""

from functools import partial

from tools.art.colours import CORAL, CREAM, GOLD, INK, WHITE, WOOD
from tools.art.curves import spiky
from tools.art.pieces.enamel import (
    BRASS_SHADE,
    SKY_SHADOW,
    brass,
    glint,
    grounded,
    moulded,
    rivet,
    streak,
)
from tools.art.raster import Glow, Painting
from tools.art.svg import at, box, disc, line, linear, oval, path, radial

HULL = "M-178 0C-150 -60 -70 -84 16 -84C114 -84 180 -48 180 0C180 48 114 84 16 84C-70 84 -150 60 -178 0Z"
# Where the propeller's hub goes, from the hull's centre.
PROPELLER_HUB = (-72, 112)
# How long the blades look in each frame of a turn.
BLADE_LENGTHS = (31, 21, 10)


def airship() -> Painting:
    """Paint the airship, flying to the right."""
    ship = Painting.centred(440, 300)
    fin = path("M-104 -44L-166 -92Q-200 -100 -198 -68L-180 0H-104Z", linear(0, -90, 0, 0, WHITE, "#ffe2b8"))
    fins = moulded(ship, fin + at(0, 0, fin, turn=180, flip=True), "#d9987a", 5, 0)
    fins.shade(line("M-184 -104L-160 0L-184 104", "#3f7ce0", 13))
    ship.draw(fins.outlined(5)).draw(_gondola(ship))
    hull = ship.layer(path(HULL, linear(0, -84, 0, 84, "#ffa67a", CORAL, "#c8385a")))
    for bulge in (-84, -34, 34, 84):
        hull.shade(
            line(f"M-178 0C-110 {bulge} 130 {bulge} 180 0", "#8f2450", 2.5, 0.3 if abs(bulge) > 50 else 0.13)
        )
    hull.shade(
        oval(202, 0, 46, 70, linear(0, -34, 0, 34, "#fff3a8", GOLD, "#f79a1e"), edge=INK, edge_width=4)
    )
    hull.shade(
        oval(-196, 0, 40, 60, linear(0, -24, 0, 24, "#fff3a8", GOLD, "#f79a1e"), edge=INK, edge_width=4)
    )
    hull.rim(-4, -11, 3, "#7a2468", 0.45).rim(2, 4, 1, CREAM, 0.6)
    hull.draw(streak([(-112, -45), (-56, -65), (20, -71)], 10, opacity=0.75) + disc(36, -70, 4, WHITE, 0.75))
    return grounded(ship.draw(hull.outlined(5)), SKY_SHADOW)


def _gondola(frame: Painting) -> Painting:
    x, y = PROPELLER_HUB
    rigging = line("M-44 72L-26 102M2 80L-26 102M38 80L64 102M82 72L64 102", INK, 3.5)
    gondola = frame.layer(rigging + line(f"M{x} {y}h40", INK, 10) + line(f"M{x} {y}h40", GOLD, 4))
    boat = path("M-38 102H80Q74 131 46 131H-10Q-36 131 -38 102Z", linear(0, 102, 0, 131, "#f5b06c", WOOD))
    gondola.draw(moulded(frame, boat, "#6e3050", 4, 4.5))
    gondola.draw(box(-44, 96, 130, 10, 5, "#ffe6a8", edge=INK, edge_width=4))
    return gondola.draw("".join(disc(x, 118, 5.5, "#a5ecff", edge=INK, edge_width=3) for x in (-6, 19, 44)))


def propeller(length: float) -> Painting:
    """Paint the propeller from the side, with its blades foreshortened to `length`."""
    screw = Painting.centred(80).draw(oval(0, 0, 9, 35, WHITE, 0.4))
    for side, colour in ((-1, CREAM), (1, "#ffd49a")):
        screw.draw(oval(0, side * length / 2, 6.5, length / 2 + 1, colour, edge=INK, edge_width=3.5))
    return screw.draw(rivet(0, 0, 7))


def rosette() -> Painting:
    """Paint the burst behind the multiplier."""
    burst = Painting.centred(160)
    points = moulded(burst, path(spiky(12, 66, 51, 4), brass(60)), BRASS_SHADE, 4, 4.5)
    burst.draw(points, glow=Glow("#fff3b0", 7, 0.9))
    face = disc(
        0, 0, 43, radial(-10, -14, 62, "#ffd84f", "#ffa626", "#f5761f"), edge="#fff3b0", edge_width=2.5
    )
    return burst.draw(face + glint(36, 200, 256, 4.5, opacity=0.8))


PICTURES = {
    "hud/airship": airship,
    **{f"hud/propeller-{frame}": partial(propeller, length) for frame, length in enumerate(BLADE_LENGTHS)},
    "hud/rosette": rosette,
}

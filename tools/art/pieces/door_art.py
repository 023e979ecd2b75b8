"""The way into a tower and the way out of it."""

from functools import partial

from tools.art.colours import INK, WHITE
from tools.art.curves import arch, polar, polygon, polyline, rounded
from tools.art.pieces.bubble_art import soap_film
from tools.art.pieces.enamel import (
    BRASS_SHADE,
    PIECE,
    TURNS,
    around,
    brass,
    glint,
    grounded,
    moulded,
    rivet,
    twinkle,
)
from tools.art.raster import Glow, Painting, Shadow
from tools.art.svg import at, box, disc, halo, line, linear, oval, path, radial

SIDES = ("up", "left", "right")


def entrance(side: str) -> Painting:
    """Paint a pipe's brass mouth with a bubble swelling in it."""
    door = Painting.centred(PIECE)

    def facing(shapes: str) -> str:
        # Mirrored on the left, so that the pipe's lit flank is on top.
        return at(0, 0, shapes, turn=TURNS[side], flip=side == "left")

    pipe = linear(-44, 0, 44, 0, (0, "#2fb0b0"), (0.22, "#a8f5dc"), (0.42, "#35c0b4"), (1, "#1d6088"))
    metal = linear(-56, 0, 56, 0, (0, "#f5a830"), (0.28, "#fff3b0"), (0.5, "#ffc23a"), (1, "#c2601a"))
    body = box(-44, 10, 88, 62, 3, pipe, edge=INK, edge_width=4) + oval(0, 20, 43, 16, INK, 0.3)
    body += box(-50, 58, 100, 14, 5, pipe, edge=INK, edge_width=4)
    body += path("M-57 -22V8A57 18 0 0 0 57 8V-22Z", metal, edge=INK, edge_width=4)
    body += "".join(rivet(x, y, 4) for x, y in ((-40, 6), (0, 12), (40, 6)))
    body += oval(0, -22, 57, 18, "#ffe68a", edge=INK, edge_width=3)
    body += oval(
        0, -23, 48, 12, linear(0, -35, 0, -11, "#1b3a8a", "#3fb8e8"), edge=BRASS_SHADE, edge_width=2.5
    )
    door.draw(door.layer(facing(body)).outlined(2.5))
    door = grounded(door)
    x, y = polar(27, TURNS[side] - 90)
    dome = door.layer(disc(x, y, 46, radial(x, y, 46, (0, "#d8f8ff", 0.82), (1, "#6fc8ff", 0.95))))
    dome.draw(soap_film(x, y, 46)).mask(facing(path("M-48 -23A48 12 0 0 0 48 -23V-90H-48Z", WHITE)))
    door.draw(dome)
    for angle, distance, radius in ((-42, 80, 9), (36, 80, 6.5)):
        door.draw(soap_film(*polar(distance, TURNS[side] - 90 + angle), radius))
    return door


def way_out(side: str) -> Painting:
    """Paint a golden arch on to the open sky."""
    door = Painting.centred(PIECE)
    frame = moulded(door, path(arch(0, -72, 69, 68), brass(76)), BRASS_SHADE, 5, 4.5)
    for angle in (180, 210, 240, 300, 330, 360):
        frame.draw(line(polyline([polar(57, angle, 0, -3), polar(68, angle, 0, -3)]), BRASS_SHADE, 2, 0.6))
    frame.draw(line("M-68 30H-57M57 30H68", BRASS_SHADE, 2, 0.6) + at(0, -3, glint(63, 214, 238, 4)))
    door.draw(frame, glow=Glow("#ffd24f", 13, 1.9))
    door.draw(_view(door).outlined(3))
    door.draw(moulded(door, box(-72, 59, 144, 13, 5, brass(60)), BRASS_SHADE, 3, 4))
    keystone = path(
        rounded([(-13, -77), (13, -77), (9, -56), (-9, -56)], 4), linear(0, -77, 0, -56, "#fffbe0", "#ffcb2e")
    )
    door.draw(moulded(door, keystone, BRASS_SHADE, 3, 3.5))
    outline = rounded([(0, -39), (32, -1), (13, -3), (13, 31), (-13, 31), (-13, -3), (-32, -1)], 5)
    arrow = moulded(door, at(0, 5, path(outline, WHITE), 0.9, TURNS[side]), "#ffc85c", 4, 4.5)
    door.draw(arrow, shadow=Shadow(2, 4, 3, 0.35))
    return door.draw(twinkle(-58, -58, 17) + twinkle(64, -44, 11) + twinkle(72, -64, 6))


def _view(frame: Painting) -> Painting:
    view = frame.layer(path(arch(0, -57, 54, 60), linear(0, -57, 0, 46, "#1a8cf5", "#3fc0ff", "#9cecff")))
    ray = path(
        polygon([(0, 0), polar(90, -8), polar(90, 8)]),
        radial(0, 0, 80, (0.3, "#fff6b0", 1), (1, "#fffbe0", 0.15)),
    )
    view.shade(
        at(0, 2, around(ray, 12, 15))
        + halo(0, 2, 66, "#fff6b0")
        + disc(0, 3, 33, radial(0, 3, 33, "#fffbe0", "#fff08a", "#ffd84f"))
    )
    puffs = ((-48, 28, 13), (-34, 35, 11), (50, 24, 12), (37, 33, 12))
    view.shade("".join(disc(x, y, radius, WHITE) for x, y, radius in puffs))
    view.shade(oval(36, 62, 56, 23, "#a8e85f") + oval(-34, 66, 58, 24, "#62c84c"))
    return view.rim(2, 3, 2, "#2a62c8", 0.4)


PICTURES = {
    **{f"pieces/entrance-{side}": partial(entrance, side) for side in SIDES},
    **{f"pieces/exit-{side}": partial(way_out, side) for side in SIDES},
}

"""The tokens that players place. Each has an outline of its own."""

from functools import partial

from tools.art.colours import INK, WHITE
from tools.art.curves import polar, rounded, spiky
from tools.art.motifs.plants import flower
from tools.art.pieces.enamel import (
    BRASS_SHADE,
    PIECE,
    TURNS,
    around,
    brass,
    embossed,
    glint,
    grounded,
    moulded,
    rivet,
    streak,
    sunlit,
)
from tools.art.raster import Painting, Shadow
from tools.art.svg import at, box, disc, halo, line, linear, oval, path, radial


def fan(
    side: str, tones: tuple[str, ...] = ("#86e6ff", "#2fa8f5", "#1f74dc"), shade: str = "#2a3cac"
) -> Painting:
    """Paint a fan's hull, with an empty well in the very middle."""
    token, turn = Painting.centred(PIECE), TURNS[side]
    hull = at(
        0,
        0,
        path("M-55 0C-55 -34 -30 -40 -27 -64H27C30 -40 55 -34 55 0A55 55 0 0 1 -55 0Z", WHITE),
        turn=turn,
    )
    body = token.layer(hull).shade(disc(0, 0, 90, sunlit(58, *tones)))
    body.rim(-3, -5, 1.2, shade, 0.65).rim(2, 3, 1, WHITE, 0.7)
    token.draw(body.outlined(5))
    nozzle = path(rounded([(-39, -75), (39, -75), (29, -57), (-29, -57)], 6), WHITE)
    lip = token.layer(at(0, 0, nozzle, turn=turn))
    lip.shade(at(*polar(66, turn - 90), disc(0, 0, 60, brass(34))))
    token.draw(lip.rim(-2, -4, 1, BRASS_SHADE, 0.7).rim(1.5, 2.5, 1, WHITE, 0.8).outlined(4.5))
    token.draw(disc(0, 0, 44.5, sunlit(46, WHITE, "#e0f5ff", "#9ccaf5")))
    well = token.layer(disc(0, 0, 41, radial(4, 6, 44, "#2a62c0", "#17307a")))
    token.draw(well.rim(3, 5, 3, INK, 0.8))
    return grounded(token.draw(glint(49.5, 192, 232, 4)))


def fan_blades() -> Painting:
    """Paint the rotor that spins in a fan's well."""
    blade = path(
        "M0 0C-17 -9 -23 -35 -4 -38C19 -40 18 -16 0 0Z", linear(0, 0, 0, -36, "#8fd2ff", WHITE, WHITE)
    )
    blade += path("M0 0C10 -14 12 -28 6 -36.5C19 -30 14 -13 0 0Z", "#7fc0f5", 0.6)
    hub = disc(0, 0, 9.5, radial(0, 0, 9.5, "#fff8c8", "#ffcb2e", "#f79a1e"), edge=INK, edge_width=3)
    return Painting.centred(PIECE).draw(around(blade, 4, 20) + hub)


def bounce() -> Painting:
    """Paint the round pink bumper."""
    token = Painting.centred(PIECE)
    token.draw(moulded(token, disc(0, 0, 60, sunlit(60, "#ffb0dc", "#ff5fb4", "#e02a94")), "#8f1278"))
    dome = radial(-16, -22, 78, (0, "#ffa8d8"), (0.42, "#ff4fac"), (1, "#c4167e"))
    token.draw(disc(0, 0, 50, dome, edge="#b8147c", edge_width=2))
    token.draw(
        glint(45, 20, 110, 4, "#ffb0dd", 0.8) + glint(43, 212, 268, 7) + disc(*polar(43, 279), 2.8, WHITE)
    )
    head = path(rounded([(0, -17), (16, 7), (-16, 7)], 3), WHITE)
    arrows = line("M-20 -4L0 26L20 -4", WHITE, 10) + at(-23, -8, head, turn=-34) + at(23, -8, head, turn=34)
    return grounded(token.draw(embossed(at(0, 2, arrows), "#a3146a", token)))


def teleport(side: str) -> Painting:
    """Paint the violet octagon, whose chevrons point to one side."""
    token = Painting.centred(PIECE)
    corners = [polar(67, 22.5 + angle) for angle in range(0, 360, 45)]
    token.draw(
        moulded(token, path(rounded(corners, 9), sunlit(60, "#e8c8ff", "#a463ff", "#7a3ce6")), "#4a1cae")
    )
    token.draw(around(line("M0 -52V-62", "#5f28c8", 2.2, 0.5), 8, 22.5) + glint(55, 206, 244, 4.5))
    well = radial(0, 0, 48, "#c47dff", "#6c2ce0", "#260c6e")
    token.draw(disc(0, 0, 48, well, edge="#3a1690", edge_width=3))
    chevrons = line("M-16 23L0 8L16 23", "#e6ccff", 9) + line("M-18 -1L0 -20L18 -1", WHITE, 11)
    return grounded(token.draw(embossed(at(0, 0, chevrons, turn=TURNS[side]), "#3f14a0", token, 3)))


def teleport_ring() -> Painting:
    """Paint the arcs that circle in a teleport."""
    ring = Painting.centred(PIECE).draw(around(glint(40.5, -88, -28, 8, "#2fd0ff", 0.8), 4), blur=4)
    return ring.draw(around(glint(40.5, -88, -28, 4.6, "#9cf6ff", 1) + disc(*polar(40.5, -18), 2, WHITE), 4))


def spikes() -> Painting:
    """Paint the angry thorn."""
    token = Painting.centred(PIECE)
    thorns = token.layer(
        path(spiky(9, 70, 39, 2), radial(0, 0, 68, (0.5, "#f5303f"), (0.74, "#ff7a5c"), (1, "#fff0d0")))
    )
    thorns.shade(around(path("M0 -72L14 -36H0Z", "#8f1048", 0.35), 9))
    token.draw(thorns.outlined(4.5))
    ball = disc(
        0, 0, 39, radial(-12, -16, 58, "#ff8468", "#ee3040", "#a81438"), edge="#8f1040", edge_width=2.5
    )
    eye = path("M-28 -13L-5 -3Q-7 10 -18 8Q-30 4 -28 -13Z", "#fff6c0", edge=INK, edge_width=2.5)
    eye += disc(-14, 0.5, 4.6, INK) + disc(-15.4, -0.6, 1.4, WHITE) + line("M-30 -16L-4 -4", INK, 5.5)
    mouth = path("M-14 25Q-11 14 0 14Q11 14 14 25Q0 21 -14 25Z", INK, edge=INK, edge_width=3)
    mouth += path("M-9 16L-5.5 22L-2 14.5ZM9 16L5.5 22L2 14.5Z", WHITE)
    return grounded(token.draw(ball + glint(31, 226, 276, 5) + eye + at(0, 0, eye, flip=True) + mouth))


def obstacle() -> Painting:
    """Paint the block of brick and turf."""
    token = Painting.centred(PIECE)
    block = token.layer(box(-58, -52, 116, 110, 16, "#a9583f"))
    for left, top, width in ((-60, -30, 47), (-10, -30, 70), (-60, 17, 76), (19, 17, 41)):
        brick = box(left, top, width, 44, 7, linear(0, top, 0, top + 44, "#ffc684", "#ee9655"))
        block.shade(moulded(token, brick, "#b8603f", 4, 0))
    block.shade(oval(-34, 36, 5, 3, "#b8653f", 0.45) + oval(-23, 42, 3, 2, "#b8653f", 0.45))
    block.shade(line("M36 -8l-6 8l6 5l-3 8", "#b8653f", 2.2, 0.7)).rim(-4, -8, 1.2, "#6e3050", 0.5)
    turf = "M-60 -24V-40Q-60 -57 -42 -57H42Q60 -57 60 -40V-24"
    turf += "q-12 18 -24 0q-12 22 -24 0q-12 16 -24 0q-12 22 -24 0q-12 18 -24 0Z"
    block.shade(at(1, 6, path(turf, "#6e3050", 0.4)))
    green = linear(0, -57, 0, -14, (0, "#d9f77e"), (0.42, "#a2df55"), (0.52, "#62bd47"), (1, "#389b4c"))
    block.draw(path("M-34 -54l-4 -11l8 5l4 -10l4 10l8 -5l-4 11Z", "#c9f070") + path(turf, green))
    block.draw(streak([(-52, -42), (-42, -51), (-10, -51)], 4.5, "#fbffd8") + flower(30, -40, 0.9))
    return grounded(block.outlined(5))


def air_turn() -> Painting:
    """Paint the green lozenge that turns the air."""
    token = Painting.centred(PIECE)
    face = path(
        rounded([polar(75, angle) for angle in range(0, 360, 90)], 26),
        sunlit(56, "#b8f78a", "#3fcf62", "#1fa866"),
    )
    token.draw(moulded(token, face, "#0e6a62"))
    inset = path(
        rounded([polar(62, angle) for angle in range(0, 360, 90)], 22), sunlit(46, "#3cc860", "#12905e")
    )
    token.draw(token.layer(inset).rim(1.5, 2.5, 1, "#0e6a62", 0.6))
    token.draw(streak([(-51, -16), (-34, -34), (-16, -51)], 4.5))
    arrow = line("M-22 22V6Q-22 -15 -1 -15H12", WHITE, 12) + path(
        rounded([(8, -35), (35, -15), (8, 5)], 4), WHITE
    )
    curl = line("M-3 32V22Q-3 9 10 10Q21 12 19 21Q16 28 10 23", "#d8ffe6", 5)
    return grounded(token.draw(embossed(at(0, 2, arrow + curl, 0.95), "#0c6a52", token, 3)))


def blank() -> Painting:
    """Paint the quiet token that does nothing."""
    token = Painting.centred(PIECE)
    token.draw(
        moulded(
            token, path(spiky(10, 61, 50, 12), sunlit(54, "#f6f4ff", "#d5dcfa", "#b4b8ee")), "#8a7cd0", 5, 4
        )
    )
    hollow = token.layer(disc(0, 0, 36, sunlit(36, "#c4caf5", "#e8ecff")))
    token.draw(hollow.rim(2, 3, 1.5, "#8a7cd0", 0.6).rim(-1, -2, 1, WHITE, 0.9))
    return grounded(token.draw(glint(44, 205, 255, 4)), Shadow(3, 6, 8, 0.35, "#1c1258"))


def card() -> Painting:
    """Paint the back of an obstacle card."""
    back = Painting.centred(PIECE)
    back.draw(moulded(back, box(-81, -46, 162, 92, 13, sunlit(60, "#fffbe8", "#ffe6b4")), "#d9986a", 4, 4.5))
    panel = back.layer(box(-72, -38, 144, 74, 8, sunlit(70, "#5f8cf5", "#3f58d0", "#3a3c9e")))
    lattice = "".join(f"M{x - 40} -41l80 80M{x + 40} -41l-80 80" for x in range(-120, 121, 20))
    panel.shade(line(lattice, "#a8c8ff", 1.6, 0.35) + halo(0, 0, 60, "#a8e0ff", 0.6))
    back.draw(panel.rim(1.5, 2.5, 1, INK, 0.5))
    for x, y in ((-16, 11), (16, 11), (0, -12)):
        back.draw(
            moulded(back, box(x - 14, y - 10, 28, 19, 4, sunlit(24, "#ffd08e", "#ee9655")), "#a9583f", 3, 3)
        )
    back.draw(
        path(
            "M-14 -14V-18Q-14 -22 -10 -22H10Q14 -22 14 -18V-14q-4.7 6 -9.3 0q-4.7 6 -9.4 0q-4.7 6 -9.3 0Z",
            "#8fd84f",
        )
    )
    return grounded(back.draw(rivet(-56, -1, 5) + rivet(56, -1, 5)), Shadow(2, 6, 6, 0.45, "#1c1258"))


PICTURES = {
    **{f"pieces/fan-{side}": partial(fan, side) for side in TURNS},
    "pieces/fan-blades": fan_blades,
    "pieces/bounce": bounce,
    **{f"pieces/teleport-{side}": partial(teleport, side) for side in ("up", "left", "right")},
    "pieces/teleport-ring": teleport_ring,
    "pieces/spikes": spikes,
    "pieces/obstacle": obstacle,
    "pieces/turn": air_turn,
    "pieces/blank": blank,
    "pieces/card": card,
}

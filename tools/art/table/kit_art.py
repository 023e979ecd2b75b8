"""What comes out of the game's box: the board, the spinner and the cards, with the tags and a button."""

from functools import partial
from random import Random

from game.engine.dealing import ROWS, WIDTHS, entrances, exits
from game.modes.classic.views.toy_board import CELL
from tools.art.colours import CORAL, CREAM, GOLD, INK, SHADE, WHITE, mix
from tools.art.curves import polar, polygon, rounded
from tools.art.motifs.plants import ivy
from tools.art.pieces.enamel import (
    SKY_SHADOW,
    brass,
    glint,
    grounded,
    moulded,
    rivet,
    streak,
    sunlit,
    twinkle,
)
from tools.art.raster import Painting, Shadow
from tools.art.svg import box, disc, halo, line, linear, path, radial

_STONES = ("#f6d9a8", "#eec596", "#e6b48a", "#fbe6bd", "#f0cda4")
_SECTORS = ("#ffd9d0", "#fff3c4", "#c9f2dc", "#cfe6ff", "#e6d8ff")


def board(columns: int) -> Painting:
    """Paint an empty shaft in its ring of stones, on a wooden tray."""
    width, height = columns * CELL, ROWS * CELL
    left, top = -width / 2, -height / 2
    toy, random = Painting.centred(width + 100, height + 100), Random(columns)
    tray = box(left - 11, top - 11, width + 22, height + 22, 20, sunlit(400, "#c9814c", "#9a5a3e"))
    toy.draw(moulded(toy, tray, "#6a3448", 5, 5), shadow=Shadow(8, 14, 14, 0.5, "#4a2470"))
    night = linear(0, top, 0, -top, "#2a7fb8", "#1f5394", "#262c70")
    field = toy.layer(box(left + CELL, top + CELL, width - 2 * CELL, height - 2 * CELL, 0, night))
    tiles = stones = ""
    for column in range(columns):
        for row in range(ROWS):
            x, y = left + column * CELL, top + row * CELL
            if column in (0, columns - 1) or row in (0, ROWS - 1):
                stones += box(x + 1.2, y + 1.2, CELL - 2.4, CELL - 2.4, 7, random.choice(_STONES))
            else:
                tiles += box(x + 2, y + 2, CELL - 4, CELL - 4, 7, "#8fd0ff", 0.07 + (column + row) % 2 * 0.06)
    field.draw(tiles).shade(halo(0, top + 20, 260, "#ffe9a0", 0.6)).rim(6, 8, 10, "#181460", 0.6)
    toy.draw(field).draw(moulded(toy, stones, "#b0705e", 3, 0))
    creepers = ivy([(left + 4, top + 170), (left + 12, top + 250), (left + 2, top + 370)], 3, 14, 0.6)
    creepers += ivy([(-left - 4, 60), (-left - 12, 140), (-left - 2, 250)], 8, 14, 0.6, bloom="#ffaac8")
    return toy.draw(creepers, shadow=Shadow(2, 4, 3, 0.35, SHADE))


def wheel(sectors: int) -> Painting:
    """Paint the spinner's dial, with the middle of its first sector at the top."""
    dial = Painting.centred(480)
    dial.draw(moulded(dial, disc(0, 0, 212, sunlit(212, "#ff9a7c", CORAL, "#d8404e")), "#8a2860", 8, 6))
    face, step = dial.layer(), 360 / sectors
    for at in range(sectors):
        start = at * step - step / 2 - 90
        colour = _SECTORS[2 if at == sectors - 1 and at % 5 == 0 else at % 5]
        wedge = polygon([(0, 0), polar(260, start), polar(260, start + step)])
        face.draw(path(wedge, colour, edge=mix(colour, SHADE, 0.45), edge_width=2.5))
    face.mask(disc(0, 0, 186, WHITE)).rim(5, 8, 8, SHADE, 0.4)
    face.draw(disc(0, 0, 98, radial(-20, -30, 140, "#4f8fe0", "#2a48a0"), edge=CREAM, edge_width=6))
    face.draw("".join(twinkle(*polar(70, 60 * at + 15), 10, "#bfe4ff") for at in range(6)))
    pins = "".join(rivet(*polar(199, (at + 0.5) * step - 90), 7) for at in range(sectors))
    return grounded(dial.draw(face.outlined(4)).draw(glint(202, 200, 250, 6, opacity=0.6) + pins))


def needle() -> Painting:
    """Paint the spinner's arrow, pointing up from the middle."""
    arrow = Painting.centred(90, 260)
    outline = [(0, -122), (36, -62), (13, -68), (13, 46), (28, 82), (0, 68), (-28, 82), (-13, 46), (-13, -68)]
    arrow.draw(moulded(arrow, path(rounded([*outline, (-36, -62)], 6), brass(90)), "#c2601a", 4, 5))
    return arrow.draw(disc(0, 0, 22, CORAL, edge=INK, edge_width=5) + rivet(0, 0, 8))


def _card(inside: str) -> Painting:
    card = Painting.centred(400, 160)
    paper = box(-172, -54, 344, 108, 16, linear(0, -54, 0, 54, "#fffdf2", "#ffecc8"))
    return grounded(card.draw(moulded(card, paper, "#d09a78", 4, 4)).draw(inside), SKY_SHADOW)


def card_face() -> Painting:
    """Paint a card with nothing on it yet."""
    return _card(box(-164, -46, 328, 90, 10, "none", edge="#ecc48e", edge_width=2))


def card_back() -> Painting:
    """Paint a card lying face down."""
    card = _card("")
    back = card.layer(box(-162, -45, 324, 88, 10, linear(0, -45, 0, 45, "#5a86ee", "#3446b4")))
    lattice = "".join(f"M{x} -50l100 100M{x} 50l100 -100" for x in range(-275, 200, 25))
    back.shade(line(lattice, "#a8c4ff", 1.5, 0.4))
    back.draw(box(-154, -37, 308, 72, 6, "none", edge="#cfe0ff", edge_width=2))
    back.draw(disc(0, -1, 31, radial(-8, -10, 44, WHITE, "#a8e8ff", "#ff9ad5"), edge=CREAM, edge_width=4))
    return card.draw(back).draw(
        glint(21, 195, 260, 5) + twinkle(-90, -1, 17, GOLD) + twinkle(90, -1, 17, GOLD)
    )


def card_gap() -> Painting:
    """Paint a cell that a card leaves open."""
    return Painting.centred(60).draw(box(-25, -25, 50, 50, 10, "#bfe2f7", edge="#8fb8e0", edge_width=2.5))


def tag() -> Painting:
    """Paint a luggage tag on its string, with the eyelet at the left."""
    label = Painting.centred(380, 140)
    outline = rounded([(-160, -22), (-128, -48), (160, -48), (160, 48), (-128, 48), (-160, 22)], 12)
    label.draw(moulded(label, path(outline, linear(0, -48, 0, 48, "#fffdf2", "#ffe9c0")), "#d09a78", 4, 4))
    string = "M-136 0C-160 -4 -184 -14 -178 -38S-150 -44 -136 0"
    label.draw(disc(-136, 0, 10, "#8a5440", edge=GOLD, edge_width=5))
    return grounded(label.draw(line(string, INK, 8) + line(string, CORAL, 4)), SKY_SHADOW)


def big_button(top: str, bottom: str, rim: str) -> Painting:
    """Paint the button that gets things going."""
    button = Painting.centred(400, 220)
    button.draw(moulded(button, box(-166, -74, 332, 152, 62, rim), "#c2601a", 6, 6))
    face = button.layer(box(-152, -62, 304, 124, 52, linear(0, -62, 0, 62, top, bottom)))
    face.rim(-3, -9, 2, mix(bottom, INK, 0.5), 0.6)
    button.draw(face.outlined(3)).draw(
        streak([(-136, -18), (-116, -44), (-70, -52), (10, -52)], 9, opacity=0.7)
    )
    return grounded(button)


_SECTOR_COUNTS = {len(doors(columns)) for doors in (entrances, exits) for columns in WIDTHS}
PICTURES = {
    **{f"table/board-{columns}": partial(board, columns) for columns in WIDTHS},
    **{f"table/wheel-{sectors}": partial(wheel, sectors) for sectors in sorted(_SECTOR_COUNTS)},
    "table/needle": needle,
    "table/card-face": card_face,
    "table/card-back": card_back,
    "table/card-gap": card_gap,
    "table/tag": tag,
    "table/go": partial(big_button, "#5fc45a", "#1f8a5c", CREAM),
    "table/go-lit": partial(big_button, "#8fe85a", "#28a850", GOLD),
}

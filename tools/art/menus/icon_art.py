"""The window's icon: the bubble, with a face bold enough for sixteen pixels."""

from tools.art.colours import INK, WHITE
from tools.art.pieces.bubble_art import HERO_FRAME, HERO_RADIUS, hero
from tools.art.raster import Painting
from tools.art.svg import disc, oval, path


def window_icon() -> Painting:
    face = path("M-46 62Q0 72 46 62Q42 128 0 128Q-42 128 -46 62Z", INK, edge=INK, edge_width=8)
    face += oval(0, 110, 24, 14, "#ff7aa8")
    for x in (-72, 72):
        face += oval(x * 1.6, 62, 30, 18, "#ff86b9", 0.7) + oval(x, -4, 40, 52, INK)
        face += disc(x - 10, -22, 17, WHITE) + disc(x + 14, 20, 8, WHITE)
    backing = disc(0, 0, HERO_RADIUS + 12, WHITE, edge=INK, edge_width=26)
    return Painting.centred(HERO_FRAME).draw(backing).draw(hero()).draw(face)


PICTURES = {"menus/icon": window_icon}

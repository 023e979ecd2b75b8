"""Party's card on the title."""

from functools import partial

from tools.art.colours import PLAYERS, SUN, WHITE
from tools.art.motifs.buildings import bunting
from tools.art.pieces.bubble_art import soap_film
from tools.art.pieces.enamel import twinkle
from tools.art.svg import box, halo, linear
from tools.art.title.card_art import card_picture


def _scene() -> str:
    shapes = box(-140, -170, 280, 340, 0, linear(0, -150, 0, 90, "#7a3ce6", "#ff7ac0"))
    shapes += halo(0, 10, 150, SUN, 0.75) + twinkle(-92, -48, 11, WHITE) + twinkle(96, 8, 9, WHITE)
    shapes += "".join(
        soap_film(*each) for each in ((-100, 0, 13), (92, -56, 16), (4, 60, 14), (-30, -76, 10))
    )
    return shapes + bunting((-130, -132), (130, -132), 22, 8, 0.6, flags=PLAYERS[:4])


PICTURES = {"title/card-party": partial(card_picture, _scene)}

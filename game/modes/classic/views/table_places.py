"""Where each choice of a new game lies on the page. Drawing and the d-pad both use this."""

from collections.abc import Hashable

from game.ui.easing import Point

_PEOPLE, _RULES, _BOARD, _CARDS, _DEAL = 216, 562, 960, 1356, 1716
_BACK, _MIDDLE, _FRONT = 290, 556, 822

PLACES: dict[Hashable, Point] = {
    "players": (_PEOPLE, _BACK),
    "hungriest": (_PEOPLE, _MIDDLE),
    "hand": (_PEOPLE, _FRONT),
    "grade": (_RULES, _BACK),
    "bag": (_RULES, _MIDDLE),
    "dew": (_RULES, _FRONT),
    "columns": (_BOARD, 500),
    "exit": (_CARDS, 262),
    "card2": (_CARDS, 424),
    "card1": (_CARDS, 578),
    "card0": (_CARDS, 732),
    "entrance": (_CARDS, 880),
    "scenery": (_DEAL, 72),
    "board": (_DEAL, 312),
    "seed": (_DEAL, 612),
    "code": (_DEAL, 726),
    "start": (_DEAL, 882),
}

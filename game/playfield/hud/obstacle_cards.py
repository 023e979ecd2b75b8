"""An obstacle card, on the table or in a hand."""

from __future__ import annotations

from pygame import FRect

from game.ui.canvas import Canvas
from game.ui.sprite import Sprite

_PAPER = 0.88  # of a card picture's width; the rest is room for its shadow
_PAPER_HEIGHT = 0.72
MARKED_SHARE = 0.88  # of the card's width
_PIECE = 1.42  # the obstacle's picture, in cells, so that neighbours touch


def draw_obstacle_card(canvas: Canvas, box: FRect, face: str | None, turned: float = 1) -> None:
    """Draw a card, face down if there is no face. `turned` is its share of its height while it flips.

    It looks best about three times as wide as it is tall.
    """
    size = box.w / _PAPER, box.h / _PAPER_HEIGHT
    if face is None:
        sprite = canvas.picture("table/card-back", size[0], height=size[1])
    else:
        cell = min(box.w * MARKED_SHARE / len(face), box.h * 0.62)
        paper = canvas.picture("table/card-face", size[0], height=size[1])
        marks = {
            "#": canvas.picture("pieces/obstacle", cell * _PIECE),
            ".": canvas.picture("table/card-gap", cell),
        }
        sprite = canvas.cached(
            ("obstacle card", face, paper.size),
            lambda: _printed(canvas, paper, [marks[mark] for mark in face], cell * canvas.scale),
        )
    canvas.put(sprite, box.center, zoom=(1, turned))


def _printed(canvas: Canvas, paper: Sprite, marks: list[Sprite], step: float) -> Sprite:
    card = paper.copy()
    with canvas.drawing_on(card):
        for at, mark in enumerate(marks):
            centre = card.width / 2 + step * (at - (len(marks) - 1) / 2), card.height / 2
            canvas.blit(mark, mark.rect.move_to(center=centre).topleft)
    return card

"""Statistics of past games, as prizes on shelves."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.ui.canvas import Canvas
from game.ui.palette import GOLD
from game.ui.text import SIGN, TAG, paragraph, write
from game.ui.widgets import rows

_LONGEST_LINE = 9  # characters of a figure


class Trophy(NamedTuple):
    picture: str
    label: str
    figure: str
    earned: bool


def draw_trophies(canvas: Canvas, box: FRect, trophies: Sequence[Trophy]) -> None:
    """Put two on each shelf of a cabinet. One that is not yet earned is faint."""
    canvas.panel(box)
    inside = box.inflate(-40, -36)
    shelves = rows(inside, math.ceil(len(trophies) / 2), 240, 0)
    for at, shelf in enumerate(shelves):
        pair = trophies[2 * at : 2 * at + 2]
        top = shelf.bottom - 80
        canvas.put(canvas.picture("hud/rail", shelf.w + 8, height=50), (shelf.centerx, top + 2))
        for side, trophy in enumerate(pair):
            x = shelf.centerx + shelf.w / 2 * (side - (len(pair) - 1) / 2)
            width = 84 if "medal" in trophy.picture else 108
            canvas.put(canvas.picture(trophy.picture, width), (x - 74, top - 52), 1 if trophy.earned else 0.4)
            figure = SIGN._replace(size=42, colour=GOLD)
            upper, slash, lower = trophy.figure.partition(" /")
            if lower and len(trophy.figure) > _LONGEST_LINE:
                for words, y in ((upper, top - 76), (slash.strip() + lower, top - 38)):
                    write(canvas, words, (x + 50, y), figure._replace(size=30), "center", room=140)
            else:
                write(canvas, trophy.figure, (x + 50, top - 46), figure, "center", room=140)
            label = FRect(x - shelf.w / 4 + 4, top + 14, shelf.w / 2 - 8, 66)
            paragraph(canvas, trophy.label, label, TAG, centred=True)

"""The shelf's card for one kind of surprise."""

from __future__ import annotations

import math
from functools import cache
from itertools import chain, cycle, islice
from random import Random

from pygame import FRect

from game.engine.notation import board_rows
from game.modes.workshop.random_boards import random_board
from game.modes.workshop.surprise_search import HARDNESS, MIXES
from game.modes.workshop.views.level_cards import draw_level_card
from game.playfield.board.pieces import token_art
from game.playfield.scenery.themes import theme_of
from game.storage.levels.draft import LevelDraft
from game.ui.canvas import Canvas
from game.ui.palette import CREAM, INK
from game.ui.widgets import Entry


@cache
def _sample_board(mix: str) -> LevelDraft:
    return LevelDraft(tuple(board_rows(random_board(Random(mix)))))


def draw_surprise_card(canvas: Canvas, box: FRect, entry: Entry, focus: float, grade: str) -> None:
    """The entry's key names a mix. The card shows a sample board, and as many tokens as the grade gives."""
    key, count = str(entry.key), HARDNESS[grade].tokens
    mix = MIXES[key]
    draw_level_card(canvas, box, entry, focus, _sample_board(key), theme_of(mix.world))
    for at, token in enumerate(islice(chain(mix.sure, cycle(dict.fromkeys(mix.others))), count)):
        x = box.centerx + 58 * (at - (count - 1) / 2)
        y = box.bottom - 144 + 5 * focus * math.sin(canvas.ambient_time * 5 + at)
        canvas.panel(FRect(0, 0, 70, 70).move_to(center=(x, y)), CREAM, radius=35, edge=INK)
        canvas.put(token_art(canvas, token, 52), (x, y))

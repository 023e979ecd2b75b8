"""What can be wrong with the text of a frame."""

import math
from contextlib import contextmanager
from itertools import combinations
from unittest.mock import patch

import pygame

from game.ui.pictures import load_picture
from game.ui.text import SMALLEST
from game.ui.vector import rasterise

_SMALL = 160 * 160  # pixels


@contextmanager
def layout_only(canvas):
    """Spare the time that painting takes: a large sprite is a plain box of its size, and nothing shows."""

    def picture(name, pixels, *turned):
        plain = math.prod(pixels) > _SMALL or name.startswith("places/")
        return (
            pygame.Surface(pixels)
            if plain and not name.startswith("hud/")
            else load_picture(name, pixels, *turned)
        )

    def shape(body, box, pixels):
        return pygame.Surface(pixels) if math.prod(pixels) > _SMALL else rasterise(body, box, pixels)

    canvas.surface.set_clip((0, 0, 1, 1))
    with patch("game.ui.canvas.load_picture", picture), patch("game.ui.sprite.rasterise", shape):
        yield


def faults(canvas, cuts_allowed=False):
    fixed = [line for line in canvas.written if not line.floating]
    for line in canvas.written:
        if line.cut and not cuts_allowed:
            yield f"cut short: {line.text}"
        if line.size < SMALLEST - 0.01:
            yield f"too small: {line.text}"
        if not canvas.area.contains(line.box):
            yield f"off the screen: {line.text}"
    for first, second in combinations(fixed, 2):
        # A line's box includes some leading above and below the letters.
        if first.box.inflate(-2, -0.2 * first.size).colliderect(second.box.inflate(-2, -0.2 * second.size)):
            yield f"overlap: {first.text} / {second.text}"


def _luminance(colour):
    linear = [
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in pygame.Color(colour).normalized
    ]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def faint_lines(canvas):
    """Yield the lines whose contrast, measured from the pixels, is under 4.5."""
    for line in (line for line in canvas.written if not line.floating):
        box = canvas.pixel_rect(line.box)
        # The top edge of a line's box is clear of letters, but for the odd accent.
        row = sorted(_luminance(canvas.surface.get_at((x, box.top + 1))) for x in range(box.left, box.right))
        ground = _luminance(line.outline) if line.outline else row[len(row) // 2]
        dark, light = sorted((ground, _luminance(line.colour)))
        if (contrast := (light + 0.05) / (dark + 0.05)) < 4.5:
            yield f"faint: {line.text} ({contrast:.1f})"

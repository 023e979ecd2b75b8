"""The doors: an arch of coloured stone, open to the sky, with a crowd behind it."""

from __future__ import annotations

import math

from pygame import FRect

from game.ui.canvas import Canvas
from game.ui.palette import CREAM, INK, WHITE, mix
from game.ui.text_backgrounds import Size
from game.ui.vector import ROUND, upright_gradient

HEIGHT = 1.72  # cells
_CHEER_SECONDS = 0.7
_PER_CELL = 2.2  # onlookers


def _outline(size: Size, inset: float) -> str:
    """Return a basket arch, open at the foot."""
    width, height = size
    across, up = min(width / 2, height * 0.8) - inset, height * 0.62 - inset
    bend = f"A{across:.1f} {up:.1f} 0 0 1"
    return (
        f"M{inset:.1f} {height}V{inset + up:.1f}{bend} {inset + across:.1f} {inset:.1f}"
        f"H{width - inset - across:.1f}{bend} {width - inset:.1f} {inset + up:.1f}V{height}"
    )


def _joints(size: Size, thick: float) -> str:
    width, height = size
    across, up = min(width / 2, height * 0.8), height * 0.62
    joints = ""
    for angle in (-0.25, 0.15, 0.55, 0.95, 1.35):
        ends = [
            (across - (across - at) * math.cos(angle), up - (up - at) * math.sin(angle)) for at in (4, thick)
        ]
        joints += "M{:.1f} {:.1f}L{:.1f} {:.1f}".format(*ends[0], *ends[1])
        joints += f"M{width - ends[0][0]:.1f} {ends[0][1]:.1f}L{width - ends[1][0]:.1f} {ends[1][1]:.1f}"
    return joints + "".join(
        f"M{x} 4V{thick:.1f}" for x in range(round(across) + 24, round(width - across), 46)
    )


def _view(size: Size, colour: str) -> str:
    sky = upright_gradient(
        "sky", 0, size[1], (0, mix(colour, INK, 0.25), 1), (45, colour, 1), (100, CREAM, 1)
    )
    return f'{sky}<path d="{_outline(size, 8)}Z" fill="url(#sky)"/>'


def _stones(size: Size, colour: str) -> str:
    thick = min(size[1] * 0.15, size[0] * 0.17)
    stone = upright_gradient("stone", 0, size[1], (0, mix(colour, WHITE, 0.5), 1), (100, colour, 1))
    middle = _outline(size, thick / 2 + 2)
    return (
        f'{stone}<g fill="none">'
        f'<path d="{_outline(size, thick + 5)}" stroke="{INK}" stroke-width="10" opacity=".3"/>'
        f'<path d="{middle}" stroke="{INK}" stroke-width="{thick + 4:.1f}"/>'
        f'<path d="{middle}" stroke="url(#stone)" stroke-width="{thick - 4:.1f}"/>'
        f'<path d="{_outline(size, 7)}" stroke="#fff" stroke-width="3" opacity=".6"/>'
        f'<path d="{_joints(size, thick)}" stroke="{mix(colour, INK, 0.6)}" stroke-width="2.5" {ROUND}/></g>'
    )


def _spill(size: Size, colour: str) -> str:
    light = upright_gradient("spill", 0, size[1], (0, colour, 0.6), (100, colour, 0))
    return f'{light}<rect x="4" width="{size[0] - 8}" height="{size[1]}" fill="url(#spill)"/>'


def draw_arch(canvas: Canvas, box: FRect, colour: str, cell: float, since_cheer: float = 9) -> None:
    """`box` stands on the top of the field, into which the door's light falls."""
    canvas.plate(FRect(box.bottomleft, (box.w, cell * 0.8)), _spill, colour)
    canvas.plate(box, _view, colour)
    if not canvas.look.high_contrast:
        _draw_crowd(canvas, box, cell, since_cheer)
    canvas.plate(box, _stones, colour)


def _draw_crowd(canvas: Canvas, box: FRect, cell: float, since_cheer: float) -> None:
    time, room, cheering = canvas.ambient_time, box.w - cell * 0.4, since_cheer < _CHEER_SECONDS
    count = max(1, round(room / cell * _PER_CELL))
    sprites = [canvas.picture(f"party/crowd-{ears}-{int(cheering)}", cell * 0.58) for ears in range(3)]
    crowd = []
    for at in (*range(0, count, 2), *range(1, count, 2)):
        hop = abs(math.sin(time * (9 if cheering else 2.6) + at * 1.9)) * (0.12 if cheering else 0.035)
        x, y = (
            box.centerx + room * ((at + 0.5) / count - 0.5),
            box.bottom - cell * (0.5 - at % 2 * 0.05 + hop),
        )
        crowd.append((sprites[at % 3], (canvas.px(x) - sprites[0].width // 2, canvas.px(y))))
    with canvas.clipped(box):
        canvas.blit_many(crowd)

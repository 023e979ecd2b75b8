"""Where each of the editor's buttons lies on the page, and which one an arrow leads to."""

from __future__ import annotations

from collections.abc import Collection, Hashable

from pygame import FRect

from game.engine.bag import Token
from game.engine.grid import Direction
from game.modes.workshop.level_edits import Tool
from game.playfield.board.camera import STEPS
from game.ui.easing import Point, clamp
from game.ui.widgets import columns

BOARD = "board"
QUEUE_SLOTS = 12
_LEFT, _RIGHT, _WIDTH = 40, 1400, 480

BOARD_ROOM = FRect(620, 84, 680, 884)
TRAY = FRect(_LEFT, 126, _WIDTH, 434)
VERDICT = FRect(_RIGHT, 28, _WIDTH, 342)
QUEUE = FRect(_RIGHT, 388, _WIDTH, 338)
SIZES = {"width": FRect(_LEFT, 676, _WIDTH, 80), "height": FRect(_LEFT, 768, _WIDTH, 80)}


def _row(x: float, y: float, height: float, *keys: Hashable) -> dict[Hashable, FRect]:
    return dict(zip(keys, columns(FRect(x, y, _WIDTH, height), len(keys)), strict=True))


def _in_grid(
    keys: list[Hashable], corner: Point, across: int, size: float, step: float
) -> dict[Hashable, FRect]:
    return {
        key: FRect(corner[0] + at % across * step, corner[1] + at // across * step, size, size)
        for at, key in enumerate(keys)
    }


BOXES: dict[Hashable, FRect] = {
    BOARD: BOARD_ROOM,
    **_row(_LEFT, 28, 84, "name"),
    **_in_grid([*(("tool", tool) for tool in Tool), "rotate"], (_LEFT + 24, 150), 4, 102, 110),
    **_row(_LEFT, 578, 82, "undo", "redo", "mirror"),
    **{(name, -1): box.move_to(w=88) for name, box in SIZES.items()},
    **{(name, 1): box.move_to(w=88, x=box.right - 88) for name, box in SIZES.items()},
    **_row(_LEFT, 864, 104, "air", "hand"),
    **_in_grid([("slot", at) for at in range(QUEUE_SLOTS)], (_RIGHT + 22, 456), 6, 70, 73),
    **_in_grid([("add", token) for token in Token], (_RIGHT + 22, 630), 6, 70, 73),
    **_row(_RIGHT, 744, 112, "try"),
    **_row(_RIGHT, 872, 96, "solution", "share"),
    "done": FRect(_RIGHT + 247, 984, 233, 80),
}


def neighbour(start: Point, focus: Hashable, way: Direction, present: Collection[Hashable]) -> Hashable:
    """Return the nearest thing that lies wholly that way, or else `focus`."""
    (across, down), here = STEPS[way], BOXES[focus]

    def distance(key: Hashable) -> float:
        box = BOXES[key]
        dx, dy = (
            clamp(start[0], box.left, box.right) - start[0],
            clamp(start[1], box.top, box.bottom) - start[1],
        )
        along, aside = (abs(dx), abs(dy)) if across else (abs(dy), abs(dx))
        return along + aside * (20 if across else 0.2)

    def lies_ahead(box: FRect) -> bool:
        if across:
            return (box.left - here.right if across > 0 else here.left - box.right) >= 0
        same_side = abs(box.centerx - here.centerx) < _WIDTH
        return same_side and (box.top - here.bottom if down > 0 else here.top - box.bottom) >= 0

    return min((key for key in present if lies_ahead(BOXES[key])), key=distance, default=focus)

"""Where each of the editor's buttons lies on the page, and which one an arrow leads to."""

from __future__ import annotations

from collections.abc import Collection, Hashable, Sequence
from typing import TypeAlias

from pygame import FRect

from game.engine.bag import Token
from game.engine.grid import Direction
from game.modes.workshop.brush import Use
from game.playfield.board.camera import STEPS
from game.scenes.map_kind import Option
from game.scenes.map_pieces import Tool
from game.ui.easing import Point, clamp
from game.ui.widgets import columns

Boxes: TypeAlias = dict[Hashable, FRect]

BOARD = "board"
QUEUE_SLOTS = 12
_LEFT, _RIGHT, _WIDTH = 40, 1400, 480

_KEYS_ACROSS, _KEY, _KEY_STEP = 5, 82, 88  # in the tray

QUEUE = FRect(_RIGHT, 388, _WIDTH, 338)


def board_room(wide: bool) -> FRect:
    return FRect(540, 10, 1360, 716) if wide else FRect(620, 84, 680, 884)


def _row(x: float, y: float, height: float, *keys: Hashable) -> Boxes:
    return dict(zip(keys, columns(FRect(x, y, _WIDTH, height), len(keys)), strict=True))


def _in_grid(keys: list[Hashable], corner: Point, across: int, size: float, step: float) -> Boxes:
    return {
        key: FRect(corner[0] + at % across * step, corner[1] + at // across * step, size, size)
        for at, key in enumerate(keys)
    }


def lay_out(wide: bool, tools: Sequence[Tool], options: Sequence[Option]) -> Boxes:
    """A wide map takes the top of the right side, and its verdict goes below it."""
    keys: list[Hashable] = [*(("tool", tool.key) for tool in tools), Use.FILL, Use.SELECT, Use.PICK, "rotate"]
    tray = FRect(_LEFT, 126, _WIDTH, -(-len(keys) // _KEYS_ACROSS) * _KEY_STEP + 96)
    height = (850 - tray.bottom) / 3 - 14
    below = [FRect(_LEFT, tray.bottom + 14 + at * (height + 14), _WIDTH, height) for at in range(3)]
    sizes: Boxes = dict(zip(("width", "height"), below[1:], strict=True))
    worded = [option.key for option in options if option.on is None]
    switches: list[Hashable] = [option.key for option in options if option.on is not None]
    return {
        BOARD: board_room(wide),
        "tray": tray,
        "verdict": FRect(540, 744, 844, 224) if wide else FRect(_RIGHT, 28, _WIDTH, 342),
        **_row(_LEFT, 28, 84, "name"),
        **_in_grid(keys, (_LEFT + 23, 150), _KEYS_ACROSS, _KEY, _KEY_STEP),
        **_row(_LEFT, below[0].y, height, "undo", "redo", "mirror"),
        **sizes,
        **{(name, -1): box.move_to(w=88) for name, box in sizes.items()},
        **{(name, 1): box.move_to(w=88, x=box.right - 88) for name, box in sizes.items()},
        **(_in_grid(switches, (_LEFT, 880), 7, 66, 69) if wide else _row(_LEFT, 864, 104, *worded)),
        **_in_grid([("slot", at) for at in range(QUEUE_SLOTS)], (_RIGHT + 22, 456), 6, 70, 73),
        **_in_grid([("add", token) for token in Token], (_RIGHT + 22, 630), 6, 70, 73),
        **_row(_RIGHT, 744, 112, "try"),
        **_row(_RIGHT, 872, 96, *(worded if wide else ["solution"]), "share"),
        "done": FRect(_RIGHT + 247, 984, 233, 80),
    }


def neighbour(boxes: Boxes, focus: Hashable, way: Direction, present: Collection[Hashable]) -> Hashable:
    """Return the nearest thing that lies wholly that way, or else `focus`."""
    (across, down), here = STEPS[way], boxes[focus]
    start = here.center

    def distance(key: Hashable) -> float:
        box = boxes[key]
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

    return min((key for key in present if lies_ahead(boxes[key])), key=distance, default=focus)

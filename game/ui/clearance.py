"""What must stay in view in a frame, and places for signs that leave it in view."""

from __future__ import annotations

import heapq
import math
from collections.abc import Iterable
from enum import StrEnum
from itertools import repeat

from pygame import FRect

_GAP = 2
_NEVER = 2000


class Kept(StrEnum):
    BUBBLE = "the bubble"
    PATH = "the path"
    EXIT = "the exit"
    DROP = "a drop"
    CHOICE = "a cell to choose"
    FAN = "a fan"
    STOP = "a stop"
    SIGN = "a sign"
    TOKEN = "a token"
    FIELD = "the field"


_DETOURS = {Kept.TOKEN: 45, Kept.FIELD: 0}  # how far a sign will move to uncover one


class Clearance:
    """Whatever draws a thing keeps it clear, so a sign must be placed after what it could cover."""

    def __init__(self, area: FRect) -> None:
        self._area = area.inflate(-8, -8)
        self.kinds: list[Kept] = []
        self.boxes: list[FRect] = []

    def keep(self, kind: Kept, *boxes: FRect) -> None:
        self.kinds += [kind] * len(boxes)
        self.boxes += boxes

    def is_free(self, box: FRect) -> bool:
        """Whether a sign here would cover nothing but tokens."""
        return all(self.kinds[at] in _DETOURS for at in box.collidelistall(self.boxes))

    def covers(self, box: FRect, kind: Kept) -> bool:
        return any(self.kinds[at] is kind for at in box.collidelistall(self.boxes))

    def place(self, wanted: FRect, also_avoid: Iterable[FRect] = (), may_cover: Iterable[Kept] = ()) -> FRect:
        """Return a near box on the screen that covers nothing, or else the one that covers least.

        Later signs keep clear of it.
        """
        boxes, others = [*self.boxes, *also_avoid], _NEVER // 4
        costs = _DETOURS | dict.fromkeys(may_cover, 0)
        detours = [*map(costs.get, self.kinds, repeat(_NEVER)), *repeat(others, len(boxes) - len(self.kinds))]
        best, least, inside = wanted.clamp(self._area), math.inf, self._area.contains
        left, top, width, height = wanted
        queue = [(0, best.x, best.y)]
        seen: set[tuple[float, float]] = set()
        while queue and queue[0][0] < least:
            distance, x, y = heapq.heappop(queue)
            box = FRect(x, y, width, height)
            covered = [at for at in box.collidelistall(boxes) if detours[at]]
            if (cost := distance + sum([detours[at] for at in covered])) < least:
                best, least = box, cost
            if not covered:
                break
            # Stepping past each thing in turn finds little more, and takes many times as long.
            dearest = max([detours[at] for at in covered])
            worst = [boxes[at] for at in covered if detours[at] == dearest]
            past = worst[0].unionall(worst)
            corners = {(x, past.bottom + _GAP), (x, past.y - _GAP - height)}
            corners |= {(past.right + _GAP, y), (past.x - _GAP - width, y)}
            for x, y in corners - seen:
                seen.add((x, y))
                # Rounded, so that a tie goes the same way in every frame while the board scrolls.
                if (distance := round(math.hypot(x - left, y - top))) < least and inside(x, y, width, height):
                    heapq.heappush(queue, (distance, x, y))
        self.keep(Kept.SIGN, best)
        return best

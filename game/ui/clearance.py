"""What must stay in view in a frame, and places for signs that leave it in view."""

from __future__ import annotations

import heapq
import math
from collections.abc import Container, Iterable
from enum import StrEnum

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

    def place(
        self, wanted: FRect, also_avoid: Iterable[FRect] = (), may_cover: Container[Kept] = ()
    ) -> FRect:
        """Return the nearest box on the screen that covers nothing, or else the one that covers least.

        Later signs keep clear of it.
        """
        boxes = [*self.boxes, *also_avoid]
        detours = [0 if kind in may_cover else _DETOURS.get(kind, _NEVER) for kind in self.kinds]
        detours += [_NEVER // 4] * (len(boxes) - len(detours))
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
            sides = [boxes[at] for at in covered]
            corners = [(x, y) for other in sides for y in (other.bottom + _GAP, other.y - _GAP - height)]
            corners += [(x, y) for other in sides for x in (other.right + _GAP, other.x - _GAP - width)]
            for x, y in set(corners).difference(seen):
                seen.add((x, y))
                # Rounded, so that a tie goes the same way in every frame while the board scrolls.
                if (distance := round(math.hypot(x - left, y - top))) < least and inside(x, y, width, height):
                    heapq.heappush(queue, (distance, x, y))
        self.keep(Kept.SIGN, best)
        return best

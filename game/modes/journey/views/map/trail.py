"""The winding line that a map's painter paves and its levels stand on."""

from __future__ import annotations

import math
from bisect import bisect_right
from functools import partial
from itertools import accumulate, pairwise

from game.ui.easing import Point, between, clamp


class Trail:
    """A smooth line, measured by the distance along it.

    It comes in from beyond the left edge, and its stops run from the first of `bends` to the last.
    """

    def __init__(self, *bends: Point) -> None:
        x, y = bends[0]
        self._points = _rounded([(-400, y - 10), (-60, y + 30), (x - 200, y + 25), *bends])
        self._distances = [0.0, *accumulate(math.dist(*pair) for pair in pairwise(self._points))]
        self.length = self._distances[-1]
        self.start = self._distances[self._points.index(min(self._points, key=partial(math.dist, bends[0])))]

    def point(self, distance: float) -> Point:
        after = min(max(1, bisect_right(self._distances, distance)), len(self._points) - 1)
        near, far = self._distances[after - 1 : after + 1]
        return between(self._points[after - 1], self._points[after], clamp((distance - near) / (far - near)))

    def stops(self, count: int) -> list[float]:
        """Return the distances of this many evenly spaced stops."""
        return [self.start + (self.length - self.start) * at / max(1, count - 1) for at in range(count)]

    def samples(self, step: int) -> list[Point]:
        return [self.point(distance) for distance in range(0, int(self.length), step)]


def _rounded(points: list[Point]) -> list[Point]:
    """Cut the corners again and again (Chaikin's method), keeping both ends."""
    for _ in range(4):
        cuts = (between(*pair, share) for pair in pairwise(points) for share in (0.25, 0.75))
        points = [points[0], *cuts, points[-1]]
    return points

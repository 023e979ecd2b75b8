"""Curves from 0 to 1."""

import math
from typing import TypeAlias

Point: TypeAlias = tuple[float, float]


def clamp(value: float, low: float = 0.0, high: float = 1.0) -> float:
    return max(low, min(high, value))


def smooth(share: float) -> float:
    share = clamp(share)
    return share * share * (3 - 2 * share)


def slowing(share: float) -> float:
    return 1 - (1 - clamp(share)) ** 3


def overshoot(share: float) -> float:
    rest = clamp(share) - 1
    return 1 + rest * rest * (2.7 * rest + 1.7)


def spring(seconds: float) -> float:
    """Return a wobble that starts at 1 and has died away after half a second."""
    return math.cos(seconds * 26) * math.exp(-seconds * 8) if 0 <= seconds < 0.6 else 0.0


def approach(value: float, goal: float, rate: float = 0.3) -> float:
    """Move one tick's worth towards a goal, and settle on it exactly."""
    return goal if abs(goal - value) < 0.004 else value + (goal - value) * rate


def approach_point(point: Point, goal: Point, rate: float) -> Point:
    return approach(point[0], goal[0], rate), approach(point[1], goal[1], rate)


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share

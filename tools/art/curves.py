"""Points and SVG path data. Angles are in degrees, clockwise from the right."""

import math
from collections.abc import Callable, Iterable, Sequence

from pygame import Vector2

Point = tuple[float, float] | Vector2


def polar(radius: float, degrees: float, x: float = 0, y: float = 0) -> tuple[float, float]:
    """Return the point `radius` away from (x, y)."""
    angle = math.radians(degrees)
    return x + radius * math.cos(angle), y + radius * math.sin(angle)


def spline(points: Sequence[Point], steps: int = 16) -> list[Vector2]:
    """Sample a smooth (Catmull-Rom) curve through the points, `steps` times between each pair."""
    knots = [Vector2(point) for point in (points[0], *points, points[-1])]
    samples = []
    for first in range(len(points) - 1):
        a, b, c, d = knots[first : first + 4]
        for step in range(steps):
            t = step / steps
            bend = (2 * a - 5 * b + 4 * c - d) * t**2 + (3 * b - a - 3 * c + d) * t**3
            samples.append(b + ((c - a) * t + bend) / 2)
    return [*samples, knots[-1]]


def polyline(points: Iterable[Point]) -> str:
    """Join the points with straight lines."""
    return "M" + "L".join(_pair(point) for point in points)


def polygon(points: Iterable[Point]) -> str:
    """Join the points with straight lines, and the last to the first."""
    return polyline(points) + "Z"


def rounded(points: Sequence[Point], radius: float, *, closed: bool = True) -> str:
    """Join the points, rounding off each corner."""
    corners = [Vector2(point) for point in points]
    data = "" if closed else f"M{_pair(corners[0])}"
    for index in range(len(corners)) if closed else range(1, len(corners) - 1):
        corner = corners[index]
        start, end = (
            corner.move_towards(neighbour, min(radius, corner.distance_to(neighbour) / 2))
            for neighbour in (corners[index - 1], corners[(index + 1) % len(corners)])
        )
        data += f"{'L' if data else 'M'}{_pair(start)}Q{_pair(corner)} {_pair(end)}"
    return data + ("Z" if closed else f"L{_pair(corners[-1])}")


def taper(points: Sequence[Point], width: Callable[[float], float]) -> str:
    """Outline a ribbon along the points; `width` is asked from 0 at its start to 1 at its end."""
    spine = [Vector2(point) for point in points]
    last = len(spine) - 1
    left, right = [], []
    for index, point in enumerate(spine):
        heading = spine[min(index + 1, last)] - spine[max(index - 1, 0)]
        across = Vector2(polar(width(index / last) / 2, heading.as_polar()[1] + 90))
        left.append(point + across)
        right.append(point - across)
    return polygon(left + right[::-1])


def spiky(spikes: int, outer: float, inner: float, corner: float = 0) -> str:
    """Outline a star around the origin, with one spike pointing up."""
    points = [polar(inner if index % 2 else outer, index * 180 / spikes - 90) for index in range(2 * spikes)]
    return rounded(points, corner)


def arch(x: float, top: float, radius: float, bottom: float) -> str:
    """Outline a round-headed opening centred on `x`."""
    return f"M{x - radius} {bottom}V{top + radius}a{radius} {radius} 0 0 1 {2 * radius} 0V{bottom}Z"


def _pair(point: Point) -> str:
    return f"{point[0]:.2f} {point[1]:.2f}"

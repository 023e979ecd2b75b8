"""Vector art, rasterised at the size that it is shown."""

from __future__ import annotations

import io
import math
import re
from functools import cache, lru_cache

import pygame

from game.paths import ASSETS

# Pixel formats to convert to. With a graphics card there is no window surface to take them from.
OPAQUE, TRANSLUCENT = pygame.Surface((1, 1), 0, 32), pygame.Surface((1, 1), pygame.SRCALPHA, 32)
ROUND = 'stroke-linecap="round" stroke-linejoin="round"'


def rasterise(body: str, box: tuple[float, float], pixels: tuple[int, int]) -> pygame.Surface:
    """Draw SVG elements, whose coordinates span `box`, at exactly this many pixels."""
    width, height = max(1, pixels[0]), max(1, pixels[1])
    svg = (
        f'<svg width="{width}" height="{height}">'
        f'<g transform="scale({width / box[0]:.6f} {height / box[1]:.6f})">{body}</g></svg>'
    )
    return pygame.image.load_sized_svg(io.BytesIO(svg.encode()), (width, height)).convert(TRANSLUCENT)


@cache
def icon_elements(name: str) -> str:
    """Return the elements of a file in assets/art/icons, which are drawn in white in a box of 100×100."""
    text = (ASSETS / "art" / "icons" / f"{name}.svg").read_text(encoding="utf-8")
    match = re.search(r'viewBox="0 0 100 100">(.*)</svg>', text, re.DOTALL)
    assert match, f"{name}.svg needs a viewBox of 100×100"
    return match[1]


def dial_arc(share: float, radius: float) -> str:
    """Return a path that goes clockwise from twelve o'clock, round a share of a circle in a 100×100 box."""
    angle = math.tau * min(share, 0.999)  # a whole turn would end where it starts, and not be drawn
    end = f"{50 + radius * math.sin(angle):.2f} {50 - radius * math.cos(angle):.2f}"
    return f"M50 {50 - radius}A{radius} {radius} 0 {int(angle > math.pi)} 1 {end}"


def _stops(stops: tuple[tuple[int, str, float], ...]) -> str:
    return "".join(f'<stop offset="{at}%" stop-color="{c}" stop-opacity="{o}"/>' for at, c, o in stops)


def upright_gradient(name: str, top: float, bottom: float, *stops: tuple[int, str, float]) -> str:
    """Each stop is a percentage, a colour and an opacity."""
    place = f'gradientUnits="userSpaceOnUse" x1="0" y1="{top:.0f}" x2="0" y2="{bottom:.0f}"'
    return f'<defs><linearGradient id="{name}" {place}>{_stops(stops)}</linearGradient></defs>'


@lru_cache(maxsize=128)
def halo(x: float, y: float, radius: float, colour: str, opacity: float) -> str:
    name, place = f"halo{x:.0f}x{y:.0f}", f'cx="{x:.0f}" cy="{y:.0f}" r="{radius:.0f}"'
    stops = _stops(((0, colour, opacity), (45, colour, opacity * 0.4), (100, colour, 0)))
    return (
        f'<defs><radialGradient id="{name}" gradientUnits="userSpaceOnUse" {place}>'
        f"{stops}</radialGradient></defs>"
        f'<circle {place} fill="url(#{name})"/>'
    )

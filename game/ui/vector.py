"""Vector art, rasterised at the size that it is shown."""

from __future__ import annotations

import io
import re
from functools import cache

import pygame

from game.paths import ASSETS
from game.ui.palette import INK, WHITE, mix

ROUND = 'stroke-linecap="round" stroke-linejoin="round"'


def rasterise(body: str, box: tuple[float, float], pixels: tuple[int, int]) -> pygame.Surface:
    """Draw SVG elements, whose coordinates span `box`, at exactly this many pixels."""
    width, height = max(1, pixels[0]), max(1, pixels[1])
    svg = (
        f'<svg width="{width}" height="{height}">'
        f'<g transform="scale({width / box[0]:.6f} {height / box[1]:.6f})">{body}</g></svg>'
    )
    return pygame.image.load_sized_svg(io.BytesIO(svg.encode()), (width, height)).convert_alpha()


@cache
def artwork(name: str) -> tuple[str, tuple[float, float]]:
    """Return the elements of a file in assets/art, and the size of its box."""
    text = (ASSETS / "art" / f"{name}.svg").read_text(encoding="utf-8")
    match = re.search(r'viewBox="0 0 (\d+) (\d+)">(.*)</svg>', text, re.DOTALL)
    assert match, f"{name}.svg needs a viewBox"
    return match[3], (float(match[1]), float(match[2]))


def _stops(stops: tuple[tuple[int, str, float], ...]) -> str:
    return "".join(f'<stop offset="{at}%" stop-color="{c}" stop-opacity="{o}"/>' for at, c, o in stops)


def upright_gradient(name: str, top: float, bottom: float, *stops: tuple[int, str, float]) -> str:
    """Each stop is a percentage, a colour and an opacity."""
    place = f'gradientUnits="userSpaceOnUse" x1="0" y1="{top:.0f}" x2="0" y2="{bottom:.0f}"'
    return f'<defs><linearGradient id="{name}" {place}>{_stops(stops)}</linearGradient></defs>'


def halo(x: float, y: float, radius: float, colour: str, opacity: float) -> str:
    name, place = f"halo{x:.0f}x{y:.0f}", f'cx="{x:.0f}" cy="{y:.0f}" r="{radius:.0f}"'
    stops = _stops(((0, colour, opacity), (45, colour, opacity * 0.4), (100, colour, 0)))
    return (
        f'<defs><radialGradient id="{name}" gradientUnits="userSpaceOnUse" {place}>'
        f"{stops}</radialGradient></defs>"
        f'<circle {place} fill="url(#{name})"/>'
    )


def plate(size: tuple[float, float], fill: str, opacity: float, radius: float, edge: str, lip: float) -> str:
    width, height = size[0] - 4, size[1] - 4
    radius = min(radius, width / 2, height / 2)
    rect = f'<rect x="2" y="2" width="{width}" rx="{radius}"'
    if lip:
        body = (
            upright_gradient("face", 0, height, (0, mix(fill, WHITE, 0.1), 1), (100, mix(fill, INK, 0.14), 1))
            + f'{rect} height="{height}" fill="{mix(fill, INK, 0.55)}"/>'
            f'{rect} height="{height - lip}" fill="url(#face)"/>'
            f'<path d="M{radius} 9H{size[0] - radius}" stroke="#fff" stroke-opacity=".2" '
            f'stroke-width="4" {ROUND}/>'
        )
    else:
        body = f'{rect} height="{height}" fill="{fill}" fill-opacity="{opacity}"/>'
    faint = 'stroke="#fff" stroke-opacity=".13" stroke-width="2"'
    outline = f'stroke="{edge}" stroke-width="4"' if edge else faint
    return f'{body}{rect} height="{height}" fill="none" {outline}/>'

"""The backgrounds for text, as SVG elements that fill a box of a given size."""

from __future__ import annotations

from typing import TypeAlias

from game.ui.palette import CREAM, INK, WHITE, mix
from game.ui.vector import ROUND, upright_gradient

Size: TypeAlias = tuple[float, float]
GLOW_REACH = 26
RIBBON_TAIL = 54


def rounded(size: Size, inset: float, radius: float, paint: str, *, foot: float = 0) -> str:
    """Return a rectangle set in from the box on every side, and by `foot` more at the bottom."""
    width, height = max(1, size[0] - 2 * inset), max(1, size[1] - 2 * inset - foot)
    radius = max(1, min(radius - inset, width / 2, height / 2))
    return f'<rect x="{inset}" y="{inset}" width="{width}" height="{height}" rx="{radius}" {paint}/>'


def flat(size: Size, fill: str, opacity: float, radius: float, edge: str) -> str:
    outline = f' stroke="{edge}" stroke-width="4"' if edge else ""
    return rounded(size, 2, radius + 2, f'fill="{fill}" fill-opacity="{opacity}"{outline}')


def enamel(size: Size, fill: str, radius: float, rim: str) -> str:
    """Return a sign: a deep glaze inside a pale rim."""
    large = min(size) > 110
    line, inside = (4, 12) if large else (3, 6)
    radius += 8 * large
    return (
        upright_gradient("rim", 0, size[1], (0, rim, 1), (100, mix(rim, "#d9a273", 0.4), 1))
        + upright_gradient("glaze", 0, size[1], (0, mix(fill, "#4a6be0", 0.36), 1), (100, fill, 1))
        + rounded(size, 0, radius, f'fill="{INK}"')
        + rounded(size, line, radius, 'fill="url(#rim)"')
        + rounded(size, inside, radius, f'fill="url(#glaze)" stroke="{INK}" stroke-width="{3 * large}"')
    )


def glossy(size: Size, fill: str, radius: float, edge: str, lip: float) -> str:
    """Return a button, whose `lip` is the darker side that makes it look thick."""
    width, height = size
    line = 4 if height > 56 else 3
    radius = min(radius, width / 2, height / 2)
    bend, top = max(2, radius - line - 5), line + 5
    shine = f"M{top} {top + bend}A{bend} {bend} 0 0 1 {top + bend} {top}H{max(top + bend, width * 0.3)}"
    light, dark = mix(fill, WHITE, 0.14), mix(fill, "#5a2a7a", 0.1)
    return (
        upright_gradient("face", 0, height, (0, light, 1), (45, fill, 1), (100, dark, 1))
        + rounded(size, 0, radius, f'fill="{edge or INK}"')
        + rounded(size, line, radius, f'fill="{mix(fill, "#3a1a5e", 0.42)}"')
        + rounded(size, line, radius, 'fill="url(#face)"', foot=lip)
        + f'<path d="{shine}" fill="none" stroke="#fff" stroke-opacity=".45" stroke-width="{line}" {ROUND}/>'
    )


def glow(size: Size, colour: str, radius: float) -> str:
    """Return the light round a focused thing, which lies `GLOW_REACH` inside the box."""
    radius += GLOW_REACH
    rings = (
        rounded(size, inset, radius, f'fill="none" stroke="{colour}" stroke-width="3" opacity="{share:.2f}"')
        for inset in range(2, GLOW_REACH - 3, 3)
        for share in [0.9 * (inset / (GLOW_REACH - 4)) ** 2]
    )
    return "".join(rings) + rounded(
        size, GLOW_REACH - 2, radius, 'fill="none" stroke="#fff" stroke-width="6"'
    )


def ribbon(size: Size, fill: str) -> str:
    """Return a banner whose forked tails take `RIBBON_TAIL` at each end."""
    width, height = size
    left, right, foot = RIBBON_TAIL, width - RIBBON_TAIL, height - 14
    line = f'stroke="{INK}" stroke-width="5" {ROUND}'
    tail = (
        f'<path d="M{left + 30} 28H4L26 {height / 2 + 12}L4 {height - 3}H{left + 30}Z" '
        f'fill="{mix(fill, INK, 0.25)}" {line}/>'
        f'<path d="M{left} {foot}L{left + 30} {height - 3}V{foot - 6}Z" fill="{mix(fill, INK, 0.6)}" {line}/>'
    )
    band = f"M{left} 12Q{width / 2} -4 {right} 12V{foot}Q{width / 2} {foot - 12} {left} {foot}Z"
    stitches = f"M{left + 12} 22Q{width / 2} 6 {right - 12} 22"
    return (
        upright_gradient("silk", 0, height, (0, mix(fill, CREAM, 0.25), 1), (70, fill, 1))
        + f'{tail}<g transform="translate({width} 0) scale(-1 1)">{tail}</g>'
        f'<path d="{band}" fill="url(#silk)" {line}/>'
        f'<path d="{stitches}" fill="none" stroke="{CREAM}" stroke-opacity=".5" stroke-width="3" {ROUND}/>'
    )


def rope(size: Size) -> str:
    """Return a cord that hangs from the top of the box, to a brass ring at the bottom."""
    x, end = size[0] / 2, size[1] - 14
    twists = "".join(f"M{x - 4} {y}l8 -6" for y in range(round(end) - 14, 0, -13))
    return (
        f'<g fill="none" {ROUND}><path d="M{x} 0V{end}" stroke="{INK}" stroke-width="15"/>'
        f'<path d="M{x} 0V{end}" stroke="#f3cf94" stroke-width="9"/>'
        f'<path d="{twists}" stroke="#b9784a" stroke-width="3"/></g>'
        f'<circle cx="{x}" cy="{end}" r="11" fill="#ffcf4a" stroke="{INK}" stroke-width="4"/>'
        f'<circle cx="{x - 3}" cy="{end - 3}" r="3" fill="#fff"/>'
    )


STRETCHABLE = flat, enamel, glow  # every column between their rounded ends is the same

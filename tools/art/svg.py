"""Shapes as strings of SVG, which are joined with `+`.

A paint is "#rrggbb", "none" or a gradient. The rasteriser ignores filters, clips, masks and text, so
those effects are in `raster`.
"""

import re

from tools.art.colours import mix

# A colour (spaced evenly), or an offset from 0 to 1 with a colour and perhaps an opacity.
Stop = str | tuple[float, str] | tuple[float, str, float]

_GRADIENT = re.compile(r"<(linearGradient|radialGradient) .*?</\1>")
_COLOUR = re.compile(r"#(?:[0-9a-fA-F]{3}){1,2}\b")


def linear(x1: float, y1: float, x2: float, y2: float, *stops: Stop) -> str:
    """Return a paint that changes along a line, in the coordinates of the shape it fills."""
    return _gradient("linearGradient", f'x1="{x1:.2f}" y1="{y1:.2f}" x2="{x2:.2f}" y2="{y2:.2f}"', stops)


def radial(x: float, y: float, radius: float, *stops: Stop) -> str:
    """Return a paint that changes outwards from a point."""
    return _gradient("radialGradient", f'cx="{x:.2f}" cy="{y:.2f}" r="{radius:.2f}"', stops)


def path(data: str, fill: str, opacity: float = 1, *, edge: str = "none", edge_width: float = 3) -> str:
    """Fill path data."""
    return _shape(f'path d="{data}"', fill, opacity, edge, edge_width)


def line(data: str, paint: str, width: float, opacity: float = 1) -> str:
    """Stroke path data, with round ends."""
    return path(data, "none", opacity, edge=paint, edge_width=width)


def oval(
    x: float,
    y: float,
    radius_x: float,
    radius_y: float,
    fill: str,
    opacity: float = 1,
    *,
    edge: str = "none",
    edge_width: float = 3,
) -> str:
    """Draw an ellipse around (x, y)."""
    element = f'ellipse cx="{x:.2f}" cy="{y:.2f}" rx="{radius_x:.2f}" ry="{radius_y:.2f}"'
    return _shape(element, fill, opacity, edge, edge_width)


def disc(
    x: float,
    y: float,
    radius: float,
    fill: str,
    opacity: float = 1,
    *,
    edge: str = "none",
    edge_width: float = 3,
) -> str:
    """Draw a circle around (x, y)."""
    return oval(x, y, radius, radius, fill, opacity, edge=edge, edge_width=edge_width)


def box(
    left: float,
    top: float,
    width: float,
    height: float,
    corner: float,
    fill: str,
    opacity: float = 1,
    *,
    edge: str = "none",
    edge_width: float = 3,
) -> str:
    """Draw a rectangle whose corners have the radius `corner`."""
    corner = min(corner, width / 2, height / 2)
    element = f'rect x="{left:.2f}" y="{top:.2f}" width="{width:.2f}" height="{height:.2f}" rx="{corner:.2f}"'
    return _shape(element, fill, opacity, edge, edge_width)


def halo(x: float, y: float, radius: float, colour: str, opacity: float = 1) -> str:
    """Draw a soft spot of colour that fades to nothing at `radius`."""
    falloff = ((0, 1), (0.35, 0.5), (0.7, 0.12), (1, 0))
    stops = [(offset, colour, opacity * strength) for offset, strength in falloff]
    return disc(x, y, radius, radial(x, y, radius, *stops))


def at(x: float, y: float, shapes: str, scale: float = 1, turn: float = 0, *, flip: bool = False) -> str:
    """Move shapes' origin to (x, y), having mirrored, scaled and turned them clockwise about it."""
    across = -scale if flip else scale
    transform = f"translate({x:.2f} {y:.2f}) rotate({turn:.2f}) scale({across:.4f} {scale:.4f})"
    return f'<g transform="{transform}">{shapes}</g>'


def stretched(shapes: str, across: float, down: float) -> str:
    """Scale shapes unevenly about their origin."""
    return f'<g transform="scale({across:.4f} {down:.4f})">{shapes}</g>'


def tinted(shapes: str, colour: str, amount: float) -> str:
    """Move every colour in the shapes towards `colour`: haze, dusk or night for any motif."""
    return _COLOUR.sub(lambda found: mix(found[0], colour, amount), shapes)


def document(shapes: str, width: int, height: int) -> str:
    """Wrap shapes in an SVG file. Gradients travel inside their shapes until they are given ids here."""
    definitions: dict[str, int] = {}

    def refer(found: re.Match[str]) -> str:
        return f"url(#g{definitions.setdefault(found[0], len(definitions))})"

    body = _GRADIENT.sub(refer, shapes)
    named = "".join(text.replace(" ", f' id="g{number}" ', 1) for text, number in definitions.items())
    root = f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">'
    return f"{root}<defs>{named}</defs>{body}</svg>"


def _gradient(kind: str, geometry: str, stops: tuple[Stop, ...]) -> str:
    body = ""
    for index, stop in enumerate(stops):
        placed = (index / max(1, len(stops) - 1), stop) if isinstance(stop, str) else stop
        opacity = placed[2] if len(placed) == 3 else 1
        body += f'<stop offset="{placed[0]:.3f}" stop-color="{placed[1]}" stop-opacity="{opacity:.3f}"/>'
    return f'<{kind} gradientUnits="userSpaceOnUse" {geometry}>{body}</{kind}>'


def _shape(element: str, fill: str, opacity: float, edge: str, edge_width: float) -> str:
    stroke = f'stroke="{edge}" stroke-width="{edge_width:.2f}" stroke-linecap="round" stroke-linejoin="round"'
    return f'<{element} fill="{fill}" opacity="{opacity:.3f}" {"" if edge == "none" else stroke}/>'

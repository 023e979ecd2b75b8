"""What lies behind every screen: a glow, three layers of each world's skyline, and rising bubbles."""

from __future__ import annotations

import math
from collections.abc import Callable
from random import Random

from pygame import Surface

from game.ui.canvas import Canvas
from game.ui.palette import mix
from game.ui.vector import ROUND, halo, rasterise, upright_gradient
from game.view.scenery.themes import Theme, stark


# Each draws one landmark, 100 wide and 200 tall, standing on the origin.
def _pipes(random: Random) -> str:
    bend = random.choice((-1, 1))
    return (
        f'<path d="M0 40V-130Q0 -165 {35 * bend} -165H{55 * bend}" fill="none" stroke-width="26"/>'
        '<rect x="-19" y="-90" width="38" height="14" rx="5"/>'
        '<rect x="-19" y="-30" width="38" height="14" rx="5"/>'
        f'<rect x="{55 * bend - 7}" y="-185" width="14" height="40" rx="5"/>'
    )


def _windmill(random: Random) -> str:
    turned = random.randrange(90)
    sails = (f'<path d="M0 0L-5 -70L17 -66Z" transform="rotate({turned + 90 * n})"/>' for n in range(4))
    return f'<path d="M-24 40L-8 -135H8L24 40Z"/><g transform="translate(0 -135)">{"".join(sails)}</g>'


def _lollipops(random: Random) -> str:
    radius = random.randrange(30, 48)
    return (
        f'<rect x="-5" y="-140" width="10" height="180"/><circle cy="-150" r="{radius}"/>'
        f'<circle cy="-150" r="{radius * 0.6}" fill="none" stroke="#fff" stroke-opacity=".06" '
        'stroke-width="8"/>'
        '<circle cx="45" cy="0" r="52"/>'
    )


def _crystals(random: Random) -> str:
    return "".join(
        f'<g transform="rotate({lean + random.randrange(-7, 7)}) scale({size})">'
        '<path d="M-20 40V-160L0 -200L20 -160V40Z"/>'
        '<path d="M0 40V-200L20 -160V40Z" fill="#fff" fill-opacity=".04" stroke="none"/></g>'
        for lean, size in ((-26, 0.6), (24, 0.7), (0, 1))
    )


def _crags(random: Random) -> str:
    peak = random.randrange(-25, 25)
    return (
        f'<path d="M-85 40L-45 -90L-30 -70L{peak} -200L32 -85L48 -110L90 40Z"/>'
        f'<path d="M{peak} -200L32 -85L48 -110L90 40H10Z" fill="#fff" fill-opacity=".035" stroke="none"/>'
    )


def _towers(random: Random) -> str:
    top = -random.randrange(130, 180)
    return (
        '<path d="M-30 '
        f"40V{top}H-38V{top - 30}H-22V{top - 18}H-8V{top - 30}H8V{top - 18}H22V{top - 30}H38V{top}H30V-50"
        f'H90V40Z"/><rect x="-7" y="{top + 22}" width="14" height="26" rx="7" fill="#ffe58a" '
        'fill-opacity=".16" stroke="none"/>'
    )


_LANDMARKS: dict[str, Callable[[Random], str]] = {
    "classic": _pipes,
    "fans": _windmill,
    "bounces": _lollipops,
    "teleports": _crystals,
    "turns": _crags,
    "mazes": _towers,
}


def _scenery(theme: Theme, width: float, height: float) -> str:
    random = Random(theme.name)
    middle = width / 2
    parts = [
        upright_gradient("sky", 0, height, (0, theme.sky, 1), (100, mix(theme.sky, theme.deep, 0.7), 1)),
        f'<rect width="{width + 2}" height="{height + 2}" fill="url(#sky)"/>',
        halo(middle, 0, 820, theme.glow, 0.34),
        upright_gradient("ray", 0, height * 0.8, (0, theme.glow, 0.09), (100, theme.glow, 0)),
    ]
    for spread in (-900, -480, 420, 860):
        foot = f"L{middle + spread * 1.5 + 150} {height}H{middle + spread * 1.5 - 110}"
        parts.append(f'<path d="M{middle + spread / 4} 0h60{foot}Z" fill="url(#ray)"/>')
    for depth, (zoom, rise) in enumerate(((2.3, 250), (1.7, 140), (1.15, 50))):
        colour = mix(theme.sky, theme.deep, 0.45 + 0.27 * depth)
        ground = height - rise
        hills = "".join(
            f"L{x} {ground + 22 * math.sin(x / 170 + depth * 2):.0f}" for x in range(0, int(width) + 40, 40)
        )
        # Mist behind each layer sets it off from the one before.
        parts.append(
            upright_gradient(f"mist{depth}", ground - 330, ground, (0, theme.glow, 0), (100, theme.glow, 0.1))
        )
        parts.append(f'<rect y="{ground - 330}" width="{width}" height="360" fill="url(#mist{depth})"/>')
        parts.append(f'<g fill="{colour}" stroke="{colour}" stroke-width="4" {ROUND}>')
        x = random.uniform(0, 200)
        while x < width:
            place = f"translate({x:.0f} {ground:.0f}) scale({zoom * random.uniform(0.65, 1.1):.2f})"
            parts.append(f'<g transform="{place}">{_LANDMARKS[theme.name](random)}</g>')
            x += random.uniform(130, 230) * zoom
        parts.append(f'<path d="M0 {height}{hills}V{height}Z"/></g>')
    return "".join(parts)


def draw_backdrop(canvas: Canvas, theme: Theme, climb: float = 0, air: float = 0) -> None:
    """`climb` runs from 0 on the ground to 1 atop the tallest tower. `air` is a heading in degrees."""
    size = canvas.area.size
    if canvas.look.high_contrast:
        canvas.surface.fill(stark(theme).sky)
        return

    def make() -> Surface:
        return rasterise(_scenery(theme, *size), size, canvas.pixels).convert()

    canvas.surface.blit(canvas.sprites.get(("backdrop", theme), make))

"""Pictures of the three buttons: beside the hall, and in it where a press is being taught."""

from __future__ import annotations

import math
from collections.abc import Mapping
from typing import TypeAlias

from pygame import FRect

from game.engine.party.hall import LEFT, RIGHT
from game.engine.party.orders import Order, Verb
from game.intents import Command, Device
from game.modes.party.controls import shown_commands
from game.modes.party.views.fans import fan_art
from game.playfield.board.camera import Camera
from game.playfield.characters import player_colour
from game.playfield.hud.badges import draw_badge
from game.scenes.context import Context
from game.ui.canvas import Canvas
from game.ui.clearance import Kept
from game.ui.easing import Point
from game.ui.glyphs import Glyph, draw_glyph, glyph_width
from game.ui.palette import BREEZE, GOLD, INK, WHITE
from game.ui.vector import ROUND

Buttons: TypeAlias = tuple[tuple[Verb, Glyph], ...]
_WAYS = {Verb.LEFT: LEFT, Verb.RIGHT: RIGHT}
_HAND = (
    '<path d="M34 56V16Q34 7 42 7T50 16V38Q58 34 63 41Q71 38 75 46Q86 44 86 56V68Q86 92 62 92H52Q40 92 33 82'
    f'L16 60Q12 52 20 50T34 62Z" fill="{GOLD}" stroke="{INK}" stroke-width="6" {ROUND}/>'
)
_TARGET = '<circle cx="50" cy="50" r="43" fill="{0}" fill-opacity=".2" stroke="{0}" stroke-width="7"/>'


def device_of(context: Context, player: int | None) -> Device:
    """Return the device whose buttons a player should be shown."""
    party, latest = context.party, context.devices.latest
    own = party.players[player].device if player is not None and player < len(party) else None
    return latest if own is None or party.player_for(latest, None) == player else own


def commands_of(context: Context, device: Device) -> dict[Verb, Command]:
    return shown_commands(device, context.devices.glyph(device, Command.CONFIRM)[0])


def buttons_of(context: Context, player: int | None) -> Buttons:
    device = device_of(context, player)
    commands = commands_of(context, device)
    return tuple((verb, context.devices.glyph(device, command)) for verb, command in commands.items())


def _draw_verb(canvas: Canvas, verb: Verb, centre: Point) -> None:
    if verb is Verb.POKE:
        canvas.put(canvas.shape(_HAND, 40), centre)
    else:
        canvas.icon("up", centre, 36, BREEZE, 90 * _WAYS[verb])


def draw_button_cards(canvas: Canvas, foot: Point, buttons: Mapping[int, Buttons]) -> None:
    """Stack up a card for each kind of device in use. With several, each shows whose it is."""
    kinds: dict[Buttons, list[int]] = {}
    for player, own in buttons.items():
        kinds.setdefault(own, []).append(player)
    x, bottom = foot
    for own, players in reversed(kinds.items()):
        glyphs = dict(own)
        order = Verb.LEFT, Verb.POKE, Verb.RIGHT
        widths = [glyph_width(canvas, glyphs[verb]) + 6 for verb in order]
        card = FRect(0, 0, sum(widths) + 22, 116).move_to(midbottom=(x, bottom))
        canvas.panel(card)
        left = card.x + 14
        for verb, width in zip(order, widths, strict=True):
            _draw_verb(canvas, verb, (left + width / 2 - 3, card.y + 32))
            draw_glyph(canvas, glyphs[verb], (left, card.y + 80))
            left += width
        for at, player in enumerate(players if len(kinds) > 1 else ()):
            draw_badge(canvas, player, (card.x + 26 + 42 * at, card.y - 8), 36)
        bottom = card.y - 32


def draw_prompt(
    canvas: Canvas, camera: Camera, press: Order, glyph: Glyph, player: int | None = None
) -> None:
    """Ring a cell, with the button to press there below it. It is for one player, or for anyone."""
    size, (x, y) = camera.size, camera.point(press.cell)
    colour, pulse = (
        WHITE if player is None else player_colour(canvas, player),
        math.sin(canvas.ambient_time * 5.2),
    )
    canvas.put(canvas.shape(_TARGET.format(colour), size * (1.1 + 0.04 * round(2 * pulse))), (x, y))
    if press.verb in _WAYS and player is not None:
        canvas.put(fan_art(canvas, player, _WAYS[press.verb], size * 0.6), (x, y), 0.6)
    width = glyph_width(canvas, glyph)
    canvas.clearance.keep(Kept.CHOICE, camera.square(0).scale_by(0.8).move_to(center=(x, y)))
    if press.verb is Verb.POKE:
        tag = canvas.clearance.place(FRect(x - 14, y + size * 0.42, width + 44, 60))
        draw_glyph(canvas, glyph, (tag.x + 42, tag.centery + 4 * pulse))
        _draw_verb(canvas, press.verb, (tag.x + 20, tag.centery - 4 * pulse))
        return
    side = -_WAYS[press.verb]  # upwind, where it hides no stream that it bends
    tag = FRect(0, 0, width + 66, 64).move_to(center=(x + side * (size * 0.55 + width / 2 + 33), y))
    tag = canvas.clearance.place(tag).move(0, 3 * pulse)
    canvas.panel(tag, INK, radius=32, edge=colour)
    draw_glyph(canvas, glyph, (tag.x + 9, tag.centery))
    _draw_verb(canvas, press.verb, (tag.right - 30, tag.centery))

"""The four seats of the ready check, and the row of a stage's toys."""

from __future__ import annotations

import math
from dataclasses import dataclass

from pygame import FRect

from game.engine.party.hall import Hall
from game.engine.party.rules import MOST_PLAYERS
from game.intents import KEYS_LEFT, KEYS_RIGHT, MOUSE, Command, Device, Target
from game.language import _
from game.modes.party.cup import TEAMS
from game.modes.party.gathering import Gathering
from game.modes.party.views.looks import new_toys, toy_pictures
from game.modes.party.views.podium import draw_drum
from game.playfield.characters import Motion, draw_character, player_colour
from game.playfield.hud.badges import draw_sunburst
from game.playfield.messages import player_name
from game.scenes.context import Context
from game.scenes.setup.ready_check import draw_step_arrow, manner_of
from game.ui.canvas import Canvas
from game.ui.easing import Point
from game.ui.glyphs import Glyph, draw_glyph, glyph_width
from game.ui.palette import CORAL, CREAM, INK, MINT
from game.ui.text import LABEL, TAG, measure, write

CHARACTER = 190
_STEP = 390


@dataclass(frozen=True, slots=True)
class AtSeat(Target):
    seat: int


def draw_toys(canvas: Canvas, centre: Point, hall: Hall, stage: int, most: int = 5) -> None:
    """Those that are new come first, on a burst of light."""
    new = new_toys(stage) if stage else []
    names = list(dict.fromkeys([*new, *toy_pictures(hall)]))[:most] or ["party/bubble-heart"]
    for at, name in enumerate(names):
        x, y = (
            centre[0] + (at - (len(names) - 1) / 2) * 132,
            centre[1] + 5 * math.sin(canvas.ambient_time * 3 + at),
        )
        if name in new and not canvas.look.high_contrast:
            draw_sunburst(canvas, (x, y), 170)
        canvas.put(canvas.picture(name, 132 if name in new else 112), (x, y))


def draw_seats(canvas: Canvas, context: Context, gathering: Gathering, ready: set[int]) -> None:
    party, page = context.party, canvas.page
    joiners = iter(_joiners(context))
    for seat in range(MOST_PLAYERS):
        x, y = page.centerx + 110 + (seat - 1.5) * _STEP, page.y + 890
        draw_drum(canvas, (x, y))
        canvas.hotspot(FRect(x - 150, y - 200, 300, 380), AtSeat(seat))
        if seat in party.present:
            _draw_player(canvas, context, seat, (x, y), seat in ready)
        else:
            draw_character(
                canvas, seat, (x, y - CHARACTER * 0.42), CHARACTER, motion=Motion.STILL, alpha=0.35
            )
        if seat not in party.humans and (device := next(joiners, None)):
            _draw_tag(canvas, (x, y + 150), _("Join"), context.devices.glyph(device, Command.CONFIRM))
    if gathering.versus and gathering.sides == TEAMS:
        bolt = FRect(0, 0, 84, 84).move_to(center=(page.centerx + 110, page.y + 966))
        canvas.panel(bolt, CORAL, radius=42, lip=4)
        canvas.icon("speed", bolt.center, 52)


def _draw_player(canvas: Canvas, context: Context, seat: int, top: Point, ready: bool) -> None:
    (x, y), party = top, context.party
    player = party.players[seat]
    draw_character(canvas, seat, (x, y - CHARACTER * 0.46), CHARACTER, *manner_of(player, ready))
    plate = FRect(0, 0, 300, 66).move_to(center=(x, y + 76))
    canvas.panel(plate, radius=33, edge=player_colour(canvas, seat))
    write(canvas, player_name(party, seat), plate.center, LABEL, "center", room=plate.w - 36)
    if player.computer:
        canvas.panel(FRect(x + 70, y - 70, 68, 68), INK, radius=34, edge=CREAM)
        canvas.icon("robot", (x + 104, y - 36), 44)
        return
    for by in (-1, 1):
        draw_step_arrow(canvas, (x + by * 136, y - 62), by)
    if player.unplugged:
        return
    if not ready:
        _draw_tag(
            canvas,
            (x, y + 150),
            _("Ready?"),
            context.devices.glyph(player.device or context.devices.latest, Command.CONFIRM),
        )
        return
    tick = FRect(0, 0, 64, 64).move_to(center=(x, y + 150))
    canvas.panel(tick, MINT, radius=32, edge=INK)
    canvas.icon("check", tick.center, 38, INK)


def _joiners(context: Context) -> list[Device]:
    """Return the devices to invite: every free pad, or else one from the desk."""
    desk = [device for device in (KEYS_RIGHT, KEYS_LEFT, MOUSE) if context.party.holder(device) is None]
    return context.devices.free_pads or desk[:1]


def _draw_tag(canvas: Canvas, centre: Point, label: str, glyph: Glyph) -> None:
    width = glyph_width(canvas, glyph)
    tag = FRect(0, 0, min(330, width + measure(canvas, label, TAG) + 44), 60).move_to(center=centre)
    canvas.panel(tag, INK, radius=30)
    draw_glyph(canvas, glyph, (tag.x + 8, tag.centery))
    write(canvas, label, (tag.x + width + 20, tag.centery), TAG, room=tag.w - width - 34)

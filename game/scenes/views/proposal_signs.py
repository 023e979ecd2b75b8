"""The signs that show a proposal: who asks what, how far their hold has got, and how to answer."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any

from pygame import FRect

from game.input.party import Party
from game.input.proposals import Proposal
from game.intents import Command
from game.language import _
from game.playfield.characters import player_colour
from game.playfield.hud.badges import draw_badge
from game.playfield.messages import player_name, with_player
from game.ui.canvas import Canvas
from game.ui.easing import Point, overshoot
from game.ui.glyphs import Glyph, Glyphs, draw_glyph, glyph_width
from game.ui.palette import CREAM, INK
from game.ui.text import BODY, LABEL, TAG, measure, write
from game.ui.vector import dial_arc

_WIDEST, _STEPS = 1100, 30
_SHORT_PRESS = 0.12  # of a hold
_NOTE = BODY.tinted(CREAM)


@lru_cache(maxsize=_STEPS + 1)
def _dial(colour: str, step: int) -> str:
    arc = f'<path d="{dial_arc(step / _STEPS, 42)}" stroke="{colour}" stroke-width="10"/>'
    track = f'<circle cx="50" cy="50" r="42" stroke="{INK}" stroke-width="15"/>'
    return f'<g fill="none" stroke-linecap="round">{track}{arc * (step > 0)}</g>'


def draw_proposals(
    canvas: Canvas, proposals: Iterable[Proposal[Any]], party: Party, glyphs_of: Callable[[int], Glyphs]
) -> None:
    """All stand on the bottom edge, clear of the field. The furthest on is explained, and the rest are brief.

    Only a hold gets a large sign, so mashing hides little.
    """
    asked = sorted(
        (each for each in proposals if each.player in party.present), key=lambda each: -each.progress
    )
    page = canvas.page
    x = page.centerx if len(asked) == 1 else page.left
    for at, proposal in enumerate(asked):
        command = Command.CONFIRM if proposal.command is Command.CLICK else proposal.command
        glyph = glyphs_of(proposal.player)(command)
        if at:
            room = FRect(x, page.bottom - 84, (page.right - x) / (len(asked) - at) - 8, 72)
            x = _draw_brief(canvas, room, proposal, glyph, command).right + 8
        else:
            draw = _draw_hold if proposal.progress > _SHORT_PRESS else _draw_short_press
            x = draw(canvas, (x, page.bottom - 12), proposal, party, glyph, command).right + 8


def _draw_brief(
    canvas: Canvas, room: FRect, proposal: Proposal[Any], glyph: Glyph, command: Command
) -> FRect:
    rest = 116 + glyph_width(canvas, glyph)
    asked = min(max(80, room.w - rest), measure(canvas, proposal.question, TAG) + 4)
    box = canvas.clearance.place(room.move_to(w=asked + rest))
    canvas.balloon(box, player_colour(canvas, proposal.player))
    draw_badge(canvas, proposal.player, (box.x + 46, box.centery), 44)
    write(canvas, proposal.question, (box.x + 82, box.centery), TAG, room=asked)
    draw_glyph(canvas, glyph, (box.x + 92 + asked, box.centery), command)
    return box


def _draw_hold(
    canvas: Canvas, foot: Point, proposal: Proposal[Any], party: Party, glyph: Glyph, command: Command
) -> FRect:
    question = with_player(party, proposal.player, proposal.question)
    note = (
        _("Keep holding. Anyone's other button stops it.") if len(party.holders) > 1 else _("Hold it down.")
    )
    button = glyph_width(canvas, glyph) + 14
    words = min(_WIDEST, max(measure(canvas, question, LABEL), button + measure(canvas, note, _NOTE)) + 8)
    box = FRect(0, 0, words + 190, 136).move_to(midbottom=foot)
    box = canvas.clearance.place(box)
    colour, dial = player_colour(canvas, proposal.player), (box.x + 78, box.centery)
    canvas.balloon(box, colour)
    canvas.put(canvas.shape(_dial(colour, round(proposal.progress * _STEPS)), 112), dial)
    draw_badge(canvas, proposal.player, dial, 54)
    write(canvas, question, (box.x + 150, box.y + 42), LABEL, room=words)
    draw_glyph(canvas, glyph, (box.x + 150, box.y + 94), command)
    write(canvas, note, (box.x + 150 + button, box.y + 94), _NOTE, room=words - button)
    return box


def _draw_short_press(
    canvas: Canvas, foot: Point, proposal: Proposal[Any], party: Party, glyph: Glyph, command: Command
) -> FRect:
    note = _("Hold it, or a second player presses it") if len(party.holders) > 1 else _("Hold it down.")
    if proposal.stopped_by is not None and proposal.stopped_by in party.present:
        note = _("{player} says no").format(player=player_name(party, proposal.stopped_by))
    asked, button = measure(canvas, proposal.question, TAG) + 20, glyph_width(canvas, glyph) + 12
    rise = 1 if canvas.look.reduced_motion else overshoot(proposal.age / 14)
    box = FRect(0, 0, 116 + asked + button + measure(canvas, note, _NOTE), 72)
    box.midbottom = foot[0], foot[1] + 8 * (1 - rise)
    box = canvas.clearance.place(box)
    canvas.balloon(box, player_colour(canvas, proposal.player))
    draw_badge(canvas, proposal.player, (box.x + 46, box.centery), 44)
    write(canvas, proposal.question, (box.x + 86, box.centery), TAG)
    draw_glyph(canvas, glyph, (box.x + 86 + asked, box.centery), command)
    write(canvas, note, (box.x + 86 + asked + button, box.centery), _NOTE)
    return box

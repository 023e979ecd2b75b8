"""The signs that show a proposal: who asks what, how far their hold has got, and how to answer."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any

from pygame import FRect

from game.intents import Command
from game.language import _
from game.session.party import Party
from game.session.proposals import Proposal
from game.ui.canvas import Canvas
from game.ui.easing import overshoot
from game.ui.glyphs import Glyphs, draw_glyph, glyph_width
from game.ui.palette import CREAM, INK
from game.ui.text import BODY, LABEL, measure, write
from game.view.characters import player_colour
from game.view.hud.badges import draw_badge
from game.view.messages import player_name

_HEIGHT, _WIDEST, _STEPS = 136, 1100, 30
_NOTE = BODY.tinted(CREAM)


@lru_cache(maxsize=_STEPS + 1)
def _dial(colour: str, step: int) -> str:
    angle = math.tau * min(step / _STEPS, 0.999)
    end = f"{50 + 42 * math.sin(angle):.1f} {50 - 42 * math.cos(angle):.1f}"
    arc = f'<path d="M50 8A42 42 0 {int(angle > math.pi)} 1 {end}" stroke="{colour}" stroke-width="10"/>'
    track = f'<circle cx="50" cy="50" r="42" stroke="{INK}" stroke-width="15"/>'
    return f'<g fill="none" stroke-linecap="round">{track}{arc * (step > 0)}</g>'


def draw_proposals(
    canvas: Canvas, proposals: Iterable[Proposal[Any]], party: Party, glyphs_of: Callable[[int], Glyphs]
) -> None:
    """Stack them up from the bottom edge, clear of the bubble's way."""
    for at, proposal in enumerate(each for each in proposals if each.player in party.present):
        question = f"{player_name(party, proposal.player)}: {proposal.question}"
        note = _note(proposal, party)
        command = Command.CONFIRM if proposal.command is Command.CLICK else proposal.command
        glyph = glyphs_of(proposal.player)(command)
        button = glyph_width(canvas, glyph) + 14
        words = min(_WIDEST, max(measure(canvas, question, LABEL), button + measure(canvas, note, _NOTE)) + 8)
        rise = 1 if canvas.look.reduced_motion else overshoot(proposal.age / 14)
        box = FRect(0, 0, words + 190, _HEIGHT)
        box.midbottom = canvas.page.centerx, canvas.page.bottom - 20 - at * (_HEIGHT + 10) + 40 * (1 - rise)
        colour, dial = player_colour(canvas, proposal.player), (box.x + 78, box.centery)
        canvas.balloon(box, colour)
        canvas.put(canvas.shape(_dial(colour, round(proposal.progress * _STEPS)), 112), dial)
        draw_badge(canvas, proposal.player, dial, 54)
        write(canvas, question, (box.x + 150, box.y + 42), LABEL, room=words)
        draw_glyph(canvas, glyph, (box.x + 150, box.y + 94), command)
        write(canvas, note, (box.x + 150 + button, box.y + 94), _NOTE, room=words - button)


def _note(proposal: Proposal[Any], party: Party) -> str:
    if proposal.stopped_by is not None and proposal.stopped_by in party.present:
        stopper = player_name(party, proposal.stopped_by)
        return _("Stopped by {player}. A second player can still press it.").format(player=stopper)
    if len(party.holders) < 2:
        return _("Hold it down.")
    if proposal.let_go_at is None:
        return _("Keep holding. Anyone's other button stops it.")
    return _("Hold it down, or have a second player press it too.")

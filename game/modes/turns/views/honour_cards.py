"""A card for each player along the bottom of the results, naming what they did."""

from __future__ import annotations

from collections.abc import Sequence

from pygame import FRect

from game.input.party import Party
from game.language import _, ngettext, points_text
from game.modes.turns.player_awards import Honours
from game.playfield.characters import (
    Feeling,
    draw_character,
    player_colour,
)
from game.playfield.messages import player_name
from game.ui.canvas import Canvas
from game.ui.easing import Point, overshoot
from game.ui.palette import CREAM, GOLD
from game.ui.text import LABEL, TAG, write

_LINE = 42


def card_lines(honours: Honours, *, scored: bool) -> list[tuple[str, bool]]:
    """Return a card's lines, each with whether it is an award."""
    tokens = ngettext("{count} token", "{count} tokens", honours.tokens).format(count=honours.tokens)
    points = _("Points: {points}").format(points=points_text(honours.points))
    lines = [(points if scored else tokens, False)]
    if honours.chain > 1:
        chain = _("Longest chain: {count}") if honours.longest_chain else _("Chain of {count}")
        lines.append((chain.format(count=honours.chain), honours.longest_chain))
    awards = ((_("Save of the game"), honours.saved), (_("Brought it home"), honours.brought_home))
    lines += [(text, True) for text, earned in awards if earned]
    return [*lines, (tokens, False)] if scored and len(lines) == 1 else lines


def draw_honours(
    canvas: Canvas,
    foot: Point,
    everyone: Sequence[Honours],
    party: Party,
    seconds: float,
    *,
    scored: bool,
    won: bool,
) -> None:
    """They rise one after another, two to a row."""
    cards = [card_lines(honours, scored=scored) for honours in everyone]
    width, bottom = 400, foot[1]
    for first in reversed(range(0, len(everyone), 2)):
        row = range(first, min(len(everyone), first + 2))
        height = 76 + _LINE * max(len(cards[at]) for at in row)
        for at in row:
            rise = 1 if canvas.look.reduced_motion else overshoot((seconds - 0.15 * at) * 3)
            left = foot[0] + (at - first - len(row) / 2) * (width + 10) + 5
            box = FRect(left, bottom - height + 60 * (1 - rise), width, height)
            if rise > 0:
                player = everyone[at].player
                _draw_card(canvas, box, player, player_name(party, player), cards[at], won=won)
        bottom -= height + 10


def _draw_card(
    canvas: Canvas, box: FRect, player: int, name: str, lines: Sequence[tuple[str, bool]], *, won: bool
) -> None:
    canvas.panel(box, edge=player_colour(canvas, player))
    feeling = Feeling.HAPPY if any(award for _text, award in lines) else Feeling.CALM
    draw_character(canvas, player, (box.x + 50, box.y + 54), 84, feeling)
    write(canvas, name, (box.x + 98, box.y + 40), LABEL, room=box.w - 116)
    for at, (text, award) in enumerate(lines):
        spot = box.x + 98, box.y + 86 + _LINE * at
        write(canvas, text, spot, TAG.tinted(GOLD if award else CREAM), room=box.w - 112)
        if award and won:
            canvas.put(canvas.picture("hud/crown", 40), (spot[0] - 28, spot[1]))

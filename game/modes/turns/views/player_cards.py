"""A card for each player beside the board, with their place among rivals and what they did."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.engine.scoring import Standing
from game.input.party import Party
from game.language import _, ngettext, points_text
from game.modes.turns.player_awards import Awards
from game.playfield.board.pieces import piece
from game.playfield.characters import Feeling, Motion, draw_character, player_colour
from game.playfield.messages import player_name
from game.ui.canvas import Canvas
from game.ui.easing import slowing
from game.ui.palette import CREAM, GOLD
from game.ui.text import LABEL, TAG, write

_LINE, _HEAD, _GAP = 42, 72, 6


class PlayerCard(NamedTuple):
    player: int
    points: int | None
    lines: list[tuple[str, bool]]  # the most important first, each with whether it is an award
    winner: bool = False
    popped: bool = False


def _card_lines(awards: Awards) -> list[tuple[str, bool]]:
    titles = (
        (_("Brought it home"), awards.brought_home),
        (_("Save of the game"), awards.saved),
        (_("Longest chain: {count}").format(count=awards.chain), awards.longest_chain),
    )
    lines = [(text, True) for text, earned in titles if earned]
    if awards.chain > 1 and not awards.longest_chain:
        lines.append((_("Chain of {count}").format(count=awards.chain), False))
    tokens = ngettext("{count} token", "{count} tokens", awards.tokens).format(count=awards.tokens)
    return lines or [(tokens, False)]


def team_cards(everyone: Sequence[Awards], *, scored: bool) -> list[PlayerCard]:
    return [PlayerCard(each.player, each.points if scored else None, _card_lines(each)) for each in everyone]


def rival_cards(
    everyone: Sequence[Awards], standings: Sequence[Standing], tally: Sequence[int], *, won: bool
) -> list[PlayerCard]:
    """Return them best first, with each player's wins so far in this sitting."""
    awards = {each.player: [line for line in _card_lines(each) if line[1]] for each in everyone}
    cards = []
    for place, player, credit, popped in standings:
        wins = ngettext("{count} win", "{count} wins", tally[player]).format(count=tally[player])
        lines = [(wins, False), *awards.get(player, ())]
        cards.append(PlayerCard(player, credit, lines, won and place == 1, popped))
    return cards


def draw_cards(
    canvas: Canvas, room: FRect, cards: Sequence[PlayerCard], party: Party, seconds: float
) -> None:
    """They slide in one after another. If the room is short, the longest cards lose their last lines."""
    counts = [len(card.lines) for card in cards]
    while sum(_HEAD + _GAP + _LINE * count for count in counts) > room.h + _GAP and max(counts) > 1:
        counts[counts.index(max(counts))] -= 1
    y = room.y
    for at, (card, count) in enumerate(zip(cards, counts, strict=True)):
        box = room.move_to(y=y, h=_HEAD + _LINE * count)
        y = box.bottom + _GAP
        if share := slowing((seconds - 0.12 * at) * 4):
            shown = card._replace(lines=card.lines[:count])
            _draw_card(canvas, box.move(16 * (1 - share), 0), shown, player_name(party, card.player))


def _draw_card(canvas: Canvas, box: FRect, card: PlayerCard, name: str) -> None:
    canvas.panel(box, edge=player_colour(canvas, card.player))
    proud = card.winner or any(award for _text, award in card.lines)
    feeling = Feeling.DIZZY if card.popped else Feeling.HAPPY if proud else Feeling.CALM
    motion = Motion.DANCING if card.winner else Motion.STILL
    draw_character(canvas, card.player, (box.x + 44, box.y + 58), 84, feeling, motion)
    if card.popped or card.winner:
        prize = piece(canvas, "burst", 56) if card.popped else canvas.picture("hud/crown", 56, angle=-20)
        canvas.put(prize, (box.x + 14, box.y + 12))
    left, y = box.x + 90, box.y + 38
    points = "" if card.points is None else points_text(card.points)
    figure = write(canvas, points, (box.right - 20, y), LABEL.tinted(GOLD), "midright", room=120)
    write(canvas, name, (left, y), LABEL, room=figure.left - left - 10)
    for at, (text, award) in enumerate(card.lines, 1):
        style = TAG.tinted(GOLD if award else CREAM)
        write(canvas, text, (left, y + 4 + _LINE * at), style, room=box.right - left - 16)

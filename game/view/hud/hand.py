"""The column left of the board: the round, whose turn it is, the hand and the bag."""

from __future__ import annotations

import math
from collections.abc import Sequence

from pygame import FRect

from game.engine import State
from game.engine.bag import Token, contents
from game.engine.events import Drawn, Kept, Placed
from game.engine.turns import SLOTS
from game.language import _
from game.session.click_targets import AtSlot
from game.session.seating import Seating
from game.ui.canvas import Canvas
from game.ui.easing import Point, approach, between, smooth
from game.ui.palette import GOLD, PANEL, RAISED
from game.ui.text import BODY, HEADING, LABEL, SMALL, TAG, TITLE, line_height, paragraph, write
from game.ui.widgets import columns, rows
from game.view.board.pieces import token_art
from game.view.board.playback import Playback
from game.view.hud.badges import draw_badge
from game.view.messages import TOKEN_NAMES, player_name
from game.view.player_colours import PLAYER_COLOURS

_SLIDE = 22  # how far the chosen token's card leans towards the board


def draw_title(canvas: Canvas, column: FRect, title: str, progress: str) -> None:
    write(canvas, title, (column.x + 6, column.y + 34), TITLE, room=column.w)
    write(canvas, progress, (column.x + 6, column.y + 88), BODY, room=column.w)


def draw_turn(canvas: Canvas, column: FRect, player: int | None, text: str) -> None:
    box = FRect(column.x + 6, column.y + 116, column.w - 6, 84)
    if player is not None:
        draw_badge(canvas, player, (box.x + 28, box.centery), 56)
        box = FRect(box.x + 70, box.y, box.w - 70, box.h)
    paragraph(
        canvas, text, box, LABEL.tinted(GOLD if player is None else PLAYER_COLOURS[player]), middle=True
    )


def slot_boxes(column: FRect) -> list[FRect]:
    return rows(FRect(column.x, column.y + 210, column.w - _SLIDE, 530), len(SLOTS), 130)


def bag_box(column: FRect) -> FRect:
    return FRect(column.x, column.y + 756, column.w - _SLIDE, column.h - 756)


def slot_art_centre(column: FRect, slot: int) -> Point:
    box = slot_boxes(column)[slot]
    return box.x + 66, box.centery - 3


def flight_source(column: FRect, playback: Playback) -> Point | None:
    """Return where the token that is on its way to the board set out from."""
    event = playback.clip and playback.clip.event
    return slot_art_centre(column, event.slot) if isinstance(event, Placed) else None


class HandView:
    def __init__(self, playback: Playback, seating: Seating) -> None:
        self._playback = playback
        self._seating = seating
        self._lean = [0.0] * len(SLOTS)

    def update(self, chosen: int | None) -> None:
        self._lean = [approach(lean, slot == chosen) for slot, lean in enumerate(self._lean)]

    def stillness(self, lag: float) -> object:
        """What `draw_still` depends on, besides its arguments and the party."""
        playback = self._playback
        return playback.state, tuple(playback.hand), playback.busy, self._lean, self._lifted(lag)

    def _lifted(self, lag: float) -> dict[int, float]:
        """A token that is kept gives a little hop."""
        event = self._playback.clip and self._playback.clip.event
        return (
            {event.slot: 14 * math.sin(math.pi * self._playback.progress(lag))}
            if isinstance(event, Kept)
            else {}
        )

    def draw_still(self, canvas: Canvas, column: FRect, leader: int = 0, chosen: int | None = None) -> None:
        lifted = self._lifted(canvas.lag)
        tokens = len(self._seating.setup.bag)  # a small level shows only the slots that it ever fills
        for slot, box in enumerate(slot_boxes(column)[:tokens]):
            canvas.hotspot(box, AtSlot(slot))
            shifted = box.move(_SLIDE * self._lean[slot], -lifted.get(slot, 0))
            self._draw_slot(canvas, shifted, slot, PLAYER_COLOURS[leader] if slot == chosen else "")
        if tokens > len(SLOTS) or self._seating.setup.card:
            _draw_bag(canvas, bag_box(column), self._playback.state)

    def draw_moving(self, canvas: Canvas, column: FRect, chosen: int | None = None) -> None:
        playback, bag = self._playback, bag_box(column)
        event, share = playback.clip and playback.clip.event, playback.progress(canvas.lag)
        if chosen is not None and (token := playback.hand[chosen]):
            x, y = slot_art_centre(column, chosen)
            bob = 3 * math.sin(canvas.sway * 4)
            canvas.put(
                token_art(canvas, token, 92, time=canvas.sway), (x + _SLIDE * self._lean[chosen], y + bob)
            )
        if isinstance(event, Drawn):
            x, y = between((bag.x + 50, bag.y + 46), slot_art_centre(column, event.slot), smooth(share))
            zoom = 0.4 + 0.6 * share
            canvas.put(
                token_art(canvas, event.token, 92), (x + 70 * math.sin(math.pi * share), y), zoom=(zoom, zoom)
            )

    def _draw_slot(self, canvas: Canvas, box: FRect, slot: int, highlight: str) -> None:
        state, token, party = self._playback.state, self._playback.hand[slot], self._seating.party
        if token is None:
            canvas.panel(box, opacity=0.35)
            canvas.put(canvas.art("blank", 84), (box.x + 66, box.centery), 0.3)
            return
        kept = state.hand[slot] is not None and slot not in state.turns.waiting and not self._playback.busy
        canvas.panel(
            box, PANEL if kept else RAISED, opacity=0.8 if kept else 1, edge=highlight, lip=0 if kept else 8
        )
        if not highlight:
            canvas.put(token_art(canvas, token, 92), (box.x + 66, box.centery - 3), 0.5 if kept else 1)
        owner = self._seating.owner(state.turns.owners[slot]) if self._seating.dealt else None
        note = ""
        if kept:
            note = _("Kept for later")
        elif owner is not None:
            note = player_name(party, owner)
        elif self._seating.dealt:
            note = _("Anyone")
        left, room = box.x + 128, box.w - 144
        rise = line_height(canvas, SMALL) / 2 if note else 0
        write(canvas, _(TOKEN_NAMES[token]), (left, box.centery - 4 - rise), HEADING, room=room)
        if owner is not None and not kept:
            draw_badge(canvas, owner, (left + 17, box.centery + 20), 34)
            left, room = left + 42, room - 42
        write(canvas, note, (left, box.centery + 20), SMALL, room=room)


def _draw_bag(canvas: Canvas, box: FRect, state: State) -> None:
    canvas.panel(box)
    canvas.put(canvas.art("bag", 62), (box.x + 50, box.y + 46))
    label = _("Coming next: {count}") if state.open_bag and state.bag else _("In the bag: {count}")
    write(canvas, label.format(count=len(state.bag)), (box.x + 94, box.y + 48), LABEL, room=box.w - 190)
    if state.card:  # still to come
        canvas.put(canvas.art("card", 72), (box.right - 56, box.y + 46))
    inside = FRect(box.x + 18, box.y + 92, box.w - 36, box.h - 108)
    if not state.bag:
        paragraph(
            canvas, _("No more tokens will come."), inside.inflate(-12, 0), BODY, centred=True, middle=True
        )
    elif state.open_bag:
        draw_queue(canvas, inside, state.bag)
    else:
        counts = contents(state.bag)
        for at, (token, count) in enumerate(counts.items()):
            cell = columns(rows(inside, 2, 76, 4)[at // 3], 3, 0)[at % 3]
            canvas.put(token_art(canvas, token, 58), (cell.x + 38, cell.centery))
            write(canvas, str(count), (cell.x + 76, cell.centery), LABEL)


def draw_queue(canvas: Canvas, box: FRect, tokens: Sequence[Token]) -> None:
    """Draw tokens in the order that they will come, as large as lets them all fit."""
    size = next((size for size in (76, 62, 50, 42) if box.w // size * (box.h // size) >= len(tokens)), 42)
    across = int(box.w // size)
    room = across * int(box.h // size)
    shown = tokens if len(tokens) <= room else tokens[: room - 2]
    for at, token in enumerate(shown):
        canvas.put(
            token_art(canvas, token, size - 6),
            (box.x + (at % across + 0.5) * size, box.y + (at // across + 0.5) * size),
        )
    if more := len(tokens) - len(shown):
        write(
            canvas,
            f"+{more}",
            (box.x + across * size, box.y + (room // across - 0.5) * size),
            TAG,
            "midright",
        )

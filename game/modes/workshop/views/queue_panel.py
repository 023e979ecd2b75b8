"""A puzzle's queue in the editor: its buttons, and how they are drawn."""

from __future__ import annotations

from collections.abc import Collection, Hashable, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.engine.bag import Bag, Token
from game.engine.turns import SLOTS
from game.language import _
from game.modes.workshop.session import EditSession
from game.modes.workshop.views.bench import draw_key
from game.modes.workshop.views.bench_layout import QUEUE, QUEUE_SLOTS, Boxes
from game.modes.workshop.views.editor_buttons import button
from game.playfield.board.pieces import token_art
from game.playfield.messages import TOKEN_NAMES
from game.scenes.menu_scene import Item
from game.storage.levels.draft import LevelDraft
from game.ui.canvas import Canvas
from game.ui.palette import CORAL, INK, MINT, SOFT, WHITE
from game.ui.text import LABEL, stamp, write
from game.ui.widgets import AtItem, Entry, draw_glow


class QueuePanel:
    def __init__(self, session: EditSession[LevelDraft]) -> None:
        self._session = session
        self._page = 0

    @property
    def _page_size(self) -> int:
        """A long queue gives up its last slot to the button that turns the page."""
        return QUEUE_SLOTS - (len(self._session.draft.bag) > QUEUE_SLOTS)

    @property
    def first(self) -> int:
        """The place in the queue that the first slot shows."""
        return min(self._page, max(0, len(self._session.draft.bag) - 1) // self._page_size) * self._page_size

    def items(self) -> list[Item]:
        adds = (button(("add", each), partial(self._add, each), note=_(TOKEN_NAMES[each])) for each in Token)
        return [*self._slots(), *adds]

    def _slots(self) -> list[Item]:
        bag, first = self._session.draft.bag, self.first
        shown = bag[first : first + self._page_size]
        slots = [button(("slot", at), partial(self._take_out, first + at)) for at in range(len(shown))]
        if self._page_size < QUEUE_SLOTS:
            page, pages = first // self._page_size + 1, -(-len(bag) // self._page_size)
            turn = partial(setattr, self, "_page", page % pages)
            more = button(("slot", QUEUE_SLOTS - 1), turn, note=_("More of the queue"))
            slots.append(replace(more, value=f"{page}/{pages}"))
        return slots

    def place_of(self, key: Hashable) -> int | None:
        """Return the place in the queue that a slot shows, if it shows one."""
        match key:
            case ("slot", int(at)) if at < self._page_size and self.first + at < len(self._session.draft.bag):
                return self.first + at
        return None

    def nearest(self, key: Hashable) -> Hashable:
        """Return this key, or for a slot that has just been emptied, the nearest button."""
        match key:
            case ("slot", int(at)) if at < self._page_size and self.place_of(key) is None:
                return self.nearest(("slot", at - 1)) if at else ("add", Token.FAN)
        return key

    def bring_forward(self, key: Hashable) -> Hashable:
        """Move a slot's token towards the front, or from there to the back, and return its new slot."""
        bag, place = list(self._session.draft.bag), self.place_of(key) or 0
        goal = (place - 1) % len(bag)
        bag.insert(goal, bag.pop(place))
        self._set(tuple(bag))
        self._page, at = divmod(goal, self._page_size)
        return "slot", at

    def _set(self, bag: Bag) -> None:
        self._session.change(replace(self._session.draft, bag=bag))

    def _add(self, token: Token) -> None:
        self._set((*self._session.draft.bag, token))
        self._page = len(self._session.draft.bag) // self._page_size

    def _take_out(self, place: int) -> None:
        bag = self._session.draft.bag
        self._set(bag[:place] + bag[place + 1 :])

    def draw(
        self, canvas: Canvas, boxes: Boxes, entries: Sequence[tuple[Entry, float]], spare: Collection[int]
    ) -> None:
        canvas.panel(panel := QUEUE.move(canvas.page.topleft))
        write(canvas, _("Queue"), (panel.x + 30, panel.y + 42), LABEL, room=panel.w - 60)
        for at in range(QUEUE_SLOTS):
            canvas.panel(boxes["slot", at], INK, opacity=0.7, radius=35)
        canvas.panel(FRect(panel.x + 24, panel.y + 222, panel.w - 48, 8), SOFT, opacity=0.3)
        for entry, focus in entries:
            box = boxes[entry.key]
            match entry.key, self.place_of(entry.key):
                case ("add", Token() as token), _:
                    face = draw_key(canvas, box, entry.key, focus)
                    canvas.put(token_art(canvas, token, 48), face.center)
                    canvas.put(stamp(canvas, "+", 34, MINT, INK), (face.right - 10, face.y + 10))
                case _, int(place):
                    canvas.hotspot(box, AtItem(entry.key))
                    draw_glow(canvas, box, focus, 35)
                    self._draw_token(canvas, box, place, place in spare)
                case _:
                    face = draw_key(canvas, box, entry.key, focus)
                    canvas.put(stamp(canvas, entry.value, 26, WHITE, INK), face.center)

    def _draw_token(self, canvas: Canvas, box: FRect, place: int, spare: bool) -> None:
        draft = self._session.draft
        canvas.put(token_art(canvas, draft.bag[place], 60), box.center, 0.55 if spare else 1)
        if spare:
            badge = FRect(0, 0, 30, 30).move_to(topright=(box.right + 2, box.y - 2))
            canvas.panel(badge, CORAL, edge=INK)
            canvas.icon("cross", badge.center, 18)
        if draft.dealt and place < len(SLOTS):  # who gets the later ones depends on the play
            canvas.put(stamp(canvas, str(place + 1), 28, WHITE, INK), (box.x + 10, box.bottom - 10))

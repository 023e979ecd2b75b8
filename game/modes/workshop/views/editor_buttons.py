"""The editor's buttons that change the level or the tool in hand."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial

from game.engine.bag import Token
from game.engine.grid import COLUMN_COUNTS, ROW_COUNTS
from game.language import _
from game.modes.workshop.level_edits import POINTING, Tool, mirrored, resized
from game.modes.workshop.session import EditSession
from game.modes.workshop.views.bench_layout import QUEUE_SLOTS
from game.modes.workshop.views.words import AIR_NAMES, TOOL_NAMES
from game.playfield.messages import TOKEN_NAMES
from game.scenes.menu_scene import Item
from game.ui.menu import stepped


def _button(
    key: Hashable, do: Callable[[], object], icon: str = "", note: str = "", enabled: bool = True
) -> Item:
    def choose() -> None:
        do()

    return Item(key=key, label="", icon=icon, note=note, choose=choose, enabled=enabled)


class EditorButtons:
    def __init__(self, session: EditSession) -> None:
        self._session = session
        self._page = 0

    @property
    def _a_page(self) -> int:
        """A long queue gives up its last slot to the button that turns the page."""
        return QUEUE_SLOTS - (len(self._session.draft.bag) > QUEUE_SLOTS)

    @property
    def first(self) -> int:
        """The place in the queue that the first slot shows."""
        return min(self._page, max(0, len(self._session.draft.bag) - 1) // self._a_page) * self._a_page

    def items(self) -> list[Item]:
        session, draft = self._session, self._session.draft
        air, hand = stepped(list(AIR_NAMES), draft.air, 1), not draft.dealt
        team = _("Team level") if draft.dealt else _("Shared hand")
        return [
            *(_button(("tool", tool), partial(self._pick, tool), note=_(TOOL_NAMES[tool])) for tool in Tool),
            _button("rotate", session.rotate_tool, "rotate", _("Rotate"), session.tool in POINTING),
            _button("undo", session.undo, "undo", _("Undo edit"), session.can_undo),
            _button("redo", session.redo, "redo", _("Redo edit"), bool(session.undone)),
            _button("mirror", lambda: session.change(mirrored(draft)), "mirror", _("Mirror")),
            *(self._sizer(name, by) for name in ("width", "height") for by in (-1, 1)),
            replace(
                _button("air", lambda: session.change(replace(draft, air=air)), "up"),
                label=_(AIR_NAMES[draft.air]),
            ),
            replace(
                _button("hand", lambda: session.change(replace(draft, dealt=hand)), "players"), label=team
            ),
            *self._slots(),
            *(
                _button(("add", token), partial(self._add, token), note=_(TOKEN_NAMES[token]))
                for token in Token
            ),
        ]

    def _sizer(self, name: str, by: int) -> Item:
        session, (columns, rows) = self._session, self._session.draft.size
        size = (columns + by, rows) if name == "width" else (columns, rows + by)
        possible = size[0] in COLUMN_COUNTS and size[1] in ROW_COUNTS
        icon = "plus" if by > 0 else "minus"
        return _button((name, by), lambda: session.change(resized(session.draft, *size)), icon, "", possible)

    def _slots(self) -> list[Item]:
        bag, first = self._session.draft.bag, self.first
        shown = bag[first : first + self._a_page]
        slots = [
            _button(("slot", at), partial(self._session.unqueue, first + at)) for at in range(len(shown))
        ]
        if self._a_page < QUEUE_SLOTS:
            page, pages = first // self._a_page + 1, -(-len(bag) // self._a_page)
            turn = partial(setattr, self, "_page", page % pages)
            more = _button(("slot", QUEUE_SLOTS - 1), turn, note=_("More of the queue"))
            slots.append(replace(more, value=f"{page}/{pages}"))
        return slots

    def place_of(self, key: Hashable) -> int | None:
        """Return the place in the queue that a slot shows, if it shows one."""
        match key:
            case ("slot", int(at)) if at < self._a_page and self.first + at < len(self._session.draft.bag):
                return self.first + at
        return None

    def nearest(self, key: Hashable) -> Hashable:
        """Return this key, or for a slot that has just been emptied, the nearest button."""
        match key:
            case ("slot", int(at)) if at < self._a_page and self.place_of(key) is None:
                return self.nearest(("slot", at - 1)) if at else ("add", Token.FAN)
        return key

    def bring_forward(self, key: Hashable) -> Hashable:
        """Move a slot's token towards the front, and return its new slot."""
        self._page, at = divmod(self._session.bring_forward(self.place_of(key) or 0), self._a_page)
        return "slot", at

    def _pick(self, tool: Tool) -> None:
        self._session.tool = tool

    def _add(self, token: Token) -> None:
        self._session.queue(token)
        self._page = len(self._session.draft.bag) // self._a_page

"""The editor's buttons that change the map or the tool in hand."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial
from typing import Any

from game.language import _
from game.modes.workshop.brush import Brush, Use
from game.modes.workshop.session import EditSession
from game.modes.workshop.views.bench import USE_NAMES
from game.scenes.map_kind import Option
from game.scenes.menu_scene import Item


def button(
    key: Hashable, do: Callable[[], object], icon: str = "", note: str = "", enabled: bool = True
) -> Item:
    def choose() -> None:
        do()

    return Item(key=key, label="", icon=icon, note=note, choose=choose, enabled=enabled)


def editor_buttons(session: EditSession[Any], brush: Brush[Any]) -> list[Item]:
    return [
        *(
            button(("tool", tool.key), partial(brush.take, tool), note=_(tool.summary or tool.name))
            for tool in brush.tools
        ),
        *(
            button(use, partial(brush.set_use, Use.PAINT if brush.use is use else use), use, _(name))
            for use, name in USE_NAMES.items()
        ),
        button("rotate", brush.rotate_tool, "rotate", _("Rotate"), len(brush.tool.pieces) > 1),
        button("undo", session.undo, "undo", _("Undo edit"), session.can_undo),
        button("redo", session.redo, "redo", _("Redo edit"), bool(session.undone)),
        button("mirror", lambda: session.change(session.kind.mirrored(session.draft)), "mirror", _("Mirror")),
        *(_sizer(session, name, by) for name in ("width", "height") for by in (-1, 1)),
        *(_option(session, option) for option in session.kind.options(session.draft)),
    ]


def _sizer(session: EditSession[Any], name: str, by: int) -> Item:
    kind, (columns, rows) = session.kind, session.draft.size
    size = (columns + by, rows) if name == "width" else (columns, rows + by)
    possible = size[0] in kind.sizes[0] and size[1] in kind.sizes[1]
    icon = "plus" if by > 0 else "minus"
    return button((name, by), lambda: session.change(kind.resized(session.draft, *size)), icon, "", possible)


def _option(session: EditSession[Any], option: Option) -> Item:
    item = button(option.key, lambda: session.change(option.changed()), option.picture)
    if option.on is None:
        return replace(item, label=option.label)
    return replace(item, note=option.label, switch=option.on)

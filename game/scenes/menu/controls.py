"""Remapping keys and buttons."""

from __future__ import annotations

from functools import partial

from pygame import FRect

from game.input.bindings import PAD, REMAPPABLE, SCHEMES, can_bind
from game.intents import Command, Intent
from game.language import _
from game.scenes.common import routes
from game.scenes.common.context import Context
from game.scenes.common.menu_scene import Item, MenuScene
from game.scenes.common.routes import Transition
from game.timing import TICK
from game.ui.canvas import Canvas
from game.ui.glyphs import draw_glyph, glyph_width
from game.ui.palette import GOLD
from game.ui.tabbed_menu import Tab, TabbedMenu
from game.ui.text import BODY, HEADLINE, TITLE, write
from game.ui.widgets import columns, draw_heading, rows
from game.view.messages import COMMANDS

_PATIENCE = 6  # seconds


class ControlsScene(TabbedMenu[Transition], MenuScene):
    def __init__(self, context: Context, _destination: routes.Controls) -> None:
        super().__init__(context)
        self._awaited: Command | None = None
        self._waited = 0.0
        if context.devices.latest in context.devices.pads:
            self.page = SCHEMES.index(PAD)
        self.focus = Tab(self.page)

    def tabs(self) -> list[tuple[str, str]]:
        return [(_("Keyboard, left"), "keys"), (_("Keyboard, right"), "keys"), (_("Gamepad"), "pad")]

    def page_items(self) -> list[list[Item]]:
        items = [
            Item(key=command, label=_(COMMANDS[command]), choose=partial(self._await, command))
            for command in REMAPPABLE
        ]
        items.append(Item(key="reset", label=_("Reset everything"), icon="restart", choose=self._reset))
        return [items[at : at + 3] for at in range(0, len(items), 3)]

    def _await(self, command: Command) -> None:
        self._awaited, self._waited = command, 0

    def _reset(self) -> None:
        self.context.profile.change(bindings={}, pad_mappings={})
        self.context.toasts.add(_("All keys and buttons are back as they began."))

    def handle(self, intent: Intent) -> Transition | None:
        if self._awaited is None:
            return super().handle(intent)
        if not intent.pressed:
            return None
        command, self._awaited = self._awaited, None
        bindings, scheme = self.context.devices.bindings, SCHEMES[self.page]
        if can_bind(scheme, intent.control):
            if other := bindings.rebind(scheme, command, intent.control):
                swapped = _("That was in use for “{command}”, so the two have swapped.")
                self.context.toasts.add(swapped.format(command=_(COMMANDS[other[1]])))
            self.context.profile.change(bindings=bindings.overrides)
        elif intent.command not in (Command.ESCAPE, Command.PAUSE):
            self.context.toasts.add(_("That one cannot be used here."))
        return None

    def update(self) -> Transition | None:
        self._waited += TICK
        if self._waited > _PATIENCE:
            self._awaited = None
        return super().update()

    def draw(self, canvas: Canvas) -> None:
        room = draw_heading(canvas, _("Controls"))
        self.draw_tabs(canvas, room.move_to(h=100))
        devices, scheme = self.context.devices, SCHEMES[self.page]
        device = devices.latest if scheme == PAD and devices.latest in devices.pads else scheme
        lines = self.page_items()
        for line, box in zip(
            lines, rows(FRect(room.x, room.y + 150, room.w, 650), len(lines), 116), strict=True
        ):
            boxes = columns(box, 3)
            self.draw_items(canvas, line, boxes)
            for item, place in zip(line, boxes, strict=True):
                if isinstance(item.key, Command):
                    glyph = devices.glyph(device, item.key)
                    draw_glyph(
                        canvas, glyph, (place.right - 24 - glyph_width(canvas, glyph), place.centery - 4)
                    )
        self.draw_prompts(canvas)
        if self._awaited:
            canvas.veil()
            x, y = canvas.page.center
            write(canvas, _("Press the new key or button for:"), (x, y - 90), TITLE, "center")
            write(canvas, _(COMMANDS[self._awaited]), (x, y + 20), HEADLINE.tinted(GOLD), "center")
            write(canvas, _("Or wait, to leave it as it is."), (x, y + 120), BODY._replace(size=32), "center")

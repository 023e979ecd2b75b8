"""Remapping keys and buttons."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.input.bindings import PAD, REMAPPABLE, SCHEMES, Bindings, can_bind
from game.intents import Command, Device, Intent
from game.language import _
from game.playfield.messages import COMMANDS, with_player
from game.scenes import routes
from game.scenes.context import Context
from game.scenes.joining import remember_party
from game.scenes.menu.settings import is_bystander
from game.scenes.menu_scene import Item, MenuScene
from game.scenes.play.items import shared_decision
from game.scenes.routes import Transition
from game.scenes.views.device_pictures import draw_keyboard, draw_pad
from game.scenes.views.noticeboard import draw_noticeboard
from game.timing import TICK
from game.ui.canvas import Canvas
from game.ui.glyphs import Glyph, draw_glyph
from game.ui.palette import GOLD, INK
from game.ui.pictures import Picture, pictures_matching
from game.ui.tabbed_menu import Tab, TabbedMenu
from game.ui.text import BANNER, BODY, LABEL, SIGN, TITLE, paragraph, write
from game.ui.widgets import columns, draw_hanging_sign, draw_plate, rows

_TIMEOUT = 6  # seconds
_ACROSS = 5


class ControlsScene(TabbedMenu[Transition], MenuScene):
    def __init__(self, context: Context, _destination: routes.Controls) -> None:
        super().__init__(context)
        self._awaited: Command | None = None
        self._waited = 0.0
        if self._device in context.devices.pads:
            self.page = SCHEMES.index(PAD)
        self.focus = Tab(self.page)

    @property
    def _device(self) -> Device:
        return self.context.shown_device(self.context.menu_owner)

    def _own_character(self, device: Device) -> str:
        """Return whose buttons a change to this pad is for. Alone, one sets every pad's first layout."""
        context, character = self.context, self.context.devices.character_of(device)
        return (
            character if len(context.party.humans) > 1 or character in context.settings.pad_bindings else ""
        )

    def tabs(self) -> list[tuple[str, str]]:
        party, pad = self.context.party, _("Gamepad")
        if self._own_character(self._device) and (holder := party.holder(self._device)) is not None:
            pad = with_player(party, holder, pad)
        return [(_("Keyboard, left"), "keys"), (_("Keyboard, right"), "keys"), (pad, "pad")]

    def page_items(self) -> list[list[Item]]:
        items = [
            Item(key=command, label=_(COMMANDS[command]), choose=partial(self._await, command))
            for command in REMAPPABLE
        ]
        reset = shared_decision(
            Item(key="reset", label=_("Reset everything"), icon="restart", choose=self._reset)
        )
        if len(self.context.party.humans) > 1 and self._own_character(self._device):
            own = partial(self._store, self._device, Bindings())
            reset = replace(reset, label=_("Reset my buttons"), choose=own)
        return [*(items[at : at + _ACROSS] for at in range(0, len(items), _ACROSS)), [reset]]

    def _await(self, command: Command) -> None:
        self._awaited, self._waited = command, 0

    def _reset(self) -> None:
        self.context.profile.change(bindings={}, pad_bindings={}, pad_mappings={})
        self.context.toasts.add(_("All keys and buttons are back as they began."))

    def _store(self, device: Device, bindings: Bindings) -> None:
        context = self.context
        if character := self._own_character(device):
            own = {character: bindings.overrides.get(PAD, {})}
            context.profile.change(pad_bindings=context.settings.pad_bindings | own)
            remember_party(context)  # so that the pad finds its character again
        else:
            context.profile.change(bindings=bindings.overrides)

    def handle(self, intent: Intent) -> Transition | None:
        if self._awaited is None:
            return None if is_bystander(self.context, intent) else super().handle(intent)
        if not intent.pressed:
            return None
        command, self._awaited = self._awaited, None
        scheme = SCHEMES[self.page]
        bindings = Bindings(self.context.devices.bindings_of(intent.device).overrides)
        if can_bind(scheme, intent.control):
            if other := bindings.rebind(scheme, command, intent.control):
                swapped = _("That was in use for “{command}”, so the two have swapped.")
                self.context.toasts.add(swapped.format(command=_(COMMANDS[other[1]])))
            self._store(intent.device, bindings)
        elif intent.command not in (Command.ESCAPE, Command.PAUSE):
            self.context.toasts.add(_("That one cannot be used here."))
        return None

    def update(self) -> Transition | None:
        self._waited += TICK
        if self._waited > _TIMEOUT:
            self._awaited = None
        return super().update()

    def pictures(self, canvas: Canvas) -> Sequence[Picture]:
        return pictures_matching("menus/workbench", "menus/gamepad")

    def draw(self, canvas: Canvas) -> None:
        room = draw_noticeboard(canvas, "workbench", _("Controls"))
        self.draw_tabs(canvas, room.move_to(h=88).inflate(-260, 0))
        devices, scheme = self.context.devices, SCHEMES[self.page]
        device = self._device if scheme == PAD and self._device in devices.pads else scheme
        bindings = devices.bindings_of(device)
        glyphs = {command: devices.glyph(device, command) for command in REMAPPABLE}
        lit = bindings.control(scheme, self.focus) if isinstance(self.focus, Command) else ""
        centre = room.centerx, room.y + 272
        if scheme == PAD:
            draw_pad(canvas, (centre[0], centre[1] + 2), glyphs[Command.CONFIRM][0], lit)
        else:
            caps = {bindings.control(scheme, command): cap for command, (_keys, cap) in glyphs.items()}
            draw_keyboard(canvas, centre, caps, lit)
        *lines, reset = self.page_items()
        grid = FRect(room.x, room.bottom - 322, room.w, 290)
        for line, box in zip(lines, rows(grid, len(lines), 100, 10), strict=True):
            for item, place in zip(line, columns(box, _ACROSS), strict=False):
                assert isinstance(item.key, Command)
                self._draw_binding(canvas, place, item, glyphs[item.key])
        self.draw_items(canvas, reset, [FRect(room.centerx - 240, grid.bottom + 18, 480, 88)])
        self.draw_prompts(canvas)
        if self._awaited:
            self._draw_question(canvas, self._awaited)

    def _draw_binding(self, canvas: Canvas, box: FRect, item: Item, glyph: Glyph) -> None:
        face = draw_plate(canvas, box, item.key, self.glow(item))
        left = face.x + 36 + draw_glyph(canvas, glyph, (face.x + 22, face.centery + 2))
        style = LABEL.tinted(INK) if item.key == self.focus else SIGN
        paragraph(
            canvas,
            item.label,
            FRect(left, face.y + 4, face.right - left - 14, face.h - 4),
            style,
            middle=True,
        )

    def _draw_question(self, canvas: Canvas, command: Command) -> None:
        canvas.veil()
        x, y = canvas.page.center
        draw_hanging_sign(canvas, FRect(x - 640, y - 220, 1280, 440))
        write(canvas, _("Press the new key or button for:"), (x, y - 120), TITLE, "center", room=1180)
        write(canvas, _(COMMANDS[command]), (x, y - 10), BANNER, "center")
        write(canvas, _("Or wait, to leave it as it is."), (x, y + 90), BODY._replace(size=32), "center")
        left = 20 * round(40 * (1 - self._waited / _TIMEOUT))
        canvas.panel(FRect(x - left / 2 - 12, y + 148, left + 24, 24), GOLD, lip=3)

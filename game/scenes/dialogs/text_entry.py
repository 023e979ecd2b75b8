"""Entering text, by keyboard or by picking letters with any device."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.audio.cues import Cue
from game.intents import DESK, KEYBOARD, Command, Device, Intent
from game.language import _, pgettext
from game.scenes.context import Context
from game.scenes.menu_scene import Item, MenuScene
from game.scenes.routes import Transition
from game.scenes.views.noticeboard import draw_noticeboard, draw_paper
from game.ui.canvas import Canvas
from game.ui.glyphs import draw_glyph, glyph_width
from game.ui.palette import CORAL, CREAM, GOLD, INK, mix
from game.ui.pictures import Picture, pictures_matching
from game.ui.text import LABEL, TITLE, measure, write
from game.ui.widgets import AtItem, columns, draw_footer, draw_plate, rows

_MOST_SHOWN = 100
_SPACE = "keys", "space"
_LETTERS = ("1234567890", "ABCDEFGHIJ", "KLMNOPQRST", "UVWXYZ- ")
# Whatever these keys are bound to, here they edit; every other key only types.
_EDITING_KEYS = {
    "UP": Command.UP,
    "DOWN": Command.DOWN,
    "LEFT": Command.LEFT,
    "RIGHT": Command.RIGHT,
    "RETURN": Command.CONFIRM,
    "BACKSPACE": Command.ROTATE,
    "ESCAPE": Command.ESCAPE,
}


def _editing(intent: Intent) -> Intent:
    if intent.device not in KEYBOARD:
        return intent
    return Intent(_EDITING_KEYS.get(intent.control, Command.UNBOUND), intent.device)


@dataclass(frozen=True)
class TextEntry:
    """Opens the dialog."""

    title: str
    text: str
    accept: Callable[[str], Transition | str]  # returns a transition, or an error message
    longest: int = 40
    is_code: bool = False  # pasting one enters it
    is_name: bool = False  # letters that are picked are lower case after the first

    def __call__(self, context: Context) -> TextEntryScene:
        return TextEntryScene(context, self)


class TextEntryScene(MenuScene):
    def __init__(self, context: Context, form: TextEntry) -> None:
        super().__init__(context)
        self._form = form
        self.text = form.text
        self._selected = form.is_name  # so that the first letter replaces the old name
        self._fault = ""
        self.focus = "done" if context.devices.latest in KEYBOARD else "A"

    @property
    def takes_text(self) -> bool:
        return True

    def repeats(self, intent: Intent) -> bool:
        """The controls that erase repeat while held."""
        command = _editing(intent).command
        if command is Command.CLICK:
            return intent.target == AtItem("erase")
        return command is Command.ROTATE or (command is Command.CONFIRM and self.focus == "erase")

    def admits(self, device: Device) -> bool:
        """Accept any device, since anyone may use the keyboard."""
        return device in DESK

    def items(self) -> list[list[Item]]:
        keys = [
            [Item(key=mark, label=mark, choose=partial(self._pick, mark)) for mark in row] for row in _LETTERS
        ]
        erase = Item(key="erase", label=pgettext("a letter", "Erase"), icon="erase", choose=self._erase)
        clear = Item(key="clear", label=pgettext("all the text", "Clear"), icon="bin", choose=self._clear)
        paste = Item(key="paste", label=_("Paste"), icon="paste", choose=self._paste)
        return [
            *keys,
            [erase, clear, paste, Item(key="done", label=_("Done"), icon="check", choose=self._done)],
        ]

    def _pick(self, mark: str) -> None:
        self._type(mark.lower() if self._form.is_name and self.text and not self._selected else mark)

    def _type(self, text: str) -> None:
        if text and self._selected:
            self._clear()
        self.text = (self.text + "".join(filter(str.isprintable, text))).lstrip()[: self._form.longest]
        self._fault = ""

    def _erase(self) -> None:
        self.text, self._fault, self._selected = self.text[:-1], "", False

    def _clear(self) -> None:
        self.text, self._fault, self._selected = "", "", False

    def _paste(self) -> Transition | None:
        pasted = self.context.paste()[: self._form.longest]
        if self._form.is_code:
            self._clear()
        self._type(re.sub(r"\s", " ", pasted))
        return self._done(pasted) if self._form.is_code else None

    def _done(self, text: str = "") -> Transition | None:
        outcome = self._form.accept(text or self.text)
        if isinstance(outcome, Transition):
            return outcome
        self._fault = outcome
        self.context.speaker.play(Cue.REFUSE)
        return None

    def handle(self, intent: Intent) -> Transition | None:
        if intent.command is Command.TYPE:
            self._type(intent.text)
            self.focus = "done"
            return None
        if intent.command is Command.PASTE or (
            intent.command is Command.HINT and intent.device not in KEYBOARD
        ):
            return self._paste()
        intent = _editing(intent)
        if intent.command is Command.ROTATE:
            self._erase()
            self.focus = "done" if intent.device in KEYBOARD else self.focus
            return None
        return self._done() if intent.command is Command.PAUSE else super().handle(intent)

    def _draw_error(self, canvas: Canvas, room: FRect) -> None:
        style = LABEL.tinted(mix(CORAL, INK, 0.45))
        width = min(room.w + 390, measure(canvas, self._fault, style) + 116)
        card = room.inflate(width - room.w, 0)
        canvas.panel(card, CREAM, radius=18, edge=CORAL)
        canvas.icon("warning", (card.x + 44, card.centery), 40, style.colour)
        write(canvas, self._fault, (card.x + 80, card.centery), style, room=card.w - 100)

    def pictures(self, canvas: Canvas) -> Sequence[Picture]:
        return pictures_matching("menus/workbench")

    def draw(self, canvas: Canvas) -> None:
        room = draw_noticeboard(canvas, "workbench", self._form.title).inflate(-300, 0)
        field = room.move_to(h=120)
        ink = draw_paper(canvas, field)
        shown = self.text[-_MOST_SHOWN:]
        while measure(canvas, shown, TITLE) > 1.5 * field.w:  # it may shrink a little; then its end shows
            shown = shown[4:]
        shown = shown if shown == self.text else "…" + shown
        if self._selected and shown:
            width = min(field.w - 90, measure(canvas, shown, TITLE) + 24)
            canvas.panel(FRect(0, 0, width, 84).move_to(center=field.center), GOLD, radius=12, edge=GOLD)
        written = write(canvas, shown, field.center, TITLE.tinted(ink), "center", room=field.w - 110)
        if canvas.ambient_time % 1 < 0.6:
            canvas.panel(FRect(written.right + 2, field.y + 28, 10, 64), CORAL)
        if self._fault:
            self._draw_error(canvas, FRect(field.x, field.bottom + 8, field.w, 64))
        *letters, last = self.items()
        lines = rows(FRect(room.x, room.y + 200, room.w, room.h - 200), len(letters) + 1, 120)
        for row, line in zip(letters, lines, strict=False):
            places = columns(line, len(_LETTERS[0]))
            indent = (line.right - places[len(row) - 1].right) / 2
            for item, box in zip(row, places, strict=False):
                face = draw_plate(canvas, box.move(indent, 0), item.key, self.glow(item), fill=CREAM)
                centre = face.centerx, face.centery + 2
                if item.label == " ":
                    draw_glyph(canvas, _SPACE, (centre[0] - glyph_width(canvas, _SPACE) / 2, centre[1]))
                else:
                    write(canvas, item.label, centre, TITLE.tinted(INK), "center")
        self.draw_items(canvas, last, columns(lines[-1], len(last)))
        if self.context.devices.latest in KEYBOARD:
            draw_footer(canvas, [(Command.ESCAPE, _("Back"))], self.context.glyphs())
        else:
            self.draw_prompts(
                canvas, (Command.ROTATE, pgettext("a letter", "Erase")), (Command.HINT, _("Paste"))
            )

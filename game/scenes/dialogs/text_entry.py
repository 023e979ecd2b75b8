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
from game.playfield.messages import COMMANDS
from game.scenes.context import Context
from game.scenes.dialogs.text_field import AtLetter, TextField
from game.scenes.menu_scene import Item, MenuScene
from game.scenes.routes import Transition
from game.scenes.views.noticeboard import draw_noticeboard
from game.ui.canvas import Canvas
from game.ui.glyphs import draw_glyph, glyph_width
from game.ui.palette import CORAL, CREAM, INK, mix
from game.ui.pictures import Picture, pictures_matching
from game.ui.text import LABEL, TITLE, measure, write
from game.ui.widgets import AtItem, columns, draw_footer, draw_plate, rows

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
_CARET_KEYS = {"LEFT": -1, "RIGHT": 1}
_CARET_BUTTONS = {Command.JUMP: -1, Command.NEXT: 1}  # a pad's shoulder buttons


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
    takes_text = True

    def __init__(self, context: Context, form: TextEntry) -> None:
        super().__init__(context)
        self._form = form
        self._field = TextField(form.text, form.longest, selected=form.is_name)
        self._picking = False  # whether the arrow keys have gone from the text to the letters under it
        self._fault = ""
        self.focus = "done" if context.devices.latest in KEYBOARD else "A"

    @property
    def text(self) -> str:
        return self._field.text

    def repeats(self, intent: Intent) -> bool:
        """The controls that erase or move the caret repeat while held."""
        command = _editing(intent).command
        if command in _CARET_BUTTONS or intent.control in (*_CARET_KEYS, "DELETE"):
            return True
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
        field = self._field
        self._type(mark.lower() if self._form.is_name and field.caret and not field.selected else mark)

    def _type(self, text: str) -> None:
        self._field.insert(text)
        self._fault = ""

    def _erase(self) -> None:
        self._field.erase()
        self._fault = ""

    def _clear(self) -> None:
        self._field.clear()
        self._fault = ""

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
        by_keys = intent.device in KEYBOARD
        if intent.command is Command.PASTE or (intent.command is Command.HINT and not by_keys):
            return self._paste()
        if by_keys and self._edit_by_key(intent):
            self.focus, self._picking = "done", False
            return None
        intent = _editing(intent)
        self._picking |= by_keys and intent.command in (Command.UP, Command.DOWN)
        if intent.command is Command.ROTATE:
            self._erase()
        elif intent.command in _CARET_BUTTONS:
            self._field.move(_CARET_BUTTONS[intent.command])
        elif intent.command is Command.CLICK and isinstance(intent.target, AtLetter):
            self._field.move_to(intent.target.index)
            self._picking = False
        else:
            return self._done() if intent.command is Command.PAUSE else super().handle(intent)
        return None

    def _edit_by_key(self, intent: Intent) -> bool:
        """Change the text or move its caret, and return whether the key does either."""
        match intent.control:
            case _ if intent.command is Command.TYPE:
                self._type(intent.text)
            case "BACKSPACE":
                self._erase()
            case "DELETE":
                self._field.delete()
                self._fault = ""
            case "HOME" | "END":
                self._field.move_to(0 if intent.control == "HOME" else len(self.text))
            case key if key in _CARET_KEYS and not self._picking:
                self._field.move(_CARET_KEYS[key])
            case _:
                return False
        return True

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
        self._field.draw(canvas, field)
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
            prompts = [(Command.ROTATE, pgettext("a letter", "Erase")), (Command.HINT, _("Paste"))]
            caret = [(Command.JUMP, _(COMMANDS[Command.LEFT])), (Command.NEXT, _(COMMANDS[Command.RIGHT]))]
            self.draw_prompts(canvas, *(prompts + caret) * (not self.context.by_mouse))

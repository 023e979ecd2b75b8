"""Entering initials after a run. Everybody enters their own, all at once."""

from __future__ import annotations

import math
from dataclasses import dataclass
from unicodedata import normalize

from pygame import FRect

from game.input.party import Party
from game.intents import DESK, KEYBOARD, Command, Intent, Target
from game.modes.rush.active_run import ActiveRun
from game.modes.rush.score_file import LETTERS
from game.playfield.characters import player_colour
from game.playfield.hud.badges import draw_badge
from game.ui.canvas import Canvas
from game.ui.menu import stepped
from game.ui.palette import CREAM, GOLD, INK, MINT, RAISED, WHITE
from game.ui.text import TITLE, write
from game.ui.widgets import draw_glow, rows

# A player's place is one of the three letters, or one of these.
_LAST, _TYPED, _SIGNED = 2, 3, 4
_TURNS = {Command.UP: 1, Command.WHEEL_UP: 1, Command.DOWN: -1, Command.WHEEL_DOWN: -1}


@dataclass(frozen=True, slots=True)
class AtInitial(Target):
    player: int
    place: int
    by: int = 0  # an arrow beside the letter


def _initial(text: str, key: str) -> str:
    """Return a typed letter as the table has it: without its accent, or else as its key's Latin letter."""
    plain = normalize("NFD", text.upper())[:1]
    return plain if plain in LETTERS else key * plain.isalpha()


class Signing:
    def __init__(self, rush: ActiveRun, party: Party) -> None:
        self._rush, self._party = rush, party
        self._places = dict.fromkeys(rush.initials if rush.place is not None else (), 0)
        self._key = ""  # that typed last

    def __len__(self) -> int:
        return len(self._places)

    @property
    def unsigned(self) -> list[int]:
        return [player for player, place in self._places.items() if place < _SIGNED]

    @property
    def typist(self) -> int | None:
        """Whose initials the keyboard types. Those who share it take turns."""
        at_desk = (each for each in self.unsigned if self._party.players[each].device in (None, *DESK))
        return next(iter(self.unsigned) if len(self) == 1 else at_desk, None)

    def reopen(self, player: int | None) -> bool:
        """Go back to the last letter, and return whether the player has one."""
        if player in self._places:
            self._places[player] = _LAST
        return player in self._places

    def is_typing(self, intent: Intent) -> bool:
        """Say whether this is a key that types, whatever else it is bound to, and remember it if so."""
        types = self.typist is not None and intent.device in KEYBOARD and len(intent.control) == 1
        self._key = intent.control if types else self._key
        return types

    def handle(self, intent: Intent) -> bool:
        """Return whether the intent was for somebody's initials."""
        command, target = intent.command, intent.target
        if command is Command.CLICK and isinstance(target, AtInitial):
            self._places[target.player] = target.place
            if target.by:
                self._turn(target.player, target.by)
            return True
        if (player := self.typist if command is Command.TYPE else self._signer(intent.player)) is None:
            return command is Command.BACK and self.reopen(intent.player)
        place = self._places[player]
        if command is Command.TYPE:
            if place <= _LAST and (letter := _initial(intent.text, self._key)):
                self._write(player, letter)
                self._places[player] += 1
        elif command in _TURNS:
            self._places[player] = min(place, _LAST)
            self._turn(player, _TURNS[command])
        elif command in (Command.CONFIRM, Command.RIGHT):
            self._places[player] = place + 1 if place < _LAST else _SIGNED
        elif command in (Command.LEFT, Command.BACK):
            self._places[player] = max(0, place - 1)
        else:
            return False
        return True

    def _signer(self, player: int | None) -> int | None:
        """Once its player has signed, a device is passed to those who have none."""
        borrowers = (each for each in self.unsigned if self._party.players[each].device is None)
        return player if player in self.unsigned else next(borrowers, None)

    def _turn(self, player: int, by: int) -> None:
        self._write(player, stepped(LETTERS, self._rush.initials[player][self._places[player]], by))

    def _write(self, player: int, letter: str) -> None:
        initials, at = self._rush.initials[player], self._places[player]
        self._rush.sign({player: initials[:at] + letter + initials[at + 1 :]})

    def draw(self, canvas: Canvas, box: FRect, *, focused: bool) -> None:
        """Draw a line for each player: who it is, three letters with arrows, and a tick to finish."""
        lines = rows(box, len(self), 96, 6)
        for (player, place), top in zip(self._places.items(), lines, strict=True):
            line, colour = top.move(0, (box.bottom - lines[-1].bottom) / 2), player_colour(canvas, player)
            draw_glow(canvas, line, focused and place == _SIGNED)
            canvas.panel(line, edge=colour)
            draw_badge(canvas, player, (line.x + 4, line.centery), 54)
            for at in range(_LAST + 1):
                tile = FRect(line.x + 44 + 116 * at, line.y + 9, 64, line.h - 18)
                self._draw_letter(canvas, tile, AtInitial(player, at), colour if at == place else CREAM)
            tick = FRect(0, 0, 54, 54).move_to(center=(line.right - 40, line.centery))
            canvas.panel(tick, {_TYPED: GOLD, _SIGNED: MINT}.get(place, RAISED), radius=27, edge=INK)
            canvas.icon("check", tick.center, 30, INK if place > _LAST else WHITE)
            canvas.hotspot(tick, AtInitial(player, _SIGNED))

    def _draw_letter(self, canvas: Canvas, tile: FRect, target: AtInitial, colour: str) -> None:
        lit, letter = colour != CREAM, self._rush.initials[target.player][target.place]
        draw_glow(canvas, tile, lit, 14)
        canvas.panel(tile, colour, radius=14)
        canvas.hotspot(tile, target)
        write(canvas, letter, tile.center, TITLE._replace(size=40, colour=INK), "center")
        for by in (1, -1):
            arrow = FRect(tile.right, tile.centery - 38 * (by > 0), 48, 38)
            bob = by * 3 * math.sin(canvas.ambient_time * 6) * lit
            canvas.icon("chevron", (arrow.centerx, arrow.centery - bob), 28, GOLD if lit else WHITE, -90 * by)
            canvas.hotspot(arrow, AtInitial(target.player, target.place, by))

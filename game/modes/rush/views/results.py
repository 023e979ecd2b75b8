"""The end of a run: the score, each player's part in it, initials for the table, and Again."""

from __future__ import annotations

from functools import partial
from unicodedata import normalize

from pygame import FRect

from game.audio.cues import Cue
from game.engine.rush.state import PlayerStats
from game.intents import KEYBOARD, Command, Intent
from game.language import _, points_text
from game.modes.rush.active_run import ActiveRun
from game.modes.rush.routes import WatchRun
from game.modes.rush.score_file import LETTERS
from game.modes.rush.views.endless_tower import theme_at
from game.modes.rush.views.score_table import draw_credits, draw_initials, draw_scores
from game.modes.rush.views.words import shafts_text, table_title
from game.playfield.board.bubble import Mood, draw_bubble
from game.playfield.hud.readouts import draw_airship
from game.playfield.messages import player_name
from game.scenes.context import Context
from game.scenes.menu_scene import Item
from game.scenes.play.game import Game, ResultsMenu, ResultsView
from game.scenes.play.items import WITH_THE_GAME, again_item
from game.scenes.routes import Transition
from game.timing import TICK
from game.ui.canvas import Canvas
from game.ui.easing import slowing
from game.ui.menu import Response, stepped
from game.ui.text import BANNER, SIGN, write
from game.ui.widgets import draw_hanging_sign, draw_ribbon, rows

_LETTER_KEYS = ("letter-0", "letter-1", "letter-2")


def _initial(text: str, key: str) -> str:
    """Return a typed letter as the table has it: without its accent, or else as its key's Latin letter."""
    plain = normalize("NFD", text.upper())[:1]
    return plain if plain in LETTERS else key * plain.isalpha()


class RushResults(ResultsView):
    music = "menu"
    deaf_seconds = 0.6

    def __init__(self, context: Context, game: Game, rush: ActiveRun) -> None:
        self.context, self._game, self._rush = context, game, rush
        self.again_label = _("Again")
        self._run = run = rush.session.run
        self._signs = rush.place is not None
        self._age = 0.0
        self._key = ""  # that typed last
        party = context.party
        played = [at for at in range(len(party)) if at in run.crew or run.stats[at] != PlayerStats()]
        self._names = {player: player_name(party, player) for player in played}
        self.theme = theme_at(run.number)
        if self._signs:
            context.speaker.play(Cue.STAR, 4)

    def takes_text(self, menu: ResultsMenu) -> bool:
        return menu.focus in _LETTER_KEYS

    def repeats(self, intent: Intent, menu: ResultsMenu) -> bool:
        return self.takes_text(menu) and intent.command is Command.BACK

    @property
    def _initials(self) -> str:
        return self._rush.initials

    def items(self) -> list[list[Item]]:
        rush = self._rush
        letters = [
            Item(key=key, label="", step=partial(self._turn, at)) for at, key in enumerate(_LETTER_KEYS)
        ]
        watch = Item(
            key="watch", label=_("Watch the run"), icon="eye", choose=Transition(WatchRun(rush.record))
        )
        return [letters] * self._signs + [[again_item(self._game, self.again_label)], [watch]]

    def _turn(self, at: int, by: int) -> None:
        self._write(at, stepped(LETTERS, self._initials[at], by))

    def _write(self, at: int, letter: str) -> None:
        self._rush.sign(self._initials[:at] + letter + self._initials[at + 1 :])

    def handle(self, intent: Intent, menu: ResultsMenu) -> Transition | bool:
        if menu.focus in _LETTER_KEYS and self._edit_letter(intent, menu, _LETTER_KEYS.index(menu.focus)):
            return True
        again = intent.command in (Command.RESTART, Command.PAUSE)
        return again and Transition(self._rush.again, WITH_THE_GAME)

    def _edit_letter(self, intent: Intent, menu: ResultsMenu, at: int) -> bool:
        """Apply an intent to the focused letter, and return whether it was handled."""
        command, onward = intent.command, (*_LETTER_KEYS, "again")[at + 1]
        if intent.device in KEYBOARD and len(intent.control) == 1:
            self._key = intent.control
            return True  # a key that types, whatever else it is bound to
        if command is Command.TYPE and (letter := _initial(intent.text, self._key)):
            self._write(at, letter)
            menu.focus = onward
        elif command in (Command.UP, Command.DOWN, Command.WHEEL_UP, Command.WHEEL_DOWN):
            self._turn(at, 1 if command in (Command.UP, Command.WHEEL_UP) else -1)
        elif command in (Command.CONFIRM, Command.RIGHT):
            menu.focus = onward
        elif command in (Command.LEFT, Command.BACK):
            menu.focus = _LETTER_KEYS[max(0, at - 1)]
        else:
            return False
        menu.respond(Response.MOVED)
        return True

    def update(self, ticks: int) -> None:
        self._age = ticks * TICK

    def draw(self, canvas: Canvas, menu: ResultsMenu) -> list[FRect]:
        page, rush, run = canvas.page, self._rush, self._run
        seconds = 9 if canvas.look.reduced_motion else self._age + canvas.lag
        points = points_text(round(run.score.points * slowing(seconds)))
        draw_airship(canvas, (page.x + 330, page.y + 170), points, shafts_text(run.cleared))
        draw_credits(canvas, FRect(page.x + 70, page.y + 390, 540, 570), run, self._names, seconds)
        sign = FRect(page.x + 650, page.y + 110, 720, 830)
        draw_hanging_sign(canvas, sign)
        title = table_title(run.pace, rush.again.day, run.most_players)
        draw_ribbon(canvas, title, (sign.centerx, sign.y + 4), room=sign.w + 30)
        draw_scores(canvas, sign.inflate(-60, -110).move(0, 24), rush.high_scores, rush.place)
        side = FRect(page.x + 1410, page.y + 40, 460, 900)
        if self._signs:
            words = _("New record!") if rush.place == 0 else _("High score!")
            write(canvas, words, (side.centerx, side.y + 40), BANNER._replace(size=56), "center", room=side.w)
            write(canvas, _("Your initials"), (side.centerx, side.y + 108), SIGN, "center", room=side.w)
            draw_initials(
                canvas, FRect(side.x, side.y + 150, side.w, 240), self._initials, _LETTER_KEYS, menu.focus
            )
        else:
            draw_bubble(canvas, (side.centerx, side.y + 220), 260, Mood.WONDERING)
        return rows(FRect(side.x, side.y + 430, side.w, 470), len(menu.items()) - self._signs, 108, 12)

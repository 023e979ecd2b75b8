"""The end of a run: the score, each player's part in it, initials for the table, and Again."""

from __future__ import annotations

from pygame import FRect

from game.audio.cues import Cue
from game.intents import Command, Intent
from game.language import _, points_text
from game.modes.rush.active_run import ActiveRun
from game.modes.rush.routes import WatchRun
from game.modes.rush.views.endless_tower import theme_at
from game.modes.rush.views.score_table import draw_credits, draw_scores
from game.modes.rush.views.signing import Signing
from game.modes.rush.views.words import table_title
from game.playfield.board.bubble import Mood, draw_bubble
from game.playfield.hud.readouts import draw_airship
from game.playfield.messages import player_name, shafts_text
from game.scenes.context import Context
from game.scenes.menu_scene import Item
from game.scenes.play.game import Game, ResultsMenu, ResultsView
from game.scenes.play.items import WITH_THE_GAME, again_item, shared_decision
from game.scenes.routes import Transition, agreed
from game.ui.canvas import Canvas
from game.ui.easing import slowing
from game.ui.menu import Response
from game.ui.text import BANNER, SIGN, write
from game.ui.widgets import draw_hanging_sign, draw_ribbon


class RushResults(ResultsView):
    music = "menu"
    input_delay = 0.6

    def __init__(self, context: Context, game: Game, rush: ActiveRun) -> None:
        self.context, self._game, self._rush = context, game, rush
        self._run = run = rush.session.run
        self._signing = Signing(rush, context.party)
        self._presser: int | None = None
        self._signed_at = -1  # the tick of the latest press for initials
        self._names = {player: player_name(context.party, player) for player in rush.played}
        self.theme = theme_at(run.number)
        if self._signing:
            context.speaker.play(Cue.STAR, 4)

    def takes_text(self, menu: ResultsMenu) -> bool:
        return self._signing.typist is not None

    def repeats(self, intent: Intent, menu: ResultsMenu) -> bool:
        return self.takes_text(menu) and intent.command is Command.BACK

    def again(self) -> Item:
        return self.guarded(again_item(self._game, _("Again")))

    def more(self) -> list[Item]:
        watch = Transition(WatchRun(self._rush.record))
        return [self.guarded(Item(key="watch", label=_("Watch the run"), icon="eye", choose=watch))]

    def own_rows(self) -> list[list[Item]]:
        return [[Item(key="initials", label="", choose=self._reopen)]] if self._signing else []

    @property
    def first_focus(self) -> str:
        return "initials" if self._signing else "again"

    def guarded(self, item: Item) -> Item:
        return shared_decision(item) if self._others_are_signing else item

    @property
    def _others_are_signing(self) -> bool:
        return any(player != self._presser for player in self._signing.unsigned)

    def _reopen(self) -> None:
        """While others sign, a press too many does nothing."""
        if not self._signing.unsigned:
            self._signing.reopen(self._presser)

    def handle(self, intent: Intent, menu: ResultsMenu) -> Transition | bool:
        self._presser, signing = intent.player, self._signing
        if signing.is_typing(intent):
            return True
        bursts = self.context.devices.bursts
        if signing.handle(intent):
            self._signed_at = bursts.now
            if len(signing.unsigned) == len(signing):
                menu.focus = "initials"
            elif not signing.unsigned and menu.focus == "initials":
                menu.focus = "again"
            menu.respond(Response.MOVED)
            return True
        restarts = intent.command is Command.CONFIRM and menu.focus == "again"
        if restarts and bursts.began_by(intent.device, self._signed_at):
            return True  # a press too many would take the table away unread
        if intent.command not in (Command.RESTART, Command.PAUSE):
            return False
        again = Transition(self._rush.again, WITH_THE_GAME)
        return agreed(f"{self.again().label}?", again) if self._others_are_signing else again

    def draw(self, canvas: Canvas, menu: ResultsMenu) -> None:
        page, rush, run = canvas.page, self._rush, self._run
        seconds = self.seconds(canvas)
        points = points_text(round(run.score.points * slowing(seconds)))
        draw_airship(canvas, (page.x + 330, page.y + 170), points, shafts_text(run.cleared))
        draw_credits(canvas, FRect(page.x + 70, page.y + 390, 540, 570), run, self._names, seconds)
        sign = FRect(page.x + 650, page.y + 110, 720, 830)
        draw_hanging_sign(canvas, sign)
        title = table_title(run.pace, rush.day, run.most_players)
        draw_ribbon(canvas, title, (sign.centerx, sign.y + 4), room=sign.w + 30)
        draw_scores(canvas, sign.inflate(-60, -110).move(0, 24), rush.high_scores, rush.place)

    def draw_side(self, canvas: Canvas, room: FRect, menu: ResultsMenu) -> None:
        if not self._signing:
            draw_bubble(canvas, room.center, 260, Mood.WONDERING)
            return
        few = len(self._signing) < 3  # more need the room of the second heading
        side = room.inflate(0, min(0, 84 + 70 * few + 102 * len(self._signing) - room.h))
        words = _("New record!") if self._rush.place == 0 else _("High score!")
        write(canvas, words, (side.centerx, side.y + 34), BANNER._replace(size=56), "center", room=side.w)
        if few:
            write(canvas, _("Your initials"), (side.centerx, side.y + 120), SIGN, "center", room=side.w)
        lines = side.move_to(h=side.h - 84 - 70 * few).move_to(bottom=side.bottom)
        self._signing.draw(canvas, lines, focused=menu.focus == "initials")

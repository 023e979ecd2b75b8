"""Every saved game, and statistics over them. One that is over opens as a replay; any other carries on."""

from __future__ import annotations

from datetime import date

from pygame import FRect

from game.language import N_, _
from game.modes.registry import MODES, game_name
from game.modes.statistics import statistics
from game.scenes.common import routes
from game.scenes.common.context import Context
from game.scenes.common.menu_scene import Item, MenuScene
from game.scenes.common.routes import BACK, Transition
from game.storage.records import positions
from game.storage.saved_games import SavedGame
from game.ui.canvas import Canvas
from game.ui.list_menu import ListMenu
from game.ui.palette import GOLD
from game.ui.text import BODY, HEADING, paragraph, write
from game.ui.widgets import draw_heading, rows
from game.view.board.bubble import Mood, draw_bubble
from game.view.board.miniatures import draw_still
from game.view.messages import moves_text

_OUTCOMES = {
    "won": (N_("Won"), "check"),
    "lost": (N_("Popped"), "cross"),
    "playing": (N_("Unfinished"), "play"),
}


class PastGamesScene(ListMenu[Transition], MenuScene):
    def __init__(self, context: Context, _destination: routes.PastGames) -> None:
        super().__init__(context)
        self.resume()

    def resume(self) -> None:
        self._games = self.context.profile.games.all()
        self._totals = statistics(self._games, date.today())
        nothing = Item(
            key="none",
            label=_("No games yet"),
            note=_("Every game that you play is kept here"),
            icon="clock",
            choose=BACK,
        )
        self.fill([self._item(game) for game in self._games] or [nothing])

    def _item(self, game: SavedGame) -> Item:
        outcome, icon = _OUTCOMES[game.status]
        destination = (
            routes.Play(game.record, game.id) if game.status == "playing" else routes.Replay(game.record)
        )
        when = game.saved_at
        day = _("{year}-{month:02}-{day:02}").format(year=when.year, month=when.month, day=when.day)
        note = f"{_(outcome)} · {moves_text(game.moves)} · {day}"
        return Item(
            key=game.id, label=game_name(game.metadata), note=note, icon=icon, choose=Transition(destination)
        )

    def moved(self) -> None:
        super().moved()
        self._picture = positions(self._games[self.at].record)[-1] if self._games else None

    def draw(self, canvas: Canvas) -> None:
        room = draw_heading(canvas, _("Past games"))
        self.draw_list(canvas, room.move_to(w=720))
        picture = FRect(room.x + 770, room.y, 450, room.h)
        if self._picture:
            draw_still(canvas, picture, self._picture, self.theme)
        else:
            draw_bubble(canvas, picture.center, 240, Mood.WONDERING, (-1, -1))
        totals = self._totals
        lines = [(_(mode.title), f"{totals.wins[mode.id]} / {totals.played[mode.id]}") for mode in MODES]
        lines += [
            (_("Wins with no help"), str(totals.unaided_wins)),
            (_("Daily streak"), str(totals.daily_streak)),
            (_("Longest chain"), str(totals.longest_chain)),
        ]
        card = FRect(room.right - 530, room.y, 530, room.h)
        canvas.panel(card)
        write(canvas, _("Wins"), (card.x + 32, card.y + 56), HEADING)
        for (label, value), box in zip(
            lines,
            rows(FRect(card.x + 32, card.y + 100, card.w - 64, card.h - 130), len(lines), 100, 0),
            strict=True,
        ):
            figure = write(canvas, value, box.midright, HEADING.tinted(GOLD), "midright")
            paragraph(
                canvas, label, box.move_to(w=box.w - figure.w - 16), BODY._replace(size=30), middle=True
            )
        self.draw_prompts(canvas)

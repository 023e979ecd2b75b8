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
from game.ui.text import HEADING, write
from game.view.board.bubble import Mood, draw_bubble
from game.view.board.camera import Camera
from game.view.board.miniatures import draw_still
from game.view.menus.furniture import draw_noticeboard, draw_paper
from game.view.menus.trophies import Trophy, draw_trophies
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
        room = draw_noticeboard(canvas, "noticeboard", _("Past games"))
        self.draw_list(canvas, room.move_to(w=660))
        self._draw_photo(canvas, FRect(room.x + 706, room.y + 6, 410, room.h - 16))
        draw_trophies(canvas, FRect(room.right - 564, room.y, 564, room.h), self._trophies())
        self.draw_prompts(canvas)

    def _draw_photo(self, canvas: Canvas, room: FRect) -> None:
        """Pin up the focused game's last position, with its outcome written below."""
        if not self._picture:
            draw_paper(canvas, room.move_to(h=room.w, centery=room.centery))
            draw_bubble(canvas, room.center, 240, Mood.WONDERING, (-1, -1))
            return
        inside = room.inflate(-40, -130).move(0, -20)
        board = Camera.fitted(canvas, self._picture.board.frame, inside).box
        photo = FRect(room.x, board.y - 45, room.w, board.h + 130)
        ink = draw_paper(canvas, photo)
        draw_still(canvas, inside, self._picture, self.theme)
        outcome = _(_OUTCOMES[self._games[self.at].status][0])
        write(
            canvas, outcome, (photo.centerx, photo.bottom - 42), HEADING.tinted(ink), "center", room=inside.w
        )

    def _trophies(self) -> list[Trophy]:
        totals = self._totals
        cups = [
            Trophy("menus/cup", _(mode.title), f"{wins} / {totals.played[mode.id]}", wins > 0)
            for mode in MODES
            for wins in [totals.wins[mode.id]]
        ]
        feats = (
            ("hud/crown", _("Wins with no help"), totals.unaided_wins),
            ("hud/rosette", _("Daily streak"), totals.daily_streak),
            ("hud/medal-gold", _("Longest chain"), totals.longest_chain),
        )
        return cups + [Trophy(picture, label, str(count), count > 0) for picture, label, count in feats]

"""Every saved game, and statistics over them. One that is over opens as a replay; any other carries on."""

from __future__ import annotations

from datetime import date
from functools import partial

from pygame import FRect

from game.engine import State
from game.intents import Command
from game.language import N_, _, date_text, points_text
from game.modes.daily import keep_days
from game.modes.registry import MODES, game_name
from game.modes.statistics import statistics
from game.scenes.common import routes
from game.scenes.common.context import Context
from game.scenes.common.games_watch import GamesWatch
from game.scenes.common.menu_scene import Item, MenuScene
from game.scenes.common.routes import BACK, Transition, agreed
from game.storage.games.summaries import GameSummary, SavedGame
from game.storage.records import positions
from game.ui.canvas import Canvas
from game.ui.list_menu import ListMenu
from game.ui.text import HEADING, TAG, write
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
    """A deleted game keeps its row until the screen is left, and choosing the row brings it back."""

    def __init__(self, context: Context, _destination: routes.PastGames) -> None:
        super().__init__(context)
        self._saved = context.profile.games
        self._games: list[GameSummary] = []
        self._deleted: dict[str, SavedGame] = {}
        self._picture: tuple[GameSummary, State | None] | None = None
        self.resume()

    @property
    def lively(self) -> bool:
        return bool(self._saved.unread)  # more frames read more games

    def resume(self) -> None:
        self._saved.look_again()
        self._list_games()
        self._pin_up()

    def _list_games(self) -> None:
        # The top row stays the newest game's while others are read, unless its bin has the focus.
        resting = self.at == 0 and not isinstance(self.focus, tuple)
        focused = None if resting else self._games[self.at].id
        self._totals = statistics(self.context.profile, date.today())
        self._games = self._saved.summaries(also=[game.summary for game in self._deleted.values()])
        self._watch = GamesWatch(self._saved)
        at = next((at for at, game in enumerate(self._games) if game.id == focused), self.at)
        self.refill(max(1, len(self._games)), at)

    def row(self, at: int) -> list[Item]:
        if not self._games:
            note = _("Every game that you play is kept here")
            return [Item(key="none", label=_("No games yet"), note=note, icon="clock", choose=BACK)]
        game = self._games[at]
        name, button = game_name(game.metadata), (game.id, "delete")
        if game.id in self._deleted:
            restore = partial(self._restore, game.id)
            return [
                Item(key=game.id, label=_("Undo delete"), note=name, icon="bin", choose=restore),
                Item(key=button, label=_("Undo"), icon="undo", choose=restore),
            ]
        outcome, icon = _OUTCOMES[game.status]
        note = f"{_(outcome)} · {moves_text(game.moves)} · {date_text(game.saved_at)}"
        delete = agreed(_("Delete this game?"), partial(self._delete, game))
        return [
            Item(key=game.id, label=name, note=note, icon=icon, choose=partial(self._open, game.id)),
            Item(key=button, label=_("Delete"), icon="bin", choose=delete),
        ]

    def is_vacated(self, at: int) -> bool:
        return bool(self._games) and self._games[at].id in self._deleted

    def _open(self, game_id: str) -> Transition | None:
        if game := self._saved.load(game_id):
            playing = game.status == "playing"
            return Transition(routes.Play(game.record, game.id) if playing else routes.Replay(game.record))
        self.context.toasts.add(_("That game is no longer there."))
        self._list_games()
        return None

    def _delete(self, summary: GameSummary) -> None:
        keep_days(self.context.profile, [summary])
        if game := self._saved.discard(summary.id):
            self._deleted[game.id] = game
        self._list_games()

    def _restore(self, game_id: str) -> None:
        self._saved.restore(self._deleted.pop(game_id))
        self._list_games()

    def update(self) -> Transition | None:
        if self._watch.changed():
            self._list_games()
        self._pin_up()
        return super().update()

    def _pin_up(self) -> None:
        """Read the focused game, once a tick however fast the focus moves."""
        if not self._games:
            self._picture = None
        elif not self._picture or self._picture[0] != self._games[self.at]:
            summary = self._games[self.at]
            game = self._deleted.get(summary.id) or self._saved.load(summary.id)
            self._picture = summary, positions(game.record)[-1] if game else None

    def draw(self, canvas: Canvas) -> None:
        room = draw_noticeboard(canvas, "noticeboard", _("Past games"))
        self.draw_list(canvas, room.move_to(w=740))
        self._draw_photo(canvas, FRect(room.x + 786, room.y + 6, 340, room.h - 16))
        draw_trophies(canvas, FRect(room.right - 564, room.y, 564, room.h), self._trophies())
        pages = [(Command.JUMP, _("Page up")), (Command.NEXT, _("Page down"))] * self.scrolls
        self.draw_prompts(canvas, *pages)
        if unread := self._saved.unread:
            words = _("Games still to read: {count}").format(count=points_text(unread))
            sign = FRect(0, 0, 564, 70).move_to(midright=(room.right, canvas.page.bottom - 54))
            canvas.panel(sign, radius=35)
            write(canvas, words, sign.center, TAG, "center", room=sign.w - 40)

    def _draw_photo(self, canvas: Canvas, room: FRect) -> None:
        """Pin up the focused game's last position, with its outcome written below."""
        game, position = self._picture or (None, None)
        if not (game and position):
            draw_paper(canvas, room.move_to(h=room.w, centery=room.centery))
            draw_bubble(canvas, room.center, 220, Mood.WONDERING, (-1, -1))
            return
        inside = room.inflate(-40, -130).move(0, -20)
        board = Camera.fitted(canvas, position.board.frame, inside).box
        photo = FRect(room.x, board.y - 45, room.w, board.h + 130)
        ink = draw_paper(canvas, photo)
        draw_still(canvas, inside, position, self.theme)
        outcome = _("Deleted") if game.id in self._deleted else _(_OUTCOMES[game.status][0])
        write(
            canvas, outcome, (photo.centerx, photo.bottom - 42), HEADING.tinted(ink), "center", room=inside.w
        )

    def _trophies(self) -> list[Trophy]:
        totals = self._totals
        cups = [
            Trophy("menus/cup", _(mode.title), f"{points_text(wins)} / {points_text(played)}", wins > 0)
            for mode in MODES
            for wins, played in [(totals.wins[mode.id], totals.played[mode.id])]
        ]
        feats = (
            ("pieces/star", _("Wins with no help"), totals.unaided_wins),
            ("hud/rosette", _("Daily streak"), totals.daily_streak),
            ("hud/medal-gold", _("Longest chain"), totals.longest_chain),
        )
        return cups + [
            Trophy(picture, label, points_text(count), count > 0) for picture, label, count in feats
        ]

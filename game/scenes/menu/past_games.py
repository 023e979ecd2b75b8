"""Every saved game, and statistics over them. One that is over opens as a replay; any other is resumed."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.engine import State
from game.intents import Intent
from game.language import _, date_text, pgettext, points_text
from game.playfield.board.bubble import Mood, draw_bubble
from game.playfield.board.camera import Camera
from game.playfield.board.miniatures import draw_still
from game.playfield.board.shaft import shaft_pictures
from game.scenes import routes
from game.scenes.context import Context
from game.scenes.menu_scene import Item, MenuScene
from game.scenes.routes import BACK, Transition, agreed
from game.scenes.saved_games_watch import GamesWatch
from game.scenes.views.noticeboard import draw_noticeboard, draw_paper
from game.scenes.views.trophies import Trophy, draw_trophies
from game.storage.saves.games import GameList
from game.storage.saves.rows import SavedGame
from game.ui.canvas import Canvas
from game.ui.list_menu import ListMenu
from game.ui.pictures import Picture, pictures_matching
from game.ui.text import HEADING, write

_PHOTO_DELAY = 4  # ticks
_ICONS = {"won": "check", "lost": "cross", "playing": "play"}


class PastGamesScene(ListMenu[Transition], MenuScene):
    """A deleted game keeps its row until the screen is left, and choosing the row brings it back."""

    def __init__(self, context: Context, _destination: routes.PastGames) -> None:
        super().__init__(context)
        self._saved = context.profile.games
        self._games = GameList(self._saved)
        self._picture: tuple[SavedGame, State | None] | None = None
        self._trophies: list[Trophy] = []
        self._rested = _PHOTO_DELAY  # ticks since the focus moved
        self.resume()

    def resume(self) -> None:
        self._list_games()

    def _list_games(self) -> None:
        # The focus stays with its game, except that the top row stays the newest game's.
        focused = self.at and self._saved.get(
            str(self.focus[0] if isinstance(self.focus, tuple) else self.focus)
        )
        self._counted = False
        self._watch = GamesWatch(self._saved.database)
        self.refill(max(1, len(self._games)), self._games.place_of(focused) if focused else self.at)

    def row(self, at: int) -> list[Item]:
        if not (game := self._games.get(at)):
            note = _("Every game that you play is kept here")
            return [Item(key="none", label=_("No games yet"), note=note, icon="clock", choose=BACK)]
        (name, length), button = self.context.describe(game), (game.id, "delete")
        if game.deleted:
            restore = partial(self._saved.set_deleted, game, False)
            return [
                Item(key=game.id, label=_("Undo delete"), note=name, icon="bin", choose=restore),
                Item(key=button, label=pgettext("a deletion", "Undo"), icon="undo", choose=restore),
            ]
        played = date_text(game.saved_at) * (game.saved_at.date() != game.day)
        note = " · ".join(filter(None, (self._outcome(game), length, played)))
        item = Item(key=game.id, label=name, note=note, icon=_ICONS[game.status])
        item.choose = partial(self.context.open_saved, game)
        item.value = points_text(game.points) if game.points else ""
        delete = agreed(_("Delete this game?"), partial(self._saved.set_deleted, game, True))
        return [item, Item(key=button, label=_("Delete"), icon="bin", choose=delete)]

    def _outcome(self, game: SavedGame) -> str:
        return _("Unfinished") if game.status == "playing" else self.context.mode_of(game).outcome(game)

    def is_vacated(self, at: int) -> bool:
        return bool((game := self._games.get(at)) and game.deleted)

    def update(self) -> Transition | None:
        """The list, the statistics and the picture are each too slow to share a frame with another."""
        self._rested += 1
        if self._watch.changed():
            self._list_games()
        elif not self._counted:
            self._counted = True
            self._trophies = [trophy for mode in self.context.modes for trophy in mode.trophies()]
        elif self._rested > _PHOTO_DELAY:
            self._load_focused()
        return super().update()

    def handle(self, intent: Intent) -> Transition | None:
        before, transition = self.at, super().handle(intent)
        self._rested = self._rested if self.at == before else 0
        return transition

    def _load_focused(self) -> None:
        if not (game := self._games.get(self.at)):
            self._picture = None
        elif not self._picture or self._picture[0] != game:
            self._picture = game, self.context.mode_of(game).last_position(game)

    def pictures(self, canvas: Canvas) -> Sequence[Picture]:
        return [
            *pictures_matching("menus/noticeboard", "menus/cup", "hud/medal-*"),
            *shaft_pictures(canvas, self.theme),
        ]

    def draw(self, canvas: Canvas) -> None:
        room = draw_noticeboard(canvas, "noticeboard", _("Past games"))
        self.draw_list(canvas, room.move_to(w=740))
        self._draw_photo(canvas, FRect(room.x + 786, room.y + 6, 340, room.h - 16))
        draw_trophies(canvas, FRect(room.right - 564, room.y, 564, room.h), self._trophies)
        self.draw_prompts(canvas, *self.page_prompts * self.scrolls)

    def _draw_photo(self, canvas: Canvas, room: FRect) -> None:
        """Draw the focused game's last position, with its outcome written below."""
        game, position = self._picture or (None, None)
        if not (game and position):
            photo = room.move_to(h=room.w + 70 * bool(game), centery=room.centery)
            ink = draw_paper(canvas, photo)
            draw_bubble(canvas, (photo.centerx, photo.y + room.w / 2), 220, Mood.WONDERING, (-1, -1))
            if game:
                points = points_text(game.points)
                write(canvas, points, (photo.centerx, photo.bottom - 60), HEADING.tinted(ink), "center")
            return
        inside = room.inflate(-40, -130).move(0, -20)
        board = Camera.fitted(canvas, position.board.frame, inside).box
        photo = FRect(room.x, board.y - 45, room.w, board.h + 130)
        ink = draw_paper(canvas, photo)
        draw_still(canvas, inside, position, self.theme)
        outcome = _("Deleted") if game.deleted else self._outcome(game)
        write(
            canvas, outcome, (photo.centerx, photo.bottom - 42), HEADING.tinted(ink), "center", room=inside.w
        )

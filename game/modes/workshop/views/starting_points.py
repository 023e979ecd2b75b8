"""What a new level can be copied from: a campaign level, a deal, a mode's own map, or a saved game."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, partial
from typing import NamedTuple

from game.engine import deal
from game.engine.dealing import WIDTHS
from game.engine.dew_layout import with_dew
from game.language import _
from game.modes.workshop.level_edits import BLANK, draft_of_position
from game.modes.workshop.routes import StartingPoints
from game.modes.workshop.views.draft_board import draw_draft, shelf_pictures
from game.modes.workshop.views.editor import edit_new
from game.modes.workshop.views.level_actions import check_of, kind_of
from game.modes.workshop.views.level_cards import draw_level_card
from game.playfield.scenery.themes import CLASSIC, Theme, theme_of
from game.scenes.context import Context
from game.scenes.menu_scene import Item, MenuScene
from game.scenes.routes import Transition
from game.scenes.saved_games_watch import GamesWatch
from game.scenes.views.noticeboard import draw_noticeboard
from game.storage.history import History
from game.storage.levels import campaign_levels
from game.storage.levels.draft import Draft, LevelDraft
from game.storage.levels.properties import plain_text
from game.storage.levels.worlds import scenery_of, world_of
from game.storage.records import Record
from game.storage.saves.games import GameList
from game.storage.saves.rows import BOARD_GAME, SavedGame
from game.ui.canvas import Canvas
from game.ui.grid_menu import ACROSS, DOWN, GridMenu
from game.ui.pictures import Picture


class _Source(NamedTuple):
    name: str
    note: str
    draft: Callable[[], Draft]  # worked out when it comes into view
    theme: Theme = CLASSIC


def _position(record: Record) -> LevelDraft:
    """Return where a game stands, or for one that is over, how it began."""
    history = History.of(record)
    if history.state.over:
        history.seek(0)
    drops, gold = history.score.drops, history.score.gold
    return draft_of_position(history.state, drops & ~gold, gold)


def _dealt(seed: str, columns: int) -> LevelDraft:
    return _position(Record(with_dew(deal(seed, columns), seed)))


class StartingPointsScene(GridMenu[Transition], MenuScene):
    def __init__(self, context: Context, _destination: StartingPoints) -> None:
        super().__init__(context)
        levels = [
            _Source(
                _(level.name),
                _(world_of(level).name),
                partial(LevelDraft.of, level.setup, "", level.par, level.solution, level.dew_solution),
                theme_of(scenery_of(level)),
            )
            for level in campaign_levels()
        ]
        deals = [
            _Source(_("Board game"), _("New deal"), partial(_dealt, str(context.random.random()), columns))
            for columns in WIDTHS
        ]
        self._fixed = [source._replace(draft=cache(source.draft)) for source in (*levels, *deals)]
        self._maps = [
            cache(read) for mode in context.modes for kind in mode.map_kinds for read in kind().shipped()
        ]
        self._deals_at, self._maps_at = len(levels), len(self._fixed)
        self._games_at = self._maps_at + len(self._maps)
        self._drafts: dict[SavedGame, LevelDraft] = {}  # of the games in view, and near it
        self._watch = GamesWatch(context.profile.database)
        self._games = GameList(context.profile.games, BOARD_GAME)
        self.focus = 0
        self._list_games()

    def _list_games(self) -> None:
        self.keys = range(self._games_at + len(self._games))

    def _source(self, at: int) -> _Source:
        if at < self._maps_at:
            return self._fixed[at]
        if at < self._games_at:
            draft = (read := self._maps[at - self._maps_at])()
            note = check_of(self.context, draft).report(draft).headline.text
            return _Source(draft.name, note, read, kind_of(self.context, draft).theme(draft))
        if not (game := self._games.get(at - self._games_at)):
            return _Source("", "", lambda: BLANK)  # it has gone, and so will its card
        name, length = self.context.mode_of(game).describe(game)
        return _Source(name, length, partial(self._draft_of, game))

    def _draft_of(self, game: SavedGame) -> LevelDraft:
        record = self.context.profile.games.record(game)
        return _position(record) if record else BLANK

    def _read_games(self) -> None:
        """Load the games incrementally, since a whole page of them is too much for one frame."""
        places = dict.fromkeys((*self.in_view(), *self.in_view(DOWN)))
        near = [
            game for at in places if at >= self._games_at and (game := self._games.get(at - self._games_at))
        ]
        self._drafts = {game: self._drafts[game] for game in near if game in self._drafts}
        if unread := next((game for game in near if game not in self._drafts), None):
            self._drafts[unread] = self._draft_of(unread)

    def _picture(self, at: int) -> Draft | None:
        if at < self._games_at:
            return self._source(at).draft()
        game = self._games.get(at - self._games_at)
        return self._drafts.get(game) if game else None

    def update(self) -> Transition | None:
        if self._watch.changed():
            self._list_games()
            self.moved()
        self._read_games()
        return super().update()

    def buttons(self) -> list[Item]:
        def jump(at: int, label: str, icon: str) -> Item:
            return Item(
                key=icon, label=label, icon=icon, choose=partial(self._jump, at), enabled=at in self.keys
            )

        return [
            jump(0, _("Journey"), "map"),
            jump(self._deals_at, _("Board game"), "dice"),
            *[jump(self._maps_at, _("Halls"), "players")] * bool(self._maps),
            jump(self._games_at, _("Past games"), "clock"),
        ]

    def _jump(self, at: int) -> None:
        self.focus = at
        self.scroll_to(at // ACROSS)

    def card(self, at: int) -> Item:
        source = self._source(at)
        return Item(key=at, label=source.name, note=source.note, choose=partial(self._start, source))

    def _start(self, source: _Source) -> Transition:
        draft = replace(source.draft(), name=plain_text(_("Copy of {name}").format(name=source.name)))
        return replace(edit_new(self.context, draft), close=1)

    def pictures(self, canvas: Canvas) -> Sequence[Picture]:
        return [Picture("menus/workbench")]

    def later_pictures(self, canvas: Canvas) -> Sequence[Picture]:
        return shelf_pictures(canvas)

    def draw(self, canvas: Canvas) -> None:
        for at, box in self.lay_out(canvas, draw_noticeboard(canvas, "workbench", _("Start from a copy"))):
            item, source, picture = self.card(at), self._source(at), self._picture(at)
            item.icon = "" if picture else "clock"
            draw = kind_of(self.context, picture).draw_small if picture else draw_draft
            draw_level_card(canvas, box, item, self.glow(item), picture, source.theme, draw=draw)
        self.draw_prompts(canvas, *self.page_prompts)

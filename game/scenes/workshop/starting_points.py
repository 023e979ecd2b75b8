"""What a new level can be copied from: a classic deal, a campaign level, or where a saved game stands."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import cache, lru_cache, partial
from typing import NamedTuple

from game.engine import deal
from game.engine.dealing import WIDTHS
from game.engine.dew_layout import with_dew
from game.intents import Command
from game.language import _
from game.modes.registry import game_name
from game.scenes.common import routes
from game.scenes.common.context import Context
from game.scenes.common.games_watch import GamesWatch
from game.scenes.common.level_actions import edit_new
from game.scenes.common.menu_scene import Item, MenuScene
from game.scenes.common.routes import Transition
from game.session.history import History
from game.session.level_edits import BLANK, draft_of_position
from game.storage.games.summaries import GameSummary
from game.storage.levels import campaign_levels
from game.storage.levels.draft import LevelDraft
from game.storage.levels.properties import plain_text
from game.storage.levels.worlds import scenery_of, world_of
from game.storage.records import Record
from game.ui.canvas import Canvas
from game.ui.grid_menu import GridMenu
from game.view.menus.furniture import draw_noticeboard
from game.view.messages import moves_text
from game.view.scenery.themes import CLASSIC, Theme, theme_of
from game.view.workshop.level_cards import draw_level_card

_KEPT_GAMES = 120


class _Source(NamedTuple):
    name: str
    note: str
    draft: Callable[[], LevelDraft]  # worked out when it comes into view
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
    def __init__(self, context: Context, _destination: routes.StartingPoints) -> None:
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
            _Source(_("Classic"), _("New deal"), partial(_dealt, str(context.random.random()), columns))
            for columns in WIDTHS
        ]
        self._fixed = [source._replace(draft=cache(source.draft)) for source in (*levels, *deals)]
        self._deals_at, self._games_at = len(levels), len(self._fixed)
        self._game_source = lru_cache(_KEPT_GAMES)(self._source_of_game)
        self._watch = GamesWatch(context.profile.games)
        self.focus = 0
        self._list_games()

    def _list_games(self) -> None:
        self._games = self.context.profile.games.summaries()
        self.keys = range(self._games_at + len(self._games))

    def _source(self, at: int) -> _Source:
        return self._fixed[at] if at < self._games_at else self._game_source(self._games[at - self._games_at])

    def _source_of_game(self, summary: GameSummary) -> _Source:
        def draft() -> LevelDraft:
            game = self.context.profile.games.load(summary.id)
            return _position(game.record) if game else BLANK  # it has gone, and so will its card

        return _Source(game_name(summary.metadata), moves_text(summary.moves), cache(draft))

    def update(self) -> Transition | None:
        if self._watch.changed():
            self._list_games()
            self.moved()
        return super().update()

    def buttons(self) -> list[Item]:
        def jump(at: int, label: str, icon: str) -> Item:
            return Item(
                key=icon, label=label, icon=icon, choose=partial(self._jump, at), enabled=at in self.keys
            )

        return [
            jump(0, _("Journey"), "map"),
            jump(self._deals_at, _("Classic"), "dice"),
            jump(self._games_at, _("Past games"), "clock"),
        ]

    def _jump(self, at: int) -> None:
        self.focus = at
        self.moved()

    def card(self, at: int) -> Item:
        source = self._source(at)
        return Item(key=at, label=source.name, note=source.note, choose=partial(self._start, source))

    def _start(self, source: _Source) -> Transition:
        draft = replace(source.draft(), name=plain_text(_("Copy of {name}").format(name=source.name)))
        return replace(edit_new(self.context, draft), close=1)

    def draw(self, canvas: Canvas) -> None:
        for at, box in self.lay_out(canvas, draw_noticeboard(canvas, "workbench", _("Start from a copy"))):
            item, source = self.card(at), self._source(at)
            draw_level_card(canvas, box, item, self.glow(item), source.draft(), source.theme)
        self.draw_prompts(canvas, (Command.JUMP, _("Page up")), (Command.NEXT, _("Page down")))

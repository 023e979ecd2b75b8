"""Rush's own menu: the run that is waiting, and the tables, whose runs can be watched."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import date
from functools import partial

from pygame import FRect

from game.engine.rush.tuning import Pace
from game.engine.turns import PLAYER_COUNTS
from game.language import _, pgettext, points_text
from game.modes.rush.active_run import scored_days
from game.modes.rush.records import KIND, table_name
from game.modes.rush.routes import Rush, RushMenu, RushReady
from game.modes.rush.views.hud import draw_stopwatch
from game.modes.rush.views.score_table import draw_scores
from game.modes.rush.views.words import kind_name, table_title
from game.scenes.context import Context
from game.scenes.menu_scene import Item, MenuScene
from game.scenes.play.items import continue_item
from game.scenes.routes import swap
from game.storage.saves.rows import SavedGame
from game.ui.canvas import Canvas
from game.ui.menu import stepped
from game.ui.pictures import Picture, pictures_matching
from game.ui.widgets import AtItem, draw_hanging_sign, draw_ribbon, rows


class RushMenuScene(MenuScene):
    music = "menu"

    def __init__(self, context: Context, _destination: RushMenu) -> None:
        super().__init__(context)
        self._games = context.profile.games
        self._days = scored_days(context.profile)
        self._kind, self._players = Rush(), len(context.party.present)

    def resume(self) -> None:
        self._days = scored_days(self.context.profile)

    def _table(self) -> list[SavedGame]:
        return self._games.high_scores(table_name(self._kind.pace, self._kind.day, self._players))

    def _buttons(self) -> list[Item]:
        items = [Item(key="new", label=_("New run"), icon="speed", choose=swap(RushReady()))]
        if run := self.context.profile.games.newest_unfinished(KIND):
            note = " · ".join((_("Shaft {number}").format(number=run.moves + 1), points_text(run.points)))
            items.insert(0, continue_item(self.context, run, note))
        if last := self._games.newest(KIND, "status != 'playing'"):
            items.append(
                Item(
                    key="last",
                    label=_("Watch the last run"),
                    icon="eye",
                    choose=partial(self.context.open_saved, last),
                )
            )
        return [
            *items,
            Item(
                key="table",
                label=pgettext("high scores", "Table"),
                value=kind_name(self._kind.pace, self._kind.day),
                step=self._step_kind,
            ),
            Item(key="count", label=_("Players"), value=str(self._players), step=self._step_players),
        ]

    def items(self) -> list[list[Item]]:
        places = [
            Item(key=at, label=entry.initials, choose=partial(self.context.open_saved, entry))
            for at, entry in enumerate(self._table())
        ]
        return [[item] for item in self._buttons() + places]

    def _step_kind(self, by: int) -> None:
        days = (Rush(day=day) for day in dict.fromkeys((date.today(), *self._days)))
        self._kind = stepped([Rush(), Rush(Pace.RELAXED), *days], self._kind, by)
        if (day := self._kind.day) in self._days and self._players not in self._days[day]:
            self._players = self._days[day][-1]

    def _step_players(self, by: int) -> None:
        self._players = stepped(PLAYER_COUNTS, self._players, by)

    def pictures(self, canvas: Canvas) -> Sequence[Picture]:
        return pictures_matching("title/stopwatch")

    def draw(self, canvas: Canvas) -> None:
        page, buttons = canvas.page, self._buttons()
        menu, sign = FRect(page.x + 170, page.y + 110, 740, 850), FRect(page.x + 1010, page.y + 110, 740, 850)
        draw_hanging_sign(canvas, menu)
        draw_hanging_sign(canvas, sign)
        draw_ribbon(canvas, _("Rush"), (menu.centerx, menu.y + 4))
        draw_stopwatch(canvas, (menu.x - 30, menu.y + 20), 210, canvas.ambient_time / 4 % 1)
        self.draw_items(canvas, buttons, rows(menu.inflate(-76, -110).move(0, 24), len(buttons), 128, 8))
        title = table_title(self._kind.pace, self._kind.day, self._players)
        draw_ribbon(canvas, title, (sign.centerx, sign.y + 4), room=sign.w + 30)
        table, lit = self._table(), self.focus if isinstance(self.focus, int) else None
        for at, line in enumerate(
            draw_scores(canvas, sign.inflate(-60, -110).move(0, 24), table, lit)[: len(table)]
        ):
            canvas.hotspot(line, AtItem(at))
        if lit is not None:
            canvas.icon("eye", (sign.right + 44, sign.y + 121 + 88 * lit), 56)
        self.draw_prompts(canvas)

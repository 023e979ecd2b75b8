"""The title screen. Left alone, it plays a game by itself."""

from __future__ import annotations

import math
from datetime import date
from functools import partial

from pygame import FRect

from game.engine import deal
from game.intents import Command, Intent
from game.language import _
from game.modes.campaign import Campaign
from game.modes.classic import Classic
from game.modes.daily import Daily
from game.modes.destinations import DealOrder, Destination
from game.modes.registry import game_name
from game.scenes.common import routes
from game.scenes.common.context import Context
from game.scenes.common.menu_scene import Item, MenuScene
from game.scenes.common.routes import QUIT, Transition
from game.session.history import History
from game.session.jobs import Job
from game.solver.solving import Solution, solve
from game.storage.levels import campaign_levels
from game.timing import TICK
from game.ui.canvas import Canvas
from game.ui.widgets import columns, draw_footer, rows
from game.view.board.miniatures import Demo
from game.view.messages import moves_text, players_text
from game.view.scenery.logo import draw_logo

IDLE_SECONDS = 4
_DEMO_NODES = 20_000


class TitleScene(MenuScene):
    music = "menu"

    def __init__(self, context: Context, _destination: routes.Title) -> None:
        super().__init__(context)
        self._deals = 0
        self._demo = Demo(History(deal(self._seed)), self.theme)
        self._job: Job[Solution] | None = None
        self.resume()

    @property
    def _seed(self) -> str:
        return f"title {self._deals}"

    @property
    def lively(self) -> bool:
        return self._demo.board_view.playback.busy

    def resume(self) -> None:
        self.context.party.take_seats_back()
        self._idle = 0.0
        games, best = self.context.profile.games, self.context.profile.progress.best
        self._unfinished = games.latest_unfinished()
        self._newcomer = not best and games.empty
        levels = campaign_levels() if best else []  # a first run need not read them yet
        self._next_level = next((level for level in levels if level.id not in best), None)
        self.focus = "first"

    def items(self) -> list[list[Item]]:
        def item(key: str, label: str, icon: str, destination: Destination) -> Item:
            return Item(key=key, label=label, icon=icon, choose=Transition(destination))

        top = [item("quick", _("Quick play"), "speed", Classic.start(DealOrder()))]
        if game := self._unfinished:
            top.insert(0, item("first", _("Continue"), "play", routes.Play(game.record, game.id)))
            top[0].note = f"{game_name(game.metadata)} · {moves_text(game.moves)}"
        elif self._newcomer:
            top.insert(0, Item(key="first", label=_("Learn to play"), icon="play", choose=self._tutorial))
        elif level := self._next_level:
            top.append(item("level", _("Next level"), "next", Campaign.start(level)))
            top[1].note = _(level.name)
        top[0].key = "first"
        party = len(self.context.party)
        return [
            top,
            [
                item("campaign", _("Campaign"), "map", routes.WorldMap()),
                item("new", _("New game"), "dice", routes.NewGame()),
            ],
            [
                Item(key="daily", label=_("Daily deal"), icon="calendar", choose=self._daily),
                item(
                    "players",
                    players_text(party) if party > 1 else _("Play together"),
                    "players",
                    routes.Lobby(),
                ),
            ],
            [
                item("guide", _("How to play"), "book", routes.Guide()),
                item("past", _("Past games"), "clock", routes.PastGames()),
            ],
            [
                item("options", _("Settings"), "gear", routes.SettingsMenu()),
                Item(key="quit", label=_("Quit"), icon="power", choose=QUIT),
            ],
        ]

    def _tutorial(self) -> Transition:
        return Transition(Campaign.start(campaign_levels()[0]))

    def _daily(self) -> Transition:
        return Transition(Daily.start_day(date.today()))

    def back(self) -> None:
        self.focus = "quit"

    def handle(self, intent: Intent) -> Transition | None:
        self._idle = 0
        return super().handle(intent)

    def update(self) -> Transition | None:
        self._idle += TICK
        self._demo.update()
        between_games = self._demo.showings and not self._demo.history.steps
        if self._job and self._job.done:
            if (solution := self._job.answer) and solution.actions:
                self._demo = Demo(History(deal(self._seed), undone=solution.actions), self.theme, pause=0.45)
            if self._job.failed:  # nobody asked for the show, so nobody is told
                self._idle = -math.inf
            self._job = None
            self._deals += 1
        elif between_games and not self._job and self._idle > IDLE_SECONDS:
            self._job = self.context.worker.ask(partial(solve, nodes=_DEMO_NODES), deal(self._seed).start())
        return super().update()

    def draw(self, canvas: Canvas) -> None:
        page = canvas.page
        draw_logo(canvas, (page.x + 690, page.y + 215), 160)
        self._demo.draw(canvas, FRect(page.x + 1280, page.y + 30, 500, 1020))
        top, *others = self.items()
        self.draw_items(canvas, top, columns(FRect(page.x + 200, page.y + 430, 980, 124), len(top)))
        for row, box in zip(
            others, rows(FRect(page.x + 200, page.y + 574, 980, 400), len(others), 90, 12), strict=True
        ):
            self.draw_items(canvas, row, columns(box, len(row)))
        draw_footer(canvas, [(Command.CONFIRM, _("Choose"))], self.context.glyphs())

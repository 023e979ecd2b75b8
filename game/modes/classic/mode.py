"""The classic game's and the daily deal's hooks into the shell."""

from __future__ import annotations

from datetime import date
from typing import ClassVar

from game.language import _, date_text, points_text
from game.modes.classic.daily import Daily, day_key, medal_of
from game.modes.classic.feats import feats
from game.modes.classic.routes import Calendar, DealOrder, DealScreen, NewGame
from game.modes.classic.statistics import statistics
from game.modes.classic.variant import Classic
from game.modes.classic.views.calendar import CalendarScene
from game.modes.classic.views.deal import DealScene
from game.modes.classic.views.new_game import NewGameScene
from game.modes.turns.mode import TurnMode
from game.modes.turns.variant_lookup import variants_in
from game.scenes.menu_scene import Item, link
from game.scenes.mode import TITLE, Screens
from game.scenes.routes import Destination, Door, Transition
from game.scenes.views.title_cards import Card, Figure, bubble_figure
from game.scenes.views.trophies import Trophy
from game.solver.deal_codes import Deal
from game.solver.level_codes import CodedLevel

_DOOR = "board"
_CLASSIC_FIGURES = (
    Figure("pieces/obstacle", -60, -50, 84),
    Figure("pieces/bounce", 64, -76, 66),
    Figure("pieces/gold-dew", 2, -104, 66, (0, 5)),
    Figure("pieces/fan-right", -58, 46, 100),
    Figure("pieces/fan-blades", -58, 46, 100, spins=True),
    Figure(bubble_figure, 28, -4, 76, (16, -16)),
)
_DAILY_FIGURES = (
    Figure("title/sun", -44, -78, 134, spins=True),
    Figure("title/calendar", 10, 0, 190),
    Figure("pieces/star", 13, 20, 88, (0, 5), 6),
)
_CUSTOM_FIGURES = (
    Figure("table/hills-hard", 24, -64, 170),
    Figure("hud/bag", -56, 22, 124, (0, -6)),
    Figure("title/pencil", 66, 14, 80, (8, 4), 9),
)


class ClassicMode(TurnMode):
    variants = Classic, Daily
    feats = staticmethod(feats)
    screens: ClassVar[Screens] = {
        **TurnMode.screens,
        Calendar: CalendarScene,
        DealScreen: DealScene,
        NewGame: NewGameScene,
    }

    def cards(self) -> list[Card]:
        profile, today = self.context.profile, date.today()
        door = link(_DOOR, _("Board game"), "classic", Door(_DOOR))
        quick = link("quick", _("New deal"), "classic", Classic.start(DealOrder(dew=profile.settings.dew)))
        daily = Item(key="daily", label=_("Daily"), icon="daily", note=date_text(today))
        daily.choose = lambda: Transition(Daily.open_today(today, profile))
        medal = medal_of(today, profile.progress)
        unplayed = not (medal or profile.games.any_begun(day_key(today)))
        return [
            Card(TITLE, 40, door, _CLASSIC_FIGURES),
            Card(_DOOR, 10, quick, _CLASSIC_FIGURES),
            Card(_DOOR, 20, daily, _DAILY_FIGURES, unplayed, medal),
            Card(_DOOR, 30, link("custom", _("Custom"), "custom", NewGame()), _CUSTOM_FIGURES),
        ]

    def open_code(self, code: Deal | CodedLevel) -> Destination | None:
        settings = self.context.settings
        return Classic.start_code(code.code, settings.hand, settings.dew) if isinstance(code, Deal) else None

    def trophies(self) -> list[Trophy]:
        variants = [variant for variant in variants_in(self.context.modes) if variant.is_saved]
        totals = statistics(self.context.profile, date.today(), variants)
        cups = [
            Trophy("menus/cup", _(variant.title), f"{points_text(wins)} / {points_text(played)}", wins > 0)
            for variant in variants
            for wins, played in [(totals.wins[variant.id], totals.played[variant.id])]
        ]
        feats = (
            ("pieces/star", _("Wins with no help"), totals.unaided_wins),
            ("hud/rosette", _("Daily streak"), totals.daily_streak),
            ("hud/medal-gold", _("Longest chain"), totals.longest_chain),
        )
        return cups + [
            Trophy(picture, label, points_text(count), count > 0) for picture, label, count in feats
        ]


MODE = ClassicMode

"""The classic game's and the daily deal's hooks into the shell."""

from __future__ import annotations

from datetime import date
from typing import ClassVar

from game.language import _, points_text
from game.modes.classic.daily import Daily, medal_of
from game.modes.classic.feats import feats
from game.modes.classic.routes import Calendar, DealOrder, DealScreen, NewGame
from game.modes.classic.statistics import statistics
from game.modes.classic.variant import Classic
from game.modes.classic.views.calendar import CalendarScene
from game.modes.classic.views.deal import DealScene
from game.modes.classic.views.new_game import NewGameScene
from game.modes.turns.mode import TurnMode
from game.modes.turns.variant_lookup import variants_in
from game.scenes.menu_scene import Item
from game.scenes.mode import Screens, TitleCard
from game.scenes.routes import Destination, Transition
from game.scenes.views.title_cards import Figure, bubble_figure
from game.scenes.views.trophies import Trophy
from game.solver.deal_codes import Deal
from game.solver.level_codes import CodedLevel

_CLASSIC_FIGURES = (
    Figure("pieces/obstacle", -60, -50, 84),
    Figure("pieces/bounce", 64, -76, 66),
    Figure("pieces/gold-dew", 2, -104, 66, (0, 5)),
    Figure("pieces/fan-right", -58, 46, 100),
    Figure("pieces/fan-blades", -58, 46, 100, spins=True),
    Figure(bubble_figure, 28, -4, 76, (16, -16)),
)
_DAILY_FIGURES = (
    Figure("title/sun", 46, -72, 134, spins=True),
    Figure("title/calendar", -12, 0, 190),
    Figure("pieces/star", -9, 20, 88, (0, 5), 6),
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

    def title_cards(self) -> list[TitleCard]:
        profile, today = self.context.profile, date.today()
        classic = Item(key="new", label=_("Classic"), icon="classic", choose=Transition(NewGame()))
        deal = Transition(Classic.start(DealOrder(dew=profile.settings.dew)))
        quick = Item(key="quick", label=_("Quick play"), icon="speed", choose=deal)
        daily = Item(
            key="daily",
            label=_("Daily"),
            icon="daily",
            choose=lambda: Transition(Daily.open_today(today, profile)),
        )
        return [
            TitleCard(20, classic, _CLASSIC_FIGURES, quick),
            TitleCard(40, daily, _DAILY_FIGURES, medal=medal_of(today, profile.progress)),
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

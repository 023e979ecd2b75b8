"""The two journeys' hooks into the shell."""

from __future__ import annotations

from functools import partial
from typing import ClassVar

from game.language import _
from game.modes.journey.feats import star_feats
from game.modes.journey.routes import CampaignEnd, WorldEnd, WorldMap
from game.modes.journey.variant import Campaign
from game.modes.journey.views.campaign_end import CampaignEndScene
from game.modes.journey.views.world_end import WorldEndScene
from game.modes.journey.views.world_map import WorldMapScene
from game.modes.turns.mode import TurnMode
from game.playfield.messages import stars_text
from game.scenes.context import Context
from game.scenes.menu_scene import Item
from game.scenes.mode import PARTY_DOOR, TITLE, Screens
from game.scenes.routes import Transition
from game.scenes.views.title_cards import Card, Figure, bubble_figure
from game.storage.levels.shipped import first_level, journey_ids, preload_levels
from game.storage.progress import Progress
from game.storage.saves.rows import BOARD_GAME

_READ_AT_ONCE = 3  # levels in a tick
_JOURNEY_FIGURES = (Figure(bubble_figure, -36, 34, 76, (22, -12), 2.2),)
_TEAM_FIGURES = (
    Figure("maps/team-balloon-1", -78, -44, 62, (0, 8), 2.1),
    Figure("maps/team-balloon-2", -30, -74, 54, (0, -7), 2.6),
    Figure("maps/team-balloon-3", 30, -74, 54, (0, 7), 2.3),
    Figure("maps/team-balloon-4", 78, -44, 62, (0, -8), 2.8),
    Figure(bubble_figure, 0, 24, 84, (0, -10)),
)


class JourneyMode(TurnMode):
    variants = (Campaign,)
    feats = staticmethod(star_feats)
    screens: ClassVar[Screens] = {
        **TurnMode.screens,
        CampaignEnd: CampaignEndScene,
        WorldEnd: WorldEndScene,
        WorldMap: WorldMapScene,
    }

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._counted: Progress | None = None
        self._stars = ["", ""]  # of the main journey, and of the team's

    def cards(self) -> list[Card]:
        main = Item(
            key="campaign", label=_("Journey"), icon="journey", choose=partial(self._open, team=False)
        )
        team = Item(key="team", label=_("Team puzzles"), icon="team", choose=partial(self._open, team=True))
        main.value, team.value = self._stars
        return [Card(TITLE, 10, main, _JOURNEY_FIGURES), Card(PARTY_DOOR, 40, team, _TEAM_FIGURES)]

    def _open(self, *, team: bool) -> Transition:
        """A newcomer skips the map."""
        profile = self.context.profile
        if profile.progress.best or profile.settings.unlock_all or profile.games.newest(BOARD_GAME):
            return Transition(WorldMap(team=team))
        return Transition(Campaign.start(first_level(team=team)))

    def update_cards(self) -> None:
        """The levels are read a few at a time, so that the title need not wait for them."""
        progress = self.context.profile.progress
        if progress is not self._counted and preload_levels(_READ_AT_ONCE) and progress.best:
            self._counted = progress
            self._stars = [stars_text(progress, journey_ids(team=team)) for team in (False, True)]


MODE = JourneyMode

"""The campaign: the shipped levels, along the main journey and the team's."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from game.intents import Command
from game.language import N_, _
from game.modes.journey.routes import CampaignEnd, WorldEnd, WorldMap
from game.modes.turns.puzzle import Puzzle
from game.modes.turns.variant import Finish, Offer, Result
from game.storage.history import History
from game.storage.levels import Level, Prompt, campaign_levels
from game.storage.levels.shipped import shipped_files
from game.storage.levels.worlds import journey_of, scenery_of, world_of, world_to_celebrate
from game.storage.metadata import Assist, GameMetadata

# The first levels introduce one button each.
_TAUGHT = (Command.CONFIRM, Command.ROTATE, Command.UNDO, Command.HINT, Command.AWAY)


class Campaign(Puzzle):
    id = "campaign"
    title = N_("Journey")

    @classmethod
    def levels(cls, user_folder: Path, name: str) -> Iterable[Level]:
        return campaign_levels()

    @classmethod
    def name_of(cls, metadata: GameMetadata) -> str:
        return _(super().name_of(metadata))

    @cached_property
    def world(self) -> str:
        return scenery_of(self.level)

    @property
    def way_back(self) -> Offer:
        return Offer("map", _("World map"), "map", WorldMap(self.level.id))

    @cached_property
    def shown_buttons(self) -> Collection[Command]:
        number = list(shipped_files()).index(self.level.id) + 1
        return _TAUGHT[:number] if number <= len(_TAUGHT) else super().shown_buttons

    @property
    def idea(self) -> str:
        return self.level.idea and _(self.level.idea)

    def prompt(self, history: History) -> Prompt | None:
        prompt = super().prompt(history)
        return prompt and replace(prompt, text=_(prompt.text))

    def result(self, finish: Finish) -> Result:
        if finish.state.status != "won":
            return Result()
        onward = self._next_offer()
        if world := world_to_celebrate(self.level, finish.progress):
            onward = onward._replace(destination=WorldEnd(world, onward.destination))
        crown = Assist.HINT not in finish.assists
        return (
            super().result(finish)._replace(onward=onward, detour=self._unlocked_bonus(finish), crown=crown)
        )

    def _unlocked_bonus(self, finish: Finish) -> Offer | None:
        """Announce an unlocked bonus level, as Next level skips it and a player may never see the map."""
        journey = journey_of(self.level)
        opened = journey.open_levels(finish.progress) - journey.open_levels(finish.before)
        for _stop, bonus in reversed(world_of(self.level).branches):
            if bonus.id in opened and bonus.id not in finish.progress.best:
                return Offer("bonus", _("Bonus level"), "peak", self.pick(bonus), from_title=False)
        return None

    def _next_offer(self) -> Offer:
        journey = journey_of(self.level)
        if self.level not in journey.trail:
            return self.way_back
        if following := journey.after(self.level):
            return Offer("next", _("Next level"), "next", self.pick(following), from_title=False)
        return Offer("next", _("The end"), "next", CampaignEnd(journey.is_team), from_title=False)

"""Expedition's screens."""

from dataclasses import dataclass
from datetime import date

from game.modes.expedition.codes import Challenge
from game.modes.expedition.records import RunRecord
from game.scenes.routes import Destination


@dataclass(frozen=True)
class Expedition(Destination):
    """Start a run, or carry one on. Each of the last three fields overrides those before it."""

    seed: str = ""  # empty: a random one
    bag: str = "traveller"
    tier: int = 1
    day: date | None = None  # for the run of the day
    challenge: Challenge | None = None  # from a code
    resumed: tuple[str, RunRecord] | None = None  # a saved run's id and record


class ExpeditionMenu(Destination): ...


class Collection(Destination): ...


@dataclass(frozen=True)
class WatchExpedition(Destination):
    record: RunRecord

"""Rush's screens."""

from dataclasses import dataclass
from datetime import date

from game.engine.rush.state import Run
from game.engine.rush.tuning import Pace
from game.modes.rush.records import RunRecord
from game.scenes.routes import Destination


@dataclass(frozen=True)
class Rush(Destination):
    """Start a run, or resume one."""

    pace: Pace = Pace.STANDARD
    seed: str = ""  # empty: a random one
    day: date | None = None  # for the run of the day, which has a seed of its own
    resumed: tuple[str, RunRecord, Run] | None = None  # a saved run's id, its record, and where that ends


class RushReady(Destination):
    """The ready check before a new run."""


class RushMenu(Destination): ...


@dataclass(frozen=True)
class WatchRun(Destination):
    record: RunRecord

"""The events that a run's session reports to its view."""

from dataclasses import dataclass
from typing import TypeAlias

from game.engine import Reason
from game.engine.rush.events import RushEvent
from game.engine.rush.orders import OrderRefusal
from game.scenes.play.session import Aimed, Pinged


@dataclass(frozen=True, slots=True)
class OrderRefused:
    player: int
    why: Reason | OrderRefusal


RunEvent: TypeAlias = RushEvent | Aimed | Pinged | OrderRefused

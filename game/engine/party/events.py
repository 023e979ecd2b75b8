"""What happens in a game, for sounds and effects. All that lasts can be read from the state."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TypeAlias

from game.engine.party.hall import Cell
from game.engine.party.state import Bubble, Fan, Surprise, Thing


@dataclass(frozen=True, slots=True)
class Beat:
    number: int


@dataclass(frozen=True, slots=True)
class FanPlaced:
    fan: Fan


@dataclass(frozen=True, slots=True)
class FanWound:
    fan: Fan
    player: int


@dataclass(frozen=True, slots=True)
class FanGone:
    fan: Fan


@dataclass(frozen=True, slots=True)
class Poked:
    player: int
    cell: Cell
    thing: Thing | None = None  # None: the poke met nothing
    done: bool = False  # False: the thing waits for more hands
    points: int = 0


@dataclass(frozen=True, slots=True)
class Delivered:
    bubble: Bubble
    side: int
    points: int


@dataclass(frozen=True, slots=True)
class Popped:
    bubble: Bubble


@dataclass(frozen=True, slots=True)
class Merged:
    bubble: Bubble


@dataclass(frozen=True, slots=True)
class Painted:
    bubble: Bubble


@dataclass(frozen=True, slots=True)
class Split:
    bubble: Bubble


@dataclass(frozen=True, slots=True)
class StreakChanged:
    wand: int
    lit: bool


@dataclass(frozen=True, slots=True)
class WandChanged:
    """It has a new kind, or has woken or fallen asleep."""

    wand: int


@dataclass(frozen=True, slots=True)
class ThingCame:
    thing: Thing


@dataclass(frozen=True, slots=True)
class DoorsMoved: ...


@dataclass(frozen=True, slots=True)
class Surprised:
    surprise: Surprise


@dataclass(frozen=True, slots=True)
class StarEarned:
    stars: int


@dataclass(frozen=True, slots=True)
class LeadTaken:
    side: int


@dataclass(frozen=True, slots=True)
class FinaleBegan: ...


@dataclass(frozen=True, slots=True)
class Ended: ...


Event: TypeAlias = (
    Beat | FanPlaced | FanWound | FanGone | Poked | Delivered | Popped | Merged | Painted | Split
    | StreakChanged | WandChanged | ThingCame | DoorsMoved | Surprised | StarEarned | LeadTaken
    | FinaleBegan | Ended
)  # fmt: skip
Events: TypeAlias = list[Event]

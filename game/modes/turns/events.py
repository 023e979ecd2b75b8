"""The events that a turn-based session reports to its scene."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto
from typing import TypeAlias

from game.engine import Reason, State
from game.engine.scoring import Score
from game.scenes.play.session import Aimed, Pinged
from game.storage.history import Step


class SessionRefusal(Enum):
    """Why the session, not the rules, refused a press."""

    NOT_JOINED = auto()
    NOT_YOUR_VIEW = auto()
    NOT_YOUR_HINT = auto()
    NOT_THEIR_TOKEN = auto()
    NOT_YOUR_TURN = auto()
    NOT_YOUR_TOKEN = auto()
    NOTHING_TO_UNDO = auto()
    NOTHING_TO_REDO = auto()
    NO_HARMLESS_PLAY = auto()
    NO_OTHER_WAY = auto()
    NO_OTHER_TOKEN = auto()
    NOT_IN_THIS_MODE = auto()
    RIVALS_MOVE = auto()
    LOSES_THE_GAME = auto()
    POPS = auto()  # until it is pressed again


@dataclass(frozen=True, slots=True)
class Played:
    step: Step
    redone: bool = False


@dataclass(frozen=True, slots=True)
class Held:
    """A flight waits for a side. Its steps are reported as played once it has them all."""


@dataclass(frozen=True, slots=True)
class Rewound:
    state: State
    score: Score


@dataclass(frozen=True, slots=True)
class Refused:
    player: int | None
    why: Reason | SessionRefusal


@dataclass(frozen=True, slots=True)
class ConfirmationAsked:
    player: int


@dataclass(frozen=True, slots=True)
class Suggested:
    player: int


@dataclass(frozen=True, slots=True)
class SolverFailed:
    """Its process kept dying, so there is no hint, and a computer plays without it."""


TurnEvent: TypeAlias = (
    Played | Held | Rewound | Refused | ConfirmationAsked | Aimed | Pinged | Suggested | SolverFailed
)

"""The HUD's view model, and its mouse targets."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from game.engine.bag import Token
from game.engine.events import Hop
from game.engine.grid import Cell
from game.intents import Command, Target
from game.storage.levels.level import Landmark
from game.ui.glyphs import Glyphs


class Tone(Enum):
    """A colour and an icon."""

    WARNING = "#d8324a", "warning"
    ADVICE = "#e8930c", "hint"
    NOTE = "#2f7fd6", "eye"
    GOOD = "#1a9c62", "home"


class Remark(NamedTuple):
    text: str
    tone: Tone
    token: Token | None = None  # pictured in the icon's place


class Button(NamedTuple):
    command: Command
    label: str
    enabled: bool = True
    bright: bool = False
    icon: str = ""  # for a mouse, where the command's own would mislead


class HudState(NamedTuple):
    caption: str  # whose turn it is, or what is in hand
    caption_colour: str
    buttons: list[Button]  # the few that matter now
    tray: list[Button]  # all of them, while the tray is open
    remarks: list[Remark]  # the most pressing first
    refusal: tuple[int, str] | None  # a player, and the line to show by their cursor
    points_at: Cell | Landmark | None
    glyphs: Glyphs
    idle: frozenset[Command]  # the buttons that would be refused now
    route: Sequence[Hop]  # a hint's
    route_alone: bool  # the players' own paths would overlap it, so they wait until somebody aims


class Readout(Enum):
    BAG = auto()
    AIR = auto()
    ROUND = auto()
    MOVES = auto()
    TRAY = auto()


@dataclass(frozen=True, slots=True)
class AtReadout(Target):
    readout: Readout


@dataclass(frozen=True, slots=True)
class AtHeight(Target):
    """A row for the camera to go to."""

    row: float

"""Where a scene can send the player. The app carries these out, so no scene needs to know another."""

from __future__ import annotations

import sys
from collections.abc import Callable
from dataclasses import dataclass

from game.engine.dealing import Layout
from game.session.intents import Device
from game.session.seating import Seating
from game.session.sitting import Sitting, level_record
from game.solver.graded_deals import Deal
from game.storage.levels import Level
from game.storage.metadata import GameMetadata
from game.storage.records import Record


class Destination:
    """A screen, with what it needs to know."""


class Title(Destination): ...


class NewGame(Destination): ...


class Hungriest(Destination): ...


class SettingsMenu(Destination): ...


class Controls(Destination): ...


class MyLevels(Destination): ...


class CampaignEnd(Destination): ...


class PastGames(Destination): ...


class Reconnect(Destination): ...


@dataclass(frozen=True)
class Lobby(Destination):
    seating: Seating | None = None  # of the game in progress


@dataclass(frozen=True)
class TextEntry(Destination):
    title: str
    text: str
    accept: Callable[[str], Transition | str]  # returns where to go, or what is wrong


@dataclass(frozen=True)
class Spinner(Destination):
    """A classic game: the given deal, or else a new one by the player's last choices."""

    deal: Deal | None = None
    metadata: GameMetadata | None = None
    seed: str = ""
    layout: Layout | None = None


@dataclass(frozen=True)
class Play(Destination):
    record: Record
    game_id: str | None = None
    level: Level | None = None

    @staticmethod
    def of(level: Level) -> Play:
        return Play(level_record(level), level=level)


@dataclass(frozen=True)
class Pause(Destination):
    sitting: Sitting


@dataclass(frozen=True)
class Results(Destination):
    sitting: Sitting


@dataclass(frozen=True)
class Rescue(Destination):
    """Look into the bag for a win: to show it, or to go back to where it was still possible."""

    sitting: Sitting
    show: bool


@dataclass(frozen=True)
class Replay(Destination):
    record: Record
    start: int = 0
    title: str = ""


@dataclass(frozen=True)
class Guide(Destination):
    page: int = 0


@dataclass(frozen=True)
class WorldMap(Destination):
    level_id: str = ""


@dataclass(frozen=True)
class TeachPad(Destination):
    device: Device


@dataclass(frozen=True)
class Transition:
    """Close this many scenes, though never the title, and then open one."""

    open: Destination | None = None
    close: int = 0
    quit: bool = False


BACK = Transition(close=1)
QUIT = Transition(quit=True)


def swap(destination: Destination) -> Transition:
    return Transition(destination, close=1)


def home(then: Destination | None = None) -> Transition:
    return Transition(then, close=sys.maxsize)

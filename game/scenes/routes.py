"""Where a scene can send the player. The app carries these out, so no scene needs to know another."""

from __future__ import annotations

import sys
from collections.abc import Callable
from dataclasses import dataclass

from game.intents import Device
from game.modes.rush import runs as rush
from game.modes.rush.records import RunRecord
from game.modes.rush.runs import RushGame
from game.modes.turns import destinations
from game.modes.turns.active_game import ActiveGame
from game.modes.turns.destinations import Destination
from game.modes.turns.session import TurnSession
from game.modes.workshop.level_list import ListedLevel
from game.storage.levels.level_folder import LevelFile
from game.storage.records import Record
from game.tasks import Steps

# The screens that a mode can lead to are declared with the modes, and are reached from here like the rest.
Calendar = destinations.Calendar
CampaignEnd = destinations.CampaignEnd
MyLevels = destinations.MyLevels
Play = destinations.Play
Rush = rush.Rush
DealScreen = destinations.DealScreen
WorldEnd = destinations.WorldEnd
WorldMap = destinations.WorldMap


class Title(Destination): ...


class NewGame(Destination): ...


class Looks(Destination): ...


class Hungriest(Destination): ...


class SettingsMenu(Destination): ...


class Controls(Destination): ...


class PastGames(Destination): ...


class Reconnect(Destination): ...


@dataclass(frozen=True)
class Working(Destination):
    title: str
    steps: Steps[Transition]  # the transition that they return must close this screen


@dataclass(frozen=True)
class Lobby(Destination):
    session: TurnSession | RushGame | None = None  # of the game in progress


@dataclass(frozen=True)
class SeatPicker(Destination):
    session: TurnSession
    seats: tuple[int, ...]  # the people that the game was saved with


@dataclass(frozen=True)
class TextEntry(Destination):
    title: str
    text: str
    accept: Callable[[str], Transition | str]  # returns where to go, or what is wrong
    longest: int = 40
    is_code: bool = False  # pasting one enters it
    is_name: bool = False  # letters that are picked are small after the first


@dataclass(frozen=True)
class Editor(Destination):
    file: LevelFile


@dataclass(frozen=True)
class LevelSheet(Destination):
    listed: ListedLevel


class StartingPoints(Destination): ...


@dataclass(frozen=True)
class Pause(Destination):
    game: ActiveGame


@dataclass(frozen=True)
class Results(Destination):
    game: ActiveGame


@dataclass(frozen=True)
class Rescue(Destination):
    """Look into the bag for a win: to show it, or to go back to where it was still possible."""

    game: ActiveGame
    show: bool


@dataclass(frozen=True)
class Replay(Destination):
    record: Record
    start: int = 0
    title: str = ""


class RushHall(Destination): ...


@dataclass(frozen=True)
class RushPause(Destination):
    rush: RushGame


@dataclass(frozen=True)
class RushResults(Destination):
    rush: RushGame


@dataclass(frozen=True)
class WatchRun(Destination):
    record: RunRecord


@dataclass(frozen=True)
class Guide(Destination):
    page: int = 0


@dataclass(frozen=True)
class TeachPad(Destination):
    device: Device


@dataclass(frozen=True)
class Transition:
    """Close this many scenes, though never the title, and then open one."""

    open: Destination | None = None
    close: int = 0
    quit: bool = False
    personal: bool = False  # what opens follows only the player who opened it
    question: str = ""  # see `agreed`
    deed: Callable[[], Transition | None] | None = None


BACK = Transition(close=1)
CROSS_FADE = Transition()  # for a scene that is about to look quite different
QUIT = Transition(quit=True)


def agreed(question: str, deed: Transition | Callable[[], Transition | None]) -> Transition:
    """Do something once the sofa agrees, by a hold or a second player's yes. Alone, that is at once."""
    return Transition(question=question, deed=deed if callable(deed) else lambda: deed)


def swap(destination: Destination) -> Transition:
    return Transition(destination, close=1)


def home(then: Destination | None = None) -> Transition:
    return Transition(then, close=sys.maxsize)

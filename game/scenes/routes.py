"""Where a scene can send the player. The app carries out transitions, so no scene imports another."""

from __future__ import annotations

import sys
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeAlias

from game.intents import Device

if TYPE_CHECKING:
    from game.scenes.context import Context
    from game.scenes.scene import Scene


class Destination:
    """A screen, named by plain data. A mode declares its own in its `routes.py`."""


# For a dialog that calls back, or a screen that is handed a live object by its own mode.
SceneFactory: TypeAlias = Callable[["Context"], "Scene"]


class Title(Destination): ...


class SettingsMenu(Destination): ...


class Controls(Destination): ...


class PastGames(Destination): ...


class Looks(Destination): ...


class Hungriest(Destination): ...


class Pause(Destination): ...


class Results(Destination): ...


class Reconnect(Destination): ...


@dataclass(frozen=True)
class Door(Destination):
    """The cards whose `door` is this key."""

    key: str


@dataclass(frozen=True)
class Lobby(Destination):
    in_game: bool = False


@dataclass(frozen=True)
class Guide(Destination):
    page: int = 0


@dataclass(frozen=True)
class TeachPad(Destination):
    device: Device


@dataclass(frozen=True)
class Transition:
    """Close this many scenes, though never the title, and then open one."""

    open: Destination | SceneFactory | None = None
    close: int = 0
    quit: bool = False
    personal: bool = False  # what opens follows only the player who opened it
    question: str = ""  # see `agreed`
    on_agreed: Callable[[], Transition | None] | None = None


BACK = Transition(close=1)
CROSS_FADE = Transition()  # for a scene that is about to look quite different
ZOOM = Transition()  # the same, but on a graphics card the scene moves to its new look by itself
QUIT = Transition(quit=True)


def agreed(question: str, action: Transition | Callable[[], Transition | None]) -> Transition:
    """Do something once the party agrees, by a hold or a second player's yes. Alone, that is at once."""
    return Transition(question=question, on_agreed=action if callable(action) else lambda: action)


def swap(destination: Destination | SceneFactory) -> Transition:
    return Transition(destination, close=1)


def home(then: Destination | SceneFactory | None = None) -> Transition:
    return Transition(then, close=sys.maxsize)

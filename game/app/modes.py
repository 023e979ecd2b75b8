"""The one list of modes. Each is a folder in `game/modes`, in which a few modules are looked for by name."""

from __future__ import annotations

from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:  # the commands use this module, and must not load pygame
    from game.scenes.mode import Mode
    from game.storage.json_documents import Document
    from game.storage.saves.codecs import ModeCodec

MODES = (
    "classic",
    "journey",
    "rush",
    "party",
    "expedition",
    "workshop",
)


def mode_classes() -> list[type[Mode]]:
    """Return the class that each mode provides for the window."""
    return _exports("mode", "MODE")


def codecs() -> list[ModeCodec]:
    """Return the codecs of the modes whose games are not records of the board game."""
    return [codec for own in _exports("codec", "CODECS") for codec in own]


def command_adders() -> list[Callable[..., None]]:
    return _exports("commands", "add_commands")


def map_checkers() -> list[Callable[[Path], tuple[Document, str] | None]]:
    """Each reports on a map of its own mode, as JSON and in English, and returns None for any other."""
    return _exports("checking", "check_map")


def _exports(module: str, name: str) -> list[Any]:
    modules = (f"game.modes.{mode}.{module}" for mode in MODES)
    return [getattr(import_module(each), name) for each in modules if find_spec(each)]

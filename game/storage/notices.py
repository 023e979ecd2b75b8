"""What the player is told about their files."""

import logging
import threading
from enum import Enum

from game.language import N_, _
from game.storage.errors import BadFile, TooNew, Unreadable, one_line

_log = logging.getLogger(__name__)


class Notice(Enum):
    RESTORED = N_("{name} was damaged, so it was set aside and its backup is used.")
    SET_ASIDE = N_("{name} was damaged and had no good backup, so it was set aside.")
    MISSING = N_("{name} was missing, so its backup is used.")
    TOO_NEW = N_("{name} comes from a newer version of the game and is left alone.")
    UNREADABLE = N_("{name} cannot be read and is left alone.")
    BAD_SETTING = N_("The saved setting {name} cannot be used, so it has its default.")
    MADE_IN_TILED = N_("{name} has layers that only Tiled can keep, so your changes go to a copy.")
    CHANGED_ELSEWHERE = N_("{name} was changed by another program, so your changes go to a copy.")
    CANNOT_SAVE = N_("The game cannot save: its folder may be full or read-only, but you can play on.")


def notice_for(error: BadFile, *, restored: bool = False) -> Notice:
    """Return the notice about an unusable file. `restored` is whether its backup is used instead."""
    if isinstance(error, TooNew):
        return Notice.TOO_NEW
    if isinstance(error, Unreadable):
        return Notice.UNREADABLE
    return Notice.RESTORED if restored else Notice.SET_ASIDE


class Notices:
    """Thread-safe notices. Each is shown once, and the same notice about many files is one sentence."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._told: set[tuple[Notice, str]] = set()
        self._waiting: dict[Notice, list[str]] = {}

    def add(self, notice: Notice, name: str = "", *, cause: object) -> None:
        with self._lock:
            if (notice, name) in self._told:
                return
            self._told.add((notice, name))
            self._waiting.setdefault(notice, []).append(name)
        # The exact location and cause help to repair the file, so they go to the terminal.
        _log.warning("%s", cause)

    def take(self) -> list[str]:
        with self._lock:
            waiting, self._waiting = self._waiting, {}
        return [_(notice.value).format(name=_listed(names)) for notice, names in waiting.items()]


def _listed(names: list[str]) -> str:
    first = one_line(names[0])[:40]
    return first if len(names) == 1 else f"{first} (+{len(names) - 1})"

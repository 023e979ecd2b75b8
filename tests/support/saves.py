"""Short ways to save a game, to see what is saved, and to spoil the disk."""

import json
import signal
from contextlib import contextmanager
from datetime import datetime

import pytest

from game.app.modes import codecs
from game.storage.profile import Profile
from game.storage.saves.games import GameList
from game.storage.saves.rows import board_game
from game.storage.saves.transfer import merge_loose_saves
from game.tasks import finish


def opened(folder, writer=None):
    """Open a user folder as the game does at start."""
    profile = Profile(folder, writer, codecs())
    finish(merge_loose_saves(profile))
    return profile


def save(profile, game_id, record):
    profile.games.save(board_game(game_id, record))


def listed(profile):
    """Return the games of every kind that are not deleted, newest first."""
    return list(GameList(profile.games))


def records(profile):
    return [profile.games.record(game) for game in listed(profile)]


def documents(folder):
    """Return an export's files. A time is written in the local zone, so it is compared as a moment."""
    found = {path.relative_to(folder): json.loads(path.read_bytes()) for path in folder.rglob("*.json")}
    for document in found.values():
        if "saved" in document:
            document["saved"] = datetime.fromisoformat(document["saved"])
    return found


@contextmanager
def disk_full():
    """Every write to a file fails, in every thread of this process."""
    resource = pytest.importorskip("resource")
    handler, limits = signal.signal(signal.SIGXFSZ, signal.SIG_IGN), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)

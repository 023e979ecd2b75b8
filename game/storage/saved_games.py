"""The saved games: one plain record for each, finished or not."""

from __future__ import annotations

import os
import re
import secrets
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from game.engine import Action, State
from game.storage.json_documents import Document
from game.storage.metadata import GameMetadata
from game.storage.notices import Notices
from game.storage.records import Record, longest_chain, parse_record, positions, record_json
from game.storage.stored_file import BACKUP, StoredFile

_RECORD = ".json"
# An empty file beside a finished game, so that starting up need not read thousands to find one that is not.
_OVER = ".over"
_GAME_ID = re.compile(r"[^./\\:\0][^/\\:\0]*")


@dataclass(frozen=True)
class SavedGame:
    id: str
    record: Record
    status: str  # playing, won or lost
    moves: int
    saved_at: datetime  # in the local time zone

    @cached_property
    def metadata(self) -> GameMetadata:
        return GameMetadata.of(self.record.extras)

    @cached_property
    def longest_chain(self) -> int:
        return longest_chain(self.record)


class _Stamp(NamedTuple):
    """Changes whenever the file does."""

    written_ns: int
    size: int
    inode: int


class SavedGames:
    def __init__(self, folder: Path, notices: Notices) -> None:
        self.folder = folder
        self._notices = notices
        self._cache: dict[str, tuple[_Stamp, SavedGame | None]] = {}
        self._unsaved: dict[str, SavedGame] = {}  # what the disk would not take lasts until the game closes
        self._known: dict[str, tuple[Action, ...]] = {}  # each file as this copy first read or last wrote it

    @property
    def empty(self) -> bool:
        """Whether there is no game at all. It reads no more than the first, unlike `all`."""
        return not self._unsaved and next(self._stored(_ids(self._names())), None) is None

    def new_id(self) -> str:
        return f"{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(4)}"

    def save(self, game_id: str, record: Record) -> None:
        last = positions(record)[-1]
        self._store(game_id)  # refuses a bad id before it is remembered
        self._unsaved.pop(game_id, None)
        self._unsaved[game_id] = SavedGame(
            game_id, record, last.status, last.moves, datetime.now().astimezone()
        )
        # Newest first; once the disk takes that one, the games that it refused earlier get another try.
        for game in reversed(list(self._unsaved.values())):
            if not self._write(game):
                break
            del self._unsaved[game.id]

    def delete(self, game_id: str) -> None:
        self._store(game_id).delete()
        self._mark(game_id, over=False)
        for remembered in (self._cache, self._unsaved, self._known):
            remembered.pop(game_id, None)

    def latest_unfinished(self) -> SavedGame | None:
        names = self._names()
        stored = self._stored({game_id for game_id in _ids(names) if game_id + _OVER not in names})
        candidates = [game for game in self._unsaved.values() if game.status == "playing"]
        if first := next((game for game in stored if game.status == "playing"), None):
            candidates.append(first)
        return max(candidates, key=lambda game: game.saved_at, default=None)

    def all(self) -> list[SavedGame]:
        """Return every game, newest first. Only files that have changed since the last call are read."""
        games = [*self._unsaved.values(), *self._stored(_ids(self._names()))]
        return sorted(games, key=lambda game: game.saved_at, reverse=True)

    def _write(self, game: SavedGame) -> bool:
        def replacing(stored: tuple[Record, State] | None) -> Document:
            if stored and self._played_elsewhere(game, stored[0]):
                self._store(self.new_id()).write(record_json(stored[0]))
            # The mark goes before the write and comes after it, so a crash cannot hide an unfinished game.
            self._mark(game.id, over=False)
            return record_json(game.record)

        if not self._store(game.id).update(replacing):
            return False
        self._known[game.id] = game.record.actions
        self._cache.pop(game.id, None)
        if game.status != "playing":
            self._mark(game.id, over=True)
        return True

    def _played_elsewhere(self, game: SavedGame, stored: Record) -> bool:
        """Say whether another running copy has saved actions here that this game does not hold."""
        theirs = stored.actions
        return theirs not in (self._known.get(game.id, theirs), game.record.actions[: len(theirs)])

    def _mark(self, game_id: str, *, over: bool) -> None:
        mark = self.folder / (game_id + _OVER)
        with suppress(OSError):  # a save that fails too says so
            if over:
                mark.touch()
            else:
                mark.unlink(missing_ok=True)

    def _names(self) -> set[str]:
        try:
            with os.scandir(self.folder) as entries:
                return {entry.name for entry in entries}
        except OSError:
            return set()

    def _stored(self, ids: set[str]) -> Iterator[SavedGame]:
        """Yield these games from the disk, newest first, reading each only when it is reached."""
        stamps = sorted(
            ((self._stamp(game_id), game_id) for game_id in ids - self._unsaved.keys()), reverse=True
        )
        for stamp, game_id in stamps:
            if game_id not in self._cache or self._cache[game_id][0] != stamp:
                self._cache[game_id] = stamp, self._read(game_id)
            if game := self._cache[game_id][1]:
                yield game

    def _read(self, game_id: str) -> SavedGame | None:
        stored = self._store(game_id).load()
        if stored is None:
            return None
        record, last = stored
        self._known.setdefault(game_id, record.actions)
        return SavedGame(game_id, record, last.status, last.moves, _moment(self._stamp(game_id).written_ns))

    def _stamp(self, game_id: str) -> _Stamp:
        for suffix in (_RECORD, _RECORD + BACKUP):
            with suppress(OSError):
                found = (self.folder / (game_id + suffix)).stat()
                return _Stamp(found.st_mtime_ns, found.st_size, found.st_ino)
        return _Stamp(0, 0, 0)

    def _store(self, game_id: str) -> StoredFile[tuple[Record, State]]:
        if not _GAME_ID.fullmatch(game_id):
            raise ValueError(f"{game_id!r} is no game's id")
        return StoredFile(self.folder / (game_id + _RECORD), parse_record, self._notices)


def _ids(names: set[str]) -> set[str]:
    records = (name.removesuffix(BACKUP) for name in names if name.endswith((_RECORD, _RECORD + BACKUP)))
    return set(filter(_GAME_ID.fullmatch, (name.removesuffix(_RECORD) for name in records)))


def _moment(written_ns: int) -> datetime:
    epoch = datetime.fromtimestamp(0, UTC)
    try:
        return (epoch + timedelta(microseconds=written_ns // 1000)).astimezone()
    except (OverflowError, OSError, ValueError):  # a file can claim any date
        return epoch

"""The saved games: one plain record for each, finished or not."""

from __future__ import annotations

import os
import re
import secrets
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import cached_property, partial
from pathlib import Path
from typing import NamedTuple

from game.engine import Action, State
from game.storage.json_documents import Document
from game.storage.metadata import GameMetadata
from game.storage.notices import Notices
from game.storage.records import Record, longest_chain, parse_record, positions, record_json
from game.storage.stored_file import BACKUP, StoredFile
from game.storage.writer import Writer

_RECORD = ".json"
# An empty file beside a finished game, so that starting up need not read thousands to find one that is not.
_OVER = ".over"
_INSTANT_NS = 1000  # the finest difference that `saved_at` shows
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


@dataclass(frozen=True, eq=False)
class _Change:
    """A save, or with no game a deletion, that is not on the disk yet."""

    id: str
    game: SavedGame | None = None
    made_ns: int = 0


class SavedGames:
    """Reading lays the changes that are still to be written over what the disk holds."""

    def __init__(self, folder: Path, notices: Notices, writer: Writer) -> None:
        self.folder = folder
        self._notices = notices
        self._writer = writer
        self._cache: dict[str, tuple[_Stamp, SavedGame | None]] = {}
        self._last_save_ns = 0
        self._last_met: set[str] | None = None  # one id or none, once that is known
        # These two are shared with the writer. The lock is never held while on the disk.
        self._lock = threading.Lock()
        self._unwritten: dict[str, _Change] = {}  # what the disk will not take lasts until the game closes
        self._known: dict[str, tuple[Action, ...]] = {}  # each file as this copy first read or last wrote it
        self._refused: dict[str, tuple[_Change, SavedGame]] = {}  # the writer's own, oldest first

    @property
    def empty(self) -> bool:
        """Whether there is no game at all. It reads no more than the first, unlike `all`."""
        games, changed = self._in_memory()
        return not games and next(self._stored(_ids(self._names()) - changed), None) is None

    def new_id(self) -> str:
        return f"{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(4)}"

    def save(self, game_id: str, record: Record) -> None:
        last = positions(record)[-1]
        # A file is dated when it was saved, not when it was written, so the queue cannot reorder the games.
        now = self._last_save_ns = max(time.time_ns(), self._last_save_ns + 2 * _INSTANT_NS)
        game = SavedGame(game_id, record, last.status, last.moves, _moment(now))
        change = self._remember(_Change(game_id, game, now))
        self._last_met = {game_id}
        self._writer.submit(self._store(game_id).path, partial(self._write_and_catch_up, change, game))

    def delete(self, game_id: str) -> None:
        change = self._remember(_Change(game_id))
        self._writer.submit((self._store(game_id).path, "delete"), partial(self._erase, change))

    def latest_unfinished(self, wanted: Callable[[SavedGame], bool] = lambda _: True) -> SavedGame | None:
        games, changed = self._in_memory()
        names = self._names()
        stored = self._stored({game_id for game_id in _ids(names) - changed if game_id + _OVER not in names})
        candidates = [game for game in games if game.status == "playing" and wanted(game)]
        if first := next((game for game in stored if game.status == "playing" and wanted(game)), None):
            candidates.append(first)
        latest = max(candidates, key=lambda game: game.saved_at, default=None)
        self._last_met = {latest.id} if latest else set()
        return latest

    def last_met(self) -> SavedGame | None:
        """Return the game last saved or offered to continue, as it is now, without searching the folder."""
        if (ids := self._last_met) is None:
            return self.latest_unfinished()
        games, changed = self._in_memory()
        return next((game for game in games if game.id in ids), None) or next(
            self._stored(ids - changed), None
        )

    def all(self) -> list[SavedGame]:
        """Return every game, newest first. Only files that have changed since the last call are read."""
        games, changed = self._in_memory()
        games += self._stored(_ids(self._names()) - changed)
        return sorted(games, key=lambda game: game.saved_at, reverse=True)

    def _in_memory(self) -> tuple[list[SavedGame], set[str]]:
        """Return the unwritten games, and the ids whose files are out of date.

        Ask this before looking at the disk, or a game that is written in between is found in neither.
        """
        with self._lock:
            return [change.game for change in self._unwritten.values() if change.game], set(self._unwritten)

    def _remember(self, change: _Change) -> _Change:
        self._store(change.id)  # refuses a bad id
        self._cache.pop(change.id, None)
        with self._lock:
            self._unwritten[change.id] = change
        return change

    def _settle(self, change: _Change) -> None:
        with self._lock:
            if change.game:
                self._known[change.id] = change.game.record.actions
            else:
                self._known.pop(change.id, None)
            if self._unwritten.get(change.id) is change:  # not changed again meanwhile
                del self._unwritten[change.id]
        self._refused.pop(change.id, None)

    def _erase(self, change: _Change) -> None:
        self._store(change.id).delete()
        self._mark(change.id, over=False)
        self._settle(change)

    def _write_and_catch_up(self, change: _Change, game: SavedGame) -> None:
        self._refused.pop(game.id, None)
        self._refused[game.id] = change, game
        # Newest first; once the disk takes that one, the games that it refused earlier get another try.
        for waiting, its_game in reversed(list(self._refused.values())):
            if not self._write(its_game, waiting.made_ns):
                break
            self._settle(waiting)

    def _write(self, game: SavedGame, saved_ns: int) -> bool:
        def replacing(stored: tuple[Record, State] | None) -> Document:
            if stored and self._played_elsewhere(game, stored[0]):
                self._store(self.new_id()).write(record_json(stored[0]), saved_ns - _INSTANT_NS)
            # The mark goes before the write and comes after it, so a crash cannot hide an unfinished game.
            self._mark(game.id, over=False)
            return record_json(game.record)

        written = self._store(game.id).update(replacing, saved_ns)
        if written and game.status != "playing":
            self._mark(game.id, over=True)
        return written

    def _played_elsewhere(self, game: SavedGame, stored: Record) -> bool:
        """Say whether another running copy has saved actions here that this game does not hold."""
        theirs = stored.actions
        with self._lock:
            known = self._known.get(game.id, theirs)
        return theirs not in (known, game.record.actions[: len(theirs)])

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
        stamps = sorted(((self._stamp(game_id), game_id) for game_id in ids), reverse=True)
        for stamp, game_id in stamps:
            if game_id not in self._cache or self._cache[game_id][0] != stamp:
                self._cache[game_id] = stamp, self._read(game_id)
            if game := self._cache[game_id][1]:
                yield game

    def _read(self, game_id: str) -> SavedGame | None:
        stored = self._store(game_id).peek(self._writer)
        if stored is None:
            return None
        record, last = stored
        with self._lock:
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

"""The files of the saved games: for each a record, its backup and, once it is over, a mark."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from game.engine import Action
from game.storage.games.dates import SAVED, likely_time, moment, new_id, stated_time
from game.storage.games.index_file import IndexFile, index_line
from game.storage.games.summaries import GameSummary, SavedGame
from game.storage.json_documents import Document
from game.storage.notices import Notices
from game.storage.records import Record, parse_record, record_json
from game.storage.stored_file import BACKUP, StoredFile
from game.storage.writer import Writer

RECORD = ".json"
OVER = ".over"  # an empty file, so that where there is no index the unfinished games can be read first
GAME_ID = re.compile(r"[^./\\:\0][^/\\:\0]*")


@dataclass(eq=False)
class Claim:
    """Where this running copy keeps a game, and the actions that it last saw there."""

    id: str
    known: tuple[Action, ...] | None = None

    def overtaken(self, stored: Record | None, ours: tuple[Action, ...] = ()) -> bool:
        """Say whether another running copy has saved actions here that `ours` do not hold."""
        if stored is None or self.known is None:
            return False
        return stored.actions not in (self.known, ours[: len(stored.actions)])


class _Overtaken(Exception):
    """Calls off a write."""


class GameFolder:
    """Reading never waits for the lock. Whatever changes a file is for the writer to call."""

    def __init__(self, path: Path, notices: Notices, writer: Writer) -> None:
        self.path = path
        self.index = IndexFile(path / ".index", writer)
        self._notices = notices
        self._writer = writer

    def names(self) -> Iterator[str]:
        with suppress(OSError), os.scandir(self.path) as entries:
            for entry in entries:
                yield entry.name

    def stat(self, game_id: str) -> os.stat_result | None:
        for suffix in (RECORD, RECORD + BACKUP):
            with suppress(OSError):
                return os.stat(f"{self.path}/{game_id}{suffix}")  # noqa: PTH116 - four times as fast
        return None

    def read(self, game_id: str, known: GameSummary | None) -> SavedGame | None:
        store = self.store(game_id)
        if not (file := self.stat(game_id)) or not (record := store.peek(self._writer)):
            return None
        saved = stated_time(record.extras)
        if saved is None:
            # What was worked out before the folder was copied is better than anything that can be now.
            same = known and known.size == file.st_size
            saved = known.saved_us if known and same else likely_time(store.path, file)
        undated = replace(record, extras={key: value for key, value in record.extras.items() if key != SAVED})
        return SavedGame.of(game_id, undated, saved).stamped(file.st_mtime_ns, file.st_size)

    def write(self, claim: Claim, game: SavedGame) -> bool:
        """Say whether it worked. Where another copy has played on, this one moves to a file of its own."""
        saved = game.summary.saved_us

        def replacing(stored: Record | None) -> Document:
            if claim.overtaken(stored, game.record.actions):
                raise _Overtaken
            # The mark goes before the write and comes after it, so that it never lies.
            self._mark(claim.id, over=False)
            return record_json(game.record) | {SAVED: moment(saved).isoformat()}

        try:
            if not self.store(claim.id).update(replacing, saved * 1000):
                return False
        except _Overtaken:
            claim.id = new_id()
            return self.write(claim, game)
        claim.known = game.record.actions
        if game.status != "playing":
            self._mark(claim.id, over=True)
        if file := self.stat(claim.id):
            summary = game.stamped(file.st_mtime_ns, file.st_size).summary._replace(id=claim.id)
            self.index.append([index_line(claim.id, summary)])
        return True

    def erase(self, claim: Claim) -> None:
        """Delete a game for good, unless another copy has played on in it."""
        self.store(claim.id).delete(unless=claim.overtaken)
        self._note_if_gone(claim.id)

    def put_in_bin(self, game_id: str) -> None:
        self.store(game_id).move_to(self._binned(game_id))
        self._note_if_gone(game_id)

    def clear_from_bin(self, game_id: str) -> None:
        with suppress(OSError):  # a spare copy does no harm
            self._binned(game_id).unlink()

    def store(self, game_id: str) -> StoredFile[Record]:
        if not GAME_ID.fullmatch(game_id):
            raise ValueError(f"{game_id!r} is no game's id")
        return StoredFile(self.path / (game_id + RECORD), _parse, self._notices)

    def _binned(self, game_id: str) -> Path:
        return self.path / "deleted" / (game_id + RECORD)

    def _note_if_gone(self, game_id: str) -> None:
        if not self.stat(game_id):
            self._mark(game_id, over=False)
            self.index.append([index_line(game_id, None)])

    def _mark(self, game_id: str, *, over: bool) -> None:
        mark = self.path / (game_id + OVER)
        with suppress(OSError):  # a save that fails too says so
            if over:
                mark.touch()
            else:
                mark.unlink(missing_ok=True)


def _parse(path: Path, data: bytes) -> Record:
    return parse_record(path, data)[0]

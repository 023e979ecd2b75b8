"""The open database. A change is visible to queries at once, and the writer commits it later."""

import sqlite3
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from threading import Lock
from typing import Any, TypeAlias

from game.storage.errors import TooNew
from game.storage.notices import Notice, Notices
from game.storage.saves import backups
from game.storage.saves.rows import SavedGame
from game.storage.saves.statements import VALUES
from game.storage.writer import Writer

Change: TypeAlias = Callable[[sqlite3.Connection], object]

# Uncommitted games are in an in-memory table, which the view `all_games` overlays on the stored ones.
_UNSAVED = """
PRAGMA temp_store = MEMORY;
CREATE TEMP TABLE unsaved AS SELECT * FROM games LIMIT 0;
CREATE UNIQUE INDEX unsaved_id ON unsaved (id);
CREATE TEMP VIEW committed AS SELECT * FROM games WHERE id NOT IN (SELECT id FROM unsaved);
CREATE TEMP VIEW all_games AS SELECT * FROM unsaved UNION ALL SELECT * FROM committed;
"""
_CACHED_QUERIES = 64


class Database:
    """A disk error becomes a notice. Whatever is passed to `_submit` runs on the writer's thread."""

    def __init__(self, folder: Path, notices: Notices, writer: Writer) -> None:
        self.path = folder / backups.NAME
        self.too_new: TooNew | None = None
        self._folder, self._notices, self._writer = folder, notices, writer
        self._lock = Lock()
        self._pending: dict[Hashable, Change] = {}
        self._since_backup: dict[Hashable, Change] = {}  # reapplied if the backup is restored
        self._transaction: dict[Hashable, Change] | None = None
        self._damage: object = None
        self._cache: dict[Hashable, list[Any]] = {}
        self._changes = self._data_version = 0
        self._on_disk = False  # whether queries read the file, and not a copy in memory
        self._overlaid = False  # whether `unsaved` may hold anything
        self._open()

    @property
    def committed(self) -> bool:
        return not self._pending

    @property
    def revision(self) -> int:
        """Goes up whenever this process or another may have changed something."""
        self.refresh()
        return self._changes

    def refresh(self) -> None:
        """Pick up changes by the writer and by other processes, and repair any damage that was found."""
        if self._damage:
            self._repair()
        if self._overlaid and self._on_disk and not (self._pending or self._transaction):
            self._overlaid = False
            self._fetch("DELETE FROM unsaved")
            self._changed()
        for (version,) in self._fetch("PRAGMA data_version"):
            if version != self._data_version:
                self._data_version = version
                self._changed()

    def query(self, sql: str, *values: object) -> list[Any]:
        """The result is cached, so a menu may call this in every frame."""
        key = self.revision, sql, values
        if key not in self._cache:
            rows = self._fetch(sql, *values)
            if self._damage:
                self._repair()
                return self._fetch(sql, *values)
            if len(self._cache) > _CACHED_QUERIES:
                self._cache.clear()
            self._cache[key] = rows
        return self._cache[key]

    def change(self, key: Hashable, change: Change, shown: Iterable[SavedGame] = ()) -> None:
        """Queue a change, replacing any with the same key. Queries return `shown` until it is committed."""
        with self.transaction() as changes:
            changes[key] = change
            self._reader.executemany(f"REPLACE INTO unsaved {VALUES}", shown)
            self._overlaid = True
            self._changed()

    @contextmanager
    def transaction(self) -> Iterator[dict[Hashable, Change]]:
        """The changes made inside this are committed together or not at all."""
        if self._transaction is not None:
            yield self._transaction
            return
        changes = self._transaction = {}
        try:
            yield changes
        finally:
            self._transaction = None
        if changes:
            with self._lock:
                self._pending = _followed_by(self._pending, changes)
            self._submit(self.path, self._commit)

    def back_up(self) -> None:
        """Queue an integrity check of the whole file, and a backup if it passes."""
        self._submit("backup", self._back_up)

    @property
    def backup_is_behind(self) -> bool:
        return bool(self._since_backup)

    def close(self) -> None:
        self._writer.flush()
        if self._since_backup:
            self.back_up()
            self._writer.flush()
        if self._damage:
            self._repair()
        self._reader.close()

    def _changed(self) -> None:
        self._changes += 1
        self._cache.clear()

    def _fetch(self, sql: str, *values: object) -> list[Any]:
        try:
            return self._reader.execute(sql, values).fetchall()
        except sqlite3.DatabaseError as error:
            if backups.is_damage(error):
                self._damage = error
            elif getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) == sqlite3.SQLITE_ERROR:
                raise  # the statement is wrong
            else:
                self._notices.add(Notice.UNREADABLE, self.path.name, cause=f"{self.path}: {error}")
            return []

    def _open(self, damage: object = None) -> None:
        """If the file cannot be opened for writing, queries go to a copy in memory."""
        self._on_disk = self._overlaid = False
        try:
            self._restore_if_lost(damage)
            self._reader, self._on_disk = backups.open_for_writing(self.path), True
        except TooNew as error:
            self.too_new, self._reader = error, backups.copy_in_memory()
            self._notices.add(Notice.TOO_NEW, self.path.name, cause=error)
        except (OSError, sqlite3.Error) as error:
            if backups.is_damage(error) and not damage:
                return self._open(error)
            self._reader = backups.copy_in_memory(self.path, *backups.backups(self._folder))
        self._reader.executescript(_UNSAVED)
        return None

    def _is_lost(self) -> bool:
        return not (self.path.exists() and self.path.stat().st_size)

    def _restore_if_lost(self, damage: object = None) -> None:
        name, cause = self.path.name, f"{self.path}: {damage or 'the file is missing or empty'}"
        if damage:
            backups.set_aside(self._folder)
            restored = backups.restore(self._folder)
            self._notices.add(Notice.RESTORED if restored else Notice.SET_ASIDE, name, cause=cause)
        elif self._is_lost() and backups.restore(self._folder):
            self._notices.add(Notice.MISSING, name, cause=cause)

    def _repair(self) -> None:
        self._writer.flush()  # it leaves a damaged file alone, so it is idle after this
        unsaved = self._fetch("SELECT * FROM unsaved")
        self._reader.close()
        self._open(self._damage)
        self._damage = None
        self._pending, self._since_backup = _followed_by(self._since_backup, self._pending), {}
        self.change("repair", lambda _: None, unsaved)
        self._writer.flush()

    def _submit(self, key: Hashable, work: Change) -> None:
        def write() -> None:
            if self._on_disk and self._is_lost():
                self._damage = "the file is missing or empty"
            if self._damage or self.too_new:
                return
            try:
                self._restore_if_lost()
                with closing(backups.open_for_writing(self.path)) as db:
                    work(db)
            except (sqlite3.Error, TooNew) as error:
                if backups.is_damage(error):
                    if self._on_disk:
                        self._damage = error
                        return
                    self._restore_if_lost(error)  # no query has the file open
                raise OSError(f"{self.path}: {error}") from error  # so that it is tried again

        self._writer.submit(key, write)

    def _commit(self, db: sqlite3.Connection) -> None:
        with self._lock:
            changes = dict(self._pending)
        db.execute("BEGIN IMMEDIATE")
        for change in changes.values():
            change(db)
        db.execute("COMMIT")
        self._since_backup = _followed_by(self._since_backup, changes)
        with self._lock:
            self._pending = {key: new for key, new in self._pending.items() if new is not changes.get(key)}

    def _back_up(self, db: sqlite3.Connection) -> None:
        if backups.is_intact(db):
            backups.back_up(db, self._folder)
            self._since_backup = {}
        else:
            self._damage = "the integrity check failed"


def _followed_by(earlier: dict[Hashable, Change], later: dict[Hashable, Change]) -> dict[Hashable, Change]:
    return {key: change for key, change in earlier.items() if key not in later} | later

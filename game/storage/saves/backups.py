"""The database's files: opening one, keeping backups of it, and replacing a damaged one."""

import os
import shutil
import sqlite3
import time
from contextlib import closing, suppress
from datetime import date
from pathlib import Path

from game.storage.errors import TooNew
from game.storage.files import replace_file, replacing, unused_name
from game.storage.saves.migrations import migrate

NAME = "saves.db"
DAMAGED = "saves.damaged"
SIDE_FILES = ("-wal", "-shm", "-journal")
_KEPT = 3  # backups, one for each day of play
_ABANDONED_SECONDS = 3600


def is_damage(error: Exception) -> bool:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def is_intact(db: sqlite3.Connection) -> bool:
    try:
        return bool(db.execute("PRAGMA quick_check(1)").fetchone()[0] == "ok")
    except sqlite3.Error as error:
        if is_damage(error):
            return False
        raise


def connect(path: Path, options: str = "mode=rwc") -> sqlite3.Connection:
    db = sqlite3.connect(f"{path.absolute().as_uri()}?{options}", uri=True, isolation_level=None)
    db.text_factory = lambda data: data.decode(errors="replace")
    return db


def open_for_writing(path: Path) -> sqlite3.Connection:
    """Raises `TooNew` before anything is written, `OSError` or `sqlite3.Error`."""
    path.parent.mkdir(parents=True, exist_ok=True)
    db = connect(path)
    try:
        migrate(db, path)
        # With a write-ahead log a reader never waits for a writer. Closing the last connection removes it.
        db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON")
    except BaseException:
        db.close()
        raise
    return db


def copy_in_memory(*paths: Path) -> sqlite3.Connection:
    """Return a copy of the first of these that is intact, or else an empty database. Nothing is written."""
    for path in paths:
        memory = sqlite3.connect(":memory:", isolation_level=None)
        with suppress(sqlite3.Error, TooNew), closing(connect(path, "mode=ro&immutable=1")) as source:
            source.backup(memory)
            if is_intact(memory) and memory.execute("PRAGMA user_version").fetchone()[0]:
                migrate(memory, path)
                return memory
        memory.close()
    memory = sqlite3.connect(":memory:", isolation_level=None)
    migrate(memory, Path(NAME))
    return memory


def backups(folder: Path) -> list[Path]:
    """Return them newest first, by the dates in their names, which copying does not change."""
    with suppress(OSError):
        return sorted(folder.glob("backups/saves-*.db"), reverse=True)
    return []


def back_up(db: sqlite3.Connection, folder: Path) -> None:
    today = folder / "backups" / f"saves-{date.today()}.db"
    with replacing(today) as draft, closing(sqlite3.connect(draft)) as copy:
        db.backup(copy)
    older = [path for path in backups(folder) if path != today]
    for path in older[_KEPT - 1 :]:
        path.unlink(missing_ok=True)
    for path in today.parent.glob(".*.draft*"):  # a kill leaves one, but a new one may be another process's
        with suppress(FileNotFoundError):
            if time.time() - path.stat().st_mtime > _ABANDONED_SECONDS:
                path.unlink()


def set_aside(folder: Path) -> None:
    """Rename a damaged database like a conflict copy, so that its readable rows are merged back."""
    path, aside = Path(os.path.realpath(folder / NAME)), unused_name(folder / f"{DAMAGED}.db")
    for suffix in (*SIDE_FILES, ""):
        with suppress(FileNotFoundError):
            shutil.move(f"{path}{suffix}", f"{aside}{suffix}")


def restore(folder: Path) -> bool:
    """Replace the database with the newest intact backup, and return whether there was one."""
    for backup in backups(folder):
        with closing(connect(backup, "mode=ro&immutable=1")) as db:
            if backup.stat().st_size and is_intact(db):
                for suffix in SIDE_FILES:  # SQLite would apply the lost file's log to the backup
                    Path(os.path.realpath(folder / NAME) + suffix).unlink(missing_ok=True)
                replace_file(folder / NAME, backup.read_bytes())
                return True
    return False

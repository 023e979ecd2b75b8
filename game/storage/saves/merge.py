"""Merges the games and progress in a folder, from JSON files and other databases, into the profile."""

import logging
import shutil
import sqlite3
import tempfile
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import Any

from game.engine.notation import quoted
from game.storage.errors import BadFile, TooNew, Unreadable, os_error_text, unreadable_folder
from game.storage.profile import Profile
from game.storage.progress import Progress, is_progress_row, progress_from_rows
from game.storage.saves import backups, json_folder, migrations
from game.storage.saves.codecs import BOARD_CODEC, Codec
from game.storage.saves.json_folder import Item, Reader, safe_id
from game.storage.saves.rows import SavedGame
from game.storage.saves.statements import COLUMNS, add_progress, merge_game
from game.tasks import Steps

_GAMES_PER_COMMIT = 200


def all_codecs(profile: Profile) -> list[Codec]:
    return [BOARD_CODEC, *profile.codecs]


def merge_folder(profile: Profile, folder: Path) -> Steps[list[BadFile]]:
    """Merge a folder's games and progress. Returns once all is committed, or a write has failed."""
    problems, games, readers = list[BadFile](), list[SavedGame](), list[Reader]()
    for path in other_databases(profile, folder):
        readers += _database_readers(profile, path, problems)
    try:
        readers += json_folder.progress_readers(folder)
        for codec in all_codecs(profile):
            readers += codec.readers(folder / codec.folder)
    except OSError as error:
        problems.append(unreadable_folder(error.filename, error))
    for at, reader in enumerate(readers, 1):
        try:
            items = reader()
        except BadFile as error:
            problems.append(error)
            items = ()
        for item in items:
            if isinstance(item, Progress):
                profile.achieve(item)
            else:
                games.append(item)
        if len(games) >= _GAMES_PER_COMMIT or at == len(readers):
            _merge_games(profile, games)
            games = []
        yield at / len(readers)
    # Write all of it, since the profile may be ahead of a database that has been restored meanwhile.
    profile.database.change("progress", partial(add_progress, profile.progress))
    profile.database.back_up()
    profile.writer.flush()
    profile.writer.check()
    profile.database.refresh()  # if the backup found damage, this repairs it and waits for the writer
    return problems


def _merge_games(profile: Profile, games: list[SavedGame]) -> None:
    def merge_all(db: sqlite3.Connection) -> None:
        for game in games:
            merge_game(game, db)

    new = [game for game in games if not profile.games.get(game.id)]
    with profile.database.transaction():
        profile.database.change(object(), merge_all, new)
        profile.achieve(migrations.progress_in_games(games))


def other_databases(profile: Profile, folder: Path) -> list[Path]:
    """Sync programs name a conflict copy in many ways, but all keep the start and the `.db`."""
    ours = profile.database.path.resolve()
    found = (path for path in folder.glob("saves*.db*") if not path.name.endswith(backups.SIDE_FILES))
    return sorted(path for path in found if path.resolve() != ours)


def _database_readers(profile: Profile, path: Path, problems: list[BadFile]) -> list[Reader]:
    """Read a copy, since opening a database may change it. Of a damaged one, take what can be read."""
    games, progress = list[Any](), list[Any]()
    try:
        with tempfile.TemporaryDirectory() as scratch:
            copy = shutil.copyfile(path, Path(scratch, backups.NAME))
            with suppress(FileNotFoundError):
                shutil.copyfile(f"{path}-wal", f"{copy}-wal")
            with closing(backups.connect(copy)) as db:
                db.execute("PRAGMA writable_schema = ON")  # or a truncated file is rejected entirely
                migrations.migrate(db, path)
                try:
                    _read_rows(db, "SELECT name, key, value FROM progress ORDER BY name", progress)
                finally:
                    _read_rows(db, f"SELECT {COLUMNS} FROM games ORDER BY rowid", games)
    except TooNew as error:
        problems.append(error)
    except OSError as error:
        problems.append(Unreadable(path, "it cannot be read ({cause})", cause=os_error_text(error)))
    except sqlite3.Error as error:
        if path.name.startswith(backups.DAMAGED):  # the player has been told
            logging.getLogger(__name__).warning("%s: %s", path, error)
        else:
            problems.append(BadFile(path, "it cannot be read ({cause})", cause=str(error)))
    ours = set(profile.database.query("SELECT id, sequence FROM games WHERE deleted = 0"))
    new = [game for game in map(SavedGame._make, games) if (game.id, game.sequence) not in ours]
    valid = [row for row in progress if is_progress_row(*row)]
    theirs = progress_from_rows(lambda name: [row[1:] for row in valid if row[0] == name])
    return [lambda: [theirs], *(partial(_checked, profile, path, game) for game in new)]


def _read_rows(db: sqlite3.Connection, ordered: str, rows: list[Any]) -> None:
    """Reading stops at damage, so the remaining rows are then read in reverse order."""
    try:
        rows += db.execute(ordered)
    except sqlite3.DatabaseError:
        rows += db.execute(f"{ordered} DESC")
        raise


def _checked(profile: Profile, path: Path, row: SavedGame) -> list[Item]:
    """A row of another database may hold anything, so it is read as the files of an export are."""
    if not row.kind:
        return []  # where a file is cut short, SQLite reads a row of nulls
    codec = next((codec for codec in all_codecs(profile) if codec.kind == row.kind), None)
    if not codec:
        raise Unreadable(path, "it cannot be read ({cause})", cause=quoted(str(row.kind)))
    points, moves, saved = (
        each if isinstance(each, int) else 0 for each in (row.points, row.moves, row.saved)
    )
    row = row._replace(points=points, moves=moves, saved=saved, deleted=int(bool(row.deleted)))
    row = row._replace(id=safe_id(str(row.id)), document=str(row.document), subject=str(row.subject))
    return codec.check_row(path, row._replace(initials=str(row.initials or "")))

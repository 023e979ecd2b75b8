"""Export, import, and taking in what is found in the user folder at start. Each is done in small steps."""

import logging
import os
import shutil
import sqlite3
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any

from game.engine.notation import quoted
from game.storage.errors import BadFile, TooNew, Unreadable
from game.storage.files import numbered_names, replace_file, vacant_name
from game.storage.json_documents import Document, document_bytes
from game.storage.levels.tilesets import TILESET, TILESET_PICTURE
from game.storage.levels.user_folder import SUBFOLDER as LEVELS
from game.storage.notices import Notice
from game.storage.os_errors import os_error_text
from game.storage.profile import Profile
from game.storage.progress import Progress, is_progress_row, progress_from_rows, progress_json
from game.storage.safe_reading import read_bytes
from game.storage.saves import backups, json_folder, migrations
from game.storage.saves.codecs import BOARD_CODEC, Codec
from game.storage.saves.json_folder import Item, Reader, safe_id
from game.storage.saves.rows import SavedGame
from game.storage.saves.statements import COLUMNS, add_progress, merge_game
from game.storage.settings import Settings, settings_json
from game.storage.settings_file import SETTINGS, read_settings
from game.tasks import Steps

OLD_FILES = "old-saves"
_OF_THIS_SCREEN = ("fullscreen", "maximised", "window_size")
_LARGEST_LEVEL_FILE = 50_000_000
_GAMES_A_COMMIT = 200


def export_folder(profile: Profile, folder: Path) -> Steps[int]:
    """Write everything as files, and return the number of games. Raises `BadFile`."""
    if taken := next((name for name in _names(profile) if os.path.lexists(folder / name)), None):
        raise BadFile(folder, "it holds {name} already; name a new or empty folder", name=taken)
    if profile.database.too_new:
        raise profile.database.too_new
    games, problems = profile.games.select("1 ORDER BY sequence"), list[BadFile]()
    files = _exported(profile, games)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for at, (name, document) in enumerate(files):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(document_bytes(document))
            yield at / (len(games) + 3)
        (folder / SETTINGS).write_bytes(document_bytes(settings_json(profile.settings)))
        yield from _copy_levels(profile.folder, folder, problems)
    except OSError as error:
        raise _cannot_save(folder, error) from None
    if problems:
        raise problems[0]
    return len(games)


def import_folder(profile: Profile, folder: Path) -> Steps[list[BadFile]]:
    """Merge an export or a user folder into ours, and return the files that could not be read."""
    try:
        if not folder.is_dir():
            raise BadFile(folder, "there is no such folder")
        if not (any((folder / name).exists() for name in _names(profile)) or _databases(profile, folder)):
            raise BadFile(folder, "it is neither an export nor a user folder")
    except OSError as error:
        raise Unreadable(folder, "the folder cannot be read ({cause})", cause=os_error_text(error)) from None
    if profile.database.too_new:
        raise profile.database.too_new
    problems = yield from _merge(profile, folder)
    try:
        yield from _copy_levels(folder, profile.folder, problems)
        if not profile.database.committed:
            raise profile.writer.refusal or OSError()
    except OSError as error:
        raise _cannot_save(profile.folder, error) from None
    try:
        theirs, default = read_settings(folder / SETTINGS)[0], Settings()
    except BadFile as error:
        return problems + [error] * (folder / SETTINGS).exists()
    unset = [name for name in Settings.__slots__ if getattr(profile.settings, name) == getattr(default, name)]
    profile.change(**{name: getattr(theirs, name) for name in unset if name not in _OF_THIS_SCREEN})
    return problems


def loose_saves(profile: Profile) -> list[Path]:
    """Return the saves in the user folder that are not the database: old files, and conflict copies."""
    folder = profile.folder
    with suppress(OSError):
        old = [folder / codec.folder for codec in _codecs(profile) if (folder / codec.folder).is_dir()]
        return [*old, *json_folder.progress_files(folder), *_databases(profile, folder)]
    return []


def merge_loose_saves(profile: Profile) -> Steps[None]:
    """Merge them, and only then move them aside. If that is cut short, doing it again is harmless."""
    found = loose_saves(profile)
    problems = (yield from _merge(profile, profile.folder)) if found else []
    for error in problems:
        profile.notices.add(_notice(error), Path(error.path).name, cause=error)
    if found and profile.database.committed:
        unread = [Path(error.path) for error in problems if isinstance(error, TooNew | Unreadable)]
        done = [path for path in found if not any(each.is_relative_to(path) for each in unread)]
        profile.writer.submit(OLD_FILES, partial(_move_aside, done, profile.folder / OLD_FILES))


def _codecs(profile: Profile) -> list[Codec]:
    return [BOARD_CODEC, *profile.codecs]


def _names(profile: Profile) -> list[str]:
    """Of all that an export or a user folder has at its top."""
    return ["progress.json", *(codec.folder for codec in _codecs(profile)), LEVELS, SETTINGS, backups.NAME]


def _exported(profile: Profile, games: list[SavedGame]) -> Iterator[tuple[str, Document]]:
    yield "progress.json", progress_json(profile.progress)
    for codec in _codecs(profile):
        own = [game for game in games if game.kind == codec.kind]
        yield from ((f"{codec.folder}/{name}", each) for name, each in codec.exported(own, profile.progress))


def _notice(error: BadFile) -> Notice:
    if isinstance(error, TooNew | Unreadable):
        return Notice.TOO_NEW if isinstance(error, TooNew) else Notice.UNREADABLE
    return Notice.SET_ASIDE


def _move_aside(paths: Iterable[Path], parent: Path) -> None:
    target = vacant_name(parent / f"{datetime.now():%Y%m%d-%H%M%S}")
    for path in paths:
        target.mkdir(parents=True, exist_ok=True)
        for name in (path.name, *(path.name + suffix for suffix in backups.SIDE_FILES)):
            with suppress(FileNotFoundError):
                path.with_name(name).rename(target / name)


def _merge(profile: Profile, folder: Path) -> Steps[list[BadFile]]:
    """This ends once all is committed, or the disk has refused."""
    problems, games, readers = list[BadFile](), list[SavedGame](), list[Reader]()
    for path in _databases(profile, folder):
        readers += _database_readers(profile, path, problems)
    try:
        readers += json_folder.progress_readers(folder)
        for codec in _codecs(profile):
            readers += codec.readers(folder / codec.folder)
    except OSError as error:
        cause = os_error_text(error)
        problems.append(Unreadable(error.filename, "the folder cannot be read ({cause})", cause=cause))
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
        if len(games) >= _GAMES_A_COMMIT or at == len(readers):
            _merge_games(profile, games)
            games = []
        yield at / len(readers)
    # All of it, since the profile may know of more than a database that has been restored meanwhile.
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


def _databases(profile: Profile, folder: Path) -> list[Path]:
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
                db.execute("PRAGMA writable_schema = ON")  # or a file that is cut short is refused whole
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
    sound = [row for row in progress if is_progress_row(*row)]
    theirs = progress_from_rows(lambda name: [row[1:] for row in sound if row[0] == name])
    return [lambda: [theirs], *(partial(_checked, profile, path, game) for game in new)]


def _read_rows(db: sqlite3.Connection, ordered: str, rows: list[Any]) -> None:
    """Reading stops at damage, so then the rows behind it are read from the other end."""
    try:
        rows += db.execute(ordered)
    except sqlite3.DatabaseError:
        rows += db.execute(f"{ordered} DESC")
        raise


def _checked(profile: Profile, path: Path, row: SavedGame) -> list[Item]:
    """A row of another database may hold anything, so it is read as the files of an export are."""
    if not row.kind:
        return []  # where a file is cut short, SQLite reads a row of nulls
    codec = next((codec for codec in _codecs(profile) if codec.kind == row.kind), None)
    if not codec:
        raise Unreadable(path, "it cannot be read ({cause})", cause=quoted(str(row.kind)))
    points, moves, saved = (
        each if isinstance(each, int) else 0 for each in (row.points, row.moves, row.saved)
    )
    row = row._replace(points=points, moves=moves, saved=saved, deleted=int(bool(row.deleted)))
    row = row._replace(id=safe_id(str(row.id)), document=str(row.document), subject=str(row.subject))
    return codec.check_row(path, row._replace(initials=str(row.initials or "")))


def _copy_levels(source: Path, target: Path, problems: list[BadFile]) -> Iterator[float]:
    """A file that differs from its namesake is kept beside it, under a numbered name."""
    supplied = {TILESET.name, TILESET_PICTURE.name}
    for path in sorted((source / LEVELS).rglob("[!.]*")):
        wanted = target / path.relative_to(source)
        if path.is_dir() or (path.name in supplied and wanted.exists()):
            continue
        try:
            data = read_bytes(path, _LARGEST_LEVEL_FILE)
        except BadFile as error:
            problems.append(error)
            continue
        copy = next(each for each in numbered_names(wanted) if not each.exists() or each.read_bytes() == data)
        if not copy.exists():
            replace_file(copy, data)
        yield 1


def _cannot_save(folder: Path, error: OSError) -> BadFile:
    return BadFile(folder, "nothing can be saved here ({cause})", cause=os_error_text(error))

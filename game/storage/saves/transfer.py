"""Export, import, and merging the saves found in the user folder at start. Each runs in small steps."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path

from game.storage.errors import BadFile, TooNew, Unreadable, os_error_text, unreadable_folder
from game.storage.files import numbered_names, replace_file, unused_name
from game.storage.json_documents import Document, document_bytes
from game.storage.levels.tilesets import TILESET, TILESET_PICTURE
from game.storage.levels.user_folder import SUBFOLDER as LEVELS
from game.storage.notices import notice_for
from game.storage.profile import Profile
from game.storage.progress import progress_json
from game.storage.safe_reading import read_bytes
from game.storage.saves import backups, json_folder
from game.storage.saves.merge import all_codecs, merge_folder, other_databases
from game.storage.saves.rows import SavedGame
from game.storage.settings import Settings, settings_json
from game.storage.settings_file import SETTINGS, read_settings
from game.tasks import Steps

OLD_FILES = "old-saves"
_WINDOW_SETTINGS = ("fullscreen", "maximised", "window_size")
_LARGEST_LEVEL_FILE = 50_000_000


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
        if not (
            any((folder / name).exists() for name in _names(profile)) or other_databases(profile, folder)
        ):
            raise BadFile(folder, "it is neither an export nor a user folder")
    except OSError as error:
        raise unreadable_folder(folder, error) from None
    if profile.database.too_new:
        raise profile.database.too_new
    problems = yield from merge_folder(profile, folder)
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
    profile.change(**{name: getattr(theirs, name) for name in unset if name not in _WINDOW_SETTINGS})
    return problems


def loose_saves(profile: Profile) -> list[Path]:
    """Return the saves in the user folder that are not the database: old files, and conflict copies."""
    folder = profile.folder
    with suppress(OSError):
        old = [folder / codec.folder for codec in all_codecs(profile) if (folder / codec.folder).is_dir()]
        return [*old, *json_folder.progress_files(folder), *other_databases(profile, folder)]
    return []


def merge_loose_saves(profile: Profile) -> Steps[None]:
    """Merge them before moving them aside, so that an interrupted merge can safely be repeated."""
    found = loose_saves(profile)
    problems = (yield from merge_folder(profile, profile.folder)) if found else []
    for error in problems:
        profile.notices.add(notice_for(error), Path(error.path).name, cause=error)
    if found and profile.database.committed:
        unread = [Path(error.path) for error in problems if isinstance(error, TooNew | Unreadable)]
        done = [path for path in found if not any(each.is_relative_to(path) for each in unread)]
        profile.writer.submit(OLD_FILES, partial(_move_aside, done, profile.folder / OLD_FILES))


def _names(profile: Profile) -> list[str]:
    """Return the top-level names in an export or a user folder."""
    return ["progress.json", *(codec.folder for codec in all_codecs(profile)), LEVELS, SETTINGS, backups.NAME]


def _exported(profile: Profile, games: list[SavedGame]) -> Iterator[tuple[str, Document]]:
    yield "progress.json", progress_json(profile.progress)
    for codec in all_codecs(profile):
        own = [game for game in games if game.kind == codec.kind]
        yield from ((f"{codec.folder}/{name}", each) for name, each in codec.exported(own, profile.progress))


def _move_aside(paths: Iterable[Path], parent: Path) -> None:
    target = unused_name(parent / f"{datetime.now():%Y%m%d-%H%M%S}")
    for path in paths:
        target.mkdir(parents=True, exist_ok=True)
        for name in (path.name, *(path.name + suffix for suffix in backups.SIDE_FILES)):
            with suppress(FileNotFoundError):
                path.with_name(name).rename(target / name)


def _copy_levels(source: Path, target: Path, problems: list[BadFile]) -> Iterator[float]:
    """A file that differs from an existing one of the same name is copied under a numbered name."""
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

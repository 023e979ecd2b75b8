"""Reading a folder of JSON files, which is both an export and the user folder of the 1.x releases."""

import os
import re
import time
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path
from typing import TypeAlias, TypeVar

from game.storage import progress as progress_file
from game.storage.errors import BadFile, TooNew, Unreadable, as_bad_file
from game.storage.json_documents import MOST_BYTES, parse_document, with_keys
from game.storage.progress import Progress, progress_of
from game.storage.safe_reading import read_bytes
from game.storage.saves import migrations
from game.storage.saves.rows import EPOCH, SavedGame, document_text

T = TypeVar("T")
Item: TypeAlias = SavedGame | Progress
Reader: TypeAlias = Callable[[], Iterable[Item]]  # of one file; it may raise `BadFile`

# A sync program appends to file names, so any text after one of our own ids is ignored.
_OUR_ID = re.compile(r"(\d{8}-\d{6}|run)-[0-9a-f]{8}(~[0-9a-f]{8})?")
_BACKUP = ".bak"


def progress_files(folder: Path) -> list[Path]:
    return sorted(folder.glob("progress*.[jJ][sS][oO][nN]*"))


def progress_readers(folder: Path) -> list[Reader]:
    def read(path: Path, data: bytes) -> list[Item]:
        document = with_keys(parse_document(path, data), progress_file.KEYS)
        return [migrations.upgraded_progress(progress_of(path, document), document)]

    return readers_in(folder, "progress*", read)


def readers_in(folder: Path, pattern: str, read: Callable[[Path, bytes], list[Item]]) -> list[Reader]:
    """Return a reader for each JSON file whose name fits. Listing the folder may raise `OSError`."""
    return [partial(_read, path, read) for path in _listing(folder, pattern)]


def read_game(
    check: Callable[[str, Path, bytes], SavedGame],
    game_id: str,
    path: Path,
    data: bytes,
    times: Mapping[str, int],
) -> SavedGame:
    """`times` are for games that do not say when they were saved."""
    document = parse_document(path, data)
    stated = _stated_time(document.pop("saved", None))
    game = check(game_id, path, document_text(document).encode())
    saved = stated or times.get(game_id) or migrations.time_of_undated(path)
    return dated(game, saved)._replace(deleted=int(path.parent.name == "deleted"))


def dated(game: SavedGame, saved: int) -> SavedGame:
    """A game dated in the future must not sort above those that are played from now on."""
    saved = max(1, min(saved, 2 * 10**17))
    return game._replace(saved=saved, sequence=min(saved, time.time_ns() // 1000))


def safe_id(name: str) -> str:
    """Return an id that is a valid file name on every system."""
    ours = _OUR_ID.match(name)
    return ours[0] if ours else re.sub(r"[^\w ()~-]", "_", name)[:60] or "_"


def file_id(path: Path) -> str:
    return safe_id(re.split(r"(?i)\.json", path.name)[0])


def _stated_time(text: object) -> int | None:
    with suppress(ValueError, OverflowError, OSError):
        moment = datetime.fromisoformat(str(text).strip())
        return ((moment if moment.tzinfo else moment.astimezone()) - EPOCH) // timedelta(microseconds=1)
    return None


def _listing(folder: Path, pattern: str) -> list[Path]:
    """A backup is listed under the name of its file, which may be missing."""
    try:
        names = {path.name.removesuffix(_BACKUP) for path in folder.iterdir()}
    except (FileNotFoundError, NotADirectoryError):
        return []
    wanted = re.compile(rf"(?!\.){pattern.replace('*', '.*')}\.json(?!.*\.(bak|damaged))", re.IGNORECASE)
    return [folder / name for name in sorted(filter(wanted.match, names))]


def _read(path: Path, read: Callable[[Path, bytes], T]) -> T:
    """Read a file, or its backup if it is damaged or missing."""

    def attempt(file: Path) -> T:
        with as_bad_file(file):
            return read(file, read_bytes(file, progress_file.MOST_BYTES if big else MOST_BYTES))

    big, backup = path.name.startswith("progress"), path.with_name(path.name + _BACKUP)
    if not os.path.lexists(path):
        return attempt(backup)
    try:
        return attempt(path)
    except BadFile as error:
        if not isinstance(error, TooNew | Unreadable):
            with suppress(BadFile):
                return attempt(backup)
        raise

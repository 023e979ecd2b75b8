"""Saves as a folder of JSON files, which is both an export and the user folder of the 1.x releases."""

import json
import os
import re
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from datetime import datetime, timedelta
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import TypeAlias, TypeVar

from game.modes.rush.records import KIND as RUSH
from game.modes.rush.records import parse_checked_run, parse_run, run_json, saved_run
from game.modes.rush.score_file import parse_scores, scores_json
from game.storage import progress as progress_file
from game.storage.errors import BadFile, TooNew, Unreadable
from game.storage.json_documents import MOST_BYTES, BadValue, Document, parse_document, with_keys
from game.storage.progress import Progress, progress_json, progress_of
from game.storage.records import parse_record
from game.storage.safe_reading import read_bytes
from game.storage.saves import migrations
from game.storage.saves.rows import BOARD_GAME, EPOCH, NO_DOCUMENT, SavedGame, board_game, document_text

T = TypeVar("T")
Item: TypeAlias = SavedGame | Progress
Reader: TypeAlias = Callable[[], Iterable[Item]]  # of one file; it may raise `BadFile`

FOLDERS = ("games", "rush")
# A sync program adds to a file's name, so whatever follows one of our own ids is left out.
_OUR_ID = re.compile(r"(\d{8}-\d{6}|run)-[0-9a-f]{8}(~[0-9a-f]{8})?")
_BACKUP = ".bak"


def progress_files(folder: Path) -> list[Path]:
    return sorted(folder.glob("progress*.json*"))


def readers(folder: Path) -> list[Reader]:
    """Return a reader for each file in a folder. Listing it may raise `OSError`."""
    times, scores, runs = migrations.indexed_times(folder / "games"), dict[str, SavedGame](), set[str]()

    def read_progress(path: Path, data: bytes) -> list[Item]:
        document = with_keys(parse_document(path, data), progress_file.KEYS)
        return [migrations.upgraded_progress(progress_of(path, document), document)]

    def read_scores(path: Path, data: bytes) -> list[Item]:
        entries, heights = parse_scores(path, data)
        scores.update({entry.id: entry for entry in entries})
        return [Progress(heights=heights)]

    def read_game(kind: str, path: Path, data: bytes) -> list[Item]:
        document = parse_document(path, data)
        stated = _stated_time(document.pop("saved", None))
        game_id = _id_of(path, document) if kind == RUSH else safe_id(path.name.partition(".json")[0])
        game = game_of(game_id, kind, path, document_text(document).encode(), scores.get(game_id))
        scores.pop(game_id, None)
        if kind == RUSH and path.name.startswith("last") and game.document in runs:
            return []  # it is in a table too
        if kind == RUSH:
            runs.add(game.document)
        saved = stated or times.get(game_id) or migrations.time_of_undated(path)
        return [dated(game, saved)._replace(deleted=int(path.parent.name == "deleted"))]

    def each(name: str, pattern: str, read: Callable[[Path, bytes], list[Item]]) -> list[Reader]:
        return [partial(_read, path, read) for path in _listing(folder / name, pattern)]

    return [
        *each("", "progress*", read_progress),
        *each("rush", "scores*", read_scores),
        *each("games", "*", partial(read_game, BOARD_GAME)),
        *each("games/deleted", "*", partial(read_game, BOARD_GAME)),
        *each("rush/runs", "*", partial(read_game, RUSH)),
        *each("rush/runs/deleted", "*", partial(read_game, RUSH)),
        *each("rush", "current*", partial(read_game, RUSH)),
        lambda: [dated(entry, 0)._replace(deleted=1) for entry in scores.values()],  # whose runs are lost
    ]


def game_of(game_id: str, kind: str, path: Path, data: bytes, score: SavedGame | None = None) -> SavedGame:
    """Check a game by playing it through, or raise `BadFile`. A run that has its `score` is only read."""
    if kind == BOARD_GAME:
        return board_game(game_id, parse_record(path, data)[0])
    if score:
        return score._replace(document=document_text(run_json(parse_run(path, data))))
    return saved_run(game_id, *parse_checked_run(path, data))


def dated(game: SavedGame, saved: int) -> SavedGame:
    """A game from the future must not stay above those that are played from now on."""
    saved = max(1, min(saved, 2 * 10**17))
    return game._replace(saved=saved, sequence=min(saved, time.time_ns() // 1000))


def safe_id(name: str) -> str:
    """Return an id that is a file name on every system."""
    ours = _OUR_ID.match(name)
    return ours[0] if ours else re.sub(r"[^\w ()~-]", "_", name)[:60] or "_"


def _id_of(path: Path, document: Document) -> str:
    """The files `current` and `last` of the 1.x releases do not say which run they are."""
    if not path.name.startswith(("current", "last")):
        return safe_id(path.name.partition(".json")[0])
    if isinstance(stated := document.get("id"), str):
        return safe_id(stated)
    name = repr((path.name.startswith("last"), document.get("seed")))
    return f"run-{sha256(name.encode()).hexdigest()[:8]}"


def _stated_time(text: object) -> int | None:
    with suppress(ValueError, OverflowError, OSError):
        moment = datetime.fromisoformat(str(text).strip())
        return ((moment if moment.tzinfo else moment.astimezone()) - EPOCH) // timedelta(microseconds=1)
    return None


def _listing(folder: Path, pattern: str) -> list[Path]:
    """A backup stands for its file, which may be missing."""
    try:
        names = {path.name.removesuffix(_BACKUP) for path in folder.iterdir()}
    except (FileNotFoundError, NotADirectoryError):
        return []
    wanted = re.compile(rf"(?!\.){pattern.replace('*', '.*')}\.json(?!.*\.(bak|damaged))")
    return [folder / name for name in sorted(filter(wanted.match, names))]


def _read(path: Path, read: Callable[[Path, bytes], T]) -> T:
    """Read a file, or its backup if it is damaged or missing."""

    def attempt(file: Path) -> T:
        try:
            return read(file, read_bytes(file, progress_file.MOST_BYTES if big else MOST_BYTES))
        except BadValue as error:
            raise BadFile(file, error.cause) from None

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


def exported(games: list[SavedGame], progress: Progress) -> Iterator[tuple[str, Document]]:
    """Yield each file of an export by its name. `games` come oldest first."""
    yield "progress.json", progress_json(progress)
    runs = [game for game in games if game.kind == RUSH]
    if runs or progress.heights:
        yield "rush/scores.json", scores_json(runs, progress.heights)
    newest = {game.status: game for game in runs if not game.deleted}
    for game in games:
        if game.document == NO_DOCUMENT:
            continue
        try:
            document = json.loads(game.document) | {"saved": game.saved_at.isoformat()}
        except ValueError:  # damage that SQLite cannot see; the text is all that is left of it
            document = {"damaged": game.document}
        folder = ("rush/runs" if game.kind == RUSH else "games") + "/deleted" * bool(game.deleted)
        if game is newest.get("playing"):
            yield "rush/current.json", document | {"id": game.id}
            continue
        yield f"{folder}/{game.id}.json", document
        if game is newest.get("lost"):
            yield "rush/runs/last.json", document | {"id": game.id}

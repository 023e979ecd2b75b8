"""Everything that is kept for the player. Trouble with the disk becomes a notice, and play goes on."""

import threading
from collections.abc import Mapping
from dataclasses import asdict, replace
from pathlib import Path

from game.storage.crashes import log_crash
from game.storage.json_documents import Document
from game.storage.levels.level_folder import LevelFolder
from game.storage.notices import Notice, Notices
from game.storage.progress import MOST_BYTES, Progress, parse_progress, progress_json
from game.storage.records import Record
from game.storage.rush_store import RushStore
from game.storage.saved_games import SavedGames
from game.storage.settings import FORMAT, checked, parse_settings, settings_of
from game.storage.stored_file import StoredFile
from game.storage.writer import Writer


class Profile:
    """A change shows here at once, and reaches the disk when the writer gets to it."""

    def __init__(self, folder: Path, writer: Writer | None = None) -> None:
        self.folder = folder
        self.writer = writer or Writer()
        self._lock = threading.Lock()  # for what the writer changes too; never held while on the disk
        self._notices = Notices()
        self.games = SavedGames(folder / "games", self._notices, self.writer)
        self.rush = RushStore(folder / "rush", self._notices, self.writer)
        self.levels = LevelFolder(folder, self._notices, self.writer)

        self._settings_file = StoredFile(folder / "settings.json", parse_settings, self._notices)
        self._unsaved_settings: Document = {}
        self.settings, faults = settings_of(self._settings_file.load() or {})
        for name, fault in faults.items():
            self._notices.add(Notice.BAD_SETTING, name, cause=f"{self._settings_file.path}: {fault}")

        self._progress_file = StoredFile(
            folder / "progress.json", self._parse_progress, self._notices, MOST_BYTES
        )
        self._progress_read: tuple[bytes | None, Progress, Document] = None, Progress(), {}
        self._progress_refused = False
        stored = self._progress_file.load()
        self.progress = stored[0] if stored else Progress()

    def take_notices(self) -> list[str]:
        """Return what the player has yet to be told, in the language of this moment."""
        return self._notices.take()

    def change(self, **fields: object) -> None:
        """Change settings and save them. A value that no setting can have raises `ValueError`."""
        values = {name: checked(name, value) for name, value in fields.items()}
        with self._lock:
            self._unsaved_settings |= values
            self.settings = replace(self.settings, **values)
        self.writer.submit(self._settings_file.path, self._write_settings)

    def level_won(
        self, level_id: str, moves: int, unaided: bool, drops: int = 0, *, unhinted: bool = False
    ) -> None:
        self._achieve(
            Progress(
                {level_id: moves},
                frozenset([level_id] if unaided else []),
                drops={level_id: drops} if drops else {},
                unhinted=frozenset([level_id] if unhinted and not unaided else []),
            )
        )

    def deal_played(self, key: str, points: int = 0, medal: int = 0, *, unaided: bool = False) -> None:
        """Note that a deal has been seen, and what a win on it earned."""
        scores = {key: points}
        self._achieve(
            Progress(
                scores=scores, unaided_scores=scores if unaided else {}, medals={key: medal} if medal else {}
            )
        )

    def deals_played(self, scores: Mapping[str, int], medals: Mapping[str, int]) -> None:
        self._achieve(Progress(scores=scores, medals=medals))

    def tip_seen(self, name: str) -> None:
        self._achieve(Progress(tips=frozenset([name])))

    def log_crash(self, error: BaseException, record: Record | None) -> Path | None:
        """Write a log of an unexpected error, and return where it is, or None if no folder takes it."""
        return log_crash(self.folder / "logs", error, record)

    def _achieve(self, news: Progress) -> None:
        if self._add_progress(news) or self._progress_refused:
            self.writer.submit(self._progress_file.path, self._write_progress)

    def _add_progress(self, news: Progress) -> bool:
        """Say whether any of it was new."""
        with self._lock:
            before, self.progress = self.progress, self.progress.merged(news)
            return self.progress != before

    def _write_settings(self) -> None:
        with self._lock:
            settings, changes = self.settings, dict(self._unsaved_settings)

        def changed(stored: Document | None) -> Document:
            # Only what was changed here is written over, so another running copy's changes stay.
            return {"format": FORMAT} | asdict(settings) | (stored or {}) | changes

        if self._settings_file.update(changed):
            with self._lock:
                for name, value in changes.items():
                    if self._unsaved_settings[name] == value:  # not changed again meanwhile
                        del self._unsaved_settings[name]

    def _parse_progress(self, path: Path, data: bytes) -> tuple[Progress, Document]:
        """After years, parsing holds the interpreter for several frames, so known bytes are spared it."""
        if data == self._progress_file.written:
            return self.progress, self._progress_read[2]
        if data != self._progress_read[0]:
            self._progress_read = data, *parse_progress(path, data)
        return self._progress_read[1:]

    def _write_progress(self) -> None:
        def merged(stored: tuple[Progress, Document] | None) -> Document:
            theirs, document = stored or (Progress(), {})
            self._add_progress(theirs)
            return document | progress_json(self.progress)

        self._progress_refused = not self._progress_file.update(merged)

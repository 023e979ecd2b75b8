"""All of the player's stored data. A disk error becomes a notice, and the game continues."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.storage.crashes import log_crash
from game.storage.json_documents import Document
from game.storage.levels.level_folder import LevelFolder
from game.storage.notices import Notice, Notices
from game.storage.progress import Progress, progress_from_rows
from game.storage.saves.codecs import ModeCodec
from game.storage.saves.database import Database
from game.storage.saves.games import SavedGames
from game.storage.saves.statements import add_progress
from game.storage.settings import checked
from game.storage.settings_file import SettingsFile
from game.storage.writer import Writer

_FIRST_BACKUP, _BACKUP_EVERY = 3, 300  # seconds
_WARN_AFTER = 2  # seconds of failed writes; a virus scanner locks a file for less


class Profile:
    """A change is visible here at once, and the writer saves it later."""

    def __init__(self, folder: Path, writer: Writer | None = None, codecs: Sequence[ModeCodec] = ()) -> None:
        self.folder = folder
        self.codecs = codecs
        self.writer = writer or Writer()
        self.notices = Notices()
        self.database = Database(folder, self.notices, self.writer)
        self.games = SavedGames(self.database, self.notices)
        self.levels = LevelFolder(folder, self.notices, self.writer)
        self.progress = progress_from_rows(
            partial(self.database.query, "SELECT key, value FROM progress WHERE name = ?")
        )
        self._settings_file = SettingsFile(folder, self.notices)
        self.settings = self._settings_file.load()
        self._changed_settings: Document = {}
        self._seconds = self._refused_for = 0
        if self._settings_file.damaged:
            self.change()

    def take_notices(self) -> list[str]:
        """Return and clear the pending notices, in the current language."""
        return self.notices.take()

    def every_second(self) -> None:
        """Retry failed writes, and keep the backup up to date."""
        self._seconds += 1
        self._refused_for = self._refused_for + 1 if self.writer.refusal else 0
        if self._refused_for >= _WARN_AFTER:
            self.notices.add(Notice.CANNOT_SAVE, cause=f"cannot save: {self.writer.refusal}")
        if self._refused_for:
            self.writer.retry()
        due = self._seconds % _BACKUP_EVERY == 0 and self.database.backup_is_behind
        if due or self._seconds == _FIRST_BACKUP:
            self.database.back_up()
        self.database.refresh()

    def close(self) -> None:
        """Flush all writes. If any failed, `writer.refusal` holds the error afterwards."""
        self.database.close()

    def change(self, **fields: object) -> None:
        """Change settings and save them. A value that no setting can have raises `ValueError`."""
        values = {name: checked(name, value) for name, value in fields.items()}
        self.settings = replace(self.settings, **values)
        self._changed_settings = self._changed_settings | values
        self.writer.submit(self._settings_file, partial(self._settings_file.write, self._changed_settings))

    def achieve(self, news: Progress) -> None:
        before, self.progress = self.progress, self.progress.merged(news)
        if self.progress != before:
            self.database.change(object(), partial(add_progress, news))

    def level_won(
        self, level_id: str, moves: int, unaided: bool, drops: int = 0, *, unhinted: bool = False
    ) -> None:
        self.achieve(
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
        self.achieve(
            Progress(
                scores=scores, unaided_scores=scores if unaided else {}, medals={key: medal} if medal else {}
            )
        )

    def tip_seen(self, name: str) -> None:
        self.achieve(Progress(tips=frozenset([name])))

    def log_crash(self, error: BaseException, record: Document | None) -> Path | None:
        """Write a crash log and return its path, or None if no folder is writable."""
        return log_crash(self.folder / "logs", error, record)

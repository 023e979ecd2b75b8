"""settings.json and its backup. A file that cannot be parsed is never overwritten."""

import os
import shutil
from pathlib import Path

from game.storage.errors import BadFile, TooNew, Unreadable, as_bad_file
from game.storage.files import replace_file, unused_name
from game.storage.json_documents import MOST_BYTES, BadValue, Document, document_bytes
from game.storage.notices import Notice, Notices, notice_for
from game.storage.safe_reading import read_bytes
from game.storage.settings import Settings, parse_settings, settings_json, settings_of

SETTINGS = "settings.json"


def read_settings(path: Path) -> tuple[Settings, dict[str, BadValue]]:
    """Return the settings, and what was wrong with any that got its default. Raises `BadFile`."""
    with as_bad_file(path):
        return settings_of(parse_settings(path, read_bytes(path, MOST_BYTES)))


class SettingsFile:
    def __init__(self, folder: Path, notices: Notices) -> None:
        self.path, self._backup = folder / SETTINGS, folder / f"{SETTINGS}.bak"
        self._notices = notices
        self.damaged = False  # as it was loaded; the next write sets it aside

    def load(self) -> Settings:
        settings, failure = self._read()
        if failure:
            self.damaged |= not isinstance(failure, TooNew | Unreadable)
            self._notices.add(notice_for(failure, restored=bool(settings)), SETTINGS, cause=failure)
        elif settings and not self.path.exists():
            self._notices.add(Notice.MISSING, SETTINGS, cause=f"{self.path}: the file is missing")
        return settings or Settings()

    def write(self, changes: Document) -> None:
        """Only the changes are written over the stored settings, so another process's changes stay."""
        stored, failure = self._read()
        if isinstance(failure, TooNew):
            return
        if isinstance(failure, Unreadable):
            raise OSError(str(failure))
        if failure:
            shutil.move(self.path.resolve(), unused_name(self.path.with_name("settings.damaged.json")))
        data = document_bytes(settings_json(stored or Settings()) | changes)
        replace_file(self.path, data)
        replace_file(self._backup, data)

    def _read(self) -> tuple[Settings | None, BadFile | None]:
        """Return the file's settings or else the backup's, and why a file that exists cannot be used."""
        failure = None
        for path in filter(os.path.exists, (self.path, self._backup)):
            try:
                settings, faults = read_settings(path)
            except BadFile as error:
                failure = error if path == self.path else failure
                continue
            for name, fault in faults.items():
                self._notices.add(Notice.BAD_SETTING, name, cause=f"{path}: {fault}")
            return settings, failure
        return None, failure

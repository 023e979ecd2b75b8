"""One stored file: written atomically, backed up, and never overwritten unless it was understood."""

import itertools
import os
import time
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Generic, TypeVar

from game.storage.errors import BadFile, TooNew, Unreadable
from game.storage.held_files import move_file, remove_file, when_free
from game.storage.json_documents import MOST_BYTES, BadValue, document_bytes
from game.storage.notices import Notice, Notices
from game.storage.safe_reading import read_bytes
from game.storage.safe_writing import locked, overwrite_file, replace_file
from game.storage.writer import Writer

T = TypeVar("T")

BACKUP = ".bak"


class StoredFile(Generic[T]):
    """Trouble with the disk becomes a notice, never an exception.

    `parse` turns the file's bytes into a value. It raises `TooNew`, or `BadFile` or `BadValue` for damage.
    """

    def __init__(
        self, path: Path, parse: Callable[[Path, bytes], T], notices: Notices, most_bytes: int = MOST_BYTES
    ) -> None:
        self._most_bytes = most_bytes
        self.written: bytes | None = None  # last, through this object
        self.path = path
        self.backup = path.with_name(path.name + BACKUP)
        self._parse = parse
        self._notices = notices

    def load(self) -> T | None:
        """Return what is stored, or None if nothing usable is."""
        try:
            return self._read(self.path)[0]
        except BadFile as error:
            trouble = error
        if not (os.path.lexists(self.path) or os.path.lexists(self.backup)):
            return None
        try:
            # Look again under the lock: another running copy may be mending the same file.
            with locked(self.path.parent):
                return self._mended()
        except (TooNew, Unreadable) as error:
            self._leave_alone(error)
        except OSError as error:
            self._cannot_save(error)
            return self._without_mending(trouble)
        return None

    def peek(self, mender: Writer) -> T | None:
        """Return what `load` would, but take no lock: any mending, and telling of it, is left to `mender`."""
        try:
            return self._read(self.path)[0]
        except BadFile as trouble:
            left_alone = isinstance(trouble, TooNew | Unreadable) and os.path.lexists(self.path)
        mender.submit((self.path, "mend"), self.load)
        try:
            return None if left_alone else self._read(self.backup)[0]
        except BadFile:
            return None

    def update(self, change: Callable[[T | None], Mapping[str, object]], saved_ns: int | None = None) -> bool:
        """Store the document that `change` makes of what is there now, and say whether that worked."""
        try:
            with locked(self.path.parent):
                self.write(change(self._mended()), saved_ns)
        except (TooNew, Unreadable) as error:
            self._leave_alone(error)
        except OSError as error:
            self._cannot_save(error)
        else:
            return True
        return False

    def write(self, document: Mapping[str, object], saved_ns: int | None = None) -> None:
        """Write the file, with the lock already held, or raise `OSError`. It is dated `saved_ns`, or now."""
        data, now = document_bytes(document), saved_ns or time.time_ns()
        if len(data) > self._most_bytes:
            raise OSError("it would be too large to read back")
        replace_file(self.path, data, now)
        self.written = data
        # The backup is the newest good version, not the one before it, so that damage costs nothing.
        # The file itself is safe on the disk by now, so a power cut can spoil at most one of the two.
        try:
            overwrite_file(self.backup, data, now)
        except OSError as error:
            self._cannot_save(error)

    def delete(self, unless: Callable[[T | None], bool] | None = None) -> None:
        try:
            with locked(self.path.parent):
                if unless and unless(self._mended()):
                    return
                remove_file(self.backup)  # first, or it would bring the file back
                remove_file(self.path)
        except (TooNew, Unreadable) as error:
            self._leave_alone(error)
        except OSError as error:
            self._cannot_save(error)

    def move_to(self, target: Path) -> None:
        """Take the file out of use, but keep it."""
        try:
            with locked(self.path.parent):
                if self._mended() is not None:
                    target.parent.mkdir(exist_ok=True)
                    remove_file(self.backup)
                    when_free(self.path, lambda: self.path.replace(target))
        except (TooNew, Unreadable) as error:
            self._leave_alone(error)
        except OSError as error:
            self._cannot_save(error)

    def _read(self, path: Path) -> tuple[T, bytes]:
        data = read_bytes(path, self._most_bytes)
        try:
            return self._parse(path, data), data
        except BadValue as error:
            raise BadFile(path, error.cause) from None

    def _mended(self) -> T | None:
        """Return the stored value, after setting a damaged file aside and putting its backup in place."""
        found, damage = self._read_or_set_aside(self.path)
        if found:
            return found[0]
        found, backup_damage = self._read_or_set_aside(self.backup)
        if not found:
            if damage or backup_damage:
                self._notices.add(Notice.SET_ASIDE, self.path.name, cause=damage or backup_damage)
            return None
        notice = Notice.RESTORED if damage else Notice.MISSING
        self._notices.add(notice, self.path.name, cause=damage or f"{self.path}: the file is missing")
        replace_file(self.path, found[1], self.backup.stat().st_mtime_ns)
        return found[0]

    def _without_mending(self, trouble: BadFile) -> T | None:
        """Return the backup's value in a folder that cannot be written to."""
        if isinstance(trouble, TooNew | Unreadable) and os.path.lexists(self.path):
            self._leave_alone(trouble)
            return None
        try:
            value, _ = self._read(self.backup)
        except BadFile:
            self._leave_alone(trouble)
            return None
        if os.path.lexists(self.path):
            self._notices.add(Notice.DAMAGED, self.path.name, cause=trouble)
        return value

    def _read_or_set_aside(self, path: Path) -> tuple[tuple[T, bytes] | None, BadFile | None]:
        if not os.path.lexists(path):
            return None, None
        try:
            return self._read(path), None
        except (TooNew, Unreadable):
            raise
        except BadFile as damage:
            names = (path.with_name(f"{path.name}.damaged-{number}") for number in itertools.count(1))
            move_file(path, next(name for name in names if not os.path.lexists(name)))
            return None, damage

    def _leave_alone(self, error: BadFile) -> None:
        notice = Notice.TOO_NEW if isinstance(error, TooNew) else Notice.UNREADABLE
        self._notices.add(notice, self.path.name, cause=error)

    def _cannot_save(self, error: OSError) -> None:
        self._notices.add(Notice.CANNOT_SAVE, cause=f"{self.path}: cannot save: {error.strerror or error}")

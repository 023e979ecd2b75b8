"""The levels folder as the Workshop uses it. All writing goes through the profile's writer."""

from __future__ import annotations

import os
import re
import time
from collections.abc import Callable
from contextlib import suppress
from copy import deepcopy
from functools import partial
from html import escape
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

from game.storage.errors import BadFile
from game.storage.foreign_causes import system_cause
from game.storage.held_files import move_file
from game.storage.levels import map_writing
from game.storage.levels.draft import LevelDraft
from game.storage.levels.level import Level
from game.storage.levels.maps import blamed_on, draft_in, level_in
from game.storage.levels.user_folder import (
    SUBFOLDER,
    TEMPLATE,
    is_level_file,
    numbered,
    supply,
    template_path,
    vacant_path,
    with_honest_id,
    writing,
)
from game.storage.levels.xml_files import read_document
from game.storage.notices import Notice, Notices
from game.storage.safe_writing import replace_file
from game.storage.writer import Writer

BIN = "deleted"


class FileVersion(NamedTuple):
    """Changes whenever the file does."""

    written_ns: int
    size: int


def _version(path: Path | os.DirEntry[str]) -> FileVersion | None:
    try:
        found = path.stat()
    except OSError:
        return None
    return FileVersion(found.st_mtime_ns, found.st_size)


def _listing(folder: Path) -> dict[str, FileVersion]:
    """Return a folder's maps by name, newest first."""
    with os.scandir(folder) as entries:
        found = [
            (each.name, _version(each) or FileVersion(0, 0)) for each in entries if is_level_file(each.name)
        ]
    return dict(sorted(found, key=lambda pair: (-pair[1].written_ns, pair[0])))


def _picture(draft: LevelDraft) -> object:
    return draft.rows, draft.bubble, draft.dew, draft.gold


class LevelFolder:
    def __init__(self, user_folder: Path, notices: Notices, writer: Writer) -> None:
        self.path = user_folder / SUBFOLDER
        self.notices = notices
        self.changes = 0  # counts our own writes, so that a list need not wait for its next look
        self.latest: LevelFile | None = None  # the one saved last
        self.touched: Path | None = None  # the file last written or brought back
        self._writer = writer

    def files(self) -> dict[str, FileVersion]:
        """Raises `BadFile` if there is a folder, and it cannot be read."""
        try:
            return _listing(self.path)
        except FileNotFoundError:
            return {}
        except OSError as error:
            raise BadFile(
                self.path, "the folder cannot be read ({cause})", cause=system_cause(error)
            ) from None

    def open(self, path: Path) -> LevelFile:
        """Read a level, finished or not, or raise `BadFile`."""
        version = _version(path)
        with blamed_on(path):
            root = read_document(path, "map")
            return LevelFile(self, draft_in(root, path), root, path, version)

    def add(self, draft: LevelDraft) -> LevelFile:
        """Keep a level that came from somebody else, unless it is here already."""
        name = escape(draft.name, quote=False).replace('"', "&quot;")  # as our own files have it
        for path in self.path.glob("*.tmx"):
            with suppress(BadFile, OSError):
                if f'"{name}"'.encode() not in path.read_bytes():  # far quicker than opening each
                    continue
                known = self.open(path)
                if known.draft.unsolved == draft.unsolved:
                    return known
        added = LevelFile(self, draft)
        added.save(draft)
        return added

    def delete(self, path: Path) -> None:
        """Move a level to the bin, where it stays until the player empties that by hand."""
        self.submit((path, BIN), partial(_move, path, self.path / BIN))

    def last_deleted(self) -> Path | None:
        try:
            return next((self.path / BIN / name for name in _listing(self.path / BIN)), None)
        except OSError:
            return None

    def restore(self, deleted: Path) -> None:
        def bring_back() -> None:
            self.touched = _move(deleted, self.path)

        self.submit(deleted, bring_back)

    def is_free(self, name: str) -> bool:
        return not os.path.lexists(next(numbered(self.path, _stem(name))))

    def supply_template(self) -> Path:
        """Have a fresh template for Tiled put here, and return where it will be."""
        path = template_path(self.path)
        self.submit(path, partial(supply, TEMPLATE, path))
        return path

    def submit(self, file: object, write: Callable[[], object]) -> None:
        def guarded() -> None:
            self.touched = None
            try:
                with writing(self.path.parent):
                    write()
            except BadFile as error:
                self.notices.add(Notice.CANNOT_SAVE, cause=error)
            self.changes += 1

        self._writer.submit(file, guarded)


def _move(path: Path, folder: Path) -> Path:
    folder.mkdir(exist_ok=True)
    moved, now = vacant_path(folder, path.stem, path.suffix), time.time_ns()
    with suppress(FileNotFoundError):  # somebody else was quicker
        os.utime(move_file(path, moved), ns=(now, now))  # both lists go by date
    return moved


def _stem(name: str) -> str:
    """Return a file name that every system takes."""
    stem = "-".join(re.findall(r"\w+", name.lower()))
    return (
        stem
        if re.fullmatch(r"(?!(con|prn|aux|nul|com.|lpt.|template)$).+", stem)
        else f"level-{stem}".strip("-")
    )


class LevelFile:
    """One level's place on the disk. A file is written over only if nothing in it would be lost."""

    def __init__(
        self,
        folder: LevelFolder,
        draft: LevelDraft,
        source: Element | None = None,
        path: Path | None = None,
        version: FileVersion | None = None,
    ) -> None:
        self.draft = draft  # as last saved
        self.path = path  # None until it is first written
        self._folder = folder
        self._source, self._as_read = source, draft
        self._version = version
        self._original = path

    def level(self) -> Level:
        """Return the level as it was read, or raise `BadFile` if it cannot be played."""
        assert self._source is not None and self._original is not None
        with blamed_on(self._original):
            return with_honest_id(level_in(self._source, self._original, self._as_read))

    def copied(self) -> LevelFile:
        """Return one that is saved to a new file, with all that this one was read with."""
        return LevelFile(self._folder, self._as_read, self._source)

    def save(self, draft: LevelDraft) -> None:
        self.draft, self._folder.latest = draft, self
        self._folder.submit(self, partial(self._write, draft))

    def _write(self, draft: LevelDraft) -> None:
        root, whole = self._painted(draft)
        if self.path and (
            _version(self.path) != self._version or (self.path == self._original and not whole)
        ):
            if os.path.lexists(self.path):
                notice = Notice.CHANGED_ELSEWHERE if whole else Notice.MADE_IN_TILED
                self._folder.notices.add(notice, self.path.name, cause=f"{self.path}: saved as a copy")
            self.path = None
        path = self.path or vacant_path(self._folder.path, _stem(draft.name))
        if path != self._original:
            map_writing.forget_id(root)
        map_writing.state_properties(root, draft)
        replace_file(path, map_writing.map_bytes(root), time.time_ns())
        self.path, self._version = path, _version(path)
        self._folder.touched = path

    def _painted(self, draft: LevelDraft) -> tuple[Element, bool]:
        """Return a map of this picture, and whether it still has all the layers of the source."""
        root = map_writing.new_map() if self._source is None else deepcopy(self._source)
        if self._source is not None and _picture(draft) == _picture(self._as_read):
            return root, True
        whole = map_writing.can_repaint(root)
        root = root if whole else map_writing.new_map(root)
        map_writing.repaint(root, draft, self._folder.path)
        return root, whole

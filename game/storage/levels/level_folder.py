"""The levels folder as the Workshop uses it. All writing goes through the profile's writer."""

from __future__ import annotations

import os
import re
import time
from collections import deque
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import suppress
from copy import deepcopy
from functools import partial
from html import escape
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

from game.language import _, error_text
from game.storage.errors import BadFile
from game.storage.files import replace_file
from game.storage.levels import map_writing
from game.storage.levels.draft import LevelDraft
from game.storage.levels.earlier_versions import add_version, read_versions, versions_folder
from game.storage.levels.level import Level
from game.storage.levels.maps import as_bad_file, draft_in, level_in
from game.storage.levels.user_folder import (
    SUBFOLDER,
    add_map,
    imported_copy,
    install_template,
    install_tileset,
    is_level_file,
    numbered,
    read_level,
    self_contained,
    without_stale_id,
)
from game.storage.levels.xml_files import MOST_BYTES, read_document
from game.storage.notices import Notice, Notices
from game.storage.os_errors import os_error_text
from game.storage.safe_reading import read_bytes
from game.storage.writer import Writer

BIN = "deleted"


class FileStamp(NamedTuple):
    """Changes whenever the file does, and sometimes when it does not."""

    written_ns: int
    size: int


def _stamps(folder: Path, *, follow_links: bool) -> Iterator[tuple[str, FileStamp]]:
    for name in filter(is_level_file, os.listdir(folder)):  # noqa: PTH208 (a Path for each is slow)
        try:
            found = os.stat(f"{folder}{os.sep}{name}", follow_symlinks=follow_links)  # noqa: PTH116
        except OSError:
            yield name, FileStamp(0, 0)
        else:
            yield name, FileStamp(found.st_mtime_ns, found.st_size)


def file_content(path: Path) -> bytes | None:
    """Return a map's bytes, or None if they cannot be read."""
    try:
        return read_bytes(path, MOST_BYTES)
    except BadFile:
        return None


def _picture(draft: LevelDraft) -> object:
    return draft.rows, draft.bubble, draft.dew, draft.gold


class LevelFolder:
    def __init__(self, user_folder: Path, notices: Notices, writer: Writer) -> None:
        self.path = user_folder / SUBFOLDER
        self.notices = notices
        self.changes = 0  # counts our own writes, so that a list need not wait for its next poll
        self.touched: Path | None = None  # the file last written or restored
        self.messages: deque[str] = deque()  # for the player: how a delete, a restore or a template ended
        self._saved: list[LevelFile] = []  # those that are still queued, and then the one saved last
        self._writer = writer

    @property
    def latest(self) -> LevelFile | None:
        """The level saved last."""
        return self._saved[-1] if self._saved else None

    def files(self) -> Iterator[tuple[str, FileStamp]]:
        """Yield the maps by name. Raises `BadFile` if there is a folder, and it cannot be read."""
        try:
            yield from _stamps(self.path, follow_links=True)
        except FileNotFoundError:
            return
        except OSError as error:
            raise BadFile(
                self.path, "the folder cannot be read ({cause})", cause=os_error_text(error)
            ) from None

    def deleted_files(self) -> Iterator[tuple[str, FileStamp]]:
        with suppress(OSError):
            yield from _stamps(self.path / BIN, follow_links=False)

    def open(self, path: Path) -> LevelFile:
        """Read a level, finished or not, with any edits that are still queued, or raise `BadFile`."""
        if queued := self._queued(path):
            return queued
        data = file_content(path)
        with as_bad_file(path):
            root = read_document(path, "map")
            return LevelFile(self, draft_in(root, path), _Source(path, root, data or b""))

    def add(self, draft: LevelDraft) -> LevelFile:
        """Save a level that came from somebody else, unless it is here already."""
        for file in self._saved:
            if file.queued and file.draft.unsolved == draft.unsolved:
                return file
        added = LevelFile(self, draft, may_exist=True)
        added.save(draft)
        return added

    def find(self, draft: LevelDraft) -> Path | None:
        """Return the file that holds this level. It reads every file, so it is for the writer's thread."""
        name = escape(draft.name, quote=False).replace('"', "&quot;")  # as our own files have it
        for path in self.path.glob("*.tmx"):
            if f'"{name}"'.encode() in (file_content(path) or b""):  # far quicker than opening each
                with suppress(BadFile):
                    if self.open(path).draft.unsolved == draft.unsolved:
                        return path
        return None

    def import_file(self, path: Path) -> Level:
        """Copy a map here, unless it is here already, and return its level, or raise `BadFile`.

        If the write fails, the copy stays queued and the original's level is returned.
        """
        level = read_level(path)
        if known := imported_copy(self.path.parent, level):
            return known
        write = partial(add_map, self.path, path.stem, self_contained(path))
        try:
            return read_level(write())
        except OSError:
            self._submit(("import", path), write)
            return level

    def delete(self, path: Path) -> None:
        """Move a level to the bin, where it stays until the player empties that by hand."""

        def to_bin() -> None:
            self._move(path, self.path / BIN)
            self.messages.append(_("Deleted. “Undo delete” brings it back."))

        self._try_once(("delete", path), to_bin, _("The level could not be deleted: {cause}"))

    def restore(self, deleted: Path) -> None:
        bring_back = partial(self._move, deleted, self.path)
        self._try_once(("restore", deleted), bring_back, _("The level could not be brought back: {cause}"))

    def add_template(self) -> None:
        """Put a fresh template for Tiled here."""

        def install() -> None:
            path = install_template(self.path.parent)
            self.messages.append(_("Open this file in Tiled: {path}").format(path=path))

        self._try_once(("template", self.path), install, _("The template could not be saved: {cause}"))

    def first_free(self, names: Iterable[str]) -> str:
        """Return the first of these level names that no file uses."""
        taken: set[str] = set()
        with suppress(OSError):
            taken = set(os.listdir(self.path))  # noqa: PTH208
        return next(name for name in names if f"{_stem(name)}.tmx" not in taken)

    def queue_save(self, file: LevelFile, write: Callable[[], Path]) -> None:
        self._saved = [*(other for other in self._saved if other.queued and other is not file), file]
        self._submit(file, write)

    def _queued(self, path: Path) -> LevelFile | None:
        """Return the level whose queued write will replace this file."""
        return next((file for file in self._saved if file.queued and file.destination == path), None)

    def _submit(self, key: Hashable, write: Callable[[], Path | None]) -> None:
        def counted() -> None:
            self.touched = write()
            self.changes += 1

        self._writer.submit(key, counted)

    def _try_once(self, key: Hashable, action: Callable[[], Path | None], failure: str) -> None:
        """Queue an action that would surprise the player if it succeeded later."""

        def attempt() -> Path | None:
            try:
                return action()
            except OSError as error:
                self.messages.append(failure.format(cause=error_text(os_error_text(error))))
                return None

        self._submit(key, attempt)

    def _move(self, path: Path, folder: Path) -> Path:
        """Move a level with its backups and its queued edits."""
        folder.mkdir(exist_ok=True)
        moved, now = path.rename(_unused_path(folder, path.stem, path.suffix)), time.time_ns()
        if queued := self._queued(path):
            queued.path = moved
        with suppress(OSError):  # both lists go by date, and a link in the bin by its own
            itself = folder.name == BIN and os.utime in os.supports_follow_symlinks
            os.utime(moved, ns=(now, now), follow_symlinks=not itself)
        with suppress(OSError):
            if versions_folder(path).exists():
                versions_folder(moved).parent.mkdir(exist_ok=True)
                versions_folder(path).rename(versions_folder(moved))
        return moved


def _unused_path(folder: Path, stem: str, suffix: str = ".tmx") -> Path:
    """Return a path with no file, and no backups of a level that was removed by hand."""
    paths = numbered(folder, stem, suffix)
    return next(path for path in paths if not any(map(os.path.lexists, (path, versions_folder(path)))))


def _stem(name: str) -> str:
    """Return a file name that is valid on every system."""
    stem = "-".join(re.findall(r"\w+", name.lower()))
    return (
        stem
        if re.fullmatch(r"(?!(con|prn|aux|nul|com.|lpt.|template)$).+", stem)
        else f"level-{stem}".strip("-")
    )


class _Source(NamedTuple):
    """A map as it was read."""

    path: Path
    root: Element
    data: bytes


class LevelFile:
    """One level's file. It is overwritten only if nothing in it would be lost."""

    def __init__(
        self,
        folder: LevelFolder,
        draft: LevelDraft,
        source: _Source | None = None,
        *,
        may_exist: bool = False,
    ) -> None:
        self.draft = draft  # as last saved
        self.path = source.path if source else None  # None until it is first written
        self._folder = folder
        self._source, self._as_read = source, draft
        self._is_copy = source is None  # False while it is still saved to the file that it was read from
        self._on_disk = source.data if source else None
        self._may_exist = may_exist  # the first write looks for a file that holds the level already
        self._saves = self._saves_written = 0
        self._backups: list[LevelDraft] = []  # yet to be written

    @property
    def is_new(self) -> bool:
        """Whether it has neither a file nor a queued write."""
        return self.path is None and not self._saves

    @property
    def queued(self) -> bool:
        return self._saves != self._saves_written

    @property
    def is_duplicate(self) -> bool:
        """Whether it was added when its file existed already, so that nothing was written."""
        return self.path is not None and self._on_disk is None

    @property
    def destination(self) -> Path | None:
        """The file that the draft is saved to, or None if it needs a new one."""
        return self.path if self._is_copy or self._keeps_layers(self.draft) else None

    def level(self) -> Level:
        """Return the draft as a level, or raise `BadFile` if it cannot be played."""
        assert self.path is not None
        with as_bad_file(self.path):
            unchanged = self._source if self.draft is self._as_read else None
            root = unchanged.root if unchanged else self._map(self.draft)
            return without_stale_id(level_in(root, self.path, self.draft))

    def copied(self) -> LevelFile:
        """Return a copy that is saved to a new file, and keeps everything that was read from this one."""
        copy = LevelFile(self._folder, self._as_read, self._source)
        copy.path, copy._is_copy = None, True
        return copy

    def earlier_drafts(self) -> list[LevelDraft]:
        """Return the level as it was before each of the latest editing visits, oldest first."""
        unwritten = list(self._backups)
        return [*(read_versions(self.path) if self.path else ()), *unwritten]

    def back_up(self) -> None:
        """Have the next save keep the present draft as an earlier version."""
        if not self.is_new:
            self._backups.append(self.draft)

    def save(self, draft: LevelDraft) -> None:
        self._saves += 1
        self.draft = draft
        self._folder.queue_save(self, partial(self._write, draft, self._saves))

    def _write(self, draft: LevelDraft, number: int) -> Path:
        known = self._folder.find(draft) if self._may_exist else None
        self._may_exist = False
        if known:
            self.path, self._saves_written = known, number
            return known
        install_tileset(self._folder.path)
        fits = self._is_copy or self._keeps_layers(draft)
        if self.path and not (fits and file_content(self.path) == self._on_disk):
            if os.path.lexists(self.path):
                notice = Notice.CHANGED_ELSEWHERE if fits else Notice.MADE_IN_TILED
                self._folder.notices.add(notice, self.path.name, cause=f"{self.path}: saved as a copy")
            self.path, self._is_copy = None, True
        self._write_backups()
        path, data = self.path or _unused_path(self._folder.path, _stem(draft.name)), self._bytes(draft)
        replace_file(path, data)
        self.path, self._on_disk = path, data
        self._write_backups()  # of a level that had no file until now
        self._saves_written = number
        return path

    def _write_backups(self) -> None:
        while self.path and self._backups:
            add_version(self.path, self._bytes(self._backups[0]))
            del self._backups[0]

    def _keeps_layers(self, draft: LevelDraft) -> bool:
        """Return whether a map of this draft has all the layers of the source."""
        return (
            self._source is None
            or _picture(draft) == _picture(self._as_read)
            or map_writing.can_repaint(self._source.root)
        )

    def _bytes(self, draft: LevelDraft) -> bytes:
        if self._source and draft is self._as_read and not self._is_copy:
            return self._source.data
        return map_writing.map_bytes(self._map(draft))

    def _map(self, draft: LevelDraft) -> Element:
        root = deepcopy(self._source.root) if self._source else map_writing.new_map()
        if not self._keeps_layers(draft):
            root = map_writing.new_map(root)
        if self._source is None or _picture(draft) != _picture(self._as_read):
            map_writing.repaint(root, draft, self._folder.path)
        if self._is_copy:
            map_writing.remove_id(root)
        map_writing.write_properties(root, draft)
        return root

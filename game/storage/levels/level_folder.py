"""The levels folder as the Workshop uses it. All writing goes through the profile's writer."""

from __future__ import annotations

import os
import time
from collections import deque
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from html import escape
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

from game.language import _, error_text
from game.storage.errors import BadFile, as_bad_file, os_error_text, unreadable_folder
from game.storage.levels.disk import FileStamp, file_content, file_stamps, file_stem, unused_path
from game.storage.levels.draft import Draft
from game.storage.levels.earlier_versions import versions_folder
from game.storage.levels.level import Level
from game.storage.levels.level_file import LevelFile, MapSource
from game.storage.levels.maps import DraftReader, draft_in
from game.storage.levels.user_folder import (
    SUBFOLDER,
    add_map,
    imported_copy,
    install_template,
    read_level,
    self_contained,
)
from game.storage.levels.xml_files import read_document
from game.storage.notices import Notices
from game.storage.writer import Writer

BIN = "deleted"


class LevelFolder:
    def __init__(self, user_folder: Path, notices: Notices, writer: Writer) -> None:
        self.path = user_folder / SUBFOLDER
        self.notices = notices
        self.changes = 0  # counts our own writes, so that a list need not wait for its next poll
        self.touched: Path | None = None  # the file last written or restored
        self.messages: deque[str] = deque()  # for the player: how a delete, a restore or a template ended
        self._saved: list[LevelFile[Any]] = []  # those that are still queued, and then the one saved last
        self.readers: list[DraftReader] = []  # a mode adds one for its own kind of map
        self._writer = writer

    @property
    def latest(self) -> LevelFile[Any] | None:
        """The level saved last."""
        return self._saved[-1] if self._saved else None

    def files(self) -> Iterator[tuple[str, FileStamp]]:
        """Yield the maps by name. Raises `BadFile` if there is a folder, and it cannot be read."""
        try:
            yield from file_stamps(self.path, follow_links=True)
        except FileNotFoundError:
            return
        except OSError as error:
            raise unreadable_folder(self.path, error) from None

    def deleted_files(self) -> Iterator[tuple[str, FileStamp]]:
        with suppress(OSError):
            yield from file_stamps(self.path / BIN, follow_links=False)

    def read_draft(self, root: Element, path: Path) -> Draft:
        """A map that no mode claims is a puzzle."""
        return next(filter(None, (read(root, path) for read in self.readers)), None) or draft_in(root, path)

    def open(self, path: Path) -> LevelFile[Any]:
        """Read a level, finished or not, with any edits that are still queued, or raise `BadFile`."""
        if queued := self._queued(path):
            return queued
        data = file_content(path)
        with as_bad_file(path):
            root = read_document(path, "map")
            return LevelFile(self, self.read_draft(root, path), MapSource(path, root, data or b""))

    def add(self, draft: Draft) -> LevelFile[Any]:
        """Save a level that came from somebody else, unless it is here already."""
        for file in self._saved:
            if file.queued and file.draft.unsolved == draft.unsolved:
                return file
        added = LevelFile(self, draft, may_exist=True)
        added.save(draft)
        return added

    def find(self, draft: Draft) -> Path | None:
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
        return next(name for name in names if f"{file_stem(name)}.tmx" not in taken)

    def queue_save(self, file: LevelFile[Any], write: Callable[[], Path]) -> None:
        self._saved = [*(other for other in self._saved if other.queued and other is not file), file]
        self._submit(file, write)

    def _queued(self, path: Path) -> LevelFile[Any] | None:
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
        moved, now = path.rename(unused_path(folder, path.stem, path.suffix)), time.time_ns()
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

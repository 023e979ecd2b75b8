"""One level's file, and saving a draft to it without losing what it holds."""

from __future__ import annotations

import os
from copy import deepcopy
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeVar
from xml.etree.ElementTree import Element

from game.storage.errors import as_bad_file
from game.storage.files import replace_file
from game.storage.levels import map_writing
from game.storage.levels.disk import file_content, file_stem, unused_path
from game.storage.levels.draft import Draft, LevelDraft
from game.storage.levels.earlier_versions import add_version, read_versions
from game.storage.levels.level import Level
from game.storage.levels.maps import level_in
from game.storage.levels.user_folder import (
    install_tileset,
    without_stale_id,
)
from game.storage.notices import Notice

if TYPE_CHECKING:
    from game.storage.levels.level_folder import LevelFolder


D = TypeVar("D", bound=Draft)


class MapSource(NamedTuple):
    """A map as it was read."""

    path: Path
    root: Element
    data: bytes


class LevelFile(Generic[D]):
    """One level's file. It is overwritten only if nothing in it would be lost."""

    def __init__(
        self,
        folder: LevelFolder,
        draft: D,
        source: MapSource | None = None,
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
        self._backups: list[D] = []  # yet to be written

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

    def level(self: LevelFile[LevelDraft]) -> Level:
        """Return the draft as a level, or raise `BadFile` if it cannot be played."""
        assert self.path is not None
        with as_bad_file(self.path):
            unchanged = self._source if self.draft is self._as_read else None
            root = unchanged.root if unchanged else self._map(self.draft)
            return without_stale_id(level_in(root, self.path, self.draft))

    def copied(self) -> LevelFile[D]:
        """Return a copy that is saved to a new file, and keeps everything that was read from this one."""
        copy = LevelFile(self._folder, self._as_read, self._source)
        copy.path, copy._is_copy = None, True
        return copy

    def earlier_drafts(self) -> list[D]:
        """Return the level as it was before each of the latest editing visits, oldest first."""
        unwritten = list(self._backups)
        written = read_versions(self.path, self._folder.read_draft) if self.path else []
        return [*(each for each in written if isinstance(each, type(self.draft))), *unwritten]

    def back_up(self) -> None:
        """Have the next save keep the present draft as an earlier version."""
        if not self.is_new:
            self._backups.append(self.draft)

    def save(self, draft: D) -> None:
        self._saves += 1
        self.draft = draft
        self._folder.queue_save(self, partial(self._write, draft, self._saves))

    def _write(self, draft: D, number: int) -> Path:
        known = self._folder.find(draft) if self._may_exist else None
        self._may_exist = False
        if known:
            self.path, self._saves_written = known, number
            return known
        install_tileset(self._folder.path, draft.tileset)
        fits = self._is_copy or self._keeps_layers(draft)
        if self.path and not (fits and file_content(self.path) == self._on_disk):
            if os.path.lexists(self.path):
                notice = Notice.CHANGED_ELSEWHERE if fits else Notice.MADE_IN_TILED
                self._folder.notices.add(notice, self.path.name, cause=f"{self.path}: saved as a copy")
            self.path, self._is_copy = None, True
        self._write_backups()
        path, data = self.path or unused_path(self._folder.path, file_stem(draft.name)), self._bytes(draft)
        replace_file(path, data)
        self.path, self._on_disk = path, data
        self._write_backups()  # of a level that had no file until now
        self._saves_written = number
        return path

    def _write_backups(self) -> None:
        while self.path and self._backups:
            add_version(self.path, self._bytes(self._backups[0]))
            del self._backups[0]

    def _keeps_layers(self, draft: D) -> bool:
        """Return whether a map of this draft has all the layers of the source."""
        return (
            self._source is None
            or draft is self._as_read
            or draft.layers == self._as_read.layers
            or map_writing.can_repaint(self._source.root, draft)
        )

    def _bytes(self, draft: D) -> bytes:
        if self._source and draft is self._as_read and not self._is_copy:
            return self._source.data
        return map_writing.map_bytes(self._map(draft))

    def _map(self, draft: D) -> Element:
        root = deepcopy(self._source.root) if self._source else map_writing.new_map(draft.tileset)
        if not self._keeps_layers(draft):
            root = map_writing.new_map(draft.tileset, root)
        if self._source is None or draft.layers != self._as_read.layers:
            map_writing.repaint(root, draft, self._folder.path)
        if self._is_copy:
            map_writing.remove_id(root)
        map_writing.write_properties(root, draft)
        return root

"""The player's levels as they are now: one is read per tick, and those in view are checked."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path
from typing import Any

from game.scenes.map_kind import MapCheck, Report, Verdict
from game.storage.errors import BadFile
from game.storage.levels import Level
from game.storage.levels.disk import FileStamp
from game.storage.levels.draft import Draft, LevelDraft
from game.storage.levels.level_file import LevelFile
from game.storage.levels.level_folder import BIN, LevelFolder
from game.storage.levels.user_folder import is_untouched_template

LOOK_EVERY = 30  # ticks between the end of one scan of the folder and the next
FILES_A_TICK = 200


@dataclass(eq=False)
class ListedLevel:
    path: Path
    stamp: FileStamp
    file: LevelFile[Any] | None = None  # None until it is read, and if it cannot be
    draft: Draft | None = None  # the file's, when it was read
    level: Level | None = None  # if it is a puzzle that can be played
    check: MapCheck[Any] | None = None
    error: BadFile | None = None

    @property
    def needs_reading(self) -> bool:
        """Whether it is unread, or has since been edited or saved as a copy."""
        if self.file is None:
            return self.error is None
        return self.file.draft is not self.draft or self.file.destination != self.path

    @property
    def name(self) -> str:
        return self.file.draft.name if self.file else self.path.name

    @property
    def report(self) -> Report | None:
        return self.check.report(self.draft) if self.check else None

    @property
    def is_undecided(self) -> bool:
        if self.check is None or self.check.done:
            return False
        return not self.check.answered or self.check.report(self.draft).verdict is Verdict.THINKING


class LevelList:
    def __init__(self, folder: LevelFolder, check_of: Callable[[Draft], MapCheck[Any]]) -> None:
        self.levels: list[ListedLevel] = []  # newest first
        self.last_deleted: Path | None = None
        self.error: BadFile | None = None
        self._folder, self._check_of = folder, check_of
        self._known: dict[str, ListedLevel] = {}
        self._asking: MapCheck[Any] | None = None
        self._scan: Iterator[None] = iter(())
        self._idle = 0  # ticks since a scan last had work
        self._changes_scanned = 0  # the folder's count when the latest scan began
        self.changes = folder.changes  # the same, for the latest scan that has ended
        self.look()

    def look(self) -> None:
        """Start a scan for files that have come, gone or changed. A small folder's ends at once."""
        self._changes_scanned, self._scan = self._folder.changes, self._scan_folder()
        self._idle = 0
        self._continue_scan()

    def _continue_scan(self) -> None:
        steps = len(list(islice(self._scan, FILES_A_TICK)))
        self._idle = 0 if steps else self._idle + 1

    def _scan_folder(self) -> Iterator[None]:
        """Yield after each file, and publish the result at the end."""
        found: dict[str, ListedLevel] = {}
        order: list[tuple[int, str]] = []
        error = None
        try:
            for name, stamp in self._folder.files():
                listed = self._known.get(name)
                if listed is None or listed.stamp != stamp:
                    listed = ListedLevel(self._folder.path / name, stamp)
                found[name] = listed
                if not self._is_template(name, listed):
                    order.append((-stamp.written_ns, name))
                yield
        except BadFile as unreadable:
            error = unreadable
        newest = None
        for name, stamp in self._folder.deleted_files():
            newest = max(newest or (stamp, name), (stamp, name))
            yield
        self.last_deleted = self._folder.path / BIN / newest[1] if newest else None
        if found != self._known:
            self._known, self.levels = found, [found[name] for _, name in sorted(order)]
        self.changes, self.error = self._changes_scanned, error

    def _is_template(self, name: str, listed: ListedLevel) -> bool:
        if not name.startswith("template"):
            return False
        self.read(listed)
        return listed.level is not None and is_untouched_template(listed.level)

    def tick(self, in_view: Sequence[ListedLevel], nearby: Sequence[ListedLevel] = ()) -> None:
        if self._idle >= LOOK_EVERY or self._changes_scanned != self._folder.changes:
            self.look()
        else:
            self._continue_scan()
        unread = (each for each in chain(in_view, nearby) if each.needs_reading)
        if first := next(unread, None):
            self.read(first)
        # Every level in view gets its quick answer before any gets a long search.
        waiting = [each.check for each in in_view if each.check and each.is_undecided]
        self._asking = min(waiting, key=lambda check: check.answered, default=None)
        if self._asking:
            self._asking.tick()
        for listed in in_view:
            self._fill_in(listed)

    def pause(self) -> None:
        if self._asking:
            self._asking.pause()

    def read(self, listed: ListedLevel) -> None:
        if not listed.needs_reading:
            return
        listed.file = listed.level = listed.check = listed.error = None
        try:
            listed.file = self._folder.open(listed.path)
            listed.draft = listed.file.draft
            if isinstance(listed.draft, LevelDraft) and not listed.draft.findings:
                listed.level = listed.file.level()
            listed.check = self._check_of(listed.file.draft)
        except BadFile as error:
            listed.error = error

    def _fill_in(self, listed: ListedLevel) -> None:
        """Finish a level that was saved, and left, before the solver had answered."""
        saved, file, check = self._folder.latest, listed.file, listed.check
        if not (saved and file and check and check.answered) or listed.needs_reading or saved.is_duplicate:
            return
        if saved.path == listed.path and saved.draft == file.draft:
            settled = check.settled(file.draft)
            if settled not in (file.draft, settled.unsolved):
                file.save(settled)

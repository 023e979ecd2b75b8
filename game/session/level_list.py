"""The player's levels as they are now: read one to a tick, and judged while they are in view."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

from game.session.jobs import Worker
from game.session.level_check import LevelCheck, Verdict
from game.storage.errors import BadFile
from game.storage.levels import Level
from game.storage.levels.level_folder import FileVersion, LevelFile, LevelFolder
from game.storage.levels.user_folder import is_untouched_template

LOOK_EVERY = 30  # ticks


@dataclass(eq=False)
class ListedLevel:
    path: Path
    version: FileVersion
    file: LevelFile | None = None  # None until it is read, and if it cannot be
    level: Level | None = None  # if it can be played
    check: LevelCheck | None = None
    error: BadFile | None = None

    @property
    def name(self) -> str:
        return self.file.draft.name if self.file else self.path.name

    @property
    def verdict(self) -> Verdict:
        if self.check:
            return self.check.verdict
        if self.file and self.file.draft.findings:
            return Verdict.UNFINISHED
        return Verdict.UNREADABLE if self.error else Verdict.THINKING


class LevelList:
    def __init__(self, folder: LevelFolder, worker: Worker) -> None:
        self.levels: list[ListedLevel] = []  # newest first
        self.last_deleted: Path | None = None
        self.error: BadFile | None = None
        self._folder, self._worker = folder, worker
        self._known: dict[str, ListedLevel] = {}
        self._asking: LevelCheck | None = None
        self._ticks = self.changes = 0
        self.look()

    def look(self) -> None:
        """Notice files that have come, gone or changed."""
        self.changes, self.error = self._folder.changes, None
        try:
            files = self._folder.files()
        except BadFile as error:
            files, self.error = {}, error
        before, self._known = self._known, {}
        for name, version in files.items():
            known = before.get(name)
            if known is None or known.version != version:
                known = ListedLevel(self._folder.path / name, version)
            self._known[name] = known
        self.levels = [each for name, each in self._known.items() if not self._is_template(name, each)]
        self.last_deleted = self._folder.last_deleted()

    def _is_template(self, name: str, listed: ListedLevel) -> bool:
        if not name.startswith("template"):
            return False
        self.read(listed)
        return listed.level is not None and is_untouched_template(listed.level)

    def tick(self, in_view: Sequence[ListedLevel], nearby: Sequence[ListedLevel] = ()) -> None:
        self._ticks += 1
        if self._ticks % LOOK_EVERY == 0 or self.changes != self._folder.changes:
            self.look()
        unread = (each for each in chain(in_view, nearby) if not (each.file or each.error))
        if first := next(unread, None):
            self.read(first)
        # Every level in view gets its quick answer before any gets a long search.
        waiting = [each.check for each in in_view if each.check and not each.check.done]
        self._asking = min(waiting, key=lambda check: (check.answered, bool(check.win)), default=None)
        if self._asking:
            self._asking.tick()
        for listed in in_view:
            self._fill_in(listed)

    def pause(self) -> None:
        if self._asking:
            self._asking.pause()

    def read(self, listed: ListedLevel) -> None:
        if listed.file or listed.error:
            return
        try:
            listed.file = self._folder.open(listed.path)
            listed.level = listed.file.level()
        except BadFile as error:
            listed.error = error
            return
        listed.check = LevelCheck(listed.level.setup, self._worker, thorough=False)
        listed.check.consider(listed.level.solution)

    def _fill_in(self, listed: ListedLevel) -> None:
        """Finish a level that was saved, and left, before the solver had answered."""
        saved, check = self._folder.latest, listed.check
        if not (saved and check and check.win and check.answered) or saved.path != listed.path:
            return
        draft = saved.draft
        if not (draft.par or draft.findings) and draft.setup == check.setup:
            saved.save(check.filled_in(draft))

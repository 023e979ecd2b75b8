"""What is kept of Rush: the run in progress, the tables, and the runs that are in them."""

from __future__ import annotations

import threading
from functools import partial
from pathlib import Path

from game.engine.rush.run_state import Run
from game.storage.high_score_tables import HighScore, ScoreTables, parse_tables, tables_json
from game.storage.json_documents import Document
from game.storage.notices import Notices
from game.storage.rush_runs import RunRecord, parse_checked_run, parse_run, run_json
from game.storage.stored_file import StoredFile
from game.storage.writer import Writer

LAST_RUN = "last"


def _news(table: str, entry: HighScore, height: int) -> ScoreTables:
    return ScoreTables({table: (entry,) if entry.points else ()}, {table: height})


class RushStore:
    """A change shows here at once, and reaches the disk when the writer gets to it."""

    def __init__(self, folder: Path, notices: Notices, writer: Writer) -> None:
        self.folder = folder
        self._notices = notices
        self._writer = writer
        self._lock = threading.Lock()  # for the tables, which the writer changes too
        self._tables_file = StoredFile(folder / "scores.json", parse_tables, notices)
        stored = self._tables_file.load()
        self.scores = stored[0] if stored else ScoreTables()
        self._entered = ScoreTables()  # by this copy of the game
        self._runs: dict[str, RunRecord] = {}
        # Played through now, so that no frame has to. Writing needs only the quick look.
        self._current_file = StoredFile(folder / "current.json", parse_run, notices)
        found = StoredFile(self._current_file.path, parse_checked_run, notices).load()
        self.unfinished: tuple[RunRecord, Run] | None = None if found and found[1].over else found

    def checkpoint(self, record: RunRecord, run: Run) -> None:
        """Make this the place that the run in progress carries on from."""
        self.unfinished = record, run
        self._write(self._current_file, record)

    def finish(self, record: RunRecord, table: str, entry: HighScore, height: int) -> None:
        self.unfinished = None
        self._keep(LAST_RUN, record)
        # The run first: if the power goes in between, no score is left with nothing to watch.
        if entry in self.scores.merged(_news(table, entry, height)).entries:
            self._keep(entry.run, record)
        self.enter(table, entry, height)
        self._writer.submit((self._current_file.path, "delete"), self._delete_current)

    def enter(self, table: str, entry: HighScore, height: int = 0) -> None:
        """Add a score, if it is high enough, or change its initials."""
        news = _news(table, entry, height)
        with self._lock:
            self._entered, self.scores = self._entered.merged(news), self.scores.merged(news)
        self._writer.submit(self._tables_file.path, self._write_tables)

    def run(self, name: str) -> RunRecord | None:
        return self._runs.get(name) or self._run_file(name).peek(self._writer)

    def _run_file(self, name: str) -> StoredFile[RunRecord]:
        return StoredFile(self.folder / "runs" / f"{name}.json", parse_run, self._notices)

    def _keep(self, name: str, record: RunRecord) -> None:
        self._runs[name] = record
        self._write(self._run_file(name), record)

    def _write(self, file: StoredFile[RunRecord], record: RunRecord) -> None:
        self._writer.submit(file.path, partial(file.update, lambda _: run_json(record)))

    def _delete_current(self) -> None:
        if self._current_file.load():  # or it is a newer version's, and is left alone
            self._current_file.delete()

    def _write_tables(self) -> None:
        dropped: set[str] = set()

        def merged(stored: tuple[ScoreTables, Document] | None) -> Document:
            theirs, document = stored or (ScoreTables(), {})
            with self._lock:
                # The file may have newer initials for another copy's runs, but not for this one's.
                self.scores = self.scores.merged(theirs).merged(self._entered)
                dropped.update(
                    {each.run for each in theirs.entries} - {each.run for each in self.scores.entries}
                )
                return document | tables_json(self.scores)

        if self._tables_file.update(merged):
            for name in dropped:
                self._run_file(name).delete()

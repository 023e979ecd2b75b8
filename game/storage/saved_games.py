"""The saved games: one plain record for each, finished or not."""

from __future__ import annotations

import threading
import time
from bisect import insort
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path

from game.storage.games.dates import new_id
from game.storage.games.game_folder import Claim, GameFolder
from game.storage.games.index_file import index_line
from game.storage.games.summaries import Catalogue, GameCounts, GameSummary, SavedGame, latest_first
from game.storage.games.survey import Survey
from game.storage.notices import Notices
from game.storage.records import Record, warn_of_near_misses
from game.storage.writer import Writer

# A small folder is surveyed on the spot, so that the very first frame of a screen is right.
_SMALL, _OPENING_STEPS, _LOOKING_STEPS = 1000, 36, 6
_MOST_MISSES = 8  # games that turn out to be gone, before a query leaves the rest to the survey
_NOTED_AT_ONCE = 100
_CLOCK_ERROR_US = 3600 * 10**6


@dataclass(frozen=True, eq=False)
class _Change:
    """A save, or with no game a deletion, that is not on the disk yet."""

    id: str
    claim: Claim
    game: SavedGame | None = None


class SavedGames:
    """Lists and searches use summaries in memory, and only a game that is asked for is read.

    A change shows at once. What others do to the folder shows as `keep_up` gets to it.
    """

    def __init__(self, folder: Path, notices: Notices, writer: Writer) -> None:
        self.folder = folder
        self._files = GameFolder(folder, notices, writer)
        self._writer = writer
        self._survey: Survey | None = None
        self._unnoted: set[str] = set()  # read from their files, but not yet in the index
        self._claims: dict[str, Claim] = {}
        self._last_save_us = 0
        self._last_met: set[str] | None = None  # one id or none, once that is known
        # These two are shared with the writer. The lock is never held while on the disk.
        self._lock = threading.Lock()
        self._unwritten: dict[str, _Change] = {}  # what the disk will not take lasts until the game closes
        self._surprises: set[str] = set()  # games whose files did not end up as they were asked to
        self._refused: dict[Claim, tuple[_Change, SavedGame]] = {}  # the writer's own, oldest first

    @property
    def empty(self) -> bool:
        return not (self._current().by_id or self.unread)

    @property
    def revision(self) -> int:
        """Changes whenever `summaries` does."""
        return self._current().revision

    @property
    def tally(self) -> GameCounts:
        return self._current().tally

    @property
    def unread(self) -> int:
        """How many games have been found in the folder, but are in no list yet."""
        return self._survey.unread if self._survey else 0

    @property
    def complete(self) -> bool:
        """Whether the whole folder has been listed, and every game that was found is in the lists."""
        return bool(self._survey and self._survey.listed and not self._survey.unread)

    def summaries(self, also: Iterable[GameSummary] = ()) -> list[GameSummary]:
        """Return every game's, newest first, with any others that are to be shown among them."""
        catalogue = self._current()
        ordered = catalogue.in_order.copy()
        for summary in also:
            if summary.id not in catalogue.by_id:
                insort(ordered, summary)
        return list(latest_first(ordered, self._horizon()))

    def newest(self, mode: str, subject: str, status: str = "playing") -> GameSummary | None:
        """Find the last such game of a level's id, or of a day. It costs no search and reads no file."""
        return next(latest_first(self._current().group(mode, subject, status), self._horizon()), None)

    def any_won(self, mode: str, subject: str) -> bool:
        """Of a level's id, or of a day. This is quick enough to be asked for every day in years."""
        return bool(self._catalogue.group(mode, subject, "won"))

    def unfinished(self, mode: str, subject: str) -> SavedGame | None:
        """Return the newest unfinished game of a level's id, or of a day."""
        return self._found(partial(self.newest, mode, subject))

    def latest_unfinished(self, wanted: Callable[[GameSummary], bool] = lambda _: True) -> SavedGame | None:
        """Of a level's games only the newest is put to `wanted`, since years leave thousands behind."""

        def search() -> GameSummary | None:
            asked: set[tuple[str, str]] = set()
            for each in self.summaries():
                if each.status == "playing" and (each.mode, each.level or each.id) not in asked:
                    if wanted(each):
                        return each
                    asked.add((each.mode, each.level or each.id))
            return None

        game = self._found(search)
        self._last_met = {game.id} if game else set()
        return game

    def last_met(self) -> SavedGame | None:
        """Return the game last saved or offered to continue, as it is now."""
        if self._last_met is None:
            return self.latest_unfinished()
        return next((self.load(self._claim(game_id).id) for game_id in self._last_met), None)

    def load(self, game_id: str) -> SavedGame | None:
        """Return a game as it is now, or None if it is gone or cannot be read."""
        game = self._read(game_id)
        if game and (claim := self._claim(game_id)).known is None:
            claim.known = game.record.actions
            warn_of_near_misses(self._files.store(game_id).path, game.record.extras)
        return game

    def all(self) -> list[SavedGame]:
        """Read every game, newest first. That is too slow for a frame."""
        self._current()
        survey = self._begin_survey()
        while not survey.done:
            self._step(survey)
        return [game for summary in self.summaries() if (game := self.load(summary.id))]

    def look_again(self) -> None:
        """Begin to find out what others have done to the folder, unless that is under way."""
        if self._survey is None:
            self._current()
        elif self._survey.done:
            self._begin_survey(_LOOKING_STEPS)

    def keep_up(self, seconds: float) -> None:
        """Carry on finding out, for about this long."""
        deadline = time.perf_counter() + seconds
        while self._survey and not self._survey.done and time.perf_counter() < deadline:
            self._step(self._survey)

    def new_id(self) -> str:
        return new_id()

    def take_up(self, game_id: str) -> None:
        """Play on in this very file, even if an earlier game had to leave it to another running copy."""
        if self._claim(game_id).id != game_id:
            del self._claims[game_id]
            self.load(game_id)

    def save(self, game_id: str, record: Record) -> None:
        # A game is dated when it was saved, not when it was written, so the queue cannot reorder the games.
        self._last_save_us = max(time.time_ns() // 1000, self._last_save_us + 1)
        claim = self._claim(game_id)
        self._store(claim, SavedGame.of(claim.id, record, self._last_save_us))
        self._last_met = {game_id}

    def delete(self, game_id: str) -> None:
        """Drop a game that is of no worth."""
        claim = self._claim(game_id)
        self._remove(_Change(claim.id, claim), partial(self._files.erase, claim))

    def discard(self, game_id: str) -> SavedGame | None:
        """Move a game to the folder of deleted ones, and return what `restore` needs."""
        self.take_up(game_id)
        if game := self.load(game_id):
            self._remove(_Change(game_id, self._claim(game_id)), partial(self._files.put_in_bin, game_id))
        return game

    def restore(self, game: SavedGame) -> None:
        change = self._store(self._claim(game.id), game)

        def clear_bin() -> None:
            if change.claim not in self._refused:
                self._files.clear_from_bin(game.id)

        self._writer.submit(change, clear_bin)

    @cached_property
    def _catalogue(self) -> Catalogue:
        return Catalogue(self._files.index.read())

    def _current(self) -> Catalogue:
        if self._survey is None:
            self._begin_survey(_OPENING_STEPS)
        with self._lock:
            surprises, self._surprises = self._surprises, set()
        for game_id in surprises:
            self._read(game_id)
        return self._catalogue

    def _horizon(self) -> int:
        return max(time.time_ns() // 1000, self._last_save_us) + _CLOCK_ERROR_US

    def _found(self, search: Callable[[], GameSummary | None]) -> SavedGame | None:
        """Reading a game puts its summary right, so one that is still found afterwards is the answer."""
        summary = search()
        for _ in range(_MOST_MISSES):
            if summary is None:
                break
            game, summary = self.load(summary.id), search()
            if game and game.summary == summary:
                return game
        return None

    def _begin_survey(self, steps: int = 0) -> Survey:
        known = self._catalogue.by_id
        survey = self._survey = Survey(self._files, known, self._read)
        for _ in range(steps if len(known) < _SMALL else 0):
            self._step(survey)
        return survey

    def _step(self, survey: Survey) -> None:
        survey.step()
        if self._unnoted and (survey.done or len(self._unnoted) >= _NOTED_AT_ONCE):
            lines = [index_line(each, self._catalogue.by_id.get(each)) for each in self._unnoted]
            self._unnoted.clear()
            self._writer.submit(object(), partial(self._files.index.append, lines))

    def _read(self, game_id: str) -> SavedGame | None:
        # Ask this before looking at the disk, or a game that is written in between is found in neither.
        with self._lock:
            if change := self._unwritten.get(game_id):
                return change.game
        known = self._catalogue.by_id.get(game_id)
        game = self._files.read(game_id, known)
        if (game and game.summary) != known:
            self._show(game_id, game)
            self._unnoted.add(game_id)
        return game

    def _show(self, game_id: str, game: SavedGame | None) -> None:
        if game:
            self._catalogue.put(game.summary)
        else:
            self._catalogue.remove(game_id)

    def _claim(self, game_id: str) -> Claim:
        return self._claims.setdefault(game_id, Claim(game_id))

    def _remember(self, change: _Change) -> _Change:
        self._files.store(change.id)  # refuses a bad id
        self._show(change.id, change.game)
        with self._lock:
            self._unwritten[change.id] = change
        return change

    def _store(self, claim: Claim, game: SavedGame) -> _Change:
        change = self._remember(_Change(game.id, claim, game))
        self._writer.submit(self._files.store(game.id).path, partial(self._write_and_catch_up, change, game))
        return change

    def _remove(self, change: _Change, deed: Callable[[], None]) -> None:
        def remove() -> None:
            deed()
            self._settle(change)

        self._writer.submit(self._remember(change), remove)

    def _write_and_catch_up(self, change: _Change, game: SavedGame) -> None:
        self._refused.pop(change.claim, None)
        self._refused[change.claim] = change, game
        # Newest first; once the disk takes that one, the games that it refused earlier get another try.
        for waiting, its_game in reversed(list(self._refused.values())):
            if not self._files.write(waiting.claim, its_game):
                break
            self._settle(waiting)

    def _settle(self, change: _Change) -> None:
        self._refused.pop(change.claim, None)
        with self._lock:
            if self._unwritten.get(change.id) is change:  # not changed again meanwhile
                del self._unwritten[change.id]
            if change.claim.id != change.id or not change.game:
                self._surprises |= {change.id, change.claim.id}

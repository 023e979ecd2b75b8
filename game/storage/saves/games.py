"""The saved games of every kind: finding, saving and deleting them."""

from __future__ import annotations

import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple, TypeVar

from game.storage.errors import BadFile
from game.storage.notices import Notice, Notices
from game.storage.records import Record, parse_record
from game.storage.saves.database import Database
from game.storage.saves.rows import BOARD_GAME, SavedGame
from game.storage.saves.statements import COLUMNS, erase_game, save_game, set_deleted

T = TypeVar("T")

HIGH_SCORES = 8  # in a table
_PAGE = 32
_ERASED = 1  # as a time of deletion, it is before any list was opened


class Outcome(NamedTuple):
    mode: str
    status: str
    helped: bool
    games: int
    longest_chain: int


class SavedGames:
    def __init__(self, database: Database, notices: Notices) -> None:
        self.database, self._notices = database, notices
        self._sequence = 0
        # For each game, the sequence numbers of the versions that this process has read or written.
        self._known: defaultdict[str, set[int]] = defaultdict(set)

    def select(self, where: str, *values: object) -> list[SavedGame]:
        """`where` must be trusted SQL. Pass a player's text in `values`."""
        rows = self.database.query(f"SELECT {COLUMNS} FROM all_games AS game WHERE {where}", *values)
        return [SavedGame(*row) for row in rows]

    def get(self, game_id: str) -> SavedGame | None:
        return next(iter(self.select("id = ?", game_id)), None)

    def newest(self, kind: str, condition: str = "1", *values: object) -> SavedGame | None:
        where = f"+kind = ? AND NOT deleted AND {condition} ORDER BY sequence DESC LIMIT 1"
        return next(iter(self.select(where, kind, *values)), None)

    def newest_unfinished(self, kind: str) -> SavedGame | None:
        return self.newest(kind, "status = 'playing'")

    def unfinished(self, mode: str, subject: str) -> SavedGame | None:
        return self.newest(BOARD_GAME, "status = 'playing' AND mode = ? AND subject = ?", mode, subject)

    def any_begun(self, *subjects: str) -> bool:
        """Deleting a game does not make it unplayed."""
        marks = ", ".join("?" * len(subjects))
        return bool(self.select(f"subject IN ({marks}) AND begun LIMIT 1", *subjects))

    def to_continue(self, condition: str = "1", *values: object) -> SavedGame | None:
        """Return the newest unfinished board game. Of a level, only a begun and latest attempt counts."""
        later = "subject = game.subject AND mode = game.mode AND sequence > game.sequence AND NOT deleted"
        stands = f"subject NOT GLOB 'level:*' OR begun AND NOT EXISTS (SELECT 1 FROM all_games WHERE {later})"
        return self.newest(BOARD_GAME, f"status = 'playing' AND ({stands}) AND {condition}", *values)

    def high_scores(self, table: str) -> list[SavedGame]:
        """Of equal scores the earlier ranks higher. Deleting a game leaves its score."""
        where = "subject = ? AND initials != '' ORDER BY points DESC, id LIMIT ?"
        return self.select(where, table, HIGH_SCORES)

    def outcomes(self) -> list[Outcome]:
        """Count the board games. A sort may come twice, since the view of both tables is slow to group."""
        count = "SELECT mode, status, helped, count(*), max(longest_chain) FROM {} WHERE kind = ?"
        grouped = f"{count} AND deleted = 0 GROUP BY mode, status, helped"
        tables = "committed", "unsaved"
        return [
            Outcome(*row) for each in tables for row in self.database.query(grouped.format(each), BOARD_GAME)
        ]

    def record(self, game: SavedGame) -> Record | None:
        return self.load(game, lambda path, data: parse_record(path, data)[0])

    def load(self, game: SavedGame, parse: Callable[[str, bytes], T]) -> T | None:
        """Return None if it is damaged. The next save of the game replaces this version, and no other."""
        if game.sequence not in self._known[game.id]:
            self._known[game.id] = {game.sequence}
        try:
            return parse(f"{self.database.path}, game {game.id}", game.document.encode())
        except BadFile as error:
            self._notices.add(Notice.UNREADABLE, game.id, cause=error)
            return None

    def save(self, game: SavedGame) -> None:
        game = game._replace(saved=time.time_ns() // 1000, sequence=self.next_sequence())
        self._known[game.id].add(game.sequence)
        self.database.change(("game", game.id), partial(save_game, game, self._known[game.id]), [game])

    def erase(self, game_id: str) -> None:
        """Remove a game that is not worth keeping, unless another process has continued it."""
        if game := self.get(game_id):
            change = partial(erase_game, game_id, self._known[game_id])
            self.database.change(("game", game_id), change, [game._replace(deleted=_ERASED)])

    def set_deleted(self, game: SavedGame, deleted: bool) -> None:
        """A deleted game leaves the lists and the statistics, but stays in the database."""
        game = game._replace(deleted=self.next_sequence() if deleted else 0)
        self.database.change(("deleted", game.id), partial(set_deleted, game.id, game.deleted), [game])

    def next_sequence(self) -> int:
        stored = (each or 0 for (each,) in self.database.query("SELECT max(sequence) FROM games"))
        self._sequence = max(time.time_ns() // 1000, self._sequence + 1, max(stored, default=0) + 1)
        return self._sequence


class GameList:
    """The games, newest first, read a page at a time. One that is deleted meanwhile keeps its place."""

    def __init__(self, games: SavedGames, kind: str | None = None) -> None:
        self._games = games
        self._where = "(deleted = 0 OR deleted > ?)" + (" AND +kind = ?" if kind else "")
        self._values = (games.next_sequence(), kind) if kind else (games.next_sequence(),)

    def __len__(self) -> int:
        return self._count()

    def __iter__(self) -> Iterator[SavedGame]:
        return (game for at in range(len(self)) if (game := self.get(at)))

    def get(self, at: int) -> SavedGame | None:
        """Another process may have shortened the list since it was counted."""
        ids = (
            f"SELECT id, sequence FROM all_games WHERE {self._where} ORDER BY sequence DESC LIMIT ? OFFSET ?"
        )
        page = self._games.database.query(ids, *self._values, _PAGE, at - at % _PAGE)
        return self._games.get(page[at % _PAGE][0]) if at % _PAGE < len(page) else None

    def place_of(self, game: SavedGame) -> int:
        return self._count(game.sequence)

    def _count(self, after: int = -(2**62)) -> int:
        """Subtracting the games that `unsaved` replaces is three times as quick as counting `committed`."""
        count = f"(SELECT count(*) FROM {{}} WHERE sequence > ? AND {self._where})".format
        replaced = "(SELECT games.* FROM unsaved CROSS JOIN games USING (id))"
        sql = f"SELECT {count('games')} - {count(replaced)} + {count('unsaved')}"
        return sum(row[0] for row in self._games.database.query(sql, *(after, *self._values) * 3))

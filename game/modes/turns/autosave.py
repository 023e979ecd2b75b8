"""Saves one game to the database, and never overwrites any other."""

from game.engine import Action
from game.storage.metadata import GameMetadata
from game.storage.records import Record
from game.storage.saves.games import SavedGames
from game.storage.saves.rows import BOARD_GAME, board_game, new_id


class Autosave:
    def __init__(self, games: SavedGames, game_id: str | None = None) -> None:
        """Without a `game_id` the game is a new one."""
        self._games = games
        self._id = game_id or new_id()
        self._saved: Record | None = None
        self._wins: dict[tuple[Action, ...], str] = {}  # each win since the game was opened, with its id

    def save(self, record: Record, *, won: bool) -> None:
        if record == self._saved:
            return
        # A win stays saved as it ended, and only once, however often it is undone and redone.
        before, was_won = self._id, self._id in self._wins.values()
        self._id = self._wins.get(record.actions) or (new_id() if was_won else before)
        if won:
            self._wins[record.actions] = self._id
        with self._games.database.transaction():
            self._games.save(board_game(self._id, record))
            if self._id != before and not was_won:
                self._games.erase(before)
        self._saved = record


def drop_untouched_game(games: SavedGames) -> None:
    """Delete a deal in which nothing was played, so that it does not count as in progress."""
    last = games.newest(BOARD_GAME)
    record = last and last.status == "playing" and not last.begun and games.record(last)
    if last and record and not GameMetadata.of(record.extras).redo:
        games.erase(last.id)

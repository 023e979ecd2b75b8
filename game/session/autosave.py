"""Keeps one game among the saved ones, and no other is ever replaced."""

from game.engine import Action
from game.storage.records import Record
from game.storage.saved_games import SavedGames


class Autosave:
    def __init__(self, games: SavedGames, game_id: str | None = None) -> None:
        """Without a `game_id` the game is a new one."""
        self._games = games
        self._id = game_id or games.new_id()
        games.take_up(self._id)
        self._saved: Record | None = None
        self._wins: dict[tuple[Action, ...], str] = {}  # each win since the game was opened, with its id

    def save(self, record: Record, *, won: bool) -> None:
        if record == self._saved:
            return
        # A win stays saved as it ended, and only once, however often it is undone and redone.
        games, before, was_won = self._games, self._id, self._id in self._wins.values()
        self._id = self._wins.get(record.actions) or (games.new_id() if was_won else before)
        if won:
            self._wins[record.actions] = self._id
        games.save(self._id, record)
        if self._id != before and not was_won:  # only now, so that a power cut finds one or the other
            games.delete(before)
        self._saved = record


def drop_untouched_game(games: SavedGames) -> None:
    """A deal that was only looked at is no game in progress."""
    last = games.last_met()
    if last and last.status == "playing" and not (last.record.actions or last.metadata.redo):
        games.delete(last.id)

"""Tells a screen that shows saved games when to ask for them again."""

from game.storage.saved_games import SavedGames

_EVERY = 20  # ticks; while thousands of games are being read, the list changes in every one


class GamesWatch:
    def __init__(self, games: SavedGames) -> None:
        self._games = games
        self._seen = games.revision, games.complete
        self._ticks = 0

    def changed(self) -> bool:
        """Call this once a tick."""
        self._ticks += 1
        if self._ticks % _EVERY:
            return False
        before, self._seen = self._seen, (self._games.revision, self._games.complete)
        return before != self._seen

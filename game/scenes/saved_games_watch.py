"""Tells a screen that shows saved games when to query them again."""

from game.storage.saves.database import Database


class GamesWatch:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._seen = database.revision

    def changed(self) -> bool:
        before, self._seen = self._seen, self._database.revision
        return before != self._seen

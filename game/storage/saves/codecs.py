"""A codec validates one kind of game, and reads and writes its folder in an export."""

import json
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from pathlib import Path

from game.storage import records
from game.storage.json_documents import Document
from game.storage.progress import Progress
from game.storage.saves import migrations
from game.storage.saves.json_folder import Item, Reader, dated, file_id, read_game, readers_in
from game.storage.saves.rows import BOARD_GAME, SavedGame, board_game


class Codec(ABC):
    kind: str  # stored with every game, so it never changes
    folder: str
    keys: Sequence[str]  # of its documents, so that a misspelt one gets a warning

    @abstractmethod
    def check(self, game_id: str, path: Path | str, data: bytes) -> SavedGame:
        """Replay a document and return its row, or raise `BadFile`."""

    def check_row(self, path: Path, row: SavedGame) -> list[Item]:
        """Validate a row of another database. Its id and its time are already validated."""
        game = self.check(row.id, path, row.document.encode())
        return [dated(game, row.saved)._replace(deleted=row.deleted)]

    def readers(self, folder: Path) -> list[Reader]:
        """Return a reader for each of its files in its folder."""
        times = migrations.indexed_times(folder)

        def read(path: Path, data: bytes) -> list[Item]:
            return [read_game(self.check, file_id(path), path, data, times)]

        return [*readers_in(folder, "*", read), *readers_in(folder / "deleted", "*", read)]

    def exported(self, games: list[SavedGame], progress: Progress) -> Iterator[tuple[str, Document]]:
        """Yield each file by its name in the folder. `games` come oldest first."""
        return (exported_game(game) for game in games)


class ModeCodec(Codec):
    """For a mode whose games are not records of the board game."""

    @abstractmethod
    def report(self, path: Path, data: bytes) -> tuple[Document, str]:
        """Return a game's status for the `replay` command, as JSON and in English. Raises `BadFile`."""


class _BoardCodec(Codec):
    kind, folder, keys = BOARD_GAME, "games", sorted(records.KEYS)

    def check(self, game_id: str, path: Path | str, data: bytes) -> SavedGame:
        return board_game(game_id, records.parse_record(path, data)[0])


BOARD_CODEC = _BoardCodec()


def exported_game(game: SavedGame) -> tuple[str, Document]:
    try:
        document = json.loads(game.document) | {"saved": game.saved_at.isoformat()}
    except ValueError:  # damage that SQLite cannot detect; only the raw text can be exported
        document = {"damaged": game.document}
    return f"{'deleted/' * bool(game.deleted)}{game.id}.json", document

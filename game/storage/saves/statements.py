"""The changes that can be made to the database. Each is idempotent."""

import json
from collections.abc import Container
from dataclasses import fields
from hashlib import sha256
from sqlite3 import Connection

from game.storage.progress import Progress
from game.storage.saves.rows import NO_DOCUMENT, SavedGame

COLUMNS = ", ".join(SavedGame._fields)
VALUES = f"({COLUMNS}) VALUES ({', '.join('?' * len(SavedGame._fields))})"
_FORK = "~"  # a game that was continued in two ways is kept as ID and ID~HASH
_START_KEYS = ("board", "bag", "seed", "players", "pace")
_MOVE_KEYS = ("actions", "redo", "orders")


def save_game(game: SavedGame, known: Container[int], db: Connection) -> None:
    """Replace the version whose sequence number is `known`. If another process has replaced it, merge."""
    if ours := next((each for each in _versions(game.id, db) if each.sequence in known), None):
        _put(game._replace(id=ours.id), db)
    else:
        merge_game(game, db)


def erase_game(game_id: str, known: Container[int], db: Connection) -> None:
    for each in _versions(game_id, db):
        if each.sequence in known:
            db.execute("DELETE FROM games WHERE id = ?", (each.id,))


def set_deleted(game_id: str, deleted: int, db: Connection) -> None:
    db.execute("UPDATE games SET deleted = ? WHERE id = ?", (deleted, game_id))


def merge_game(game: SavedGame, db: Connection) -> None:
    """Of two versions of a game keep the one that has got further, or both if they differ."""
    versions = _versions(game.id, db)
    history = _history(game) if versions else []
    for ours in versions:
        if all(a == b for a, b in zip(history, _history(ours), strict=False)):
            newer = game.document != ours.document and _advance(game) > _advance(ours)
            kept = (game if newer else ours)._replace(id=ours.id, initials=ours.initials or game.initials)
            return _put(kept._replace(deleted=game.deleted and ours.deleted), db)
    if any(ours.id == game.id for ours in versions):
        fork = sha256(game.document.encode()).hexdigest()[:8]
        game = game._replace(id=f"{game.id.partition(_FORK)[0]}{_FORK}{fork}")
    return _put(game, db)


def add_progress(news: Progress, db: Connection) -> None:
    for field in fields(news):
        entries = getattr(news, field.name)
        pairs = dict.fromkeys(entries, 1) if isinstance(entries, frozenset) else entries
        db.executemany(
            "INSERT INTO progress VALUES (?, ?, ?) ON CONFLICT (name, key) DO UPDATE SET value ="
            " CASE name WHEN 'best' THEN min(value, excluded.value) ELSE max(value, excluded.value) END",
            [(field.name, key, value) for key, value in pairs.items()],
        )


def _put(game: SavedGame, db: Connection) -> None:
    db.execute(f"REPLACE INTO games {VALUES}", game)


def _versions(game_id: str, db: Connection) -> list[SavedGame]:
    """Return the game and its forks, the one with this very id first."""
    first = game_id.partition(_FORK)[0]
    rows = db.execute(
        f"SELECT {COLUMNS} FROM games WHERE id = ? OR id BETWEEN ? AND ? ORDER BY id != ?, id",
        (first, first + _FORK, first + _FORK * 2, game_id),
    )
    return [SavedGame(*row) for row in rows]


def _history(game: SavedGame) -> list[object]:
    """Return a list that only grows as the game is played on."""
    try:
        document = json.loads(game.document)
    except ValueError:  # any other version replaces a damaged row
        return []
    if game.document == NO_DOCUMENT:
        return []
    moves = [move for key in _MOVE_KEYS if isinstance(document.get(key), list) for move in document[key]]
    end = [document["ticks"]] if "ticks" in document and game.status != "playing" else []
    return [[document.get(key) for key in _START_KEYS], *moves, *end]


def _advance(game: SavedGame) -> tuple[int, int]:
    return len(_history(game)), game.saved

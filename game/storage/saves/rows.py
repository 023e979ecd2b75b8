"""A row of the table of games. Every kind of game is a JSON document with the same summary."""

from __future__ import annotations

import json
import re
import secrets
from collections.abc import Mapping
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from typing import NamedTuple

from game.storage.metadata import GameMetadata
from game.storage.records import Record, ending_of, record_json

BOARD_GAME = "board"
NO_DOCUMENT = "{}"  # of a high score whose run is lost
_DAILY = re.compile(r"(?!level:)(?:\w+:)?(\d{4}-\d\d-\d\d)")  # the start of its subject, in any mode
EPOCH = datetime.fromtimestamp(0, UTC)


class SavedGame(NamedTuple):
    id: str
    kind: str
    document: str
    status: str  # playing, won or lost
    mode: str = ""
    subject: str = ""  # what it is an attempt at: `level:ID`, `daily:DATE` or a table of high scores
    name: str = ""
    moves: int = 0  # or shafts
    points: int = 0
    longest_chain: int = 0
    begun: bool = True  # whether it has an action that is not undone
    helped: bool = False
    initials: str = ""  # of a high score
    saved: int = 0  # microseconds since 1970
    sequence: int = 0  # the order of saving, which is `saved` unless a clock was wrong
    deleted: int = 0  # the sequence number of its deletion, or 0

    @property
    def day(self) -> date | None:
        """The day whose daily this is."""
        if found := _DAILY.match(self.subject):
            with suppress(ValueError):  # an imported subject can be anything
                return date.fromisoformat(found[1])
        return None

    @property
    def saved_at(self) -> datetime:
        moment = EPOCH + timedelta(microseconds=self.saved)
        try:
            return moment.astimezone()
        except (OverflowError, OSError, ValueError):  # Windows has no local time before 1970
            return moment


def new_id() -> str:
    return f"{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(4)}"


def document_text(document: Mapping[str, object]) -> str:
    return json.dumps(document, separators=(",", ":"))


def subject_of(metadata: GameMetadata) -> str:
    return f"level:{metadata.level}" if metadata.level else f"daily:{metadata.date}" if metadata.date else ""


def board_game(game_id: str, record: Record) -> SavedGame:
    (last, score, hops), metadata = ending_of(record), GameMetadata.of(record.extras)
    return SavedGame(
        game_id,
        BOARD_GAME,
        document_text(record_json(record)),
        last.status,
        mode=metadata.mode,
        subject=subject_of(metadata),
        name=metadata.name,
        moves=last.moves,
        points=score.points,
        longest_chain=hops,
        begun=bool(record.actions),
        helped=bool(metadata.assists),
    )

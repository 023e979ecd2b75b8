"""Figures about the games on the shelf."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date

from game.storage.metadata import MODES
from game.storage.saved_games import SavedGame


@dataclass(frozen=True, slots=True)
class Statistics:
    played: dict[str, int]  # finished games; every mode is a key
    wins: dict[str, int]
    unaided_wins: int
    daily_streak: int
    longest_chain: int


def statistics(games: Iterable[SavedGame], today: date) -> Statistics:
    every = list(games)
    finished = [game.metadata for game in every if game.status != "playing"]
    won = [game.metadata for game in every if game.status == "won"]
    return Statistics(
        played={mode: sum(metadata.mode == mode for metadata in finished) for mode in MODES},
        wins={mode: sum(metadata.mode == mode for metadata in won) for mode in MODES},
        unaided_wins=sum(not metadata.assists for metadata in won),
        daily_streak=_streak({metadata.date for metadata in won if metadata.mode == "daily"}, today),
        longest_chain=max((game.longest_chain for game in every), default=0),
    )


def _streak(days_won: set[date | None], today: date) -> int:
    days = {day.toordinal() for day in days_won if day}
    # Today's deal can still be won, so a streak that reaches yesterday is alive.
    last = today.toordinal() - (today not in days_won)
    length = 0
    while last - length in days:
        length += 1
    return length

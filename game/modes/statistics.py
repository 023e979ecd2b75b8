"""Figures about the saved games."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date

from game.modes.daily import days_won_in, streak
from game.modes.registry import MODES, mode_named
from game.storage.metadata import GameMetadata
from game.storage.saved_games import SavedGame


@dataclass(frozen=True, slots=True)
class Statistics:
    played: dict[str, int]  # finished games, by the id of every mode
    wins: dict[str, int]
    unaided_wins: int
    daily_streak: int
    longest_chain: int


def statistics(games: Iterable[SavedGame], today: date) -> Statistics:
    every = list(games)
    finished = [game.metadata for game in every if game.status != "playing"]
    won = [game.metadata for game in every if game.status == "won"]
    return Statistics(
        played=_by_mode(finished),
        wins=_by_mode(won),
        unaided_wins=sum(not metadata.assists for metadata in won),
        daily_streak=streak(days_won_in(every), today),
        longest_chain=max((game.longest_chain for game in every), default=0),
    )


def _by_mode(games: list[GameMetadata]) -> dict[str, int]:
    named = [mode_named(metadata) for metadata in games]
    return {mode.id: named.count(mode) for mode in MODES}

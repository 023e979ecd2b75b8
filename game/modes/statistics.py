"""Figures about the saved games."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import date
from operator import attrgetter

from game.modes.daily import days_won_in, streak
from game.modes.registry import MODES, mode_named
from game.storage.games.summaries import GameSummary
from game.storage.metadata import GameMetadata


@dataclass(frozen=True, slots=True)
class Statistics:
    played: dict[str, int]  # finished games, by the id of every mode
    wins: dict[str, int]
    unaided_wins: int
    daily_streak: int
    longest_chain: int


def statistics(games: Sequence[GameSummary], today: date, days_won: Collection[date] = ()) -> Statistics:
    """`days_won` are those known from elsewhere, since deleting a game must not break a streak."""
    played, wins = (dict.fromkeys((mode.id for mode in MODES), 0) for _ in range(2))
    unaided = 0
    for (named, status, helped), count in Counter(map(attrgetter("mode", "status", "helped"), games)).items():
        mode = mode_named(GameMetadata(named)).id if named not in played else named
        played[mode] += count * (status != "playing")
        wins[mode] += count * (status == "won")
        unaided += count * (status == "won" and not helped)
    days = streak(days_won_in(games).union(days_won), today)
    return Statistics(played, wins, unaided, days, max(map(attrgetter("longest_chain"), games), default=0))

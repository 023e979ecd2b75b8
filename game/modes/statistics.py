"""Figures about the saved games."""

from dataclasses import dataclass
from datetime import date

from game.modes.daily import streak
from game.modes.registry import MODES, mode_named
from game.storage.metadata import GameMetadata
from game.storage.profile import Profile


@dataclass(frozen=True, slots=True)
class Statistics:
    played: dict[str, int]  # finished games, by the id of every mode
    wins: dict[str, int]
    unaided_wins: int
    daily_streak: int
    longest_chain: int


def statistics(profile: Profile, today: date) -> Statistics:
    played, wins = (dict.fromkeys((mode.id for mode in MODES), 0) for _ in range(2))
    tally, unaided = profile.games.tally, 0
    for (named, status, helped), count in tally.outcomes.items():
        mode = mode_named(GameMetadata(named)).id
        played[mode] += count * (status != "playing")
        wins[mode] += count * (status == "won")
        unaided += count * (status == "won" and not helped)
    days = streak(profile.progress, today, profile.games)
    return Statistics(played, wins, unaided, days, max(+tally.chains, default=0))

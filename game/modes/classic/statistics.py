"""Statistics over the saved games."""

from dataclasses import dataclass
from datetime import date

from game.modes.classic.daily import streak
from game.modes.turns.variant_lookup import Variants, variant_named
from game.storage.profile import Profile


@dataclass(frozen=True, slots=True)
class Statistics:
    played: dict[str, int]  # finished games, by the id of every mode
    wins: dict[str, int]
    unaided_wins: int
    daily_streak: int
    longest_chain: int


def statistics(profile: Profile, today: date, variants: Variants) -> Statistics:
    played, wins = (dict.fromkeys((variant.id for variant in variants), 0) for _ in range(2))
    outcomes, unaided = profile.games.outcomes(), 0
    for named, status, helped, count, _chain in outcomes:
        mode = variant_named(variants, named).id
        played[mode] += count * (status != "playing")
        wins[mode] += count * (status == "won")
        unaided += count * (status == "won" and not helped)
    chain = max((each.longest_chain for each in outcomes), default=0)
    return Statistics(played, wins, unaided, streak(profile.progress, today), chain)

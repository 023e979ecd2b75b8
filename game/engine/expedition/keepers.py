"""What stands in the way: the keepers of the three acts, and the tiers."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.engine.expedition.effects import CHAIN, HOP, PLAYED, START, Effect, table
from game.engine.grid import each_cell

if TYPE_CHECKING:
    from game.engine.expedition.ledger import Ledger

OWL = "owl"  # the `Kit` leaves a charm out


def _drink(s: Ledger, n: int) -> None:
    highest = list(each_cell(s.drops))[::-1][:n]
    s.dry(sum(1 << cell for cell in highest))


def _blow_away(s: Ledger, n: int) -> None:
    if s.plays % max(n, 1) == 0 and s.pile:
        s.fired()
        s.pile = s.pile[1:]


KEEPERS = table(
    Effect("snail", 1, trait="short_hand"),
    Effect("toad", 1, trait="short_reach"),
    Effect("crab", 1, hooks={HOP: lambda s, n: s.add(spin=-n * (len(s.chain) <= 2))}),
    Effect("magpie", 0, hooks={START: lambda s, _: s.dry(s.gold)}),
    Effect("spider", 6, trait="spikes"),
    Effect("moth", 1, hooks={PLAYED: _drink}),
    Effect(OWL, 0),
    Effect("sun", 6, hooks={CHAIN: lambda s, n: s.add(dew=-(s.dew * n // 100))}),
    Effect("storm", 2, hooks={PLAYED: _blow_away}),
)
ACTS = {
    "well": ("snail", "toad", "crab"),
    "grove": ("magpie", "spider", "moth"),
    "peak": (OWL, "sun", "storm"),
}

# Each tier adds its own rule to those of the tiers before it.
TIERS = table(
    Effect("stroll", 0),
    Effect("hike", 25, trait="toll_percent"),
    Effect("trek", 3, trait="spikes"),
    Effect("climb", 1, trait="markup"),
    Effect("summit", 1, trait="lost_lives"),
)

"""The charms, the keeper and the tiers that are in force, sorted by when they act."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field

from game.engine.expedition.effects import Hook, Moment, Traits
from game.engine.expedition.keepers import OWL, TIERS
from game.engine.expedition.rules import EFFECTS, Deal, Rules


def traits_of(rules: Rules, effects: tuple[str, ...]) -> Traits:
    sums = Counter[str]()
    for name in effects:
        if trait := EFFECTS[name].trait:
            sums[trait] += rules.figure(name)
    return Traits(**sums)


def tiers_of(deal: Deal) -> tuple[str, ...]:
    return tuple(TIERS)[: deal.tier]


@dataclass(frozen=True, slots=True)
class Kit:
    rules: Rules = field(hash=False, repr=False)
    charms: tuple[str, ...]
    hindrances: tuple[str, ...]  # the tiers, and any keeper
    coins: int  # of the run, as the shaft began
    best_chain: int  # likewise
    traits: Traits = field(init=False, compare=False)
    hooks: tuple[tuple[tuple[str, Hook, int], ...], ...] = field(init=False, compare=False, repr=False)

    def __post_init__(self) -> None:
        awake = (*(charm for charm in self.charms if charm != self.asleep), *self.hindrances)
        rows = [(name, EFFECTS[name].hooks, self.rules.figure(name)) for name in awake]
        hooks = (tuple((name, own[at], n) for name, own, n in rows if at in own) for at in Moment)
        object.__setattr__(self, "traits", traits_of(self.rules, awake))
        object.__setattr__(self, "hooks", tuple(hooks))

    @property
    def asleep(self) -> str | None:
        """The charm that does nothing in this shaft."""
        return self.charms[0] if OWL in self.hindrances and self.charms else None

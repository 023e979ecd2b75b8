"""A run's tuning, and the deal that it starts from. Both travel in its record."""

from __future__ import annotations

import re
from typing import NamedTuple

from game.engine.bag import Token
from game.engine.dice import Dice
from game.engine.expedition.charms import CHARMS, POOL
from game.engine.expedition.keepers import KEEPERS, TIERS
from game.engine.expedition.upgrades import UPGRADES

EFFECTS = CHARMS | UPGRADES | KEEPERS | TIERS
SHAFTS_AN_ACT, SHAFTS = 3, 9
SEED_NUMBERS = 10**9
COLUMNS, ROWS = 9, 13
TOKENS = (Token.FAN, Token.BOUNCE, Token.TELEPORT, Token.TURN, Token.OBSTACLE)


class StartingBag(NamedTuple):
    id: str
    mix: tuple[int, ...]  # how many of each of `TOKENS`
    charm: str = ""


BAGS = {
    bag.id: bag
    for bag in (
        StartingBag("traveller", (8, 3, 1, 0, 0)),
        StartingBag("acrobat", (4, 8, 0, 0, 0), "balloon"),
        StartingBag("miner", (6, 1, 4, 0, 1), "doorman"),
        StartingBag("builder", (6, 2, 1, 0, 3), "trowel"),
        StartingBag("sailor", (7, 2, 0, 3, 0), "weathercock"),
    )
}


_MIXES = tuple(bag.mix for bag in BAGS.values())
_FIGURES = tuple((row.id, row.figure, row.price) for row in EFFECTS.values())


class Rules(NamedTuple):
    tolls: tuple[int, ...] = (300, 1300, 4000, 9500, 13_000, 16_000, 21_000, 27_000, 35_000)
    rich_toll_percent: int = 130
    lesson_toll: int = 100  # of the first shaft of a first run
    lesson_percent: int = 30  # of the other tolls in its first act
    lives: int = 3
    most_moves: int = 50  # of a shaft
    drop_dew: int = 10
    gold_dew: int = 30
    chain_from: int = 4  # the hop of a chain that first adds more spin
    chain_step: int = 3  # how much more, and how much more again with each hop
    coins: int = 2
    rewards: tuple[int, ...] = (2, 5, 8, 8)  # coins for a shaft that was lost, safe, rich or a keeper's
    most_bonus: int = 5
    charm_slots: int = 5
    bag_sizes: tuple[int, ...] = (8, 24)
    stock: tuple[int, ...] = (3, 2, 2)  # a stall's charms, upgrades and tokens
    rare_price: int = 8  # charms that cost this much or more are offered a quarter as often
    gifts: int = 2  # the obstacles or air turns that come with a charm: one turn alone could not turn back
    token_price: int = 2
    removal_price: int = 1
    restock_price: int = 1  # and one more each time at the same stall
    steers: tuple[int, ...] = (1, 2, 2, 2)  # the fans that a route needs, in each act and in the finale
    fixed_fans: tuple[int, ...] = (1, 2, 3, 4)  # likewise, tokens that are there from the start
    fixed_bounces: tuple[int, ...] = (1, 2, 3, 5)
    ledges: int = 3
    strings: tuple[int, ...] = (7, 9)  # of dew, in a safe shaft and in any other
    golds: tuple[int, ...] = (2, 5, 9)  # in a safe shaft, any other, and the finale
    rich_spikes: int = 3
    rich_lead: int = 3  # a rich shaft has at least so many more plain drops than the safe one; 0: any number
    mixes: tuple[tuple[int, ...], ...] = _MIXES
    figures: tuple[tuple[str, int, int], ...] = _FIGURES  # with the prices

    def figure(self, effect: str) -> int:
        return self._row(effect)[1]

    def price(self, effect: str) -> int:
        return self._row(effect)[2]

    def _row(self, effect: str) -> tuple[str, int, int]:
        return next((row for row in self.figures if row[0] == effect), EFFECTS[effect][:3])


RULES = Rules()


class Deal(NamedTuple):
    """Everything that decides a run, but for what the players do."""

    seed: str
    bag: str = next(iter(BAGS))
    tier: int = 1
    pool: tuple[str, ...] = POOL  # the charms that stalls may offer
    lesson: bool = False  # whether the first shaft and stall are the simple ones
    rules: Rules = RULES

    @property
    def number(self) -> int:
        """What the dice are seeded with. It is short enough for a code, whatever the seed's length."""
        if re.fullmatch("[0-9]{1,9}", self.seed):
            return int(self.seed)
        return Dice(self.seed).below(SEED_NUMBERS)

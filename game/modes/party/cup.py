"""A cup of Versus: rounds in changing halls, until one side is ahead with three."""

from __future__ import annotations

from typing import NamedTuple

from game.engine.dice import Dice
from game.engine.party.hall import Hall
from game.engine.party.rules import VERSUS_RULES, relaxed
from game.engine.party.state import Game, Setup
from game.modes.party.stages import HALLS, versus_hall

ROUNDS_TO_WIN = 3
HANDICAPS = range(4)
TEAMS = (0, 0, 1, 1)


class Cup(NamedTuple):
    seed: str
    sides: tuple[int, ...]  # of each player
    handicaps: tuple[int, ...]  # of each side
    wins: tuple[int, ...]  # of each side
    played: int = 0
    slow: bool = False

    @property
    def champion(self) -> int | None:
        most = max(self.wins)
        return self.wins.index(most) if most >= ROUNDS_TO_WIN and self.wins.count(most) == 1 else None

    @property
    def hall_number(self) -> int:
        """The first round is in the plainest hall."""
        order = [HALLS[0], *Dice(f"{self.seed}:halls").shuffled(HALLS[1:])]
        return order[self.played % len(order)]

    def next_round(self, hall: Hall | None = None) -> Setup:
        rules = relaxed(VERSUS_RULES) if self.slow else VERSUS_RULES
        hall, seed = hall or versus_hall(self.hall_number), f"{self.seed}-{self.played + 1}"
        return Setup(hall, seed, len(self.sides), rules, self.sides, self.handicaps)

    def after(self, game: Game) -> Cup:
        """Sides that tie for the lead each win the round."""
        wins = tuple(won + (side in game.leaders) for side, won in enumerate(self.wins))
        return self._replace(wins=wins, played=self.played + 1)


def new_cup(seed: str, sides: tuple[int, ...], handicaps: tuple[int, ...] = (), *, slow: bool = False) -> Cup:
    nothing = (0,) * (max(sides) + 1)
    return Cup(seed, sides, handicaps or nothing, nothing, slow=slow)

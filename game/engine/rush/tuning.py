"""The figures that decide how a run goes, as one value that is stored with the run."""

from __future__ import annotations

from enum import StrEnum, auto
from typing import NamedTuple, TypeAlias

from game.engine.bag import Bag, Token
from game.engine.scoring import DewPoints
from game.timing import TICKS_A_SECOND

ByPlayers: TypeAlias = tuple[int, ...]  # for one to four players
ByPlayersAndStage: TypeAlias = tuple[tuple[tuple[int, ...], ...], ...]

_MIXED = (Token.FAN, Token.BOUNCE, Token.TELEPORT, Token.OBSTACLE)


def ticks(seconds: float) -> int:
    return round(seconds * TICKS_A_SECOND)


class Pace(StrEnum):
    STANDARD = auto()
    RELAXED = auto()


class Demands(NamedTuple):
    """What one shaft is built from."""

    columns: int
    rows: tuple[int, ...]  # of its cards
    gaps: range  # open cells in a card
    shifts: range  # columns from the bubble's way to the nearest gap
    spikes: int
    spike_free_rows: int
    dewfalls: int
    fans_only: bool  # on its route
    tokens_a_card: int
    mix: Bag


class Rules(NamedTuple):
    """Whole numbers only, so that every machine agrees. Waits are in ticks, and shafts count from 0."""

    lives: int
    first_beat_ms: int
    last_beat_ms: int
    beat_percent: int  # of the beat of the shaft before
    crowd_percent: ByPlayers  # a crowd's shaft is mostly chains, and so takes few beats
    lead_in: int  # the wait in the first shaft
    next_lead_in: int
    burst: int
    breather: int  # the wait after a pop
    climb: int
    slots: ByPlayers  # for each of them
    refill: ByPlayers  # longer in a crowd, so that one quick player cannot do everybody's part
    swap: int
    stuck: int  # the wait with no token that could steer, before one is changed
    lifting: int  # 1 if anyone can lift a stray token
    set_back: int  # moves
    most_moves: int  # on one life in one shaft, so that going round in circles ends
    hurry: int  # times as fast
    fright: int  # moves before a pop, from which the bubble will not be hurried
    long_chain: int  # hops
    dew_points: int
    gold_points: int
    top_multiplier: int
    exit_points: int
    hurry_points: int  # for a move
    chain_points: int  # for each hop
    shave_points: int
    mix: tuple[int, ...]  # how many fans, bounce bubbles, teleports and obstacles
    columns: ByPlayers
    dewfalls: ByPlayers
    card_stages: tuple[int, ...]  # the shafts where the later stages of `card_rows` begin
    card_rows: ByPlayersAndStage
    gap_stages: tuple[int, ...]  # the same for `gaps` and `shifts`
    gaps: ByPlayersAndStage  # the least and the most
    shifts: ByPlayersAndStage  # the least and the most
    spike_free_shafts: int  # each shaft after these has one more spike
    spike_free_rows: int  # at the bottom
    most_spikes: int
    fan_only_shafts: int
    tokens_a_card: int  # the most that a route needs to pass one

    @property
    def dew(self) -> DewPoints:
        return DewPoints(self.dew_points, self.gold_points, self.top_multiplier)

    def beat_ticks(self, number: int, players: int) -> int:
        number = min(number, 50)
        beat: int = self.first_beat_ms * self.beat_percent**number // 100**number
        return max(self.last_beat_ms, beat) * self.crowd_percent[players - 1] * TICKS_A_SECOND // 100_000

    def demands(self, number: int, players: int) -> Demands:
        crew = players - 1
        card_stage = sum(number >= first for first in self.card_stages)
        gap_stage = sum(number >= first for first in self.gap_stages)
        gaps, shifts = self.gaps[crew][gap_stage], self.shifts[crew][gap_stage]
        return Demands(
            columns=self.columns[crew],
            rows=self.card_rows[crew][card_stage],
            gaps=range(gaps[0], gaps[1] + 1),
            shifts=range(shifts[0], shifts[1] + 1),
            spikes=min(self.most_spikes, max(0, number + 1 - self.spike_free_shafts)),
            spike_free_rows=self.spike_free_rows,
            dewfalls=self.dewfalls[crew],
            fans_only=number < self.fan_only_shafts,
            tokens_a_card=self.tokens_a_card,
            mix=tuple(token for token, count in zip(_MIXED, self.mix, strict=True) for _ in range(count)),
        )


# Stored runs hold only what differs from these, so they must never change. To rebalance, change `RULES`.
_ORIGINAL = Rules(
    lives=3,
    first_beat_ms=3000,
    last_beat_ms=400,
    beat_percent=89,
    crowd_percent=(100, 100, 105, 105),
    lead_in=ticks(4),
    next_lead_in=ticks(3),
    burst=ticks(1.2),
    breather=ticks(3),
    climb=ticks(2.4),
    slots=(3, 2, 2, 2),
    refill=(ticks(1.5), ticks(1.5), ticks(3), ticks(4)),
    swap=ticks(1.5),
    stuck=ticks(2),
    lifting=0,
    set_back=3,
    most_moves=40,
    hurry=4,
    fright=3,
    long_chain=4,
    dew_points=100,
    gold_points=300,
    top_multiplier=5,
    exit_points=1000,
    hurry_points=30,
    chain_points=50,
    shave_points=250,
    mix=(8, 3, 1, 1),
    columns=(8, 9, 10, 10),
    dewfalls=(1, 1, 2, 2),
    card_stages=(1, 3, 9),
    card_rows=(
        ((5, 11), (6, 12), (6, 10, 14), (6, 10, 14)),
        ((5, 11), (6, 10, 14), (6, 10, 14), (5, 8, 11, 14)),
        ((5, 10, 14), (6, 10, 14), (6, 10, 14), (5, 8, 11, 14)),
        ((5, 9, 12, 15), (6, 9, 12, 15), (6, 9, 12, 15), (5, 8, 11, 14)),
    ),
    gap_stages=(1, 5),
    gaps=(
        ((3, 5), (2, 4), (1, 2)),
        ((3, 5), (2, 4), (1, 2)),
        ((3, 5), (2, 4), (2, 2)),
        ((3, 5), (2, 4), (2, 2)),
    ),
    shifts=(
        ((1, 1), (1, 2), (1, 2)),
        ((1, 1), (1, 2), (1, 2)),
        ((2, 2), (2, 2), (2, 2)),
        ((2, 2), (2, 2), (2, 2)),
    ),
    spike_free_shafts=6,
    spike_free_rows=3,
    most_spikes=6,
    fan_only_shafts=1,
    tokens_a_card=3,
)
ORIGINAL_RULES = {
    Pace.STANDARD: _ORIGINAL,
    Pace.RELAXED: _ORIGINAL._replace(lives=5, first_beat_ms=4200, last_beat_ms=1200, beat_percent=92),
}

# For new runs. Rebalance here.
RULES = _ORIGINAL._replace(lifting=1)


def relaxed(rules: Rules) -> Rules:
    return rules._replace(
        lives=rules.lives + 2,
        first_beat_ms=rules.first_beat_ms * 140 // 100,
        last_beat_ms=rules.last_beat_ms * 3,
        beat_percent=min(100, rules.beat_percent + 3),
    )


def current_rules(pace: Pace) -> Rules:
    return relaxed(RULES) if pace is Pace.RELAXED else RULES

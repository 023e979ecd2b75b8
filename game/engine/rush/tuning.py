"""Every figure that sets how hard Rush is. A stored run replays by them, so a change needs a new format."""

from enum import StrEnum, auto
from typing import NamedTuple

from game.engine.bag import Bag, Token
from game.timing import TICKS_A_SECOND


def ticks(seconds: float) -> int:
    return round(seconds * TICKS_A_SECOND)


class Pace(StrEnum):
    STANDARD = auto()
    RELAXED = auto()


LIVES = {Pace.STANDARD: 3, Pace.RELAXED: 5}
LEAD_IN, NEXT_LEAD_IN, BREATHER = ticks(4), ticks(3), ticks(3)
BURST, CLIMB = ticks(1.2), ticks(2.4)
SWAP = ticks(1.5)
# By the number of players. In a crowd it is longer, so that one quick player cannot do everybody's part.
REFILL = {1: ticks(1.5), 2: ticks(1.5), 3: ticks(3), 4: ticks(4)}
STUCK = ticks(2)  # with no token that could steer, before one is changed
SET_BACK = 3  # moves
MOST_MOVES = 40  # on one life in one shaft, so that going round in circles ends
HURRY = 4  # times as fast
FRIGHT = 3  # moves before a pop, from which the bubble will not be hurried
LONG_CHAIN = 4  # hops
HURRY_POINTS, CHAIN_POINTS, SHAVE_POINTS = 30, 50, 250  # for a move, for each hop, for a rescue

MIX: Bag = (Token.FAN,) * 8 + (Token.BOUNCE,) * 3 + (Token.TELEPORT, Token.OBSTACLE)

# In thousandths of a second, since whole numbers are the same on every machine.
_FIRST_BEAT = {Pace.STANDARD: 3000, Pace.RELAXED: 4200}
_LAST_BEAT = {Pace.STANDARD: 400, Pace.RELAXED: 1200}
_PERCENT = {Pace.STANDARD: 89, Pace.RELAXED: 92}  # of the beat of the shaft before
_CROWD_PERCENT = {1: 100, 2: 100, 3: 105, 4: 105}  # a crowd's shaft is mostly chains, and so takes few beats


def beat_ticks(pace: Pace, number: int, players: int) -> int:
    """Return the length of a beat in a shaft. Shafts are numbered from 0."""
    number = min(number, 50)
    beat: int = _FIRST_BEAT[pace] * _PERCENT[pace] ** number // 100**number
    return max(_LAST_BEAT[pace], beat) * _CROWD_PERCENT[players] * TICKS_A_SECOND // 100_000


def slots_each(players: int) -> int:
    return 3 if players == 1 else 2


class Demands(NamedTuple):
    """What a shaft puts in the way."""

    columns: int
    rows: tuple[int, ...]  # of its cards
    gaps: range  # open cells in a card
    shifts: range  # columns from the bubble's way to the nearest gap
    spikes: int
    dewfalls: int


# For one to four players: the rows of the cards in the first shaft, then from the second, fourth and tenth.
_ROWS = {
    1: ((5, 11), (6, 12), (6, 10, 14), (6, 10, 14)),
    2: ((5, 11), (6, 10, 14), (6, 10, 14), (5, 8, 11, 14)),
    3: ((5, 10, 14), (6, 10, 14), (6, 10, 14), (5, 8, 11, 14)),
    4: ((5, 9, 12, 15), (6, 9, 12, 15), (6, 9, 12, 15), (5, 8, 11, 14)),
}


def demands(number: int, players: int) -> Demands:
    """More hands get a wider board, more dew and more in the way."""
    crowd = players > 2
    stage = (number > 0) + (number > 2) + (number > 8)
    shifts = range(2, 3) if crowd else range(1, 2 if number == 0 else 3)
    return Demands(
        columns=min(10, 7 + players),
        rows=_ROWS[players][stage],
        gaps=range(3, 6) if number == 0 else range(2, 5) if number < 5 else range(1 + crowd, 3),
        shifts=shifts,
        spikes=min(6, max(0, number - 5)),
        dewfalls=1 + crowd,
    )

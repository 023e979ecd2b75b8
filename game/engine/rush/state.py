"""A run at one tick: everything that decides what happens next."""

from __future__ import annotations

from enum import Enum, auto
from functools import lru_cache, reduce
from typing import NamedTuple

from game.engine.actions import Action
from game.engine.bag import Bag, Token
from game.engine.board import Board
from game.engine.dealing import ROWS
from game.engine.grid import Cell, Cells, row_of
from game.engine.placement import placed
from game.engine.rush.course import Course, course_from
from game.engine.rush.shafts import Shaft, build_shaft
from game.engine.rush.tuning import Pace, Rules, current_rules
from game.engine.scoring import Score
from game.engine.turns import PLAYER_COUNTS

SHAFT_HEIGHT = ROWS - 1


class RunPhase(Enum):
    READY = auto()  # the bubble waits, and tokens can be laid
    FLYING = auto()
    BURST = auto()
    CLIMBING = auto()  # from one shaft to the next
    OVER = auto()


class Slot(NamedTuple):
    player: int
    token: Token | None
    due: int = 0  # the tick at which an empty one refills
    excluded: frozenset[Token] = frozenset()  # what it is not to be refilled with


class Laid(NamedTuple):
    player: int
    action: Action
    slot: int
    used: bool = False  # whether it has moved the bubble


class PlayerStats(NamedTuple):
    """What one player has done in a run. Their points are in the score's credit."""

    placed: int = 0
    useful: int = 0
    shaves: int = 0


class Run(NamedTuple):
    """Immutable. Players are numbered from 0, and keep their numbers when others leave."""

    seed: str
    pace: Pace
    rules: Rules  # with the pace applied
    lives: int
    crew: tuple[int, ...]
    next_crew: tuple[int, ...]
    shaft: Shaft
    board: Board
    bubble: Cell
    course: Course
    wait: int  # ticks left of any phase but FLYING
    tick: int = 0
    number: int = 0  # of the shaft, which is also how many lie below it
    phase: RunPhase = RunPhase.READY
    charge: int = 0  # how much of the beat has gone
    score: Score = Score()
    stats: tuple[PlayerStats, ...] = (PlayerStats(),) * PLAYER_COUNTS[-1]
    most_players: int = 1
    above: tuple[tuple[int, ...], Shaft] | None = None  # while climbing: the next crew, and its shaft
    hurrying: tuple[int, ...] = ()
    # These begin afresh in each shaft.
    slots: tuple[Slot, ...] = ()
    bag: Bag = ()
    laid: tuple[Laid, ...] = ()
    flipped: Cells = 0
    rests: tuple[Cell, ...] = ()  # where each move began
    moves: int = 0  # since the last pop
    top: int = 1  # the highest row reached
    hurried: int = 0  # how much of this beat's charge a held button gave
    steerer: int | None = None  # whose token last moved the bubble
    rescuer: int | None = None  # who has put off a pop that was due on this beat
    shaved: Cells = 0  # where a close shave has been paid
    stuck: tuple[tuple[int, int], ...] = ()  # each player who cannot steer, and since which tick

    @property
    def beat(self) -> int:
        return self.rules.beat_ticks(self.number, len(self.crew))

    @property
    def over(self) -> bool:
        return self.phase is RunPhase.OVER

    @property
    def status(self) -> str:
        """No run is ever won: the shafts never end."""
        return "lost" if self.over else "playing"

    @property
    def open_to_orders(self) -> bool:
        return self.phase in (RunPhase.READY, RunPhase.FLYING)

    @property
    def cleared(self) -> int:
        return self.number + (self.phase is RunPhase.CLIMBING)

    @property
    def height(self) -> int:
        """The most rows climbed."""
        return self.number * SHAFT_HEIGHT + self.top

    @property
    def near_pop(self) -> bool:
        return 0 < (self.course.pops_in or 0) <= self.rules.fright

    @property
    def speed(self) -> int:
        """How much of the beat goes in a tick."""
        return self.rules.hurry if self.course.reaches_exit or (self.hurrying and not self.near_pop) else 1

    def slots_of(self, player: int) -> list[int]:
        return [at for at, slot in enumerate(self.slots) if slot.player == player]

    def steered(self, board: Board, flipped: Cells) -> Run:
        return self._replace(board=board, flipped=flipped, course=course_from(board, self.bubble, flipped))

    def with_slot(self, at: int, slot: Slot) -> Run:
        return self._replace(slots=(*self.slots[:at], slot, *self.slots[at + 1 :]))

    def with_stats(self, player: int, change: PlayerStats) -> Run:
        stats = list(self.stats)
        stats[player] = PlayerStats(*map(sum, zip(stats[player], change, strict=True)))
        return self._replace(stats=tuple(stats))

    def with_only(self, laid: tuple[Laid, ...]) -> Run:
        """Return the run with the board built again from these tokens."""
        return self._replace(laid=laid).steered(_built(self.shaft.board, laid), self.flipped)


@lru_cache(maxsize=32)
def _built(board: Board, laid: tuple[Laid, ...]) -> Board:
    return reduce(placed, (each.action for each in laid), board)


def start_run(seed: str, players: int = 1, pace: Pace = Pace.STANDARD, rules: Rules | None = None) -> Run:
    """Without `rules`, the run gets the current ones for its pace."""
    if players not in PLAYER_COUNTS:
        raise ValueError("a run has 1 to 4 players")
    rules = rules or current_rules(pace)
    return in_shaft(seed, pace, rules, tuple(range(players)), build_shaft(seed, 0, players, rules))


def in_shaft(seed: str, pace: Pace, rules: Rules, crew: tuple[int, ...], shaft: Shaft) -> Run:
    """Return a run at the foot of a shaft, with the hands dealt and nothing yet achieved."""
    owners = crew * rules.slots[len(crew) - 1]
    return Run(
        seed,
        pace,
        rules,
        rules.lives,
        crew,
        crew,
        shaft,
        shaft.board,
        shaft.start,
        course_from(shaft.board, shaft.start, 0),
        wait=rules.lead_in,
        score=Score(shaft.dew | shaft.gold, shaft.gold),
        most_players=len(crew),
        slots=tuple(map(Slot, owners, shaft.bag)),
        bag=shaft.bag[len(owners) :] + shaft.bag[: len(owners)],
        top=row_of(shaft.start),
        steerer=crew[0] if len(crew) == 1 else None,
    )

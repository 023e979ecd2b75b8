"""What a previewed path would collect, and whether dew is left that is worth steering for."""

from __future__ import annotations

from typing import NamedTuple

from game.engine.bag import Token
from game.engine.flight import POPS, RESTS, WINS
from game.engine.grid import UP, Cell, Cells, cell_set, shifted, sides_of
from game.engine.preview import Preview, preview
from game.engine.scoring import EXIT_POINTS, Pickup, Score, pickups_on, without
from game.engine.state import State

_STEERING = {Token.FAN, Token.BOUNCE, Token.TELEPORT, Token.TURN}


class LegPay(NamedTuple):
    pickups: tuple[Pickup, ...]
    exit_bonus: int
    running: int  # what the path has paid from its start to this leg's end

    @property
    def points(self) -> int:
        return sum(pickup.points for pickup in self.pickups) + self.exit_bonus


def path_pay(shown: Preview, score: Score) -> tuple[LegPay, ...]:
    """Return what each of `shown.path.legs` pays. A drop is paid once along each way through the path."""
    pays = []
    arrivals: dict[tuple[int, Cell], tuple[Score, int]] = {}
    for move, (landing, cell, _, hops) in shown.path.legs:
        before, paid = (score, 0) if move == 1 else arrivals[move - 1, hops[0].start]
        crashed = landing is POPS and not shown.board.open >> cell & 1  # else it only ran out of moves
        pickups = tuple(pickups_on(hops, crashed, before))
        bonus = EXIT_POINTS if landing is WINS else 0
        paid += sum(pickup.points for pickup in pickups) + bonus
        pays.append(LegPay(pickups, bonus, paid))
        # Where two ways meet, the path goes on from the one that paid more.
        if landing is RESTS and paid > arrivals.get((move, cell), (score, -1))[1]:
            arrivals[move, cell] = without(before, pickups)._replace(hops=0), paid
    return tuple(pays)


def dew_in_reach(state: State, score: Score) -> bool:
    """Say whether a token is left to steer with, and a drop lies ahead that coasting would miss.

    Ahead is wherever forward and diagonal hops lead, so this is only an estimate.
    """
    if state.over or not _STEERING & {*state.hand, *state.bag}:
        return False
    coasting = preview(state)
    taken = cell_set(pickup.cell for pay in path_pay(coasting, score) for pickup in pay.pickups)
    room = state.board.open | state.board.teleports.cells
    steps = [air + aside for air in {state.air, UP} for aside in (0, *sides_of(air))]
    ahead: Cells = 0
    edge = cell_set([state.bubble, *(leg.branch.cell for leg in coasting.path.legs)]) & room
    while edge:
        reached = 0
        for step in steps:
            reached |= shifted(edge, step)
        edge = reached & room & ~ahead
        ahead |= edge
    return bool(ahead & score.drops & ~taken)

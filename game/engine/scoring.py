"""Dew and score (rules D3 to D6). It is kept outside the state, so it does not slow a plain search."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from game.engine.actions import BOUNCE, DRIFT, FAN, STEER, TELEPORT, Action
from game.engine.board import Board
from game.engine.events import Event, Hazard, Hop, Popped, Push
from game.engine.grid import Cell, Cells, Direction, each_cell, sides_of
from game.engine.resolution import advance
from game.engine.setup import Setup
from game.engine.state import Phase, State
from game.engine.turns import PLAYER_COUNTS

DROP_POINTS = 100
GOLD_POINTS = 300
EXIT_POINTS = 1000
TOP_MULTIPLIER = 5


class DewPoints(NamedTuple):
    drop: int
    gold: int
    top_multiplier: int


_USUAL_DEW = DewPoints(DROP_POINTS, GOLD_POINTS, TOP_MULTIPLIER)


class Score(NamedTuple):
    """Players are counted from 0."""

    drops: Cells = 0  # those that are left, of both kinds
    gold: Cells = 0  # which of them are golden
    points: int = 0
    hops: int = 0  # of the move that waits for a side; 0 between moves
    credit: tuple[int, ...] = (0,) * PLAYER_COUNTS[-1]
    laid_by: tuple[tuple[Cell, int], ...] = ()  # each fan, bounce bubble and teleport, with its player
    mover: int = 0  # who began the latest move
    popped_by: int | None = None

    @staticmethod
    def at_start(setup: Setup) -> Score:
        return Score(setup.dew | setup.gold, setup.gold)


class Pickup(NamedTuple):
    hop: int  # counts the hops of its step, or of its leg of a path, from 0
    cell: Cell
    golden: bool
    multiplier: int
    points: int
    player: int | None = None  # who is credited; a path does not say


class StepPoints(NamedTuple):
    """What one step collected."""

    pickups: tuple[Pickup, ...] = ()
    exit_bonus: int = 0
    exit_player: int | None = None

    @property
    def points(self) -> int:
        return sum(pickup.points for pickup in self.pickups) + self.exit_bonus


def score_step(
    score: Score, before: State, action: Action, events: Sequence[Event], player: int | None = None
) -> tuple[Score, StepPoints]:
    """Return the score after a step that `play` reported, and what the step collected.

    With no `player`, the acting seat stands for one: seat 1 is player 0.
    """
    after = advance(before, action)
    actor = before.turns.seat - 1 if player is None else player
    mover = score.mover if action.verb is STEER else actor
    laid_by = score.laid_by
    if action.verb in (FAN, BOUNCE, TELEPORT):
        laid_by = (*laid_by, (action.cell, actor))
    owners = dict(laid_by)

    def credited(hop: Hop) -> int:
        token = cause_of(hop, after.board, after.air)
        return mover if token is None else owners.get(token, mover)

    hops = [event for event in events if isinstance(event, Hop)]
    crashed = any(isinstance(event, Popped) and event.hazard is not Hazard.TIME for event in events)
    haul = StepPoints(
        tuple(p._replace(player=credited(hops[p.hop])) for p in pickups_on(hops, crashed, score))
    )
    credit = list(score.credit)
    for pickup in haul.pickups:
        credit[credited(hops[pickup.hop])] += pickup.points
    if after.phase is Phase.WON:
        haul = StepPoints(haul.pickups, EXIT_POINTS, credited(hops[-1]))
        credit[credited(hops[-1])] += EXIT_POINTS
    return without(score, haul.pickups)._replace(
        points=score.points + haul.points,
        hops=score.hops + len(hops) if after.phase is Phase.SIDE else 0,
        credit=tuple(credit),
        laid_by=laid_by,
        mover=mover,
        # Once the tokens are gone a drift is forced, so a pop in one is blamed on nobody.
        popped_by=actor if crashed and action.verb is not DRIFT else None,
    ), haul


def pickups_on(
    hops: Sequence[Hop], crashed: bool, score: Score, dew: DewPoints = _USUAL_DEW
) -> Iterator[Pickup]:
    """Yield the drops that these hops of one move take. If `crashed`, the last pops the bubble."""
    drops = score.drops
    for index, hop in enumerate(hops):
        entered = [hop.end] if hop.leapt is None else [hop.leapt, hop.end]
        if crashed and index == len(hops) - 1:
            entered.pop()
        for cell in entered:
            if drops >> cell & 1:
                drops ^= 1 << cell
                golden = bool(score.gold >> cell & 1)
                multiplier = min(score.hops + index + 1, dew.top_multiplier)
                points = multiplier * (dew.gold if golden else dew.drop)
                yield Pickup(index, cell, golden, multiplier, points)


def without(score: Score, pickups: Iterable[Pickup]) -> Score:
    """Return the score with these drops gone, and nothing else changed."""
    taken = sum(1 << pickup.cell for pickup in pickups)
    return score._replace(drops=score.drops & ~taken, gold=score.gold & ~taken)


def drops_after(drops: Cells, events: Iterable[Event]) -> Cells:
    """Return the drops that a step leaves. This is for judging wins, so it does not allow for a pop."""
    hops, score = [event for event in events if isinstance(event, Hop)], Score(drops)
    return without(score, pickups_on(hops, False, score)).drops


def cause_of(hop: Hop, board: Board, air: Direction) -> Cell | None:
    """Return where the token lies that caused a hop, or None for plain air.

    Where a cross wind meets a head wind it is the cross wind's fan, since that one chose the way.
    """
    push, start, end, _ = hop
    if push is Push.AIR:
        return None
    if push is Push.MOUTH:
        return end
    if push in (Push.TELEPORT, Push.BOUNCE, Push.FLAT_BOUNCE):
        return start
    ways = {Push.TAIL_WIND: (air,), Push.HEAD_WIND: (air.opposite,)}.get(push, sides_of(air))
    # A fan is solid, so only one that points each way can reach a cell.
    return next(
        fan
        for way in ways
        for fan in each_cell(board.fans.pointing(way))
        if (board.stream_of(fan, way) & board.winds.pointing(way)) >> start & 1
    )


class Standing(NamedTuple):
    place: int  # from 1; equals share a place
    player: int
    credit: int
    popped: bool


def ranking(score: Score, players: int) -> list[Standing]:
    """Rank the players by credit, best first. Whoever popped the bubble comes last."""
    keys = [(player == score.popped_by, -score.credit[player]) for player in range(players)]
    return sorted(
        Standing(1 + sum(other < key for other in keys), player, score.credit[player], key[0])
        for player, key in enumerate(keys)
    )

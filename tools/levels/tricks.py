"""The ideas that a level can be built on, as they are seen in a winning line."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from enum import StrEnum, auto
from itertools import pairwise

from game.engine import Action, State, play
from game.engine.actions import DISCARD, KEEP, PLACED, REDRAW, TELEPORT
from game.engine.board import Board
from game.engine.events import Blanked, Hop, LoopClosed, Push
from game.engine.grid import Cell, Cells, cell_set, row_of
from game.engine.scoring import cause_of
from game.engine.state import Phase
from game.engine.wind import around, cancelled

_LONG_CHAIN = 8
_LONG_WAIT = 3


class Trick(StrEnum):
    # One token prepares the way for another.
    ANCHOR = auto()  # a token leans on a laid obstacle
    DOOR = auto()  # a teleport stands on a laid obstacle
    SCREEN = auto()  # a laid token keeps a stream off the bubble
    FAN_SCREEN = auto()  # and that token is a fan
    STREAM_BOUNCE = auto()  # a bounce bubble acts inside a stream
    CANCEL = auto()  # the bubble hops from where two streams cancel
    SLIDE = auto()  # a cross wind and a head wind push it sideways
    FLATTEN = auto()  # one bounce bubble makes its neighbour's hop flat
    DUD = auto()  # and is never bounced on itself
    TWO_JOBS = auto()  # a screen also moves the bubble
    STACK = auto()  # one teleport feeds another
    # A rule does what nobody expects.
    LEAP = auto()  # a tail wind carries it over something that would have acted
    GLANCE = auto()  # it enters a teleport on a diagonal
    PAST_MOUTH = auto()  # something takes it off a teleport's mouth
    ALONG_EDGE = auto()  # a flat bounce in the lowest or highest row
    LOOP = auto()  # a loop ends a move
    STALL = auto()  # and the move ends where it began
    SINK = auto()  # it comes down three rows or more
    BLANK = auto()  # an obstacle lies over a doorstep
    # Timing.
    TWICE = auto()  # a token acts in two moves, and differently
    THRICE = auto()  # a fan is a cross wind, a head wind and a tail wind
    REVISIT = auto()  # it leaves one cell in two ways
    WAKE = auto()  # a token goes where the bubble has been
    EARLY = auto()  # a token waits three moves or more to act
    BACKWARDS = auto()  # three or more tokens act in the reverse of their order
    CHAIN = auto()  # a move of eight hops or more
    KEEP = auto()
    REDRAW = auto()
    DISCARD = auto()


TEAMWORK = frozenset(list(Trick)[: list(Trick).index(Trick.LEAP)])  # the first group above
_OF_VERB = {KEEP: Trick.KEEP, REDRAW: Trick.REDRAW, DISCARD: Trick.DISCARD}


def tricks_in(start: State, line: Iterable[Action]) -> set[Trick]:
    found: set[Trick] = set()
    moves: dict[int, list[Hop]] = defaultdict(list)
    laid: dict[Cell, int] = {}  # the move in which each token came
    acts: dict[Cell, list[tuple[int, Hop]]] = defaultdict(list)
    state, screens = start, 0
    for action in line:
        assert state.phase is not Phase.CARD, "a level has no third card"
        passed = cell_set([start.bubble, *(hop.end for hops in moves.values() for hop in hops)])
        found.update(_of_play(start.board, action, passed))
        state, events = play(state, action)
        if action.verb in PLACED:
            laid[action.cell] = state.moves
        for event in events:
            if isinstance(event, Hop):
                moves[state.moves].append(event)
                found.update(_of_hop(state, event))
                screens |= _screens(start.board, state.board, event.start)
                if (token := cause_of(event, state.board, state.air)) is not None:
                    acts[token].append((state.moves, event))
            elif isinstance(event, LoopClosed):
                found.add(Trick.LOOP)
            elif isinstance(event, Blanked):
                found.add(Trick.BLANK)
    hops = [hop for move in moves.values() for hop in move]
    flats = cell_set(hop.end for hop in hops if hop.push is Push.FLAT_BOUNCE)
    seen = {
        Trick.SCREEN: screens,
        Trick.FAN_SCREEN: screens & state.board.fans.cells,
        Trick.TWO_JOBS: screens & cell_set(acts),
        Trick.DUD: flats & state.board.bounces & cell_set(laid) & ~cell_set(acts),
    }
    found.update(trick for trick, happened in seen.items() if happened)
    return found | {*_of_route(list(moves.values())), *_of_timing(laid, acts)}


def _of_play(first: Board, action: Action, passed: Cells) -> Iterator[Trick]:
    if action.verb in _OF_VERB:
        yield _OF_VERB[action.verb]
    elif action.verb is TELEPORT:
        if not action.cells & first.obstacles:
            yield Trick.DOOR
    elif action.verb in PLACED:
        if not action.cells & first.anchored:
            yield Trick.ANCHOR
        if action.cells & passed:
            yield Trick.WAKE


def _of_hop(state: State, hop: Hop) -> Iterator[Trick]:
    board, (push, start, end, _) = state.board, hop
    here, streams = 1 << start, board.streams
    bounced = push in (Push.BOUNCE, Push.FLAT_BOUNCE)
    seen = {
        Trick.STREAM_BOUNCE: bounced and here & streams.cells,
        Trick.CANCEL: here & cancelled(streams),
        Trick.SLIDE: push is Push.CROSS_AND_HEAD_WIND,
        Trick.FLATTEN: push is Push.FLAT_BOUNCE and not here & board.frame.flat_rows,
        Trick.ALONG_EDGE: push is Push.FLAT_BOUNCE and here & board.frame.flat_rows,
        Trick.STACK: push is Push.TELEPORT and board.teleports.way_at(end),
        Trick.GLANCE: push in (Push.CROSS_WIND, Push.BOUNCE) and board.teleports.way_at(end),
        Trick.PAST_MOUTH: push not in (Push.MOUTH, Push.TELEPORT) and board.mouths.way_at(start),
        Trick.LEAP: end - start == 2 * state.air and _would_act(board, state, start + state.air),
    }
    yield from (trick for trick, happened in seen.items() if happened)


def _screens(first: Board, board: Board, cell: Cell) -> Cells:
    """Return the laid tokens that keep a stream off this cell."""
    cells = 0
    for fan, way in board.fans.each():
        if (board.open & around(fan, first.open, board.frame.reach).pointing(way)) >> cell & 1:
            cells |= cell_set(range(fan + way, cell, way)) & ~board.open
    return cells


def _would_act(board: Board, state: State, cell: Cell) -> bool:
    other_winds = (winds for winds in board.winds if winds is not board.winds.pointing(state.air))
    return any(cells >> cell & 1 for cells in (board.bounces, board.mouths.cells, *other_winds))


def _of_route(moves: list[list[Hop]]) -> Iterator[Trick]:
    hops = [hop for move in moves for hop in move]
    rows = [row_of(hop.end) for hop in hops]
    if any(row - min(rows[at:]) >= 3 for at, row in enumerate(rows)):
        yield Trick.SINK
    if len({(hop.start, hop.end) for hop in hops}) > len({hop.start for hop in hops}):
        yield Trick.REVISIT
    if any(move[0].start == move[-1].end for move in moves):
        yield Trick.STALL
    if any(len(move) >= _LONG_CHAIN for move in moves):
        yield Trick.CHAIN


def _of_timing(laid: dict[Cell, int], acts: dict[Cell, list[tuple[int, Hop]]]) -> Iterator[Trick]:
    for uses in acts.values():
        if any(
            move != later and hop.end - hop.start != other.end - other.start
            for (move, hop), (later, other) in pairwise(uses)
        ):
            yield Trick.TWICE
        if {hop.push for _, hop in uses} >= {Push.CROSS_WIND, Push.HEAD_WIND, Push.TAIL_WIND}:
            yield Trick.THRICE
    acting = [token for token in acts if token in laid]  # in the order in which they first act
    if any(acts[token][0][0] - laid[token] >= _LONG_WAIT for token in acting):
        yield Trick.EARLY
    if len(acting) >= 3 and all(laid[first] > laid[second] for first, second in pairwise(acting)):
        yield Trick.BACKWARDS

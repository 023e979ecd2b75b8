"""A run, and the shaft and the stall that are part of it. All are immutable and hashable."""

from __future__ import annotations

from enum import StrEnum
from typing import NamedTuple

from game.engine.actions import Action
from game.engine.bag import Token
from game.engine.board import Board
from game.engine.events import Hop
from game.engine.expedition.events import Scored, ShaftEnded
from game.engine.expedition.kit import Kit
from game.engine.expedition.rules import SHAFTS, SHAFTS_AN_ACT, Deal, Rules
from game.engine.grid import UP, Cell, Cells, Direction
from game.engine.state import Phase, State
from game.engine.turns import SLOTS, Turns, owners_for


class Piece(NamedTuple):
    """A token of the player's bag."""

    token: Token
    upgrade: str = ""


class Layout(NamedTuple):
    """A shaft as it is offered. It follows from the deal, whatever is in the bag."""

    seed: str
    depth: int  # from 0
    rich: bool
    keeper: str  # empty if it has none
    toll: int
    reward: int
    board: Board
    drops: Cells  # of both kinds
    gold: Cells
    route: tuple[Action, ...]  # fans that bring the bubble to the exit
    clear: Cells  # what the route needs to stay empty


class Chain(NamedTuple):
    hops: tuple[Hop, ...] = ()
    board: Board | None = None


class Shaft(NamedTuple):
    layout: Layout
    kit: Kit
    board: Board
    bubble: Cell
    hand: tuple[Piece | None, ...]
    pile: tuple[Piece, ...]  # front first; players may know what is in it, but not the order
    drops: Cells
    gold: Cells
    air: Direction = UP
    phase: Phase = Phase.TOKEN
    plays: int = 0  # tokens laid or thrown away
    moves: int = 0
    left_from: Cells = 0
    dew: int = 0
    spin: int = 0
    coins: int = 0
    spun: Cells = 0  # the cells from which a token's hop has paid
    floated: Cells = 0  # and plain air's
    chain: tuple[Hop, ...] = ()  # of the latest move
    best: Chain = Chain()
    trail: tuple[tuple[Hop, Direction, Piece | None], ...] = ()  # each hop, its air and its upgraded token
    upgraded: tuple[tuple[Cell, Piece], ...] = ()  # those on the board
    marks: tuple[str, ...] = ()  # what hooks count: drops, tokens played, and their own uses
    scored: tuple[Scored, ...] = ()

    @property
    def points(self) -> int:
        return self.dew * self.spin

    @property
    def state(self) -> State:
        """The shaft as a position of the board game, with a shared hand."""
        hand = tuple(piece.token if piece else None for piece in self.hand)
        turns = Turns(owners_for(1, True), hand, tuple(slot for slot in SLOTS if hand[slot]), round=1)
        bag = tuple(piece.token for piece in self.pile)
        return State(
            self.board,
            self.bubble,
            self.air,
            self.phase,
            turns,
            bag,
            None,
            False,
            self.moves,
            self.left_from,
            0,
        )

    @property
    def tally(self) -> dict[str, tuple[int, int]]:
        """The dew and the spin from each source, in the order that they first scored."""
        lines: dict[str, tuple[int, int]] = {}
        for each in self.scored:
            dew, spin = lines.get(each.source, (0, 0))
            lines[each.source] = dew + each.dew, spin + each.spin
        return lines


class Ware(NamedTuple):
    """A charm, an upgrade, or a token that may come with an upgrade."""

    price: int
    charm: str = ""
    upgrade: str = ""
    token: Token | None = None
    sold: bool = False

    @property
    def needs_piece(self) -> bool:
        return bool(self.upgrade) and self.token is None


class Stall(NamedTuple):
    wares: tuple[Ware, ...] = ()
    restocks: int = 0


class Stage(StrEnum):
    SHAFT = "shaft"
    STALL = "stall"
    CHOICE = "choice"
    WON = "won"
    LOST = "lost"


class Run(NamedTuple):
    deal: Deal
    stage: Stage
    shaft: Shaft  # the one being played, or else the last
    lives: int
    coins: int
    bag: tuple[Piece, ...]
    charms: tuple[str, ...]
    results: tuple[ShaftEnded, ...] = ()
    stall: Stall = Stall()
    offers: tuple[Layout, ...] = ()  # the shafts that may come next, from the moment that the stall opens
    best: Chain = Chain()  # of the shafts that have ended
    turns: int = 0  # tokens played in the whole run

    @property
    def rules(self) -> Rules:
        return self.deal.rules

    @property
    def cleared(self) -> int:
        return sum(result.cleared for result in self.results)

    @property
    def score(self) -> int:
        return sum(result.points for result in self.results if result.cleared)

    @property
    def act(self) -> int:
        """From 0. Between shafts it is the next shaft's."""
        return min(self.cleared, SHAFTS - 1) // SHAFTS_AN_ACT

    @property
    def over(self) -> bool:
        return self.stage in (Stage.WON, Stage.LOST)

    @property
    def status(self) -> str:
        return self.stage.value if self.over else "playing"

"""A shaft while one action is worked out: how hops score, and everything that a hook may do."""

from __future__ import annotations

from typing import Self

from game.engine.actions import DRIFT, FAN, Action
from game.engine.bag import Token
from game.engine.board import Board
from game.engine.dice import Dice
from game.engine.events import Hop, Placed, Push
from game.engine.expedition.effects import CHAIN, DROP, FLOAT, HOP, Moment
from game.engine.expedition.events import (
    CHAINS,
    DROPS,
    GOLD,
    NO_SLOT,
    TOKENS,
    DewChanged,
    DropTaken,
    Fired,
    RunEvent,
    Scored,
    Warped,
)
from game.engine.expedition.kit import Kit
from game.engine.expedition.state import Chain, Layout, Piece, Shaft
from game.engine.expedition.upgrades import UPGRADES
from game.engine.grid import STRIDE, Cell, Cells, Direction, beside, each_cell
from game.engine.placement import placed, placement_refusal
from game.engine.state import Phase

MOST = 10**7  # of dew and of spin, so that a run's score always fits a 64-bit number
_AIR = Push.AIR


class Ledger:
    """A mutable copy of a `Shaft`. Without a log it keeps no events and no tally, which is quicker."""

    layout: Layout
    kit: Kit
    board: Board
    bubble: Cell
    hand: tuple[Piece | None, ...]
    pile: tuple[Piece, ...]
    drops: Cells
    gold: Cells
    air: Direction
    phase: Phase
    plays: int
    moves: int
    left_from: Cells
    dew: int
    spin: int
    coins: int
    spun: Cells
    floated: Cells
    chain: tuple[Hop, ...]
    best: Chain
    trail: tuple[tuple[Hop, Direction, Piece | None], ...]
    upgraded: tuple[tuple[Cell, Piece], ...]
    marks: tuple[str, ...]
    scored: tuple[Scored, ...]

    # What a hook is being told about.
    source = ""
    piece = Piece(Token.FAN)
    action: Action = Action(DRIFT)
    hop: Hop = Hop(_AIR, 0, 0)
    golden = False
    on_dew = False  # whether the token was laid on a drop
    # What hooks have asked for.
    held = False
    carried_on = False
    footholds: Cells = 0

    def __init__(self, shaft: Shaft, log: list[RunEvent] | None = None) -> None:
        self.__dict__ = shaft._asdict()
        self.log = log

    def frozen(self) -> Shaft:
        return Shaft._make(map(self.__dict__.__getitem__, Shaft._fields))

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__ = self.__dict__.copy()
        return twin

    def report(self, event: RunEvent) -> None:
        if self.log is not None:
            self.log.append(event)

    def fire(self, moment: Moment, piece: Piece | None = None) -> None:
        """Run the hook of this token's upgrade, and then those of the kit."""
        outer = self.source
        if piece and piece.upgrade and (own := UPGRADES[piece.upgrade].hooks.get(moment)):
            self.source = piece.upgrade
            own(self, self.kit.rules.figure(piece.upgrade))
        for source, hook, figure in self.kit.hooks[moment]:
            self.source = source
            hook(self, figure)
        self.source = outer

    def score_hop(self, hop: Hop, piece: Piece | None = None) -> None:
        """`piece` is the upgraded token that made the hop, if one did."""
        push, start, end, _ = self.hop = hop
        self.bubble = end
        self.chain += (hop,)
        self.trail += ((hop, self.air, piece),)
        if self.log is not None:
            self.log.append(hop)
        if push is Push.TAIL_WIND and hop.leapt:
            self._take(hop.leapt)
        self._take(end)
        if push is _AIR:
            if not self.floated >> start & 1:
                self.floated |= 1 << start
                self.fire(FLOAT)
        elif not self.spun >> start & 1:
            self.spun |= 1 << start
            self.add(spin=1, source=TOKENS)
            extra = len(self.chain) + self.kit.traits.head_start - self.kit.rules.chain_from + 1
            if extra > 0:
                self.add(spin=extra * self.kit.rules.chain_step, source=CHAINS)
            self.fire(HOP, piece)

    def end_chain(self) -> None:
        if len(self.chain) > len(self.best.hops):
            self.best = Chain(self.chain, self.board)
        self.fire(CHAIN)

    def _take(self, cell: Cell) -> None:
        if self.drops >> cell & 1:
            self.golden = golden = bool(self.gold >> cell & 1)
            self.drops ^= 1 << cell
            self.gold &= self.drops
            self.marks += ("drop",)
            if self.log is not None:
                self.log.append(DropTaken(cell, golden))
            rules = self.kit.rules
            self.add(dew=rules.gold_dew if golden else rules.drop_dew, source=GOLD if golden else DROPS)
            self.fire(DROP)

    # The rest is for hooks.

    def add(self, dew: int = 0, spin: int = 0, coins: int = 0, percent: int = 0, source: str = "") -> None:
        if self.dew + dew > MOST or self.spin + spin > MOST:
            dew, spin = min(dew, MOST - self.dew), min(spin, MOST - self.spin)
        if spin < 0:
            spin = max(spin, 1 - self.spin)
        if dew < 0:
            dew = max(dew, -self.dew)
        self.dew += dew
        self.spin += spin
        self.coins += coins
        if self.log is not None and (dew or spin or coins):
            event = Scored(
                source or self.source,
                self.bubble,
                dew,
                spin,
                coins,
                percent,
                len(self.chain),
                self.dew,
                self.spin,
            )
            self.scored += (event,)
            self.log.append(event)

    def multiply(self, percent: int) -> None:
        """Add a share of the spin so far, rounded up."""
        self.add(spin=-(-self.spin * percent // 100), percent=percent)

    def fired(self) -> None:
        if self.log is not None:
            self.log.append(Fired(self.source))

    def use(self, times: int) -> bool:
        """Count one use of this hook in the shaft, unless it has had so many."""
        if self.marks.count(self.source) >= times:
            return False
        self.marks += (self.source,)
        return True

    def hold(self) -> None:
        """Keep the bubble from moving after this play."""
        self.held = True
        self.fired()

    def carry_on(self) -> None:
        """Keep the move from ending here."""
        self.carried_on = True
        self.fired()

    def extra_hop(self, hop: Hop, piece: Piece | None = None) -> None:
        self.left_from |= 1 << hop.start
        self.score_hop(hop, piece)

    def warp(self, cell: Cell) -> None:
        self.report(Warped(self.bubble, cell))
        self.bubble = cell
        self._take(cell)

    def anchor(self, cells: Cells) -> None:
        self.footholds |= cells & self.board.frame.inner

    def attract(self, cells: Cells) -> None:
        if cells := cells & self.drops:
            self.fired()
            for cell in each_cell(cells):
                self._take(cell)

    def sprinkle(self, cells: Cells, golden: bool = False) -> None:
        if cells := cells & self.board.open & ~(1 << self.bubble):
            self._set_dew(self.drops | cells, self.gold | cells * golden)

    def dry(self, cells: Cells) -> None:
        if cells & self.drops:
            self._set_dew(self.drops & ~cells, self.gold & ~cells)

    def _set_dew(self, drops: Cells, gold: Cells) -> None:
        self.drops, self.gold = drops, gold
        self.fired()
        self.report(DewChanged(drops, gold))

    def fits(self, action: Action) -> bool:
        return placement_refusal(self.board, self.bubble, action) is None

    def lay(self, action: Action, slot: int = NO_SLOT) -> None:
        """A drop under anything solid is lost."""
        self.board = placed(self.board, action)
        self.report(Placed(slot, action))
        if self.drops & ~self.board.open:
            self.drops, self.gold = self.drops & self.board.open, self.gold & self.board.open
            self.report(DewChanged(self.drops, self.gold))

    def some(self, cells: Cells, count: int) -> list[Cell]:
        """Pick cells by the shaft's seed."""
        return Dice(f"{self.source}:{self.layout.seed}").shuffled(each_cell(cells))[:count]

    @staticmethod
    def around(cell: Cell) -> Cells:
        row = 0b111 << cell >> 1
        return row | row << STRIDE | row >> STRIDE

    @property
    def touched(self) -> Cells:
        """The stream of the fan just laid, or the cells beside any other token."""
        action = self.action
        return self.board.stream_of(action.cell, action.way) if action.verb is FAN else beside(action.cells)

    @property
    def tokens_left(self) -> int:
        return len(self.pile) + sum(piece is not None for piece in self.hand)

"""The hooks of the charms that carry the bubble on where the board game would stop or pop it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.engine.actions import TELEPORT, Action
from game.engine.events import Hop, Push
from game.engine.grid import LEFT, RIGHT, UP, cell_at, column_of, row_of

if TYPE_CHECKING:
    from game.engine.expedition.ledger import Ledger


_WRAPS = 4
_BURROWS = 3


def glide(s: Ledger, gap: int) -> None:
    """Float on if plain air leads to a token that this move has not met."""
    board = s.board
    if not s.chain or s.chain[-1].push is Push.AIR:
        return
    cells = [s.bubble]
    while len(cells) <= gap and (board.open & ~(board.deflecting | s.left_from)) >> cells[-1] & 1:
        cells.append(cells[-1] + s.air)
    # `fly` takes a tail wind under a move that is carried on to have been applied already.
    turning = board.bounces | board.mouths.cells | board.winds.cells & ~board.winds.pointing(s.air)
    if len(cells) > 1 and (board.open & turning & ~s.left_from) >> cells[-1] & 1:
        s.carry_on()
        for cell in cells[:-1]:
            s.extra_hop(Hop(Push.AIR, cell, cell + s.air))


def wrap(s: Ledger, spin: int) -> None:
    last, column = s.board.frame.columns - 1, column_of(s.bubble)
    across = cell_at(1 if column else last - 1, row_of(s.bubble))
    if column in (0, last) and s.board.open >> across & 1 and s.use(_WRAPS):
        s.carry_on()
        s.warp(across)
        s.add(spin=spin)


def rebound(s: Ledger, spin: int) -> None:
    back = s.hop.start + 2 * UP
    slanted = s.hop.end - s.hop.start in (UP + LEFT, UP + RIGHT)
    if slanted and (s.board.frame.walls | s.board.obstacles) >> s.bubble & s.board.open >> back & 1:
        s.carry_on()
        s.add(spin=spin * (not s.spun >> s.bubble & 1))
        s.extra_hop(Hop(Push.BOUNCE, s.bubble, back))


def second_lap(s: Ledger, laps: int) -> None:
    below = cell_at(column_of(s.bubble), 1)
    if row_of(s.bubble) == s.board.frame.rows - 1 and s.board.open >> below & 1 and s.use(laps):
        s.carry_on()
        s.left_from = s.spun = s.floated = 0
        s.warp(below)


def burrow(s: Ledger, spin: int) -> None:
    step = s.hop.end - s.hop.start
    teleport = Action(TELEPORT, s.bubble, s.air)
    forward = row_of(s.hop.end) > row_of(s.hop.start) if s.air is UP else step == s.air
    if forward and s.fits(teleport) and s.use(_BURROWS):
        s.carry_on()
        s.add(spin=spin)
        s.lay(teleport)


def catch(s: Ledger, _: int) -> None:
    if s.use(1):
        s.carry_on()
        s.warp(s.chain[0].start)
        s.left_from |= 1 << s.bubble


def encore(s: Ledger, hops: int) -> None:
    """Repeat the hops that were made, so that the second flight cannot fail."""
    flown, air = s.trail[-hops:], s.air
    s.fired()
    s.chain, s.spun, s.floated = (), 0, 0
    for hop, s.air, piece in flown:
        if hop.start != s.bubble:
            s.warp(hop.start)
        s.extra_hop(hop, piece)
    s.air = air
    s.end_chain()

"""What an order does: run + order → run + events (rules R3, R4 and R6)."""

from __future__ import annotations

from game.engine.actions import OBSTACLE, PLACED, Reason
from game.engine.bag import Token
from game.engine.grid import Cell
from game.engine.placement import placement_refusal
from game.engine.rush.course import Lay, headway
from game.engine.rush.events import RushEvent, SideFlipped, SlotEmptied, TokenLaid, TokenLifted
from game.engine.rush.orders import Flip, Lift, Order, OrderRefusal, Signal, Swap
from game.engine.rush.state import Laid, PlayerStats, Run, RunPhase, Slot


def refusal(run: Run, player: int, order: Order) -> Reason | OrderRefusal | None:
    """Return why an order is refused, or None if it is not."""
    if run.over:
        return Reason.GAME_OVER
    if order is Signal.LEAVE and run.next_crew == (player,):
        return OrderRefusal.LAST_PLAYER
    if order in (Signal.JOIN, Signal.LEAVE, Signal.EASE):
        return None
    if player not in run.crew:
        return OrderRefusal.NOT_IN_THE_CREW
    if not run.open_to_orders:
        return OrderRefusal.NOT_NOW
    match order:
        case Lay(action):
            if _slot_with(run, player, PLACED[action.verb]) is None:
                return OrderRefusal.NOT_HELD
            return placement_refusal(run.board, run.bubble, action)
        case Swap(token) if _slot_with(run, player, token) is None:
            return OrderRefusal.NOT_HELD
        case Flip(cell) if cell not in run.course.forks:
            return OrderRefusal.NO_FORK
        case Lift(cell) if not _is_stray(run, laid_at(run, cell)):
            return OrderRefusal.NO_STRAY
        case Signal.TAKE_BACK:
            if (last := last_laid(run, player)) is None:
                return OrderRefusal.NOTHING_LAID
            if _is_built_on(run, last):
                return OrderRefusal.BUILT_ON
    return None


def apply(run: Run, player: int, order: Order, log: list[RushEvent]) -> Run:
    """Carry out an order that is not refused."""
    match order:
        case Lay():
            log.append(TokenLaid(player, order.action))
            return _with_rescuer(run, _lay(run, player, order), player)
        case Flip(cell):
            log.append(SideFlipped(player, cell))
            return _with_rescuer(run, run.steered(run.board, run.flipped ^ 1 << cell), player)
        case Swap(token):
            slot = _slot_with(run, player, token) or 0
            log.append(SlotEmptied(slot))
            return run.with_slot(slot, Slot(player, None, run.tick + run.rules.swap, frozenset([token])))
        case Lift(cell) if stray := laid_at(run, cell):
            log.append(TokenLifted(stray.action))
            return _without(run, stray)
        case Signal.TAKE_BACK if last := last_laid(run, player):
            log.append(TokenLifted(last.action))
            run = _without(run, last)
            run = run.with_stats(player, PlayerStats(placed=0 if last.used else -1))
            return run.with_slot(last.slot, Slot(player, PLACED[last.action.verb]))
        case Signal.HURRY | Signal.EASE:
            return run._replace(hurrying=_with_membership(run.hurrying, player, order is Signal.HURRY))
    return run._replace(next_crew=_with_membership(run.next_crew, player, order is Signal.JOIN))


def _with_membership(players: tuple[int, ...], player: int, wanted: bool) -> tuple[int, ...]:
    return tuple(sorted({*players, player} if wanted else {*players} - {player}))


def _slot_with(run: Run, player: int, token: Token) -> int | None:
    return next((at for at in run.slots_of(player) if run.slots[at].token is token), None)


def last_laid(run: Run, player: int) -> Laid | None:
    return next((each for each in reversed(run.laid) if each.player == player), None)


def laid_at(run: Run, cell: Cell) -> Laid | None:
    """Return the uppermost token on a cell."""
    return next((each for each in reversed(run.laid) if each.action.cells >> cell & 1), None)


def _is_built_on(run: Run, laid: Laid) -> bool:
    return laid.action.verb is OBSTACLE and bool(laid.action.cells & run.board.teleports.cells)


def _without(run: Run, laid: Laid) -> Run:
    return run.with_only(tuple(each for each in run.laid if each is not laid))


def _is_stray(run: Run, laid: Laid | None) -> bool:
    """A stray token holds the bubble back, or has never acted on it and is not about to."""
    if not run.rules.lifting or laid is None or _is_built_on(run, laid):
        return False
    after = _without(run, laid)
    if after.course == run.course:
        return not laid.used
    return headway(after.board, after.course) > headway(run.board, run.course)


def _lay(run: Run, player: int, lay: Lay) -> Run:
    slot = _slot_with(run, player, PLACED[lay.action.verb]) or 0
    due = run.tick + run.rules.refill[len(run.crew) - 1]
    run = run.with_slot(slot, Slot(player, None, due)).with_stats(player, PlayerStats(placed=1))
    run = run._replace(laid=(*run.laid, Laid(player, lay.action, slot)))
    return run.steered(*lay.on(run.board, run.flipped))


def _with_rescuer(before: Run, after: Run, player: int) -> Run:
    saved = before.phase is RunPhase.FLYING and before.course.pops_in == 1 and after.course.pops_in != 1
    return after._replace(rescuer=player) if saved else after

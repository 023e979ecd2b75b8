"""What an action does: state + action → state + events (rules T1 to T8)."""

from __future__ import annotations

from game.engine import bag as bags
from game.engine.actions import (
    CARD,
    DRIFT,
    KEEP,
    OBSTACLE,
    PLACED,
    REDRAW,
    STEER,
    TURN,
    Action,
    Refusal,
)
from game.engine.bag import Token
from game.engine.board import Board
from game.engine.events import (
    AirTurned,
    Blanked,
    CardDropped,
    CardLaid,
    Discarded,
    Drawn,
    Event,
    Hazard,
    Kept,
    Placed,
    Popped,
)
from game.engine.flight import ASKS, POPS, RESTS, WINS, fly
from game.engine.grid import Cells, each_cell
from game.engine.legality import refusal
from game.engine.placement import placed
from game.engine.state import MOVE_LIMIT, Phase, State

_TOKEN, _SIDE, _CARD, _DRIFT, _WON, _LOST = Phase
_PHASE_AFTER = {RESTS: _TOKEN, ASKS: _SIDE, WINS: _WON, POPS: _LOST}
_TURN_TOKEN = Token.TURN


def play(state: State, action: Action) -> tuple[State, tuple[Event, ...]]:
    """Return the position after an action and what happened on the way, or raise `Refusal`."""
    if reason := refusal(state, action):
        raise Refusal(reason)
    log: list[Event] = []
    return advance(state, action, log), tuple(log)


def advance(state: State, action: Action, log: list[Event] | None = None) -> State:
    """Play an action that is known to be legal. Without a log it builds no events, for the solver."""
    verb = action.verb
    if verb is CARD:
        return _lay_card(state, action.row, log)
    if verb is REDRAW:
        return _redraw(state, log)
    if verb is not STEER and verb is not DRIFT:
        state = play_token(state, action, state.turns.playable()[action.token or _TURN_TOKEN], log)
    return _end_turn(move_bubble(state, action.way if verb is STEER else 0, log), log)


def play_token(state: State, action: Action, slot: int, log: list[Event] | None = None) -> State:
    """Place, turn, keep or discard the token in a slot. The bubble stays, and so does the turn."""
    verb, board = action.verb, state.board
    if log is not None:
        _report_token(board, action, slot, log)
    return state.with_play(
        placed(board, action) if verb in PLACED else board,
        action.way if verb is TURN else state.air,
        state.turns.spent(slot, kept=verb is KEEP),
    )


def move_bubble(state: State, side: int = 0, log: list[Event] | None = None) -> State:
    """Make one move, or carry on the one that waits for this side. No token is spent, and the turn stays."""
    landing, bubble, left_from = fly(state.board, state.air, state.bubble, state.left_from, side, log)
    moves = state.moves if side else state.moves + 1
    return state.with_move(bubble, _PHASE_AFTER[landing], moves, left_from if landing is ASKS else 0)


def _end_turn(state: State, log: list[Event] | None) -> State:
    if state.phase is not _TOKEN:
        return state
    if state.moves >= MOVE_LIMIT:
        if log is not None:
            log.append(Popped(state.bubble, Hazard.TIME))
        return state._replace(phase=_LOST)
    if not state.turns.waiting:
        return _end_round(state, log)
    turns = state.turns.passed_on()
    return state if turns is state.turns else state.with_play(state.board, state.air, turns)


def begin_round(state: State, log: list[Event] | None = None) -> State:
    turns, bag = state.turns.refilled(state.bag)
    if log is not None:
        log += [Drawn(slot, token) for slot, token in enumerate(turns.hand) if token and not state.hand[slot]]
    return state._replace(phase=_TOKEN if turns.waiting else _DRIFT, turns=turns, bag=bag)


def _end_round(state: State, log: list[Event] | None) -> State:
    if state.card is None:
        return begin_round(state, log)
    if state.card.rows(state.board, state.bubble):
        return state._replace(phase=_CARD, turns=state.turns._replace(seat=1))
    if log is not None:
        log.append(CardDropped())
    return begin_round(state._replace(card=None), log)


def _lay_card(state: State, row: int, log: list[Event] | None) -> State:
    assert state.card is not None
    cells = state.card.covers(state.board, state.bubble, row)
    if log is not None:
        log.append(CardLaid(row, cells & ~state.board.frame.doorsteps))
        _report_blanks(state.board, cells, log)
    return begin_round(state._replace(board=state.board.with_obstacles(cells), card=None), log)


def _redraw(state: State, log: list[Event] | None) -> State:
    slot = state.turns.playable()[Token.TURN]
    token, bag = bags.swap(state.bag, Token.TURN)
    if log is not None:
        log.append(Drawn(slot, token))
    return state._replace(turns=state.turns.swapped(slot, token), bag=bag, redraws=state.redraws + 1)


def _report_token(board: Board, action: Action, slot: int, log: list[Event]) -> None:
    if action.verb is TURN:
        log.append(AirTurned(slot, action.way))
    elif action.verb is KEEP:
        log.append(Kept(slot))
    elif action.discarded:
        log.append(Discarded(slot, action.discarded))
    else:
        log.append(Placed(slot, action))
        if action.verb is OBSTACLE:
            _report_blanks(board, action.cells, log)


def _report_blanks(board: Board, cells: Cells, log: list[Event]) -> None:
    log += [Blanked(cell) for cell in each_cell(cells & board.frame.doorsteps)]

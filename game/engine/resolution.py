"""What an action does: state + action → state + events (rules T1 to T8)."""

from __future__ import annotations

from game.engine import bag as bags
from game.engine.actions import CARD, DISCARD, DRIFT, KEEP, OBSTACLE, REDRAW, STEER, TURN, Action, Refusal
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
from game.engine.flight import ASKS, RESTS, WINS, fly
from game.engine.grid import Cells, each_cell
from game.engine.legality import refusal
from game.engine.placement import placed
from game.engine.state import MOVE_LIMIT, Phase, State

_TOKEN, _SIDE, _CARD, _DRIFT, _WON, _LOST = Phase


def play(state: State, action: Action) -> tuple[State, tuple[Event, ...]]:
    """Return the position after an action and what happened on the way, or raise `Refusal`."""
    if reason := refusal(state, action):
        raise Refusal(reason)
    log: list[Event] = []
    return advance(state, action, log), tuple(log)


def advance(state: State, action: Action, log: list[Event] | None = None) -> State:
    """Play an action that is known to be legal. Without a log it builds no events, for the solver."""
    board, bubble, air, _, turns, bag, card, open_bag, moves, left_from = state
    verb, side = action.verb, 0
    if verb is STEER:
        side = action.way
    elif verb is CARD:
        return _lay_card(state, action.row, log)
    elif verb is DRIFT:
        moves += 1
    else:
        slot = turns.playable()[action.token or Token.TURN]
        if verb is REDRAW:
            return _redraw(state, slot, log)
        if log is not None:
            _report_token(board, action, slot, log)
        if verb is TURN:
            air = action.way
        elif verb is not KEEP and verb is not DISCARD:
            board = placed(board, action)
        turns = turns.spent(slot, kept=verb is KEEP)
        moves += 1

    landing, bubble, left_from = fly(board, air, bubble, left_from, side, log)
    if landing is ASKS:
        return State(board, bubble, air, _SIDE, turns, bag, card, open_bag, moves, left_from)
    if landing is not RESTS:
        phase = _WON if landing is WINS else _LOST
    elif moves >= MOVE_LIMIT:
        phase = _LOST
        if log is not None:
            log.append(Popped(bubble, Hazard.TIME))
    elif turns.waiting:
        phase, turns = _TOKEN, turns.passed_on()
    else:
        return _end_round(State(board, bubble, air, _TOKEN, turns, bag, card, open_bag, moves), log)
    return State(board, bubble, air, phase, turns, bag, card, open_bag, moves)


def begin_round(state: State, log: list[Event] | None = None) -> State:
    turns, bag = state.turns.refilled(state.bag)
    if log is not None:
        log += [Drawn(slot, token) for slot, token in enumerate(turns.hand) if token and not state.hand[slot]]
    board, bubble, air, _, _, _, card, open_bag, moves, _ = state
    return State(board, bubble, air, _TOKEN if turns.waiting else _DRIFT, turns, bag, card, open_bag, moves)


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


def _redraw(state: State, slot: int, log: list[Event] | None) -> State:
    token, bag = bags.swap(state.bag, Token.TURN)
    if log is not None:
        log.append(Drawn(slot, token))
    return state._replace(turns=state.turns.swapped(slot, token), bag=bag)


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

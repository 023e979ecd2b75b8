"""Which actions a position allows, and why it refuses the others."""

from __future__ import annotations

from game.engine.actions import (
    CARD,
    DISCARD,
    DRIFT,
    KEEP,
    PLACED,
    PLACING,
    REDRAW,
    STEER,
    TURN,
    Action,
    Reason,
)
from game.engine.bag import Token
from game.engine.grid import LEFT, RIGHT, UP, WAYS, Direction, sides_of
from game.engine.placement import has_a_place, placement_refusal, placements
from game.engine.state import Phase, State

_TOKEN, _SIDE, _CARD = Phase.TOKEN, Phase.SIDE, Phase.CARD  # quicker to read than off the class
TURN_USES = (*(Action(TURN, way=way) for way in WAYS), Action(KEEP), Action(REDRAW))


def turns_of(air: Direction) -> tuple[Direction, ...]:
    """Return the ways that a turn token can send the air."""
    return (LEFT, RIGHT) if air is UP else (UP,)


def refusal(state: State, action: Action) -> Reason | None:
    """Return why an action is illegal, or None if it is legal."""
    phase, verb = state.phase, action.verb
    if phase is _SIDE:
        if verb is not STEER:
            return Reason.SIDE_AWAITED
        return None if action.way in sides_of(state.air) else Reason.NOT_A_SIDE
    if phase is _CARD and state.card:
        if verb is not CARD:
            return Reason.CARD_AWAITED
        return state.card.card_refusal(state.board, state.bubble, action.row)
    if state.over:
        return Reason.GAME_OVER
    if verb is STEER:
        return Reason.NO_SIDE_AWAITED
    if verb is CARD:
        return Reason.NO_CARD_AWAITED
    if verb is DRIFT:
        return None if phase is Phase.DRIFT else Reason.TOKENS_LEFT
    if action.token not in state.turns.playable():
        return Reason.NOT_IN_HAND if state.turns.redrawn is None else Reason.REDRAWN_FIRST
    return token_refusal(state, action)


def token_refusal(state: State, action: Action) -> Reason | None:
    """Return why a token cannot be played like this, whoever holds it."""
    verb = action.verb
    if verb in PLACED:
        return placement_refusal(state.board, state.bubble, action)
    if verb is TURN:
        return None if action.way in turns_of(state.air) else Reason.NOT_A_TURN
    if verb is DISCARD:
        placing = PLACING.get(action.discarded or Token.TURN)
        return None if placing and not has_a_place(state.board, state.bubble, placing) else Reason.HAS_A_PLACE
    if state.turns.redrawn is not None:
        return Reason.REDRAWN_FIRST
    return Reason.BAG_EMPTY if verb is REDRAW and not state.bag else None


def token_actions(state: State, token: Token) -> list[Action]:
    """Return every way to play a token, whoever holds it."""
    if token is Token.TURN:
        return [action for action in TURN_USES if token_refusal(state, action) is None]
    return placements(state.board, state.bubble, PLACING[token]) or [Action(DISCARD, discarded=token)]


def legal_actions(state: State) -> list[Action]:
    """Return every action that `play` accepts in this position."""
    phase = state.phase
    if phase is _TOKEN:
        actions: list[Action] = []
        for token in state.turns.playable():
            actions += token_actions(state, token)
        return actions
    if phase is _SIDE:
        return [Action(STEER, way=side) for side in sides_of(state.air)]
    if phase is _CARD and state.card:
        return [Action(CARD, row=row) for row in state.card.rows(state.board, state.bubble)]
    return [Action(DRIFT)] if phase is Phase.DRIFT else []

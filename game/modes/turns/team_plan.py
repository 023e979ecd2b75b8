"""One path for everything that is aimed: the leader's token, its sides, and the tokens of those who wait."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.engine import Action, State
from game.engine.actions import REDRAW, STEER
from game.engine.coming_turns import coming_seats
from game.engine.flight import RESTS
from game.engine.grid import Direction
from game.engine.preview import Preview, after_token, preview, preview_plan
from game.engine.state import Phase
from game.modes.turns.party_aims import Aims
from game.modes.turns.seating import Seating
from game.storage.history import Step


class TeamPlan(NamedTuple):
    state: State  # the position on the screen
    plays: tuple[Action | None, ...]  # one for each move; None where nothing is aimed
    players: tuple[int | None, ...]  # who aims each of them
    sides: tuple[Direction, ...] = ()

    @property
    def previewed(self) -> Preview:
        return preview_plan(self.state, self.plays, self.sides)

    @property
    def later_moves(self) -> dict[int, int]:
        """Who aims a token for each move after the first."""
        return {move: player for move, player in enumerate(self.players[1:], 2) if player is not None}

    @property
    def end(self) -> State:
        """The position that the next token would be laid in. A bubble with several ways blocks no cell."""
        state = self.state
        for play in filter(None, self.plays):
            state = after_token(state, play)
        legs = self.previewed.path.legs
        rests = {way.cell for move, way in legs if move == len(self.plays) and way.landing is RESTS}
        return state._replace(bubble=rests.pop() if len(rests) == 1 else state.board.frame.entrance)


def leaders_plan(state: State, held: Sequence[Step], action: Action | None, leader: int) -> TeamPlan:
    """`held` is a flight that waits for a side, which `action` then names."""
    if not held:
        return TeamPlan(state, (action,), (leader,))
    actions = [step.action for step in held] + [action] * bool(action)
    sides = tuple(each.way for each in actions if each and each.verb is STEER)
    return TeamPlan(held[0].before, (held[0].action,), (leader,), sides)


def with_teammates(plan: TeamPlan, state: State, aims: Aims, seating: Seating) -> TeamPlan:
    """Add what the others aim in this round. Each of their aims is moved to the position of its own turn."""
    first, turns = plan.plays[0], state.turns
    if state.phase not in (Phase.TOKEN, Phase.SIDE) or (first and first.verb is REDRAW):
        return plan
    left = Counter((turns.owners[slot], turns.hand[slot]) for slot in turns.waiting)
    if state.phase is Phase.TOKEN and first:
        left[turns.seat, first.token] -= 1
    for seat, due in _later_turns(state, seating):
        people = [due] if due is not None else [one for one in seating.order if aims[one].planned]
        holders = (one for one in people if one not in plan.players and left[seat, aims[one].token] > 0)
        player, play = next(holders, None), None
        if player is not None:
            aim = aims[player]
            if not aim.acting:
                aim.state = plan.end
            play = aim.action if aim.planned and not preview(plan.end, aim.action).reason else None
            play = None if play and play.verb is REDRAW else play
            left[seat, aim.token] -= bool(play)
        plan = plan._replace(plays=(*plan.plays, play), players=(*plan.players, player if play else None))
    return plan


def _later_turns(state: State, seating: Seating) -> Iterator[tuple[int, int | None]]:
    """Yield the seat and the player, or None for anyone, of each move of this round after the next."""
    moves = len(state.turns.waiting) + (state.phase is Phase.SIDE)
    yield from zip(coming_seats(state, moves)[1:], seating.coming_up(state, moves)[1:], strict=True)

"""One play in a shaft. The board game places the token and flies the bubble, and the hooks do the rest."""

from __future__ import annotations

from dataclasses import replace

from game.engine.actions import DISCARD, DRIFT, KEEP, REDRAW, STEER, TURN, Action, Reason
from game.engine.bag import Token
from game.engine.board import Board
from game.engine.events import AirTurned, Blanked, Discarded, Drawn, Event, Hazard, Hop, Popped, Push, Won
from game.engine.expedition.actions import Denial, Play
from game.engine.expedition.effects import AIM, ARRIVAL, CRASH, EXIT, LAID, PAUSE, PLAYED, THROWN
from game.engine.expedition.ledger import Ledger
from game.engine.expedition.state import Piece, Shaft
from game.engine.flight import ASKS, POPS, RESTS, WINS, Landing, fly
from game.engine.grid import Direction, each_cell, sides_of
from game.engine.legality import refusal
from game.engine.scoring import cause_of
from game.engine.state import Phase, State
from game.engine.turns import SLOTS

_TOKEN, _SIDE, _, _DRIFT, _WON, _LOST = Phase


class Climb(Ledger):
    def play(self, play: Play) -> None:
        """Nothing is checked."""
        action, slot, sides = play
        if action.verb is STEER:
            self.steer(action.way)
        else:
            self._begin(action, slot)
        for side in sides:
            if self.phase is _SIDE:
                self.steer(side)

    def steer(self, side: Direction) -> None:
        self._move(side)

    def _begin(self, action: Action, slot: int) -> None:
        self.held = False
        if action.verb is not DRIFT:
            self._spend(action, slot)
        if self.held:
            self.refill()
        else:
            self.moves += 1
            self.chain = ()
            self._move(0)

    def idle_play(self) -> Play:
        """Return the play that only lets the bubble move."""
        for slot, piece in enumerate(self.hand):
            if piece:
                return Play(_DISCARDS[piece.token], slot)
        return Play(Action(DRIFT))

    def board_for(self, piece: Piece) -> Board:
        """Return the board with the footholds that this token has."""
        self.piece, self.footholds = piece, 0
        self.fire(AIM, piece)
        if not self.footholds:
            return self.board
        return self.board._replace(frame=replace(self.board.frame, footholds=self.footholds))

    def refill(self) -> None:
        for slot in SLOTS[: max(1, len(SLOTS) - self.kit.traits.short_hand)]:
            if self.pile and self.hand[slot] is None:
                piece, self.pile = self.pile[0], self.pile[1:]
                self.hand = (*self.hand[:slot], piece, *self.hand[slot + 1 :])
                if self.log is not None:
                    self.log.append(Drawn(slot, piece.token))
        self.phase = _TOKEN if any(self.hand) else _DRIFT

    def _spend(self, action: Action, slot: int) -> None:
        piece = self.hand[slot]
        assert piece is not None
        self.piece, self.action, self.on_dew = piece, action, bool(action.cells & self.drops)
        self.hand = (*self.hand[:slot], None, *self.hand[slot + 1 :])
        self.plays += 1
        if action.verb is DISCARD:
            if self.log is not None:
                self.log.append(Discarded(slot, piece.token))
            self.fire(THROWN)
        else:
            if action.verb is TURN:
                self.air = action.way
                self.report(AirTurned(slot, action.way))
            else:
                self.lay(action, slot)
                for cell in each_cell(action.cells & self.board.free(self.bubble)):
                    self.report(Blanked(cell))
                if piece.upgrade:
                    self.upgraded += ((action.cell, piece),)
            self.marks += (piece.token,)
            self.fire(LAID, piece)
        self.fire(PLAYED)

    def _move(self, side: int) -> None:
        """Fly for as long as a charm carries the bubble on. Coming back to a cell ends that too (M12)."""
        while True:
            flown: list[Event] = []
            landing, _, self.left_from = fly(self.board, self.air, self.bubble, self.left_from, side, flown)
            ending = None
            for event in flown:
                if isinstance(event, Hop):
                    self.score_hop(event, self._upgraded_cause(event) if self.upgraded else None)
                else:
                    ending = event
            if landing is ASKS:
                self.phase = _SIDE
                return
            if not self._is_carried_on(landing):
                break
            landing, ending, side = RESTS, None, 0
            if self.left_from >> self.bubble & 1:
                break
        self._land(landing, ending)

    def _upgraded_cause(self, hop: Hop) -> Piece | None:
        if hop.push is Push.MOUTH:  # a teleport's upgrade acts once, on the way out
            return None
        return dict(self.upgraded).get(cause_of(hop, self.board, self.air) or 0)

    def _is_carried_on(self, landing: Landing) -> bool:
        """The first charm that can carry the bubble on does."""
        self.carried_on = False
        if landing is not WINS:
            for source, hook, figure in self.kit.hooks[CRASH if landing is POPS else PAUSE]:
                self.source = source
                hook(self, figure)
                if self.carried_on:
                    break
        return self.carried_on

    def _land(self, landing: Landing, ending: Event | None) -> None:
        if landing is RESTS and self.moves >= self.kit.rules.most_moves:
            landing, ending = POPS, Popped(self.bubble, Hazard.TIME)
        if landing is not POPS:
            self.end_chain()
        if landing is WINS:
            self.fire(ARRIVAL)
            self.fire(EXIT)
        if ending:
            self.report(ending)
        self.left_from = 0
        if landing is RESTS:
            self.refill()
        else:
            self.phase = _WON if isinstance(ending, Won) else _LOST


_DISCARDS = {token: Action(DISCARD, discarded=token) for token in Token}


def throw_away(shaft: Shaft, slot: int) -> Play:
    """Return the play that throws away the token in a slot, which must hold one."""
    piece = shaft.hand[slot]
    assert piece is not None
    return Play(_DISCARDS[piece.token], slot)


def state_for(shaft: Shaft, slot: int | None) -> State:
    """Return the position in which to aim a slot's token: it has its footholds, and is first of its kind."""
    state = shaft.state
    if slot is None or slot not in SLOTS or not (piece := shaft.hand[slot]):
        return state
    waiting = (slot, *(other for other in state.turns.waiting if other != slot))
    return state._replace(board=Climb(shaft).board_for(piece), turns=state.turns._replace(waiting=waiting))


def play_refusal(shaft: Shaft, play: Play) -> Reason | Denial | None:
    action, slot, sides = play
    if not {*sides} <= {*sides_of(action.way if action.verb is TURN else shaft.air)}:
        return Reason.NOT_A_SIDE
    if action.token and shaft.phase is _TOKEN:
        if slot not in SLOTS or not (piece := shaft.hand[slot]) or piece.token is not action.token:
            return Reason.NOT_IN_HAND
        if action.verb in (KEEP, REDRAW):
            return Denial.NO_KEEPING
        if action.verb is DISCARD:
            return None
    return refusal(state_for(shaft, slot), action)

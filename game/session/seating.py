"""Which player acts for which of the engine's seats."""

from __future__ import annotations

from dataclasses import dataclass

from game.engine import State
from game.engine.coming_turns import coming_seats
from game.engine.setup import Setup
from game.engine.state import Phase
from game.engine.turns import TABLE_SEAT
from game.session.party import Party
from game.storage.metadata import GameMetadata


@dataclass(slots=True)
class Seating:
    setup: Setup
    party: Party
    first: int = 0  # the player in seat 1
    passed: bool = False  # a shared hand goes round the players, a move each

    @property
    def dealt(self) -> bool:
        return self.setup.players > 1 and not self.setup.shared

    def owner(self, seat: int) -> int | None:
        """Return the player in a seat, or None where anyone may play for it."""
        if not self.dealt:
            return 0 if len(self.party) == 1 else None
        if seat == TABLE_SEAT and self.setup.players == 3:
            return None
        return (self.first + seat - 1) % self.setup.players

    def actor(self, state: State) -> int | None:
        """Return whose turn it is, or None if it is anyone's."""
        return self._actor(state.turns.seat, state.moves_done)

    def _actor(self, seat: int, moves_done: int) -> int | None:
        # A computer would never get a turn at a hand that anyone may play.
        if not self.dealt and (self.passed or self.party.computers):
            return (self.first + moves_done) % len(self.party)
        return self.owner(seat)

    def may_act(self, state: State, player: int) -> bool:
        actor = self.actor(state)
        return not state.over and (player == actor or (actor is None and player in self.party.humans))

    def slots(self, state: State, player: int) -> list[int]:
        """Return the slots that a player can aim: to play now, or to show a plan."""
        turns = state.turns
        if state.phase is not Phase.TOKEN:
            return []
        if not self.may_act(state, player) and self.dealt:
            seats = [seat for seat in turns.owners if self.owner(seat) == player]
            return list(turns.held_by(seats[0]).values()) if seats else []
        return list(turns.playable().values())

    def coming_up(self, state: State, moves: int) -> list[int | None]:
        """Return who makes each of the next moves, if every token is spent as it comes."""
        seats = enumerate(coming_seats(state, moves), start=state.moves_done)
        return [self._actor(seat, done) for done, seat in seats]


def seat_party(party: Party, setup: Setup, metadata: GameMetadata, *, resumed: bool) -> Seating:
    """Sit the party down: as it was when a game was saved, or else with guests in the seats that it lacks."""
    seats = 1 if setup.shared else setup.players
    if resumed:
        party.lend_seats(max(seats, metadata.party), metadata.computers)
    elif len(party) < seats:
        party.lend_seats(seats, party.computers)
    return Seating(setup, party, metadata.first if resumed else party.hungriest, metadata.passed)

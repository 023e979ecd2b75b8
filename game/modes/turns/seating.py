"""Which player acts for which of the engine's seats.

A dealt hand with a player for every seat is played as on the table. Any other party takes the turns in
rotation, whichever seat they belong to, so people can come and go while the rules and the record stay
as they are.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from game.engine import State
from game.engine.actions import REDRAW, STEER
from game.engine.coming_turns import coming_seats
from game.engine.setup import Setup
from game.engine.state import Phase
from game.engine.turns import SLOTS, TABLE_SEAT
from game.input.party import MOST_PLAYERS, Party, Player
from game.storage.history import History, Step
from game.storage.metadata import GameMetadata


@dataclass(slots=True)
class Seating:
    setup: Setup
    party: Party
    first: int = 0  # the player in seat 1
    passed: bool = False  # a shared hand goes round the players, a move each
    waiting: dict[int, int] = field(default_factory=dict)  # latecomers, and the round that each came in
    queue_holders: Sequence[int | None] = ()  # who will play each token of a team level's queue
    _turn: int = 0  # whose it is, where it goes round
    _holders: dict[int, int] = field(default_factory=dict)  # who plays for each seat, likewise

    def __post_init__(self) -> None:
        self._turn = self.order[0]

    @property
    def dealt(self) -> bool:
        return self.setup.players > 1 and not self.setup.shared

    @property
    def order(self) -> list[int]:
        """The players who have a seat, from the first on."""
        return _from(self.first, tuple(self.party.present), tuple(self.waiting))

    @property
    def rotates(self) -> bool:
        if self.dealt:
            return len(self.order) != self.setup.players
        # A computer would never get a turn at a hand that anyone may play.
        return self.passed or bool(self.party.computers) or len(self.order) == 1

    @property
    def next_starter(self) -> int:
        """Who begins the next game: whoever's turn it would be, but never the same player twice running."""
        first = self.order[0]
        return self._turn if self.rotates and self._turn != first else self.after(first)

    def after(self, player: int) -> int:
        return min(self.order, key=lambda other: (other - player - 1) % MOST_PLAYERS)

    def welcome(self, player: int, state: State) -> None:
        """Add a player. During a dealt round they wait for the next, unless it is short of a player."""
        under_way = len(state.turns.waiting) < len(SLOTS) and not state.over
        if self.dealt and under_way and len(self.order) > self.setup.players:
            self.waiting[player] = state.turns.round

    def follow(self, history: History) -> None:
        """Work out whose turn it is, after any change to the game or the party."""
        state, present = history.state, self.party.present
        self.waiting = {
            player: came
            for player, came in self.waiting.items()
            if player in present and came == state.turns.round
        }
        if len(present) - len(self.waiting) < self.setup.players:
            self.waiting = {}
        makers, self._turn = self._walk(history)
        if not state.over:
            coming = zip(coming_seats(state, len(SLOTS)), self._rotation(state, len(SLOTS)), strict=True)
            self._holders = dict(reversed(list(coming)))
        self._holders |= self._spent_seats(history, makers)
        shared_out = self.setup.is_team_level and len(self.order) > 1 and not state.over
        self.queue_holders = self._queue_holders(state) if shared_out else ()

    def _spent_seats(self, history: History, makers: Sequence[int | None]) -> dict[int, int]:
        """Return who played the last token of each seat that has none left."""
        turns, present = history.state.turns, self.party.present
        holding = {seat for seat, token in zip(turns.owners, turns.hand, strict=True) if token}
        return {
            seat: maker
            for step, maker in zip(history.steps, makers, strict=True)
            if step.action.token and (seat := step.before.turns.seat) not in holding and maker in present
        }

    def _queue_holders(self, state: State) -> list[int | None]:
        waiting = state.turns.waiting
        kept = [slot for slot in SLOTS if state.hand[slot] is not None and slot not in waiting]
        sooner = len(waiting) + (state.phase is Phase.SIDE)
        later = self.coming_up(state, sooner + len(kept) + len(state.bag))[sooner:]
        return [player for slot, player in enumerate(later) if slot not in kept][: len(state.bag)]

    def makers(self, history: History) -> list[int | None]:
        """Return who made each step. If a record does not say, it was whoever's turn it was, or nobody's."""
        return self._walk(history)[0]

    def _walk(self, history: History) -> tuple[list[int | None], int]:
        makers, turn, owes = [], self.order[0], False
        for step in history.steps:
            due = turn if self.rotates else self.owner(step.before.turns.seat)
            makers.append(due if step.player is None else step.player)
            if _takes_a_turn(step):
                turn, owes = turn if step.player is None else step.player, True
            if owes and step.after.phase is not Phase.SIDE:  # the mover also chooses the sides
                turn, owes = self.after(turn), False
        return makers, turn if turn in self.order else self.after(turn)

    def _rotation(self, state: State, moves: int) -> list[int]:
        """A drift is made by whoever is next, and the turn stays with them."""
        tokens = len(state.bag) + sum(token is not None for token in state.hand)
        tokens += state.phase is Phase.SIDE and tokens > 0
        order = self.order
        at = order.index(self._turn)
        return [order[(at + min(move, tokens)) % len(order)] for move in range(moves)]

    def owner(self, seat: int) -> int | None:
        """Return the player who holds a seat's tokens, or None where anyone may play them."""
        order = self.order
        if len(order) == 1:
            return order[0]
        if self.dealt and len(order) != self.setup.players:
            return self._holders.get(seat)
        if not self.dealt or (seat == TABLE_SEAT and self.setup.players == 3):
            return None
        return order[seat - 1]

    def actor(self, state: State) -> int | None:
        """Return whose turn it is in the position last followed, or None if it is anyone's."""
        return self._turn if self.rotates else self.owner(state.turns.seat)

    def may_act(self, state: State, player: int) -> bool:
        actor = self.actor(state)
        anyone = actor is None and player in self.party.humans and player in self.order
        return not state.over and (player == actor or anyone)

    def slots(self, state: State, player: int) -> list[int]:
        """Return the slots that a player can aim: their own first, then those to make suggestions with."""
        turns = state.turns
        waits = state.phase is Phase.SIDE and not self.may_act(state, player)  # their plan is kept meanwhile
        if not (state.phase is Phase.TOKEN or waits) or player not in self.party.present:
            return []
        own = {}
        if self.dealt and not self.may_act(state, player):
            coming = zip(coming_seats(state, len(SLOTS)), self.coming_up(state, len(SLOTS)), strict=True)
            seats = [seat for seat, actor in list(coming)[: len(turns.waiting) + waits] if actor == player]
            own = turns.held_by(seats[0]) if seats else {}
        return [*own.values(), *(slot for token, slot in turns.playable().items() if token not in own)]

    def coming_up(self, state: State, moves: int) -> list[int | None]:
        """Return who makes each of the next moves, if every token is spent as it comes."""
        if self.rotates:
            return [*self._rotation(state, moves)]
        return [self.owner(seat) for seat in coming_seats(state, moves)]


@lru_cache(maxsize=16)
def _from(first: int, present: tuple[int, ...], waiting: tuple[int, ...]) -> list[int]:
    seated = [player for player in present if player not in waiting]
    return sorted(seated, key=lambda player: (player - first) % MOST_PLAYERS)


def _takes_a_turn(step: Step) -> bool:
    return step.action.token is not None and step.action.verb not in (REDRAW, STEER) and not step.follows


def saved_seats(setup: Setup, metadata: GameMetadata) -> list[Player]:
    """Return the party that a game was saved with. One that does not say had a player for each seat."""
    size = metadata.party if metadata.characters or setup.shared else max(setup.players, metadata.party)
    characters = dict(enumerate(metadata.characters))
    seats = [
        Player(
            computer=number in metadata.computers,
            gentle=number in metadata.gentle,
            guest=True,
            away=number in metadata.away,
            character=characters.get(number, number),
        )
        for number in range(size)
    ]
    if all(seat.computer or seat.away for seat in seats):  # somebody has to be able to press a button
        seats[MOST_PLAYERS - 1 :] = [Player(guest=True)]
    return seats


def seat_party(party: Party, setup: Setup, metadata: GameMetadata, *, resumed: bool) -> Seating:
    """Seat the party as it was when a game was saved, or else as it is now."""
    party.close_gaps()
    if resumed:
        party.seat_in_saved_game(saved_seats(setup, metadata))
    return Seating(setup, party, metadata.first if resumed else party.hungriest, metadata.passed)

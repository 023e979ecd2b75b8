"""The turn manager: the open hand, whose turn it is, and when a round ends (rules T1 to T3)."""

from __future__ import annotations

from bisect import bisect_right
from typing import NamedTuple

from game.engine.bag import Bag, Token, draw

SLOTS = range(4)
PLAYER_COUNTS = range(1, 5)
TABLE_SEAT = 4  # with three players, anyone plays it


def owners_for(players: int, shared: bool) -> tuple[int, ...]:
    """Return the seat that owns each slot."""
    if shared or players == 1:
        return (1, 1, 1, 1)
    return (1, 2, 1, 2) if players == 2 else (1, 2, 3, 4)


class Turns(NamedTuple):
    owners: tuple[int, ...]
    hand: tuple[Token | None, ...] = (None,) * len(SLOTS)
    waiting: tuple[int, ...] = ()  # the slots that have yet to act in this round
    seat: int = 1
    round: int = 0
    redrawn: int | None = None  # the slot whose new token must be played next

    def playable(self) -> dict[Token, int]:
        """Return the acting seat's tokens, each with the slot that it would come from."""
        return self.held_by(self.seat)

    def held_by(self, seat: int) -> dict[Token, int]:
        """Return what a seat has left to play in this round, whoever's turn it is."""
        slots = self.waiting if self.redrawn is None or seat != self.seat else (self.redrawn,)
        found: dict[Token, int] = {}
        for slot in slots:
            token = self.hand[slot]
            if token is not None and token not in found and self.owners[slot] == seat:
                found[token] = slot
        return found

    def spent(self, slot: int, *, kept: bool = False) -> Turns:
        """Mark a slot as having acted. The seat stays until the bubble has finished its move."""
        hand, waiting = list(self.hand), list(self.waiting)
        if not kept:
            hand[slot] = None
        waiting.remove(slot)
        return Turns(self.owners, tuple(hand), tuple(waiting), self.seat, self.round)

    def swapped(self, slot: int, token: Token) -> Turns:
        return self._replace(hand=(*self.hand[:slot], token, *self.hand[slot + 1 :]), redrawn=slot)

    def passed_on(self) -> Turns:
        """Hand the turn to the next seat that has something left to play."""
        if self.owners[1] == 1:  # one seat owns the whole hand
            return self
        seats = sorted(map(self.owners.__getitem__, self.waiting))
        following = seats[bisect_right(seats, self.seat) % len(seats)]
        return Turns(self.owners, self.hand, self.waiting, following, self.round)

    def refilled(self, bag: Bag) -> tuple[Turns, Bag]:
        """Begin the next round."""
        hand, waiting, owners = list(self.hand), [], self.owners
        for slot in SLOTS:
            if hand[slot] is None and bag:
                hand[slot], bag = draw(bag)
            if hand[slot] is not None:
                waiting.append(slot)
        seat = min(map(owners.__getitem__, waiting)) if waiting else 1
        return Turns(owners, tuple(hand), tuple(waiting), seat, self.round + bool(waiting)), bag

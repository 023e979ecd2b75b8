"""The turn manager: the open hand, whose turn it is, and when a round ends (rules T1 to T3)."""

from __future__ import annotations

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
        slots = self.waiting if self.redrawn is None else (self.redrawn,)
        found: dict[Token, int] = {}
        for slot in slots:
            token = self.hand[slot]
            if token is not None and self.owners[slot] == self.seat:
                found.setdefault(token, slot)
        return found

    def spent(self, slot: int, *, kept: bool = False) -> Turns:
        """Mark a slot as having acted. The seat stays until the bubble has finished its move."""
        owners, hand, waiting, seat, round_, _ = self
        if not kept:
            hand = (*hand[:slot], None, *hand[slot + 1 :])
        at = waiting.index(slot)
        return Turns(owners, hand, waiting[:at] + waiting[at + 1 :], seat, round_)

    def swapped(self, slot: int, token: Token) -> Turns:
        return self._replace(hand=(*self.hand[:slot], token, *self.hand[slot + 1 :]), redrawn=slot)

    def passed_on(self) -> Turns:
        """Hand the turn to the next seat that has something left to play."""
        owners, hand, waiting, seat, round_, _ = self
        if owners[1] == 1:  # one seat owns the whole hand
            return self
        seats = [owners[slot] for slot in waiting]
        return Turns(owners, hand, waiting, min([s for s in seats if s > seat] or seats), round_)

    def refilled(self, bag: Bag) -> tuple[Turns, Bag]:
        """Begin the next round."""
        hand = list(self.hand)
        for slot in SLOTS:
            if hand[slot] is None and bag:
                hand[slot], bag = draw(bag)
        waiting = tuple([slot for slot in SLOTS if hand[slot] is not None])
        seat = min([self.owners[slot] for slot in waiting], default=1)
        return Turns(self.owners, tuple(hand), waiting, seat, self.round + bool(waiting)), bag

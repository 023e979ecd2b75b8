"""The tokens, and the bag that they are drawn from (rule S4)."""

from __future__ import annotations

from enum import StrEnum
from typing import TypeAlias


class Token(StrEnum):
    FAN = "fan"
    BOUNCE = "bounce"
    TELEPORT = "teleport"
    TURN = "turn"
    OBSTACLE = "obstacle"
    SPIKES = "spikes"


Bag: TypeAlias = tuple[Token, ...]  # front first


def _mix(*counts: int) -> Bag:
    return tuple(token for token, count in zip(Token, counts, strict=True) for _ in range(count))


# Unshuffled. Seeded deals start from this order, so it must never change.
BAGS: dict[str, Bag] = {"coop": _mix(12, 7, 3, 2, 5, 0), "spiky": _mix(9, 5, 3, 2, 5, 5)}


def draw(bag: Bag) -> tuple[Token, Bag]:
    return bag[0], bag[1:]


def swap(bag: Bag, token: Token) -> tuple[Token, Bag]:
    """Take the front token, and put this one at the back."""
    return bag[0], (*bag[1:], token)


def contents(bag: Bag) -> dict[Token, int]:
    """Return what players may know of a closed bag: how many of each token it holds."""
    return {token: bag.count(token) for token in Token if token in bag}

"""What a player can do in a run, how it is written in a record, and why it may be refused."""

from __future__ import annotations

import re
from enum import StrEnum
from typing import NamedTuple, TypeAlias

from game.engine.actions import Action, Reason
from game.engine.grid import Direction
from game.engine.notation import NotationError, parse_action, parse_direction, quoted


class Play(NamedTuple):
    """Lay, turn or discard the token in a slot. Steering and drifting use no slot."""

    action: Action
    slot: int = 0
    sides: tuple[Direction, ...] = ()  # answers, in order, to the choices of side that its move asks for

    def __str__(self) -> str:
        first = f"{self.slot + 1} {self.action}" if self.action.token else str(self.action)
        return ", ".join((first, *(side.word for side in self.sides)))


class Errand(StrEnum):
    BUY = "buy"  # a ware
    REMOVE = "remove"  # a piece of the bag
    SELL = "sell"  # a charm
    RESTOCK = "restock"
    LEAVE = "leave"
    CHOOSE = "choose"  # a shaft


BUY, REMOVE, SELL, RESTOCK, LEAVE, CHOOSE = Errand


class Trade(NamedTuple):
    """Anything done between shafts."""

    errand: Errand
    which: int = 0
    piece: int | None = None  # of the bag, for an upgrade that is bought

    def __str__(self) -> str:
        if self.errand in (RESTOCK, LEAVE):
            return str(self.errand)
        return f"{self.errand} {self.which + 1}" + ("" if self.piece is None else f" for {self.piece + 1}")


RunAction: TypeAlias = Play | Trade


class Denial(StrEnum):
    """Why an action is refused, where the board game has no `Reason` for it."""

    NOT_NOW = "that cannot be done at this point of the run"
    NO_KEEPING = "an air turn is played or thrown away, never kept or swapped"
    NO_SUCH_THING = "there is no such ware, token, charm or shaft"
    TOO_DEAR = "there are not enough coins"
    CHARMS_FULL = "there is no room for another charm"
    BAG_FULL = "there is no room for another token"
    BAG_TOO_SMALL = "the bag cannot get any smaller"
    DOES_NOT_FIT = "that upgrade does not fit that token"


class Denied(Exception):
    def __init__(self, reason: Reason | Denial) -> None:
        super().__init__(reason)
        self.reason = reason


_NUMBER = "([1-9][0-9]?)"


def parse_run_action(text: str) -> RunAction:
    """Read what `str` wrote, in any letter case and spacing, or raise `NotationError`."""
    tidy = " ".join(text.lower().split())
    if tidy in (RESTOCK, LEAVE):
        return Trade(Errand(tidy))
    if found := re.fullmatch(f"(buy|remove|sell|choose) {_NUMBER}", tidy):
        return Trade(Errand(found[1]), int(found[2]) - 1)
    if found := re.fullmatch(f"buy {_NUMBER} for {_NUMBER}", tidy):
        return Trade(BUY, int(found[1]) - 1, int(found[2]) - 1)
    tidy, *answers = (part.strip() for part in tidy.split(","))
    sides = tuple(map(parse_direction, answers))
    if (found := re.fullmatch("([1-4]) (.+)", tidy)) and (action := parse_action(found[2])).token:
        return Play(action, int(found[1]) - 1, sides)
    if tidy.startswith(("steer", "drift")):
        return Play(parse_action(tidy), 0, sides)
    raise NotationError(
        "{text} should be written like '{example}'", text=quoted(text), example="1 fan B4 right"
    )

"""What a player can do in a run, and how that is written down."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum
from typing import TypeAlias

from game.engine.actions import PLACED
from game.engine.bag import Token
from game.engine.grid import LEFT, RIGHT, Cell, cell_name
from game.engine.notation import NotationError, parse_action, parse_cell, parse_token, quoted
from game.engine.rush.course import Lay


@dataclass(frozen=True, slots=True)
class Swap:
    token: Token


@dataclass(frozen=True, slots=True)
class Flip:
    cell: Cell


@dataclass(frozen=True, slots=True)
class Lift:
    cell: Cell


class Signal(StrEnum):
    TAKE_BACK = "take back"
    HURRY = "hurry"
    EASE = "ease"
    JOIN = "join"
    LEAVE = "leave"


Order: TypeAlias = Lay | Swap | Flip | Lift | Signal


class OrderRefusal(StrEnum):
    """Why Rush refuses an order. A placement may also be refused for a `Reason` of the board game's."""

    NOT_IN_THE_CREW = "the player is not in this shaft"
    NOT_NOW = "the bubble is between two shafts, or has just popped"
    NOT_HELD = "the player holds no such token"
    NOTHING_LAID = "the player has nothing to take back"
    BUILT_ON = "a teleport stands on that obstacle"
    NO_STRAY = "there is no stray token to lift there"
    NO_FORK = "the bubble's course has no choice of side there"
    LAST_PLAYER = "the last player cannot leave"


def order_text(order: Order) -> str:
    match order:
        case Lay(action, side):
            return f"{action} {side.word}" if side else str(action)
        case Swap(token):
            return f"swap {token}"
        case Flip(cell):
            return f"flip {cell_name(cell)}"
        case Lift(cell):
            return f"lift {cell_name(cell)}"
    return order.value


def parse_order(text: str) -> Order:
    """Read an order such as `bounce B4 right`, in any letter case and spacing, or raise `NotationError`."""
    words = text.lower().split()
    match words:
        case ["swap", token]:
            return Swap(parse_token(token))
        case ["flip", cell]:
            return Flip(parse_cell(cell))
        case ["lift", cell]:
            return Lift(parse_cell(cell))
        case ["bounce", cell, "left" | "right" as side]:
            return Lay(parse_action(f"bounce {cell}"), LEFT if side == "left" else RIGHT)
        case [verb, *_] if verb in PLACED:
            return Lay(parse_action(text))
    try:
        return Signal(" ".join(words))
    except ValueError:
        raise NotationError("{text} is no order of Rush", text=quoted(text)) from None

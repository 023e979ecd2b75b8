"""What a player can do, and why the rules may refuse it."""

from __future__ import annotations

from collections.abc import Iterable
from enum import StrEnum
from typing import Any, NamedTuple, Self

from game.engine.bag import Token
from game.engine.grid import RIGHT, UP, Cell, Cells, Direction, cell_name


class Verb(StrEnum):
    FAN = "fan"
    BOUNCE = "bounce"
    TELEPORT = "teleport"
    OBSTACLE = "obstacle"
    SPIKES = "spikes"
    TURN = "turn"
    KEEP = "keep"
    REDRAW = "redraw"
    DISCARD = "discard"
    CARD = "card"
    DRIFT = "drift"
    STEER = "steer"


FAN, BOUNCE, TELEPORT, OBSTACLE, SPIKES, TURN, KEEP, REDRAW, DISCARD, CARD, DRIFT, STEER = Verb

# The verbs that put a token on the board, by token and the other way round.
PLACING: dict[Token, Verb] = {token: Verb(token) for token in Token if token is not Token.TURN}
PLACED = {verb: token for token, verb in PLACING.items()}
_SPENDS = PLACED | dict.fromkeys((TURN, KEEP, REDRAW), Token.TURN)


# A verb, way or token given as a plain string or number is equal to its member, so it works as a key here.
_MEMBERS: dict[object, Any] = {member: member for member in (*Verb, *Direction)}
_TOKENS: dict[object, Token] = {token: token for token in Token}


class _ActionFields(NamedTuple):
    verb: Verb
    cell: Cell = 0  # of an obstacle, the lower or left end
    way: Direction = UP  # where it points, turns or steers; a long obstacle runs up or right
    length: int = 1  # of an obstacle
    row: int = 0  # of the third card
    discarded: Token | None = None


class Action(_ActionFields):
    """One action. Fields that its verb does not use keep their defaults, so equal actions compare equal.

    Plain values become enum members here, which lets the rest of the engine compare them with `is`.
    """

    __slots__ = ()

    def __new__(
        cls,
        verb: Verb | str,
        cell: Cell = 0,
        way: Direction | int = UP,
        length: int = 1,
        row: int = 0,
        discarded: Token | str | None = None,
    ) -> Self:
        verb = _MEMBERS.get(verb, verb)
        token = _TOKENS.get(discarded) if verb is DISCARD else None
        return tuple.__new__(cls, (verb, cell, _MEMBERS.get(way, way), length, row, token))

    @classmethod
    def _make(cls, iterable: Iterable[Any]) -> Self:  # type: ignore[override]  # `_replace` builds with this
        return cls(*iterable)

    @property
    def token(self) -> Token | None:
        """The token in the hand that this action uses."""
        return _SPENDS.get(self.verb, self.discarded)

    @property
    def cells(self) -> Cells:
        """The cells that a placement covers."""
        if self.verb not in PLACED:
            return 0
        cells = 1 << self.cell
        for _ in range(1, self.length):
            cells |= cells << self.way
        return cells

    def __str__(self) -> str:
        verb, cell = self.verb, cell_name(self.cell)
        if verb in (FAN, TELEPORT):
            return f"{verb} {cell} {self.way.word}"
        if verb is OBSTACLE and self.length > 1:
            return f"{verb} {cell}-{cell_name(self.cell + self.way * (self.length - 1))}"
        if verb in PLACED:
            return f"{verb} {cell}"
        if verb in (TURN, STEER):
            return f"{verb} {self.way.word}"
        if verb is CARD:
            return f"{verb} {self.row}"
        return f"{verb} {self.discarded}" if verb is DISCARD else str(verb)


# Every (way, length) that a token can be laid in.
SHAPES: dict[Verb, tuple[tuple[Direction, int], ...]] = {
    FAN: tuple((way, 1) for way in Direction),
    BOUNCE: ((UP, 1),),
    SPIKES: ((UP, 1),),
    TELEPORT: ((UP, 1), (RIGHT, 1), (Direction.LEFT, 1)),
    OBSTACLE: ((UP, 1), (RIGHT, 2), (UP, 2), (RIGHT, 3), (UP, 3)),
}


class Reason(StrEnum):
    """Why an action is refused. The value says it in English, with the rule's number."""

    GAME_OVER = "the game is over"
    SIDE_AWAITED = "the bubble is waiting for a choice of side (M8)"
    NO_SIDE_AWAITED = "the bubble is not waiting for a choice of side (M8)"
    NOT_A_SIDE = "a side lies across the air (M8)"
    CARD_AWAITED = "the third card must be laid first (T6)"
    NO_CARD_AWAITED = "no card is due (T6)"
    CARD_NOT_ABOVE = "the card goes on an inner row above the bubble (T6)"
    CARD_TOO_CLOSE = "the card must keep 3 rows away from the earlier cards (T6)"
    TOKENS_LEFT = "the bubble only drifts once hand and bag are empty (T7)"
    NOT_IN_HAND = "the acting seat has no such token to play (T3)"
    REDRAWN_FIRST = "the redrawn token must be played next, with no keep or redraw (T5)"
    BAG_EMPTY = "the bag is empty (T5)"
    NOT_A_TURN = "the air turns by a quarter, and never downwards (T5)"
    HAS_A_PLACE = "only a token with no legal play may be discarded (T4)"
    NO_SUCH_SHAPE = "a teleport points up, left or right, and an obstacle is 1 to 3 cells long (P3, P4)"
    OUTSIDE = "tokens go inside the walls (B4)"
    NOT_FREE = "the cell is not free (B4)"
    NOT_ANCHORED = "it must touch a wall, the entrance or an obstacle (B4)"
    FRONT_BLOCKED = "the cell in front of a fan must be open (P2)"
    ON_A_MOUTH = "a fan may not stand on a teleport's mouth (P2)"
    NOT_AN_OBSTACLE = "a teleport goes on an obstacle (P3)"
    HAS_A_TELEPORT = "the obstacle has a teleport already (P3)"
    FAN_ON_MOUTH = "a fan stands on the teleport's mouth (P3)"
    MOUTH_SHARED = "two teleports may not share a mouth (P3)"
    FACES_A_TELEPORT = "two teleports in a row may not point at each other (P3)"


class Refusal(Exception):
    """A well-formed action that the rules do not allow in this position."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason

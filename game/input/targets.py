"""What an intent can mean in a game: a direction, or the thing that it points at."""

from dataclasses import dataclass

from game.engine import Action
from game.engine.grid import Cell, Direction
from game.intents import Command, Target

DIRECTIONS = {
    Command.UP: Direction.UP,
    Command.DOWN: Direction.DOWN,
    Command.LEFT: Direction.LEFT,
    Command.RIGHT: Direction.RIGHT,
}


@dataclass(frozen=True, slots=True)
class AtCell(Target):
    cell: Cell


@dataclass(frozen=True, slots=True)
class AtSlot(Target):
    slot: int


@dataclass(frozen=True, slots=True)
class AtAction(Target):
    """One of the choices that go on no cell."""

    action: Action


@dataclass(frozen=True, slots=True)
class AtFork(Target):
    """The arrow at a choice of side, in Rush."""

    cell: Cell

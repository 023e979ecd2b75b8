"""A puzzle, and how a win on it is rated."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import StrEnum, auto
from pathlib import Path

from game.engine.actions import Action, Refusal
from game.engine.grid import Cell, Cells, cell_name, each_cell
from game.engine.resolution import play
from game.engine.scoring import drops_after
from game.engine.setup import Setup
from game.engine.state import State
from game.storage.progress import Progress

# What a prompt may name in braces, to be drawn as the device's own button.
BUTTONS = ("confirm", "rotate", "next", "away", "undo", "hint", "move")
NEAR_PAR = 2  # moves over par that still earn two stars


class Landmark(StrEnum):
    """What a prompt may point at, besides a cell."""

    HAND = auto()
    QUEUE = auto()
    AIR = auto()
    BUBBLE = auto()


@dataclass(frozen=True, slots=True)
class Prompt:
    """A line of tutorial text, shown while exactly `step` actions have been played."""

    step: int
    at: Cell | Landmark
    text: str
    aims: bool = False  # whether the cursor starts on its cell


@dataclass(frozen=True, slots=True)
class Level:
    id: str
    name: str
    setup: Setup
    par: int | None = None
    solution: tuple[Action, ...] = ()  # stale in a level that is being edited: see `solution_fault`
    prompts: tuple[Prompt, ...] = ()
    teaches: str = ""  # the token that it cannot be won without
    path: Path = field(default=Path(), compare=False)
    rules: tuple[str, ...] = ()  # the numbers of the rules that it demonstrates
    idea: str = ""  # the first step of a hint: one sentence, with no cells
    dew_solution: tuple[Action, ...] = ()  # a win with every drop


def drops_for_stars(total: int) -> tuple[int, int]:
    """Return how many of a level's drops earn the second star, and the third (L1)."""
    return (total + 1) // 2, total


def stars(level: Level, moves: int, drops: int = 0) -> int:
    """Rate a win: by its drops if the level has dew (L1), or else by par, if it has one to miss."""
    if total := level.setup.drops.bit_count():
        return 1 + sum(drops >= needed for needed in drops_for_stars(total))
    if level.par is None or moves <= level.par:
        return 3
    return 2 if moves <= level.par + NEAR_PAR else 1


def earned_stars(level: Level, progress: Progress) -> int:
    """Rate the player's best win of a level. One that has not been won has no star."""
    moves = progress.best.get(level.id)
    return 0 if moves is None else stars(level, moves, progress.drops.get(level.id, 0))


def solution_moves(level: Level) -> int | None:
    """Return how many moves the stored solution takes to win, or None if it does not."""
    state, _, fault = _played_out(level.setup, level.solution, "solution")
    return None if fault else state.moves


def solution_fault(level: Level) -> str | None:
    """Return why the stored solution does not win the level at its par, or None if it does."""
    state, _, fault = _played_out(level.setup, level.solution, "solution")
    if fault or level.par in (None, state.moves):
        return fault
    return f"the stored solution wins on move {state.moves}, but par is {level.par}"


def dew_solution_fault(level: Level) -> str | None:
    """Return why the stored dew solution does not win the level with every drop, or None if it does."""
    _, missed, fault = _played_out(level.setup, level.dew_solution, "dew_solution")
    if fault or not missed:
        return fault
    return f"the stored dew_solution misses the dew on {', '.join(map(cell_name, each_cell(missed)))}"


def _played_out(setup: Setup, actions: tuple[Action, ...], name: str) -> tuple[State, Cells, str | None]:
    """Play the actions, and return the last state, the drops left, and why it is not a win."""
    state, drops = setup.start(), setup.drops
    for number, action in enumerate(actions, start=1):
        try:
            state, events = play(state, action)
        except Refusal as refusal:
            fault = f"action {number} of the stored {name}, '{action}', is illegal: {refusal.reason}"
            return state, drops, fault
        drops = drops_after(drops, events)
    return state, drops, None if state.status == "won" else f"the stored {name} does not win"

"""A puzzle, and how a win on it is rated."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import StrEnum, auto
from pathlib import Path

from game.engine.actions import Action, Refusal
from game.engine.grid import Cell
from game.engine.resolution import play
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
    """A line of teaching, shown while exactly `step` actions have been played."""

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
    rules: tuple[str, ...] = ()  # the numbers of the rules that are its point


def stars(level: Level, moves: int, drops: int = 0) -> int:
    """Rate a win: by its drops if the level has dew (L1), or else by par, if it has one to miss."""
    if total := level.setup.drops.bit_count():
        return 1 + (2 * drops >= total) + (drops >= total)
    if level.par is None or moves <= level.par:
        return 3
    return 2 if moves <= level.par + NEAR_PAR else 1


def earned_stars(level: Level, progress: Progress) -> int:
    """Rate the player's best win of a level. One that has not been won has no star."""
    moves = progress.best.get(level.id)
    return 0 if moves is None else stars(level, moves, progress.drops.get(level.id, 0))


def solution_moves(level: Level) -> int | None:
    """Return how many moves the stored solution takes to win, or None if it does not."""
    state, illegal = _played_out(level)
    return state.moves if state.status == "won" and illegal is None else None


def solution_fault(level: Level) -> str | None:
    """Return why the stored solution does not win the level at its par, or None if it does."""
    state, illegal = _played_out(level)
    if illegal is not None:
        return illegal
    if state.status != "won":
        return "the stored solution does not win"
    if level.par not in (None, state.moves):
        return f"the stored solution wins on move {state.moves}, but par is {level.par}"
    return None


def _played_out(level: Level) -> tuple[State, str | None]:
    state = level.setup.start()
    for number, action in enumerate(level.solution, start=1):
        try:
            state, _ = play(state, action)
        except Refusal as refusal:
            return state, f"action {number} of the stored solution, '{action}', is illegal: {refusal.reason}"
    return state, None

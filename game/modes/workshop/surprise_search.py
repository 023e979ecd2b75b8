"""Finds a fresh puzzle: tries random boards, cheapest test first, until one is proven to be a good level."""

from __future__ import annotations

from itertools import islice
from random import Random
from typing import NamedTuple

from game.engine.bag import Bag, Token
from game.engine.grid import UP
from game.engine.setup import Setup
from game.language import N_
from game.modes.workshop.level_check import QUICK
from game.modes.workshop.random_boards import random_board
from game.solver.exploring import needs_every_token
from game.solver.level_analysis import shortest_win, spare_tokens, won_line
from game.solver.preview_player import preview_games
from game.solver.solving import solve
from game.storage.levels.draft import LevelDraft


class Mix(NamedTuple):
    """A choice of tokens."""

    name: str
    sure: Bag  # in every queue
    others: Bag  # the rest are drawn from these
    world: str  # whose scenery it has


class Hardness(NamedTuple):
    tokens: int
    preview_games: int  # that the preview player must all lose


class Attempt(NamedTuple):
    draft: LevelDraft  # the last board tried
    boards: int
    found: bool


_FAN, _BOUNCE, _TELEPORT, _TURN, _OBSTACLE = (
    Token.FAN,
    Token.BOUNCE,
    Token.TELEPORT,
    Token.TURN,
    Token.OBSTACLE,
)
MIXES = {  # saved games store the keys
    "mixed": Mix(N_("Any tokens"), (_FAN,), (_BOUNCE, _BOUNCE, _TELEPORT, _TURN, _OBSTACLE), "classic"),
    "fans": Mix(N_("Fans"), (_FAN,), (_FAN,), "fans"),
    "bounces": Mix(N_("Bounces"), (_BOUNCE,), (_BOUNCE,), "bounces"),
    "teleports": Mix(N_("Teleports"), (_TELEPORT,), (_FAN, _BOUNCE, _TELEPORT), "teleports"),
    "turns": Mix(N_("Air turns"), (_TURN,), (_FAN, _BOUNCE), "turns"),
    "obstacles": Mix(N_("Obstacles"), (_OBSTACLE,), (_FAN, _BOUNCE, _TELEPORT), "mazes"),
}
HARDNESS = {"gentle": Hardness(2, 0), "normal": Hardness(3, 100), "hard": Hardness(4, 100)}
MOST_ATTEMPTS = 500  # the rarest kind takes about 40
_BOARDS = 20  # in one attempt, so that the window hears of progress several times a second
_WIN_NODES, _PROOF_NODES = 200, 6_000
_MOST_DRIFT = 6  # moves in which there is nothing left to play


def random_queue(mix: Mix, tokens: int, dice: Random) -> Bag:
    queue = [*mix.sure, *dice.choices(mix.others, k=tokens - len(mix.sure))]
    dice.shuffle(queue)
    return tuple(queue)


def attempt(mix: str, grade: str, seed: int) -> Attempt:
    """Try one queue on a few boards. Budgets are in nodes, so a seed gives the same on every machine."""
    dice, hardness = Random(seed), HARDNESS[grade]
    queue = random_queue(MIXES[mix], hardness.tokens, dice)
    for boards in range(1, _BOARDS + 1):
        setup = Setup.of_level(random_board(dice), queue, False, None, UP, 0, 0)
        if puzzle := _proven(setup, hardness, dice):
            return Attempt(puzzle, boards, True)
    return Attempt(LevelDraft.of(setup), _BOARDS, False)


def _proven(setup: Setup, hardness: Hardness, dice: Random) -> LevelDraft | None:
    """Return the level with its par and solution, or None unless all is proven within the budgets."""
    start, tokens = setup.start(), len(setup.bag)
    win = won_line(setup, solve(start, nodes=_WIN_NODES).actions)
    if not (win and needs_every_token(start, tokens, _PROOF_NODES)):
        return None
    if any(end.status == "won" for end, _ in islice(preview_games(setup, dice), hardness.preview_games)):
        return None
    # A shorter queue is dealt and timed differently, so it needs the editor's proof too.
    spare = spare_tokens(setup, 0, [win.actions], QUICK)
    if spare.places or not spare.proven:
        return None
    best = shortest_win(setup, win, QUICK)
    return LevelDraft.of(setup, "", best.moves, best.actions) if best.moves <= tokens + _MOST_DRIFT else None

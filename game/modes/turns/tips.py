"""The rules that surprise people, detected the first time that they matter."""

from __future__ import annotations

from collections.abc import Iterator
from enum import StrEnum, auto

from game.engine import State
from game.engine.actions import OBSTACLE, TURN
from game.engine.bag import Token
from game.engine.events import Push
from game.engine.flight import POPS
from game.engine.grid import UP, column_of
from game.engine.preview import Preview
from game.engine.state import Phase
from game.storage.levels.shipped import shipped_files, shipped_level
from game.storage.progress import Progress


class Tip(StrEnum):
    """The values are stored in the player's progress."""

    BLANK = auto()
    SIDEWAYS_AIR = auto()
    OFF_THE_WALL = auto()
    FLAT_BOUNCE = auto()
    CORNERS = auto()


def token_tip(token: Token) -> str:
    """Return the name under which the player's progress says that a token has been explained."""
    return f"token_{token}"


def untaught_tokens(progress: Progress) -> set[Token]:
    """Return the tokens that have not been explained, and that no level won has taught."""
    untaught = {token for token in Token if token_tip(token) not in progress.tips}
    for level_id in shipped_files():
        if untaught and level_id in progress.best:  # a level is loaded only if it can change the answer
            untaught = {token for token in untaught if token != shipped_level(level_id).teaches}
    return untaught


def tips_for(state: State, previewed: Preview) -> Iterator[Tip]:
    """Yield the tips that apply to the action being aimed."""
    action, frame = previewed.action, state.board.frame
    if action is None or previewed.reason:
        return
    now = [branch for move, branch in previewed.path.legs if move == 1 and branch.landing is not POPS]
    hops = [hop for branch in now for hop in branch.hops]
    if previewed.covers & frame.doorsteps and (action.verb is OBSTACLE or state.phase is Phase.CARD):
        yield Tip.BLANK
    if action.verb is TURN and action.way is not UP:
        yield Tip.SIDEWAYS_AIR
    if any(hop.push is Push.FLAT_BOUNCE for hop in hops):
        yield Tip.FLAT_BOUNCE
    if any(hop.slipped for hop in hops):
        yield Tip.CORNERS
    by_a_wall = column_of(state.bubble) in (1, frame.columns - 2)
    if action.token is Token.FAN and by_a_wall and state.air is UP and previewed.path.wins_in is None:
        yield Tip.OFF_THE_WALL

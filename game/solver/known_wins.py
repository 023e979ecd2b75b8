"""A level's stored solutions, resumed from the current position."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress

from game.engine import Refusal, State, play
from game.engine.grid import Cells
from game.engine.legality import refusal
from game.engine.resolution import advance
from game.solver.level_analysis import WonLine, won_from
from game.solver.winning_lines import Line

_MOST_DETOURS = 300  # positions, beyond the line's own; it keeps the search within a frame or two


def known_win(start: State, solutions: Iterable[Line], state: State, drops: Cells = 0) -> WonLine | None:
    """Return the rest of the solution that takes the most of the `drops` from here, if any still wins."""
    wins = (won_from(state, drops, _replayed_in_any_order(start, line, state)) for line in solutions)
    return min(filter(None, wins), key=lambda win: (win.missed.bit_count(), win.moves), default=None)


def _progress(state: State) -> object:
    return state.moves, state.bubble, state.air, state.phase


def _replayed_in_any_order(start: State, line: Line, state: State) -> Line:
    """Win with a line's actions, in whatever order keeps the bubble on its route.

    So a player who has laid the same tokens in another order, or one to the same effect, is still on it.
    """
    states = [start]
    with suppress(Refusal):  # a level that is being edited may have a stale line
        for action in line:
            states.append(play(states[-1], action)[0])
    if states[-1].status == "won" and state in states:
        return line[states.index(state) :]
    route, actions = set(map(_progress, states)), list(dict.fromkeys(line))
    waiting: list[tuple[State, Line]] = [(state, ())] if _progress(state) in route else []
    seen: set[State] = set()
    while waiting and len(seen) < len(line) + _MOST_DETOURS:
        before, played = waiting.pop()
        if before.status == "won":
            return played
        for action in reversed(actions):
            if refusal(before, action):
                continue
            after = advance(before, action)
            if _progress(after) in route and after not in seen:
                seen.add(after)
                waiting.append((after, (*played, action)))
    return ()

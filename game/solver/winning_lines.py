"""Making a winning sketch into a line that the engine plays, or showing that there is none."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from typing import TypeAlias

from game.engine import wind
from game.engine.actions import (
    BOUNCE,
    CARD,
    DRIFT,
    FAN,
    PLACED,
    REDRAW,
    SHAPES,
    STEER,
    TELEPORT,
    TURN,
    Action,
    Verb,
)
from game.engine.flight import fly
from game.engine.grid import Arrows, Cells, Direction, each_cell, row_of, shifted
from game.engine.legality import refusal, token_actions
from game.engine.placement import places
from game.engine.resolution import advance
from game.engine.state import Phase, State
from game.solver.budget import Budget
from game.solver.sketch import EVERY_CELL, SOLID, SPRINGY, Sketch, lanes_to
from game.solver.timetable import SPARE

Line: TypeAlias = tuple[Action, ...]
_Choices: TypeAlias = Callable[[State, int, Line], Iterable[Action]]

_PLACES_TRIED = 3
_NODES_A_MOVE = 8


def quick_line(state: State, sketch: Sketch, budget: Budget) -> Line | None:
    """Play the sketch by its schedule, with the spare tokens out of the way. Failure proves nothing."""
    legs, draft = sketch.legs(), sketch.draft
    schedule = sketch.stretch.schedule_node.whole_schedule(draft.tasks)
    if schedule is None:
        return None
    ahead = [0] * (len(legs) + 1)
    for number in reversed(range(len(legs))):
        ahead[number] = ahead[number + 1] | legs[number].marks()
    reserved = sketch.stretch.card.cells
    for action in draft.laid:
        reserved |= action.cells
        if action.verb in (FAN, TELEPORT):
            reserved |= 1 << action.cell + (action.way if action.verb is FAN else -action.way)

    def choices(now: State, leg: int, _: Line) -> Iterable[Action]:
        stretch = legs[leg].stretch
        (verb, redraws), task = schedule[stretch.schedule_node.move - 1]
        if redraws and now.turns.redrawn is None:
            action = Action(REDRAW)
        elif task != SPARE:
            action = draft.laid[task]
        elif verb in PLACED:
            lanes = lanes_to(sketch, ahead[leg] & EVERY_CELL)
            return _out_of_the_way(now, verb, ahead[leg], reserved, lanes)
        else:
            action = Action(TURN, way=stretch.air) if verb is TURN else Action(verb)
        return () if refusal(now, action) else (action,)

    with budget.share(_NODES_A_MOVE * len(legs) + 1):
        return _follow(state, legs, choices, budget)
    return None


def any_line(state: State, sketch: Sketch, budget: Budget) -> Line | None:
    """Try every line that lays the sketch's tokens and flies its route. None proves that there is none."""
    legs, draft = sketch.legs(), sketch.draft
    spare = Counter(sketch.stretch.schedule_node.stock) - Counter(action.verb for action in draft.laid)

    def choices(now: State, leg: int, line: Line) -> Iterator[Action]:
        move = legs[leg].moves
        left, dumped = list(zip(draft.laid, draft.tasks, strict=True)), Counter[Verb]()
        for action in line:
            if planned := next((entry for entry in left if entry[0] == action), None):
                left.remove(planned)
            else:
                dumped[action.verb] += 1
        lasts = sorted(task[2] for _, task in left)
        if any(last < move + earlier for earlier, last in enumerate(lasts)):
            return
        yield from (action for action, _ in left if not refusal(now, action))
        for token in now.turns.playable():
            verb = Verb(token)
            if verb is TURN or dumped[verb] < spare[verb]:
                yield from token_actions(now, token)
        if now.phase is Phase.DRIFT:
            yield Action(DRIFT)

    return _follow(state, legs, choices, budget)


def _follow(state: State, legs: list[Sketch], choices: _Choices, budget: Budget) -> Line | None:
    """Search the engine's own positions, depth first, for a line whose every flight is the sketch's."""
    stack: list[tuple[State, int, Line, Iterator[Action]]] = []

    def enter(now: State, leg: int, line: Line) -> None:
        stretch = legs[leg].stretch
        actions: Iterable[Action]
        if now.phase is Phase.CARD:
            actions = [Action(CARD, row=stretch.card.row)]
        elif now.phase is Phase.SIDE:
            actions = [Action(STEER, way=Direction(stretch.side))] if stretch.side else []
        else:
            actions = [] if stretch.side else choices(now, leg, line)
        stack.append((now, leg, line, iter(actions)))

    enter(state, 0, ())
    while stack:
        now, leg, line, actions = stack[-1]
        action = next(actions, None)
        if action is None:
            stack.pop()
            continue
        budget.spend()
        after = advance(now, action)
        if action.verb is REDRAW or action.verb is CARD:
            enter(after, leg, (*line, action))
        elif _flies(now, after, legs[leg]):
            if after.phase is Phase.WON:
                return (*line, action)
            if not after.over:
                enter(after, leg + 1, (*line, action))
    return None


def _flies(before: State, after: State, leg: Sketch) -> bool:
    if after.bubble != leg.trail[-1] or after.air is not leg.stretch.air:
        return False
    trail = [before.bubble]
    fly(after.board, after.air, before.bubble, before.left_from, leg.stretch.side, None, trail)
    return trail == leg.trail


def _out_of_the_way(state: State, verb: Verb, marks: int, reserved: Cells, lanes: Cells) -> list[Action]:
    """Return a few plays of a spare token that leave these marks alone, the lowest on the board first."""
    board, route = state.board, marks & EVERY_CELL
    upwind = wind.streams(Arrows(route, route, route, route), board.open, board.frame.reach)
    ranked = []
    for way, length in SHAPES[verb]:
        if verb is BOUNCE:
            harmful = route | marks >> SPRINGY
        elif verb is TELEPORT:
            harmful = shifted(route | reserved, way)
        else:
            harmful = marks >> SOLID | lanes
            if verb is FAN:
                harmful |= upwind.pointing(way.opposite)
        cells = places(board, state.bubble, verb, way, length) & ~(harmful | reserved)
        for _, cell in zip(range(_PLACES_TRIED), each_cell(cells), strict=False):
            top = row_of(cell) + (board.frame.reach if verb is FAN and way is Direction.UP else 0)
            ranked.append((top, Action(verb, cell, way)))
        if verb not in (FAN, TELEPORT):
            break  # a longer obstacle is never more harmless
    if not ranked:
        return token_actions(state, PLACED[verb])
    return [action for _, action in sorted(ranked)[:_PLACES_TRIED]]

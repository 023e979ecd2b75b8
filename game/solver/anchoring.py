"""Finding the obstacles and screens that a loose sketch leaves open."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.engine.actions import FAN, OBSTACLE, SPIKES, Action, Verb
from game.engine.grid import Cells, each_cell
from game.solver.problem import Problem
from game.solver.sketch import NO_CARD, SOLID, Draft, Sketch, Stretch, flown
from game.solver.successors import onward
from game.solver.token_placer import TokenPlacer


class _Needs(NamedTuple):
    """What one leg of a loose sketch adds."""

    tokens: list[tuple[Action, int]]  # each with its first possible move
    filled: Cells
    barred: Cells  # to obstacles: the tokens, and the route and its wind from here on


def can_be_anchored(problem: Problem, loose: Sketch) -> bool:
    """Say whether the bag has enough to hold up and screen its tokens. False proves that no line has it."""
    board, card = loose.draft.board, loose.stretch.card.cells
    # A teleport that the card may carry gets no obstacle here. It may still be on one that is needed later.
    kept = ~((card & board.teleports.cells) << SOLID)

    def placer(stretch: Stretch) -> TokenPlacer:
        history = tuple(marks & kept for marks in stretch.history)
        cardless = stretch._replace(passed=stretch.passed & kept, history=history, card=NO_CARD)
        return TokenPlacer(problem, cardless, None, stretch.card.cells)

    steps = [
        (placer(leg.stretch), needs._replace(filled=needs.filled & ~(card | board.fans.cells)))
        for leg, needs in zip(loose.legs(), _needs(loose), strict=True)
        if needs.tokens or needs.filled
    ]

    def holds(draft: Draft, number: int) -> bool:
        if number == len(steps):
            return True
        return any(holds(more, number + 1) for more in _met(*steps[number], draft, (SPIKES, FAN)))

    return holds(problem.root().draft, 0)


def anchored(problem: Problem, loose: Sketch) -> Iterator[Sketch]:
    """Yield real sketches with a loose one's tokens, each of which flies more of its route than the last."""
    legs, needs, furthest = loose.legs(), _needs(loose), 0

    def follow(sketch: Sketch, number: int) -> Iterator[Sketch]:
        nonlocal furthest
        if number > furthest:
            furthest = number
            yield sketch
        if number == len(legs):
            return
        for child in onward(problem, sketch, thorough=False):
            if _likeness(child.stretch) == _likeness(legs[number].stretch):
                for draft in _met(
                    TokenPlacer(problem, child.stretch, None), needs[number], child.draft, (SPIKES,)
                ):
                    real = flown(child.stretch, draft)
                    if real.trail == legs[number].trail:
                        yield from follow(real, number + 1)

    return follow(problem.root(), 0)


def _likeness(stretch: Stretch) -> object:
    return stretch.schedule_node.round, stretch.air, stretch.side


def _needs(loose: Sketch) -> list[_Needs]:
    needs, barred = [], loose.draft.board.fans.cells | loose.draft.board.bounces
    while before := loose.stretch.before:
        draft, old = loose.draft, len(before.draft.laid)
        barred |= loose.marks(lanes=True) >> SOLID & ~draft.board.obstacles
        laid = zip(draft.laid[old:], draft.tasks[old:], strict=True)
        tokens = [(action, first) for action, (verb, first, _, _) in laid if verb is not OBSTACLE]
        needs.append(_Needs(tokens, draft.board.obstacles & ~before.draft.board.obstacles, barred))
        loose = before
    return needs[::-1]


def _met(placer: TokenPlacer, needs: _Needs, draft: Draft, screens: Sequence[Verb]) -> Iterator[Draft]:
    """Yield the draft with the tokens held up, and each filled cell under an obstacle or one of `screens`."""
    tokens, filled, barred = needs
    choices: list[tuple[Action, int | None]] = list(tokens[:1])
    if not tokens:
        cell = next(each_cell(filled & draft.board.open), None)
        if cell is None:
            yield draft
            return
        pieces = placer.pieces_on(draft.board, 1 << cell, barred)
        choices = [(Action(verb, cell), placer.vacated(1 << cell)) for verb in screens]
        choices += [(piece, None) for piece in pieces]
    for action, first in choices:
        for more in placer.hold(draft, action, first, barred):
            yield from _met(placer, needs._replace(tokens=tokens[1:]), more, screens)

"""The claim behind every proof, put to the test: whatever line is played, some sketch shadows it.

Exhaustive search stops at about four tokens. This reaches the tangles that take eight.
"""

import random

from game.engine import legal_actions, play
from game.engine.actions import CARD, OBSTACLE, PLACED, REDRAW
from game.engine.events import Hop
from game.engine.resolution import advance
from game.engine.state import Phase
from game.solver.budget import Budget, BudgetExhausted
from game.solver.problem import Problem
from game.solver.successors import onward, touched
from game.solver.timetable import NO_PREREQUISITE


def surviving_line(state, seed, most_actions=16):
    """Play at random without popping, and prefer actions that bend the flight. Return the steps."""
    dice, steps = random.Random(seed), []
    while not state.over and len(steps) < most_actions:
        actions = legal_actions(state)
        options = [(action, advance(state, action)) for action in dice.sample(actions, min(len(actions), 30))]
        options = [option for option in options if option[1].phase is not Phase.LOST]
        if not options:
            break
        if dice.random() < 0.6:
            options.sort(key=lambda option: option[1].bubble // 10)  # staying low makes for a long game
        steps.append((state, options[0][0]))
        state = options[0][1]
    return steps


def steps_of(state, actions):
    steps = []
    for action in actions:
        steps.append((state, action))
        state, _ = play(state, action)
    return steps


def is_shadowed(steps, nodes=200_000):
    """Say whether thorough growth reaches the line's route with only its tokens, each at its real move.

    None means that the nodes ran out.
    """
    try:
        return _shadow(steps, Budget(nodes))
    except BudgetExhausted:
        return None


def _shadow(steps, budget):
    start = steps[0][0]
    legs, moves, card_row = [], {}, 0
    for state, action in steps:
        log = []
        after = advance(state, action, log)
        if action.verb is CARD:
            card_row = action.row
        elif action.verb is not REDRAW:
            trail = [state.bubble, *(event.end for event in log if isinstance(event, Hop))]
            legs.append((after.air, card_row, after.moves - start.moves, trail))
        if action.verb in PLACED:
            moves.setdefault(action, []).append(after.moves - start.moves)

    def is_true(draft):
        pieces = [action for action in draft.laid if action.verb is OBSTACLE]
        for action, (_, first, last, aid) in zip(draft.laid, draft.tasks, strict=True):
            earliest = first if aid == NO_PREREQUISITE else max(first, min(moves.get(pieces[aid], [0])) + 1)
            if not any(earliest <= move <= last for move in moves.get(action, ())):
                return False
        return True

    problem = Problem(start, budget)
    stack, seen = [(problem.root(), -1)], set()
    while stack:
        sketch, leg = stack.pop()
        stretch, draft = sketch.stretch, sketch.draft
        if leg >= 0:
            air, row, move, trail = legs[leg]
            known = sketch.settled + 1
            key = (
                leg,
                stretch.schedule_node,
                stretch.side,
                sketch.settled,
                frozenset(zip(draft.laid, draft.tasks, strict=True)),
            )
            if (stretch.air, stretch.card.row, stretch.schedule_node.move) != (air, row, move) or key in seen:
                continue
            if sketch.trail[:known] != trail[:known] or not is_true(draft):
                continue
            seen.add(key)
            stack += [(child, leg) for child in touched(problem, sketch)]
            if sketch.trail != trail:
                continue
        if leg == len(legs) - 1:
            return True
        draft.visits = None  # a line may go round in circles, which the search is right to skip
        stack += [(child, leg + 1) for child in onward(problem, sketch, thorough=True)]
    return False

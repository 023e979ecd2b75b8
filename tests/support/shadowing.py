"""The claim behind every proof, put to the test: whatever line is played, some sketch shadows it.

Exhaustive search stops at about four tokens. This reaches the tangles that take eight.
"""

import random
from typing import NamedTuple

from game.engine import legal_actions, play
from game.engine.actions import CARD, OBSTACLE, PLACED, REDRAW, STEER, Action
from game.engine.events import Hop
from game.engine.flight import POPS
from game.engine.resolution import advance
from game.engine.state import Phase, State
from game.solver.anchoring import can_be_anchored
from game.solver.budget import Budget, BudgetExhausted
from game.solver.problem import Problem
from game.solver.successors import onward, touched
from game.solver.timetable import NO_PREREQUISITE, SPARE
from tests.support.exhaustive import random_puzzle

SEARCHES = ("plain", "pruned", "loose")  # the last two have the extra pruning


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


def _tangled_sketch(problem, dice):
    """Wander through sketches that stay alive, and take any screen and many tokens that need an obstacle."""
    sketch = problem.root()
    for _ in range(30):
        children = []
        if sketch.stretch.before and dice.random() < 0.6:
            children = [c for c in touched(problem, sketch, dice.choice((0, 0, 1))) if c.landing is not POPS]
            screens = [c for c in children if c.draft.laid[-1].cells & sketch.draft.board.streams.cells]
            children = screens or children
        children = children or list(onward(problem, sketch, thorough=False))
        if not children:
            break
        sketch = dice.choice([child for child in children if child.landing is not POPS] or children)
    return sketch


def tangled_line(seed):
    """Return a line in which most tokens matter. A sketch suggests it, and the engine plays what it can."""
    dice, steps = random.Random(seed), []
    state = random_puzzle(seed, (7, 9), (10, 14), (8, 14), clutters=(0, 0.05, 0.1))
    sketch = _tangled_sketch(Problem(state, Budget(), redraws=False, extra_pruning=True), dice)
    schedule = sketch.stretch.schedule_node.whole_schedule(sketch.draft.tasks)
    plan = []
    for leg in sketch.legs() if schedule else ():
        stretch = leg.stretch
        if stretch.card != stretch.before.stretch.card:
            plan.append(Action(CARD, row=stretch.card.row))
        if stretch.side:
            plan.append(Action(STEER, way=stretch.side))
        else:
            (verb, _), task = schedule[leg.moves - 1]
            plan.append(Action(verb, way=stretch.air) if task == SPARE else sketch.draft.laid[task])
    for wanted in plan:
        actions = legal_actions(state)
        actions = [wanted] if wanted in actions else [one for one in actions if one.verb is wanted.verb]
        dice.shuffle(actions)
        action = next((one for one in actions if advance(state, one).phase is not Phase.LOST), None)
        if action is None:
            break
        steps.append((state, action))
        state = advance(state, action)
    return steps


def steps_of(state, actions):
    steps = []
    for action in actions:
        steps.append((state, action))
        state, _ = play(state, action)
    return steps


def is_shadowed(steps, nodes=200_000, search="plain", whole=False):
    """Say whether one of the `SEARCHES` reaches the line's route with only its tokens, each at its real move.

    None means that the nodes ran out.
    """
    try:
        return shadow_of(steps, Budget(nodes), search, whole) is not None
    except BudgetExhausted:
        return None


class _Leg(NamedTuple):
    after: State
    card_row: int
    move: int
    trail: list


def _legs_and_moves(steps):
    """Return the line's flights, and the moves in which it lays each token."""
    legs, moves, card_row = [], {}, 0
    for state, action in steps:
        log = []
        after = advance(state, action, log)
        move = after.moves - steps[0][0].moves
        if action.verb is CARD:
            card_row = action.row
        elif action.verb is not REDRAW:
            trail = [state.bubble, *(event.end for event in log if isinstance(event, Hop))]
            legs.append(_Leg(after, card_row, move, trail))
        if action.verb in PLACED:
            moves.setdefault(action, []).append(move)
    return legs, moves


def _is_laid_in_time(draft, moves, loose):
    pieces = [action for action in draft.laid if action.verb is OBSTACLE]
    played = sorted(move for action in moves if action.verb is OBSTACLE for move in moves[action])
    if loose:  # its obstacles are whichever were played first
        times = [[move] for move in played] + [[]] * len(pieces)
    else:
        times = [moves.get(piece, []) for piece in pieces]
    unmatched = iter(times)
    for action, (verb, first, last, aid) in zip(draft.laid, draft.tasks, strict=True):
        earliest = first if aid == NO_PREREQUISITE else max(first, min(times[aid], default=0) + 1)
        real = next(unmatched) if verb is OBSTACLE else moves.get(action, ())
        if not any(earliest <= move <= last for move in real):
            return False
    return True


def shadow_of(steps, budget, search, whole=False):
    """Return a sketch of the line, or None. A loose one must also escape `can_be_anchored`."""
    legs, moves = _legs_and_moves(steps)
    loose = search == "loose"
    if search != "plain" and not whole and legs and legs[-1].after.phase is not Phase.WON:
        # A line may end where the next move is lost, which the extra pruning is right to skip.
        survived = legs[-1].move - (legs[-1].after.phase is Phase.SIDE)
        legs = [leg for leg in legs if leg.move < survived]
    problem = Problem(steps[0][0], budget, extra_pruning=search != "plain")
    stack, seen = [(problem.root(), -1)], set()
    while stack:
        sketch, number = stack.pop()
        stretch, draft = sketch.stretch, sketch.draft
        if number >= 0:
            after, row, move, trail = legs[number]
            known = sketch.settled + 1
            tokens = frozenset(zip(draft.laid, draft.tasks, strict=True))
            key = (number, stretch.schedule_node, stretch.side, known, tokens, draft.board.obstacles)
            if (stretch.air, stretch.schedule_node.move) != (after.air, move) or key in seen:
                continue
            if draft.board.obstacles & after.board.open if loose else stretch.card.row != row:
                continue
            if sketch.trail[:known] != trail[:known] or not _is_laid_in_time(draft, moves, loose):
                continue
            seen.add(key)
            stack += [(child, number) for child in touched(problem, sketch, loose=loose)]
            if sketch.trail != trail:
                continue
        if number < len(legs) - 1:
            draft.visits = None  # a line may go round in circles, which the search is right to skip
            stack += [(child, number + 1) for child in onward(problem, sketch, thorough=True, loose=loose)]
        elif not loose or can_be_anchored(problem, sketch):
            return sketch
    return None

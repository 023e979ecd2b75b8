"""The two kinds of successor of a sketch: it flies on, or one more token touches its trail.

Fully expanded, sketches cover every real line. Follow any line hop by hop, and decide each of its tokens
as soon as it would touch the bubble's cell on the sketch's board, with the obstacles that hold it up. (A fan
that the line has screened off is decided too, and then its screen.) Every such step is offered here.
The reverse need not hold, so a winning sketch counts only once the engine has played it.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from game.engine.actions import BOUNCE, OBSTACLE, TELEPORT, Action
from game.engine.cards import Card
from game.engine.flight import ASKS, POPS, RESTS
from game.engine.grid import Cell, Cells, beside, each_cell, sides_of
from game.engine.legality import turns_of
from game.solver.candidates import Candidates
from game.solver.dead_ends import is_cornered, is_dead_end
from game.solver.loose_placer import LoosePlacer
from game.solver.problem import Problem
from game.solver.sketch import SOLID, SPRINGY, Draft, LaidCard, Sketch, Stretch, flattening, flown
from game.solver.timetable import NO_PREREQUISITE
from game.solver.token_placer import TokenPlacer

_MOST_VISITS = 5_000


def onward(problem: Problem, sketch: Sketch, *, thorough: bool, loose: bool = False) -> Iterator[Sketch]:
    """Accept the trail as it is, and fly the next stretch in each way that it can begin."""
    _, node, air, _, _, _, passed, history, card_due, card = sketch.stretch
    cell, draft = sketch.trail[-1], sketch.draft
    if sketch.landing is ASKS:
        passed |= sketch.marks(lanes=problem.extra_pruning)
        for side in sides_of(air):
            problem.budget.spend()
            stretch = Stretch(
                sketch, node, air, cell, sketch.left_from, side, passed, history, card_due, card
            )
            yield flown(stretch, draft)
    if sketch.landing is not RESTS or node.move >= problem.most_moves:
        return
    if problem.extra_pruning and _is_trapped(problem, sketch, cell, must_hop=False):
        return
    passed |= sketch.marks(lanes=problem.extra_pruning)
    if len(history) > node.last_busy.move + 1:
        history = (*history[:-1], history[-1] | passed)
    else:
        history = (*history, passed)
    if node.idle and _already_visited(sketch, history):
        return
    if card_due and node.ends_round and not loose and _pops_next(problem, sketch):
        return  # wherever the card goes
    starts: Iterable[tuple[Draft, LaidCard]] = [(draft, card)]
    if card_due and node.ends_round:
        rows = card_due.rows(draft.board, cell)
        if loose:  # the card is on no row, and may be on any
            cells = sum(card_due.covers(draft.board, cell, row) for row in rows)
            starts = [(draft, LaidCard(0, cells, sketch.moves))]
        elif rows:
            starts = _card_layings(problem, sketch, card_due, history, thorough)
        card_due = None
    for draft, card in starts:
        for later in problem.timetable.following(node):
            if len(draft.tasks) + later.turns_made > problem.most_effort:
                continue
            if later.narrowed and problem.timetable.schedule(later, draft.tasks) is None:
                continue
            for way in turns_of(air) if later.turning else (air,):
                problem.budget.spend()
                yield flown(Stretch(sketch, later, way, cell, 0, 0, 0, history, card_due, card), draft)


def _pops_next(problem: Problem, sketch: Sketch) -> bool:
    board, cell, air = sketch.draft.board, sketch.trail[-1], sketch.stretch.air
    return all(
        is_dead_end(board, cell, way, [verb for verb, count in later.stock.items() if count], 0)
        for later in problem.timetable.following(sketch.stretch.schedule_node)
        for way in (turns_of(air) if later.turning else (air,))
    )


def _is_trapped(problem: Problem, sketch: Sketch, cell: Cell, must_hop: int) -> bool:
    """Say whether the bubble is cornered here, and no turn or teleport played next can free it."""
    stretch, draft, timetable = sketch.stretch, sketch.draft, problem.timetable
    node = stretch.schedule_node
    if not is_cornered(draft.board, cell, stretch.air, node.stock[BOUNCE] + 1):
        return False
    tasks = (*draft.tasks, (TELEPORT, node.move + 1, node.move + 1, NO_PREREQUISITE))
    has_base = stretch.card_due or beside(1 << cell) & (draft.board.obstacles | stretch.card.cells)
    return bool(must_hop) or not any(
        later.turning
        or ((has_base or later.stock[OBSTACLE]) and timetable.schedule(later, tasks) is not None)
        for later in timetable.following(node)
    )


def _already_visited(sketch: Sketch, history: tuple[int, ...]) -> bool:
    """Say whether the same tokens have brought the bubble here as soon, over no cells but these."""
    stretch, draft, marks = sketch.stretch, sketch.draft, history[-1]
    if draft.visits is None or len(draft.visits) > _MOST_VISITS:
        draft.visits = {}
    visits = draft.visits.setdefault(
        (stretch.schedule_node.equivalence_key, stretch.air, stretch.card, sketch.trail[-1], history[:-1]), []
    )
    if any(moves <= sketch.moves and not others & ~marks for moves, others in visits):
        return True
    visits.append((sketch.moves, marks))
    return False


def _card_layings(
    problem: Problem, sketch: Sketch, card: Card, history: tuple[int, ...], thorough: bool
) -> Iterator[tuple[Draft, LaidCard]]:
    placer, bubble = TokenPlacer(problem, sketch.stretch._replace(history=history), None), sketch.trail[-1]

    def holed(draft: Draft, cells: Cells) -> Iterator[Draft]:
        # A bounce bubble that was there first leaves a hole in the card.
        yield draft
        for cell in each_cell(cells):
            for more in placer.lay(draft, Action(BOUNCE, cell)):
                yield from holed(more, cells & more.board.free(bubble) & -(2 << cell))

    board = sketch.draft.board
    for row in reversed(card.rows(board, bubble)):
        for draft in holed(sketch.draft, card.covers(board, bubble, row) if thorough else 0):
            cells = card.covers(draft.board, bubble, row) & ~board.frame.doorsteps
            covered = Draft(draft.board.with_obstacles(cells), draft.laid, draft.tasks, draft.pieces)
            yield covered, LaidCard(row, cells, sketch.moves)


def touched(
    problem: Problem,
    sketch: Sketch,
    new_pieces: int | None = None,
    last: int | None = None,
    *,
    loose: bool = False,
) -> Iterator[Sketch]:
    """Decide one more token, at each cell of the trail that is not settled, up to the `last` if given.

    Given `new_pieces` it is partial: the token rests on so many new obstacles, and must bend the trail.
    """
    stretch, draft, trail, _, _, settled = sketch
    placer = (LoosePlacer if loose else TokenPlacer)(problem, stretch, new_pieces)
    verbs = placer.verbs_in_stock(draft)
    if not verbs:
        return
    air, board = stretch.air, draft.board
    candidates = Candidates(placer, board, verbs)
    for index, cell in enumerate(trail if last is None else trail[: last + 1]):
        if index and cell - trail[index - 1] == 2 * air:
            placer.fixed |= 1 << SOLID + cell - air
        flat = None
        if board.bounces >> cell & 1 and index + 1 < len(trail):
            flat = flattening(board, air, cell, trail[index + 1])
        if index >= settled:
            # It must hop from where it starts, and from a bounce bubble that does not close a loop.
            must_hop = not index or (board.bounces & ~placer.fixed) >> cell & 1
            if must_hop and is_dead_end(
                board, cell, air, verbs, stretch.card.cells | placer.under_card(board)
            ):
                return
            trapped = problem.extra_pruning and _is_trapped(problem, sketch, cell, must_hop)
            rescuers = (TELEPORT, BOUNCE) if board.frame.flat_rows >> cell & 1 else (TELEPORT,)
            if trapped and verbs.isdisjoint(rescuers):
                return
            placer.cell = cell
            touches = candidates.bounce_on(flat) if flat else []
            if not placer.fixed >> cell & 1:
                touches += candidates.touches(cell, arriving=index > 0)
            if trapped:  # any other token here can be decided after the one that frees the bubble
                touches = [action for action in touches if action.verb in rescuers]
            so_far, next_hop = trail[: index + 1], trail[index + 1 : index + 2]
            for action in touches:
                for more in placer.lay(draft, action):
                    child = flown(stretch, more, index)
                    if child.trail[: index + 1] != so_far or (
                        child.landing is POPS and child.trail == so_far
                    ):
                        continue
                    bent = not next_hop or child.trail[index + 1 : index + 2] != next_hop
                    if placer.thorough or bent or action.verb is TELEPORT:
                        yield child
            if trapped:
                return
        placer.fixed |= (1 | 1 << SOLID) << cell | (1 << SPRINGY + flat if flat else 0)

"""A position to be solved, with what every search of it shares."""

from game.engine.state import MOVE_LIMIT, State
from game.solver.budget import Budget
from game.solver.heuristic import Heuristic
from game.solver.sketch import Sketch
from game.solver.timetable import Timetable


class Problem:
    """Lower `most_moves` or `most_effort` at any time, and a running search looks only for better wins.

    `extra_pruning` drops more sketches that no line has. Dealing and medals go without it: they count nodes,
    so it would change what a seed deals.
    """

    def __init__(
        self, state: State, budget: Budget, *, redraws: bool = True, extra_pruning: bool = False
    ) -> None:
        self.state = state
        self.budget = budget
        self.extra_pruning = extra_pruning
        self.timetable = Timetable(state, redraws)
        self.heuristic = Heuristic(state)
        self.most_moves = MOVE_LIMIT - state.moves
        self.most_effort = MOVE_LIMIT

    def root(self) -> Sketch:
        return Sketch.at(self.state, self.timetable.start)

    def allows(self, sketch: Sketch) -> bool:
        return sketch.moves <= self.most_moves and sketch.effort <= self.most_effort

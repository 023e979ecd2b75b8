"""Laying dew where one chosen win passes and the easier ones do not."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from game.engine.grid import Cells, beside, each_cell
from game.engine.setup import Setup
from game.solver.level_analysis import cells_passed
from game.solver.solving import Win


class Traffic:
    """Where a drawing's known wins go."""

    def __init__(self, setup: Setup, wins: Sequence[Win]) -> None:
        self._setup = setup
        self._room = setup.board.free(setup.first_cell) & ~setup.board.frame.doorsteps
        self._efforts: dict[Cells, int] = {}  # the cells of a route → the fewest plays that fly it
        for win in wins:
            cells = self._cells(win)
            self._efforts[cells] = min(win.sketch.effort, self._efforts.get(cells, win.sketch.effort))
        self._visits = Counter(cell for cells in self._efforts for cell in each_cell(cells))

    def _cells(self, win: Win) -> Cells:
        return cells_passed(win.sketch, self._setup.first_cell) & self._room

    def rarity(self, win: Win) -> float:
        """Return how far off the beaten track a win goes."""
        return sum(self._visits[cell] ** -0.5 for cell in each_cell(self._cells(win)))

    def taking(self, drops: Cells) -> list[int]:
        """Return the effort of each route that takes all of these."""
        return [effort for cells, effort in self._efforts.items() if not drops & ~cells]

    def sprinkle(self, chosen: Win, count: int) -> Setup | None:
        """Lay so many drops on a win's route, the rarest of them golden, or None if an easier win has them.

        Once they single the route out, the rest go where many wins pass, so that two stars come easily.
        """
        route, drops = self._cells(chosen), 0
        for _ in range(min(count, route.bit_count())):
            apart = route & ~(drops | beside(drops)) or route & ~drops
            ranks = []
            for cell in each_cell(apart):
                efforts = self.taking(drops | 1 << cell)
                easier = sum(effort < chosen.sketch.effort for effort in efforts)
                crowd = len(efforts) if 2 * drops.bit_count() < count else 0
                ranks.append((easier, crowd, -self._visits[cell], cell))
            drops |= 1 << min(ranks)[-1]
        if min(self.taking(drops)) < chosen.sketch.effort:
            return None
        gold = 1 << min(each_cell(drops), key=self._visits.__getitem__)
        return replace(self._setup, dew=drops ^ gold, gold=gold)

"""Where fans blow (rules W1 to W3)."""

from functools import lru_cache

from game.engine.grid import ALL_CELLS, COLUMN_COUNTS, STRIDE, WAYS, Arrows, Cell, Cells


def reach_for(columns: int) -> int:
    return 3 if columns <= 8 else 4


def streams(fans: Arrows, open_cells: Cells, reach: int) -> Arrows:
    """Return the cells that the fans cover, before opposite streams cancel."""
    up, right, down, left = fans
    ups = rights = downs = lefts = 0
    for _ in range(reach):
        up = up << STRIDE & open_cells
        right = right << 1 & open_cells
        down = down >> STRIDE & open_cells
        left = left >> 1 & open_cells
        ups |= up
        rights |= right
        downs |= down
        lefts |= left
    return Arrows(ups, rights, downs, lefts)


def around(cell: Cell, open_cells: Cells, reach: int) -> Arrows:
    """Return the stream of a fan on this cell, for each way that it could point."""
    return _around(cell, open_cells & _CROSSES[cell], reach)


@lru_cache(maxsize=1 << 14)
def _around(cell: Cell, open_cells: Cells, reach: int) -> Arrows:
    return streams(Arrows(*[1 << cell] * len(WAYS)), open_cells, reach)


# Only these cells matter to a fan, so boards that differ elsewhere share one cache entry.
_CROSSES = [_around(cell, -1, reach_for(COLUMN_COUNTS[-1])).cells for cell in ALL_CELLS]


def cancelled(covered: Arrows) -> Cells:
    """Return the cells where two opposite streams meet."""
    return covered.up & covered.down | covered.left & covered.right


def winds(covered: Arrows) -> Arrows:
    """Return what is left of the streams once opposite ones have cancelled."""
    up, right, down, left = covered
    upright, level = up & down, left & right
    if not (upright or level):
        return covered
    return Arrows(up ^ upright, right ^ level, down ^ upright, left ^ level)

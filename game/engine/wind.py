"""Where fans blow (rules W1 to W3)."""

from game.engine.grid import STRIDE, Arrows, Cells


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

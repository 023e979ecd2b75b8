"""The board: its fixed frame, and what has been laid on it (rules B1 to B6)."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from game.engine import wind
from game.engine.grid import (
    STRIDE,
    Arrows,
    Cell,
    Cells,
    Direction,
    beside,
    cell_at,
    cell_set,
    whole_row,
)

NO_ARROWS = Arrows()


@dataclass(frozen=True, slots=True)
class Frame:
    """The ring with its two doors, and the cell sets that follow from it."""

    columns: int
    rows: int
    entrance: Cell
    exit: Cell
    # The board game leaves these two alone. They are for modes that bend W1 and B4.
    extra_reach: int = field(default=0, hash=False, repr=False)
    footholds: Cells = field(default=0, hash=False, repr=False)  # anchored, whatever they touch
    inner: Cells = field(init=False, compare=False, repr=False)
    walls: Cells = field(init=False, compare=False, repr=False)  # the ring without the exit
    doorsteps: Cells = field(init=False, compare=False, repr=False)
    flat_rows: Cells = field(init=False, compare=False, repr=False)  # where a bounce is sideways
    reach: int = field(init=False, compare=False, repr=False)

    def __post_init__(self) -> None:
        inner = _block(range(1, self.columns - 1), range(1, self.rows - 1))
        ring = _block(range(self.columns), range(self.rows)) ^ inner
        derived = {
            "inner": inner,
            "walls": ring & ~(1 << self.exit),
            "doorsteps": beside(1 << self.entrance | 1 << self.exit) & inner,
            "flat_rows": (whole_row(1) | whole_row(self.rows - 2)) & inner,
            "reach": wind.reach_for(self.columns) + self.extra_reach,
        }
        for name, value in derived.items():
            object.__setattr__(self, name, value)

    def doorstep(self, door: Cell) -> Cell:
        """Return the inner cell beside a door, or -1 for a corner, which has none."""
        return (beside(1 << door) & self.inner).bit_length() - 1


def _block(columns: range, rows: range) -> Cells:
    return cell_set(cell_at(column, row) for column in columns for row in rows)


class Board(NamedTuple):
    """Build one with `Board.of`, which works out the last three fields."""

    frame: Frame
    obstacles: Cells  # those with a teleport too
    bounces: Cells
    spikes: Cells
    fans: Arrows
    teleports: Arrows
    open: Cells  # inner cells that hold nothing or a bounce bubble
    winds: Arrows
    deflecting: Cells  # cells that send the bubble on (M1 to M6)

    @staticmethod
    def of(
        frame: Frame,
        obstacles: Cells = 0,
        bounces: Cells = 0,
        spikes: Cells = 0,
        fans: Arrows = NO_ARROWS,
        teleports: Arrows = NO_ARROWS,
    ) -> Board:
        return _built(frame, obstacles, bounces, spikes, fans, teleports)

    @property
    def mouths(self) -> Arrows:
        return mouths_of(self.teleports)

    @property
    def anchored(self) -> Cells:
        frame = self.frame
        return (beside(frame.walls | self.obstacles) | frame.footholds) & frame.inner

    @property
    def streams(self) -> Arrows:
        """The cells that fans cover, cancelled or not."""
        return wind.streams(self.fans, self.open, self.frame.reach)

    def stream_of(self, cell: Cell, way: Direction) -> Cells:
        """Return the cells that one fan covers."""
        if self.frame.extra_reach:  # `around` looks no further than the board game's fans blow
            return wind.streams(NO_ARROWS.plus(cell, way), self.open, self.frame.reach).cells
        return wind.around(cell, self.open, self.frame.reach).pointing(way)

    def free(self, bubble: Cell) -> Cells:
        return self.open & ~(self.bounces | 1 << bubble)

    def with_fan(self, cell: Cell, way: Direction) -> Board:
        return self._with(fans=self.fans.plus(cell, way))

    def with_teleport(self, cell: Cell, way: Direction) -> Board:
        return self._with(teleports=self.teleports.plus(cell, way))

    def with_bounce(self, cell: Cell) -> Board:
        # Streams pass over a bounce bubble, so the winds need not be recomputed.
        bit = 1 << cell
        return Board(
            self.frame, self.obstacles, self.bounces | bit, self.spikes, self.fans, self.teleports,
            self.open, self.winds, self.deflecting | bit,
        )  # fmt: skip

    def with_spikes(self, cell: Cell) -> Board:
        return self._with(spikes=1 << cell)

    def with_obstacles(self, cells: Cells) -> Board:
        """Lay obstacles on these cells, except on a doorstep, which stays free (B5)."""
        return self._with(obstacles=cells & ~self.frame.doorsteps)

    def within(self, kept: Cells) -> Board:
        """Return the board with only the pieces that lie on these cells."""
        fans, teleports = (Arrows(*(cells & kept for cells in each)) for each in (self.fans, self.teleports))
        return _built(
            self.frame, self.obstacles & kept, self.bounces & kept, self.spikes & kept, fans, teleports
        )

    def _with(
        self,
        obstacles: Cells = 0,
        spikes: Cells = 0,
        fans: Arrows | None = None,
        teleports: Arrows | None = None,
    ) -> Board:
        return _built(
            self.frame,
            self.obstacles | obstacles,
            self.bounces,
            self.spikes | spikes,
            fans or self.fans,
            teleports or self.teleports,
        )


def _built(
    frame: Frame, obstacles: Cells, bounces: Cells, spikes: Cells, fans: Arrows, teleports: Arrows
) -> Board:
    """No argument has a default, so a new layer of the board cannot be omitted unnoticed."""
    fan_cells = fans.cells
    open_cells = frame.inner & ~(obstacles | spikes | fan_cells)
    deflecting, winds = bounces, NO_ARROWS
    if fan_cells:
        winds = wind.winds(wind.streams(fans, open_cells, frame.reach))
        deflecting |= winds.cells
    if teleports != NO_ARROWS:
        deflecting |= teleports.cells | mouths_of(teleports).cells
    return Board(frame, obstacles, bounces, spikes, fans, teleports, open_cells, winds, deflecting)


def mouths_of(teleports: Arrows) -> Arrows:
    """Return the cell behind each teleport's arrow, pointing into the teleport."""
    return Arrows(teleports.up >> STRIDE, teleports.right >> 1, 0, teleports.left << 1)

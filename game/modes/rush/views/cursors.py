"""Everyone's cursor at once: where their token can go, its ghost, and where that would send the bubble."""

from __future__ import annotations

import math
from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache

from game.engine.actions import FAN, OBSTACLE, PLACED
from game.engine.board import Board
from game.engine.grid import LEFT, Cell, Cells, cell_set, column_of, row_of
from game.engine.rush.course import Course, Lay, course_from
from game.engine.rush.state import Run, RunPhase
from game.modes.rush.cursor import RushCursor
from game.modes.rush.views.board import danger
from game.playfield.board.camera import Camera, place_of
from game.playfield.board.cursors import (
    CURSOR_CHARACTER,
    Pings,
    brackets,
    character_corner,
    character_place,
    draw_cross,
    draw_spots,
)
from game.playfield.board.path_lines import draw_dots
from game.playfield.board.pieces import piece, token_art
from game.playfield.board.shaft import draw_obstacles
from game.playfield.board.streams import draw_stream
from game.playfield.characters import (
    Feeling,
    draw_character,
    player_colour,
)
from game.playfield.hud.speech import draw_refusal
from game.playfield.scenery.themes import Theme
from game.timing import TICK
from game.ui.canvas import Canvas
from game.ui.clearance import Kept
from game.ui.easing import Point, approach_point, between
from game.ui.palette import INK, WHITE, mix
from game.ui.widgets import wobble

_REFUSAL_SECONDS = 1.4
_CORNER_SQUARE = 1.4  # cells across the square at whose corners a character sits
_CLEARANCE = 0.8  # cells


@lru_cache(maxsize=16)
def _outcome(board: Board, bubble: Cell, flipped: Cells, lay: Lay) -> Course:
    board, flipped = lay.on(board, flipped)
    return course_from(board, bubble, flipped)


def _feeling(run: Run, cursor: RushCursor) -> Feeling:
    if run.phase is RunPhase.CLIMBING:
        return Feeling.HAPPY
    if run.phase in (RunPhase.BURST, RunPhase.OVER):
        return Feeling.DIZZY
    if danger(run):
        return Feeling.WORRIED
    return Feeling.CALM if cursor.token(run) else Feeling.WORKING


def character_offsets(cells: Mapping[int, Cell]) -> dict[int, Point]:
    """Return each character's offset from its cursor, in cells on the screen, clear of the others."""
    centres = {player: (column_of(cell), -row_of(cell)) for player, cell in cells.items()}
    taken: dict[int, Point] = {}

    def crowding(at: Point, others: Iterable[Point]) -> int:
        return sum(abs(at[0] - x) < _CLEARANCE and abs(at[1] - y) < _CLEARANCE for x, y in others)

    for player, centre in centres.items():
        corners = [character_corner(player ^ turn, centre, _CORNER_SQUARE) for turn in range(4)]
        taken[player] = min(
            corners, key=lambda at: (crowding(at, taken.values()), crowding(at, centres.values()))
        )
    return {player: (x - centres[player][0], y - centres[player][1]) for player, (x, y) in taken.items()}


class LiveCursors:
    def __init__(self) -> None:
        self.cursors: Mapping[int, RushCursor] = {}
        self._time = 0.0
        self._places: dict[int, Point] = {}  # eased towards each player's cell
        self._offsets: dict[int, Point] = {}  # eased too
        self._refusals: dict[int, tuple[str, float]] = {}
        self._pings = Pings()

    @property
    def rows(self) -> list[float]:
        return [self._place(player)[1] for player in self.cursors]

    def refuse(self, player: int, text: str) -> None:
        self._refusals[player] = text, self._time

    def ping(self, player: int, cell: Cell) -> None:
        self._pings.add(player, cell, self._time)

    def update(self, cursors: Mapping[int, RushCursor]) -> None:
        self._time += TICK
        if cursors is not self.cursors:  # those of a new shaft
            self.cursors, self._places, self._pings = cursors, {}, Pings()
        for player, cursor in cursors.items():
            self._places[player] = approach_point(self._place(player), place_of(cursor.cell), 0.55)
        for player, offset in character_offsets(
            {player: cursor.cell for player, cursor in cursors.items()}
        ).items():
            self._offsets[player] = between(self._offsets.get(player, offset), offset, 0.4)

    def _sharing(self, player: int) -> list[int]:
        """Return everybody whose cursor is on this player's cell."""
        return [other for other, cursor in self.cursors.items() if cursor.cell == self.cursors[player].cell]

    def _place(self, player: int) -> Point:
        return self._places.get(player, place_of(self.cursors[player].cell))

    def draw_spots(self, canvas: Canvas, camera: Camera, run: Run, people: Collection[int]) -> None:
        holding = [
            player for player, cursor in self.cursors.items() if player in people and cursor.token(run)
        ]
        cells = 0
        for player in holding:
            cells |= self.cursors[player].spots(run)
        draw_spots(canvas, camera, cells)
        camera.keep_clear(canvas, Kept.CHOICE, cell_set(cursor.cell for cursor in self.cursors.values()))

    def draw_ghosts(self, canvas: Canvas, camera: Camera, theme: Theme, run: Run) -> None:
        known = set(run.course.hops)
        for player, cursor in self.cursors.items():
            if (lay := cursor.lay(run)) is None or not cursor.lays(run):
                continue
            action, colour, (x, y) = lay.action, player_colour(canvas, player), camera.centre(cursor.cell)
            stream = run.board.stream_of(action.cell, action.way) if action.verb is FAN else 0
            # Four idle streams would hide the real ones.
            if len(self.cursors) == 1 or stream & run.course.cells:
                draw_stream(canvas, camera, stream, action.way, mix(colour, WHITE, 0.2))
            course = _outcome(run.board, run.bubble, run.flipped, lay)
            if new := [hop for hop in course.hops if hop not in known]:
                draw_dots(canvas, camera, new, colour)
                if course.reaches_exit or course.pops_in:
                    last = course.hops[-1]
                    edge = between(camera.centre(last.start), camera.centre(last.end), 0.6)
                    canvas.put(
                        piece(canvas, "star" if course.reaches_exit else "burst", camera.size * 0.42), edge
                    )
            if action.verb is OBSTACLE:
                draw_obstacles(canvas, camera, theme, action.cells & ~camera.frame.doorsteps, 0.7)
                continue
            shared = len(self._sharing(player)) > 1
            art = token_art(canvas, PLACED[action.verb], camera.size * (0.46 if shared else 0.74), action.way)
            x, y = character_corner(player, (x, y), camera.size * 0.42 * shared)
            canvas.put(art, (x, y - 2 - 3 * math.sin(canvas.ambient_time * 5 + player)), 0.7)
            if lay.side:
                canvas.icon(
                    "chevron", (x + lay.side * camera.size * 0.66, y), 34, colour, 180 * (lay.side is LEFT)
                )

    def draw_strays(self, canvas: Canvas, camera: Camera, run: Run, people: Collection[int]) -> None:
        """Mark each token of somebody else's that Take back would lift."""
        for player, cursor in self.cursors.items():
            if player in people and (cell := cursor.stray(run)) is not None:
                mark = camera.square(cell).scale_by(0.48).move(camera.size * 0.3, -camera.size * 0.3)
                canvas.panel(mark, player_colour(canvas, player), radius=mark.w, edge=INK)
                canvas.icon("undo", mark.center, mark.w * 0.64, INK)

    def draw(self, canvas: Canvas, camera: Camera, run: Run) -> None:
        """Brackets go over every character, and those on one cell go round each other."""
        now = self._time + canvas.lag
        self._pings.draw(canvas, camera, now)
        refused = {who: each for who, each in self._refusals.items() if now - each[1] < _REFUSAL_SECONDS}
        for player, cursor in self.cursors.items() if len(self.cursors) > 1 else ():
            (x, y), (right, down) = camera.point(self._place(player)), self._offsets[player]
            spot = character_place(canvas, (x + right * camera.size, y + down * camera.size))
            feeling = Feeling.SAD if player in refused else _feeling(run, cursor)
            lean = (camera.centre(cursor.cell)[0] - x) / 12
            draw_character(canvas, player, spot, CURSOR_CHARACTER, feeling, lean=lean)
        for player, cursor in self.cursors.items():
            x, y = camera.point(self._place(player))
            x += 10 * wobble(canvas, now - refused[player][1]) if player in refused else 0
            size, lay = camera.size * (1.04 + 0.26 * self._sharing(player).index(player)), cursor.lay(run)
            canvas.put(canvas.shape(brackets(player_colour(canvas, player)), size), (x, y), 1 if lay else 0.5)
            if lay and cursor.lingering:
                draw_cross(canvas, (x, y), camera.size)
            if player in refused:
                draw_refusal(canvas, refused[player][0], (x, y), camera.size)

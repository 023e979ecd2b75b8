"""Boards as pictures: a still, and a game that plays itself over and over."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.engine import State
from game.engine.events import Hop
from game.engine.grid import each_cell
from game.table.history import History
from game.table.preview import preview
from game.view.air import draw_bands
from game.view.canvas import Canvas
from game.view.easing import TICK, between
from game.view.grid import Grid, place_of
from game.view.palette import WHITE, Theme
from game.view.paths import draw_coasting, draw_hops
from game.view.shaft import draw_obstacles, draw_shaft
from game.view.stage import Stage
from game.view.tokens import draw_doors, draw_tokens


def draw_still(canvas: Canvas, room: FRect, state: State, theme: Theme) -> Grid:
    grid = Grid.fitted(canvas, state.board.frame, room)
    draw_shaft(canvas, grid, theme)
    _draw_contents(canvas, grid, state, theme)
    canvas.put(
        canvas.art("burst" if state.status == "lost" else "bubble", grid.size), grid.centre(state.bubble)
    )
    return grid


def draw_close_up(canvas: Canvas, box: FRect, state: State, hops: Sequence[Hop], theme: Theme) -> None:
    """Draw the cells round a pop, enlarged, with the last hops that led to it."""
    frame, size = state.board.frame, canvas.px(100) / canvas.scale
    x, y = between(place_of(hops[-1].start), place_of(state.bubble), 0.5)
    corner = box.centerx - (x + 0.5) * size, box.centery - (frame.rows - y - 0.5) * size
    whole = FRect(
        [canvas.px(side) / canvas.scale for side in corner], (frame.columns * size, frame.rows * size)
    )
    grid = Grid(frame, whole, size)
    canvas.panel(box, theme.floor, opacity=1, radius=10, edge=theme.wall)
    with canvas.clipped(box.inflate(-10, -10)):
        for cell in each_cell(frame.walls):
            canvas.panel(grid.square(cell), theme.wall, opacity=1, radius=10)
        _draw_contents(canvas, grid, state, theme)
        draw_hops(canvas, grid, hops, WHITE)
        canvas.put(canvas.art("burst", size * 0.9), grid.centre(state.bubble))


def _draw_contents(canvas: Canvas, grid: Grid, state: State, theme: Theme) -> None:
    draw_bands(canvas, grid, state.board)
    draw_obstacles(canvas, grid, theme, state.board.obstacles)
    draw_doors(canvas, grid)
    draw_tokens(canvas, grid, state.board)


class Demo:
    """Redoes a history's undone steps at a watchable pace, and then starts again."""

    def __init__(self, history: History, theme: Theme, pause: float = 0.25, *, muted: bool = False) -> None:
        """A `muted` demo throws no sparks, so as not to pull the eye from a real board."""
        self.history = history
        self.stage = Stage(history.state, theme, sparkling=not muted)
        self.showings = 0
        self._pause = pause
        self._wait = 0.8

    def update(self) -> None:
        self.stage.update()
        if self.stage.playback.busy:
            return
        self._wait -= TICK
        if self._wait > 0:
            return
        if step := self.history.redo():
            self.stage.playback.add(step)
            self._wait = 1.2 if step.after.over else self._pause
        else:
            self.history.seek(0)
            self.stage.playback.show(self.history.state)
            self.showings += 1
            self._wait = 0.8
        self.stage.blanks = self.history.blanks

    def draw(self, canvas: Canvas, room: FRect) -> None:
        grid, playback = self.grid(canvas, room), self.stage.playback
        course = partial(draw_coasting, canvas, grid, preview(playback.state), WHITE, labelled=True)
        self.stage.draw(canvas, grid, None if playback.busy else course)

    def grid(self, canvas: Canvas, room: FRect) -> Grid:
        return Grid.fitted(canvas, self.history.start.board.frame, room)

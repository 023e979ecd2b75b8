"""Boards as pictures: a still, and a game that plays itself over and over."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.engine import State
from game.engine.events import Hop
from game.engine.grid import each_cell
from game.engine.preview import preview
from game.session.history import History
from game.timing import TICK
from game.ui.canvas import Canvas
from game.ui.easing import between
from game.ui.palette import WHITE
from game.view.board.air import draw_bands
from game.view.board.board_view import BoardView
from game.view.board.bubble import bubble_art
from game.view.board.camera import Camera, place_of
from game.view.board.path_lines import draw_coasting, draw_hops
from game.view.board.pieces import draw_doors, draw_tokens, piece
from game.view.board.shaft import draw_obstacles, draw_shaft
from game.view.scenery.themes import Theme


def draw_still(canvas: Canvas, room: FRect, state: State, theme: Theme) -> Camera:
    camera = Camera.fitted(canvas, state.board.frame, room)
    draw_shaft(canvas, camera, theme)
    _draw_contents(canvas, camera, state, theme)
    art = piece(canvas, "burst", camera.size) if state.status == "lost" else bubble_art(canvas, camera.size)
    canvas.put(art, camera.centre(state.bubble))
    return camera


def draw_close_up(canvas: Canvas, box: FRect, state: State, hops: Sequence[Hop], theme: Theme) -> None:
    """Draw the cells round a pop, enlarged, with the last hops that led to it."""
    frame, size = state.board.frame, canvas.px(100) / canvas.scale
    x, y = between(place_of(hops[-1].start), place_of(state.bubble), 0.5)
    corner = box.centerx - (x + 0.5) * size, box.centery - (frame.rows - y - 0.5) * size
    whole = FRect(
        [canvas.px(side) / canvas.scale for side in corner], (frame.columns * size, frame.rows * size)
    )
    camera = Camera(frame, whole, size)
    canvas.panel(box, theme.floor, opacity=1, radius=10, edge=theme.wall)
    with canvas.clipped(box.inflate(-10, -10)):
        for cell in each_cell(frame.walls):
            canvas.panel(camera.square(cell), theme.wall, opacity=1, radius=10)
        _draw_contents(canvas, camera, state, theme)
        draw_hops(canvas, camera, hops, WHITE)
        canvas.put(canvas.art("burst", size * 0.9), camera.centre(state.bubble))


def _draw_contents(canvas: Canvas, camera: Camera, state: State, theme: Theme) -> None:
    draw_bands(canvas, camera, state.board)
    draw_obstacles(canvas, camera, theme, state.board.obstacles)
    draw_doors(canvas, camera)
    draw_tokens(canvas, camera, state.board)


class Demo:
    """Redoes a history's undone steps at a watchable pace, and then starts again."""

    def __init__(self, history: History, theme: Theme, pause: float = 0.25, *, muted: bool = False) -> None:
        """A `muted` demo throws no sparks, so as not to pull the eye from a real board."""
        self.history = history
        self.board_view = BoardView(history.state, theme, sparkling=not muted)
        self.showings = 0
        self._pause = pause
        self._wait = 0.8

    def update(self) -> None:
        self.board_view.update()
        if self.board_view.playback.busy:
            return
        self._wait -= TICK
        if self._wait > 0:
            return
        if step := self.history.redo():
            self.board_view.playback.add(step)
            self._wait = 1.2 if step.after.over else self._pause
        else:
            self.history.seek(0)
            self.board_view.playback.show(self.history.state)
            self.showings += 1
            self._wait = 0.8
        self.board_view.blanks = self.history.blanks

    def draw(self, canvas: Canvas, room: FRect) -> None:
        camera, playback = self.camera(canvas, room), self.board_view.playback
        course = partial(draw_coasting, canvas, camera, preview(playback.state), WHITE, labelled=True)
        self.board_view.draw(canvas, camera, None if playback.busy else course)

    def camera(self, canvas: Canvas, room: FRect) -> Camera:
        return Camera.fitted(canvas, self.history.start.board.frame, room)

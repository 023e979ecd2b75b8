"""Boards as pictures: a still, and a game that plays itself over and over."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.engine import State
from game.engine.events import Hop
from game.engine.preview import preview
from game.engine.scoring import Score
from game.playfield.board.board_view import BoardView
from game.playfield.board.bubble import bubble_art
from game.playfield.board.camera import Camera, place_of
from game.playfield.board.dew_drops import draw_dew
from game.playfield.board.path_lines import POP_COLOUR, draw_coasting, draw_hops
from game.playfield.board.pieces import draw_doors, draw_tokens, piece
from game.playfield.board.playback import NO_SCORE
from game.playfield.board.shaft import draw_obstacles, draw_shaft
from game.playfield.board.streams import draw_winds
from game.playfield.scenery.themes import Theme
from game.playfield.scenery.tower import draw_tower, tower_pictures
from game.storage.history import History
from game.timing import TICK
from game.ui.canvas import Canvas
from game.ui.easing import between
from game.ui.palette import WHITE
from game.ui.pictures import Picture

_CLOSE_UP_CELL = 96


def draw_still(canvas: Canvas, room: FRect, state: State, theme: Theme, dew: Score = NO_SCORE) -> Camera:
    camera = Camera.fitted(canvas, state.board.frame, room)
    draw_shaft(canvas, camera, theme)
    _draw_contents(canvas, camera, state, theme)
    draw_dew(canvas, camera, state.board, dew)
    art = piece(canvas, "burst", camera.size) if state.status == "lost" else bubble_art(canvas, camera.size)
    canvas.put(art, camera.centre(state.bubble))
    return camera


def close_up_pictures(canvas: Canvas, state: State, theme: Theme) -> list[Picture]:
    camera = Camera.looking_at(canvas, state.board.frame, canvas.area, _CLOSE_UP_CELL, (0, 0))
    return tower_pictures(canvas, camera, theme)


def draw_close_up(canvas: Canvas, box: FRect, state: State, hops: Sequence[Hop], theme: Theme) -> None:
    """Draw the cells round a pop, enlarged, with the last hops that led to it."""
    place = between(place_of(hops[-1].start), place_of(state.bubble), 0.5)
    camera = Camera.looking_at(canvas, state.board.frame, box, _CLOSE_UP_CELL, place)
    canvas.panel(box, radius=20)
    with canvas.clipped(box.inflate(-36, -36)):
        draw_tower(canvas, camera, theme)
        _draw_contents(canvas, camera, state, theme)
        draw_hops(canvas, camera, hops, POP_COLOUR, [state.bubble])
        canvas.put(piece(canvas, "burst", camera.size), camera.centre(state.bubble))


def _draw_contents(canvas: Canvas, camera: Camera, state: State, theme: Theme) -> None:
    draw_winds(canvas, camera, state.board)
    draw_obstacles(canvas, camera, theme, state.board.obstacles)
    draw_doors(canvas, camera)
    draw_tokens(canvas, camera, state.board)


class Demo:
    """Redoes a history's undone steps at a watchable pace, and then starts again."""

    def __init__(self, history: History, theme: Theme, pause: float = 0.25) -> None:
        self.history = history
        self.board_view = BoardView(history.state, theme, history.score)
        self.play_count = 0
        self._pause = pause
        self._wait = 0.8

    def update(self) -> None:
        self.board_view.update(self.history)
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
            self.board_view.playback.show(self.history.state, self.history.score)
            self.play_count += 1
            self._wait = 0.8

    def draw(self, canvas: Canvas, room: FRect) -> None:
        camera, playback = self.camera(canvas, room), self.board_view.playback
        course = partial(draw_coasting, canvas, camera, preview(playback.state), WHITE, labelled=True)
        draw_shaft(canvas, camera, self.board_view.theme)
        draw_obstacles(canvas, camera, self.board_view.theme, playback.board.obstacles)
        self.board_view.draw(canvas, camera, over=None if playback.busy else course)

    def camera(self, canvas: Canvas, room: FRect) -> Camera:
        return Camera.fitted(canvas, self.history.start.board.frame, room)

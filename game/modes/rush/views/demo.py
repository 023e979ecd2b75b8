"""A run that two computers play on the title, seen through a window in a little tower."""

from __future__ import annotations

from functools import partial

from pygame import FRect

from game.engine.rush.log import RunLog
from game.engine.rush.state import start_run
from game.modes.rush.bot import RushBot
from game.modes.rush.session import RushSession
from game.modes.rush.views.board import RushBoard
from game.modes.rush.views.cursors import LiveCursors
from game.modes.rush.views.hud import draw_stopwatch
from game.playfield.board.camera import Camera
from game.playfield.board.shaft import draw_obstacles, draw_shaft
from game.playfield.scenery.themes import CLASSIC
from game.timing import TICK
from game.ui.canvas import Canvas
from game.ui.easing import clamp
from game.ui.palette import CREAM, INK

_PLAYERS, _SECONDS = 2, 4
_SPEED = 2


class RushDemo:
    def __init__(self, seed: str) -> None:
        self._session = session = RushSession(RunLog(seed, _PLAYERS), start_run(seed, _PLAYERS))
        self._bots = [RushBot(session, player, _SECONDS) for player in range(_PLAYERS)]
        self._board, self._cursors = RushBoard(session.run), LiveCursors()
        self._row = 0.0

    @property
    def play_count(self) -> int:
        """It shows one shaft."""
        return int(self._session.run.over or self._board.glide.climbed() > 0.8)

    def update(self) -> None:
        session = self._session
        for _ in range(_SPEED):
            for bot in self._bots:
                bot.tick()
            session.tick()
            self._board.apply_events(session.run, session.take_events(), TICK)
        self._board.update()
        self._cursors.update(session.cursors)
        self._row += (self._board.glide.place()[1] - self._row) * 0.08

    def draw(self, canvas: Canvas, room: FRect) -> None:
        run, inside = self._session.run, room.inflate(-20, -20)
        frame = run.board.frame
        size = inside.w / frame.columns
        half = inside.h / size / 2 - 0.5
        place = (frame.columns - 1) / 2, clamp(self._row + 3, half, frame.rows - 1 - half)
        camera = Camera.looking_at(canvas, frame, inside, size, place)
        canvas.panel(room, CREAM, radius=20, edge=INK)
        hotspots = list(canvas.hotspots)
        with canvas.clipped(inside):
            draw_shaft(canvas, camera, CLASSIC)
            draw_obstacles(canvas, camera, CLASSIC, run.board.obstacles)
            ghosts = partial(self._cursors.draw_ghosts, canvas, camera, CLASSIC, run)
            self._board.draw(canvas, camera, over=ghosts if run.open_to_orders else None)
            self._board.draw_bubble(canvas, camera, 0)
            self._cursors.draw(canvas, camera, run)
        canvas.hotspots = hotspots  # nothing in it can be clicked
        draw_stopwatch(canvas, (room.left + 4, room.top + 50), 130, self._board.glide.beat_share(0))

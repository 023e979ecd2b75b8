"""An animated board: plays steps hop by hop, with the air, the tokens and the bubble in motion."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import TypeAlias

from game.engine import State
from game.engine.actions import OBSTACLE, PLACED
from game.engine.events import CardLaid, Hop, Placed, Popped, Push, Won
from game.engine.grid import Cell, Cells, Direction, cell_set, each_cell
from game.engine.scoring import Score
from game.engine.state import Phase
from game.playfield.board.air import AirParticles
from game.playfield.board.bubble import Mood, draw_bubble
from game.playfield.board.bubble_pose import BOUNCES, mood_and_gaze, pose
from game.playfield.board.bubble_trail import BubbleTrail
from game.playfield.board.camera import STEPS, Camera, place_of
from game.playfield.board.dew_drops import draw_dew, splash
from game.playfield.board.particles import DROPLET, FILM, SPARKLE, STAR, Particles
from game.playfield.board.pieces import draw_doors, draw_tokens, piece, token_art
from game.playfield.board.playback import NO_SCORE, Clip, Playback
from game.playfield.board.pop_rings import draw_burst
from game.playfield.board.shaft import draw_obstacles
from game.playfield.board.streams import draw_winds
from game.playfield.characters import CONFETTI
from game.playfield.scenery.themes import Theme
from game.storage.history import History
from game.timing import TICK
from game.ui.canvas import Canvas
from game.ui.clearance import Kept
from game.ui.easing import Point, between, overshoot, slowing, smooth
from game.ui.palette import INK, WHITE
from game.ui.text import stamp
from game.ui.widgets import wobble

Marks: TypeAlias = Callable[[], None] | None
COUNTED_CHAIN = 3  # hops


class BoardView:
    def __init__(
        self, state: State, theme: Theme, score: Score = NO_SCORE, playback: Playback | None = None
    ) -> None:
        self.theme = theme
        self.playback = playback or Playback(state, score)
        self.sparks = Particles()
        self.air = AirParticles(state.air)
        self._blanks: Cells = 0
        self._ticks = 0
        self._jolts: dict[Cell, float] = {}  # when each token was last laid or hit
        self._landed = -1.0
        self._trail = BubbleTrail()
        self._counted = (0, -9.0, (0.0, 0.0))  # the chain's length, when and where

    @property
    def _time(self) -> float:
        return self._ticks * TICK

    def update(self, history: History | None = None) -> list[Clip]:
        """Advance one tick, and return the clips that begin in it. A `history` knows where blanks lie."""
        playback = self.playback
        self._ticks += 1
        before = playback.clip
        begun = playback.update()
        for clip in filter(None, (before, *begun)):
            if clip is not playback.clip:
                self._land(clip)
        for clip in begun:
            self._launch(clip)
        for pickup in playback.just_collected:
            splash(self.sparks, pickup)
        if history and not playback.busy:
            self._blanks = cell_set(history.blanks)
        event = playback.clip and playback.clip.event
        place = pose(playback, 0, 0)[0]
        self._trail.update(place if isinstance(event, Hop) else None, playback.chain)
        if isinstance(event, Hop):
            if event.push is not Push.AIR and self._ticks % 2:
                self.sparks.burst(place, (SPARKLE, FILM), min(playback.chain, 4), 2.6, 0.8)
        elif isinstance(event, Won) and self._ticks % 14 == 0:
            self.firework(self._ticks // 14)
        self.air.update(playback.air)
        self.sparks.update()
        return begun

    def firework(self, number: int) -> None:
        """Launch a firework over the tower. Each number has a place of its own."""
        frame = self.playback.board.frame
        place = number * 0.618 % 1 * (frame.columns + 3) - 2, frame.rows - 1.5 + number * 0.37 % 1 * 3.5
        self.sparks.burst(place, (CONFETTI[number % len(CONFETTI)], SPARKLE, STAR), 46, 9, 1.5, fall=1)

    def _launch(self, clip: Clip) -> None:
        match clip.event:
            case Hop(push, start, end):
                if push in BOUNCES or push is Push.TELEPORT:
                    self._jolts[start] = self._time
                # Where a chain pays, the score shows it instead.
                pays = clip.step.score.drops or clip.step.haul.pickups
                if self.playback.chain >= COUNTED_CHAIN and not (clip.fatal or pays):
                    self._counted = self.playback.chain, self._time, place_of(end)
            case Popped(cell):
                self.sparks.burst(place_of(cell), (DROPLET, DROPLET, FILM, SPARKLE), 64, 6, 2.2, fall=0.5)
            case Won(cell):
                self.sparks.burst(place_of(cell), CONFETTI, 200, 17, 2.6, fall=1.2)

    def _land(self, clip: Clip) -> None:
        match clip.event:
            case Hop():
                self._landed = self._time
            case Placed() | CardLaid():
                cells = clip.event.cells if isinstance(clip.event, CardLaid) else clip.event.action.cells
                for cell in each_cell(cells):
                    self._jolts[cell] = self._time
                    self.sparks.burst(place_of(cell), (SPARKLE, self.theme.block), 10, 3.6, 0.45)

    def shake(self, canvas: Canvas) -> float:
        """Return how far a pop has knocked the board sideways."""
        clip = self.playback.clip
        if not (clip and isinstance(clip.event, Popped)):
            return 0
        return 12 * wobble(canvas, self.playback.progress(canvas.lag) * clip.seconds)

    def draw(
        self,
        canvas: Canvas,
        camera: Camera,
        under: Marks = None,
        over: Marks = None,
        source: Point | None = None,
        *,
        foresees: bool = True,
    ) -> None:
        """Draw what is in the shaft but for its ledges, with marks `under` and `over` the tokens.

        A token that is being laid flies in from `source`. A bubble that `foresees` nothing keeps a calm face.
        """
        board, now = self.playback.board, self._time + canvas.lag
        with canvas.through(camera.lens(canvas.scale)):
            self.air.draw(canvas, camera, board)
            if self._blanks:
                camera.stamp_on(canvas, piece(canvas, "blank", camera.size * 0.8), self._blanks)
            if under:
                under()
            self._draw_count(canvas, camera, now)
            draw_winds(canvas, camera, board)
            draw_doors(canvas, camera)
            draw_tokens(canvas, camera, board, {cell: now - then for cell, then in self._jolts.items()})
            draw_dew(canvas, camera, board, self.playback.score)
            if self.playback.busy or not self.playback.state.over:
                centre = camera.point(pose(self.playback, canvas.lag, 9)[0])
                canvas.clearance.keep(Kept.BUBBLE, camera.square(0).move_to(center=centre))
            if over:
                over()
            self._trail.draw(canvas, camera.point, camera.size)
            self.sparks.draw(canvas, camera)
            self._draw_bubble(canvas, camera, foresees)
            self._draw_arrival(canvas, camera, source)

    def _draw_bubble(self, canvas: Canvas, camera: Camera, foresees: bool) -> None:
        playback = self.playback
        event, share = playback.clip and playback.clip.event, playback.progress(canvas.lag)
        place, zoom = pose(playback, canvas.lag, self._time - self._landed)
        (x, y), size = camera.point(place), camera.size * 1.16
        ended = None if playback.busy else playback.state.phase
        if isinstance(event, Popped) or ended is Phase.LOST:
            draw_burst(canvas, (x, y), size, share)
        elif isinstance(event, Won):
            # Out through the door, and up into the open.
            across, down = STEPS[Direction(playback.bubble - camera.frame.doorstep(playback.bubble))]
            out = camera.size * 1.4 * slowing(share * 1.6)
            centre = x + across * out, y + min(down, -0.6) * out
            joy = (1 + 0.7 * overshoot(share * 1.6)) / 1.7
            draw_bubble(canvas, centre, size * 1.7, Mood.CHEERING, zoom=(joy, joy))
        elif ended is not Phase.WON:
            draw_bubble(canvas, (x, y), size, *mood_and_gaze(playback, self._time, foresees), zoom)

    def _draw_arrival(self, canvas: Canvas, camera: Camera, source: Point | None) -> None:
        event, share = self.playback.clip and self.playback.clip.event, self.playback.progress(canvas.lag)
        if isinstance(event, CardLaid):
            drop = -camera.size * (1 - share * share)
            draw_obstacles(canvas, camera, self.theme, event.cells, smooth(share * 2), (0, drop))
        elif isinstance(event, Placed):
            action = event.action
            goal = camera.centre(action.cell)
            x, y = between(source or (goal[0], goal[1] - camera.size), goal, smooth(share))
            y -= math.sin(math.pi * share) * camera.size * 0.8
            alpha = 1 if source else smooth(share * 2)
            if action.verb is OBSTACLE:
                draw_obstacles(canvas, camera, self.theme, action.cells, alpha, (x - goal[0], y - goal[1]))
            else:
                zoom = 1 - 0.33 * share
                art = token_art(canvas, PLACED[action.verb], camera.size * 1.5, action.way)
                canvas.put(art, (x, y), alpha, (zoom, zoom))

    def _draw_count(self, canvas: Canvas, camera: Camera, now: float) -> None:
        count, then, place = self._counted
        if now - then > 1 or camera.size < 44:
            return
        x, y = camera.point(place)
        size = 84 + 10 * min(count, 7)
        centre = x + camera.size * 0.6 + size / 2, y + 20 - 24 * slowing((now - then) * 4)
        grown = 1 + 0.3 * wobble(canvas, now - then)
        canvas.put(canvas.picture("hud/rosette", size), centre, zoom=(grown, grown))
        canvas.put(stamp(canvas, f"×{count}", size * 0.38, WHITE, INK), centre)

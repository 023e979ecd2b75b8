"""A living board: plays steps out hop by hop, with the air, the tokens and the bubble in motion."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import TypeAlias

from game.engine import State
from game.engine.actions import OBSTACLE, PLACED
from game.engine.events import CardLaid, Hop, Placed, Popped, Push, Won
from game.engine.flight import POPS
from game.engine.grid import Cell, each_cell
from game.engine.preview import preview
from game.engine.state import Phase
from game.timing import TICK
from game.ui.canvas import Canvas
from game.ui.easing import Point, between, overshoot, slowing, smooth, spring
from game.ui.palette import BREEZE, GOLD, INK, WHITE
from game.ui.text import HEADING, measure, write
from game.view.board.air import AirParticles, draw_bands, draw_winds
from game.view.board.bubble import Mood, draw_bubble
from game.view.board.camera import STEPS, Camera, place_of
from game.view.board.particles import Particles
from game.view.board.pieces import draw_doors, draw_tokens, token_art
from game.view.board.playback import Clip, Playback
from game.view.board.shaft import draw_obstacles, draw_shaft
from game.view.player_colours import CONFETTI
from game.view.scenery.themes import Theme

Marks: TypeAlias = Callable[[], None] | None

COUNTED_CHAIN = 3  # hops
_IMPACT = 0.55  # how far into its last hop a bubble gets before it pops
_BOUNCES = (Push.BOUNCE, Push.FLAT_BOUNCE)
_TRAILS = dict.fromkeys(_BOUNCES, "#ff9ad5") | dict.fromkeys((Push.MOUTH, Push.TELEPORT), "#cfa8ff")
_RING = '<circle cx="50" cy="50" r="46" fill="none" stroke="#fff" stroke-width="3"/>'


class BoardView:
    def __init__(self, state: State, theme: Theme, *, sparkling: bool = True) -> None:
        self.theme = theme
        self._sparkling = sparkling
        self.playback = Playback(state)
        self.sparks = Particles()
        self.air = AirParticles(state.air)
        self.blanks: set[Cell] = set()
        self._time = 0.0
        self._jolts: dict[Cell, float] = {}  # when each token was last laid or hit
        self._landed = -1.0
        self._counted = (0, -9.0, (0.0, 0.0))  # the chain's length, when and where

    def update(self) -> list[Clip]:
        """Advance one tick, and return the clips that begin in it."""
        playback = self.playback
        self._time += TICK
        before = playback.clip
        begun = playback.update()
        for clip in filter(None, (before, *begun)):
            if clip is not playback.clip:
                self._land(clip)
        for clip in begun:
            self._launch(clip)
        if playback.clip and isinstance(hop := playback.clip.event, Hop) and hop.push is not Push.AIR:
            colours = _TRAILS.get(hop.push, BREEZE), GOLD if playback.chain > COUNTED_CHAIN else WHITE
            self.sparks.burst(self._pose(0)[0], colours, min(playback.chain, 4), 2.2, 0.6)
        self.air.update(playback.air)
        self.sparks.update()
        return begun

    def _launch(self, clip: Clip) -> None:
        match clip.event:
            case Hop(push, start, end):
                if push in _BOUNCES or push is Push.TELEPORT:
                    self._jolts[start] = self._time
                if self.playback.chain >= COUNTED_CHAIN and not clip.fatal:
                    self._counted = self.playback.chain, self._time, place_of(end)
            case Popped(cell):
                self.sparks.burst(place_of(cell), (WHITE, BREEZE, "#ff9ad5"), 70, 5, 1.5, fall=0.8)
            case Won(cell):
                self.sparks.burst(place_of(cell), CONFETTI, 160, 14, 2.2, fall=2)

    def _land(self, clip: Clip) -> None:
        match clip.event:
            case Hop():
                self._landed = self._time
            case Placed() | CardLaid():
                cells = clip.event.cells if isinstance(clip.event, CardLaid) else clip.event.action.cells
                for cell in each_cell(cells):
                    self._jolts[cell] = self._time
                    self.sparks.burst(place_of(cell), (WHITE, self.theme.block), 10, 3, 0.4)

    def shake(self, canvas: Canvas) -> float:
        """Return how far a pop has knocked the board sideways."""
        clip = self.playback.clip
        if not (clip and isinstance(clip.event, Popped) and canvas.sway):
            return 0
        return 9 * spring(self.playback.progress(canvas.lag) * clip.seconds)

    @property
    def stillness(self) -> object:
        """What `draw_still` depends on."""
        return self.playback.board, self.blanks

    def draw(self, canvas: Canvas, camera: Camera, marks: Marks = None, source: Point | None = None) -> None:
        self.draw_still(canvas, camera)
        self.draw_moving(canvas, camera, marks, source)

    def draw_still(self, canvas: Canvas, camera: Camera) -> None:
        board = self.playback.board
        draw_shaft(canvas, camera, self.theme)
        draw_bands(canvas, camera, board)
        draw_obstacles(canvas, camera, self.theme, board.obstacles)
        for cell in self.blanks:
            canvas.put(canvas.art("blank", camera.size), camera.centre(cell))

    def draw_moving(
        self, canvas: Canvas, camera: Camera, marks: Marks = None, source: Point | None = None
    ) -> None:
        """`marks` draws between the tokens and the bubble; a token being laid flies in from `source`."""
        board, now = self.playback.board, self._time + canvas.lag
        self.air.draw(canvas, camera, board)
        draw_winds(canvas, camera, board)
        draw_doors(canvas, camera)
        draw_tokens(canvas, camera, board, {cell: now - then for cell, then in self._jolts.items()})
        if marks:
            marks()
        if self._sparkling:
            self.sparks.draw(canvas, camera)
        self._draw_bubble(canvas, camera)
        self._draw_arrival(canvas, camera, source)
        self._draw_count(canvas, camera, now)

    def _pose(self, lag: float) -> tuple[Point, Point]:
        """Return where the bubble is, and how it is squashed."""
        clip, share = self.playback.clip, self.playback.progress(lag)
        if not (clip and isinstance(hop := clip.event, Hop)):
            squash = 0.1 * spring(self._time + lag - self._landed)
            return place_of(self.playback.bubble), (1 + squash, 1 - squash)
        start, end = place_of(hop.start), place_of(hop.end)
        arc = math.sin(math.pi * share)
        along, across, gone = 1 + 0.22 * arc, 1 - 0.16 * arc, share  # wind stretches it
        if clip.fatal:
            along, across, gone = 1 - 0.3 * share**4, 1 + 0.2 * share**4, _IMPACT * slowing(share)
        elif hop.push is Push.AIR:
            along, across, gone = 1 + 0.06 * arc, 1, smooth(share)
        elif hop.push in _BOUNCES:  # flattened first, then flung
            along, across, gone = (
                1 - 0.35 * spring(share * 0.3),
                1 + 0.3 * spring(share * 0.3),
                slowing(share),
            )
        elif hop.push is Push.TAIL_WIND:
            along, across = 1 + 0.55 * arc, 1 - 0.28 * arc
        elif hop.push is Push.HEAD_WIND:  # pressed back as it slides off
            along, across, gone = 1 + 0.25 * arc, 1 - 0.3 * arc, smooth(share)
        # It shrinks into a teleport, and swells out of one.
        inside = self.playback.board.teleports.cells
        small = [0.25 if inside >> cell & 1 and not clip.fatal else 1 for cell in (hop.start, hop.end)]
        size = small[0] + (small[1] - small[0]) * share
        zoom = (along * size, across * size) if start[1] == end[1] else (across * size, along * size)
        return between(start, end, gone), zoom

    def _temper(self) -> tuple[Mood, tuple[int, int]]:
        playback = self.playback
        gaze = STEPS[playback.air]
        if playback.clip and isinstance(hop := playback.clip.event, Hop):
            mood = Mood.CALM if hop.push is Push.AIR else Mood.THRILLED
            return Mood.FLINCHING if playback.clip.fatal else mood, gaze
        if playback.state.phase is Phase.SIDE and not playback.busy:
            glance = 1 if self._time % 1.6 < 0.8 else -1
            return Mood.WONDERING, (glance * gaze[1], glance * gaze[0])
        path = preview(playback.state).path
        if path.wins_in is not None:
            return Mood.THRILLED, gaze
        if (path.pops_in or 9) > 2:
            return Mood.CALM, gaze if self._time % 5 < 3 else (0, 0)
        danger = next(leg.branch.cell for leg in path.legs if leg.branch.landing is POPS)
        (x, y), (to_x, to_y) = place_of(playback.bubble), place_of(danger)
        return Mood.WORRIED, ((to_x > x) - (to_x < x), (to_y < y) - (to_y > y))

    def _draw_bubble(self, canvas: Canvas, camera: Camera) -> None:
        playback = self.playback
        event, share = playback.clip and playback.clip.event, playback.progress(canvas.lag)
        place, zoom = self._pose(canvas.lag)
        centre, size = camera.point(place), camera.size * 1.04
        ended = None if playback.busy else playback.state.phase
        if isinstance(event, Popped) or ended is Phase.LOST:
            if isinstance(event, Popped) and canvas.sway:
                spread = 0.3 + 0.7 * slowing(share)
                canvas.put(canvas.shape(_RING, size * 4), centre, 1 - share, (spread, spread))
            grown = overshoot(share * 3)
            canvas.put(canvas.art("burst", size), centre, zoom=(grown, grown))
        elif isinstance(event, Won) or ended is Phase.WON:
            joy = 1 + 0.35 * math.sin(math.pi * share)
            draw_bubble(canvas, centre, size, Mood.CHEERING, zoom=(joy, joy))
        else:
            draw_bubble(canvas, centre, size, *self._temper(), zoom)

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
                zoom = 1 - 0.35 * share
                canvas.put(
                    token_art(canvas, PLACED[action.verb], camera.size * 1.5, action.way),
                    (x, y),
                    alpha,
                    (zoom, zoom),
                )

    def _draw_count(self, canvas: Canvas, camera: Camera, now: float) -> None:
        count, then, place = self._counted
        if now - then > 1 or camera.size < 44:
            return
        x, y = camera.point(place)
        label = f"×{count}"
        box = camera.square(0).move_to(size=(measure(canvas, label, HEADING) + 28, 56))
        box.center = x + camera.size * 0.5 + box.w / 2, y + 20 - 24 * slowing((now - then) * 4)
        box.clamp_ip(canvas.area)
        canvas.panel(box, GOLD, opacity=1, edge=WHITE)
        write(canvas, label, box.center, HEADING.tinted(INK), "center", floating=True)

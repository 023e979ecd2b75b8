"""What is in a shaft of Rush: its tokens and dew, the bubble's course, and the bubble."""

from __future__ import annotations

import math
from functools import lru_cache

from pygame import FRect

from game.engine.board import Board
from game.engine.events import Push
from game.engine.grid import LEFT, UP, Cell, each_cell
from game.engine.rush.events import SideFlipped, TokenLaid, TokenLifted
from game.engine.rush.state import Run, RunPhase
from game.engine.scoring import Score
from game.input.targets import AtFork
from game.modes.rush.events import RunEvent
from game.modes.rush.views.interpolation import BubbleInterpolator
from game.playfield.board.air import AirParticles
from game.playfield.board.board_view import Marks
from game.playfield.board.bubble import Mood, draw_bubble
from game.playfield.board.bubble_trail import BubbleTrail
from game.playfield.board.camera import Camera, place_of
from game.playfield.board.dew_drops import draw_dew, splash
from game.playfield.board.particles import DROPLET, FILM, SPARKLE, Particles
from game.playfield.board.path_lines import POP_COLOUR, draw_countdown, draw_crash, draw_hops
from game.playfield.board.pieces import door_art, draw_doors, draw_tokens, piece
from game.playfield.board.pop_rings import draw_burst
from game.playfield.board.streams import draw_winds
from game.playfield.characters import CONFETTI, draw_emblem, player_colour
from game.timing import TICK
from game.ui.canvas import Canvas
from game.ui.clearance import Kept
from game.ui.easing import Point, between, clamp, overshoot
from game.ui.palette import CREAM, GOLD, INK, MINT, WHITE
from game.ui.vector import ROUND, dial_arc
from game.ui.widgets import wobble

BUBBLE = 1.16  # cells across
DIAL_STEPS = 36


@lru_cache(maxsize=256)
def _beat_ring(step: int, colour: str) -> str:
    arc = f'<path d="{dial_arc(step / DIAL_STEPS, 44)}" fill="none" {ROUND}'
    return f'{arc} stroke="{INK}" stroke-width="9"/>{arc} stroke="{colour}" stroke-width="5"/>'


def danger(run: Run) -> int:
    """Return 3 if the next move pops the bubble, down to 0 if none of the next three does."""
    return max(0, 4 - (run.course.pops_in or 4)) * (run.phase is RunPhase.FLYING)


def course_colour(run: Run) -> str:
    return MINT if run.course.reaches_exit else POP_COLOUR if run.near_pop else CREAM


def draw_next_shaft(canvas: Canvas, camera: Camera, board: Board, score: Score) -> None:
    """Draw a shaft that the bubble has yet to enter."""
    draw_doors(canvas, camera)
    draw_tokens(canvas, camera, board)
    draw_dew(canvas, camera, board, score)


def draw_door_sign(canvas: Canvas, camera: Camera) -> None:
    """While the exit is above the screen, point to it from the top edge, which no cursor reaches."""
    door, top = camera.frame.exit, camera.viewport.top
    x, y = camera.centre(door)
    if y < top:
        sign = canvas.clearance.place(FRect(0, 0, 108, 56).move_to(midtop=(x, top + 4)))
        x = sign.centerx
        canvas.panel(sign, INK, radius=28, edge=MINT)
        canvas.put(door_art(canvas, camera.frame, door, 44), (x - 21, sign.centery))
        canvas.icon("chevron", (x + 25, sign.centery + 3 * math.sin(canvas.ambient_time * 5)), 32, MINT, -90)


class RushBoard:
    def __init__(self, run: Run) -> None:
        self.glide = BubbleInterpolator(run)
        self._time = 0.0
        self._air = AirParticles(UP)
        self._begin_shaft()

    def _begin_shaft(self) -> None:
        self.sparks, self._trail = Particles(), BubbleTrail()
        self._jolts: dict[Cell, float] = {}  # when each token was last laid or hit

    def apply_events(self, run: Run, events: list[RunEvent], seconds: float) -> None:
        """Apply the events of the last `seconds` of the run's clock, which may be 0."""
        glide = self.glide
        if run.number != glide.run.number:
            self._begin_shaft()
        glide.update(run, events, seconds)
        for event in events:
            match event:
                case TokenLaid(_, action) | TokenLifted(action):
                    for cell in each_cell(action.cells):
                        self._jolts[cell] = self._time
                        self.sparks.burst(place_of(cell), (SPARKLE, FILM), 12, 4, 0.5)
                case SideFlipped(_, cell):
                    self._jolts[cell] = self._time
        for hop in glide.just_begun:
            self._jolts[hop.start] = self._time
        for pickup in glide.just_collected:
            splash(self.sparks, pickup)
        if glide.just_ended and run.phase is RunPhase.CLIMBING:
            self.sparks.burst(glide.place(), CONFETTI, 140, 15, 1.8, fall=1.2)
        elif glide.just_ended:
            self.sparks.burst(glide.place(), (DROPLET, DROPLET, FILM, SPARKLE), 64, 6, 2, fall=0.5)

    def update(self) -> None:
        glide = self.glide
        self._time += TICK
        quick = glide.hop and (glide.hop.push is not Push.AIR or glide.run.speed > 1)
        self._trail.update(glide.place() if quick else None, glide.chain)
        self._air.update(UP)
        self.sparks.update()

    def shake(self, canvas: Canvas) -> float:
        popped = self.glide.ended and self.glide.run.phase is RunPhase.BURST
        return 12 * wobble(canvas, self.glide.since_end + canvas.lag) if popped else 0

    def draw(self, canvas: Canvas, camera: Camera, under: Marks = None, over: Marks = None) -> None:
        """Draw all but the ledges and the bubble, with marks `under` and `over` the tokens."""
        board, now = self.glide.run.board, self._time + canvas.lag
        self._air.draw(canvas, camera, board)
        if under:
            under()
        draw_winds(canvas, camera, board)
        if (run := self.glide.run).open_to_orders:
            draw_hops(
                canvas, camera, (*self.glide.hops_left, *run.course.hops), course_colour(run), thin=True
            )
        draw_doors(canvas, camera)
        owned = run.laid if run.most_players > 1 else ()
        for laid in owned:
            colour = player_colour(canvas, laid.player)
            for cell in each_cell(laid.action.cells):
                canvas.panel(camera.square(cell).inflate(-4, -4), colour, opacity=0.6, radius=16, edge=colour)
        draw_tokens(canvas, camera, board, {cell: now - then for cell, then in self._jolts.items()})
        for laid in owned:
            corner = camera.square(laid.action.cell).inflate(-camera.size * 0.3, -camera.size * 0.3)
            draw_emblem(canvas, laid.player, corner.bottomleft, camera.size * 0.28)
        draw_dew(canvas, camera, board, self.glide.score)
        if run.open_to_orders:
            centre = camera.point(self.glide.place())
            canvas.clearance.keep(Kept.BUBBLE, camera.square(0).move_to(center=centre))
        if over:
            over()
        if run.open_to_orders:
            self._draw_course_marks(canvas, camera)
        self._trail.draw(canvas, camera.point, camera.size)
        self.sparks.draw(canvas, camera)

    def _draw_course_marks(self, canvas: Canvas, camera: Camera) -> None:
        """Mark how the course ends, and each side that it takes."""
        run = self.glide.run
        course, last = run.course, run.course.flights[-1]
        if course.reaches_exit:
            edge = between(camera.centre(last.hops[-1].start), camera.centre(last.cell), 0.6)
            canvas.put(piece(canvas, "star", camera.size * 0.7), edge)
        elif course.pops_in:
            draw_crash(canvas, camera, last.hops[-1].start, last.cell, course.pops_in)
        for cell, side in course.forks.items():
            box = camera.square(cell).inflate(-camera.size * 0.48, -camera.size * 0.48)
            box.move_ip(side * camera.size * 0.46, -camera.size * 0.2)
            canvas.panel(box, GOLD, radius=box.w, edge=INK)
            canvas.icon("chevron", box.center, box.w * 0.62, INK, 180 * (side is LEFT))
            canvas.hotspot(box.inflate(10, 10), AtFork(cell))
            canvas.clearance.keep(Kept.SIGN, box)
        if course.pops_in and camera.size > 60:
            draw_countdown(canvas, camera, last.cell, course.pops_in, pops=True)

    def draw_bubble(self, canvas: Canvas, camera: Camera, lag: float, at: Point | None = None) -> None:
        """`lag` is how far the run's clock has gone since its last tick."""
        glide, run, size = self.glide, self.glide.run, camera.size * BUBBLE
        x, y = at or camera.point(glide.place(lag))
        if run.phase is RunPhase.CLIMBING:
            draw_bubble(canvas, (x, y), size, Mood.CHEERING)
        elif glide.ended:
            draw_burst(canvas, (x, y), size, clamp((glide.since_end + lag) / 0.65))
        elif run.phase is RunPhase.BURST:
            draw_bubble(canvas, (x, y), size, Mood.FLINCHING, zoom=(1.1, 0.9))
        else:
            if step := round(glide.beat_share(lag) * DIAL_STEPS):
                colour = WHITE if course_colour(run) == CREAM else course_colour(run)
                canvas.put(canvas.shape(_beat_ring(step, colour), size * 1.3), (x, y), moving=True)
            fear = danger(run)
            x += fear**2 * 0.4 * math.sin(canvas.ambient_time * 46)
            pulse = 0.14 * wobble(canvas, glide.age + lag)
            grown = overshoot((glide.age + lag) * 3) if run.phase is RunPhase.READY else 1
            zoom = grown * (1 + pulse), grown * (1 - pulse)
            draw_bubble(canvas, (x, y), size, self._mood(fear), (0, -1), zoom)

    def _mood(self, fear: int) -> Mood:
        glide = self.glide
        if fear:
            return (
                Mood.WONDERING,
                Mood.WORRIED,
                Mood.WORRIED if glide.beat_share(0) < 0.5 else Mood.FLINCHING,
            )[fear - 1]
        blown = glide.hop and glide.hop.push is not Push.AIR
        return Mood.THRILLED if blown or glide.run.speed > 1 else Mood.CALM

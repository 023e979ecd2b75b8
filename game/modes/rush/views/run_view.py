"""The screen of a run, played or watched."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.engine.grid import Cell
from game.engine.rush.events import Feat, Rewarded, SlotFilled
from game.engine.rush.shafts import Shaft
from game.engine.rush.state import SHAFT_HEIGHT, Run, RunPhase
from game.engine.scoring import Score
from game.input.targets import AtCell
from game.language import N_, _, points_text
from game.modes.rush.cursor import RushCursor
from game.modes.rush.events import RunEvent
from game.modes.rush.session import ticks_to_start
from game.modes.rush.views.board import RushBoard, draw_door_sign, draw_next_shaft
from game.modes.rush.views.cursors import LiveCursors
from game.modes.rush.views.endless_tower import (
    RushCamera,
    between_towers,
    cloud_line,
    draw_cloud_bank,
    storey_pictures,
    theme_at,
)
from game.modes.rush.views.hands import RushHands
from game.modes.rush.views.hud import draw_best_height, draw_clock, stopwatch_place
from game.playfield.board.camera import Camera
from game.playfield.board.cursors import cursor_pictures, draw_beacon
from game.playfield.characters import (
    CONFETTI,
    player_colour,
)
from game.playfield.hud.buttons import draw_buttons
from game.playfield.hud.layout import HudLayout
from game.playfield.hud.readouts import draw_airship
from game.playfield.hud.score_counter import ScoreCounter
from game.playfield.hud.speech import draw_remarks
from game.playfield.hud.state import Button, Remark
from game.playfield.surroundings import draw_place
from game.timing import TICK, TICKS_A_SECOND
from game.ui.canvas import Canvas
from game.ui.clearance import Kept
from game.ui.easing import overshoot, slowing
from game.ui.glyphs import Glyphs
from game.ui.palette import GOLD, INK, WHITE
from game.ui.pictures import Picture
from game.ui.text import stamp

_CHEERS = {Feat.CLOSE_SHAVE: N_("Close shave!"), Feat.LONG_CHAIN: N_("What a chain!")}
_CHEER_SECONDS = 1.3


class RushHudState(NamedTuple):
    """What the screen shows beside the run itself."""

    glyphs: Glyphs
    buttons: Sequence[Button]
    menu: Sequence[Button]  # on the other side
    note: str = ""  # on the airship
    remarks: Sequence[Remark] = ()
    beacon: Cell | None = None
    people: Collection[int] = ()  # those who are shown where their tokens can go
    computers: Collection[int] = ()
    countdown: int = 0  # ticks
    running: bool = True  # whether the run's clock is


class RushView:
    def __init__(self, run: Run, best_height: int = 0) -> None:
        self.board = RushBoard(run)
        self.glide = self.board.glide
        self.cursors = LiveCursors()
        self.best_height = best_height
        self._camera = RushCamera(self.glide)
        self._counter = ScoreCounter(self.glide)
        self._hands = RushHands()
        self._ticks = 0
        self._cheer: tuple[str, int | None, float] = ("", None, -9)  # its words, whose it is, and when

    def apply_events(self, run: Run, events: list[RunEvent], *, ticked: bool) -> bool:
        """Apply the events, and return whether the best height has just been passed."""
        passed = 0 < self.best_height < run.height and self.glide.run.height <= self.best_height
        self.board.apply_events(run, events, TICK * ticked)
        self._counter.update()
        for event in events:
            if isinstance(event, SlotFilled):
                self._hands.filled(event.slot)
            elif isinstance(event, Rewarded) and event.feat in _CHEERS:
                self._cheer = _(_CHEERS[event.feat]), event.player, self._ticks * TICK
        if passed:
            self._cheer = _("Higher than ever!"), None, self._ticks * TICK
            self.board.sparks.burst(self.glide.place(), CONFETTI, 90, 12, 1.6, fall=1)
        return passed

    def update(self, cursors: Mapping[int, RushCursor]) -> None:
        self._ticks += 1
        self.board.update()
        self.cursors.update(cursors)
        self._hands.update()
        self._camera.update(self.cursors.rows if self.glide.run.open_to_orders else ())

    def camera(self, canvas: Canvas) -> Camera:
        return self._camera.camera(
            canvas, self.glide.run.board.frame, canvas.area, shake=self.board.shake(canvas)
        )

    def pictures(self, canvas: Canvas) -> list[Picture]:
        return storey_pictures(canvas, self.camera(canvas), self.glide.run.number)

    def later_pictures(self, canvas: Canvas) -> list[Picture]:
        """Return those of the next place, so that the climb into it never has to wait."""
        place = storey_pictures(canvas, self.camera(canvas), self.glide.run.number + 1)
        return [*cursor_pictures(canvas), *place]

    def draw(self, canvas: Canvas, hud: RushHudState) -> None:
        run, camera, layout = self.glide.run, self.camera(canvas), HudLayout.of(canvas)
        lag, bubble = canvas.lag * hud.running, None
        with canvas.through(camera.lens(canvas.scale)):
            if run.above:
                upper = self._camera.camera(canvas, run.above[1].board.frame, camera.viewport, storeys_up=1)
                self._draw_climb(canvas, camera, upper, run.above[1])
                bubble = between_towers(self.glide, camera, upper, lag) if self.glide.ended else None
            else:
                self._draw_shaft(canvas, camera, hud)
            self.board.draw_bubble(canvas, camera, lag, bubble)
        self._draw_objects(canvas, layout, hud, lag)
        self._counter.draw_multiplier(canvas, layout.airship)
        if run.open_to_orders:
            if hud.beacon is not None:
                draw_beacon(canvas, camera.centre(hud.beacon), camera.size, GOLD, canvas.time)
            self.cursors.draw_strays(canvas, camera, run, hud.people)
            with canvas.through(camera.lens(canvas.scale)):
                self.cursors.draw(canvas, camera, run)
        self._draw_cheer(canvas, layout)
        self._draw_countdown(canvas, layout, hud.countdown)

    def _draw_shaft(self, canvas: Canvas, camera: Camera, hud: RushHudState) -> None:
        run, theme, cursors = self.glide.run, theme_at(self.glide.run.number), self.cursors
        draw_place(canvas, camera, theme, run.board.obstacles)
        if run.number:
            draw_cloud_bank(canvas, camera.viewport, cloud_line(camera))
        canvas.hotspot(camera.box.clip(camera.viewport), lambda point: AtCell(camera.cell_at_point(point)))

        def under() -> None:
            self._counter.draw_flying(canvas, camera, HudLayout.of(canvas).airship)
            if run.open_to_orders:
                cursors.draw_spots(canvas, camera, run, hud.people)
            if 0 < (row := self.best_height - run.number * SHAFT_HEIGHT) <= SHAFT_HEIGHT:
                draw_best_height(canvas, camera, row)
            if hud.beacon is not None:
                camera.keep_clear(canvas, Kept.CHOICE, 1 << hud.beacon)

        ghosts = partial(cursors.draw_ghosts, canvas, camera, theme, run)
        self.board.draw(canvas, camera, under, ghosts if run.open_to_orders else None)
        draw_door_sign(canvas, camera)

    def _draw_climb(self, canvas: Canvas, lower: Camera, upper: Camera, shaft: Shaft) -> None:
        number, seam, area = self.glide.run.number, cloud_line(upper), upper.viewport
        if seam < area.bottom:
            with canvas.clipped(FRect(area.x, max(area.y, seam), area.w + 1, area.h + 1)):
                draw_place(canvas, lower, theme_at(number), self.glide.run.board.obstacles)
                self.board.draw(canvas, lower)
        if seam > area.top:
            with canvas.clipped(FRect(area.x, area.y, area.w + 1, seam - area.y + 1)):
                draw_place(canvas, upper, theme_at(number + 1), shaft.board.obstacles)
                dew = Score(shaft.dew | shaft.gold, shaft.gold)
                draw_next_shaft(canvas, upper, shaft.board, dew)
        draw_cloud_bank(canvas, area, seam)

    def _draw_objects(self, canvas: Canvas, layout: HudLayout, hud: RushHudState, lag: float) -> None:
        run, glide = self.glide.run, self.glide
        draw_airship(
            canvas,
            (layout.airship[0], layout.airship[1] + 40),
            points_text(self._counter.points),
            hud.note,
        )
        unseen_pop = run.phase is RunPhase.BURST and not glide.ended
        draw_clock(canvas, layout, run, glide.beat_share(lag), glide.age + lag, run.lives + unseen_pop)
        self._hands.draw(canvas, layout, run, self.cursors.cursors, hud.computers)
        draw_buttons(canvas, layout.buttons.move(0, -56).move_to(w=440), hud.buttons, hud.glyphs)
        right = FRect(layout.right.x + 84, layout.right.y + 556, layout.right.w - 84, 0)
        crowded = 3 in run.next_crew or 3 in run.crew
        menu = right.move_to(
            x=right.right - 250, y=layout.right.bottom - (280 if crowded else 90), w=250, h=204
        )
        draw_buttons(canvas, menu, hud.menu, hud.glyphs)
        draw_remarks(canvas, right.move_to(h=menu.top - right.top - 8), hud.remarks, hud.glyphs)

    def _draw_cheer(self, canvas: Canvas, layout: HudLayout) -> None:
        words, player, then = self._cheer
        if (age := self._ticks * TICK + canvas.lag - then) < _CHEER_SECONDS:
            foot = GOLD if player is None else player_colour(canvas, player)
            grown = overshoot(age * 5) if canvas.ambient_time else 1
            x, y = layout.airship  # under the score that it adds to, and off the shaft
            y += 220 - 20 * slowing(age) * bool(canvas.ambient_time)
            canvas.put_clear(stamp(canvas, words, 56, WHITE, INK, foot), (x, y), zoom=(grown, grown))

    def _draw_countdown(self, canvas: Canvas, layout: HudLayout, paused_for: int) -> None:
        """It is on the stopwatch, since this is the time to study the shaft."""
        seconds, rest = divmod(ticks_to_start(self.glide.run, paused_for) - 1, TICKS_A_SECOND)
        if 0 <= seconds < 3:
            grown = overshoot((1 - rest / TICKS_A_SECOND) * 4) if canvas.ambient_time else 1
            figure = stamp(canvas, str(seconds + 1), 170, WHITE, INK, GOLD)
            canvas.put(figure, stopwatch_place(layout), zoom=(grown, grown))

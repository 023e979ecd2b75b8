"""A shaft, shown whole in its act's place, with the run's readouts round it."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from game.audio.cues import Cue
from game.engine.board import Frame
from game.engine.events import Placed
from game.engine.expedition.events import NO_SLOT, RunEvent
from game.engine.expedition.rules import SHAFTS
from game.engine.expedition.state import Run
from game.engine.grid import UP
from game.engine.state import Phase
from game.input.targets import AtCell
from game.language import _
from game.modes.expedition.plans import Plan
from game.modes.expedition.views.acts import act_theme, next_keeper
from game.modes.expedition.views.gauges import draw_charms, draw_purse, draw_score, draw_track
from game.modes.expedition.views.hand import dishes, draw_hand, draw_pile
from game.modes.expedition.views.payoff import Payoff
from game.modes.expedition.views.playback import ShaftPlayback
from game.modes.expedition.views.topics import draw_card, draw_upgrade_mark
from game.modes.turns.views.board_sounds import play_clips
from game.playfield.board.board_view import BoardView
from game.playfield.board.camera import Camera
from game.playfield.hud.badges import draw_sunburst
from game.playfield.hud.layout import HudLayout
from game.playfield.messages import AIR
from game.playfield.surroundings import draw_place, place_pictures
from game.scenes.context import Context
from game.ui.canvas import Canvas
from game.ui.palette import GOLD, INK, WHITE
from game.ui.pictures import Picture
from game.ui.text import SIGN, stamp, write
from game.ui.widgets import wobble

_LARGEST_CELL = 84  # that leaves room for the readouts
_CALLED_CHAIN = 4  # hops


def shaft_camera(canvas: Canvas, frame: Frame, shake: float = 0) -> Camera:
    area, middle = canvas.area, ((frame.columns - 1) / 2, (frame.rows - 1) / 2)
    size = min(_LARGEST_CELL, area.h / frame.rows)
    return Camera.looking_at(canvas, frame, area, size, middle, (area.centerx + shake, area.centery))


class ShaftLayout(NamedTuple):
    left: FRect
    right: FRect

    @staticmethod
    def of(canvas: Canvas) -> ShaftLayout:
        sides, page = HudLayout.of(canvas), canvas.page
        left = FRect(sides.left.x, page.y, 470, page.h)
        return ShaftLayout(left, left.move_to(right=sides.right.right))

    def on_left(self, top: float, height: float) -> FRect:
        return FRect(self.left.x, self.left.y + top, self.left.w, height)

    def on_right(self, top: float, height: float) -> FRect:
        return self.on_left(top, height).move_to(x=self.right.x)

    @property
    def hand(self) -> FRect:
        return self.on_left(478, 118)


class ShaftView:
    def __init__(self, run: Run) -> None:
        self.run = self._goal = run  # as far as it has been seen, and as it is
        self.depth = run.shaft.layout.depth
        self.theme = act_theme(self.depth)
        self.playback = ShaftPlayback(run.shaft)
        self.board_view = BoardView(run.shaft.state, self.theme, playback=self.playback)
        self.payoff = Payoff()
        self._ticks = 0
        self._chain = 0, -9.0  # the latest chain's length, and when it last grew

    @property
    def is_finale(self) -> bool:
        return self.depth == SHAFTS - 1

    def add_play(self, after: Run, events: tuple[RunEvent, ...]) -> None:
        self._goal = after
        self.playback.add_play(after.shaft, events)

    def update(self, context: Context) -> None:
        playback, toll = self.playback, self.run.shaft.layout.toll
        owed, chain = playback.shaft.points < toll, playback.chain
        playback.speed = context.settings.animation_speed / 100
        self._ticks += 1
        play_clips(context, playback, self.board_view.update())
        self.payoff.update(playback.released, playback.chain, context.speaker)
        if playback.chain > chain:
            self._chain = playback.chain, self.payoff.time
        if owed and playback.shaft.points >= toll:
            context.speaker.play(Cue.TOLL_PAID)
            context.rumble(None, 0.6, 200)
        if not playback.behind:
            self.run = self._goal
        if self.run.status == "won" and self._ticks % 9 == 0:
            self.board_view.firework(self._ticks // 9)

    def camera(self, canvas: Canvas) -> Camera:
        return shaft_camera(canvas, self.playback.board.frame, self.board_view.shake(canvas))

    def pictures(self, canvas: Canvas) -> list[Picture]:
        return place_pictures(canvas, self.camera(canvas), self.theme)

    def draw_board(
        self, canvas: Canvas, under: Callable[[], None] | None = None, over: Callable[[], None] | None = None
    ) -> None:
        camera, playback, view = self.camera(canvas), self.playback, self.board_view

        def marks() -> None:
            for cell, piece in playback.shaft.upgraded:
                draw_upgrade_mark(canvas, piece.upgrade, camera.centre(cell), camera.size * 0.9)
            if over:
                over()

        def beneath() -> None:
            if under:
                under()
            self.payoff.draw(canvas, camera)

        draw_place(canvas, camera, self.theme, playback.board.obstacles, view.air.angle)
        canvas.hotspot(camera.box, lambda point: AtCell(camera.cell_at_point(point)))
        event = playback.clip and playback.clip.event
        from_hand = isinstance(event, Placed) and event.slot != NO_SLOT
        source = (
            dishes(ShaftLayout.of(canvas).hand)[event.slot].center
            if isinstance(event, Placed) and from_hand
            else None
        )
        view.draw(canvas, camera, beneath, marks, source)
        self._draw_chain(canvas, camera)

    def _draw_chain(self, canvas: Canvas, camera: Camera) -> None:
        """The count of a long chain grows on the tower's wall."""
        hops, then = self._chain
        age = self.payoff.time + canvas.lag - then
        if hops >= _CALLED_CHAIN and age < 1.2:
            size, centre = 110 + 6 * min(hops, 14), (camera.box.left - 6, camera.box.centery - 240)
            zoom = 1 + 0.25 * wobble(canvas, age)
            canvas.put(canvas.picture("hud/rosette", size), centre, zoom=(zoom, zoom))
            canvas.put(stamp(canvas, str(hops), size * 0.42, WHITE, INK, GOLD), centre)

    def draw_readouts(
        self, canvas: Canvas, plan: Plan | None = None, slot: int | None = None, player: int = 0
    ) -> None:
        layout, run, shaft = ShaftLayout.of(canvas), self.run, self.playback.shaft
        draw_track(canvas, layout.on_left(16, 72), run, self.depth)
        draw_score(canvas, layout.on_left(102, 350), shaft, self.payoff, plan)
        draw_hand(canvas, layout.hand, self.playback, slot, player)
        draw_pile(canvas, layout.on_left(616, 60), shaft.pile)
        if self.playback.air is not UP:
            write(
                canvas,
                _(AIR[self.playback.air]),
                (canvas.area.centerx, canvas.page.bottom - 30),
                SIGN,
                "center",
                floating=True,
            )
        draw_charms(canvas, layout.on_right(16, 100), run.charms, shaft, self.payoff, plan)
        found = shaft.coins * (run.shaft.phase not in (Phase.WON, Phase.LOST))
        draw_purse(
            canvas, layout.on_right(136, 64), run.lives, run.coins + found, self.payoff.jolt(canvas, "coins")
        )

    def draw_keeper(self, canvas: Canvas) -> FRect:
        """Draw the shaft's keeper, if it has one, and return the room that is left below.

        It stands above its card, and shakes once its toll is paid.
        """
        room, layout = ShaftLayout.of(canvas).on_right(214, 790), self.run.shaft.layout
        if not layout.keeper:
            return room
        keeper, where = next_keeper(self.run, self.depth)
        size, time = 300 if self.is_finale else 170, canvas.ambient_time
        paid = self.playback.shaft.points >= layout.toll
        centre = (
            room.centerx + 4 * math.sin(time * 30) * paid,
            room.y + size * 0.44 + 8 * math.sin(time * 1.6),
        )
        if self.is_finale and not canvas.look.high_contrast:
            draw_sunburst(canvas, centre, 460)
        keeper.draw(canvas, centre, size, zoom=1 + 0.3 * abs(self.payoff.jolt(canvas, layout.keeper)))
        card = FRect(room.x, room.y + size * 0.86, room.w, 250)
        bottom = draw_card(canvas, card, keeper, keeper.sentence(self.run.rules), where)
        return FRect(room.x, bottom + 12, room.w, room.bottom - bottom - 12)

"""Watching a game: step, scrub, and take over from any position."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import partial

from pygame import FRect

from game.input.party import Party
from game.intents import Command, Intent, Target
from game.language import _
from game.modes.turns.registry import game_name, mode_of
from game.modes.turns.seating import Seating, saved_seats
from game.modes.turns.views.board_sounds import advance_board
from game.modes.turns.views.hud.dishes import Dishes
from game.modes.turns.views.play_view import Billing, draw_place, draw_readouts
from game.playfield.board.board_view import BoardView
from game.playfield.board.bubble import bubble_art
from game.playfield.board.path_lines import draw_hops
from game.playfield.board.tracking import Tracking
from game.playfield.hud.layout import HudLayout
from game.scenes import routes
from game.scenes.context import Context
from game.scenes.menu_scene import Item, MenuScene
from game.scenes.routes import BACK, Transition, home
from game.storage.history import History, hops_of
from game.storage.metadata import Assist, GameMetadata
from game.timing import TICK
from game.ui.canvas import Canvas
from game.ui.easing import Point, clamp
from game.ui.palette import BREEZE, SOFT
from game.ui.text import SIGN, write
from game.ui.widgets import rows

_PAUSE_SECONDS = 0.6


@dataclass(frozen=True, slots=True)
class Scrub(Target):
    to: int


class ReplayScene(MenuScene):
    paints_scenery = True

    def __init__(self, context: Context, replay: routes.Replay) -> None:
        super().__init__(context)
        self._record = record = replay.record
        self._metadata = GameMetadata.of(record.extras)
        self._title = replay.title or game_name(self._metadata)
        self.theme = context.theme_for(mode_of(record, context.profile.folder))
        self.history = History.of(replace(self._metadata, redo=()).written_to(record))
        self.history.seek(replay.start)
        self._board_view = BoardView(self.history.state, self.theme, self.history.score)
        party = Party()
        party.lend_seats(saved_seats(record.setup, self._metadata))
        self._seating = Seating(record.setup, party, self._metadata.first)
        self._dishes = Dishes(self._board_view.playback, self._seating)
        self._tracking = Tracking(record.setup.board.frame, record.setup.first_cell, whole=True)
        self.playing = True
        self._waited = 0.0

    @property
    def animating(self) -> bool:
        return self.playing

    def items(self) -> list[list[Item]]:
        place = f"{len(self.history.steps)} / {len(self._record.actions)}"
        label, icon = (_("Pause"), "pause") if self.playing else (_("Play"), "play")
        return [
            [Item(key="play", label=label, icon=icon, choose=self._toggle)],
            [Item(key="step", label=_("Step"), value=place, step=self._step_by)],
            [
                Item(
                    key="take",
                    label=_("Take over from here"),
                    icon="pad",
                    enabled=not self.history.state.over,
                    choose=self._take_over,
                )
            ],
            [Item(key="back", label=_("Back"), icon="undo", choose=BACK)],
        ]

    def _toggle(self) -> None:
        if not self.history.undone:
            self._seek(0)
        self.playing = not self.playing

    def _seek(self, length: int) -> None:
        self.playing = False
        self.history.seek(length)
        self._board_view.playback.show(self.history.state, self.history.score)

    def _step_by(self, by: int) -> None:
        self._seek(max(0, len(self.history.steps) + min(by, 0)))
        if by > 0 and (step := self.history.redo()):
            self._board_view.playback.add(step)

    def _take_over(self) -> Transition:
        metadata = replace(self._metadata, assists=self._metadata.assists | {Assist.UNDO})
        return home(routes.Play(self.history.written_to(metadata.written_to(self._record))))

    def handle(self, intent: Intent) -> Transition | None:
        if isinstance(intent.target, Scrub) and intent.command in (Command.CLICK, Command.DRAG):
            self._seek(intent.target.to)
        elif intent.command in (Command.LEFT, Command.RIGHT):
            self.focus = "step"
        return super().handle(intent)

    def update(self) -> Transition | None:
        advance_board(self.context, self._board_view, self.history)
        self._seating.follow(self.history)
        if not self._board_view.playback.busy:
            self._waited += TICK * self._board_view.playback.speed
        if self.playing and self._waited > _PAUSE_SECONDS:
            self._waited = 0
            self._step_by(1)
            self.playing = bool(self.history.undone)
        return super().update()

    def leave(self) -> None:
        self.context.speaker.set_wind(0)

    def draw(self, canvas: Canvas) -> None:
        canvas.cast = self._seating.party.characters
        view, layout = self._board_view, HudLayout.of(canvas)
        camera = self._tracking.camera(canvas, view.shake(canvas))
        draw_place(canvas, camera, view)
        draw_readouts(
            canvas,
            layout,
            view,
            self._seating,
            Billing(self._title, self._metadata.par, ()),
            view.playback.score.points,
        )
        self._dishes.draw(canvas, layout)
        write(canvas, _("Replay"), layout.caption, SIGN)
        # Only the latest move, as an older one may seem to run through tokens that came after it.
        latest = [step for step in self.history.steps if step.after.moves == self.history.state.moves]
        seen = [] if view.playback.busy else hops_of(latest)
        trail = partial(draw_hops, canvas, camera, seen, BREEZE)
        view.draw(canvas, camera, under=trail, source=self._dishes.flight_source(layout))
        self._draw_timeline(canvas, layout.buttons.move_to(h=90))
        items, room = [item for (item,) in self.items()], layout.speech(beside_minimap=False)
        self.draw_items(
            canvas, items, rows(room.move_to(h=room.h - 90 * self._seating.dealt), len(items), 100, 8)
        )

    def _draw_timeline(self, canvas: Canvas, box: FRect) -> None:
        canvas.panel(box)
        track, count = box.inflate(-100, -76), len(self._record.actions)
        canvas.panel(track, SOFT, opacity=0.5)
        x = track.x + track.w * len(self.history.steps) / max(1, count)
        canvas.put(bubble_art(canvas, 60), (x, track.centery))

        def scrub(point: Point) -> Scrub:
            return Scrub(round(count * clamp((point[0] - track.x) / track.w)))

        canvas.hotspot(box, scrub)

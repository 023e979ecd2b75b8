"""A turn-based game as a recording, with a step for each action. Players can take over from any position."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.input.party import Party
from game.language import _
from game.modes.turns.routes import Play, Replay
from game.modes.turns.seating import Seating, saved_seats
from game.modes.turns.variant_lookup import game_name, variant_of, variants_in
from game.modes.turns.views.board_sounds import advance_board
from game.modes.turns.views.hud.readouts import GameHeading, draw_readouts
from game.modes.turns.views.hud.token_dishes import Dishes
from game.playfield.board.board_view import BoardView
from game.playfield.board.path_lines import draw_hops
from game.playfield.board.tracking import Tracking, scrolls
from game.playfield.hud.layout import HudLayout
from game.playfield.scenery.themes import theme_of
from game.playfield.surroundings import draw_place, place_pictures
from game.scenes.context import Context
from game.scenes.menu_scene import Item
from game.scenes.play.game import Recording
from game.scenes.routes import Transition, home
from game.storage.history import History, hops_of
from game.storage.metadata import Assist, GameMetadata
from game.timing import TICK
from game.ui.canvas import Canvas
from game.ui.palette import BREEZE
from game.ui.pictures import Picture
from game.ui.text import SIGN, write

_PAUSE_SECONDS = 0.6


class TurnRecording(Recording):
    def __init__(self, context: Context, replay: Replay) -> None:
        self.context, variants = context, variants_in(context.modes)
        self._record = record = replay.record
        self._metadata = GameMetadata.of(record.extras)
        self._title = replay.title or game_name(variants, self._metadata)
        self.theme = theme_of(
            variant_of(variants, record, context.profile.folder).world or context.settings.scenery
        )
        self.history = History.of(replace(self._metadata, redo=()).written_to(record))
        self.history.seek(replay.start)
        self._board_view = BoardView(self.history.state, self.theme, self.history.score)
        party = Party()
        party.seat_in_saved_game(saved_seats(record.setup, self._metadata))
        self._seating = Seating(record.setup, party, self._metadata.first)
        self._dishes = Dishes(self._board_view.playback, self._seating)
        self._tracking = Tracking(record.setup.board.frame, record.setup.first_cell, whole=True)
        self._waited = 0.0

    @property
    def length(self) -> int:
        return len(self._record.actions)

    @property
    def position(self) -> int:
        return len(self.history.steps)

    def items(self) -> list[Item]:
        label, over = _("Take over from here"), self.history.state.over
        return [Item(key="take", label=label, icon="pad", enabled=not over, choose=self._take_over)]

    def seek(self, position: int) -> None:
        self.history.seek(position)
        self._board_view.playback.show(self.history.state, self.history.score)

    def step(self, by: int) -> None:
        self.seek(max(0, self.position + min(by, 0)))
        if by > 0 and (step := self.history.redo()):
            self._board_view.playback.add(step)

    def _take_over(self) -> Transition:
        metadata = replace(self._metadata, assists=self._metadata.assists | {Assist.UNDO})
        return home(Play(self.history.written_to(metadata.written_to(self._record))))

    def update(self, playing: bool) -> None:
        advance_board(self.context, self._board_view, self.history)
        self._seating.follow(self.history)
        if not self._board_view.playback.busy:
            self._waited += TICK * self._board_view.playback.speed
        if playing and self._waited > _PAUSE_SECONDS:
            self._waited = 0
            self.step(1)

    def pictures(self, canvas: Canvas) -> Sequence[Picture]:
        return place_pictures(canvas, self._tracking.camera(canvas, canvas.area), self._board_view.theme)

    def draw(self, canvas: Canvas) -> tuple[FRect, FRect]:
        canvas.cast = self._seating.party.characters
        view, layout = self._board_view, HudLayout.of(canvas)
        camera = self._tracking.camera(canvas, canvas.area, view.shake(canvas))
        draw_place(canvas, camera, view.theme, view.playback.board.obstacles, view.air.angle)
        draw_readouts(
            canvas,
            layout,
            view,
            self._seating,
            GameHeading(self._title, self._metadata.par, ()),
            view.playback.score.points,
            small=scrolls(camera.frame),
        )
        self._dishes.draw(canvas, layout)
        write(canvas, _("Replay"), layout.caption, SIGN)
        # Only the latest move, as an older one may seem to run through tokens that came after it.
        latest = [step for step in self.history.steps if step.after.moves == self.history.state.moves]
        seen = [] if view.playback.busy else hops_of(latest)
        trail = partial(draw_hops, canvas, camera, seen, BREEZE)
        view.draw(canvas, camera, under=trail, source=self._dishes.flight_source(layout))
        room = layout.speech(beside_minimap=False)
        return layout.buttons.move_to(h=90), room.move_to(h=room.h - 90 * self._seating.dealt)

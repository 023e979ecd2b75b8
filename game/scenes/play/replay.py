"""Watching a game: step, scrub, and take over from any position."""

from __future__ import annotations

from dataclasses import dataclass, replace

from pygame import FRect

from game.intents import Command, Intent, Target
from game.language import _
from game.modes.registry import game_name, mode_of
from game.scenes.common import routes
from game.scenes.common.board_sounds import advance_board
from game.scenes.common.context import Context
from game.scenes.common.menu_scene import Item, MenuScene
from game.scenes.common.routes import BACK, Transition, home
from game.session.history import History, hops_of
from game.session.party import Party
from game.session.seating import Seating
from game.storage.metadata import Assist, GameMetadata
from game.timing import TICK
from game.ui.canvas import Canvas
from game.ui.easing import Point, clamp
from game.ui.palette import SOFT
from game.ui.widgets import rows
from game.view.board.board_view import BoardView
from game.view.board.path_lines import draw_hops
from game.view.hud import hand, sidebar
from game.view.hud.columns import around_board
from game.view.messages import with_par
from game.view.scenery.themes import theme_of

_PAUSE_SECONDS = 0.6


@dataclass(frozen=True, slots=True)
class Scrub(Target):
    to: int


class ReplayScene(MenuScene):
    def __init__(self, context: Context, replay: routes.Replay) -> None:
        super().__init__(context)
        self._record = record = replay.record
        self._metadata = GameMetadata.of(record.extras)
        self._title = replay.title or game_name(self._metadata)
        self.theme = theme_of(mode_of(record, context.profile.folder).world)
        self.history = History.of(replace(self._metadata, redo=()).written_to(record))
        self.history.seek(replay.start)
        self._board_view = BoardView(self.history.state, self.theme)
        party = Party()
        party.lend_seats(record.setup.players, self._metadata.computers)
        self._hand = hand.HandView(
            self._board_view.playback, Seating(record.setup, party, self._metadata.first)
        )
        self.playing = True
        self._waited = 0.0

    @property
    def lively(self) -> bool:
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
        self._board_view.playback.show(self.history.state)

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
        advance_board(self.context, self._board_view)
        if not self._board_view.playback.busy:
            self._board_view.blanks = self.history.blanks
            self._waited += TICK * self._board_view.playback.speed
        if self.playing and self._waited > _PAUSE_SECONDS:
            self._waited = 0
            self._step_by(1)
            self.playing = bool(self.history.undone)
        return super().update()

    def leave(self) -> None:
        self.context.speaker.set_wind(0)

    def draw(self, canvas: Canvas) -> None:
        playback = self._board_view.playback
        left, camera, right = around_board(canvas, playback.board.frame, self._board_view.shake(canvas))
        moves = _("Moves: {count}").format(count=playback.state.moves)
        hand.draw_title(canvas, left, self._title, with_par(moves, self._metadata.par))
        hand.draw_turn(canvas, left, None, _("Replay"))
        self._hand.draw_still(canvas, left)
        self._hand.draw_moving(canvas, left)
        seen = hops_of(self.history.steps[: -1 if playback.busy else None])
        self._board_view.draw(
            canvas, camera, lambda: draw_hops(canvas, camera, seen, SOFT), hand.flight_source(left, playback)
        )
        sidebar.draw_air(canvas, right, playback.air, self._board_view.air.angle)
        self._draw_timeline(canvas, FRect(right.x, right.y + 210, right.w, 100))
        items = [item for (item,) in self.items()]
        self.draw_items(canvas, items, rows(FRect(right.x, right.y + 330, right.w, 600), len(items), 108))

    def _draw_timeline(self, canvas: Canvas, box: FRect) -> None:
        canvas.panel(box)
        track, count = box.inflate(-80, -84), len(self._record.actions)
        canvas.panel(track, SOFT, opacity=0.5)
        x = track.x + track.w * len(self.history.steps) / max(1, count)
        canvas.put(canvas.art("bubble", 64), (x, track.centery))

        def scrub(point: Point) -> Scrub:
            return Scrub(round(count * clamp((point[0] - track.x) / track.w)))

        canvas.hotspot(box, scrub)

"""Watching a game: step, scrub, and take over from any position."""

from __future__ import annotations

from dataclasses import dataclass, replace

from pygame import FRect

from game.language import _
from game.scenes.kit import routes
from game.scenes.kit.context import Context
from game.scenes.kit.feedback import advance_stage
from game.scenes.kit.routes import BACK, Transition, home
from game.scenes.kit.scene import Item, Menu
from game.storage.details import Details
from game.table.history import History, hops_of
from game.table.intents import Command, Intent
from game.table.party import Party
from game.table.seating import Seating
from game.table.sitting import campaign_level
from game.view import hand, sidebar
from game.view.canvas import Canvas
from game.view.easing import TICK, Point, clamp
from game.view.layout import around_board
from game.view.palette import SOFT, theme_of
from game.view.paths import draw_hops
from game.view.stage import Stage
from game.view.widgets import rows
from game.view.words import game_name, with_par

_PAUSE_SECONDS = 0.6


@dataclass(frozen=True, slots=True)
class Scrub:
    to: int


class ReplayScene(Menu):
    def __init__(self, context: Context, replay: routes.Replay) -> None:
        super().__init__(context)
        self._record = record = replay.record
        self._details = Details.of(record.extras)
        self._title = replay.title or game_name(self._details)
        self.theme = theme_of((campaign_level(record) or ("",))[0])
        self.history = History(record.setup, record.actions)
        self.history.seek(replay.start)
        self._stage = Stage(self.history.state, self.theme)
        party = Party()
        party.lend_seats(record.setup.players, self._details.computers)
        self._hand = hand.HandView(self._stage.playback, Seating(record.setup, party, self._details.first))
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
        self._stage.playback.show(self.history.state)

    def _step_by(self, by: int) -> None:
        self._seek(max(0, len(self.history.steps) + min(by, 0)))
        if by > 0 and (step := self.history.redo()):
            self._stage.playback.add(step)

    def _take_over(self) -> Transition:
        details = replace(self._details, assists=self._details.assists | {"undo"}, redo=self.history.undone)
        extras = {**self._record.extras, **details.extras()}
        return home(routes.Play(replace(self._record, actions=self.history.actions, extras=extras)))

    def handle(self, intent: Intent) -> Transition | None:
        if isinstance(intent.target, Scrub) and intent.command in (Command.CLICK, Command.DRAG):
            self._seek(intent.target.to)
        elif intent.command in (Command.LEFT, Command.RIGHT):
            self.focus = "step"
        return super().handle(intent)

    def update(self) -> Transition | None:
        advance_stage(self.context, self._stage)
        if not self._stage.playback.busy:
            self._stage.blanks = self.history.blanks
            self._waited += TICK * self._stage.playback.speed
        if self.playing and self._waited > _PAUSE_SECONDS:
            self._waited = 0
            self._step_by(1)
            self.playing = bool(self.history.undone)
        return super().update()

    def leave(self) -> None:
        self.context.speaker.set_wind(0)

    def draw(self, canvas: Canvas) -> None:
        playback = self._stage.playback
        left, grid, right = around_board(canvas, playback.board.frame, self._stage.shake(canvas))
        moves = _("Moves: {count}").format(count=playback.state.moves)
        hand.draw_title(canvas, left, self._title, with_par(moves, self._details.par))
        hand.draw_turn(canvas, left, None, _("Replay"))
        self._hand.draw_still(canvas, left)
        self._hand.draw_moving(canvas, left)
        seen = hops_of(self.history.steps[: -1 if playback.busy else None])
        self._stage.draw(
            canvas, grid, lambda: draw_hops(canvas, grid, seen, SOFT), hand.flight_source(left, playback)
        )
        sidebar.draw_air(canvas, right, playback.air, self._stage.air.angle)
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

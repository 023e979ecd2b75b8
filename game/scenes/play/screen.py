"""Puts the play screen's views together."""

from __future__ import annotations

from functools import partial

from pygame import FRect

from game.engine.grid import each_cell
from game.language import _
from game.scenes.kit.context import Context
from game.scenes.play.helper import Helper
from game.scenes.play.narrator import Narrator
from game.storage.levels import Prompt
from game.table.intents import AtCell
from game.table.lessons import LESSONS, lesson_about
from game.table.preview import preview
from game.table.sitting import Sitting
from game.view import hand, sidebar
from game.view.callout import draw_callout
from game.view.canvas import Canvas
from game.view.cursors import Cursors, draw_beacon
from game.view.layout import Columns, around_board
from game.view.palette import GOLD, Theme
from game.view.pictures import Demo
from game.view.stage import Stage
from game.view.words import game_name, with_par


class Screen:
    def __init__(
        self, context: Context, sitting: Sitting, theme: Theme, helper: Helper, narrator: Narrator
    ) -> None:
        self._context = context
        self._sitting = sitting
        self._table = table = sitting.table
        self._helper = helper
        self._narrator = narrator
        self.stage = Stage(table.state, theme)
        self.cursors = Cursors(table, theme)
        self._hand = hand.HandView(self.stage.playback, table.seating)
        self._demos: dict[int, Demo] = {}

    @property
    def settled(self) -> bool:
        """Whether the picture has caught up with a game that goes on."""
        return not (self.stage.playback.busy or self._table.state.over)

    @property
    def _demo(self) -> Demo | None:
        aim = self._table.aims[self._table.leader]
        if aim.token is None or aim.choices:
            return None
        page = lesson_about(aim.token)
        if page not in self._demos:
            self._demos[page] = Demo(LESSONS[page].history(), self.stage.theme)
        return self._demos[page]

    def update(self) -> None:
        self.cursors.update()
        self._hand.update(self._table.aims[self._table.leader].slot if self.settled else None)
        if not self.stage.playback.busy:
            self.stage.blanks = self._table.history.blanks
        if (demo := self._demo) and not self._context.settings.reduced_motion:
            demo.update()

    def draw(self, canvas: Canvas) -> None:
        table, playback = self._table, self.stage.playback
        left, grid, right = layout = around_board(canvas, table.state.board.frame, self.stage.shake(canvas))
        details, shown = self._sitting.details, playback.state
        round_ = _("Round {number}").format(number=max(1, shown.turns.round))
        moves = _("Moves: {count}").format(count=shown.moves)
        hand.draw_title(
            canvas, left, game_name(details) if details.name else round_, with_par(moves, details.par)
        )
        hand.draw_turn(canvas, left, *self._narrator.turn())
        self._hand.draw(canvas, left, table.leader, table.aims[table.leader] if self.settled else None)
        self._draw_sidebar(canvas, right)

        canvas.hotspot(grid.box, lambda point: AtCell(grid.cell_under(point)))
        plans = partial(self.cursors.draw_plans, canvas, grid, self._context.settings.path_preview)
        self.stage.draw(canvas, grid, plans if self.settled else None, hand.flight_source(left, playback))
        if not table.state.over:
            self.cursors.draw(canvas, grid, self.settled)
        if self.settled and (cell := self._helper.beacon) is not None:
            draw_beacon(canvas, grid, cell, GOLD, canvas.time)
        elif self.settled and (prompt := self._sitting.prompt):
            self._draw_prompt(canvas, layout, prompt)

    def _draw_sidebar(self, canvas: Canvas, column: FRect) -> None:
        table, narrator = self._table, self._narrator
        aim, glyphs = table.aims[table.leader], self._context.glyphs(table.leader)
        sidebar.draw_air(canvas, column, self.stage.playback.air, self.stage.air.angle)
        if table.state.over:
            return
        remark = narrator.remark(self._context.settings.path_preview) if self.settled else None
        picture = sidebar.draw_card(canvas, column, *narrator.topic(), remark, glyphs)
        if aim.choices:
            sidebar.draw_choices(canvas, picture, aim)
        elif aim.laying_card and table.state.card:
            sidebar.draw_third_card(canvas, picture.inflate(-40, -100), table.state.card.face)
        elif demo := self._demo:
            with canvas.clipped(picture):
                demo.draw(canvas, picture)
        sidebar.draw_buttons(canvas, column, narrator.buttons(), glyphs)

    def _draw_prompt(self, canvas: Canvas, layout: Columns, prompt: Prompt) -> None:
        left, grid, right = layout
        state = self._table.state
        board = state.board
        places = {
            "hand": hand.hand_box(left),
            "queue": hand.bag_box(left),
            "air": sidebar.air_box(right),
            "bubble": grid.square(state.bubble),
        }
        if isinstance(prompt.at, str):
            target = places[prompt.at]
        else:
            target = grid.square(prompt.at)
            draw_beacon(canvas, grid, prompt.at, GOLD, canvas.time)
        path = {hop.end for leg in preview(state).path.legs for hop in leg.branch.hops}
        avoid = [
            (left, 3.0),
            (right.move_to(h=right.h * 0.3), 3.0),
            (right.move_to(h=right.h * 0.4).move_to(bottom=right.bottom), 3.0),
            (right, 3.0 if self._table.aims[self._table.leader].choices else 0.3),
            (grid.inner, 1.0),
            *((grid.square(cell), 30.0) for cell in (state.bubble, board.frame.exit)),
            *((grid.square(cell), 6.0) for cell in (*path, *each_cell(board.frame.inner & ~board.free(0)))),
        ]
        text = _(prompt.text) if self._sitting.world else prompt.text
        draw_callout(canvas, text, target, avoid, self._context.glyphs(self._table.leader))

"""Puts the play screen's views together."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from pygame import FRect

from game.engine.actions import REDRAW
from game.engine.foresight import swap_odds
from game.engine.grid import each_cell
from game.language import _
from game.scenes.kit.context import Context
from game.scenes.play.helper import Helper
from game.scenes.play.narrator import Narrator, topic
from game.storage.levels import Prompt
from game.table.aim import Aim
from game.table.intents import AtCell
from game.table.lessons import LESSONS, lesson_about
from game.table.preview import preview
from game.table.sitting import Sitting
from game.view import hand, sidebar
from game.view.backdrop import draw_far_bubbles
from game.view.callout import draw_callout
from game.view.canvas import Canvas
from game.view.cursors import Cursors, draw_beacon
from game.view.ground import Ground, Strip
from game.view.layout import Columns, around_board
from game.view.palette import GOLD, Theme
from game.view.pictures import Demo
from game.view.plans import Plan, draw_moving_plans, draw_still_plans, plans_of
from game.view.stage import Stage
from game.view.words import game_name, with_par

_SEAM = 8  # between a column and the edge of its strip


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
        self.cursors = Cursors(table)
        self.ground = Ground()
        self._hand = hand.HandView(self.stage.playback, table.seating)
        self._last_aim = replace(table.aims[table.leader])
        self._demos: dict[int, Demo] = {}

    @property
    def settled(self) -> bool:
        """Whether the picture has caught up with a game that goes on."""
        return not (self.stage.playback.busy or self._table.state.over)

    @property
    def _aim(self) -> Aim:
        """The aim that the sidebar explains. It does not run ahead of the animation."""
        return self._table.aims[self._table.leader] if self.settled else self._last_aim

    @property
    def _demo(self) -> Demo | None:
        aim = self._aim
        if aim.token is None or aim.choices:
            return None
        page = lesson_about(aim.token)
        if page not in self._demos:
            history = LESSONS[page].history()
            history.seek(1)  # with the token in place, which is all that a still picture can show
            self._demos[page] = Demo(history, self.stage.theme, muted=True)
        return self._demos[page]

    def update(self) -> None:
        self._last_aim = replace(self._aim)
        self.cursors.update()
        self._hand.update(self._table.aims[self._table.leader].slot if self.settled else None)
        if not self.stage.playback.busy:
            self.stage.blanks = self._table.history.blanks
        if (demo := self._demo) and not self._context.settings.reduced_motion:
            demo.update()

    def draw(self, canvas: Canvas) -> None:
        table, stage, demo = self._table, self.stage, self._demo
        left, grid, right = layout = around_board(canvas, table.state.board.frame, stage.shake(canvas))
        chosen = table.aims[table.leader].slot if self.settled else None
        plans = plans_of(table, self._context.settings.path_preview) if self.settled else []
        self.ground.draw(
            canvas,
            self._hand_strip(canvas, left, chosen),
            self._board_strip(canvas, layout, plans),
            self._sidebar_strip(canvas, right, demo),
        )
        draw_far_bubbles(canvas, clear_of=(left.left, right.right))
        if demo:
            with canvas.clipped(picture := sidebar.picture_box(right)):
                demo.stage.draw_moving(canvas, demo.grid(canvas, picture))
        self._hand.draw_moving(canvas, left, chosen)
        marks = partial(draw_moving_plans, canvas, grid, table, plans)
        stage.draw_moving(canvas, grid, marks, hand.flight_source(left, stage.playback))
        if not table.state.over:
            self.cursors.draw(canvas, grid, self.settled)
        if self.settled and (cell := self._helper.beacon) is not None:
            draw_beacon(canvas, grid, cell, GOLD, canvas.time)
        elif self.settled and (prompt := self._sitting.prompt):
            self._draw_prompt(canvas, layout, prompt)

    def _hand_strip(self, canvas: Canvas, column: FRect, chosen: int | None) -> Strip:
        table, details, shown = self._table, self._sitting.details, self.stage.playback.state
        turn = self._narrator.turn()

        def paint() -> None:
            round_ = _("Round {number}").format(number=max(1, shown.turns.round))
            moves = with_par(_("Moves: {count}").format(count=shown.moves), details.par)
            if details.name:
                hand.draw_title(canvas, column, game_name(details), moves)
            elif details.mode == "daily":
                hand.draw_title(canvas, column, game_name(details), f"{round_} · {moves}")
            else:
                hand.draw_title(canvas, column, round_, moves)
            hand.draw_turn(canvas, column, *turn)
            self._hand.draw_still(canvas, column, table.leader, chosen)

        key = self._hand.stillness(canvas.lag), turn, chosen, table.leader, table.party.computers
        return Strip(column.right + _SEAM, key, paint)

    def _board_strip(self, canvas: Canvas, layout: Columns, plans: list[Plan]) -> Strip:
        grid = layout.grid

        def paint() -> None:
            canvas.hotspot(grid.box, lambda point: AtCell(grid.cell_under(point)))
            self.stage.draw_still(canvas, grid)
            draw_still_plans(canvas, grid, self._table, plans)

        return Strip(layout.right.left - _SEAM, (self.stage.stillness, self._table.state, plans, grid), paint)

    def _sidebar_strip(self, canvas: Canvas, column: FRect, demo: Demo | None) -> Strip:
        table, narrator, picture = self._table, self._narrator, sidebar.picture_box(column)
        aim, glyphs, buttons = (
            self._aim,
            self._context.glyphs(table.leader),
            narrator.buttons(self._aim),
        )
        air = self.stage.playback.air, round(self.stage.air.angle / 5) * 5
        remark = narrator.remark(self._context.settings.path_preview) if self.settled else None

        def paint() -> None:
            sidebar.draw_air(canvas, column, *air)
            sidebar.draw_card(canvas, column, *topic(aim), remark, glyphs)
            if aim.choices:
                swaps = sum(action.verb is REDRAW for action in table.history.actions)
                sidebar.draw_choices(canvas, picture, aim, swap_odds(aim.state, swaps))
            elif aim.laying_card and aim.state.card:
                sidebar.draw_third_card(canvas, picture.inflate(-40, -100), aim.state.card.face)
            elif demo:
                demo.stage.draw_still(canvas, demo.grid(canvas, picture))
            sidebar.draw_buttons(canvas, column, buttons, glyphs)

        shown = [(button, glyphs(button.command)) for button in buttons]
        key = (
            aim.state,
            aim.token,
            aim.choices and aim.action,
            air,
            remark,
            shown,
            demo and demo.stage.stillness,
        )
        return Strip(canvas.area.right, key, paint)

    def _draw_prompt(self, canvas: Canvas, layout: Columns, prompt: Prompt) -> None:
        left, grid, right = layout
        state = self._table.state
        board = state.board
        places = {
            "hand": hand.slot_boxes(left)[self._table.aims[self._table.leader].slot or 0],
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
            (left.move_to(h=200), 2.0),
            *((box, 6.0) for box, token in zip(hand.slot_boxes(left), state.hand, strict=True) if token),
            (hand.bag_box(left).move_to(h=170), 6.0 if state.bag else 0.3),
            (right.move_to(h=right.h * 0.33), 3.0),
            (right.move_to(h=right.h * 0.4).move_to(bottom=right.bottom), 6.0),
            (right, 3.0 if self._table.aims[self._table.leader].choices else 0.3),
            (grid.inner, 5.0),
            *((grid.square(cell), 30.0) for cell in (state.bubble, board.frame.entrance, board.frame.exit)),
            *((grid.square(cell), 6.0) for cell in (*path, *each_cell(board.frame.inner & ~board.free(0)))),
        ]
        text = _(prompt.text) if self._sitting.world else prompt.text
        draw_callout(canvas, text, target, avoid, self._context.glyphs(self._table.leader))

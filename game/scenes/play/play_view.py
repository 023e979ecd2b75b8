"""Puts the play screen's views together."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from pygame import FRect

from game.engine.coming_turns import swap_odds
from game.engine.grid import each_cell
from game.engine.preview import preview
from game.language import _
from game.modes.active_game import ActiveGame
from game.modes.registry import game_name
from game.scenes.common.context import Context
from game.scenes.play.hud_model import HudModel, topic
from game.session.aim import Aim
from game.session.click_targets import AtCell
from game.session.guide_pages import GUIDE_PAGES, page_about
from game.session.hint_steps import Hints
from game.storage.levels import Prompt
from game.storage.levels.level import Landmark
from game.ui.canvas import Canvas
from game.ui.palette import GOLD
from game.view.board.aim_overlay import Plan, draw_moving_plans, draw_still_plans, plans_of
from game.view.board.board_view import BoardView
from game.view.board.cursors import CursorView, draw_beacon
from game.view.board.miniatures import Demo
from game.view.hud import hand, sidebar
from game.view.hud.callout import draw_callout
from game.view.hud.columns import Columns, around_board
from game.view.messages import with_par
from game.view.scenery.backdrop import draw_backdrop
from game.view.scenery.themes import Theme


class PlayView:
    def __init__(self, context: Context, game: ActiveGame, theme: Theme, hints: Hints, hud: HudModel) -> None:
        self._context = context
        self._game = game
        self._session = session = game.session
        self._hints = hints
        self._hud = hud
        self.board_view = BoardView(session.state, theme)
        self.cursors = CursorView(session)
        self._hand = hand.HandView(self.board_view.playback, session.seating)
        self._last_aim = replace(session.aims[session.leader])
        self._demos: dict[int, Demo] = {}

    @property
    def settled(self) -> bool:
        """Whether the picture has caught up with a game that goes on."""
        return not (self.board_view.playback.busy or self._session.state.over)

    @property
    def _aim(self) -> Aim:
        """The aim that the sidebar explains. It does not run ahead of the animation."""
        return self._session.aims[self._session.leader] if self.settled else self._last_aim

    @property
    def _demo(self) -> Demo | None:
        aim = self._aim
        if aim.token is None or aim.choices:
            return None
        page = page_about(aim.token)
        if page not in self._demos:
            history = GUIDE_PAGES[page].history()
            history.seek(1)  # with the token in place, which is all that a still picture can show
            self._demos[page] = Demo(history, self.board_view.theme, muted=True)
        return self._demos[page]

    def update(self) -> None:
        self._last_aim = replace(self._aim)
        self.cursors.update()
        self._hand.update(self._session.aims[self._session.leader].slot if self.settled else None)
        if not self.board_view.playback.busy:
            self.board_view.blanks = self._session.history.blanks
        if (demo := self._demo) and not self._context.settings.reduced_motion:
            demo.update()

    def draw(self, canvas: Canvas) -> None:
        session, board_view, demo = self._session, self.board_view, self._demo
        left, camera, right = layout = around_board(
            canvas, session.state.board.frame, board_view.shake(canvas)
        )
        chosen = session.aims[session.leader].slot if self.settled else None
        plans = plans_of(session, self._context.settings.path_preview) if self.settled else []
        draw_backdrop(canvas, board_view.theme)
        self._hand_strip(canvas, left, chosen)
        self._board_strip(canvas, layout, plans)
        self._sidebar_strip(canvas, right, demo)
        if demo:
            with canvas.clipped(picture := sidebar.picture_box(right)):
                demo.board_view.draw_moving(canvas, demo.camera(canvas, picture))
        self._hand.draw_moving(canvas, left, chosen)
        marks = partial(draw_moving_plans, canvas, camera, session, plans)
        board_view.draw_moving(canvas, camera, marks, hand.flight_source(left, board_view.playback))
        if not session.state.over:
            self.cursors.draw(canvas, camera, self.settled)
        if self.settled and (cell := self._hints.beacon) is not None:
            draw_beacon(canvas, camera, cell, GOLD, canvas.time)
        elif self.settled and (prompt := self._game.prompt):
            self._draw_prompt(canvas, layout, prompt)

    def _hand_strip(self, canvas: Canvas, column: FRect, chosen: int | None) -> None:
        session, metadata, shown = self._session, self._game.metadata, self.board_view.playback.state
        turn = self._hud.turn()

        def paint() -> None:
            round_ = _("Round {number}").format(number=max(1, shown.turns.round))
            moves = with_par(_("Moves: {count}").format(count=shown.moves), metadata.par)
            hand.draw_title(
                canvas,
                column,
                game_name(metadata),
                f"{round_} · {moves}" if shown.turns.round > 1 or shown.bag else moves,
            )
            hand.draw_turn(canvas, column, *turn)
            self._hand.draw_still(canvas, column, session.leader, chosen)

        paint()

    def _board_strip(self, canvas: Canvas, layout: Columns, plans: list[Plan]) -> None:
        camera = layout.camera

        def paint() -> None:
            canvas.hotspot(camera.box, lambda point: AtCell(camera.cell_at_point(point)))
            self.board_view.draw_still(canvas, camera)
            draw_still_plans(canvas, camera, self.board_view.theme, self._session, plans)

        paint()

    def _sidebar_strip(self, canvas: Canvas, column: FRect, demo: Demo | None) -> None:
        session, hud, picture = self._session, self._hud, sidebar.picture_box(column)
        aim, glyphs, buttons = (
            self._aim,
            self._context.glyphs(session.leader),
            hud.buttons(self._aim),
        )
        air = self.board_view.playback.air, round(self.board_view.air.angle / 5) * 5
        remark = hud.remark(self._context.settings.path_preview) if self.settled else None

        def paint() -> None:
            sidebar.draw_air(canvas, column, *air)
            sidebar.draw_card(canvas, column, *topic(aim), remark, glyphs)
            if aim.choices:
                sidebar.draw_choices(canvas, picture, aim, swap_odds(aim.state))
            elif aim.laying_card and aim.state.card:
                sidebar.draw_third_card(canvas, picture.inflate(-40, -100), aim.state.card.face)
            elif demo:
                demo.board_view.draw_still(canvas, demo.camera(canvas, picture))
            sidebar.draw_buttons(canvas, column, buttons, glyphs)

        paint()

    def _draw_prompt(self, canvas: Canvas, layout: Columns, prompt: Prompt) -> None:
        left, camera, right = layout
        state = self._session.state
        board = state.board
        places = {
            Landmark.HAND: hand.slot_boxes(left)[self._session.aims[self._session.leader].slot or 0],
            Landmark.QUEUE: hand.bag_box(left),
            Landmark.AIR: sidebar.air_box(right),
            Landmark.BUBBLE: camera.square(state.bubble),
        }
        if isinstance(prompt.at, Landmark):
            target = places[prompt.at]
        else:
            target = camera.square(prompt.at)
            draw_beacon(canvas, camera, prompt.at, GOLD, canvas.time)
        path = {hop.end for leg in preview(state).path.legs for hop in leg.branch.hops}
        avoid = [
            (left.move_to(h=200), 2.0),
            *((box, 6.0) for box, token in zip(hand.slot_boxes(left), state.hand, strict=True) if token),
            (hand.bag_box(left).move_to(h=170), 6.0 if state.bag else 0.3),
            (right.move_to(h=right.h * 0.33), 3.0),
            (right.move_to(h=right.h * 0.4).move_to(bottom=right.bottom), 6.0),
            (right, 3.0 if self._session.aims[self._session.leader].choices else 0.3),
            (camera.inner, 5.0),
            *((camera.square(cell), 30.0) for cell in (state.bubble, board.frame.entrance, board.frame.exit)),
            *((camera.square(cell), 6.0) for cell in (*path, *each_cell(board.frame.inner & ~board.free(0)))),
        ]
        draw_callout(canvas, prompt.text, target, avoid, self._context.glyphs(self._session.leader))

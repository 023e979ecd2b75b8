"""The play screen: the tower in its place, the board in the tower, and the HUD round them."""

from __future__ import annotations

from functools import partial

from pygame import FRect

from game.engine.bag import Token
from game.engine.grid import Cell
from game.input.targets import AtCell
from game.intents import AtButton, Command
from game.modes.turns.session import TurnSession
from game.modes.turns.views.aim_overlay import (
    Plan,
    draw_legal_cells,
    draw_plans,
    keep_aim_clear,
    plans_of,
)
from game.modes.turns.views.cursors import CursorView
from game.modes.turns.views.hud.bag_shelf import bag_centre
from game.modes.turns.views.hud.edge_marks import (
    draw_column_letters,
    draw_offscreen_bubble,
    draw_scroll_arrows,
)
from game.modes.turns.views.hud.minimap import draw_minimap
from game.modes.turns.views.hud.readouts import GameHeading, draw_readouts
from game.modes.turns.views.hud.token_dishes import Dishes
from game.modes.turns.views.hud.turn_token_buttons import draw_turn_uses
from game.modes.turns.views.route_arrows import draw_route
from game.playfield.board.board_view import BoardView
from game.playfield.board.camera import Camera
from game.playfield.board.cursors import draw_beacon
from game.playfield.board.path_lines import keep_path_clear
from game.playfield.board.tracking import Tracking, scrolls
from game.playfield.hud.buttons import draw_buttons, draw_round_buttons, draw_tray
from game.playfield.hud.layout import HudLayout
from game.playfield.hud.obstacle_cards import draw_obstacle_card
from game.playfield.hud.score_counter import ScoreCounter
from game.playfield.hud.speech import draw_refusal, draw_remarks
from game.playfield.hud.state import HudState
from game.playfield.scenery.themes import Theme
from game.playfield.scenery.tower import tower_pictures
from game.playfield.surroundings import draw_place, place_pictures
from game.storage.levels.level import Landmark
from game.ui.canvas import Canvas
from game.ui.clearance import Kept
from game.ui.easing import Point
from game.ui.glyphs import draw_glyph, glyph_width, is_mouse
from game.ui.palette import CREAM, GOLD, INK
from game.ui.pictures import Picture
from game.ui.text import SIGN, write


class PlayView:
    def __init__(self, session: TurnSession, theme: Theme, tracking: Tracking, heading: GameHeading) -> None:
        self._session = session
        self._heading = heading
        self.tracking = tracking
        self.board_view = BoardView(session.state, theme, session.history.score)
        self.counter = ScoreCounter(self.board_view.playback)
        self.cursors = CursorView(session)
        self.dishes = Dishes(self.board_view.playback, session.seating)

    @property
    def settled(self) -> bool:
        """Whether the animation has caught up with a game that is not over."""
        return not (self.board_view.playback.busy or self._session.state.over)

    def update(self) -> None:
        self.cursors.update()
        self.counter.update()
        self.dishes.update(self._session.aims[self._session.leader].slot if self.settled else None)

    def pictures(self, canvas: Canvas) -> list[Picture]:
        camera = self.tracking.camera(canvas, canvas.area)
        return place_pictures(canvas, camera, self.board_view.theme)

    def later_pictures(self, canvas: Canvas) -> list[Picture]:
        """A zoom must not wait for the pictures of the other view."""
        if not canvas.smooth:
            return []
        other = self.tracking.view(canvas, canvas.area, not self.tracking.whole)
        return tower_pictures(canvas, other, self.board_view.theme)

    def draw(self, canvas: Canvas, hud: HudState) -> None:
        session, view = self._session, self.board_view
        camera, layout = self.tracking.camera(canvas, canvas.area, view.shake(canvas)), HudLayout.of(canvas)
        plans = plans_of(session, self.cursors.pinging) if self.settled else []
        draw_place(canvas, camera, view.theme, view.playback.board.obstacles, view.air.angle)
        canvas.hotspot(camera.box.clip(camera.viewport), lambda point: AtCell(camera.cell_at_point(point)))
        self._draw_objects(canvas, layout, camera, hud, plans)
        view.draw(
            canvas,
            camera,
            partial(self._draw_under, canvas, camera, layout, plans),
            partial(self._draw_ways, canvas, camera, plans, hud),
            self.dishes.flight_source(layout),
            foresees=session.shows_path,
        )
        if session.seating.setup.drops:
            self.counter.draw_multiplier(canvas, layout.airship)
        if session.state.over:
            return
        with canvas.through(camera.lens(canvas.scale)):
            self.cursors.draw(canvas, camera, self.settled)
        if self.tracking.scrolling and not (self.tracking.sweeping or camera.zooming):
            draw_column_letters(canvas, camera)
            draw_offscreen_bubble(canvas, camera, view.playback.bubble)
            if is_mouse(hud.glyphs):
                draw_scroll_arrows(canvas, camera)
        if hud.points_at is not None:
            draw_beacon(canvas, *self._locate(layout, camera, hud.points_at), GOLD, canvas.time)
        if hud.refusal:
            player, text = hud.refusal
            draw_refusal(canvas, text, self.cursors.point_of(camera, player), camera.size)
        if hud.tray:
            draw_tray(canvas, layout, hud.tray, hud.glyphs)

    def _keep_choices_clear(self, canvas: Canvas, camera: Camera, hud: HudState) -> None:
        if self.settled:
            keep_aim_clear(canvas, camera, self._session.aims[self._session.leader])
        if hud.points_at is not None and not isinstance(hud.points_at, Landmark):
            camera.keep_clear(canvas, Kept.CHOICE, 1 << hud.points_at)

    def _draw_under(self, canvas: Canvas, camera: Camera, layout: HudLayout, plans: list[Plan]) -> None:
        session = self._session
        if plans:
            draw_legal_cells(canvas, camera, session.aims[session.leader])
        if session.seating.setup.drops:
            self.counter.draw_flying(canvas, camera, layout.airship)

    def _draw_ways(self, canvas: Canvas, camera: Camera, plans: list[Plan], hud: HudState) -> None:
        self._keep_choices_clear(canvas, camera, hud)
        keep_path_clear(canvas, camera, [(hop.start, hop.end) for hop in hud.route])
        if hud.route_alone:
            plans = [plan._replace(with_path=False) for plan in plans]
        draw_plans(canvas, camera, self.board_view.theme, self._session, plans)
        draw_route(canvas, camera, hud.route)

    def _draw_objects(
        self, canvas: Canvas, layout: HudLayout, camera: Camera, hud: HudState, plans: list[Plan]
    ) -> None:
        session, tall = self._session, scrolls(camera.frame)
        aim = session.aims[session.leader]
        draw_readouts(
            canvas,
            layout,
            self.board_view,
            session.seating,
            self._heading,
            self.counter.points,
            small=tall and self.tracking.whole,
        )
        self.dishes.draw(canvas, layout, session.leader)
        if session.rivals:
            self.dishes.draw_credit(canvas, layout)
        write(canvas, hud.caption, layout.caption, SIGN.tinted(hud.caption_colour), room=layout.left.w - 20)
        if self.settled and aim.token is Token.TURN:
            draw_turn_uses(canvas, layout.buttons, aim, hud.glyphs)
        else:
            draw_buttons(canvas, layout.buttons, hud.buttons, hud.glyphs)
        draw_round_buttons(
            canvas, layout.round_buttons, hud.glyphs, [Command.UNDO, Command.HINT, Command.PAUSE], hud.idle
        )
        if tall:
            self._draw_minimap(canvas, layout, camera, hud, plans)
        room = layout.speech(beside_minimap=tall or session.seating.dealt)
        if self.settled and aim.laying_card and aim.state.card:
            draw_obstacle_card(canvas, FRect(room.x + 10, room.y, 330, 110), aim.state.card.face)
            room = FRect(room.x, room.y + 124, room.w, room.h - 124)
        draw_remarks(canvas, room, hud.remarks, hud.glyphs)

    def _draw_minimap(
        self, canvas: Canvas, layout: HudLayout, camera: Camera, hud: HudState, plans: list[Plan]
    ) -> None:
        session, room = self._session, layout.minimap
        legs = plans[-1].previewed.path.legs if plans and plans[-1].with_path else ()
        order = sorted(session.party.present, key=lambda player: player == session.leader)
        cursors = {player: session.aims[player].cell for player in order}
        hops = list(dict.fromkeys(hop for leg in legs for hop in leg.branch.hops))
        if self.tracking.scrolling:
            draw_minimap(canvas, room, camera, self.board_view, hops, cursors)
        glyph = hud.glyphs(Command.ZOOM)
        icon_width = 0 if glyph == ("mouse", "") else 46  # a mouse's glyph is the icon already
        button = FRect(0, 0, glyph_width(canvas, glyph) + icon_width + 16, 64)
        button.center = room.centerx, room.bottom + 40
        canvas.panel(button, INK, radius=64, edge=CREAM)
        draw_glyph(canvas, glyph, (button.x + 8, button.centery), Command.ZOOM)
        if icon_width:
            canvas.icon("zoom", (button.right - 30, button.centery), 34, CREAM)
        canvas.hotspot(button, AtButton(Command.ZOOM))

    def _locate(self, layout: HudLayout, camera: Camera, thing: Cell | Landmark) -> tuple[Point, float]:
        """Return the middle and the size of what a tip or a hint points at."""
        session = self._session
        if thing is Landmark.HAND and (dishes := self.dishes.boxes(layout)):
            dish = dishes[session.aims[session.leader].slot or 0]
            return dish.center, dish.w * 0.8
        if thing is Landmark.QUEUE:
            return bag_centre(layout), 110
        if thing is Landmark.AIR:
            return layout.vane, 90
        return camera.centre(session.state.bubble if isinstance(thing, Landmark) else thing), camera.size

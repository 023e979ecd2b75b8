"""The middle of the editor: the tower being built, the bubble's path, and the cursor with its tool."""

from __future__ import annotations

from game.engine.grid import Cell, each_cell
from game.engine.preview import preview
from game.input.targets import AtCell
from game.modes.workshop.level_edits import Tool, can_paint, holds
from game.modes.workshop.session import EditSession
from game.modes.workshop.views.bench import tool_art
from game.modes.workshop.views.bench_layout import BOARD_ROOM
from game.modes.workshop.views.draft_board import draw_flaws, draw_pieces
from game.modes.workshop.views.words import flaw_text
from game.playfield.board.air import AirParticles
from game.playfield.board.bubble import Mood, draw_bubble
from game.playfield.board.camera import Camera, place_of
from game.playfield.board.cursors import brackets
from game.playfield.board.miniatures import Demo
from game.playfield.board.particles import SPARKLE, Particles
from game.playfield.board.path_lines import draw_coasting
from game.playfield.board.shaft import ledges
from game.playfield.hud.speech import draw_refusal
from game.playfield.scenery.backdrop import draw_backdrop
from game.playfield.scenery.themes import Theme
from game.playfield.scenery.tower import draw_tower
from game.playfield.surroundings import place_pictures
from game.storage.levels.draft import LevelDraft
from game.timing import TICK
from game.ui.canvas import Canvas
from game.ui.clearance import Kept
from game.ui.easing import approach
from game.ui.palette import DANGER, GOLD, WHITE
from game.ui.pictures import Picture

_LARGEST_CELL = 96
_REFUSAL_SECONDS = 2
_MOST_SPARKS = 4  # cells; more than that is a mirror or an undo, not a brush stroke


class EditorBoard:
    def __init__(self, session: EditSession, theme: Theme) -> None:
        self._session, self._theme = session, theme
        self._shown = session.draft
        self._air = AirParticles(session.draft.air)
        self._sparks = Particles()
        self._jolts: dict[Cell, float] = {}
        self._cursor = place_of(session.cursor)
        self._refusal = "", 0, 0.0  # its words, cell and time
        self._time = 0.0

    def camera(self, canvas: Canvas) -> Camera:
        frame, room = self._session.draft.board.frame, BOARD_ROOM.move(canvas.page.topleft)
        size = min(_LARGEST_CELL, room.w / frame.columns, room.h / frame.rows)
        return Camera.looking_at(
            canvas, frame, canvas.area, size, ((frame.columns - 1) / 2, -0.5), room.midbottom
        )

    def refuse(self, text: str) -> None:
        self._refusal = text, self._session.cursor, self._time

    def update(self) -> None:
        draft = self._session.draft
        self._time += TICK
        (x, y), goal = self._cursor, place_of(self._session.cursor)
        self._cursor = approach(x, goal[0], 0.5), approach(y, goal[1], 0.5)
        if draft is not self._shown:
            changed, self._shown = _changed_cells(self._shown, draft), draft
            self._jolts |= dict.fromkeys(changed, self._time)
            for cell in changed[:_MOST_SPARKS]:
                self._sparks.burst(place_of(cell), (SPARKLE, self._theme.block), 8, 3.6, 0.45)
        self._air.update(draft.air)
        self._sparks.update()

    def pictures(self, canvas: Canvas) -> list[Picture]:
        return place_pictures(canvas, self.camera(canvas), self._theme)

    def draw(self, canvas: Canvas, demo: Demo | None) -> None:
        draft, camera = self._session.draft, self.camera(canvas)
        draw_backdrop(canvas, self._theme, 0, self._air.angle, behind=camera)
        shown = (
            ledges(canvas, camera, self._theme, demo.board_view.playback.board.obstacles) if demo else None
        )
        draw_tower(canvas, camera, self._theme, shown)
        canvas.hotspot(camera.box, lambda point: AtCell(camera.cell_at_point(point)))
        if demo:
            demo.board_view.draw(canvas, camera)
            return
        now = self._time + canvas.lag
        self._air.draw(canvas, camera, draft.board)
        draw_pieces(
            canvas, camera, draft, self._theme, {cell: now - then for cell, then in self._jolts.items()}
        )
        camera.keep_clear(canvas, Kept.CHOICE, 1 << self._session.cursor)
        if draft.first_cell is not None:
            camera.keep_clear(canvas, Kept.BUBBLE, 1 << draft.first_cell)
        if not draft.findings:
            draw_coasting(canvas, camera, preview(draft.setup.start()), WHITE, labelled=True)
        if draft.first_cell is not None:
            mood = Mood.WORRIED if draft.findings else Mood.CALM
            draw_bubble(canvas, camera.centre(draft.first_cell), camera.size, mood)
        draw_flaws(canvas, camera, draft)
        self._sparks.draw(canvas, camera)

    def draw_cursor(self, canvas: Canvas) -> None:
        session, camera = self._session, self.camera(canvas)
        draft, cell, tool, centre = session.draft, session.cursor, session.tool, camera.point(self._cursor)
        fits = can_paint(draft, cell, tool)
        if tool is Tool.ERASER or not holds(draft, cell, tool, session.way):
            canvas.put(tool_art(canvas, tool, camera.size * 0.9, session.way), centre, 0.7 if fits else 0.3)
        canvas.put(canvas.shape(brackets(GOLD if fits else DANGER), camera.size * 1.22), centre)
        text, refused_at, then = self._refusal
        if refused_at != cell or self._time - then > _REFUSAL_SECONDS or not text:
            text = next((flaw_text(finding) for finding in draft.findings if finding.cells >> cell & 1), "")
        if text:
            draw_refusal(canvas, text, centre, camera.size)


def _changed_cells(before: LevelDraft, after: LevelDraft) -> list[Cell]:
    if before.size != after.size:
        return []
    frame, drops = after.board.frame, before.dew ^ after.dew | before.gold ^ after.gold
    cells = each_cell(frame.inner | frame.walls | 1 << frame.exit)
    return [cell for cell in cells if before.mark(cell) != after.mark(cell) or drops >> cell & 1]

"""The middle of the editor: the map being built, the selection, and the cursor with what it holds."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from pygame import FRect

from game.intents import Target
from game.modes.workshop import painting
from game.modes.workshop.brush import Brush, Use
from game.modes.workshop.session import EditSession
from game.modes.workshop.views.bench import tool_art
from game.modes.workshop.views.bench_layout import board_room
from game.modes.workshop.views.draft_board import draw_flaws
from game.playfield.board.camera import Camera
from game.playfield.board.cursors import brackets
from game.playfield.board.particles import SPARKLE, Particles
from game.playfield.hud.speech import draw_refusal
from game.playfield.scenery.themes import Theme
from game.storage.levels.draft import Place
from game.timing import TICK
from game.ui.canvas import Canvas
from game.ui.clearance import Kept
from game.ui.easing import Point, approach_point
from game.ui.palette import BREEZE, DANGER, GOLD, INK, WHITE

_REFUSAL_SECONDS = 2
_MOST_SPARKS = 4  # cells; more than that is a mirror or an undo, not a brush stroke


@dataclass(frozen=True, slots=True)
class AtPlace(Target):
    place: Place


class EditorBoard:
    def __init__(self, session: EditSession[Any], brush: Brush[Any]) -> None:
        self._session, self._kind, self._brush = session, session.kind, brush
        self._shown = session.draft
        self._sparks = Particles()
        self._changed_at: dict[Place, float] = {}
        self._cursor: Point = brush.cursor
        self._refusal = "", brush.cursor, 0.0  # its words, cell and time
        self._time = 0.0

    @property
    def theme(self) -> Theme:
        return self._kind.theme(self._session.draft)

    def camera(self, canvas: Canvas) -> Camera:
        room = board_room(self._kind.wide).move(canvas.page.topleft)
        return self._kind.camera(canvas, self._session.draft, room)

    def refuse(self, text: str) -> None:
        self._refusal = text, self._brush.cursor, self._time

    def update(self) -> None:
        draft, before, at = self._session.draft, self._shown, self._kind.pieces_at
        self._time += TICK
        self._cursor = approach_point(self._cursor, self._brush.cursor, 0.5)
        if draft is not before and draft.size == before.size:
            changed = [place for place in draft.marks if at(before, place) != at(draft, place)]
            self._changed_at |= dict.fromkeys(changed, self._time)
            for place in changed[:_MOST_SPARKS]:
                self._sparks.burst(place, (SPARKLE, self.theme.block), 8, 3.6, 0.45)
        self._shown = draft
        self._kind.update(draft)
        self._sparks.update()

    def draw(self, canvas: Canvas) -> None:
        camera, check, now = self.camera(canvas), self._session.check, self._time + canvas.lag
        canvas.clearance.keep(Kept.CHOICE, camera.square_at(self._brush.cursor))
        ages = {place: now - then for place, then in self._changed_at.items()}
        self._kind.draw(canvas, camera, self._session.draft, self.theme, ages)
        canvas.hotspot(camera.box, lambda point: AtPlace(camera.place_at(point)))
        draw_flaws(canvas, camera, (at for each in (*check.flaws, *check.warnings) for at in each.places))
        if corners := self._brush.corners:
            box = camera.square_at(corners[0]).union(camera.square_at(corners[1])).inflate(6, 6)
            fill, opacity = (INK, 0.6) if self._brush.load else (BREEZE, 0.25)
            canvas.panel(box, fill, opacity=opacity, radius=10, edge=WHITE)
        self._sparks.draw(canvas, camera)

    def draw_cursor(self, canvas: Canvas) -> None:
        brush, check, camera = self._brush, self._session.check, self.camera(canvas)
        centre, size, fits = camera.point(self._cursor), camera.size, True
        if brush.load:
            fits = self._draw_load(canvas, camera, brush.load.clip)
        elif brush.use in (Use.PAINT, Use.FILL):
            fits = not self._kind.refusal(self._session.draft, brush.cursor, brush.piece)
            if brush.piece not in brush.under_cursor:
                canvas.put(
                    tool_art(canvas, self._kind, brush.piece, size * 0.9), centre, 0.7 if fits else 0.3
                )
        canvas.put(canvas.shape(brackets(GOLD if fits else DANGER), size * 1.22), centre)
        if brush.use in (Use.FILL, Use.PICK):
            badge = FRect(0, 0, 48, 48).move_to(center=(centre[0] + size * 0.6, centre[1] - size * 0.6))
            canvas.panel(badge, INK, radius=24, edge=GOLD)
            canvas.icon(brush.use, badge.center, 30)
        text, refused_at, then = self._refusal
        if refused_at != brush.cursor or self._time - then > _REFUSAL_SECONDS or not text:
            text = next((e.text for e in (*check.flaws, *check.warnings) if brush.cursor in e.places), "")
        if text:
            draw_refusal(canvas, text, centre, size)

    def _draw_load(self, canvas: Canvas, camera: Camera, clip: painting.Clip) -> bool:
        """Return whether all of it can be put down here."""
        brush, draft, all_fit = self._brush, self._session.draft, True
        for (x, y), pieces in clip.items():
            square = camera.square_at((self._cursor[0] + x, self._cursor[1] + y))
            fits = painting.fits(self._kind, draft, (brush.cursor[0] + x, brush.cursor[1] + y), pieces)
            canvas.panel(square, BREEZE if fits else DANGER, opacity=0.45, radius=10)
            for piece in pieces:
                canvas.put(self._kind.art(canvas, piece, camera.size * 0.9), square.center, 0.9)
            all_fit &= fits
        return all_fit

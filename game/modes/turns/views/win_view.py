"""A won board, with the flight along its route and the score that is counted meanwhile."""

from __future__ import annotations

from dataclasses import replace

from pygame import FRect

from game.audio.cues import Cue, cue_for
from game.audio.effects import TOP_STEP
from game.engine.scoring import EXIT_POINTS, Pickup, Score
from game.engine.state import Phase
from game.language import _, points_text
from game.modes.turns.views.board_sounds import play_pickups
from game.modes.turns.views.flyover import Flyover
from game.playfield.board.board_view import BoardView
from game.playfield.board.camera import Camera
from game.playfield.board.path_lines import draw_hops
from game.playfield.hud.badges import draw_sunburst
from game.playfield.hud.layout import HudLayout
from game.playfield.hud.readouts import draw_airship
from game.playfield.hud.score_counter import ScoreCounter
from game.playfield.messages import moves_text
from game.playfield.scenery.themes import Theme
from game.playfield.surroundings import draw_place
from game.scenes.context import Context
from game.storage.history import History
from game.timing import TICK
from game.ui.canvas import Canvas
from game.ui.easing import Point, between
from game.ui.palette import CREAM, GOLD, SOFT
from game.ui.sprite import Sprite
from game.ui.text import LABEL, TAG, write
from game.ui.widgets import wobble

_FIREWORKS, _FIREWORK_TICKS = 10, 18
_ROW = 64
_ZOOM = 0.6  # on the door, where a graphics card draws
_SHADE = "#2a1478"


def _items(pickups: list[Pickup], *, home: bool) -> dict[str, tuple[str, int]]:
    """Return the parts of a score, each under its picture, with its name and its points."""

    def dew(name: str, *, golden: bool) -> tuple[str, int]:
        values = [each.points // each.multiplier for each in pickups if each.golden == golden]
        return f"{name} ×{len(values)}", sum(values)

    bonus = sum(each.points - each.points // each.multiplier for each in pickups)
    return {
        "pieces/dew": dew(_("Dew"), golden=False),
        "pieces/gold-dew": dew(_("Golden dew"), golden=True),
        "hud/rosette": (_("Chain bonus"), bonus),
        "pieces/star": (_("Home"), EXIT_POINTS * home),
    }


class WinView:
    def __init__(self, context: Context, history: History, theme: Theme) -> None:
        self._context, self._history = context, history
        self.flight = flight = Flyover(history)
        self._board_view = BoardView(flight.state, theme, playback=flight)
        self._counter = ScoreCounter(flight)
        final = _items([pickup for step in history.steps for pickup in step.haul.pickups], home=True)
        # The parts that this win has, and when each last grew.
        self._grown = {part: -9.0 for part in final if final[part][1] and history.setup.drops}
        self._time = 0.0
        if context.settings.reduced_motion:
            flight.skip()

    @property
    def _counted(self) -> dict[str, tuple[str, int]]:
        return _items(self.flight.collected, home=self.flight.since_home is not None)

    def update(self) -> None:
        flight, context, before = self.flight, self._context, self._counted
        self._time += TICK
        flight.speed = context.settings.animation_speed / 100
        for clip in self._board_view.update(self._history):
            # One scale rises over the whole route. The fanfare has just been heard.
            cue = cue_for(clip.event) if flight.since_home is None else Cue.CHEER
            context.speaker.play(cue, TOP_STEP * flight.flown // len(flight.hops) * (cue is not Cue.CHEER))
        play_pickups(context, flight.just_collected)
        self._counter.update()
        counted = self._counted
        self._grown |= {part: self._time for part in self._grown if counted[part] != before[part]}
        number, off = divmod(round((flight.since_home or 0) / TICK), _FIREWORK_TICKS)
        if not (off or flight.busy) and 0 < number <= _FIREWORKS:
            self._board_view.firework(number)

    def draw(self, canvas: Canvas, camera: Camera, *, still: bool = False) -> None:
        """A `still` has no sparks, and its dew is back in place."""
        flight, door = self.flight, camera.centre(self._history.state.bubble)
        view = self._board_view
        if still:
            view = BoardView(
                flight.state._replace(phase=Phase.WON), view.theme, Score.at_start(self._history.setup)
            )
        if canvas.smooth and flight.suspense and not still:
            camera = _closer(camera, door, 1 + _ZOOM * flight.suspense)
        draw_place(canvas, camera, view.theme, flight.board.obstacles, view.air.angle)
        light = 0 if still or canvas.look.high_contrast else flight.suspense
        if light:
            draw_sunburst(canvas, door, 400, alpha=light * 0.8)

        def path() -> None:
            if self._grown and not (still or flight.over):
                self._counter.draw_flying(canvas, camera, HudLayout.of(canvas).airship)
            draw_hops(canvas, camera, flight.hops[: flight.flown], GOLD)

        view.draw(canvas, camera, under=path, foresees=False)
        if not (still or flight.over):
            shade = _spotlight(canvas, door, camera.size)  # made with the screen, and not in mid-flight
            canvas.put(shade, canvas.area.center, light)

    def draw_count(self, canvas: Canvas) -> None:
        """Draw the airship that the points fly to, or that counts the moves."""
        ship = HudLayout.of(canvas).airship
        figure = points_text(self._counter.points) if self._grown else moves_text(self.flight.moves)
        draw_airship(canvas, ship, figure, "")
        if self._grown:
            self._counter.draw_multiplier(canvas, ship)

    def draw_items(self, canvas: Canvas, room: FRect) -> None:
        """List the parts of the score at the foot of the room."""
        if not self._grown:
            return
        sign = room.move_to(h=_ROW * len(self._grown) + 32).move_to(bottom=room.bottom)
        canvas.panel(sign)
        counted = self._counted
        for at, (picture, then) in enumerate(self._grown.items()):
            (name, points), y = counted[picture], sign.y + 16 + (at + 0.5) * _ROW
            bump = wobble(canvas, self._time - then)
            zoom = 1 + 0.6 * bump
            canvas.put(canvas.picture(picture, 56), (sign.x + 48, y), 1 if points else 0.4, (zoom, zoom))
            style, spot = LABEL.tinted(GOLD if points else SOFT), (sign.right - 24, y - 8 * bump)
            figure = write(canvas, points_text(points), spot, style, "midright", room=130)
            write(canvas, name, (sign.x + 86, y), TAG.tinted(CREAM), room=figure.left - sign.x - 96)


def _closer(camera: Camera, point: Point, zoom: float) -> Camera:
    """Return the camera zoomed in round a point, which stays where it is."""
    box = camera.box
    return replace(camera, shown=FRect(between(point, box.topleft, zoom), (box.w * zoom, box.h * zoom)))


def _spotlight(canvas: Canvas, centre: Point, cell: float) -> Sprite:
    """Return a shade over the whole window but for a pool of light. It is smooth, so it is made small."""

    def make() -> Sprite:
        (width, height), (x, y) = canvas.area.size, centre
        body = (
            f'<radialGradient id="g" gradientUnits="userSpaceOnUse" cx="{x}" cy="{y}" r="{cell * 2 + 220}">'
            f'<stop offset=".45" stop-color="{_SHADE}" stop-opacity="0"/>'
            f'<stop offset="1" stop-color="{_SHADE}" stop-opacity=".62"/></radialGradient>'
            f'<rect width="{width}" height="{height}" fill="url(#g)"/>'
        )
        small = canvas.pixels[0] // 8 + 1, canvas.pixels[1] // 8 + 1
        return Sprite.from_svg(body, (width, height), small).scaled(canvas.pixels)

    return canvas.cached(("spotlight", centre, cell), make)

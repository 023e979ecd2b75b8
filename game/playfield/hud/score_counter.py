"""The score as it is shown: points fly to it from where they were won, and it counts up as they land."""

from __future__ import annotations

import math
from typing import NamedTuple, Protocol

from game.engine.grid import Cell
from game.engine.scoring import TOP_MULTIPLIER, Pickup, Score
from game.language import points_text
from game.playfield.board.camera import Camera
from game.timing import TICK
from game.ui.canvas import Canvas
from game.ui.easing import Point, between, clamp, slowing
from game.ui.palette import GOLD, INK, WHITE
from game.ui.text import stamp
from game.ui.widgets import wobble

_HOVER, _FLIGHT = 0.3, 0.45  # seconds
_MULTIPLIER_SHOWN = 1.6


class Collector(Protocol):
    """The score as far as the animation has got."""

    bubble: Cell
    chain: int
    just_collected: list[Pickup]

    @property
    def score(self) -> Score: ...


class _Flying(NamedTuple):
    points: int
    cell: Cell
    born: float


class ScoreCounter:
    def __init__(self, playback: Collector) -> None:
        self._playback = playback
        self._time = 0.0
        self._flying: list[_Flying] = []
        self._known = self._shown = playback.score.points
        self._multiplier = 0, -math.inf  # the latest, and when

    @property
    def points(self) -> int:
        return self._shown

    def update(self) -> None:
        playback = self._playback
        self._time += TICK
        for pickup in playback.just_collected:
            self._launch(pickup.points, pickup.cell)
        if playback.chain and playback.score.drops:
            multiplier = min(playback.chain, TOP_MULTIPLIER)
            if multiplier != self._multiplier[0]:
                self._multiplier = multiplier, self._time
        rest = playback.score.points - self._known - sum(pickup.points for pickup in playback.just_collected)
        if rest > 0:  # the exit's
            self._launch(rest, playback.bubble)
        elif rest < 0:  # an undo
            self._flying, self._multiplier = [], (self._multiplier[0], -math.inf)
        self._known = playback.score.points
        self._flying = [each for each in self._flying if self._time - each.born < _HOVER + _FLIGHT]
        goal = self._known - sum(each.points for each in self._flying)
        self._shown = min(goal, self._shown + 10 * math.ceil((goal - self._shown) / 50))

    def _launch(self, points: int, cell: Cell) -> None:
        """Points that have yet to leave join the new ones, so that two labels never overprint."""
        if self._flying and self._time - self._flying[-1].born < _HOVER:
            points += self._flying.pop().points
        self._flying.append(_Flying(points, cell, self._time))

    def draw_multiplier(self, canvas: Canvas, airship: Point) -> None:
        now = self._time + canvas.lag
        multiplier, since = self._multiplier
        if multiplier > 1 and now - since < _MULTIPLIER_SHOWN:
            grown, centre = (
                1 + 0.35 * wobble(canvas, now - since),
                (airship[0] + 196, airship[1] + 92),
            )
            canvas.put(canvas.picture("hud/rosette", 96 + 10 * multiplier), centre, zoom=(grown, grown))
            canvas.put(stamp(canvas, f"×{multiplier}", 36 + 3 * multiplier, WHITE, INK), centre)

    def draw_flying(self, canvas: Canvas, camera: Camera, airship: Point) -> None:
        """They cross the board, so they are drawn before all that is on it."""
        for points, cell, born in self._flying:
            (x, y), age = camera.centre(cell), self._time + canvas.lag - born
            share = 0 if canvas.look.reduced_motion else clamp((age - _HOVER) / _FLIGHT) ** 2
            label = stamp(
                canvas, f"+{points_text(points)}", 40 + min(points // 100, 12) * 2, WHITE, INK, GOLD
            )
            x -= camera.size * 0.3 + label.width / canvas.scale / 2 * slowing(age / _HOVER)
            canvas.put(label, between((x, y + camera.size * 0.25), airship, share), 1.5 * (1 - share))

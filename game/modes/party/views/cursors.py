"""The players in a hall: a bracket round the cell where a press lands, and the character above it."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from functools import cache

from game.engine.party.orders import is_out_of_breath
from game.engine.party.state import Game
from game.modes.party.views.effects import draw_ring
from game.playfield.board.camera import Camera
from game.playfield.characters import Feeling, draw_character, player_colour
from game.timing import TICK
from game.ui.canvas import Canvas
from game.ui.easing import Point, between
from game.ui.palette import INK, WHITE
from game.ui.vector import ROUND
from game.ui.widgets import wobble

SIZE = 0.86  # of a cell
# Each seat has its own corner, so that two in one cell both show.
_CHARACTER_OFFSETS = (-0.62, 0.6), (0.62, 0.6), (-0.72, 0.3), (0.72, 0.3)
_FEELING_SECONDS, _HIGHLIGHT_SECONDS = 0.7, 0.5
_DISC = f'<circle cx="50" cy="50" r="48" fill="{INK}"/>'
_CORNERS = "M12 34V22Q12 12 22 12H34M66 12H78Q88 12 88 22V34M88 66V78Q88 88 78 88H66M34 88H22Q12 88 12 78V66"


@cache
def _bracket(colour: str, person: bool) -> str:
    strokes = ((INK, 19), (WHITE, 13), (colour, 9)) if person else ((INK, 10), (colour, 5))
    lines = (f'<path d="{_CORNERS}" stroke="{paint}" stroke-width="{width}"/>' for paint, width in strokes)
    return f'<g fill="none" {ROUND}>{"".join(lines)}</g>'


class HallCursors:
    def __init__(self) -> None:
        self._time = 0.0
        self._trailing: dict[int, Point] = {}  # a character flies a little behind its cursor
        self._feelings: dict[int, tuple[Feeling, float]] = {}  # and since when
        self._highlighted: dict[int, float] = {}

    def highlight(self, player: int) -> None:
        """Close a ring in on a player's cursor."""
        self._highlighted[player] = self._time

    def feel(self, player: int, feeling: Feeling) -> None:
        self._feelings[player] = feeling, self._time

    def update(self, places: Mapping[int, Point]) -> None:
        self._time += TICK
        for player in places.keys() - self._trailing.keys():
            self.highlight(player)
        self._trailing = {who: between(self._trailing.get(who, at), at, 0.35) for who, at in places.items()}

    def draw(
        self,
        canvas: Canvas,
        camera: Camera,
        game: Game,
        places: Mapping[int, Point],
        computers: Collection[int],
    ) -> None:
        size = camera.size
        for player in sorted(places, key=lambda player: player not in computers):  # people on top
            place, person = places[player], player not in computers
            feeling, since = self._feelings.get(player, (Feeling.CALM, -9))
            age = self._time + canvas.lag - since
            jolt = 0.16 * wobble(canvas, age) * (feeling is Feeling.WORKING)
            bracket = canvas.shape(_bracket(player_colour(canvas, player), person), size * 1.2)
            canvas.put(bracket, camera.point(place), zoom=(1 - jolt, 1 - jolt))
            if person and (waited := self._time - self._highlighted.get(player, -9)) < _HIGHLIGHT_SECONDS:
                draw_ring(place, player, 3.2, canvas, camera, 0.5 - 0.5 * waited / _HIGHLIGHT_SECONDS)
            if is_out_of_breath(game, player):
                feeling = Feeling.DIZZY
            elif age > _FEELING_SECONDS:
                behind = game.versus and game.in_finale and game.side_of(player) not in game.leaders
                feeling = Feeling.WORRIED if behind else Feeling.CALM
            (x, y), (across, up) = self._trailing.get(player, place), _CHARACTER_OFFSETS[player]
            centre = camera.point((x + across, y + up))
            draw_character(
                canvas,
                player,
                centre,
                size * SIZE,
                feeling,
                lean=3 * (place[0] - x),
                zoom=(1 + jolt, 1 - jolt),
            )
            if not person:
                badge = centre[0] + across * size * 0.5, centre[1] + size * 0.28
                canvas.put(canvas.shape(_DISC, size * 0.34), badge)
                canvas.icon("robot", badge, size * 0.22)

"""Each player's cursor in a turn-based game."""

from __future__ import annotations

import math
from collections.abc import Container
from typing import Protocol

from game.engine import State
from game.engine.grid import Cell
from game.engine.preview import preview
from game.input.party import Party
from game.modes.turns.party_aims import Aims
from game.playfield.board.camera import Camera, place_of
from game.playfield.board.cursors import (
    CURSOR_CHARACTER,
    Pings,
    brackets,
    character_corner,
    character_place,
    draw_cross,
)
from game.playfield.characters import (
    Feeling,
    draw_character,
    player_colour,
)
from game.timing import TICK
from game.ui.canvas import Canvas
from game.ui.clearance import Kept
from game.ui.easing import Point, approach_point, clamp
from game.ui.widgets import wobble

_SAD_SECONDS = 0.8
_ENDS = {"won": Feeling.HAPPY, "lost": Feeling.DIZZY}


class AimingSession(Protocol):
    aims: Aims
    party: Party

    @property
    def leader(self) -> int: ...

    @property
    def state(self) -> State: ...


class CursorView:
    def __init__(self, session: AimingSession) -> None:
        self._session = session
        self._time = 0.0
        self._places: dict[int, Point] = {}  # eased towards each player's cell
        self._pings = Pings()
        self._refusals: dict[int, float] = {}

    @property
    def pinging(self) -> list[int]:
        return self._pings.players(self._time)

    def point_of(self, camera: Camera, player: int) -> Point:
        return camera.point(self._places.get(player, place_of(self._session.aims[player].cell)))

    def ping(self, player: int, cell: Cell) -> None:
        self._pings.add(player, cell, self._time)

    def refuse(self, player: int) -> None:
        self._refusals[player] = self._time

    def update(self) -> None:
        self._time += TICK
        for player, aim in enumerate(self._session.aims):
            goal = place_of(aim.cell)
            self._places[player] = approach_point(self._places.get(player, goal), goal, 0.5)

    def draw(self, canvas: Canvas, camera: Camera, settled: bool, hidden: Container[int] = ()) -> None:
        """Draw the top layer. `settled` is whether the animation has caught up with the session."""
        session, now = self._session, self._time + canvas.lag
        leader = session.leader
        self._pings.draw(canvas, camera, now)
        shown = []
        for player in sorted(range(len(session.aims)), key=lambda player: player == leader):
            aim = session.aims[player]
            if player not in session.party.present or player in hidden:
                continue
            if len(session.party) == 1 and (aim.choices or aim.laying_card or not settled):
                continue  # there is no cell to pick, and nobody to point one out to
            if player != leader and aim.cell == aim.state.bubble and not aim.planned:
                continue  # it would only hide the bubble
            x, y = self.point_of(camera, player)
            x += 10 * wobble(canvas, now - self._refusals.get(player, -9))
            size = camera.size * (1.22 if player == leader else 1.05)
            size *= 1 + round(2 * math.sin(canvas.ambient_time * 5)) / 60 * (player == leader)
            alpha = 1 if player == leader or aim.planned else 0.6
            canvas.put(canvas.shape(brackets(player_colour(canvas, player)), size), (x, y), alpha)
            if (
                settled
                and aim.acting
                and aim.planned
                and aim.action
                and preview(aim.state, aim.action).reason
            ):
                draw_cross(canvas, (x, y), camera.size)
            camera.keep_clear(canvas, Kept.CHOICE, 1 << aim.cell, 0.7)
            shown.append(player)
        for player in reversed(shown) if len(session.party) > 1 else ():  # the leader gets the nearest place
            self._draw_character(canvas, camera, player, settled)

    def _draw_character(self, canvas: Canvas, camera: Camera, player: int, settled: bool) -> None:
        """Its place is found at the cursor's goal, so that it does not dodge things on the way there."""
        goal, at = camera.centre(self._session.aims[player].cell), self.point_of(camera, player)
        beside, view = camera.size + CURSOR_CHARACTER * 0.7, camera.viewport
        corners = (character_corner(player ^ turn, goal, beside) for turn in range(4))
        # One whose cursor is out of view waits at the edge.
        x, y = character_place(canvas, *((x, clamp(y, view.top + 36, view.bottom - 36)) for x, y in corners))
        centre, feeling = (x + at[0] - goal[0], y + at[1] - goal[1]), self._feeling(player, settled)
        draw_character(canvas, player, centre, CURSOR_CHARACTER, feeling, lean=(goal[0] - at[0]) / 12)

    def _feeling(self, player: int, settled: bool) -> Feeling:
        """None of these tells where the bubble will go, as the path may be turned off."""
        if self._time - self._refusals.get(player, -9) < _SAD_SECONDS:
            return Feeling.SAD
        return _ENDS.get(self._session.state.status, Feeling.CALM) if settled else Feeling.WORKING

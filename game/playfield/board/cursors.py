"""The players' cursors and pings, and the arrows of a choice of side."""

from __future__ import annotations

import math
from functools import lru_cache

from pygame import FRect

from game.engine.actions import STEER
from game.engine.grid import Cell
from game.engine.preview import preview
from game.input.targets import AtAction
from game.modes.turns.aim import Aim
from game.modes.turns.session import TurnSession
from game.playfield.board.camera import ANGLES, STEPS, Camera, place_of
from game.playfield.board.pieces import tokens_on
from game.playfield.characters import player_colour
from game.playfield.hud.badges import draw_badge
from game.timing import TICK
from game.ui.canvas import Canvas
from game.ui.easing import Point, approach, clamp, slowing, spring
from game.ui.palette import DANGER, INK, WHITE
from game.ui.vector import ROUND

_PING_SECONDS = 2.5
_RING = '<circle cx="50" cy="50" r="46" fill="none" stroke="{}" stroke-width="5" opacity="{:.2f}"/>'


@lru_cache(maxsize=16)
def brackets(colour: str) -> str:
    corners = (
        '<path d="M8 32V22Q8 8 22 8H32M68 8H78Q92 8 92 22V32M92 68V78Q92 92 78 92H68M32 92H22Q8 92 8 78V68"'
    )
    return (
        f'<g fill="none" {ROUND}>{corners} stroke="{INK}" stroke-width="14"/>'
        f'{corners} stroke="{colour}" stroke-width="8"/></g>'
    )


def draw_beacon(canvas: Canvas, centre: Point, size: float, colour: str, seconds: float) -> None:
    """Draw rings spreading from a thing of this size, to catch the eye."""
    for share in (0.25,) if canvas.look.reduced_motion else (seconds * 1.1 % 1, (seconds * 1.1 + 0.5) % 1):
        share = round(share * 24) / 24  # few steps, so few sprites
        ring = _RING.format(colour, 1 - share)
        canvas.put(canvas.shape(ring, size * (1 + 1.2 * slowing(share))), centre)


def badge_corner(player: int, centre: Point, size: float) -> Point:
    """Each player has a corner of the cursor, so that badges on one cell do not hide each other."""
    x, y = centre
    return x + size * (0.55 if player % 2 else -0.55), y + size * (0.5 if player > 1 else -0.5)


class Pings:
    """The cell that each player last pointed out, which is marked for a while."""

    def __init__(self) -> None:
        self._latest: dict[int, tuple[Cell, float]] = {}

    def add(self, player: int, cell: Cell, now: float) -> None:
        self._latest[player] = cell, now

    def players(self, now: float) -> list[int]:
        return [player for player, (_, then) in self._latest.items() if now - then < _PING_SECONDS]

    def draw(self, canvas: Canvas, camera: Camera, now: float) -> None:
        for player in self.players(now):
            cell, then = self._latest[player]
            draw_beacon(canvas, camera.centre(cell), camera.size, player_colour(canvas, player), now - then)


class CursorView:
    def __init__(self, session: TurnSession) -> None:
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
            x, y = self._places.get(player, goal)
            self._places[player] = approach(x, goal[0], 0.5), approach(y, goal[1], 0.5)

    def draw(self, canvas: Canvas, camera: Camera, settled: bool) -> None:
        """Draw what goes over everything. `settled` is whether the picture has caught up with the session."""
        session, now = self._session, self._time + canvas.lag
        leader = session.leader
        self._pings.draw(canvas, camera, now)
        for player in sorted(range(len(session.aims)), key=lambda player: player == leader):
            aim = session.aims[player]
            if player not in session.party.present:
                continue
            if len(session.party) == 1 and (aim.choices or aim.laying_card or not settled):
                continue  # there is no cell to pick, and nobody to point one out to
            if player != leader and aim.cell == aim.state.bubble and not aim.planned:
                continue  # it would only hide the bubble
            x, y = self.point_of(camera, player)
            x += 10 * spring(now - self._refusals.get(player, -9)) if canvas.ambient_time else 0
            size = camera.size * (1.22 if player == leader else 1.05)
            size *= 1 + round(2 * math.sin(canvas.ambient_time * 5)) / 60 * (player == leader)
            alpha = 1 if player == leader or aim.planned else 0.6
            canvas.put(canvas.shape(brackets(player_colour(canvas, player)), size), (x, y), alpha)
            if (
                settled
                and aim.acting
                and aim.planned
                and aim.action
                and preview(session.state, aim.action).reason
            ):
                canvas.icon("cross", (x, y), camera.size * 0.5, DANGER)
            if len(session.party) > 1:
                corner = badge_corner(player, (x, y), size)
                # One whose cursor is out of view waits at the edge.
                corner = corner[0], clamp(corner[1], canvas.area.top + 26, canvas.area.bottom - 26)
                draw_badge(canvas, player, corner, min(44, camera.size * 0.6), alpha)
        if settled:
            self._draw_sides(canvas, camera, session.aims[leader])

    def _draw_sides(self, canvas: Canvas, camera: Camera, aim: Aim) -> None:
        x, y = camera.centre(aim.state.bubble)
        for side in (choice for choice in aim.choices if choice.verb is STEER):
            chosen = side == aim.action
            # What lies beside the bubble decides the choice, so there the arrow keeps to the cell's edge.
            shy = tokens_on(aim.state.board) >> aim.state.bubble + side.way & 1
            reach, width = (0.56, 0.46) if shy else (1.05, 0.85)
            reach = camera.size * (reach + 0.06 * math.sin(canvas.ambient_time * 6))
            box = FRect(0, 0, camera.size * width, camera.size * width)
            box.center = x + STEPS[side.way][0] * reach, y + STEPS[side.way][1] * reach
            colour = player_colour(canvas, self._session.leader)
            canvas.panel(
                box, colour if chosen else INK, opacity=1, radius=box.w, edge=WHITE if chosen else colour
            )
            canvas.icon("chevron", box.center, box.w * 0.6, INK if chosen else colour, ANGLES[side.way] - 90)
            canvas.hotspot(box.union(camera.square(aim.state.bubble + side.way)), AtAction(side))

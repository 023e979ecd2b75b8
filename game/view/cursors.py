"""The players' cursors and pings, and the arrows of a choice of side."""

from __future__ import annotations

import math
from functools import lru_cache

from game.engine.actions import STEER
from game.engine.grid import Cell
from game.table.aim import Aim
from game.table.preview import preview
from game.table.table import Table
from game.view.badges import draw_badge
from game.view.canvas import Canvas
from game.view.easing import TICK, Point, approach, slowing, spring
from game.view.grid import ANGLES, STEPS, Grid, place_of
from game.view.palette import DANGER, INK, PLAYER_COLOURS, WHITE
from game.view.sprites import ROUND

PING_SECONDS = 1.4


@lru_cache(maxsize=16)
def _brackets(colour: str) -> str:
    corners = (
        '<path d="M8 32V22Q8 8 22 8H32M68 8H78Q92 8 92 22V32M92 68V78Q92 92 78 92H68M32 92H22Q8 92 8 78V68"'
    )
    return (
        f'<g fill="none" {ROUND}>{corners} stroke="{INK}" stroke-width="13"/>'
        f'{corners} stroke="{colour}" stroke-width="7"/></g>'
    )


def draw_beacon(canvas: Canvas, grid: Grid, cell: Cell, colour: str, seconds: float) -> None:
    """Draw rings spreading from a cell, to catch the eye."""
    ring = canvas.shape(
        f'<circle cx="50" cy="50" r="46" fill="none" stroke="{colour}" stroke-width="5"/>', grid.size * 2.4
    )
    for share in (0.25,) if canvas.look.reduced_motion else (seconds * 1.1 % 1, (seconds * 1.1 + 0.5) % 1):
        spread = 0.4 + 0.6 * slowing(share)
        canvas.put(ring, grid.centre(cell), 1 - share, (spread, spread))


class Cursors:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._time = 0.0
        self._places: dict[int, Point] = {}  # eased towards each player's cell
        self._pings: dict[int, tuple[Cell, float]] = {}
        self._refusals: dict[int, float] = {}

    def ping(self, player: int, cell: Cell) -> None:
        self._pings[player] = cell, self._time

    def refuse(self, player: int) -> None:
        self._refusals[player] = self._time

    def update(self) -> None:
        self._time += TICK
        for player, aim in enumerate(self._table.aims):
            goal = place_of(aim.cell)
            x, y = self._places.get(player, goal)
            self._places[player] = approach(x, goal[0], 0.5), approach(y, goal[1], 0.5)

    def draw(self, canvas: Canvas, grid: Grid, settled: bool) -> None:
        """Draw what goes over everything. `settled` is whether the picture has caught up with the table."""
        table, now = self._table, self._time + canvas.lag
        for player, (cell, then) in self._pings.items():
            if now - then < PING_SECONDS:
                draw_beacon(canvas, grid, cell, PLAYER_COLOURS[player], now - then)
        for player in sorted(range(len(table.aims)), key=lambda player: player == table.leader):
            aim = table.aims[player]
            if len(table.party) == 1 and (aim.choices or aim.laying_card or not settled):
                continue  # there is no cell to pick, and nobody to point one out to
            x, y = grid.point(self._places.get(player, place_of(aim.cell)))
            x += 10 * spring(now - self._refusals.get(player, -9)) if canvas.sway else 0
            size = grid.size * (1.22 if player == table.leader else 1.05)
            pulse = 1 + 0.03 * math.sin(canvas.sway * 5) * (player == table.leader)
            alpha = 1 if player == table.leader or aim.planned else 0.45
            canvas.put(canvas.shape(_brackets(PLAYER_COLOURS[player]), size), (x, y), alpha, (pulse, pulse))
            if settled and aim.acting and aim.action and preview(table.state, aim.action).reason:
                canvas.icon("cross", (x, y), grid.size * 0.5, DANGER)
            if len(table.party) > 1:  # each has a corner, so that badges on one cell do not hide each other
                corner = x + size * (0.55 if player % 2 else -0.55), y + size * (0.5 if player > 1 else -0.5)
                draw_badge(canvas, player, corner, 40, alpha)
        if settled:
            self._draw_sides(canvas, grid, table.aims[table.leader])

    def _draw_sides(self, canvas: Canvas, grid: Grid, aim: Aim) -> None:
        x, y = grid.centre(aim.state.bubble)
        for side in (choice for choice in aim.choices if choice.verb is STEER):
            chosen = side == aim.action
            reach = grid.size * (1.05 + 0.06 * math.sin(canvas.sway * 6))
            box = grid.square(0).inflate(-grid.size * 0.15, -grid.size * 0.15)
            box.center = x + STEPS[side.way][0] * reach, y + STEPS[side.way][1] * reach
            colour = PLAYER_COLOURS[self._table.leader]
            canvas.panel(
                box, colour if chosen else INK, opacity=1, radius=box.w, edge=WHITE if chosen else colour
            )
            canvas.icon("chevron", box.center, box.w * 0.6, INK if chosen else colour, ANGLES[side.way] - 90)
            canvas.hotspot(box, side)

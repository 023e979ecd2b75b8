"""What the players are aiming: legal cells, cursors, ghosts, paths, pings and the choice of side."""

from __future__ import annotations

import math
from functools import lru_cache

from game.engine import Action, legal_actions
from game.engine.actions import CARD, OBSTACLE, PLACED, STEER
from game.engine.grid import Cell, each_cell, whole_row
from game.engine.state import Phase
from game.table.aim import Aim
from game.table.preview import preview
from game.table.spots import legal_cells
from game.table.table import Table
from game.view.air import draw_stream
from game.view.badges import draw_badge
from game.view.canvas import Canvas
from game.view.easing import TICK, Point, approach, slowing, spring
from game.view.grid import ANGLES, STEPS, Grid, place_of
from game.view.palette import BREEZE, DANGER, INK, PLAYER_COLOURS, WHITE, Theme
from game.view.paths import draw_forecast
from game.view.shaft import draw_obstacles
from game.view.sprites import ROUND
from game.view.tokens import token_art

PING_SECONDS = 1.4
_ACTORS_SHOWN = 5


@lru_cache(maxsize=16)
def _legal_mark(colour: str) -> str:
    return (
        f'<rect x="5" y="5" width="90" height="90" rx="14" fill="{BREEZE}" fill-opacity=".1"/>'
        f'<circle cx="50" cy="50" r="7" fill="{colour}" stroke="{INK}" stroke-width="4" opacity=".85"/>'
    )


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
    def __init__(self, table: Table, theme: Theme) -> None:
        self._table = table
        self._theme = theme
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

    def draw_plans(self, canvas: Canvas, grid: Grid, with_paths: bool) -> None:
        """Draw what goes under the bubble: the leader's aim in full, and the others' plans."""
        table = self._table
        leader = table.leader
        self._draw_legal(canvas, grid, table.aims[leader], PLAYER_COLOURS[leader])
        for player in sorted(range(len(table.aims)), key=lambda player: player == leader):
            aim, leads = table.aims[player], player == leader
            if not (leads or (aim.planned and aim.action)):
                continue
            outlook = preview(table.state, aim.action)
            colour = PLAYER_COLOURS[player] if len(table.party) > 1 else WHITE
            if outlook.action and outlook.stream:
                draw_stream(canvas, grid, outlook.stream, outlook.action.way, PLAYER_COLOURS[player])
            if outlook.action:
                alpha = 0.3 if outlook.reason else 0.85 if leads else 0.6
                self._draw_ghost(canvas, grid, outlook.action, outlook.covers, alpha)
            if with_paths and (leads or not outlook.reason):
                several = leads and len(table.party) > 1
                actors = table.seating.coming_up(table.state, _ACTORS_SHOWN) if several else []
                if leads and table.state.phase is Phase.SIDE:  # the way not chosen, too
                    draw_forecast(canvas, grid, preview(table.state), colour, labelled=False)
                draw_forecast(canvas, grid, outlook, colour, actors=actors, labelled=leads)

    def _draw_legal(self, canvas: Canvas, grid: Grid, aim: Aim, colour: str) -> None:
        cells = legal_cells(aim.state, aim.token) if aim.token else 0
        if aim.laying_card:
            cells = sum(whole_row(action.row) for action in legal_actions(aim.state)) & aim.state.board.open
        mark = canvas.shape(_legal_mark(colour), grid.size)
        for cell in each_cell(cells):
            canvas.put(mark, grid.centre(cell))

    def _draw_ghost(self, canvas: Canvas, grid: Grid, action: Action, covers: int, alpha: float) -> None:
        if action.verb in (OBSTACLE, CARD):
            draw_obstacles(canvas, grid, self._theme, covers & ~grid.frame.doorsteps, alpha * 0.8)
            for cell in each_cell(covers & grid.frame.doorsteps):
                canvas.put(canvas.art("blank", grid.size), grid.centre(cell))
        elif action.verb in PLACED:
            art = token_art(canvas, PLACED[action.verb], grid.size * 0.9, action.way, canvas.sway)
            canvas.put(art, grid.centre(action.cell), alpha)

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
            canvas.put(canvas.shape(_brackets(PLAYER_COLOURS[player]), size), (x, y), zoom=(pulse, pulse))
            if settled and aim.acting and aim.action and preview(table.state, aim.action).reason:
                canvas.icon("cross", (x, y), grid.size * 0.5, DANGER)
            if len(table.party) > 1:  # each has a corner, so that badges on one cell do not hide each other
                corner = x + size * (0.55 if player % 2 else -0.55), y + size * (0.5 if player > 1 else -0.5)
                draw_badge(canvas, player, corner, 40)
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

"""What the players are aiming: the legal cells, and each plan's ghost, stream and path."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from game.engine import legal_actions
from game.engine.actions import CARD, OBSTACLE, PLACED
from game.engine.grid import each_cell, whole_row
from game.engine.state import Phase
from game.table.preview import Preview, preview
from game.table.spots import legal_cells
from game.table.table import Table
from game.view.air import draw_band, draw_streaks
from game.view.canvas import Canvas
from game.view.grid import Grid
from game.view.palette import BREEZE, INK, PLAYER_COLOURS, WHITE
from game.view.paths import draw_coasting, draw_move, draw_old_course
from game.view.shaft import draw_obstacles
from game.view.tokens import token_art


@lru_cache(maxsize=16)
def _legal_mark(colour: str) -> str:
    return (
        f'<rect x="5" y="5" width="90" height="90" rx="14" fill="{BREEZE}" fill-opacity=".12"/>'
        f'<circle cx="50" cy="50" r="9" fill="{colour}" stroke="{INK}" stroke-width="4" opacity=".85"/>'
    )


class Plan(NamedTuple):
    player: int
    outlook: Preview
    leads: bool
    path_colour: str  # empty: no path is shown


def plans_of(table: Table, with_paths: bool) -> list[Plan]:
    """Return the plans of those who have made one, and last the leader's."""
    leader, plans = table.leader, []
    for player, aim in sorted(enumerate(table.aims), key=lambda pair: pair[0] == leader):
        if player == leader or (aim.planned and aim.action):
            outlook = preview(table.state, aim.action)
            colour = PLAYER_COLOURS[player] if len(table.party) > 1 else WHITE
            shown = with_paths and (player == leader or not outlook.reason)
            plans.append(Plan(player, outlook, player == leader, colour if shown else ""))
    return plans


def draw_still_plans(canvas: Canvas, grid: Grid, table: Table, plans: list[Plan]) -> None:
    for player, outlook, leads, path_colour in plans:
        if leads:
            _draw_legal(canvas, grid, table)
        if outlook.action:
            draw_band(canvas, grid, outlook.stream, outlook.action.way, PLAYER_COLOURS[player])
        if path_colour:
            draw_move(canvas, grid, outlook, path_colour)
    for plan in plans:
        _draw_ghost(canvas, grid, plan)


def draw_moving_plans(canvas: Canvas, grid: Grid, table: Table, plans: list[Plan]) -> None:
    for player, outlook, leads, path_colour in plans:
        if outlook.action and outlook.stream:
            draw_streaks(canvas, grid, outlook.stream, outlook.action.way, PLAYER_COLOURS[player])
        if not path_colour:
            continue
        if leads and table.state.phase is Phase.SIDE:  # the way not chosen, too
            draw_coasting(canvas, grid, preview(table.state), path_colour)
        elif leads:
            draw_old_course(canvas, grid, preview(table.state), outlook)
        several = leads and len(table.party) > 1
        actors = table.seating.coming_up(table.state, outlook.path.legs[-1].move) if several else []
        draw_coasting(canvas, grid, outlook, path_colour, actors, labelled=leads)


def _draw_legal(canvas: Canvas, grid: Grid, table: Table) -> None:
    aim = table.aims[table.leader]
    cells = legal_cells(aim.state, aim.token) if aim.token else 0
    if aim.laying_card:
        cells = sum(whole_row(action.row) for action in legal_actions(aim.state)) & aim.state.board.open
    mark = canvas.shape(_legal_mark(PLAYER_COLOURS[table.leader]), grid.size)
    for cell in each_cell(cells):
        canvas.put(mark, grid.centre(cell))


def _draw_ghost(canvas: Canvas, grid: Grid, plan: Plan) -> None:
    action, covers = plan.outlook.action, plan.outlook.covers
    alpha = 0.3 if plan.outlook.reason else 0.85 if plan.leads else 0.6
    if action and action.verb in (OBSTACLE, CARD):
        draw_obstacles(canvas, grid, canvas.theme, covers & ~grid.frame.doorsteps, alpha * 0.8)
        for cell in each_cell(covers & grid.frame.doorsteps):
            canvas.put(canvas.art("blank", grid.size), grid.centre(cell))
    elif action and action.verb in PLACED:
        art = token_art(canvas, PLACED[action.verb], grid.size * 0.9, action.way)
        canvas.put(art, grid.centre(action.cell), alpha)

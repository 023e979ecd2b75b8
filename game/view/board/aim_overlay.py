"""What the players are aiming: the legal cells, and each plan's ghost, stream and path."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from game.engine import legal_actions
from game.engine.actions import CARD, OBSTACLE, PLACED
from game.engine.grid import each_cell, whole_row
from game.engine.preview import Preview, preview
from game.engine.state import Phase
from game.session.ranked_placements import legal_cells
from game.session.turn_session import TurnSession
from game.ui.canvas import Canvas
from game.ui.palette import BREEZE, INK, WHITE
from game.view.board.air import draw_band, draw_streaks
from game.view.board.camera import Camera
from game.view.board.path_lines import draw_coasting, draw_move, draw_old_course
from game.view.board.pieces import token_art
from game.view.board.shaft import draw_obstacles
from game.view.player_colours import PLAYER_COLOURS
from game.view.scenery.themes import Theme


@lru_cache(maxsize=16)
def _legal_mark(colour: str) -> str:
    return (
        f'<rect x="5" y="5" width="90" height="90" rx="14" fill="{BREEZE}" fill-opacity=".12"/>'
        f'<circle cx="50" cy="50" r="9" fill="{colour}" stroke="{INK}" stroke-width="4" opacity=".85"/>'
    )


class Plan(NamedTuple):
    player: int
    previewed: Preview
    leads: bool
    path_colour: str  # empty: no path is shown


def plans_of(session: TurnSession, with_paths: bool) -> list[Plan]:
    """Return the plans of those who have made one, and last the leader's."""
    leader, plans = session.leader, []
    for player, aim in sorted(enumerate(session.aims), key=lambda pair: pair[0] == leader):
        if player == leader or (aim.planned and aim.action):
            previewed = preview(session.state, aim.action)
            colour = PLAYER_COLOURS[player] if len(session.party) > 1 else WHITE
            shown = with_paths and (player == leader or not previewed.reason)
            plans.append(Plan(player, previewed, player == leader, colour if shown else ""))
    return plans


def draw_still_plans(
    canvas: Canvas, camera: Camera, theme: Theme, session: TurnSession, plans: list[Plan]
) -> None:
    for player, previewed, leads, path_colour in plans:
        if leads:
            _draw_legal(canvas, camera, session)
        if previewed.action:
            draw_band(canvas, camera, previewed.stream, previewed.action.way, PLAYER_COLOURS[player])
        if path_colour:
            draw_move(canvas, camera, previewed, path_colour)
    for plan in plans:
        _draw_ghost(canvas, camera, theme, plan)


def draw_moving_plans(canvas: Canvas, camera: Camera, session: TurnSession, plans: list[Plan]) -> None:
    for player, previewed, leads, path_colour in plans:
        if previewed.action and previewed.stream:
            draw_streaks(canvas, camera, previewed.stream, previewed.action.way, PLAYER_COLOURS[player])
        if not path_colour:
            continue
        if leads and session.state.phase is Phase.SIDE:  # the way not chosen, too
            draw_coasting(canvas, camera, preview(session.state), path_colour)
        elif leads:
            draw_old_course(canvas, camera, preview(session.state), previewed)
        several = leads and len(session.party) > 1
        actors = session.seating.coming_up(session.state, previewed.path.legs[-1].move) if several else []
        draw_coasting(canvas, camera, previewed, path_colour, actors, labelled=leads)


def _draw_legal(canvas: Canvas, camera: Camera, session: TurnSession) -> None:
    aim = session.aims[session.leader]
    cells = legal_cells(aim.state, aim.token) if aim.token else 0
    if aim.laying_card:
        cells = sum(whole_row(action.row) for action in legal_actions(aim.state)) & aim.state.board.open
    mark = canvas.shape(_legal_mark(PLAYER_COLOURS[session.leader]), camera.size)
    for cell in each_cell(cells):
        canvas.put(mark, camera.centre(cell))


def _draw_ghost(canvas: Canvas, camera: Camera, theme: Theme, plan: Plan) -> None:
    action, covers = plan.previewed.action, plan.previewed.covers
    alpha = 0.3 if plan.previewed.reason else 0.85 if plan.leads else 0.6
    if action and action.verb in (OBSTACLE, CARD):
        draw_obstacles(canvas, camera, theme, covers & ~camera.frame.doorsteps, alpha * 0.8)
        for cell in each_cell(covers & camera.frame.doorsteps):
            canvas.put(canvas.art("blank", camera.size), camera.centre(cell))
    elif action and action.verb in PLACED:
        art = token_art(canvas, PLACED[action.verb], camera.size * 0.9, action.way)
        canvas.put(art, camera.centre(action.cell), alpha)

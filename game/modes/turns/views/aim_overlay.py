"""What the players are aiming: the legal cells, each one's ghost, and the path of the one who acts."""

from __future__ import annotations

import math
from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

from pygame import FRect

from game.engine import Action, legal_actions
from game.engine.actions import CARD, OBSTACLE, PLACED
from game.engine.events import Hop
from game.engine.flight import POPS
from game.engine.grid import Cells, each_cell, whole_row
from game.engine.preview import Preview, preview
from game.input.targets import AtAction
from game.modes.turns.aim import Aim
from game.modes.turns.ranked_placements import legal_cells
from game.modes.turns.session import TurnSession
from game.modes.turns.views.side_arrows import arrow_box, draw_side_arrow
from game.playfield.board.camera import Camera
from game.playfield.board.cursors import draw_spots
from game.playfield.board.dew_drops import draw_pay
from game.playfield.board.path_lines import draw_coasting, draw_hops, draw_move, draw_old_course
from game.playfield.board.pieces import piece, token_art
from game.playfield.board.shaft import draw_obstacles
from game.playfield.board.streams import draw_stream
from game.playfield.characters import player_colour
from game.playfield.scenery.themes import Theme
from game.ui.canvas import Canvas
from game.ui.clearance import Kept
from game.ui.palette import WHITE, mix

_DASHES = 'd="M5 19A14 14 0 0 1 19 5M29 5H45M55 5H71" fill="none" stroke="#fff" stroke-width="5"'
_GHOST_RIM = '<rect x="5" y="5" width="90" height="90" rx="14" fill="#fff" fill-opacity=".25"/>' + "".join(
    f'<path {_DASHES} transform="rotate({angle} 50 50)"/>' for angle in (0, 90, 180, 270)
)


class Plan(NamedTuple):
    player: int
    previewed: Preview
    leads: bool
    with_path: bool


def plans_of(session: TurnSession, pinging: Collection[int]) -> list[Plan]:
    """Return the plans of those who have made one, and last the leader's.

    The leader's path includes the tokens of later turns. Any other path needs a ping.
    """
    plans, team = [], session.plan
    for player, aim in enumerate(session.aims):
        previewed = preview(aim.state, aim.action)
        if player != session.leader and previewed.action and (aim.planned or player in pinging):
            apart = player in pinging and player not in team.players and aim.state is session.state
            shown = session.shows_path and apart and not (previewed.reason or session.held)
            plans.append(Plan(player, previewed, False, shown))
    previewed = team.previewed
    if previewed.reason and not session.aims[session.leader].planned:  # the mouse merely rests there
        previewed = team._replace(plays=(None, *team.plays[1:])).previewed
    return [*plans, Plan(session.leader, previewed, True, session.shows_path)]


def _card_cells(aim: Aim) -> Cells:
    return sum(whole_row(action.row) for action in legal_actions(aim.state)) & aim.state.board.open


def keep_aim_clear(canvas: Canvas, camera: Camera, aim: Aim) -> None:
    if aim.laying_card:
        canvas.clearance.keep(Kept.CHOICE, *map(camera.square, each_cell(_card_cells(aim))))
    elif not aim.choices:
        camera.keep_clear(canvas, Kept.CHOICE, 1 << aim.cell)


def draw_legal_cells(canvas: Canvas, camera: Camera, aim: Aim) -> None:
    cells = legal_cells(aim.state, aim.token) if aim.token else 0
    draw_spots(canvas, camera, _card_cells(aim) if aim.laying_card else cells)


def draw_plans(canvas: Canvas, camera: Camera, theme: Theme, session: TurnSession, plans: list[Plan]) -> None:
    team, (state, score) = session.plan, session.flights.on_screen
    arrows = _side_arrows(canvas, camera, session) if plans else []
    for player, previewed, leads, with_path in plans:
        colour = player_colour(canvas, player)
        if previewed.action and (with_path or player in team.players):
            draw_stream(canvas, camera, previewed.stream, previewed.action.way, mix(colour, WHITE, 0.75))
        if not with_path:
            continue
        if leads:  # the way without the token, or else the side not chosen
            other = team._replace(sides=team.sides[:-1]).previewed if session.held else preview(state)
            if not session.held or session.aims[player].action:
                draw_old_course(canvas, camera, other, previewed)
        # A pinged path runs beside the leader's, so that neither hides the other.
        lane = camera if leads else replace(camera, box=camera.box.move(camera.size * 0.24, 0))
        later = team.later_moves if leads else {}
        _draw_later_moves(canvas, camera, later, previewed)
        draw_move(canvas, lane, previewed, colour)
        several = leads and len(session.party) > 1
        actors = session.seating.coming_up(session.state, previewed.path.legs[-1].move) if several else []
        draw_coasting(canvas, lane, previewed, colour, actors, labelled=leads, solid=later)
    for plan in plans:
        draw_ghost(canvas, camera, theme, plan)
    if plans and plans[-1].with_path:
        draw_pay(canvas, camera, plans[-1].previewed, score)
    for side, hop, box in arrows:
        chosen = side == session.aims[session.leader].action
        draw_side_arrow(canvas, box, hop, player_colour(canvas, session.leader), chosen=chosen)
        canvas.hotspot(box, AtAction(side))


def _draw_later_moves(canvas: Canvas, camera: Camera, players: dict[int, int], previewed: Preview) -> None:
    """A move whose token is aimed is solid, in the colour of its player."""
    for move, player in players.items():
        ways = [way for at, way in previewed.path.legs if at == move]
        crashes = {way.cell for way in ways if way.landing is POPS}
        hops = (hop for way in ways for hop in way.hops)
        draw_hops(canvas, camera, hops, player_colour(canvas, player), crashes)


def _side_arrows(canvas: Canvas, camera: Camera, session: TurnSession) -> list[tuple[Action, Hop, FRect]]:
    (shown, score), sides = session.flights.on_screen, legal_actions(session.state) if session.held else []
    hops = {side: preview(session.state, side).path.legs[0].branch.hops[0] for side in sides}
    return [
        (side, hop, arrow_box(canvas, camera, hop, shown.bubble, score.drops)) for side, hop in hops.items()
    ]


def draw_ghost(canvas: Canvas, camera: Camera, theme: Theme, plan: Plan) -> None:
    """A ghost is solid enough to read, and smaller than a laid token so that it is not mistaken for one."""
    action, covers = plan.previewed.action, plan.previewed.covers
    alpha = 0.4 if plan.previewed.reason else 1 if plan.leads else 0.85
    if action and action.verb in (OBSTACLE, CARD):
        draw_obstacles(canvas, camera, theme, covers & ~camera.frame.doorsteps, alpha * 0.95)
        camera.stamp_on(canvas, canvas.shape(_GHOST_RIM, camera.size), covers & camera.frame.inner)
        camera.stamp_on(canvas, piece(canvas, "blank", camera.size * 0.8), covers & camera.frame.doorsteps)
    elif action and action.verb in PLACED:
        x, y = camera.centre(action.cell)
        art = token_art(canvas, PLACED[action.verb], camera.size * (0.9 if plan.leads else 0.7), action.way)
        canvas.put(art, (x, y - plan.leads * (2 + 3 * math.sin(canvas.ambient_time * 5))), alpha)

"""The score, the bag, the vane and the game's name, for play and for a replay."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from game.language import _, points_text
from game.modes.turns.seating import Seating
from game.modes.turns.views.hud.bag_shelf import draw_shelf
from game.playfield.board.board_view import BoardView
from game.playfield.hud.layout import HudLayout
from game.playfield.hud.readouts import draw_airship, draw_vane
from game.playfield.messages import drops_text, moves_text, next_medal_text
from game.ui.canvas import Canvas
from game.ui.text import SIGN, write


class GameHeading(NamedTuple):
    """A game's name and its score targets."""

    name: str
    par: int | None
    medals: Sequence[int]


def draw_readouts(
    canvas: Canvas,
    layout: HudLayout,
    view: BoardView,
    seating: Seating,
    heading: GameHeading,
    points: int,
    *,
    small: bool,
) -> None:
    if drops := seating.setup.drops:
        note = next_medal_text(points, heading.medals)
        if seating.setup.open_bag:  # a level, whose stars go by drops
            taken = (drops & ~view.playback.score.drops).bit_count()
            note = drops_text(taken, drops.bit_count())
        draw_airship(canvas, layout.airship, points_text(points), note, small=small)
    else:
        note = _("par {moves}").format(moves=heading.par) if heading.par else ""
        draw_airship(canvas, layout.airship, moves_text(view.playback.moves), note, small=small)
    draw_shelf(canvas, layout, view.playback.state, seating.setup, seating.queue_holders)
    draw_vane(canvas, layout.vane, view.air.angle)
    in_corners = seating.dealt and seating.setup.players > 2 and not seating.setup.is_team_level
    left = layout.left.x + (190 if in_corners else 14)
    write(
        canvas,
        heading.name,
        (left, layout.left.bottom - 38),
        SIGN._replace(size=30),
        room=layout.left.right - left,
    )

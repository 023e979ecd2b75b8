"""An aimed play on the board: its path, the ways not chosen, and what each cell will pay."""

from __future__ import annotations

from collections import Counter

from pygame import FRect

from game.engine.actions import PLACED
from game.engine.events import Placed
from game.engine.expedition.events import NO_SLOT, DewChanged, DropTaken, Scored
from game.engine.expedition.state import Shaft
from game.engine.grid import Cell, each_cell
from game.language import points_text
from game.modes.expedition.plans import Plan
from game.modes.expedition.session import AtWay
from game.modes.expedition.views.topics import SPIN_COLOUR
from game.modes.turns.views.side_arrows import arrow_box, draw_side_arrow
from game.playfield.board.camera import Camera
from game.playfield.board.path_lines import draw_coasting, draw_hops, draw_move
from game.playfield.board.pieces import piece, token_art
from game.playfield.board.streams import draw_stream
from game.ui.canvas import Canvas
from game.ui.palette import DANGER, INK, MINT, WHITE, mix
from game.ui.text import LABEL, SMALLEST, TAG, measure, stamp, write

_OTHER_WAY = "#7f9fd0"


def draw_plan(canvas: Canvas, camera: Camera, shaft: Shaft, plan: Plan, colour: str) -> None:
    previewed, spins = plan.previewed, Counter[Cell]()
    arrows = [
        (hop, arrow_box(canvas, camera, hop, shaft.bubble, shaft.drops), hop is fork[0])
        for fork in plan.forks
        for hop in fork
    ]
    if previewed.action:
        draw_stream(canvas, camera, previewed.stream, previewed.action.way, mix(colour, WHITE, 0.75))
    draw_hops(canvas, camera, plan.other_hops, _OTHER_WAY, thin=True)
    draw_move(canvas, camera, previewed, colour)
    draw_coasting(canvas, camera, previewed, colour, labelled=True)
    for event in plan.events:
        match event:
            case DropTaken(cell, golden) if not previewed.board.bounces >> cell & 1:
                canvas.put(
                    piece(canvas, "gold-dew" if golden else "dew", camera.size * 1.04), camera.centre(cell)
                )
            case DewChanged(drops, gold):
                for cell in each_cell(drops & ~shaft.drops):
                    art = piece(canvas, "gold-dew" if gold >> cell & 1 else "dew", camera.size * 0.84)
                    canvas.put(art, camera.centre(cell), 0.55)
            case Placed(slot, action) if slot == NO_SLOT:
                art = token_art(canvas, PLACED[action.verb], camera.size * 0.9, action.way)
                canvas.put(art, camera.centre(action.cell), 0.7)
            case Scored():
                spins[event.cell] += event.spin
    for hop, box, chosen in arrows:
        draw_side_arrow(canvas, box, hop, colour, chosen=chosen)
        if any(box.collidepoint(camera.centre(cell)) for cell in each_cell(previewed.covers)):
            continue  # a click there is meant for the token
        if not chosen:
            canvas.hotspot(box, AtWay(dict(plan.others)[hop]))
        elif previewed.covers and plan.play:  # or a second click would lay the token under the arrow
            canvas.hotspot(box, AtWay(plan.play.sides))
    for cell, spin in spins.items():
        if spin > 0:
            x, y = camera.centre(cell)
            label = stamp(canvas, f"+{points_text(spin)}", SMALLEST + 2, SPIN_COLOUR, INK)
            canvas.put_clear(label, (x + camera.size * 0.42, y + camera.size * 0.42))


def draw_pay_tag(canvas: Canvas, camera: Camera, shaft: Shaft, plan: Plan, cell: Cell) -> None:
    """Say what the play pays, on the wall beside the cursor, where the eyes are."""
    gain = plan.after.points - shaft.points
    if not gain or plan.previewed.must_pop:
        return
    text, (x, y) = f"{'+' if gain > 0 else '−'}{points_text(abs(gain))}", camera.centre(cell)
    style = (LABEL if abs(gain) < 10_000 else TAG).tinted(MINT if gain > 0 else DANGER)
    box, inner = FRect(0, 0, measure(canvas, text, style) + 28, 54), camera.inner
    box = (
        box.move_to(midright=(inner.left - 4, y))
        if x < inner.centerx
        else box.move_to(midleft=(inner.right + 4, y))
    )
    box = canvas.clearance.place(box)
    canvas.panel(box, INK, radius=27, edge=style.colour)
    write(canvas, text, box.center, style, "center", floating=True)

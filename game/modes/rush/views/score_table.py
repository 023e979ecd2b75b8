"""A high-score table on a hanging sign, and what each player did."""

from __future__ import annotations

from collections.abc import Sequence
from textwrap import wrap

from pygame import FRect

from game.engine.rush.state import Run
from game.language import _, points_text
from game.playfield.characters import (
    Feeling,
    Motion,
    draw_character,
    player_colour,
)
from game.playfield.hud.badges import MEDALS, medal_art
from game.playfield.messages import shafts_text
from game.storage.saves.games import HIGH_SCORES
from game.storage.saves.rows import SavedGame
from game.ui.canvas import Canvas
from game.ui.easing import slowing
from game.ui.palette import GOLD, INK, SOFT, WHITE
from game.ui.text import HEADING, LABEL, SMALL, SMALLEST, TAG, write
from game.ui.widgets import rows


def draw_scores(canvas: Canvas, box: FRect, entries: Sequence[SavedGame], lit: int | None) -> list[FRect]:
    """Draw every place of a table, taken or not, and return their boxes."""
    lines = rows(box, HIGH_SCORES, 84, 4)
    for at, line in enumerate(lines):
        if at == lit:
            canvas.panel(line, GOLD, radius=20, edge=WHITE)
        elif at % 2 == 0:
            canvas.panel(line, "#8fa8ff", opacity=0.1, radius=20)
        ink, y = INK if at == lit else WHITE, line.centery
        if at < min(len(MEDALS), len(entries)):
            canvas.put(medal_art(canvas, len(MEDALS) - at, line.h * 0.72), (line.x + 42, y))
        else:
            write(canvas, str(at + 1), (line.x + 42, y), LABEL.tinted(INK if at == lit else SOFT), "center")
        if at >= len(entries):
            write(canvas, "· · ·", (line.x + 96, y), LABEL.tinted(SOFT))
            continue
        entry = entries[at]
        names = wrap(entry.initials, 7, break_on_hyphens=False)  # two to a line
        for row, text in enumerate(names):
            style = (HEADING if len(names) == 1 else TAG._replace(size=SMALLEST)).tinted(ink)
            write(canvas, text, (line.x + 84, y + (row - (len(names) - 1) / 2) * 40), style, room=190)
        if entry.helped:
            canvas.icon("robot", (line.x + 298, y), 36, ink)
        write(canvas, shafts_text(entry.moves), (line.x + 322, y), TAG.tinted(ink), room=150)
        points = HEADING.tinted(INK if at == lit else GOLD)
        write(canvas, points_text(entry.points), (line.right - 18, y), points, "midright", room=line.w - 496)
    return lines


def draw_credits(canvas: Canvas, box: FRect, run: Run, names: dict[int, str], seconds: float) -> None:
    """Draw a plate for each of these players, the most credit first."""
    order = sorted(names, key=lambda player: -run.score.credit[player])
    for at, (player, plate) in enumerate(zip(order, rows(box, 4, 132, 10), strict=False)):
        stats, credit = run.stats[player], run.score.credit[player]
        canvas.panel(plate, edge=player_colour(canvas, player))
        best = len(order) > 1 and credit and credit == run.score.credit[order[0]]
        manner = (Feeling.HAPPY, Motion.DANCING) if best else (Feeling.CALM, Motion.FLYING)
        draw_character(canvas, player, (plate.x + 2, plate.centery + 4), 110, *manner)
        if best:
            canvas.put(canvas.picture("hud/crown", 62, angle=14), (plate.right - 14, plate.y))
        counted = points_text(round(credit * slowing(seconds - 0.15 * at)))
        left, top, under = plate.x + 66, plate.centery - 24, plate.centery + 24
        figure = write(canvas, counted, (plate.right - 28, top), LABEL.tinted(GOLD), "midright")
        write(canvas, names[player], (left, top), LABEL, room=figure.left - left - 12)
        done = _("Useful: {useful}/{placed} · Saves: {shaves}").format(**stats._asdict())
        write(canvas, done, (left, under), SMALL, room=plate.right - left - 22)

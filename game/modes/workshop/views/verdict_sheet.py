"""The solver's verdict on a map, on a sheet of paper."""

from __future__ import annotations

import math
from collections.abc import Sequence

from pygame import FRect

from game.playfield.board.bubble import Mood, draw_bubble
from game.scenes.map_kind import Statement, Verdict
from game.scenes.views.noticeboard import draw_paper
from game.ui.canvas import Canvas
from game.ui.palette import CORAL
from game.ui.text import HEADING, TITLE, Style, measure, paragraph
from game.ui.widgets import rows

_MOODS = {
    Verdict.WINNABLE: Mood.CHEERING,
    Verdict.THINKING: Mood.WONDERING,
    Verdict.NOT_FOUND: Mood.WONDERING,
}
_MOST_LINES = 3


def draw_verdict(
    canvas: Canvas, box: FRect, verdict: Verdict, headline: str, lines: Sequence[Statement], busy: bool
) -> None:
    ink = draw_paper(canvas, box)
    face = box.x + 84, box.y + 72
    draw_bubble(canvas, face, 84, _MOODS.get(verdict, Mood.WORRIED), (1, 0))
    for dot in range(3 * busy):
        turn = canvas.ambient_time * 4 + dot * 0.45
        spot = face[0] + 56 * math.cos(turn), face[1] + 56 * math.sin(turn)
        canvas.panel(FRect(0, 0, 10 + 3 * dot, 10 + 3 * dot).move_to(center=spot), CORAL)
    top = FRect(box.x + 152, box.y + 26, box.w - 190, 94)
    room = FRect(box.x + 68, box.y + 130, box.w - 84, box.h - 142)
    if box.w > 3 * box.h:  # the lines go beside the headline
        top, room = FRect(box.x + 24, box.y + 124, 220, 90), FRect(box.x + 296, box.y + 16, box.w - 340, 196)
    style = TITLE if measure(canvas, headline, TITLE) < top.w else HEADING
    paragraph(canvas, headline, top, style.tinted(ink), middle=True)
    if len(lines) > _MOST_LINES:
        lines = [*lines[: _MOST_LINES - 1], Statement(f"+{len(lines) - _MOST_LINES + 1}", "warning")]
    if box.w > 3 * box.h:
        room = room.inflate(0, min(0, 76 * len(lines) - room.h))
    for line, place in zip(lines, rows(room, len(lines), 76, 0), strict=True):
        canvas.icon(line.icon, (room.x - 28, place.centery), 32, CORAL if line.icon == "warning" else ink)
        paragraph(canvas, line.text, place, Style(28, colour=ink), middle=True)

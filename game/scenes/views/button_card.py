"""A card that says what each of a device's buttons does."""

from collections.abc import Mapping

from pygame import FRect

from game.intents import Command
from game.ui.canvas import Canvas
from game.ui.glyphs import ICONS, Glyph, Glyphs, draw_glyph, glyph_width
from game.ui.text import TAG, write
from game.ui.widgets import rows


def draw_button_list(
    canvas: Canvas,
    box: FRect,
    labels: Mapping[Command, str],
    glyphs: Glyphs,
    icons: Mapping[Command, str] = ICONS,
) -> None:
    """`Command.UP` stands for all four directions. `icons` are those of the mouse's buttons on screen."""
    lines = [(command, _glyph(command, glyphs)) for command in labels]
    lines = [(command, glyph) for command, glyph in lines if glyph[1] or command in icons]
    column = max(glyph_width(canvas, glyph) for _command, glyph in lines)
    for at, ((command, glyph), line) in enumerate(zip(lines, rows(box, len(lines), 66, 0), strict=True)):
        if at % 2 == 0:
            canvas.panel(line.inflate(20, 2), "#8fa8ff", opacity=0.1, radius=16)
        left = line.x + (column - glyph_width(canvas, glyph)) / 2
        if glyph[1]:
            draw_glyph(canvas, glyph, (left, line.centery), command)
        else:
            canvas.icon(icons[command], (line.x + column / 2, line.centery), 40)
        words = line.x + column + 20, line.centery
        write(canvas, labels[command], words, TAG._replace(size=30), room=line.w - column - 20)


def _glyph(command: Command, glyphs: Glyphs) -> Glyph:
    family, control = glyphs(command)
    return family, "move" if command is Command.UP else control

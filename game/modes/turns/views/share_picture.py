"""A win as a picture to share."""

from __future__ import annotations

import math
import re
from collections.abc import Callable
from datetime import datetime

from pygame import FRect

from game.language import _
from game.paths import pictures_folder
from game.scenes.context import Context
from game.scenes.views.code_ticket import in_lines
from game.scenes.views.logo import draw_logo
from game.storage.errors import one_line, os_error_text
from game.storage.files import replace_file, unused_name
from game.ui.canvas import Canvas
from game.ui.palette import CREAM, GOLD, INK
from game.ui.png import png_of
from game.ui.sprite import Sprite
from game.ui.text import HEADING, LABEL, height_of, paragraph

LOGO_SCALE = 0.46
_TALLEST_CODE = 230


def draw_credits(canvas: Canvas, column: FRect, name: str, code: str) -> FRect:
    """Draw the logo, the game's name and its code, and return the room that is left below them."""
    draw_logo(canvas, (column.centerx, column.y + 110), LOGO_SCALE)
    sign = column.move_to(y=column.y + 240, h=116)
    canvas.panel(sign, CREAM, radius=30, edge=INK)
    paragraph(canvas, name, sign.inflate(-40, -16), HEADING.tinted(INK), centred=True, middle=True)
    style, width = LABEL._replace(size=26, colour=GOLD), column.w - 32
    code = in_lines(canvas, code, style, width)
    if 0 < (height := height_of(canvas, code, style, width)) <= _TALLEST_CODE:  # half a code is of no use
        sign = sign.move_to(y=sign.bottom + 12, h=height + 40)
        canvas.panel(sign, INK, radius=18, edge=CREAM)
        paragraph(canvas, code, sign.inflate(-32, -32), style, centred=True, middle=True)
    return column.move_to(y=sign.bottom + 12, h=column.bottom - sign.bottom - 12)


class PictureSaver:
    """A press asks for the picture, the next frame draws it, and the writer's thread stores it."""

    def __init__(self, context: Context, name: str) -> None:
        self._context, self._name = context, name
        self.folder = pictures_folder(context.profile.folder)
        self.wanted = False
        self.saved = ""  # the message that said where
        self._writing = False

    def ask(self) -> None:
        """More presses make no more files."""
        if self.saved:
            self._context.toasts.add(self.saved)
        self.wanted = not (self.saved or self._writing)

    def take(self, canvas: Canvas, draw: Callable[[], None]) -> None:
        self.wanted, self._writing = False, True
        whole = Sprite.blank(canvas.pixels, opaque=True)
        with canvas.drawing_on(whole):
            canvas.warm_up(draw, math.inf)  # the screen's own warm-up would leave sprites out
        part = canvas.pixel_rect(canvas.page.move_to(y=0, h=canvas.area.h)).clip(whole.rect)
        self._context.profile.writer.submit(self, lambda: self._write(whole.cropped(part)))

    def _write(self, picture: Sprite) -> None:
        # Only letters and digits of the name, and after the date, which is a valid name on every system.
        words = "-".join(re.findall(r"\w+", self._name))[:40]
        try:
            path = unused_name(self.folder / f"{datetime.now():%Y-%m-%d-%H%M%S}-{words}.png")
            replace_file(path, png_of(picture))
        except OSError as error:
            text = _("The picture could not be saved in {folder}: {cause}")
            message = text.format(folder=one_line(str(self.folder)), cause=os_error_text(error))
        else:
            message = self.saved = _("The picture is saved: {path}").format(path=one_line(str(path)))
        self._context.toasts.post(message)
        self._writing = False

"""The levels in the player's own folder. A broken one shows its error and harms nothing else."""

from __future__ import annotations

import math
from pathlib import Path

from pygame import FRect

from game.engine.bag import Token
from game.language import _
from game.modes.own_level import OwnLevel
from game.scenes.common import routes
from game.scenes.common.context import Context
from game.scenes.common.menu_scene import Item, MenuScene
from game.scenes.common.routes import Transition
from game.storage.errors import BadFile
from game.storage.levels import Level, install_template, user_levels
from game.ui.canvas import Canvas
from game.ui.list_menu import ListMenu
from game.ui.palette import CORAL
from game.ui.text import LABEL, paragraph
from game.view.board.miniatures import draw_still
from game.view.board.pieces import token_art
from game.view.menus.furniture import draw_noticeboard, draw_paper
from game.view.messages import best_text


class MyLevelsScene(ListMenu[Transition], MenuScene):
    def __init__(self, context: Context, _destination: routes.MyLevels) -> None:
        super().__init__(context)
        self.resume()

    def resume(self) -> None:
        self._levels = user_levels(self.context.profile.folder)
        template = Item(
            key="template",
            label=_("Make a level"),
            note=_("Puts a template for Tiled in your folder"),
            icon="plus",
            choose=self._install,
        )
        self.fill([*map(self._item, self._levels), template])

    def _item(self, level: Level | BadFile) -> Item:
        key = str(level.path)
        if isinstance(level, BadFile):
            return Item(
                key=key, label=Path(level.path).name, note=_("Cannot be read"), icon="warning", enabled=False
            )
        best = self.context.profile.progress.best.get(level.id)
        note = best_text(level, best)
        return Item(
            key=key,
            label=level.name,
            note=note,
            icon="check" if best else "play",
            choose=Transition(OwnLevel.start(level)),
        )

    def _install(self) -> None:
        try:
            path = install_template(self.context.profile.folder)
        except BadFile as error:
            self.context.toasts.add(str(error))
        else:
            self.context.toasts.add(_("Open this file in Tiled: {path}").format(path=path))
            self.resume()

    def draw(self, canvas: Canvas) -> None:
        room = draw_noticeboard(canvas, "drawing-board", _("My levels"))
        self.draw_list(canvas, room.move_to(w=820))
        sheet = FRect(room.x + 890, room.y + 6, room.w - 900, room.h - 16)
        ink = draw_paper(canvas, sheet)
        level = self._levels[self.at] if self.at < len(self._levels) else None
        words, style = (
            FRect(sheet.x + 44, sheet.y + 290, sheet.w - 88, sheet.h - 380),
            LABEL._replace(size=38, bold=False, colour=ink),
        )
        if isinstance(level, Level):
            draw_still(canvas, sheet.inflate(-90, -80), level.setup.start(), self.theme)
        elif level:
            canvas.icon("warning", (sheet.centerx, sheet.y + 150), 160, CORAL)
            paragraph(canvas, str(level), words, style, centred=True)
        else:
            for at, token in enumerate(Token):
                bob = 8 * math.sin(canvas.sway * 2 + at)
                canvas.put(
                    token_art(canvas, token, 96), (sheet.centerx + 116 * (at - 2.5), sheet.y + 160 + bob)
                )
            about = _("Draw levels in the free Tiled editor. Drop one on this window, or save it in {folder}")
            folder = self.context.profile.folder / "levels"
            paragraph(canvas, about.format(folder=folder), words, style, centred=True)
        canvas.put(canvas.picture("title/pencil", 150), (sheet.right - 10, sheet.bottom - 50))
        self.draw_prompts(canvas)

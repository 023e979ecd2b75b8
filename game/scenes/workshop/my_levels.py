"""The levels in the player's own folder. A broken one shows its error and harms nothing else."""

from __future__ import annotations

from pathlib import Path

from pygame import FRect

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
from game.ui.palette import DANGER, WHITE
from game.ui.text import LABEL, paragraph
from game.ui.widgets import draw_heading
from game.view.board.miniatures import draw_still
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
        room = draw_heading(canvas, _("My levels"))
        self.draw_list(canvas, room.move_to(w=860))
        side = FRect(room.x + 920, room.y, room.w - 920, room.h)
        level = self._levels[self.at] if self.at < len(self._levels) else None
        if isinstance(level, Level):
            draw_still(canvas, side, level.setup.start(), self.theme)
        else:
            canvas.panel(side)
            canvas.icon(
                "warning" if level else "pencil",
                (side.centerx, side.y + 140),
                160,
                DANGER if level else WHITE,
            )
            about = _("Draw levels in the free Tiled editor. Drop one on this window, or save it in {folder}")
            text = str(level) if level else about.format(folder=self.context.profile.folder / "levels")
            paragraph(
                canvas,
                text,
                FRect(side.x + 44, side.y + 270, side.w - 88, side.h - 300),
                LABEL._replace(bold=False),
                centred=True,
            )
        self.draw_prompts(canvas)

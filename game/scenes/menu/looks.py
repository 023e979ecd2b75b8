"""The looks, and the feats that earn them. The focused look is previewed, even before it is earned."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.intents import Command, Intent
from game.language import N_, _, points_text
from game.scenes import routes
from game.scenes.context import Context
from game.scenes.menu_scene import Item, MenuScene
from game.scenes.views.looks_room import (
    PLACES,
    LookPreview,
    draw_new_tag,
    draw_on_shelf,
    draw_room,
    draw_share,
    shelf_places,
)
from game.storage.looks import BODIES, TRAILS, Feat, Look, unseen
from game.timing import TICK
from game.ui.canvas import Canvas
from game.ui.palette import CREAM, MINT
from game.ui.pictures import Picture, pictures_matching
from game.ui.text import LABEL, SIGN, paragraph, write
from game.ui.widgets import AtItem, columns, draw_heading

_CABINETS = N_("Journey"), N_("Other games")


def _cabinet_of(look: Look) -> int:
    return (BODIES if look in BODIES else TRAILS).index(look) // PLACES


class LooksScene(MenuScene):
    paints_scenery = True
    animating = True

    def __init__(self, context: Context, _destination: routes.Looks) -> None:
        super().__init__(context)
        feats = context.feats()
        free = [Feat(shelf[0].id, _("Yours from the start."), 1) for shelf in (BODIES, TRAILS)]
        self._feats = {feat.look: feat for feat in (*free, *feats)}
        self._new = [feat.look for feat in unseen(feats, context.profile.progress)]
        for look in self._new:
            context.profile.tip_seen(look.tip)
        self._preview = LookPreview()
        self._seconds, self._changed = 0.0, -9.0
        self._shown = self._new[-1] if self._new else next(filter(self._is_worn, self._feats), BODIES[0])
        self.focus = self._shown

    def _is_worn(self, look: Look) -> bool:
        return bool(getattr(self.context.settings, look.setting) == look.id)

    def _wear(self, look: Look) -> None:
        self.context.profile.change(**{look.setting: look.id})
        self._changed = self._seconds

    def _shelves(self, cabinet: int) -> list[list[Look]]:
        return [
            [look for look in shelf if look in self._feats and _cabinet_of(look) == cabinet]
            for shelf in (BODIES, TRAILS)
        ]

    def _open(self, cabinet: int) -> None:
        self.focus = self._shown = self._shelves(cabinet)[0][0]

    def items(self) -> list[list[Item]]:
        cabinet = _cabinet_of(self._shown)
        tabs = [
            Item(
                key=at,
                label=_(name),
                icon="check" if at == cabinet else "next",
                choose=partial(self._open, at),
            )
            for at, name in enumerate(_CABINETS)
        ]
        return [tabs, *([self._item(look) for look in shelf] for shelf in self._shelves(cabinet))]

    def _item(self, look: Look) -> Item:
        return Item(
            key=look, label=_(look.name), enabled=self._feats[look].done, choose=partial(self._wear, look)
        )

    def enter(self, row: list[Item]) -> Item | None:
        """Whoever goes up to the tabs wants the other cabinet."""
        return row[1 - _cabinet_of(self._shown)] if row[0].key == 0 else None

    def moved(self) -> None:
        self._shown = self.focus if isinstance(self.focus, Look) else self._shown

    def handle(self, intent: Intent) -> routes.Transition | None:
        if intent.command in (Command.NEXT, Command.JUMP):
            self._open(1 - _cabinet_of(self._shown))
        return super().handle(intent)

    def update(self) -> routes.Transition | None:
        self._seconds += TICK
        self._preview.update(self._seconds)
        return super().update()

    def pictures(self, canvas: Canvas) -> Sequence[Picture]:
        return pictures_matching("menus/bathroom", "looks/*[a-z]")

    def draw(self, canvas: Canvas) -> None:
        look = self._shown
        draw_room(canvas)
        tried = (
            canvas.outfit._replace(body=look.id) if look in BODIES else canvas.outfit._replace(trail=look.id)
        )
        self._preview.draw(canvas, tried, self._seconds - self._changed)
        for row, shelf in enumerate(self._shelves(_cabinet_of(look))):
            for each, box in zip(shelf, shelf_places(canvas, row, len(shelf)), strict=True):
                feat, glow = self._feats[each], self.glow(self._item(each))
                draw_on_shelf(
                    canvas, each, box, glow, share=feat.figure / feat.goal, worn=self._is_worn(each)
                )
                if each in self._new:
                    draw_new_tag(canvas, (box.centerx, box.y - 8))
        draw_heading(canvas, _("Looks"), 620)
        tabs = columns(FRect(canvas.on_page((900, 26)), (860, 88)), len(_CABINETS), 40)
        self.draw_items(canvas, self.items()[0], tabs)
        for at, tab in enumerate(tabs):
            if at != _cabinet_of(look) and at in map(_cabinet_of, self._new):
                draw_new_tag(canvas, (tab.right - 20, tab.bottom + 8))
        canvas.hotspot(FRect(canvas.on_page((110, 180)), (620, 770)), AtItem(look))
        write(canvas, _(look.name), canvas.on_page((415, 862)), SIGN._replace(size=56), "center", room=480)
        self._draw_feat(canvas, FRect(canvas.on_page((796, 944)), (1068, 116)), self._feats[look])
        self.draw_prompts(canvas)

    def _draw_feat(self, canvas: Canvas, sign: FRect, feat: Feat) -> None:
        canvas.panel(sign, radius=40)
        words = FRect(sign.x + 40, sign.y + 8, sign.w - 300, sign.h - 16)
        paragraph(canvas, feat.sentence, words, LABEL.tinted(CREAM), middle=True)
        bar = FRect(sign.right - 240, sign.y + 72, 200, 24)
        figures = f"{points_text(min(feat.figure, feat.goal))} / {points_text(feat.goal)}"
        write(canvas, figures, (bar.centerx, sign.y + 42), LABEL.tinted(MINT), "center", room=bar.w)
        draw_share(canvas, bar, min(1, feat.figure / feat.goal))

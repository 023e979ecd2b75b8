"""Choosing the bubble's looks. The focused look is previewed, even before it is earned."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.language import _, ngettext
from game.modes.journey.views.looks_room import LookPreview, draw_on_shelf, draw_room
from game.modes.journey.views.map.captions import draw_new_tag, draw_star_count, star_count_width
from game.modes.turns.routes import Looks
from game.playfield.messages import stars_text
from game.scenes import routes
from game.scenes.context import Context
from game.scenes.menu_scene import Item, MenuScene
from game.storage.levels.shipped import shipped_files, star_count
from game.storage.looks import BODIES, TRAILS, Look, next_look, unseen_looks
from game.timing import TICK
from game.ui.canvas import Canvas
from game.ui.palette import CREAM
from game.ui.pictures import Picture, pictures_matching
from game.ui.text import LABEL, SIGN, paragraph, write
from game.ui.widgets import AtItem, draw_heading


class LooksScene(MenuScene):
    paints_scenery = True

    def __init__(self, context: Context, _destination: Looks) -> None:
        super().__init__(context)
        self._stars = star_count(context.profile.progress)
        self._new = unseen_looks(self._stars, context.profile.progress)
        for look in self._new:
            context.profile.tip_seen(look.tip)
        self._catwalk = LookPreview()
        self._seconds, self._changed = 0.0, -9.0
        self.focus = self._new[-1] if self._new else next(filter(self._is_worn, BODIES))

    @property
    def animating(self) -> bool:
        return True

    def _is_worn(self, look: Look) -> bool:
        return bool(getattr(self.context.settings, look.setting) == look.id)

    def _wear(self, look: Look) -> None:
        self.context.profile.change(**{look.setting: look.id})
        self._changed = self._seconds

    def items(self) -> list[list[Item]]:
        return [
            [
                Item(
                    key=look,
                    label=_(look.name),
                    enabled=look.stars <= self._stars,
                    choose=partial(self._wear, look),
                )
                for look in shelf
            ]
            for shelf in (BODIES, TRAILS)
        ]

    def update(self) -> routes.Transition | None:
        self._seconds += TICK
        self._catwalk.update(self._seconds)
        return super().update()

    def pictures(self, canvas: Canvas) -> Sequence[Picture]:
        return pictures_matching("menus/bathroom", "looks/*[a-z]")

    def draw(self, canvas: Canvas) -> None:
        look = next(look for look in (*BODIES, *TRAILS) if look == self.focus)
        draw_room(canvas)
        tried = (
            canvas.outfit._replace(body=look.id) if look in BODIES else canvas.outfit._replace(trail=look.id)
        )
        self._catwalk.draw(canvas, tried, self._seconds - self._changed)
        for row, (shelf, items) in enumerate(zip((BODIES, TRAILS), self.items(), strict=True)):
            for at, (each, item) in enumerate(zip(shelf, items, strict=True)):
                worn = self._is_worn(each)
                top = draw_on_shelf(canvas, each, (row, at), self.glow(item), is_open=item.enabled, worn=worn)
                if each in self._new:
                    draw_new_tag(canvas, (top[0], top[1] - 8))
        draw_heading(canvas, _("Looks"), 620)
        stars = stars_text(self.context.profile.progress, shipped_files())
        draw_star_count(canvas, canvas.on_page((1860 - star_count_width(canvas, stars), 70)), stars)
        canvas.hotspot(FRect(canvas.on_page((110, 180)), (620, 770)), AtItem(look))
        write(canvas, _(look.name), canvas.on_page((415, 862)), SIGN._replace(size=56), "center", room=480)
        sign = FRect(canvas.on_page((796, 956)), (1068, 100))
        canvas.panel(sign, radius=40)
        paragraph(
            canvas, self._advice(look), sign.inflate(-60, -12), LABEL.tinted(CREAM), centred=True, middle=True
        )
        self.draw_prompts(canvas)

    def _advice(self, focused: Look) -> str:
        if focused.stars <= self._stars and not self._is_worn(focused):
            return _("Choose it to wear it.")
        wanted = focused if focused.stars > self._stars else next_look(self._stars)
        if wanted is None:
            return _("Every look is yours.")
        lacking = wanted.stars - self._stars
        text = ngettext("Win {count} more star for {look}.", "Win {count} more stars for {look}.", lacking)
        return text.format(count=lacking, look=_(wanted.name))

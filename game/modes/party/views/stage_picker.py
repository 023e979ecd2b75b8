"""Party's own menu: the four areas with their stages and stars."""

from __future__ import annotations

import math
from collections.abc import Sequence

from pygame import FRect

from game.language import _, points_text
from game.modes.party.routes import PartyMenu, ReadyCheck
from game.modes.party.stages import (
    AREAS,
    STAGES,
    STAGES_AN_AREA,
    best_score,
    is_open,
    next_stage,
    stage,
    star_count,
    stars_of,
)
from game.modes.party.views.hud import draw_wins
from game.modes.party.views.looks import AREA_THEMES, emblem
from game.modes.party.views.seats import draw_toys
from game.modes.party.views.words import hall_title
from game.scenes.context import Context
from game.scenes.menu_scene import Item, MenuScene
from game.scenes.routes import Transition
from game.ui import text_backgrounds
from game.ui.canvas import Canvas
from game.ui.palette import CREAM, GOLD, INK, RAISED, SOFT, WHITE
from game.ui.pictures import Picture, pictures_matching
from game.ui.sprite import Sprite
from game.ui.text import HEADING, LABEL, SIGN, paragraph, stamp, write
from game.ui.widgets import AtItem, draw_glow, draw_hanging_sign, draw_ribbon

_STRIP = 1230, 198
_HORIZON = 0.6  # how far down a backdrop its strip is cut


class StagePickerScene(MenuScene):
    music = "menu"

    def __init__(self, context: Context, _destination: PartyMenu) -> None:
        super().__init__(context)
        self.resume()

    def resume(self) -> None:
        self.context.party.restore_seats()
        self.focus = next_stage(self.context.profile.progress)

    def items(self) -> list[list[Item]]:
        stages = [
            Item(
                key=number,
                label=str(number),
                enabled=self._is_open(number),
                choose=Transition(ReadyCheck(number)),
            )
            for number in STAGES
        ]
        return [stages[at : at + STAGES_AN_AREA] for at in range(0, len(stages), STAGES_AN_AREA)]

    def _is_open(self, number: int) -> bool:
        return self.context.settings.unlock_all or is_open(self.context.profile.progress, number)

    def pictures(self, canvas: Canvas) -> Sequence[Picture]:
        backdrops = [Picture(f"places/{theme.name}/backdrop", _STRIP[0]) for theme in AREA_THEMES]
        return [
            *backdrops * (not canvas.look.high_contrast),
            *pictures_matching("party/[!f]*", "pieces/*star", "hud/sunburst"),
        ]

    def draw(self, canvas: Canvas) -> None:
        page, items = canvas.page, self.items()
        for area, row in enumerate(items):
            strip = FRect(canvas.on_page((60, 132 + area * (_STRIP[1] + 14))), _STRIP)
            self._draw_area(canvas, strip, area)
            for at, item in enumerate(row):
                self._draw_stage(canvas, FRect(strip.x + 232 + at * 164, strip.y + 18, 150, 162), item)
        ribbon = draw_ribbon(canvas, _("Stages"), (page.x + 40, page.y + 68), "midleft")
        stars = star_count(self.context.profile.progress)
        canvas.put(canvas.picture("pieces/star", 96), (ribbon.right + 60, ribbon.centery))
        write(
            canvas,
            f"{stars} / {3 * len(STAGES)}",
            (ribbon.right + 106, ribbon.centery),
            SIGN._replace(size=40),
        )
        shown = next(number for number in STAGES if number == self.focus)
        self._draw_details(canvas, FRect(page.x + 1340, page.y + 250, 530, 560), shown)
        self.draw_prompts(canvas)

    def _draw_area(self, canvas: Canvas, strip: FRect, area: int) -> None:
        def make() -> Sprite:
            backdrop = canvas.picture(f"places/{AREA_THEMES[area].name}/backdrop", _STRIP[0])
            size = canvas.pixel_rect(strip.inflate(-22, -22)).size
            mask = Sprite.from_svg(text_backgrounds.flat(size, WHITE, 1, canvas.px(22), ""), size, size)
            return backdrop.masked(mask, (0, round(backdrop.height * _HORIZON)))

        canvas.panel(strip)
        if not canvas.look.high_contrast:
            canvas.put(canvas.cached(("party area", area), make), strip.center)
        name = FRect(strip.x + 22, strip.y + 20, 200, strip.h - 40)
        paragraph(canvas, _(AREAS[area]), name, SIGN._replace(size=42), centred=True, middle=True)

    def _draw_stage(self, canvas: Canvas, box: FRect, item: Item) -> None:
        number, glow = int(item.label), self.glow(item)
        canvas.hotspot(box, AtItem(item.key))
        disc = FRect(0, 0, 136, 136).move_to(midtop=(box.centerx, box.y + 2 - 6 * glow))
        draw_glow(canvas, disc, glow, 68)
        canvas.panel(disc, GOLD if number % STAGES_AN_AREA == 0 else CREAM, radius=68, lip=4)
        canvas.panel(disc.inflate(-22, -22), RAISED if item.enabled else INK, radius=57, lip=1)
        centre = disc.centerx, disc.centery - 4 + 4 * glow * math.sin(canvas.ambient_time * 5)
        canvas.put(canvas.picture(emblem(number), 108), centre, 1 if item.enabled else 0.5)
        foot = FRect(0, 0, 134 if item.enabled else 52, 46).move_to(center=(disc.centerx, disc.bottom))
        canvas.panel(foot, INK, radius=23)
        if item.enabled:
            draw_wins(canvas, foot.center, stars_of(self.context.profile.progress, number), 56)
        else:
            canvas.icon("lock", foot.center, 30, SOFT)
        canvas.put(stamp(canvas, item.label, 38, WHITE, INK), (disc.x + 16, disc.y + 16))

    def _draw_details(self, canvas: Canvas, sign: FRect, number: int) -> None:
        progress = self.context.profile.progress
        hall, inside = stage(number), sign.inflate(-64, -64)
        draw_hanging_sign(canvas, sign)
        title = HEADING._replace(size=44, colour=GOLD)
        paragraph(canvas, hall_title(hall, number), inside.move_to(h=110), title, centred=True, middle=True)
        draw_toys(canvas, (inside.centerx, inside.y + 184), hall, number, 3)
        about = (
            _(hall.idea) if self._is_open(number) else _("Earn a star on one of the two stages before it.")
        )
        paragraph(
            canvas, about, FRect(inside.x, inside.y + 262, inside.w, 170), LABEL, centred=True, middle=True
        )
        if best := best_score(progress, number, len(self.context.party.present)):
            text = _("best {points}").format(points=points_text(best))
            write(
                canvas,
                text,
                (inside.centerx, inside.bottom - 24),
                LABEL.tinted(GOLD),
                "center",
                room=inside.w,
            )

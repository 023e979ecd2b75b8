"""After the campaign's last level."""

from __future__ import annotations

from pygame import FRect

from game.audio.cues import Cue
from game.intents import Intent
from game.language import _
from game.scenes.common import routes
from game.scenes.common.context import Context
from game.scenes.common.menu_scene import Item, MenuScene
from game.scenes.common.routes import Transition, home
from game.storage.levels import campaign_levels
from game.timing import TICK
from game.ui.canvas import Canvas
from game.ui.text import BANNER, SIGN, paragraph, write
from game.ui.widgets import columns
from game.view.map.ascent import ARRIVAL, draw_ascent, easing_in
from game.view.map.captions import draw_star_count, star_count_width
from game.view.messages import stars_text
from game.view.scenery.themes import THEMES

_STAGGER, _FADE = 0.3, 0.5  # seconds between one line and the next, and for each to appear
_BUTTONS = ARRIVAL + 3 * _STAGGER
_SETTLED = ARRIVAL + 2


class CampaignEndScene(MenuScene):
    theme = THEMES["fans"]
    music = "menu"
    paints_scenery = True

    def __init__(self, context: Context, _destination: routes.CampaignEnd) -> None:
        super().__init__(context)
        self._seconds = _SETTLED if context.settings.reduced_motion else 0.0
        context.speaker.play(Cue.WIN)

    @property
    def lively(self) -> bool:
        return True

    def items(self) -> list[list[Item]]:
        world_map = Item(key="map", label=_("World map"), icon="map", choose=home(routes.WorldMap()))
        return [[world_map, Item(key="menu", label=_("Main menu"), icon="home", choose=home())]]

    def handle(self, intent: Intent) -> Transition | None:
        if self._seconds > _BUTTONS:
            return super().handle(intent)
        if not intent.pressed:
            return None
        self._seconds = _SETTLED
        return routes.CROSS_FADE

    def update(self) -> Transition | None:
        self._seconds += TICK
        return super().update()

    def draw(self, canvas: Canvas) -> None:
        draw_ascent(canvas, self._seconds, len(campaign_levels()))
        lines = (
            (400, 120, self._draw_headline),
            (530, 130, self._draw_thanks),
            (670, 80, self._draw_stars),
            (790, 108, self._draw_buttons),
            (960, 50, self._draw_credit),
        )
        for at, (top, height, draw) in enumerate(lines):
            if (share := (self._seconds - ARRIVAL - at * _STAGGER) / _FADE) > 0:
                place = FRect(canvas.page.centerx - 580, canvas.page.y + top, 1160, height)
                with easing_in(canvas, place, share) as box:
                    draw(canvas, box)

    def _draw_headline(self, canvas: Canvas, box: FRect) -> None:
        write(canvas, _("Out in the open sky!"), box.center, BANNER._replace(size=100), "center", room=box.w)

    def _draw_thanks(self, canvas: Canvas, box: FRect) -> None:
        story = _(
            "The last maze lies far below, and the bubble floats wherever it likes. Thank you for playing."
        )
        paragraph(canvas, story, box.inflate(-160, 0), SIGN._replace(size=38), centred=True, middle=True)

    def _draw_stars(self, canvas: Canvas, box: FRect) -> None:
        count = stars_text(self.context.profile.progress)
        draw_star_count(canvas, (box.centerx - star_count_width(canvas, count) / 2, box.centery), count)

    def _draw_buttons(self, canvas: Canvas, box: FRect) -> None:
        self.draw_items(canvas, self.items()[0], columns(box.inflate(-280, 0), 2, 28))

    def _draw_credit(self, canvas: Canvas, box: FRect) -> None:
        credit = _("An unofficial adaptation of the board game by Dwarf Skull Team.")
        write(canvas, credit, box.center, SIGN._replace(size=28), "center", room=box.w)

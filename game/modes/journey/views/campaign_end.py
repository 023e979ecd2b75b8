"""After the last level of a journey."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect

from game.audio.cues import Cue
from game.language import N_, _
from game.modes.journey.routes import CampaignEnd, WorldMap
from game.modes.journey.views.map.ascent import ARRIVAL, ascent_pictures, draw_ascent, easing_in
from game.modes.journey.views.map.captions import draw_star_count, star_count_width
from game.modes.journey.views.map.team_ending import draw_flotilla, flotilla_pictures
from game.playfield.messages import stars_text
from game.playfield.scenery.themes import THEMES
from game.scenes.context import Context
from game.scenes.cutscene import Cutscene
from game.scenes.menu_scene import Item
from game.scenes.play.items import main_menu_item
from game.scenes.routes import home
from game.storage.levels.shipped import journey_ids
from game.ui.canvas import Canvas
from game.ui.pictures import Picture
from game.ui.text import BANNER, SIGN, paragraph, write
from game.ui.widgets import columns

_STAGGER, _FADE = 0.3, 0.5  # seconds between one line and the next, and for each to appear


class _Ending(NamedTuple):
    draw_flight: Callable[[Canvas, float, int], None]
    pictures: Callable[[Canvas], list[Picture]]
    headline: str
    story: str


_MAIN = _Ending(
    draw_ascent,
    ascent_pictures,
    N_("Out in the open sky!"),
    N_("The last maze lies far below, and the bubble floats wherever it likes. Thank you for playing."),
)
_TEAM = _Ending(
    draw_flotilla,
    flotilla_pictures,
    N_("Home, all together!"),
    N_("Every seat had a hand in it, and the whole fair is out to see you fly. Thank you for playing."),
)


class CampaignEndScene(Cutscene):
    theme = THEMES["fans"]
    music = "menu"
    menu_at, settled_at = ARRIVAL + 3 * _STAGGER, ARRIVAL + 2

    def __init__(self, context: Context, destination: CampaignEnd) -> None:
        super().__init__(context)
        self._ending = _TEAM if destination.team else _MAIN
        self._level_ids = journey_ids(team=destination.team)
        self._map = WorldMap(team=destination.team)
        context.speaker.play(Cue.WIN)

    def items(self) -> list[list[Item]]:
        world_map = Item(key="map", label=_("World map"), icon="map", choose=home(self._map))
        return [[world_map, main_menu_item()]]

    def pictures(self, canvas: Canvas) -> Sequence[Picture]:
        return self._ending.pictures(canvas)

    def draw(self, canvas: Canvas) -> None:
        self._ending.draw_flight(canvas, self.seconds, len(self._level_ids))
        lines = (
            (400, 120, self._draw_headline),
            (530, 130, self._draw_thanks),
            (670, 80, self._draw_stars),
            (790, 108, self._draw_buttons),
            (960, 50, self._draw_credit),
        )
        for at, (top, height, draw) in enumerate(lines):
            if (share := (self.seconds - ARRIVAL - at * _STAGGER) / _FADE) > 0:
                place = FRect(canvas.page.centerx - 580, canvas.page.y + top, 1160, height)
                with easing_in(canvas, place, share) as box:
                    draw(canvas, box)

    def _draw_headline(self, canvas: Canvas, box: FRect) -> None:
        write(canvas, _(self._ending.headline), box.center, BANNER._replace(size=100), "center", room=box.w)

    def _draw_thanks(self, canvas: Canvas, box: FRect) -> None:
        story = _(self._ending.story)
        paragraph(canvas, story, box.inflate(-160, 0), SIGN._replace(size=38), centred=True, middle=True)

    def _draw_stars(self, canvas: Canvas, box: FRect) -> None:
        count = stars_text(self.context.profile.progress, self._level_ids)
        draw_star_count(canvas, (box.centerx - star_count_width(canvas, count) / 2, box.centery), count)

    def _draw_buttons(self, canvas: Canvas, box: FRect) -> None:
        self.draw_items(canvas, self.items()[0], columns(box.inflate(-280, 0), 2, 28))

    def _draw_credit(self, canvas: Canvas, box: FRect) -> None:
        credit = _("An unofficial adaptation of the board game by Dwarf Skull Team.")
        write(canvas, credit, box.center, SIGN._replace(size=28), "center", room=box.w)

"""After the campaign's last level."""

from __future__ import annotations

import math

from pygame import FRect

from game.audio.cues import Cue
from game.language import _
from game.scenes.common import routes
from game.scenes.common.context import Context
from game.scenes.common.menu_scene import Item, MenuScene
from game.scenes.common.routes import home
from game.storage.levels import campaign_levels
from game.ui.canvas import Canvas
from game.ui.palette import GOLD, WHITE
from game.ui.text import BODY, HEADING, HEADLINE, paragraph, write
from game.ui.widgets import columns
from game.view.board.bubble import Mood, draw_bubble
from game.view.messages import stars_text
from game.view.scenery.themes import THEMES


class CampaignEndScene(MenuScene):
    theme = THEMES["fans"]
    music = "menu"

    def __init__(self, context: Context, _destination: routes.CampaignEnd) -> None:
        super().__init__(context)
        context.speaker.play(Cue.WIN)

    @property
    def lively(self) -> bool:
        return True

    def items(self) -> list[list[Item]]:
        world_map = Item(key="map", label=_("World map"), icon="map", choose=home(routes.WorldMap()))
        return [[world_map, Item(key="menu", label=_("Main menu"), icon="home", choose=home())]]

    def draw(self, canvas: Canvas) -> None:
        page, time = canvas.page, canvas.sway
        # One bubble for every level, all rising into the open sky together.
        for at in range(len(campaign_levels())):
            side, lane = 1 if at % 2 else -1, at * 0.618 % 1
            risen = (at * 0.377 + time * (0.04 + lane / 30)) % 1
            centre = (
                page.centerx + side * (640 + 300 * lane) + 20 * math.sin(time + at),
                canvas.area.h * (1.1 - 1.2 * risen),
            )
            canvas.put(canvas.art("bubble", 50 + 20 * (at % 4)), centre)
        draw_bubble(canvas, (page.centerx, page.y + 220 + 14 * math.sin(time * 1.5)), 280, Mood.CHEERING)
        write(
            canvas,
            _("Out in the open sky!"),
            (page.centerx, page.y + 450),
            HEADLINE.tinted(GOLD),
            "center",
            room=1100,
        )
        story = _(
            "The last maze lies far below, and the bubble floats wherever it likes. Thank you for playing."
        )
        paragraph(
            canvas,
            story,
            FRect(page.centerx - 520, page.y + 515, 1040, 130),
            BODY._replace(size=36, colour=WHITE),
            centred=True,
        )
        total = write(
            canvas, stars_text(self.context.profile.progress.best), (page.centerx - 20, page.y + 700), HEADING
        )
        canvas.put(canvas.art("star", 80), (total.left - 54, total.centery))
        self.draw_items(
            canvas, self.items()[0], columns(FRect(page.centerx - 480, page.y + 790, 960, 108), 2)
        )
        credit = _("An unofficial adaptation of the board game by Dwarf Skull Team.")
        write(canvas, credit, (page.centerx, page.y + 980), BODY, "center", room=1100)

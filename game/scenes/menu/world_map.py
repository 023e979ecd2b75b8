"""The campaign's map: a trail of levels through each world."""

from __future__ import annotations

import math
from functools import partial
from itertools import pairwise

from pygame import FRect

from game.audio.cues import Cue
from game.intents import Command, Intent
from game.language import _
from game.modes.campaign import Campaign
from game.scenes.common import routes
from game.scenes.common.context import Context
from game.scenes.common.menu_scene import Item, MenuScene
from game.scenes.common.routes import Transition
from game.storage.levels import Level, World, campaign, campaign_levels, open_levels, stars
from game.ui.canvas import Canvas
from game.ui.easing import Point, approach, between
from game.ui.palette import GOLD, INK, MINT, WHITE
from game.ui.tabbed_menu import Tab, TabbedMenu
from game.ui.text import BODY, HEADING, TITLE, write
from game.ui.widgets import draw_heading, draw_plate
from game.view.board.bubble import Mood, draw_bubble
from game.view.board.miniatures import draw_still
from game.view.hud.bag_shelf import draw_queue
from game.view.messages import best_text, stars_text
from game.view.scenery.themes import theme_of

_DOT = f'<circle cx="50" cy="50" r="45" fill="{WHITE}"/>'


class WorldMapScene(TabbedMenu[Transition], MenuScene):
    def __init__(self, context: Context, destination: routes.WorldMap) -> None:
        super().__init__(context)
        self._worlds = campaign()
        self._levels = campaign_levels()
        best = context.profile.progress.best
        asked = [level for level in self._levels if level.id == destination.level_id]
        self._go_to([*asked, *(level for level in self._levels if level.id not in best), self._levels[0]][0])
        self._marker = self._place(self._world.levels.index(self._level))

    @property
    def _world(self) -> World:
        return self._worlds[self.page]

    @property
    def _level(self) -> Level:
        """The focused level, or the one that the focus would land on."""
        best, levels = self.context.profile.progress.best, self._world.levels
        return [
            *(level for level in levels if level.path == self.focus),
            *(level for level in levels if level.id not in best),
            levels[0],
        ][0]

    def _go_to(self, level: Level) -> None:
        self.page = next(at for at, world in enumerate(self._worlds) if level in world.levels)
        self.focus = level.path
        self.theme = theme_of(self._world.id)

    def _stars(self, level: Level) -> int:
        moves = self.context.profile.progress.best.get(level.id)
        return stars(level, moves) if moves else 0

    def tabs(self) -> list[tuple[str, str]]:
        return [(_(world.name), "") for world in self._worlds]

    def page_items(self) -> list[list[Item]]:
        opened = open_levels(self.context.profile.progress.best)
        unlocked = self.context.settings.unlock_all
        levels = [
            Item(
                key=level.path,
                label=_(level.name),
                enabled=unlocked or level.id in opened,
                choose=partial(_play, level),
            )
            for level in self._world.levels
        ]
        half = (len(levels) + 1) // 2
        own = Item(key="own", label=_("My levels"), icon="pencil", choose=Transition(routes.MyLevels()))
        return [levels[:half], levels[half:], [own]]

    def enter(self, row: list[Item]) -> Item | None:
        if isinstance(self.focus, Tab):
            return next((item for item in row if item.key == self._level.path), None)
        return super().enter(row)

    def handle(self, intent: Intent) -> Transition | None:
        # The trail runs on from row to row, and from one world into the next.
        by = {Command.LEFT: -1, Command.RIGHT: 1}.get(intent.command)
        if by and self.focus == self._level.path:
            self._go_to(self._levels[(self._levels.index(self._level) + by) % len(self._levels)])
            self.context.speaker.play(Cue.MOVE)
            return None
        return super().handle(intent)

    def update(self) -> Transition | None:
        self.theme = theme_of(self._world.id)
        self.music = self.theme.name
        goal = self._place(self._world.levels.index(self._level))
        self._marker = approach(self._marker[0], goal[0], 0.25), approach(self._marker[1], goal[1], 0.25)
        return super().update()

    def draw(self, canvas: Canvas) -> None:
        room = draw_heading(canvas, _("Campaign"), 520)
        total = write(
            canvas,
            stars_text(self.context.profile.progress.best),
            (room.right, room.y - 74),
            HEADING,
            "midright",
        )
        canvas.put(canvas.art("star", 64), (total.left - 42, total.centery))
        write(
            canvas,
            _(self._world.idea),
            (room.x + 540, room.y - 70),
            BODY._replace(size=32, colour=WHITE),
            room=total.left - room.x - 640,
        )
        self.draw_tabs(canvas, room.move_to(h=96))
        upper, lower, own = self.page_items()
        levels = upper + lower
        width = min(300, room.w / len(upper) - 56)
        first = FRect(room.x, room.y + 140, width, 226)

        def card(place: Point) -> FRect:
            return first.move(place[0] * (room.w - width) / (len(upper) - 1), place[1] * 280)

        boxes = [card(self._place(at)) for at in range(len(levels))]
        for box, following in pairwise(boxes):
            _draw_trail(canvas, box, following)
        for level, item, box in zip(self._world.levels, levels, boxes, strict=True):
            self._draw_level(canvas, box, level, item)
        draw_bubble(canvas, card(self._marker).move(4, 6).topleft, 72, Mood.CALM, (1, 1))
        focused = next(item for item in levels if item.key == self._level.path)
        self._draw_details(canvas, FRect(room.x, room.bottom - 134, room.w, 134), focused)
        self.draw_items(canvas, own, [FRect(room.right - 380, room.bottom + 14, 380, 84)])
        self.draw_prompts(canvas)

    def _place(self, at: int) -> Point:
        """Return a level's column and row. The trail rolls a little as it goes."""
        row, column = divmod(at, (len(self._world.levels) + 1) // 2)
        return column, row + 0.03 * math.sin(column * 2.2)

    def _draw_level(self, canvas: Canvas, box: FRect, level: Level, item: Item) -> None:
        face = draw_plate(canvas, box, item.key, self.glow(item), item.enabled)
        ink, x = INK if item.key == self.focus else WHITE, face.right - 42
        write(canvas, str(self._levels.index(level) + 1), (x, face.y + 40), HEADING.tinted(ink), "center")
        picture = FRect(face.x + 14, face.y + 12, face.w - 94, face.h - 20)
        camera = draw_still(canvas, picture, level.setup.start(), self.theme)
        if not item.enabled:
            canvas.panel(camera.box.inflate(6, 6), INK, opacity=0.55, radius=12)
            canvas.icon("lock", (x, face.y + 130), 52, ink)
            return
        canvas.panel(FRect(x - 30, face.bottom - 152, 60, 146), INK, radius=30)
        for at in range(3):
            star = "star" if at < self._stars(level) else "no-star"
            canvas.put(canvas.art(star, 46), (x, face.bottom - 34 - 44 * at))

    def _draw_details(self, canvas: Canvas, box: FRect, item: Item) -> None:
        level, progress = self._level, self.context.profile.progress
        canvas.panel(box)
        write(canvas, item.label, (box.x + 32, box.y + 46), TITLE.tinted(GOLD), room=900)
        best = best_text(level, progress.best.get(level.id))
        status = best if item.enabled else _("Win an earlier level to open this one.")
        line = write(canvas, status, (box.x + 32, box.y + 104), BODY)
        if level.id in progress.unaided:
            write(canvas, _("No hints, no undo"), (line.right + 30, line.centery), BODY.tinted(MINT))
        width = min(760, 76 * len(level.setup.bag))
        draw_queue(
            canvas,
            FRect(
                box.right - 24 - width, box.y + (32 if width < 760 else 8), width, 76 if width < 760 else 124
            ),
            level.setup.bag,
        )


def _draw_trail(canvas: Canvas, box: FRect, following: FRect) -> None:
    ends = box.midright, following.midleft
    if following.x < box.x:  # back along the gap between the rows
        ends = (box.centerx, box.bottom + 20), (following.centerx, following.top - 22)
    dots = max(3, int(math.dist(*ends) / 22))
    for at in range(dots):
        canvas.put(canvas.shape(_DOT, 10), between(*ends, (at + canvas.sway % 1) / dots))


def _play(level: Level) -> Transition:
    return Transition(Campaign.start(level))

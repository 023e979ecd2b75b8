"""The campaign's map: a trail of levels through each world."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from functools import partial

from game.audio.cues import Cue
from game.intents import Command, Intent
from game.language import _
from game.modes.campaign import Campaign
from game.scenes.common import routes
from game.scenes.common.context import Context
from game.scenes.common.menu_scene import Item, MenuScene
from game.scenes.common.routes import Transition
from game.storage.levels import Level, World, campaign
from game.storage.levels.level import earned_stars
from game.storage.levels.worlds import main_journey
from game.timing import TICK
from game.ui.canvas import Canvas
from game.view.map.captions import draw_captions
from game.view.map.charts import CHARTS
from game.view.map.living_map import draw_land, on_page
from game.view.map.porthole import LevelCard, draw_porthole, draw_thoughts
from game.view.map.stops import TrailStop, draw_signpost, draw_stops
from game.view.map.traveller import Traveller
from game.view.messages import best_text, stars_text
from game.view.scenery.themes import theme_of

_ALONG = {Command.LEFT: -1, Command.RIGHT: 1, Command.WHEEL_DOWN: -1, Command.WHEEL_UP: 1}
_ACROSS = {Command.UP: -1, Command.DOWN: 1}
_WORLDS = {Command.JUMP: -1, Command.NEXT: 1}
_WALK_IN = 260  # how far before the first stop the bubble enters a world
_SAME_HEIGHT = 70  # stops nearer than this in height are beside each other, not above


class WorldMapScene(MenuScene):
    paints_scenery = True

    def __init__(self, context: Context, destination: routes.WorldMap) -> None:
        super().__init__(context)
        self._worlds = campaign()
        self._levels = main_journey().trail
        asked = next((level for level in self._levels if level.id == destination.level_id), None)
        self._enter(asked or self._first_unwon(self._levels))
        following = main_journey().after(asked) if asked and asked.id in self._best else None
        if asked and following and following.id not in self._best:
            self._go_to(following)
            self.traveller.set_out_slowly()

    @property
    def lively(self) -> bool:
        return self.traveller.distance != self._distance_of(self._level)

    @property
    def _best(self) -> Mapping[str, int]:
        return self.context.profile.progress.best

    @property
    def _level(self) -> Level:
        return next(level for level in self._world.levels if level.path == self.focus)

    def _first_unwon(self, levels: Sequence[Level]) -> Level:
        return next((level for level in levels if level.id not in self._best), levels[0])

    def _stars(self, level: Level) -> int:
        return earned_stars(level, self.context.profile.progress)

    def _distance_of(self, level: Level) -> float:
        return self._chart.trail.stops(len(self._world.levels))[self._world.levels.index(level)]

    def _neighbour(self, by: int) -> World:
        return self._worlds[(self._worlds.index(self._world) + by) % len(self._worlds)]

    def _enter(self, level: Level) -> None:
        """Show a level's world, with the bubble on that level."""
        self._world = next(world for world in self._worlds if level in world.levels)
        self._chart = CHARTS[self._world.id]
        self.theme = theme_of(self._world.id)
        self.music = self.theme.name
        self.traveller = Traveller(self._chart.trail, self._distance_of(level))
        self.focus = level.path
        self.moved()

    def _go_to(self, level: Level) -> Transition | None:
        if level in self._world.levels:
            self.focus = level.path
            self.moved()
            return None
        self._enter(level)
        self.traveller = Traveller(self._chart.trail, self._distance_of(level) - _WALK_IN)
        return routes.CROSS_FADE

    def _nearest(self, downwards: int) -> Level:
        """Return the nearest stop above or below; failing that, the next one up or down the trail."""
        levels = self._world.levels
        places = [self._chart.trail.point(self._distance_of(level)) for level in levels]
        here = levels.index(self._level)
        beyond = [at for at, (_x, y) in enumerate(places) if (y - places[here][1]) * downwards > _SAME_HEIGHT]
        onward = min(max(0, here - downwards), len(levels) - 1)
        return levels[min(beyond, key=lambda at: math.dist(places[at], places[here]), default=onward)]

    def moved(self) -> None:
        self._focus_age = 0.0

    def items(self) -> list[list[Item]]:
        opened, unlocked = (
            main_journey().open_levels(self.context.profile.progress),
            self.context.settings.unlock_all,
        )
        return [
            [
                Item(
                    key=level.path,
                    label=_(level.name),
                    enabled=unlocked or level.id in opened,
                    choose=partial(_play, level),
                )
                for level in self._world.levels
            ]
        ]

    def handle(self, intent: Intent) -> Transition | None:
        if by := _ALONG.get(intent.command):  # the trail runs on from one world into the next
            level = self._levels[(self._levels.index(self._level) + by) % len(self._levels)]
        elif by := _ACROSS.get(intent.command):
            level = self._nearest(by)
        elif by := _WORLDS.get(intent.command):
            level = self._first_unwon(self._neighbour(by).levels)
        else:
            return super().handle(intent)
        if level is self._level:
            return None
        self.context.speaker.play(Cue.MOVE)
        return self._go_to(level)

    def update(self) -> Transition | None:
        self._focus_age += TICK
        self.traveller.update(self._distance_of(self._level), at_once=self.context.settings.reduced_motion)
        return super().update()

    def draw(self, canvas: Canvas) -> None:
        world, items, glyphs = self._world, self.items()[0], self.context.glyphs()
        draw_land(canvas, world.id)
        porthole = on_page(canvas, self._chart.porthole)
        draw_thoughts(canvas, porthole, self.traveller.centre(canvas))
        first = self._levels.index(world.levels[0]) + 1
        stops = [
            TrailStop(item.key, first + at, self._stars(level), item.enabled, self.glow(item))
            for at, (level, item) in enumerate(zip(world.levels, items, strict=True))
        ]
        draw_stops(canvas, self._chart.trail, stops)
        for command, by in _WORLDS.items():
            if 0 <= self._worlds.index(world) + by < len(self._worlds):
                draw_signpost(canvas, _(self._neighbour(by).name), command, glyphs)
        card = self._card(items[world.levels.index(self._level)].enabled)
        draw_porthole(canvas, porthole, card, self.theme)
        self.traveller.draw(canvas, welcome=card.is_open)
        won = f"{sum(stop.stars for stop in stops)} / {3 * len(stops)}"
        draw_captions(canvas, _(world.name), _(world.idea), won, stars_text(self.context.profile.progress))
        self.draw_prompts(canvas)

    def _card(self, is_open: bool) -> LevelCard:
        level = self._level
        best = best_text(level, self._best.get(level.id))
        status = best if is_open else _("Win an earlier level to open this one.")
        unaided = level.id in self.context.profile.progress.unaided
        return LevelCard(level, status, is_open, unaided, self._focus_age)


def _play(level: Level) -> Transition:
    return Transition(Campaign.pick(level))

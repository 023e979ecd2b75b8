"""A journey's map: a trail of levels through each world, and the branches off it."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import partial

from game.audio.cues import Cue
from game.intents import Command, Intent
from game.language import _
from game.modes.journey.feats import star_feats
from game.modes.journey.routes import WorldEnd, WorldMap
from game.modes.journey.variant import Campaign
from game.modes.journey.views.map.animated_map import draw_land, land_pictures
from game.modes.journey.views.map.captions import draw_captions, draw_corner_button
from game.modes.journey.views.map.level_preview import (
    LevelCard,
    draw_porthole,
    draw_thoughts,
    porthole_pictures,
)
from game.modes.journey.views.map.map_layouts import CHARTS
from game.modes.journey.views.map.stop_positions import spots_of
from game.modes.journey.views.map.stops import draw_signpost, draw_stops, stops_of
from game.modes.journey.views.map.traveller import Traveller
from game.playfield.messages import best_text, drops_text, stars_text
from game.playfield.scenery.themes import theme_of
from game.scenes import routes
from game.scenes.context import Context
from game.scenes.menu_scene import Item, MenuScene
from game.scenes.routes import Looks, Transition
from game.scenes.views.looks_room import draw_new_tag
from game.storage.levels import Level, World, shipped_level
from game.storage.levels.shipped import journey_ids, shipped_files
from game.storage.levels.worlds import (
    journey_of,
    main_journey,
    scenery_of,
    team_journey,
    world_of,
    world_to_celebrate,
)
from game.storage.looks import unseen
from game.storage.progress import Progress
from game.timing import TICK
from game.ui.canvas import Canvas
from game.ui.pictures import Picture
from game.ui.widgets import Entry

_ALONG = {Command.LEFT: -1, Command.RIGHT: 1, Command.WHEEL_DOWN: -1, Command.WHEEL_UP: 1}
_ACROSS = {Command.UP: -1, Command.DOWN: 1}
_WORLDS = {Command.JUMP: -1, Command.NEXT: 1}
_LOOKS, _OTHER_JOURNEY = Command.HINT, Command.ROTATE
_WALK_IN = 260  # how far before the first stop the bubble enters a world
_SAME_HEIGHT = 70  # stops nearer than this in height are beside each other, not above


class WorldMapScene(MenuScene):
    paints_scenery = True

    def __init__(self, context: Context, destination: WorldMap) -> None:
        super().__init__(context)
        asked = shipped_level(destination.level_id) if destination.level_id in shipped_files() else None
        unnamed = team_journey() if destination.team else main_journey()
        self._journey = journey_of(asked) if asked else unnamed
        self._other = main_journey() if self._journey.is_team else team_journey()
        self._just_won = asked if asked and asked.id in self._progress.best else None
        self._enter(asked or self._next_unwon_level(self._journey.trail))
        following = self._just_won and self._journey.after(self._just_won)
        if following and following.id not in self._progress.best:
            self._go_to(following)
            self.traveller.slow_first_move()

    @property
    def animating(self) -> bool:
        return math.dist(self.traveller.place, self._spots[self._level.id].point) > 0.1

    @property
    def _progress(self) -> Progress:
        return self.context.profile.progress

    @property
    def _level(self) -> Level:
        return next(level for level in self._world.all_levels if level.path == self.focus)

    def _next_unwon_level(self, trail: Sequence[Level]) -> Level:
        """Return the first level that is not won, but for dew levels that the player has gone past."""
        won = [at for at, level in enumerate(trail) if level.id in self._progress.best]
        unwon = [(at, level) for at, level in enumerate(trail) if at not in won]
        ahead = (level for at, level in unwon if not level.setup.drops or at > max(won, default=-1))
        return next(ahead, unwon[0][1] if unwon else trail[0])

    def _neighbour(self, by: int) -> World:
        worlds = self._journey.worlds
        return worlds[(worlds.index(self._world) + by) % len(worlds)]

    def _enter(self, level: Level) -> None:
        """Show a level's world, with the bubble on that level."""
        self._world = world_of(level)
        self._chart = CHARTS[self._world.id]
        self._spots = spots_of(self._world)
        self.theme = theme_of(scenery_of(self._world.levels[0]))
        self.music = self.theme.name
        self.traveller = Traveller(self._chart.trail, self._spots[level.id].distance)
        self.traveller.stand_on(self._spots[level.id])
        self.focus = level.path
        self.moved()

    def _go_to(self, level: Level) -> Transition | None:
        if level.id in self._spots:
            self.focus = level.path
            self.moved()
            return None
        self._enter(level)
        self.traveller = Traveller(self._chart.trail, self._spots[level.id].distance - _WALK_IN)
        return routes.CROSS_FADE

    def _along(self, by: int) -> Level:
        """The way runs up each branch that it passes, and on from one world into the next."""
        ids = journey_ids(team=self._journey.is_team)
        return shipped_level(ids[(ids.index(self._level.id) + by) % len(ids)])

    def _nearest(self, downwards: int) -> Level:
        """Return the nearest stop above or below; failing that, the next one up or down the trail."""
        ids, places = list(self._spots), [spot.point for spot in self._spots.values()]
        here = ids.index(self._level.id)
        beyond = [at for at, (_x, y) in enumerate(places) if (y - places[here][1]) * downwards > _SAME_HEIGHT]
        onward = min(max(0, here - downwards), len(ids) - 1)
        return shipped_level(
            ids[min(beyond, key=lambda at: math.dist(places[at], places[here]), default=onward)]
        )

    def moved(self) -> None:
        self._focus_age = 0.0

    def items(self) -> list[list[Item]]:
        opened, unlocked = self._journey.open_levels(self._progress), self.context.settings.unlock_all
        return [
            [
                Item(
                    key=level.path,
                    label=_(level.name),
                    enabled=unlocked or level.id in opened,
                    choose=partial(_play, level),
                )
                for level in map(shipped_level, self._spots)
            ]
        ]

    def handle(self, intent: Intent) -> Transition | None:
        if intent.command is _LOOKS:
            self.context.speaker.play(Cue.SELECT)
            return Transition(Looks())
        if intent.command is _OTHER_JOURNEY:
            self.context.speaker.play(Cue.SELECT)
            return routes.swap(WorldMap(team=self._other.is_team))
        if by := _ALONG.get(intent.command):
            level = self._along(by)
        elif by := _ACROSS.get(intent.command):
            level = self._nearest(by)
        elif by := _WORLDS.get(intent.command):
            level = self._next_unwon_level(self._neighbour(by).levels)
        else:
            return super().handle(intent)
        if level == self._level:
            return None
        self.context.speaker.play(Cue.MOVE)
        return self._go_to(level)

    def update(self) -> Transition | None:
        won, self._just_won = self._just_won, None
        if won and (finished := world_to_celebrate(won, self._progress)):
            return Transition(WorldEnd(finished))
        self._focus_age += TICK
        self.traveller.update(self._spots[self._level.id], at_once=self.context.settings.reduced_motion)
        return super().update()

    def pictures(self, canvas: Canvas) -> Sequence[Picture]:
        porthole = porthole_pictures(canvas, self._level, theme_of(scenery_of(self._level)))
        return [*land_pictures(canvas, self._world.id), *porthole]

    def draw(self, canvas: Canvas) -> None:
        world, worlds, items = self._world, self._journey.worlds, self.items()[0]
        draw_land(canvas, world.id)
        porthole = canvas.on_page(self._chart.porthole)
        draw_thoughts(canvas, porthole, self.traveller.centre(canvas))
        stops = [
            stop._replace(is_open=item.enabled, focus=self.glow(item))
            for stop, item in zip(stops_of(world, self._spots, self._progress), items, strict=True)
        ]
        draw_stops(canvas, self._chart.trail, stops)
        for command, by in _WORLDS.items():
            if 0 <= worlds.index(world) + by < len(worlds):
                draw_signpost(canvas, _(self._neighbour(by).name), command, self.context.glyphs())
        card = self._card(next(item.enabled for item in items if item.key == self.focus))
        draw_porthole(canvas, porthole, card, theme_of(scenery_of(card.level)))
        self.traveller.draw(canvas, welcome=card.is_open)
        draw_captions(canvas, _(world.name), _(world.idea), stars_text(self._progress, self._spots))
        self._draw_corner(canvas)
        self.draw_prompts(canvas)

    def _draw_corner(self, canvas: Canvas) -> None:
        progress, glyphs = self._progress, self.context.glyphs()
        looks = Entry(
            key=_LOOKS, label=_("Looks"), icon="bubble", value=stars_text(progress, shipped_files())
        )
        box = draw_corner_button(canvas, 0, looks, _LOOKS, glyphs)
        if unseen(star_feats(progress), progress):
            draw_new_tag(canvas, (box.left - 64, box.centery))
        icon = "players" if self._other.is_team else "map"
        other = Entry(key=_OTHER_JOURNEY, label=_(self._other.name), icon=icon)
        draw_corner_button(canvas, 1, other, _OTHER_JOURNEY, glyphs)

    def _card(self, is_open: bool) -> LevelCard:
        level, progress = self._level, self._progress
        status, remark = best_text(level, progress.best.get(level.id)), ""
        shut = _("Win an earlier level to open this one.")
        if level not in self._world.levels:
            remark, shut = _("Bonus level"), _("Win the level that it branches off.")
        elif level.setup.drops:
            remark = _("Dew level")
        if total := level.setup.drops.bit_count():
            status = drops_text(progress.drops.get(level.id, 0), total)
        crowned = level.id in progress.crowned
        return LevelCard(level, status if is_open else shut, is_open, remark, crowned, self._focus_age)


def _play(level: Level) -> Transition:
    return Transition(Campaign.pick(level))

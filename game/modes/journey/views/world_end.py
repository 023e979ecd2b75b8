"""A world is finished: the bubble flies a lap of honour up its trail, and wins a postcard of it."""

from __future__ import annotations

from collections.abc import Sequence

from pygame import FRect

from game.audio.cues import Cue
from game.language import _
from game.modes.journey.routes import WorldEnd
from game.modes.journey.views.map.animated_map import draw_land, land_pictures
from game.modes.journey.views.map.map_layouts import CHARTS
from game.modes.journey.views.map.stop_positions import MapSpot, spots_of
from game.modes.journey.views.map.stops import draw_stops, stops_of
from game.modes.journey.views.map.traveller import Traveller
from game.modes.journey.views.map.world_prize import draw_prize
from game.playfield.messages import stars_text
from game.playfield.scenery.themes import theme_of
from game.scenes.context import Context
from game.scenes.cutscene import Cutscene
from game.scenes.menu_scene import Item
from game.scenes.routes import Transition
from game.ui.canvas import Canvas
from game.ui.easing import smooth
from game.ui.pictures import Picture, pictures_matching

_LAP = 3.4  # seconds
_PRIZE = _LAP + 0.4
_REACH = 150  # along the trail, within which a stop lights up


class WorldEndScene(Cutscene):
    menu_at = settled_at = _PRIZE + 1

    def __init__(self, context: Context, destination: WorldEnd) -> None:
        super().__init__(context)
        self._world = world = destination.world
        self._onward = Transition(destination.then, close=1)
        self.theme = theme_of(world.id)
        self.music = self.theme.name
        self._trail, self._spots = CHARTS[world.id].trail, spots_of(world)
        self._traveller = Traveller(self._trail, self._trail.start)
        self._passed = 0  # stops
        context.profile.tip_seen(world.tip)

    def items(self) -> list[list[Item]]:
        return [[Item(key="next", label=_("Continue"), icon="next", choose=self._onward)]]

    def back(self) -> Transition:
        return self._onward

    def update(self) -> None:
        trail, before = self._trail, self.seconds
        super().update()
        flown = trail.start + (trail.length - trail.start) * smooth(self.seconds / _LAP)
        self._traveller.update(MapSpot(flown, trail.point(flown)), at_once=self.seconds > self.settled_at)
        passed = sum(stop < self._traveller.distance for stop in trail.stops(len(self._world.levels)))
        if passed > self._passed and self.seconds < _PRIZE:
            self.context.speaker.play(Cue.STAR, passed // 2)
        self._passed = passed
        if before < _PRIZE <= self.seconds:
            self.context.speaker.play(Cue.WIN)

    def pictures(self, canvas: Canvas) -> Sequence[Picture]:
        return [
            *land_pictures(canvas, self._world.id),
            *pictures_matching(f"maps/postcard-{self._world.id}", "hud/sunburst"),
        ]

    def draw(self, canvas: Canvas) -> None:
        world, progress, here = self._world, self.context.profile.progress, self._traveller.distance
        shown = self.seconds - _PRIZE
        draw_land(canvas, world.id)
        if shown < 0:
            stops = stops_of(world, self._spots, progress)
            lit = [stop._replace(focus=max(0, 1 - abs(stop.spot.distance - here) / _REACH)) for stop in stops]
            draw_stops(canvas, self._trail, lit)
            self._traveller.draw(canvas, welcome=True)
            return
        crowns = f"{len(progress.crowned & self._spots.keys())} / {len(self._spots)}"
        draw_prize(canvas, world, shown, stars_text(progress, self._spots), crowns)
        if self.seconds >= self.settled_at:
            button = FRect(0, 0, 400, 100).move_to(center=(canvas.page.centerx, canvas.page.y + 980))
            self.draw_items(canvas, self.items()[0], [button])

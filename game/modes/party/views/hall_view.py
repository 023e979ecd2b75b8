"""A hall in play, in any viewport. It follows the game and its events, and changes neither."""

from __future__ import annotations

from collections.abc import Collection, Hashable, Mapping, Sequence
from functools import partial
from typing import TypeVar

from pygame import FRect

from game.engine.party import events as happened
from game.engine.party.hall import BOUNCES, TELEPORTS, Cell, Kind, Weight
from game.engine.party.state import Bubble, Game, Toy
from game.engine.party.toys.switches import is_dark
from game.modes.party.session import Counted, PartyEvent, Refused, Waved
from game.modes.party.views import edges, fans, toys
from game.modes.party.views.cursors import SIZE, HallCursors
from game.modes.party.views.effects import Effects
from game.modes.party.views.looks import KIND_COLOURS, members
from game.modes.party.views.scenery import draw_scenery, hall_camera, scenery_pictures
from game.modes.party.views.streams import Streams, end_place
from game.playfield.board.camera import Camera
from game.playfield.board.particles import DROPLET, FILM, SPARKLE, STAR
from game.playfield.characters import CONFETTI, Feeling, character_pictures, player_picture
from game.playfield.scenery.themes import Theme
from game.timing import TICK
from game.ui.canvas import Canvas
from game.ui.easing import Point, approach
from game.ui.palette import CREAM, DANGER, GOLD, WHITE
from game.ui.pictures import Picture, pictures_matching
from game.ui.sprite import Sprite

_K = TypeVar("_K", bound=Hashable)
_SHADES = 6


class _Ages(dict[_K, float]):
    """Seconds since something happened to each of some things, while that is recent."""

    def tick(self) -> None:
        for key, age in list(self.items()):
            if age > 1:
                del self[key]
            else:
                self[key] = age + TICK


class HallView:
    def __init__(self, game: Game, theme: Theme) -> None:
        self.game, self.theme = game, theme
        self.effects, self._cursors, self._streams = Effects(), HallCursors(), Streams(game)
        self._pieces, self._wands, self._doors = _Ages[int](), _Ages[int](), _Ages[int]()
        self._cells = _Ages[Cell]()
        self._door_starts = [float(door.columns.start) for door in game.doors]
        self._dark = self._darkness()
        self._shade = dict.fromkeys(self._dark, 1.0)

    def camera(self, canvas: Canvas, viewport: FRect | None = None) -> Camera:
        return hall_camera(canvas, self.game.hall.rows, viewport)

    def pictures(self, canvas: Canvas, viewport: FRect | None = None) -> list[Picture]:
        camera = self.camera(canvas, viewport)
        own = (
            player_picture(canvas, f"party/fan-{way}", at)
            for at in self.game.crew
            for way in ("left", "right")
        )
        return [
            *scenery_pictures(canvas, camera, self.theme),
            *pictures_matching(
                "party/bubble-*", "party/wand-*", "party/crowd-*", "party/cloud", "party/weight"
            ),
            *map(Picture, own),
            *character_pictures(canvas, max(self.game.crew) + 1, camera.size * SIZE),
        ]

    def apply_events(self, game: Game, events: Sequence[PartyEvent]) -> None:
        self.game = game
        self._streams.follow(game)
        for event in events:
            self._mark_bubbles(event)
            self._mark_players_and_toys(event)
        if events:
            self._dark = self._darkness()

    def update(self, places: Mapping[int, Point]) -> None:
        self.effects.update()
        self._cursors.update(places)
        for ages in (self._pieces, self._wands, self._doors, self._cells):
            ages.tick()
        pairs = zip(self._door_starts, self.game.doors, strict=True)
        self._door_starts = [approach(start, door.columns.start, 0.25) for start, door in pairs]
        shades = {
            x: approach(self._shade.get(x, 0), x in self._dark, 0.15) for x in {*self._dark, *self._shade}
        }
        self._shade = {column: shade for column, shade in shades.items() if shade}

    def draw(self, canvas: Canvas, camera: Camera, *, running: bool = True) -> None:
        game = self.game
        tick = game.tick + min(0.99, canvas.lag / TICK) * running
        with canvas.clipped(camera.viewport):
            draw_scenery(canvas, camera, self.theme, game.hall)
            self._draw_dark(canvas, camera)
            edges.draw_doors(canvas, camera, game, self._door_starts, self._doors)
            toys.draw_gusts(canvas, camera, game)
            fans.draw_winds(canvas, camera, game, self._streams.air)
            self._streams.draw_courses(canvas, camera)
            toys.draw_marks(canvas, camera, game, self._cells)
            edges.draw_wands(canvas, camera, game, self._wands)
            self._streams.draw_bubbles(canvas, camera, tick)
            fans.draw_fans(canvas, camera, game, self._pieces)  # over the bubbles, which would hide them
            toys.draw_things(canvas, camera, game, tick, self._pieces)
            self.effects.draw(canvas, camera)

    def draw_players(
        self, canvas: Canvas, camera: Camera, places: Mapping[int, Point], computers: Collection[int]
    ) -> None:
        """They come last, so that nothing ever hides a cursor."""
        self._cursors.draw(canvas, camera, self.game, places, computers)

    def _darkness(self) -> set[int]:
        return {column for column in range(1, self.game.hall.width + 1) if is_dark(self.game, column)}

    def _draw_dark(self, canvas: Canvas, camera: Camera) -> None:
        side, height = canvas.px(camera.size), self.game.hall.height
        for column, shade in self._shade.items():
            colour = 6, 4, 34, 170 * round(shade * _SHADES) // _SHADES
            veil = canvas.cached((colour, side, height), partial(Sprite.blank, (side, side * height), colour))
            corner = canvas.pixel_rect(camera.square_at((column, height)))
            canvas.blit(veil, corner.topleft)

    def _mark_bubbles(self, event: PartyEvent) -> None:
        effects, burst, game = self.effects, self.effects.sparks.burst, self.game
        match event:
            case happened.Delivered(bubble, side, points):
                self._mark_delivery(bubble, side, points)
            case happened.Popped(bubble):
                burst(end_place(bubble), (DROPLET,), 5, 3.5, 0.35, 3)
                effects.ring(end_place(bubble), KIND_COLOURS[bubble.kind], 0.9)
            case happened.Merged(bubble):
                effects.ring(bubble.cell, WHITE, 0.9 + 0.3 * bubble.size)
                burst(bubble.cell, (SPARKLE,), 2 * bubble.size, 4, 0.4)
            case happened.Painted(bubble) | happened.Split(bubble):
                self._cells[bubble.cell] = 0
                burst(bubble.cell, (KIND_COLOURS[bubble.kind],), 4, 3, 0.35, 2)
            case happened.Beat():
                for bubble in game.bubbles:
                    if game.hall.marks.get(bubble.came_from) in (*BOUNCES, *TELEPORTS):
                        self._cells[bubble.came_from] = 0
            case happened.WandChanged(number):
                self._wands[number] = 0
                burst((game.wands[number].column, 0.4), (FILM,), 6, 3, 0.6, -1)
            case happened.StreakChanged(number, True):
                self._wands[number], place = 0, (game.wands[number].column, 0.5)
                burst(place, (STAR, SPARKLE), 10, 6, 0.7, 2)
                effects.words(place, f"×{game.multiplier}", GOLD, 0.62)
            case happened.DoorsMoved() | happened.StarEarned() | happened.Ended():
                for number, door in enumerate(game.doors):
                    self._doors[number] = 0
                    burst(
                        (door.columns.start + len(door.columns) / 2 - 0.5, game.hall.height + 1.6),
                        CONFETTI,
                        16,
                        7,
                        0.8,
                        2,
                    )

    def _mark_delivery(self, bubble: Bubble, side: int, points: int) -> None:
        game, (x, y) = self.game, bubble.cell
        special = bubble.weight is not Weight.LIGHT or (game.versus and bubble.kind is not Kind.PLAIN)
        for number, door in enumerate(game.doors):
            if x in door.columns and points > 0:
                self._doors[number] = 0
        kinds = (KIND_COLOURS[bubble.kind], STAR if special and points > 0 else SPARKLE)
        self.effects.sparks.burst(
            (x, y), kinds, 14 if special else 3 * bubble.size, 6 if special else 3.5, 0.5, 1
        )
        if special or not game.versus:
            colour = DANGER if points < 0 else GOLD if special or bubble.size > 1 else CREAM
            size = 0.62 if special else 0.26 + 0.07 * bubble.size
            self.effects.words((x + 0.6, y - 0.85), f"{points:+}".replace("-", "−"), colour, size)
        if special or bubble.size > 1:
            for player in members(game.setup, side) or {fan.player for fan in bubble.fans}:
                self._cursors.feel(player, Feeling.HAPPY if points > 0 else Feeling.SAD)

    def _mark_players_and_toys(self, event: PartyEvent) -> None:
        effects, burst, feel = self.effects, self.effects.sparks.burst, self._cursors.feel
        match event:
            case happened.FanPlaced(fan):
                self._pieces[fan.id] = 0
                feel(fan.player, Feeling.WORKING)
            case happened.FanWound(fan, player):
                self._pieces[fan.id] = 0
                effects.ring(fan.cell, player)
                feel(player, Feeling.WORKING)
            case happened.FanGone(fan):
                burst(fan.cell, (WHITE,), 6, 2.5, 0.35, 2)
            case happened.ThingCame(thing):
                self._pieces[thing.id] = 0
                if thing.toy is not Toy.GUST:
                    effects.ring(thing.cell, WHITE)
            case happened.Poked(player, cell, thing, done, points):
                effects.ring(thing.cell if thing else cell, player, 1.6 if thing else 1)
                feel(player, Feeling.HAPPY if done else Feeling.WORKING)
                if thing:
                    self._pieces[thing.id] = 0
                    burst(thing.cell, (SPARKLE, STAR), 10 if done else 3, 5, 0.5, 2)
                if thing and points:
                    effects.words(thing.cell, f"{points:+}", GOLD, 0.42)
            case happened.StarEarned() | happened.Ended():
                for player in self.game.crew:
                    won = self.game.side_of(player) in self.game.leaders and self.game.status != "lost"
                    feel(player, Feeling.HAPPY if won else Feeling.SAD)
            case Refused(player, cell):
                effects.ring(cell, DANGER, 1.2)
                feel(player, Feeling.WORRIED)
            case Counted(1):
                for player in self.game.crew:
                    self._cursors.highlight(player)
            case Waved(player):
                feel(player, Feeling.HAPPY)
                self._cursors.highlight(player)

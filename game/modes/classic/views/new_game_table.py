"""A new game's choices, each as a thing on the table."""

from __future__ import annotations

import math
from collections.abc import Hashable, Mapping
from dataclasses import dataclass

from pygame import FRect

from game.engine.bag import Token
from game.engine.cards import DECK
from game.engine.dealing import entrances
from game.engine.setup import Setup
from game.language import _
from game.modes.classic.views.spinner import draw_spinner
from game.modes.classic.views.table_places import PLACES
from game.modes.classic.views.toy_board import ToyBoard
from game.playfield.characters import draw_character
from game.playfield.hud.obstacle_cards import draw_obstacle_card
from game.scenes.views import table_labels as labels
from game.scenes.views import table_props
from game.scenes.views.garden import arrived, jolted
from game.storage.settings import Hand, Settings
from game.ui.canvas import Canvas
from game.ui.easing import Point, slowing
from game.ui.glyphs import Glyphs
from game.ui.text import write
from game.ui.widgets import AtItem, Entry, draw_glow

_SAMPLES = {
    "coop": (Token.FAN, Token.BOUNCE, Token.TELEPORT, Token.FAN, Token.BOUNCE),
    "spiky": (Token.SPIKES, Token.FAN, Token.BOUNCE, Token.SPIKES, Token.SPIKES),
}
SPINNER_SIZE = 346
_PLATE = 270
# Of the things that stand behind a name plate.
_HEIGHTS: dict[Hashable, float] = {
    "players": 168,
    "hungriest": 168,
    "hand": 168,
    "grade": 168,
    "bag": 168,
    "dew": 168,
    "board": 320,
}


@dataclass(frozen=True, slots=True, kw_only=True)
class LaidTable:
    entries: Mapping[Hashable, Entry]
    glows: Mapping[Hashable, float]
    since: Mapping[Hashable, float]  # seconds since each entry appeared or changed
    glyphs: Glyphs
    settings: Settings
    players: int
    hungriest: int
    sample: Setup  # the board on show, and its dew
    board_age: float  # seconds
    cards: tuple[int, int, int] | None  # a scenario's; otherwise they lie face down

    def draw(self, canvas: Canvas) -> None:
        self._draw_ornaments(canvas)
        self._draw_board(canvas)
        if self.cards is None:
            self._draw_deck(canvas)
        keys = sorted(self.entries, key=self.glows.__getitem__)  # the focus on top
        for key in keys:
            if key in _HEIGHTS:
                self._draw_lifted(canvas, key)
        # Text is drawn after all the objects, so that no light or flying token hides them.
        for key in keys:
            centre, entry, focus = canvas.on_page(PLACES[key]), self.entries[key], self.glows[key]
            match key:
                case "start":
                    labels.draw_big_button(canvas, centre, entry, focus)
                case "seed" | "code":
                    labels.draw_luggage_tag(canvas, FRect(0, 0, 290, 98).move_to(center=centre), entry, focus)
                case "columns":
                    self._draw_plate(canvas, (centre[0], centre[1] + 432), entry)
                case "scenery":
                    self._draw_postcard(canvas, centre, entry)
                case "exit" | "entrance":
                    self._draw_door(canvas, centre, entry)
                case "card0" | "card1" | "card2":
                    self._draw_card(canvas, centre, entry)
                case _:
                    self._draw_plate(canvas, (centre[0], centre[1] + _HEIGHTS[key] / 2 + 28), entry)

    def _draw_plate(self, canvas: Canvas, centre: Point, entry: Entry, width: float = _PLATE) -> None:
        focus = self.glows[entry.key]
        box = labels.draw_name_plate(canvas, centre, width, entry, focus)
        if entry.arrows:
            labels.draw_arrows(canvas, box, entry, focus, self.glyphs)

    def _draw_ornaments(self, canvas: Canvas) -> None:
        grown = arrived(canvas, self.since["start"], 4)
        for name, key in (("teapot", "hungriest"), ("biscuits", "hand")):
            if key not in self.entries:
                x, y = canvas.on_page(PLACES[key])
                table_props.draw_ornament(canvas, name, (x - 20, y + 36), 280, grown)

    def _draw_board(self, canvas: Canvas) -> None:
        frame = self.sample.board.frame
        toy = ToyBoard(canvas.on_page(PLACES["columns"]), frame.columns)
        canvas.hotspot(toy.box, AtItem("columns"))
        draw_glow(canvas, toy.box.inflate(30, 30), self.glows["columns"])
        toy.draw(canvas, 1 - (jolted(canvas, self.since["columns"])[0] - 1) / 2)
        grown = arrived(canvas, self.board_age)
        toy.draw_obstacles(canvas, self.sample.board.obstacles, grown)
        toy.draw_dew(canvas, self.sample, grown)
        for key, door in (("entrance", frame.entrance), ("exit", frame.exit)):
            labels.draw_focus_rays(canvas, toy.point(door), 170, self.glows.get(key, 0))
            toy.draw_door(canvas, frame, door, grown)
        toy.draw_bubble(canvas, frame, grown)

    def _draw_deck(self, canvas: Canvas) -> None:
        """Draw the cards face down, for the deal to turn over."""
        x, y = canvas.on_page(PLACES["card2"])
        write(canvas, _("Obstacle cards"), (x, y - 92), labels.CAPTION, "center", room=320)
        for at, key in enumerate(("card2", "card1", "card0")):
            box = _card_box(canvas.on_page(PLACES[key]))
            canvas.hotspot(box, AtItem("board"))
            draw_obstacle_card(canvas, box, None, arrived(canvas, self.since["board"], 2 * at))

    def _draw_card(self, canvas: Canvas, centre: Point, entry: Entry) -> None:
        focus = self.glows[entry.key]
        box = _card_box(centre).move(0, -4 * focus)
        canvas.hotspot(box.inflate(0, 44).move(0, -22), AtItem(entry.key))
        draw_glow(canvas, box, focus, 14)
        face = DECK[self.cards[int(str(entry.key)[-1])]] if self.cards else None
        draw_obstacle_card(canvas, box, face, arrived(canvas, self.since[entry.key]))
        write(canvas, entry.label, (box.centerx, box.top - 26), labels.CAPTION, "center", room=box.w)
        labels.draw_arrows(canvas, box, entry, focus, self.glyphs)

    def _draw_postcard(self, canvas: Canvas, centre: Point, entry: Entry) -> None:
        x, y = centre[0] - 300, centre[1] + 24
        canvas.hotspot(FRect(x - 75, y - 60, 150, 120), AtItem(entry.key))
        card = canvas.picture(f"maps/postcard-{self.settings.scenery}", 180, angle=-6)
        canvas.put(card, (x, y), zoom=jolted(canvas, self.since[entry.key]))
        canvas.put(canvas.picture("menus/pin", 40), (x - 4, y - 52))
        self._draw_plate(canvas, centre, entry, 300)

    def _draw_door(self, canvas: Canvas, centre: Point, entry: Entry) -> None:
        x, y = centre
        canvas.hotspot(FRect(x - 160, y - 50, 120, 100), AtItem(entry.key))
        zoom = jolted(canvas, self.since[entry.key])
        canvas.put(canvas.picture(f"pieces/{entry.key}-up", 130), (x - 112, y - 4), zoom=zoom)
        self._draw_plate(canvas, (x + 48, y), entry, 190)

    def _draw_lifted(self, canvas: Canvas, key: Hashable) -> None:
        centre, focus = canvas.on_page(PLACES[key]), self.glows[key]
        canvas.hotspot(FRect(0, 0, _PLATE, _HEIGHTS[key]).move_to(center=centre), AtItem(key))
        labels.draw_focus_rays(canvas, centre, _HEIGHTS[key] + 240, focus)
        lift = focus * (8 + 4 * math.sin(canvas.ambient_time * 4))
        self._draw_thing(canvas, (centre[0], centre[1] - 14 - lift), key)

    def _draw_thing(self, canvas: Canvas, centre: Point, key: Hashable) -> None:
        since, settings = self.since[key], self.settings
        match key:
            case "players":
                table_props.draw_dishes(canvas, centre, self.players, since)
            case "hungriest":
                draw_character(canvas, self.hungriest, centre, 180, zoom=jolted(canvas, since))
            case "hand":
                shared, passed = settings.hand is not Hand.DEALT, settings.hand is Hand.PASSED
                table_props.draw_hand(canvas, centre, self.players, since, shared=shared, passed=passed)
            case "grade":
                grown = arrived(canvas, since + 0.05)
                spot = centre[0], centre[1] - 14 + 80 * (1 - grown)  # it grows from its stand
                canvas.put(canvas.picture(f"table/hills-{settings.grade}", 270), spot, zoom=(1, grown))
            case "bag":
                table_props.draw_spilt_bag(canvas, centre, _SAMPLES[settings.bag], since)
            case "dew":
                table_props.draw_dew_dish(canvas, centre, since, full=settings.dew)
            case "board":
                doors = entrances(self.sample.board.frame.columns)
                to_go = 0 if canvas.look.reduced_motion else 1 - slowing(self.board_age / 0.7)
                passed_doors = doors.index(self.sample.board.frame.entrance) - to_go * len(doors)
                draw_spinner(canvas, centre, SPINNER_SIZE, doors, passed_doors)


def _card_box(centre: Point) -> FRect:
    return FRect(0, 0, 286, 88).move_to(center=centre)

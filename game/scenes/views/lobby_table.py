"""The table where people sit down: a place for each, with their character, their device and their name."""

from __future__ import annotations

import math
from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Any, NamedTuple

from pygame import FRect

from game.input.party import Player
from game.intents import KEYBOARD, MOUSE, Command, Device
from game.language import _
from game.playfield.characters import Feeling, Motion, draw_character
from game.playfield.hud.badges import draw_badge
from game.scenes.views.garden import arrived, draw_garden, jolted
from game.scenes.views.table_labels import draw_big_button, draw_focus_rays, draw_name_plate
from game.scenes.views.table_props import draw_mat, draw_ornament
from game.ui.canvas import Canvas
from game.ui.easing import Point
from game.ui.glyphs import Glyph, draw_glyph, glyph_width
from game.ui.palette import CREAM, INK, MINT
from game.ui.text import SIGN, TAG, measure, write
from game.ui.widgets import AtItem, Entry, draw_heading, draw_round_button, draw_tag

DeviceGlyphs = Callable[[Device, Command], Glyph]

SEATED_SIZE = 240  # of a character
_NAME = 236  # below the middle of a place


class LobbyPlace(NamedTuple):
    player: Player
    name: str
    entries: Mapping[str, Entry]  # those of its look, name and remove that can be chosen
    age: float  # seconds since this character came
    ready: bool


def place_centre(canvas: Canvas, at: int, count: int, y: float = 370) -> Point:
    return canvas.on_page((960 + 440 * (at - (count - 1) / 2), y))


def draw_lobby(
    canvas: Canvas,
    places: Sequence[LobbyPlace | None],
    additions: Sequence[Entry],
    ready: Entry,
    glow: Callable[[Any], float],
    foci: Mapping[int, Hashable],
    glyph: DeviceGlyphs,
) -> None:
    """`foci` holds the key of what each player's own focus is on."""
    draw_garden(canvas)
    draw_heading(canvas, _("Who is playing?"))
    draw_ornament(canvas, "teapot", canvas.on_page((250, 895)), 190)
    draw_ornament(canvas, "biscuits", canvas.on_page((1560, 905)), 190)
    held = [place.player.device for place in places if place]
    marks = {ready.key: canvas.on_page((1170, 900))}
    for at, place in enumerate(places):
        centre = place_centre(canvas, at, len(places))
        if place is None:
            free_keys = [glyph(half, Command.CONFIRM) for half in KEYBOARD if half not in held]
            _draw_empty(canvas, centre, at, free_keys)
            continue
        marks |= _draw_taken(canvas, centre, at, place, glow)
        draw_device(canvas, (centre[0], centre[1] + 150), place.player, glyph)
        if foci.get(at) == ready.key and not place.ready:
            _draw_chevrons(canvas, centre)
    for at, entry in enumerate(additions):
        tag = draw_tag(canvas, canvas.on_page((775 + 370 * at, 750)), entry, glow(entry), TAG)
        marks[entry.key] = tag.topright
    draw_big_button(canvas, canvas.on_page((960, 900)), ready, glow(ready))
    done = {at for at, place in enumerate(places) if place and place.ready}
    undecided = {player: key if key in marks else ready.key for player, key in foci.items()}
    undecided = {player: key for player, key in undecided.items() if player not in done or key != ready.key}
    for at, (player, key) in enumerate(undecided.items() if len(foci) > 1 else ()):
        x, y = marks[key]
        draw_badge(canvas, player, (x + 62 * list(undecided.values())[:at].count(key), y), 48)


def _draw_taken(
    canvas: Canvas, centre: Point, at: int, place: LobbyPlace, glow: Callable[[Any], float]
) -> dict[Hashable, Point]:
    """Return where the badge of a player's focus goes on each of its entries."""
    (x, y), entries = centre, place.entries
    if look := entries.get("look"):
        canvas.hotspot(FRect(x - 190, y - 180, 380, 370), AtItem(look.key))
        draw_focus_rays(canvas, centre, 520, glow(look))
    draw_player_place(canvas, centre, at, place.age, ready=place.ready)
    if name := entries.get("name"):
        draw_name_plate(canvas, (x, y + _NAME), 380, Entry(key=name.key, label=place.name), glow(name))
        if not place.player.computer:
            canvas.icon("pencil", (x - 152, y + _NAME - 3), 32, INK if glow(name) > 0.5 else CREAM)
    else:
        write(canvas, place.name, (x, y + _NAME), SIGN._replace(size=48), "center", room=400)
    if remove := entries.get("remove"):
        draw_round_button(canvas, (x + 150, y - 140), remove, glow(remove))
    marks = {"look": (x - 140, y - 130), "name": (x + 190, y + _NAME), "remove": (x + 190, y - 180)}
    return {entry.key: marks[part] for part, entry in entries.items()}


def draw_player_place(canvas: Canvas, centre: Point, player: int, age: float, *, ready: bool) -> None:
    """Draw a player's mat and character, which spring in as they arrive. One who is ready dances."""
    x, y = centre
    draw_mat(canvas, centre, player, 370, arrived(canvas, age + 0.1))
    manner = (Feeling.HAPPY, Motion.DANCING) if ready else (Feeling.CALM, Motion.FLYING)
    zoom = jolted(canvas, age, arrived(canvas, age, 2))
    draw_character(canvas, player, (x, y - 22), SEATED_SIZE, *manner, zoom=zoom)
    if ready:
        label = _("Ready")
        tag = FRect(0, 0, measure(canvas, label, TAG) + 90, 60).move_to(center=(x, y + 86))
        canvas.panel(tag, MINT, radius=30, edge=INK)
        canvas.icon("check", (tag.x + 34, tag.centery), 34, INK)
        write(canvas, label, (tag.x + 62, tag.centery), TAG.tinted(INK))


def draw_device(canvas: Canvas, centre: Point, player: Player, glyph: DeviceGlyphs) -> None:
    if player.device is not None and player.device in KEYBOARD:
        keys = Command.UP, Command.LEFT, Command.DOWN, Command.RIGHT, Command.CONFIRM
        _draw_glyphs(canvas, [glyph(player.device, command) for command in keys], centre)
        return
    icon = "robot" if player.computer else {None: "players", MOUSE: "mouse"}.get(player.device, "pad")
    note = _("Unplugged") if player.unplugged else _("Shares a device") if icon == "players" else ""
    box = FRect(0, 0, min(400, 116 + (measure(canvas, note, TAG) + 12 if note else 0)), 80).move_to(
        center=centre
    )
    canvas.panel(box, CREAM, radius=40, lip=5)
    canvas.icon(icon, (box.x + 58, box.centery - 3), 58, INK)
    write(canvas, note, (box.x + 100, box.centery - 3), TAG.tinted(INK), room=box.w - 116)


def _draw_chevrons(canvas: Canvas, centre: Point) -> None:
    """Show that left and right change the character."""
    for by in (-1, 1):
        knob = FRect(0, 0, 50, 50).move_to(
            center=(centre[0] + by * (170 + 3 * math.sin(canvas.ambient_time * 5)), centre[1])
        )
        canvas.panel(knob, CREAM, radius=25, lip=3)
        canvas.icon("chevron", (knob.centerx, knob.centery - 1), 30, INK, 90 - 90 * by)


def _draw_empty(canvas: Canvas, centre: Point, at: int, free_keys: list[Glyph]) -> None:
    x, y = centre
    canvas.put(canvas.picture("hud/dish-shared", 300), centre)
    draw_badge(canvas, at, (x, y + 5 * math.sin(canvas.ambient_time * 3 + at)), 110, 0.5)
    _draw_glyphs(canvas, [("xbox", "a"), *free_keys], (x, y + 160))
    write(canvas, _("Press to join"), (x, y + _NAME - 6), SIGN, "center", room=420)


def _draw_glyphs(canvas: Canvas, glyphs: list[Glyph], centre: Point) -> None:
    x = centre[0] - sum(glyph_width(canvas, glyph) + 10 for glyph in glyphs) / 2 + 5
    for glyph in glyphs:
        x += draw_glyph(canvas, glyph, (x, centre[1])) + 10

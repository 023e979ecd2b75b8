"""Pictures of keys and buttons."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from typing import TypeAlias

from pygame import FRect

from game.intents import Command
from game.ui.canvas import Canvas
from game.ui.easing import Point
from game.ui.palette import INK, WHITE
from game.ui.text import stamp
from game.ui.vector import ROUND

Glyph: TypeAlias = tuple[str, str]  # a family of devices, and one of its controls
Glyphs: TypeAlias = Callable[[Command], Glyph]

HEIGHT = 48
_CAP = "#fff3d9"
_XBOX_COLOURS = {"a": "#6fdc6a", "b": "#ff8078", "x": "#74b4ff", "y": "#ffd83d"}
_SHOULDERS = ("leftshoulder", "rightshoulder", "lefttrigger", "righttrigger", "leftstick", "rightstick")
_LABELS = {
    "xbox": dict(zip(_SHOULDERS, ("LB", "RB", "LT", "RT", "LS", "RS"), strict=True)),
    "playstation": dict(zip(_SHOULDERS, ("L1", "R1", "L2", "R2", "L3", "R3"), strict=True)),
    "nintendo": dict(zip(_SHOULDERS, ("L", "R", "ZL", "ZR", "LS", "RS"), strict=True)),
}
_ARROW = '<path d="M50 72V30M33 46L50 28L67 46" transform="rotate({} 50 50)"/>'
_CROSS = '<path d="M50 22V78M22 50H78" stroke-width="20" stroke="#b9b0f0"/>'
_WAYS = {"up": 0, "right": 90, "down": 180, "left": 270}
_SYMBOLS = {
    ("playstation", "a"): '<path d="M32 32L68 68M68 32L32 68" stroke="#1f4fb8"/>',
    ("playstation", "b"): '<circle cx="50" cy="50" r="21" stroke="#c02438"/>',
    ("playstation", "x"): '<rect x="31" y="31" width="38" height="38" stroke="#a8308f"/>',
    ("playstation", "y"): '<path d="M50 27L72 66H28Z" stroke="#0c7a5a"/>',
    ("nintendo", "start"): '<path d="M50 30V70M30 50H70"/>',
    ("nintendo", "back"): '<path d="M30 50H70"/>',
    ("", "rightflick"): '<path d="M38 26L50 15L62 26M38 74L50 85L62 74M43 62V38H52Q63 45 50 51L59 62" '
    'stroke-width="7"/>',
    ("", "start"): '<path d="M32 35H68M32 50H68M32 65H68" stroke-width="7"/>',
    ("", "back"): '<path d="M28 31H56V55H28ZM66 45H72V69H44V65" stroke-width="6"/>',
    ("keys", "space"): '<path d="M20 46V62H80V46"/>',
    ("keys", "erase"): '<path d="M40 30H80V66H40L20 48ZM51 41L65 55M65 41L51 55" stroke-width="6"/>',
    **{("keys", way): _ARROW.format(angle) for way, angle in _WAYS.items()},
    **{
        ("", f"dp{way}"): f'{_CROSS}<path d="M50 22V34" stroke-width="20" transform="rotate({angle} 50 50)"/>'
        for way, angle in _WAYS.items()
    },
    ("keys", "move"): "".join(  # a cross would pass for the plus key
        f'<path d="M50 15L63 33H37Z" fill="{INK}" stroke-width="5" transform="rotate({angle} 50 50)"/>'
        for angle in _WAYS.values()
    ),
    ("", "move"): _CROSS.replace("#b9b0f0", INK),
}
_MOUSE_PARTS = {
    "left": '<path d="M50 8Q22 8 22 38V48H50Z"/>',
    "right": '<path d="M50 8Q78 8 78 38V48H50Z"/>',
    "middle": '<rect x="41" y="16" width="18" height="32" rx="9"/>',
    "move": "",
}
# With a mouse, these commands are buttons on the screen, known by their icons.
ICONS = {
    Command.BACK: "undo",
    Command.UNDO: "undo",
    Command.REDO: "redo",
    Command.NEXT: "next",
    Command.JUMP: "jump",
    Command.AWAY: "away",
    Command.HINT: "hint",
    Command.RESTART: "restart",
    Command.PAUSE: "pause",
    Command.ZOOM: "zoom",
    Command.COAST: "home",
    Command.GUIDE: "book",
    Command.PICTURE: "camera",
}


def is_mouse(glyphs: Glyphs) -> bool:
    return glyphs(Command.PAUSE)[0] == "mouse"


def _symbol(glyph: Glyph) -> str:
    return _SYMBOLS.get(glyph) or _SYMBOLS.get(("", glyph[1]), "")


@lru_cache(maxsize=128)
def _lettering(glyph: Glyph) -> str:
    family, control = glyph
    if family == "mouse" or _symbol(glyph):
        return ""
    return control or "?" if family == "keys" else _LABELS[family].get(control, control.upper() or "?")


def glyph_width(canvas: Canvas, glyph: Glyph) -> float:
    if glyph == ("keys", "space"):
        return HEIGHT * 1.4
    letters = _lettering(glyph)
    return max(HEIGHT, stamp(canvas, letters, 26, INK).width / canvas.scale + 20) if letters else HEIGHT


def draw_glyph(canvas: Canvas, glyph: Glyph, left: Point, command: Command | None = None) -> float:
    """Draw a glyph from its left edge, and return its width."""
    family, control = glyph
    box = FRect(0, 0, glyph_width(canvas, glyph), HEIGHT).move_to(midleft=left)
    if family == "mouse":
        if control:
            paint = f'fill="{_CAP}" stroke="{INK}" stroke-width="6"'
            body = f'<rect x="22" y="8" width="56" height="84" rx="28" {paint}/>'
            seams = f'<path d="M50 8V48M22 48H78" fill="none" stroke="{INK}" stroke-width="4"/>'
            lit = f'<g fill="#f0561e" stroke="{INK}" stroke-width="4">{_MOUSE_PARTS[control]}</g>'
            canvas.put(canvas.shape(body + seams + lit, HEIGHT + 4), box.center)
        else:
            canvas.panel(box, INK, radius=HEIGHT)  # so that it shows on paper too
            canvas.icon(ICONS.get(command or Command.CONFIRM, "play"), box.center, HEIGHT - 12, WHITE)
        return box.w
    keys = family == "keys"
    fill = _XBOX_COLOURS.get(control, _CAP) if family == "xbox" else _CAP
    radius = 12 if keys else 17 if control in _SHOULDERS[:4] else 26
    canvas.panel(box.inflate(3, 3), fill, radius=radius, lip=6 if keys else 3)
    centre = box.centerx, box.centery - 1 - 2 * keys
    if symbol := _symbol(glyph):
        canvas.put(
            canvas.shape(f'<g fill="none" stroke="{INK}" stroke-width="9" {ROUND}>{symbol}</g>', HEIGHT),
            centre,
        )
    else:
        canvas.put(stamp(canvas, _lettering(glyph), 26, INK), centre)
    return box.w

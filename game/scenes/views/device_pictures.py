"""A gamepad and a keyboard, each with one control picked out."""

from collections.abc import Mapping

from pygame import FRect

from game.ui.canvas import Canvas
from game.ui.easing import Point
from game.ui.glyphs import draw_glyph, glyph_width
from game.ui.palette import INK
from game.ui.widgets import draw_glow

_PAD = {
    "dpup": (-160, -66),
    "dpdown": (-160, 26),
    "dpleft": (-206, -20),
    "dpright": (-114, -20),
    "y": (160, -66),
    "a": (160, 26),
    "x": (114, -20),
    "b": (206, -20),
    "leftshoulder": (-132, -128),
    "rightshoulder": (132, -128),
    "lefttrigger": (-204, -124),
    "righttrigger": (204, -124),
    "leftstick": (-58, 48),
    "rightstick": (58, 48),
    "back": (-36, -48),
    "start": (36, -48),
}
_NINTENDO_PAD = _PAD | {"a": _PAD["b"], "b": _PAD["a"], "x": _PAD["y"], "y": _PAD["x"]}
_KEY_STEP = 60
# Each key's box on the keyboard, in keys: left, top and width.
_KEYS = {
    **{name: (1.6 + at, 0, 1) for at, name in enumerate("QWERTYUIOP")},
    **{name: (1.9 + at, 1, 1) for at, name in enumerate("ASDFGHJKL")},
    **{name: (2.4 + at, 2, 1) for at, name in enumerate("ZXCVBNM")},
    "TAB": (0, 0, 1.6),
    "CAPSLOCK": (0, 1, 1.9),
    "LSHIFT": (0, 2, 2.4),
    "BACKSPACE": (11.6, 0, 2),
    "RETURN": (10.9, 1, 2.7),
    "COMMA": (9.4, 2, 1),
    "PERIOD": (10.4, 2, 1),
    "RSHIFT": (11.4, 2, 2.2),
    "SPACE": (3.4, 3, 6.4),
    "UP": (15, 2, 1),
    "LEFT": (14, 3, 1),
    "DOWN": (15, 3, 1),
    "RIGHT": (16, 3, 1),
}


def draw_pad(canvas: Canvas, centre: Point, family: str, lit: str = "") -> None:
    canvas.put(canvas.picture("menus/gamepad"), centre)
    lit = "rightstick" if lit == "rightflick" else lit
    places = _NINTENDO_PAD if family == "nintendo" else _PAD
    for control in sorted(places, key=lambda control: control == lit):
        x, y = places[control]
        _draw_control(canvas, (family, control), (centre[0] + x, centre[1] + y), lit=control == lit)


def draw_keyboard(canvas: Canvas, centre: Point, caps: Mapping[str, str], lit: str = "") -> None:
    """`caps` has what is printed on each key that is in use. The others are blank."""
    keys = FRect(0, 0, 17 * _KEY_STEP, 4 * _KEY_STEP).move_to(center=centre)
    canvas.panel(keys.inflate(48, 52).move(0, 5), "#6f5fdc", radius=34, lip=12)
    for name in sorted(_KEYS, key=lambda name: (name == lit, name in caps)):
        left, top, width = (length * _KEY_STEP for length in _KEYS[name])
        box = FRect(keys.x + left, keys.y + top, width, _KEY_STEP)
        canvas.panel(box.inflate(-4, -4), INK, opacity=0.35, radius=10)
        if name in caps:
            _draw_control(canvas, ("keys", caps[name]), box.center, lit=name == lit)


def _draw_control(canvas: Canvas, glyph: tuple[str, str], centre: Point, *, lit: bool) -> None:
    box = FRect(0, 0, glyph_width(canvas, glyph), 48).move_to(center=centre)
    if lit:
        draw_glow(canvas, box.inflate(8, 8), 1, 16 if glyph[0] == "keys" else 28)
    draw_glyph(canvas, glyph, box.midleft)

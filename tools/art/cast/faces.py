"""Eyes and mouths for each mood, which characters and keepers share."""

from tools.art.colours import INK, WHITE
from tools.art.curves import polar, polyline
from tools.art.svg import at, disc, line, oval, path

_SPIRAL = polyline(polar(1 + step * 0.36, step * 22) for step in range(30))
_OPEN = oval(0, 0, 9.5, 12, INK) + disc(-3, -4.5, 4.2, WHITE) + disc(3.5, 5, 2, WHITE)
_WIDE = oval(0, 0, 11, 13, WHITE, edge=INK) + disc(-1, 1, 5.5, INK) + disc(-2.5, -1, 1.8, WHITE)
# The eye on the right of the picture; the other is its mirror image.
_EYES = {
    "calm": _OPEN,
    "blinking": line("M-9 2Q0 9 9 2", INK, 5),
    "working": line("M10 -8L-7 0L10 8", INK, 6),
    "happy": line("M-10 5Q0 -13 10 5", INK, 6),
    "worried": _WIDE + line("M-8 -22L10 -17", INK, 4),
    "dizzy": disc(0, 0, 13, WHITE) + line(_SPIRAL, INK, 3.2),
    "sad": at(0, 2, _OPEN)
    + line("M-8 -19L11 -11", INK, 4)
    + oval(5, 14, 7, 4, "#9fe8ff", edge=WHITE, edge_width=1.5),
}
_SMILE = line("M-9 -1Q0 9 9 -1", INK, 4)
MOUTHS = {
    "calm": _SMILE,
    "blinking": _SMILE,
    "working": oval(0, 3, 5, 5.5, INK),
    "happy": path("M-13 -3Q0 0 13 -3Q12 16 0 16Q-12 16 -13 -3Z", INK) + oval(0, 10.5, 6.5, 4, "#ff7796"),
    "worried": line("M-11 4Q-6 -2 -2 3T5 3T11 2", INK, 3.6),
    "dizzy": oval(4, 7, 5, 7, "#ff7796", edge=INK, edge_width=2.4) + line("M-10 3Q0 -3 11 2", INK, 4),
    "sad": line("M-8 6Q0 -3 8 6", INK, 4),
}
MOODS = tuple(_EYES)
SWEAT = path("M0 -14Q13 6 0 9Q-13 6 0 -14Z", "#c8f4ff", edge=INK, edge_width=3)


def mirrored(shapes: str) -> str:
    """Return shapes with their mirror image about x = 0."""
    return at(0, 0, shapes, flip=True) + shapes


def eyes(mood: str, apart: float, y: float) -> str:
    """Draw both eyes, `apart` from the middle. Open eyes both catch the light from the upper left."""
    eye = _EYES[mood]
    return at(-apart, y, eye, flip=eye != _OPEN) + at(apart, y, eye)


def cheeks(apart: float, y: float, mood: str = "calm") -> str:
    """Draw blushes, which are puffed out by work."""
    return mirrored(oval(apart, y, 9, 8.5 if mood == "working" else 5.5, "#ff7098", 0.85))

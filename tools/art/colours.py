"""The palette. Light is warm, shadow is violet, outlines are navy, and nothing is black or grey."""

from PIL import ImageColor

WHITE = "#ffffff"
INK = "#1d2054"
CREAM = "#fff7e2"
SUN = "#fff2bd"
SHADE = "#5a3f86"
CORAL = "#f2604f"
GOLD = "#ffcb2e"
WOOD = "#a9643c"
GRASS_SHADE = "#176a5a"
PLAYERS = ("#ffd23a", "#2fdcc6", "#ff86b9", "#ac8cff", "#ff9a52", "#9be34f")

# Four tones of foliage, darkest first.
Tones = tuple[str, str, str, str]
GREENS: Tones = ("#1f7d5c", "#37a055", "#6cc44c", "#b4e362")
DEEP_GREENS: Tones = ("#14605a", "#1c7d58", "#35a04e", "#7cc84c")
BLOSSOM: Tones = ("#c9558f", "#f07fae", "#ffaac8", "#ffdbe4")


def channels(colour: str) -> tuple[int, int, int]:
    """Return a colour's red, green and blue, from 0 to 255."""
    red, green, blue = ImageColor.getrgb(colour)[:3]
    return red, green, blue


def mix(start: str, end: str, amount: float) -> str:
    """Return the colour that lies `amount` of the way from `start` to `end`."""
    amount = min(1, max(0, amount))
    pairs = zip(channels(start), channels(end), strict=True)
    return "#" + "".join(f"{round(a + (b - a) * amount):02x}" for a, b in pairs)

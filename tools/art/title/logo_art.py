"""The logo: a navy plate, and each letter by itself so that it can bob."""

from functools import partial

from game.scenes.views.logo import LETTERS, LogoLetter
from tools.art.colours import INK, SHADE, WHITE, mix
from tools.art.raster import Painting, Shadow
from tools.art.svg import at, line, linear, path

# The middle of each stroke, in a box of 140 by 168.
_STROKES = {
    "B": "M38 28V140H76A30 30 0 0 0 76 80H40M38 28H70A26 26 0 0 1 70 80",
    "T": "M24 30H116M70 30V140",
    "a": "M104 74V140M104 106A34 34 0 0 0 36 106A34 34 0 0 0 104 106",
    "b": "M36 28V106A34 34 0 0 0 104 106A34 34 0 0 0 36 106",
    "e": "M38 105H104C104 58 36 58 36 106C36 140 72 148 97 135",
    "l": "M60 28V118Q60 140 80 140",
    "r": "M46 140V104Q46 72 90 73",
    "u": "M38 72V108A32 32 0 0 0 102 108V72",
    "v": "M36 72L70 140L104 72",
}
_WATER = (WHITE, "#9febff", "#3fa8ff")
_HONEY = ("#fffbd0", "#ffd23a", "#ff8f2a")


def _stroke(letter: LogoLetter, paint: str, width: float) -> str:
    width -= 5 * (letter.letter == "e")  # or its eye closes
    return at(0, 0, at(-70, -84, line(_STROKES[letter.letter], paint, width)), letter.size, letter.tilt)


def logo_plate() -> Painting:
    shapes = path("M-400 -70L330 -120L330 130L-170 160L-190 60L-380 20Z", INK)  # closes the slivers
    shapes += "".join(at(letter.x, letter.y + 4, _stroke(letter, INK, 62)) for letter in LETTERS)
    frame = Painting.centred(1020, 570)
    return frame.draw(frame.layer(shapes).outlined(8, WHITE), shadow=Shadow(6, 14, 14, 0.35))


def logo_letter(letter: LogoLetter) -> Painting:
    tones = _WATER if letter.y < 0 else _HONEY
    painting = Painting.centred(190, 260)
    face = painting.layer(_stroke(letter, linear(0, 20, 0, 156, *tones), 28))
    face.rim(-4, -10, 4, mix(tones[-1], SHADE, 0.35), 0.75).rim(3, 6, 2, WHITE, 0.95)
    return painting.draw(at(0, 8, _stroke(letter, mix(tones[-1], SHADE, 0.45), 28))).draw(face)


PICTURES = {
    "title/logo": logo_plate,
    **{f"title/letter-{number}": partial(logo_letter, letter) for number, letter in enumerate(LETTERS)},
}

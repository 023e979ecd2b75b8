"""The musical style of each world.

Every key here contains C, D, E, G and A. The cues are built on those notes, so they fit any style.
"""

from dataclasses import dataclass, replace
from functools import lru_cache

from game.audio.notes import Chord, Instrument

MAJOR = (0, 2, 4, 5, 7, 9, 11)
_DORIAN = (0, 2, 3, 5, 7, 9, 10)
_LYDIAN = (0, 2, 4, 6, 7, 9, 11)
_MIXOLYDIAN = (0, 2, 4, 5, 7, 9, 10)
_MINOR = (0, 2, 3, 5, 7, 8, 10)


@dataclass(frozen=True, slots=True)
class Harmony:
    """A mode and its four-bar progressions, each a string of degrees with one chord to the bar."""

    mode: tuple[int, ...]
    questions: tuple[str, ...]  # start on the tonic and stay unresolved
    answers: tuple[str, ...]  # resolve to the tonic
    bridges: tuple[str, ...]  # start away from the tonic


_BRIGHT = Harmony(
    MAJOR,
    questions=("1645", "1345", "1425", "1564", "1625", "1415"),
    answers=("1451", "1251", "6451", "6251", "1641"),
    bridges=("4536", "6345", "2545", "4125", "6425"),
)
_BREEZY = Harmony(
    _MIXOLYDIAN,
    questions=("1747", "1547", "1274", "1457"),
    answers=("1741", "1471", "6471", "1571"),
    bridges=("4527", "6747", "2457", "7454"),
)
_FLOATING = Harmony(
    _LYDIAN,
    questions=("1212", "1232", "1762", "1352"),
    answers=("1321", "1621", "3521", "1271"),
    bridges=("6232", "3652", "5362", "6752"),
)
_CURIOUS = Harmony(
    _DORIAN,
    questions=("1414", "1347", "1274", "1534"),
    answers=("1341", "1471", "3741", "1451"),
    bridges=("3475", "7434", "3254", "5347"),
)
_DEEP = Harmony(
    _MINOR,
    questions=("1637", "1467", "1367", "1765"),
    answers=("1671", "1451", "6471", "3671"),
    bridges=("6737", "3745", "4637", "6345"),
)


@dataclass(frozen=True, slots=True)
class MusicStyle:
    tonic: int  # pitch class, 0 being C
    harmony: Harmony
    tempo: int  # quarter notes a minute
    bar: int  # eighths
    lead_instruments: tuple[Instrument, Instrument]  # of the tune, and of the bridge
    backing: Instrument
    swing: bool = False
    shaker: bool = False
    driving: bool = False  # it has no introduction and no rests
    gain: float = 1  # of every note; less where they come so fast that they pile up

    @property
    def scale(self) -> tuple[int, ...]:
        return tuple((self.tonic + interval) % 12 for interval in self.harmony.mode)

    def chords(self, progression: str) -> list[Chord]:
        scale = self.scale
        return [tuple(scale[(int(degree) - 1 + up) % 7] for up in (0, 2, 4)) for degree in progression]


_I = Instrument
STYLES = {
    "menu": MusicStyle(0, _BRIGHT, 92, 6, (_I.MUSIC_BOX, _I.BUBBLE), _I.HARP),
    "classic": MusicStyle(7, _BRIGHT, 84, 8, (_I.KALIMBA, _I.OCARINA), _I.KEYS, shaker=True),
    "fans": MusicStyle(2, _BREEZY, 100, 6, (_I.OCARINA, _I.KALIMBA), _I.HARP),
    "bounces": MusicStyle(5, _BRIGHT, 108, 8, (_I.BUBBLE, _I.MARIMBA), _I.KEYS, swing=True, shaker=True),
    "teleports": MusicStyle(10, _FLOATING, 72, 8, (_I.GLASS, _I.MUSIC_BOX), _I.HARP),
    "turns": MusicStyle(9, _CURIOUS, 96, 8, (_I.MARIMBA, _I.VIBES), _I.HARP, shaker=True),
    "mazes": MusicStyle(4, _DEEP, 76, 8, (_I.VIBES, _I.GLASS), _I.KEYS, swing=True),
}


@lru_cache(maxsize=8)
def style_named(name: str, tempo: int = 0) -> MusicStyle:
    """Return a style, as it is or driven at a tempo. Any other name gets the classic game's."""
    style = STYLES.get(name, STYLES["classic"])
    return replace(style, tempo=tempo, shaker=True, driving=True) if tempo else style


@lru_cache(maxsize=8)
def style_on_beat(name: str, seconds: float, lifted: bool) -> MusicStyle:
    """Return a driven style with two eighths to a beat or, when `lifted`, a jig with three."""
    if not lifted:
        return style_named(name, round(60 / seconds))
    return replace(style_named(name, round(90 / seconds)), bar=6, swing=False, gain=0.85)

"""Written music. Pitches are MIDI numbers, and time is counted in eighth notes."""

from enum import Enum, auto
from typing import NamedTuple


class Instrument(Enum):
    MUSIC_BOX = auto()
    KALIMBA = auto()
    OCARINA = auto()
    MARIMBA = auto()
    GLASS = auto()
    VIBES = auto()
    BUBBLE = auto()
    HARP = auto()
    KEYS = auto()
    PAD = auto()
    BASS = auto()
    SHAKER = auto()

    @property
    def pitch(self) -> int:
        """The pitch of its one recorded note, in the middle of the range that it plays."""
        return _LOW_PITCHES.get(self, 72)


_LOW_PITCHES = {Instrument.HARP: 60, Instrument.KEYS: 60, Instrument.PAD: 60, Instrument.BASS: 43}


class Note(NamedTuple):
    """A note has no length: it is struck, and rings out."""

    time: int
    instrument: Instrument
    pitch: int
    volume: float  # 0 to 1
    pan: float = 0.0  # -1 is left, 1 is right


Chord = tuple[int, ...]  # pitch classes, root first

"""The files of synthesised sound. `python -m tools.make_sound` writes them."""

import struct
from io import BytesIO
from pathlib import Path

import pygame

from game.audio.cues import Cue
from game.audio.notes import Instrument
from game.paths import ASSETS

FOLDER = ASSETS / "sound"
RATE = 44100  # of the cues, the wind and the mixer
INSTRUMENT_RATE = 22050
_RATE_FIELD = 24  # its place in a WAV header
_SMALLEST = 1024  # bytes


def cue_file(cue: Cue) -> Path:
    return FOLDER / "cues" / f"{cue.name.lower()}.wav"


def instrument_file(instrument: Instrument) -> Path:
    """Return the file of one note, as the 16-bit differences between samples that an XM module holds."""
    return FOLDER / "instruments" / f"{instrument.name.lower()}.dpcm"


def wind_file() -> Path:
    return FOLDER / "wind.wav"


def open_sound(path: Path, semitones: int = 0) -> pygame.mixer.Sound:
    """Load a WAV file. To raise its pitch, claim a higher rate in the header: SDL does the resampling."""
    data = bytearray(path.read_bytes())
    if len(data) < _SMALLEST:
        # SDL loads a file that was cut off after its header, and then crashes the process.
        raise pygame.error(f"{path}: the sound is cut short")
    struct.pack_into("<I", data, _RATE_FIELD, round(RATE * 2 ** (semitones / 12)))
    return pygame.mixer.Sound(file=BytesIO(data))

"""Where the synthesised sounds are, and their rates. `python -m tests.tools.make_sound` writes them."""

from pathlib import Path

from game.audio.cues import Cue
from game.audio.score import Instrument
from game.paths import ASSETS

FOLDER = ASSETS / "sound"
RATE = 44100  # of the cues, the wind and the mixer
INSTRUMENT_RATE = 22050


def cue_file(cue: Cue) -> Path:
    return FOLDER / "cues" / f"{cue.name.lower()}.wav"


def instrument_file(instrument: Instrument) -> Path:
    """Return the file of one note, as the 16-bit differences between samples that an XM module holds."""
    return FOLDER / "instruments" / f"{instrument.name.lower()}.dpcm"


def wind_file() -> Path:
    return FOLDER / "wind.wav"

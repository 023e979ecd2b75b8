"""The wind's loop."""

from random import Random

from game.audio.sound_files import RATE
from tools.sound.synth import Signal, Synth, normalised

_S = Synth(RATE)
_SECONDS = 5
_PEAK = 0.06


def side(seed: int) -> Signal:
    """Return one ear's noise. Of two laps through the filters the second is kept, so its ends meet."""
    rng = Random(seed)
    noise = [rng.uniform(-1, 1) for _ in _S.times(_SECONDS)]
    body = _S.band(_S.band(noise * 2, (330, 330), 0.8), (600, 600), 0.6)
    return normalised(body[len(noise) :], _PEAK)

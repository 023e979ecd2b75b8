"""One note of each instrument, with its room already around it."""

import math

from game.audio.notes import Instrument
from game.audio.sound_files import INSTRUMENT_RATE
from tools.sound.synth import Mode, Signal, Synth, ease, hertz, scaled

_S = Synth(INSTRUMENT_RATE)
_LONGEST = 3.0  # seconds
_LOUDNESS = 0.185  # root mean square; this keeps the music within its share of the mix
_PEAK = 0.6

# Modes of vibration: (frequency ratio, level, decay). Near-equal ratios beat slowly, which warms them.
_STRUCK: dict[Instrument, tuple[Mode, ...]] = {
    Instrument.MUSIC_BOX: (
        (1, 1, 0.5),
        (2, 0.3, 0.25),
        (3.01, 0.1, 0.12),
        (5.4, 0.1, 0.05),
        (8.9, 0.04, 0.02),
    ),
    Instrument.KALIMBA: ((1, 1, 0.4), (2, 0.1, 0.15), (3, 0.05, 0.1), (5.9, 0.2, 0.03), (0.5, 0.15, 0.015)),
    Instrument.MARIMBA: ((1, 1, 0.26), (3.98, 0.3, 0.06), (9.2, 0.06, 0.015), (2, 0.05, 0.1)),
    Instrument.GLASS: (
        (1, 1, 0.7),
        (1.004, 0.3, 0.8),
        (2, 0.15, 0.5),
        (3.005, 0.15, 0.35),
        (5.02, 0.05, 0.15),
    ),
    Instrument.VIBES: ((1, 1, 0.65), (1.008, 0.18, 0.65), (4, 0.2, 0.18), (9.9, 0.03, 0.03)),
    Instrument.HARP: tuple((n, 1 / n**1.5, 0.55 / n**0.8) for n in range(1, 10)),
    Instrument.KEYS: ((1, 1, 0.6), (2.002, 0.4, 0.4), (3, 0.16, 0.2), (4.003, 0.08, 0.12), (7, 0.04, 0.05)),
}


def _ocarina(frequency: float) -> Signal:
    def vibrato(t: float) -> float:
        return 1 - 0.02 * math.exp(-t / 0.025) + 0.005 * ease(t / 0.4) * math.sin(math.tau * 5.2 * t)

    tone = _S.tone(frequency, 0.75, 0.35, bend=vibrato, overtones=(1, 0.14, 0.09, 0.02), attack=0.045)
    return _S.mix((0, 1, tone), (0, 0.06, _S.air(0.25, (frequency * 2, frequency * 3), attack=0.15)))


def _pad(frequency: float) -> Signal:
    overtones = (1, 0.45, 0.2, 0.1, 0.04)
    voices = (
        (0, level, _S.tone(frequency * detune, 2.3, 1.8, overtones=overtones, attack=0.45))
        for detune, level in ((1, 1), (0.9965, 0.4), (1.003, 0.4))
    )
    return _S.mix(*voices)


def note(instrument: Instrument) -> Signal:
    frequency = hertz(instrument.pitch)
    match instrument:
        case Instrument.BASS:
            # Overtones let small loudspeakers imply the note; a room would only muddy it.
            modes = ((1, 1, 0.3), (2, 0.55, 0.24), (3, 0.25, 0.16), (4, 0.1, 0.1))
            signal = _S.struck(frequency, modes, attack=0.012)
        case Instrument.SHAKER:
            signal = _S.in_a_room(_S.air(0.08, (3000, 3400), attack=0.25), 0.4, 0.3)
        case Instrument.PAD:
            signal = _pad(frequency)
        case Instrument.OCARINA:
            signal = _S.in_a_room(_ocarina(frequency), 2.0, 0.35)
        case Instrument.BUBBLE:
            drop = _S.mix((0, 1, _S.bubble(frequency, 0.17)), (0, 0.2, _S.bubble(frequency * 3, 0.04)))
            signal = _S.in_a_room(drop, 1.8, 0.4)
        case _:
            attack = 0.02 if instrument is Instrument.GLASS else 0.004
            signal = _S.in_a_room(_S.struck(frequency, _STRUCK[instrument], attack), 2.0, 0.35)
    return _levelled(_S.finished(signal, _LONGEST))


def _levelled(signal: Signal) -> Signal:
    """Match instruments by their loudest third of a second, as the ear does, and not by their peaks."""
    span = _S.rate // 3
    loudest = max(math.hypot(*signal[start : start + span]) for start in range(0, len(signal), span // 4))
    return scaled(signal, min(_LOUDNESS * math.sqrt(span) / loudest, _PEAK / max(map(abs, signal))))

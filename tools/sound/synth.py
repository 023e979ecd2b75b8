"""A small synthesiser. A signal is a list of samples between -1 and 1."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from random import Random
from typing import TypeAlias

Signal: TypeAlias = list[float]
Pitch: TypeAlias = int | str  # a MIDI number, or a name such as "E5"
Mode: TypeAlias = tuple[float, float, float]  # of vibration: frequency ratio, level, decay

_LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


def hertz(pitch: Pitch) -> float:
    """Return the frequency of a MIDI number or of a name such as "E5"."""
    if isinstance(pitch, str):
        pitch = _LETTERS[pitch[0]] + 12 * (int(pitch[1]) + 1)
    return 440 * 2 ** ((pitch - 69) / 12)


def ease(share: float) -> float:
    return 0.5 - 0.5 * math.cos(math.pi * max(0.0, min(1.0, share)))


def scaled(signal: Signal, gain: float) -> Signal:
    return [sample * gain for sample in signal]


def normalised(signal: Signal, peak: float = 1.0) -> Signal:
    return scaled(signal, peak / max(map(abs, signal)))


@dataclass(frozen=True)
class Synth:
    rate: int

    def times(self, seconds: float) -> list[float]:
        return [index / self.rate for index in range(round(seconds * self.rate))]

    def mix(self, *layers: tuple[float, float, Signal]) -> Signal:
        """Sum layers of (start in seconds, gain, signal)."""
        starts = [round(start * self.rate) for start, _, _ in layers]
        total = [0.0] * max(start + len(layer[2]) for start, layer in zip(starts, layers, strict=True))
        for start, (_, gain, signal) in zip(starts, layers, strict=True):
            for index, sample in enumerate(signal, start):
                total[index] += gain * sample
        return total

    def shaped(self, signal: Signal, attack: float, release: float) -> Signal:
        """Ease a signal in and out, so that it starts and ends at zero."""
        signal = list(signal)
        for seconds, way, first in ((attack, 1, 0), (release, -1, -1)):
            count = min(len(signal), round(seconds * self.rate))
            for index in range(count):
                signal[first + way * index] *= ease(index / count)
        return signal

    def tone(
        self,
        frequency: float,
        seconds: float,
        decay: float = math.inf,
        *,
        bend: Callable[[float], float] | None = None,
        overtones: Sequence[float] = (1.0,),
        attack: float = 0.003,
    ) -> Signal:
        """A tone that falls to a third in `decay` seconds. `bend(t)` multiplies its frequency."""
        phase, signal = 0.0, []
        for t in self.times(seconds):
            wave = sum(level * math.sin(n * phase) for n, level in enumerate(overtones, 1))
            signal.append(wave * math.exp(-t / decay))
            phase += math.tau * frequency * (bend(t) if bend else 1) / self.rate
        return self.shaped(signal, attack, seconds / 3)

    def struck(self, frequency: float, partials: Iterable[Mode], attack: float = 0.003) -> Signal:
        """Something that rings in several modes, each (frequency ratio, level, decay)."""
        modes = (
            (0, level, self.tone(frequency * ratio, decay * 5, decay, attack=attack))
            for ratio, level, decay in partials
        )
        return self.mix(*modes)

    def bubble(self, frequency: float, decay: float = 0.04) -> Signal:
        """A bubble's note slides up as it nears the surface."""
        return self.tone(
            frequency, decay * 5, decay, bend=lambda t: 1 - 0.4 * math.exp(-t / 0.012), overtones=(1, 0.12)
        )

    def air(
        self,
        seconds: float,
        centres: Sequence[float],
        *,
        sharpness: float = 2.0,
        attack: float = 0.3,
        seed: int = 1,
    ) -> Signal:
        """Noise in a band that glides through `centres`, rising for the share `attack` of its time."""
        rng = Random(seed)
        noise = [rng.uniform(-1, 1) for _ in self.times(seconds)]
        band = self.band(self.band(noise, centres, sharpness), centres, sharpness)
        return normalised(self.shaped(band, seconds * attack, seconds * (1 - attack)))

    def band(self, signal: Signal, centres: Sequence[float], sharpness: float) -> Signal:
        """A state-variable band-pass filter."""
        low = middle = 0.0
        result = []
        for index, sample in enumerate(signal):
            leg, share = divmod(index / len(signal) * (len(centres) - 1), 1)
            before, after = centres[int(leg)], centres[int(leg) + 1]
            turn = 2 * math.sin(math.pi * before * (after / before) ** share / self.rate)
            low += turn * middle
            middle += turn * (sample - low - middle / sharpness)
            result.append(middle)
        return result

    def in_a_room(self, signal: Signal, seconds: float, wet: float) -> Signal:
        """Add reverberation that has all but died `seconds` after the sound: combs, then all-passes."""
        dry = signal + [0.0] * round(seconds * self.rate * 0.6)
        echoes = [
            self._comb(dry, delay, seconds) for delay in (0.0253, 0.0297, 0.0339, 0.0371, 0.0413, 0.0467)
        ]
        room = [sum(samples) / len(echoes) for samples in zip(*echoes, strict=True)]
        for delay in (0.0113, 0.0071, 0.0023):
            room = self._all_pass(room, delay)
        return self.mix((0, 1, dry), (0, wet, room))

    def finished(self, signal: Signal, seconds: float = math.inf) -> Signal:
        """Take out any offset and the inaudible end, and end at zero within `seconds`."""
        keep = 1 - math.tau * 20 / self.rate
        last = level = 0.0
        result = []
        for sample in signal:
            level, last = sample - last + keep * level, sample
            result.append(level)
        result = normalised(result)
        audible = max(index for index, sample in enumerate(result) if abs(sample) > 0.004)
        result = result[: int(min(audible, seconds * self.rate))]
        return self.shaped(result, 0.001, len(result) / self.rate / 3)

    def _comb(self, signal: Signal, delay: float, seconds: float) -> Signal:
        lag, feedback = round(delay * self.rate), 0.001 ** (delay / seconds)
        result, dull = [0.0] * len(signal), 0.0
        for index in range(lag, len(signal)):
            dull += 0.7 * (result[index - lag] - dull)
            result[index] = signal[index - lag] + feedback * dull
        return result

    def _all_pass(self, signal: Signal, delay: float) -> Signal:
        lag = round(delay * self.rate)
        result = scaled(signal, -0.6)
        for index in range(lag, len(signal)):
            result[index] += signal[index - lag] + 0.6 * result[index - lag]
        return result

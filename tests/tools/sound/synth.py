"""A small synthesiser. A signal is a list of samples between -1 and 1."""

import math
from dataclasses import dataclass
from random import Random

_LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


def hertz(pitch):
    """Return the frequency of a MIDI number or of a name such as "E5"."""
    if isinstance(pitch, str):
        pitch = _LETTERS[pitch[0]] + 12 * (int(pitch[1]) + 1)
    return 440 * 2 ** ((pitch - 69) / 12)


def ease(share):
    return 0.5 - 0.5 * math.cos(math.pi * max(0.0, min(1.0, share)))


def scaled(signal, gain):
    return [sample * gain for sample in signal]


def normalised(signal, peak=1.0):
    return scaled(signal, peak / max(map(abs, signal)))


@dataclass(frozen=True)
class Synth:
    rate: int

    def times(self, seconds):
        return [index / self.rate for index in range(round(seconds * self.rate))]

    def mix(self, *layers):
        """Sum layers of (start in seconds, gain, signal)."""
        starts = [round(start * self.rate) for start, _, _ in layers]
        total = [0.0] * max(start + len(layer[2]) for start, layer in zip(starts, layers, strict=True))
        for start, (_, gain, signal) in zip(starts, layers, strict=True):
            for index, sample in enumerate(signal, start):
                total[index] += gain * sample
        return total

    def shaped(self, signal, attack, release):
        """Ease a signal in and out, so that it starts and ends at zero."""
        signal = list(signal)
        for seconds, way, first in ((attack, 1, 0), (release, -1, -1)):
            count = min(len(signal), round(seconds * self.rate))
            for index in range(count):
                signal[first + way * index] *= ease(index / count)
        return signal

    def tone(self, frequency, seconds, decay=math.inf, *, bend=None, overtones=(1.0,), attack=0.003):
        """A tone that falls to a third in `decay` seconds. `bend(t)` multiplies its frequency."""
        phase, signal = 0.0, []
        for t in self.times(seconds):
            wave = sum(level * math.sin(n * phase) for n, level in enumerate(overtones, 1))
            signal.append(wave * math.exp(-t / decay))
            phase += math.tau * frequency * (bend(t) if bend else 1) / self.rate
        return self.shaped(signal, attack, seconds / 3)

    def struck(self, frequency, partials, attack=0.003):
        """Something that rings in several modes, each (frequency ratio, level, decay)."""
        modes = (
            (0, level, self.tone(frequency * ratio, decay * 5, decay, attack=attack))
            for ratio, level, decay in partials
        )
        return self.mix(*modes)

    def bubble(self, frequency, decay=0.04):
        """A bubble's note slides up as it nears the surface."""
        return self.tone(
            frequency, decay * 5, decay, bend=lambda t: 1 - 0.4 * math.exp(-t / 0.012), overtones=(1, 0.12)
        )

    def air(self, seconds, centres, *, sharpness=2.0, attack=0.3, seed=1):
        """Noise in a band that glides through `centres`, rising for the share `attack` of its time."""
        rng = Random(seed)
        noise = [rng.uniform(-1, 1) for _ in self.times(seconds)]
        band = self.band(self.band(noise, centres, sharpness), centres, sharpness)
        return normalised(self.shaped(band, seconds * attack, seconds * (1 - attack)))

    def band(self, signal, centres, sharpness):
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

    def in_a_room(self, signal, seconds, wet):
        """Add reverberation that has all but died `seconds` after the sound: combs, then all-passes."""
        dry = signal + [0.0] * round(seconds * self.rate * 0.6)
        echoes = [
            self._comb(dry, delay, seconds) for delay in (0.0253, 0.0297, 0.0339, 0.0371, 0.0413, 0.0467)
        ]
        room = [sum(samples) / len(echoes) for samples in zip(*echoes, strict=True)]
        for delay in (0.0113, 0.0071, 0.0023):
            room = self._all_pass(room, delay)
        return self.mix((0, 1, dry), (0, wet, room))

    def finished(self, signal, seconds=math.inf):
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

    def _comb(self, signal, delay, seconds):
        lag, feedback = round(delay * self.rate), 0.001 ** (delay / seconds)
        result, dull = [0.0] * len(signal), 0.0
        for index in range(lag, len(signal)):
            dull += 0.7 * (result[index - lag] - dull)
            result[index] = signal[index - lag] + feedback * dull
        return result

    def _all_pass(self, signal, delay):
        lag = round(delay * self.rate)
        result = scaled(signal, -0.6)
        for index in range(lag, len(signal)):
            result[index] += signal[index - lag] + 0.6 * result[index - lag]
        return result

"""Every cue. Tunes keep to C, D, E, G and A; rising means yes and falling means no."""

import math
from collections.abc import Callable, Sequence

from game.audio.cues import Cue, ceiling
from game.audio.sound_files import RATE
from tools.sound.synth import Pitch, Signal, Synth, ease, hertz, normalised, scaled

_S = Synth(RATE)
_OVERSHOOT = 0.94  # resampling finds peaks between the samples


def _drop(note: Pitch, decay: float = 0.035) -> Signal:
    return _S.bubble(hertz(note), decay)


def _chime(note: Pitch, decay: float = 0.11) -> Signal:
    return _S.struck(hertz(note), ((1, 1, decay), (2, 0.25, decay / 2), (3.01, 0.07, decay / 4)))


def _wood(note: Pitch, decay: float = 0.03) -> Signal:
    return _S.struck(hertz(note), ((1, 1, decay), (2.4, 0.4, decay / 2.5), (3.9, 0.2, decay / 4)), 0.002)


def _hum(note: Pitch, seconds: float = 0.14) -> Signal:
    return _S.tone(hertz(note), seconds, seconds, overtones=(1, 0.4, 0.3, 0.1, 0.06), attack=0.01)


def _run(voice: Callable[[str], Signal], notes: str, gap: float, fade: float = 0.9) -> Signal:
    return _S.mix(*((index * gap, fade**index, voice(note)) for index, note in enumerate(notes.split())))


def _glide(start: Pitch, end: Pitch, seconds: float, warble: float = 0.0) -> Signal:
    ratio = hertz(end) / hertz(start)

    def bend(t: float) -> float:
        return math.pow(ratio, ease(t / seconds * 1.6)) * (1 + warble * math.sin(math.tau * 26 * t))

    return _S.tone(hertz(start), seconds, seconds * 0.7, bend=bend, overtones=(1, 0.15), attack=0.015)


def _spring(note: Pitch) -> Signal:
    def bend(t: float) -> float:
        return 1 - 0.45 * math.exp(-t / 0.025) + 0.14 * math.exp(-t / 0.12) * math.sin(math.tau * 17 * t)

    return _S.tone(hertz(note), 0.36, 0.11, bend=bend, overtones=(1, 0.35, 0.12))


def _blown(signal: Signal, centres: Sequence[float], seconds: float, gain: float = 0.9) -> Signal:
    return _S.mix((0, 1, signal), (0, gain, _S.air(seconds, centres, attack=0.2)))


def _laid(signal: Signal) -> Signal:
    """Every token lands with the same knock before it speaks for itself."""
    return _S.mix((0, 1, _wood("G3")), (0.035, 0.8, signal))


def _pop() -> Signal:
    spray = enumerate(("A6", "E6", "G6", "D6", "C6"))
    return _S.mix(
        (0, 1, _S.tone(330, 0.08, 0.016, bend=lambda t: 1 + 3 * ease(t / 0.03), attack=0.001)),
        (0, 0.6, _S.air(0.07, (2400, 1100), sharpness=1, attack=0.04)),
        (0, 0.5, _S.tone(110, 0.25, 0.06, bend=lambda t: 1 + math.exp(-t / 0.02))),
        *((0.07 + 0.05 * index, 0.2 * 0.8**index, _drop(note, 0.015)) for index, note in spray),
        (0.34, 0.24, _run(lambda note: _chime(note, 0.16), "E5 D5 A4", 0.17)),
    )


def _win() -> Signal:
    chord = enumerate(("C4", "G4", "E5", "G5", "C6"))
    return _S.mix(
        (0, 1, _run(_chime, "G4 C5 E5 G5 A5 G5", 0.095, 1)),
        *((0.62 + 0.014 * index, 0.42, _chime(note, 0.42)) for index, note in chord),
        (0.85, 0.3, _run(_drop, "E6 G6 C6 A6 E6 G6 C7", 0.085, 0.85)),
    )


def _coin(note: Pitch, decay: float = 0.07) -> Signal:
    return _S.struck(hertz(note), ((1, 1, decay), (2.76, 0.3, decay / 2), (4.1, 0.1, decay / 4)), 0.002)


def _horn(note: Pitch, seconds: float = 0.16) -> Signal:
    return _S.tone(hertz(note), seconds, seconds * 1.5, overtones=(1, 0.6, 0.45, 0.25, 0.12), attack=0.02)


def _whistle(seconds: float) -> Signal:
    def pea(t: float) -> float:
        return 1 - 0.1 * math.exp(-t / 0.02) + 0.035 * math.sin(math.tau * 34 * t)

    return _blown(_S.tone(hertz("G6"), seconds, bend=pea, attack=0.012), (1500, 1700), seconds, 0.25)


def _cheer() -> Signal:
    """Small voices whoop over applause."""
    whoops = enumerate((("C5", "G5"), ("E5", "C6"), ("G4", "E5"), ("D5", "A5"), ("G5", "E6"), ("C5", "C6")))
    claps = (_S.air(0.035, (1100 + 170 * (n % 5), 1500), sharpness=1, attack=0.08, seed=n) for n in range(34))
    return _S.mix(
        *((0.07 * index, 0.5 * 0.9**index, _glide(*notes, 0.45, 0.02)) for index, notes in whoops),
        *((0.04 * n + 0.011 * (n * n % 5), 0.7 * 0.94**n, clap) for n, clap in enumerate(claps)),
    )


def _fanfare(notes: str, chord: str) -> Signal:
    start = 0.09 * len(notes.split())
    return _S.mix((0, 1, _run(_horn, notes, 0.09, 1)), *((start, 0.4, _horn(n, 0.5)) for n in chord.split()))


# For each cue: how near to its ceiling it comes, how many seconds its room rings, and its dry sound.
_RECIPES: dict[Cue, tuple[float, float, Callable[[], Signal]]] = {
    Cue.MOVE: (0.9, 0.15, lambda: _drop("G5", 0.018)),
    Cue.SELECT: (0.85, 0.35, lambda: _run(_drop, "G5 C6", 0.06, 1)),
    Cue.BACK: (0.75, 0.3, lambda: _run(_drop, "G5 C5", 0.06)),
    Cue.TOGGLE: (0.65, 0.2, lambda: _S.mix((0, 0.7, _wood("A4", 0.012)), (0.035, 1, _drop("E5", 0.022)))),
    Cue.REFUSE: (0.75, 0.15, lambda: _run(lambda note: _hum(note, 0.1), "A3 G3", 0.11)),
    Cue.JOIN: (0.9, 0.5, lambda: _run(lambda note: _drop(note, 0.06), "C5 E5 G5 C6", 0.06, 1)),
    Cue.LEAVE: (0.75, 0.4, lambda: _run(lambda note: _drop(note, 0.05), "G5 E5 C5 G4", 0.065)),
    Cue.PING: (0.7, 0.5, lambda: _run(_chime, "E6 E6", 0.15, 0.35)),
    Cue.YOUR_TURN: (0.65, 0.5, lambda: _run(_chime, "D5 G5", 0.11, 1)),
    Cue.CURSOR: (0.55, 0.08, lambda: _drop("D5", 0.011)),
    Cue.ROTATE: (0.9, 0.1, lambda: _run(lambda note: _wood(note, 0.012), "D5 A5", 0.035)),
    Cue.DRAW: (0.9, 0.2, lambda: _S.mix((0, 0.6, _S.air(0.12, (900, 2200))), (0.07, 1, _drop("A5", 0.022)))),
    Cue.PLACE_FAN: (1, 0.3, lambda: _laid(_blown(_glide("G3", "G4", 0.3, 0.06), (500, 1500), 0.32))),
    Cue.PLACE_BOUNCE: (1, 0.3, lambda: _laid(_spring("G4"))),
    Cue.PLACE_TELEPORT: (1, 0.5, lambda: _laid(_run(lambda note: _chime(note, 0.06), "D5 A5 E6", 0.05, 0.8))),
    Cue.PLACE_OBSTACLE: (1, 0.25, lambda: _laid(_S.mix((0, 1, _wood("C3", 0.06)), (0.06, 0.4, _wood("C4"))))),
    Cue.PLACE_SPIKES: (0.9, 0.3, lambda: _laid(_blown(_run(_wood, "D6 E6", 0.04), (1800, 3600), 0.14, 0.6))),
    Cue.BLANK: (0.6, 0.25, lambda: _blown(_drop("D4", 0.05), (900, 500), 0.16, 0.5)),
    Cue.AIR_TURN: (1, 0.5, lambda: _blown(_glide("D4", "A4", 0.55), (350, 1700, 600), 0.75, 2)),
    Cue.KEEP: (0.75, 0.3, lambda: _run(lambda note: _wood(note, 0.045), "E5 E5", 0.09)),
    Cue.DISCARD: (0.7, 0.25, lambda: _blown(_glide("A4", "D4", 0.2), (1800, 500), 0.24, 1.2)),
    Cue.CARD_FLIP: (
        0.7,
        0.15,
        lambda: _S.mix((0, 1, _S.air(0.11, (900, 3200))), (0.08, 0.7, _wood("A5", 0.01))),
    ),
    Cue.CARD_LAID: (1, 0.4, lambda: _blown(_run(lambda n: _wood(n, 0.06), "G3 C3", 0.07), (1400, 400), 0.2)),
    Cue.SPINNER_TICK: (1, 0.06, lambda: _wood("C6", 0.008)),
    Cue.BEAT: (0.9, 0.16, lambda: _S.mix((0, 1, _wood("C5", 0.02)), (0, 0.8, _wood("C4", 0.03)))),
    Cue.DRIFT: (1, 0.3, lambda: _drop("C5", 0.05)),
    Cue.GUST: (0.9, 0.35, lambda: _blown(_drop("C5", 0.07), (600, 1500, 900), 0.34)),
    Cue.HEAD_WIND: (0.9, 0.35, lambda: _blown(_glide("G4", "C4", 0.28), (1300, 350), 0.36, 1.2)),
    Cue.TAIL_WIND: (0.9, 0.35, lambda: _blown(_glide("C4", "C5", 0.26), (450, 2000), 0.34, 1.2)),
    Cue.BOUNCE: (1, 0.35, lambda: _spring("C4")),
    Cue.TELEPORT: (
        0.9,
        0.6,
        lambda: _S.mix((0, 1, _glide("C4", "G5", 0.28, 0.07)), (0.16, 0.5, _run(_chime, "G5 C6", 0.06))),
    ),
    Cue.ASK: (0.75, 0.45, lambda: _S.mix((0, 1, _drop("D5", 0.05)), (0.12, 0.9, _glide("E5", "A5", 0.22)))),
    Cue.LOOP: (0.75, 0.45, lambda: _run(_drop, "C5 E5 G5 E5 C5 E5 G5", 0.065, 0.88)),
    Cue.WARNING: (0.9, 0.3, lambda: _S.mix((0, 1, _hum("A4")), (0.17, 0.9, _hum(63, 0.22)))),  # a tritone
    Cue.POP: (1, 0.7, _pop),
    Cue.WIN: (1, 1.1, _win),
    Cue.STAR: (1, 0.7, lambda: _S.mix((0, 0.6, _chime("G5", 0.05)), (0.05, 1, _chime("C6", 0.2)))),
    Cue.DEW: (0.8, 0.4, lambda: _S.mix((0, 1, _drop("G5", 0.03)), (0.03, 0.7, _chime("C6", 0.08)))),
    Cue.GOLD_DEW: (0.9, 0.6, lambda: _run(_chime, "E5 G5 C6", 0.045, 1.0)),
    Cue.UNDO: (0.6, 0.2, lambda: _blown(_glide("G5", "C5", 0.14), (1800, 800), 0.14, 0.4)),
    Cue.REDO: (0.6, 0.2, lambda: _blown(_glide("C5", "G5", 0.14), (800, 1800), 0.14, 0.4)),
    Cue.HINT: (0.7, 0.7, lambda: _run(_chime, "A5 D6 E6 A6", 0.07, 0.8)),
    Cue.NOTICE: (0.65, 0.5, lambda: _run(_chime, "A5 E5", 0.13)),
    Cue.FAN_SPENT: (0.5, 0.2, lambda: _blown(_glide("G4", "G3", 0.36, 0.08), (1200, 350), 0.36, 0.6)),
    Cue.POKE: (0.75, 0.15, lambda: _S.mix((0, 0.6, _wood("E4", 0.012)), (0.01, 1, _glide("G4", "E5", 0.08)))),
    Cue.SWAT: (1, 0.2, lambda: _S.mix((0, 0.7, _S.air(0.07, (900, 3000))), (0.045, 1, _wood("D3", 0.045)))),
    Cue.DELIVERY: (1, 0.25, lambda: _S.mix((0, 1, _drop("C5", 0.03)), (0.03, 0.6, _chime("C6", 0.05)))),
    Cue.MERGE: (0.8, 0.3, lambda: _S.mix((0, 0.8, _run(_drop, "G4 E4", 0.04)), (0.09, 1, _drop("C5", 0.07)))),
    Cue.STREAK_UP: (0.9, 0.5, lambda: _run(lambda note: _chime(note, 0.08), "C5 E5 G5 C6", 0.05, 1)),
    Cue.STREAK_LOST: (
        0.7,
        0.3,
        lambda: _S.mix((0, 1, _hum("E4")), (0.13, 1, _glide("D4", "G3", 0.32, 0.03))),
    ),
    Cue.WAND_WARNING: (0.65, 0.3, lambda: _run(lambda note: _drop(note, 0.025), "D5 A5 D5 A5 D5 A5", 0.055)),
    Cue.GIFT: (
        0.9,
        0.6,
        lambda: _S.mix((0, 1, _spring("C5")), (0.08, 0.7, _run(_chime, "G5 A5 C6 E6", 0.05))),
    ),
    Cue.COUNTDOWN: (0.85, 0.25, lambda: _S.mix((0, 1, _horn("G4")), (0, 0.6, _wood("G4")))),
    Cue.GO: (1, 0.5, lambda: _S.mix(*((0, 1, _horn(note, 0.45)) for note in ("C5", "E5", "G5")))),
    Cue.LAST_SECONDS: (
        1,
        0.4,
        lambda: _run(lambda note: _horn(note, 0.1), "G4 C5 G4 C5 A4 D5 A4 D5 G5", 0.1, 0.95),
    ),
    Cue.WHISTLE: (0.9, 0.4, lambda: _S.mix((0, 1, _whistle(0.13)), (0.19, 0.9, _whistle(0.55)))),
    Cue.CHEER: (1, 0.7, _cheer),
    Cue.COIN: (0.65, 0.25, lambda: _run(_coin, "G5 C6", 0.055, 1)),
    Cue.BUY: (0.9, 0.45, lambda: _laid(_run(_coin, "E6 C6 A5 G6", 0.05))),
    Cue.CHARM: (
        0.8,
        0.35,
        lambda: _S.mix((0, 0.6, _wood("C4", 0.02)), (0.015, 1, _run(_coin, "C5 G5", 0.035))),
    ),
    Cue.SPIN: (1, 0.2, lambda: _blown(_glide("G4", "C5", 0.14, 0.05), (900, 2400), 0.14, 0.4)),
    Cue.TOLL_PAID: (
        1,
        0.7,
        lambda: _S.mix(
            (0, 1, _fanfare("G4 C5 E5", "C5 E5 G5")), (0.3, 0.4, _run(_coin, "C6 G6 E6 A6", 0.07))
        ),
    ),
    Cue.TOLL_MISSED: (
        0.9,
        0.6,
        lambda: _S.mix(
            (0, 1, _run(lambda n: _horn(n, 0.24), "E4 D4 C4", 0.24)), (0.72, 0.7, _horn("A3", 0.6))
        ),
    ),
    Cue.KEEPER: (
        1,
        0.9,
        lambda: _S.mix((0, 1, _chime("A2", 0.3)), (0.05, 0.8, _fanfare("A3 A3 C4", "A3 E4 A4"))),
    ),
}


def sound(cue: Cue) -> Signal:
    loudness, room, dry = _RECIPES[cue]
    signal = normalised(_S.finished(_S.in_a_room(dry(), room, 0.3)))
    # The game counts on each cue staying under a line that falls from its ceiling to zero.
    height = max(abs(sample) / (1 - index / len(signal)) for index, sample in enumerate(signal))
    return scaled(signal, _OVERSHOOT * loudness * ceiling(cue) / height)

"""Melodies: a two-bar motif, repeated over changing chords, with a cadence every fourth bar."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from game.audio.notes import Chord

LOWEST, HIGHEST = 64, 86
_HOME = 74

# Where in a bar notes begin, by the bar's length in eighths.
_LIVELY = {
    6: ((0, 2, 4), (0, 3, 4), (0, 2, 3, 4), (0, 1, 2, 4), (0, 4, 5), (2, 3, 4)),
    8: ((0, 2, 4, 6), (0, 3, 4, 6), (0, 3, 6), (0, 2, 3, 4), (0, 1, 2, 4), (2, 3, 4, 6), (0, 4, 6, 7)),
}
_CALM = {6: ((0,), (0, 4), (0, 2), (0, 3)), 8: ((0,), (0, 4), (0, 3), (0, 2, 4), (0, 6))}


class Motif(NamedTuple):
    rhythm: tuple[int, ...]  # over two bars
    contour: tuple[int, ...]  # scale steps from each note to the next


class MelodyNote(NamedTuple):
    time: int
    pitch: int


def invent(bar: int, rng: Random) -> Motif:
    rhythm = (*rng.choice(_LIVELY[bar]), *(bar + time for time in rng.choice(_CALM[bar])))
    way = rng.choice((-1, 1))
    contour = []
    for _ in rhythm:
        size = rng.choices((0, 1, 2, 3), (1, 10, 4, 1))[0]
        contour.append(way * size)
        # After a leap, the melody reverses direction.
        if size == 3 or rng.random() < 0.3:
            way = -way
    return Motif(rhythm, tuple(contour))


def phrase(
    motif: Motif, chords: Sequence[Chord], scale: Sequence[int], bar: int, rng: Random, *, final: bool
) -> list[MelodyNote]:
    """Return four bars: the motif, a new busy bar, and one long note, the root if `final`."""
    ladder = [pitch for pitch in range(LOWEST, HIGHEST + 1) if pitch % 12 in scale]
    reply = invent(bar, rng)
    times = [*motif.rhythm, *(2 * bar + time for time in reply.rhythm if time < bar), 3 * bar]
    moves = (*motif.contour, *reply.contour)
    scale_step = min(range(len(ladder)), key=lambda index: abs(ladder[index] - _HOME))
    tones: list[MelodyNote] = []
    for time, until, move in zip(times, [*times[1:], 4 * bar], moves, strict=False):
        chord = chords[time // bar]
        if final and time == 3 * bar:
            allowed: Sequence[int] = chord[:1]
        elif time % bar in (0, 4) or until - time > 2:
            allowed = chord
        elif until - time == 2:
            # A semitone above a chord note is too dissonant to hold.
            allowed = [note for note in scale if (note - 1) % 12 not in chord]
        else:
            allowed = scale
        scale_step = _nearest_step(ladder, scale_step, move, allowed)
        tones.append(MelodyNote(time, ladder[scale_step]))
    return tones


def _nearest_step(ladder: Sequence[int], start: int, move: int, allowed: Sequence[int]) -> int:
    """Return the allowed scale step nearest to the target, repeating a note only if that was meant."""

    def miss(scale_step: int) -> float:
        stuck = 1.5 if move and scale_step == start else 0
        return abs(scale_step - start - move) + stuck + abs(ladder[scale_step] - _HOME) / 20

    return min((scale_step for scale_step, pitch in enumerate(ladder) if pitch % 12 in allowed), key=miss)

"""Generates a piece of a minute or two in a style, four bars at a time."""

from collections.abc import Iterator, Sequence
from enum import Flag, auto
from random import Random
from typing import NamedTuple

from game.audio import melody
from game.audio.melody import MelodyNote
from game.audio.music_styles import MusicStyle
from game.audio.notes import Chord, Instrument, Note


class _Part(Flag):
    PAD = auto()
    BASS = auto()
    BACKING = auto()
    SHAKER = auto()
    ECHO = auto()


class _Phrase(NamedTuple):
    chords: Sequence[Chord]
    parts: _Part
    tune: Sequence[MelodyNote] = ()
    singer: int = 0


# i introduces, A is the tune, a the tune thinly scored, V the tune varied, B a bridge, r a rest from tunes.
_FORMS = ("iaABrA", "iABVrA", "iaBrVA", "iAVrBa", "iaVBA", "iABrBA")
_DRIVING_FORMS = ("AVBAVA", "ABVABA", "VABAVA")

# One bar of backing: for each eighth, which note of the chord from the bottom up, or a rest.
_FIGURES = {
    6: ("0.1.2.", "012.1.", "0.2.3.", "..1.2.", "0123..", "0..21."),
    8: ("0.1.2.1.", "0..1..2.", "012.3...", ".0.2.1..", "0.2.13..", "..1...2."),
}


def compose(style: MusicStyle, rng: Random) -> Iterator[list[Note]]:
    """Yield the notes of each phrase in turn, so that the work can be spread over frames."""
    start = 0
    figure = ""
    for index, phrase in enumerate(_plan(style, rng)):
        if index % 2 or not figure:
            figure = rng.choice(_FIGURES[style.bar])
        notes = [*_melody_notes(style, phrase), *_accompany(style, phrase, figure, rng)]
        # No two notes are struck equally hard.
        yield sorted(
            (
                Note(
                    start + n.time, n.instrument, n.pitch, n.volume * style.gain * rng.uniform(0.85, 1), n.pan
                )
                for n in notes
            ),
            key=lambda note: note.time,
        )
        start += len(phrase.chords) * style.bar


def _plan(style: MusicStyle, rng: Random) -> Iterator[_Phrase]:
    harmony = style.harmony
    motif, other_motif = melody.invent(style.bar, rng), melody.invent(style.bar, rng)
    asking, answering = style.chords(rng.choice(harmony.questions)), style.chords(rng.choice(harmony.answers))

    def tune(idea: melody.Motif, chords: Sequence[Chord], *, final: bool = False) -> list[MelodyNote]:
        return melody.phrase(idea, chords, style.scale, style.bar, rng, final=final)

    question, answer = tune(motif, asking), tune(motif, answering, final=True)
    trio = _Part.PAD | _Part.BASS | _Part.BACKING
    for section in rng.choice(_DRIVING_FORMS if style.driving else _FORMS):
        if section == "i":
            yield _Phrase(asking, _Part.PAD | _Part.BACKING)
        elif section in "Aa":
            parts = trio | _Part.SHAKER if section == "A" else _Part.PAD | _Part.BASS | _Part.ECHO
            yield _Phrase(asking, parts, question)
            yield _Phrase(answering, parts, answer)
        elif section == "V":
            upside_down = motif._replace(contour=tuple(-move for move in motif.contour))
            chords = style.chords(rng.choice(harmony.answers))
            parts = _Part.BASS | _Part.BACKING | _Part.SHAKER
            yield _Phrase(asking, parts, tune(upside_down, asking))
            yield _Phrase(chords, parts, tune(motif, chords, final=True))
        elif section == "B":
            for chords in map(style.chords, rng.sample(harmony.bridges, 2)):
                yield _Phrase(chords, trio, tune(other_motif, chords), singer=1)
        else:
            yield _Phrase(style.chords(rng.choice(harmony.questions)), trio)
    yield _Phrase(style.chords("1"), trio)


def _melody_notes(style: MusicStyle, phrase: _Phrase) -> Iterator[Note]:
    singer = style.lead_instruments[phrase.singer]
    for time, pitch in phrase.tune:
        # High notes sound louder, and the beat is slightly accented.
        volume = (0.72 if time % 2 else 0.85) * min(1, 1 - (pitch - 76) / 40)
        yield Note(time, singer, pitch, volume, 0.15)
        # An echo across the bar line would land on another chord.
        if _Part.ECHO in phrase.parts and time % style.bar + 3 < style.bar:
            yield Note(time + 3, singer, pitch, volume * 0.25, -0.8)


def _accompany(style: MusicStyle, phrase: _Phrase, figure: str, rng: Random) -> Iterator[Note]:
    for index, chord in enumerate(phrase.chords):
        start = index * style.bar
        last = index == len(phrase.chords) - 1
        # Keeping every chord within one octave makes each voice move by the smallest step.
        voices = sorted(_above(55, note) for note in chord)
        if _Part.PAD in phrase.parts:
            for pitch, pan in zip(voices, (-0.7, 0.7, 0.0), strict=True):
                yield Note(start, Instrument.PAD, pitch, 0.17, pan)
        if _Part.BASS in phrase.parts:
            yield Note(start, Instrument.BASS, _above(38, chord[0]), 0.55)
            if not last and rng.random() < 0.6:
                yield Note(start + 4, Instrument.BASS, _above(38, chord[2]), 0.36)
        if _Part.BACKING in phrase.parts:
            ladder = [*voices, voices[0] + 12]
            # The backing plays a fill while the tune holds its long note, and then rests.
            for time, mark in enumerate("0123" if last else figure):
                if mark != ".":
                    pan = -0.6 + 0.3 * int(mark)
                    yield Note(start + time, style.backing, ladder[int(mark)], 0.3 if time % 2 else 0.36, pan)
        if style.shaker and _Part.SHAKER in phrase.parts and not last:
            for time in (2, 5, 6) if index % 2 else (2, 6):
                yield Note(start + time, Instrument.SHAKER, Instrument.SHAKER.pitch, 0.16, 0.6)


def _above(floor: int, pitch_class: int) -> int:
    return floor + (pitch_class - floor) % 12

from itertools import chain, pairwise
from random import Random

import pytest

from game.audio import melody
from game.audio.composer import compose
from game.audio.music_styles import STYLES, style_on_beat
from game.audio.notes import Instrument, Note
from game.audio.sound_files import INSTRUMENT_RATE, RATE, instrument_file
from tests.audio.listening import (
    FULL_SCALE,
    MUSIC_SHARE,
    left,
    peak,
    rendered,
    samples,
    sharpest_corner,
    strength,
)
from tests.support.sweeps import sweep

every_theme = pytest.mark.parametrize("style", STYLES.values(), ids=STYLES)


def piece(style, rng):
    return list(chain.from_iterable(compose(style, rng)))


def an_hour(style):
    rng, eighths = Random(1), 0
    while eighths < 120 * style.tempo:
        notes = piece(style, rng)
        eighths += notes[-1].time
        yield notes


def test_themes_differ_in_key_tempo_and_instrument():
    for trait in (lambda t: t.tonic, lambda t: t.tempo, lambda t: t.lead_instruments[0]):
        assert len({trait(style) for style in STYLES.values()}) == len(STYLES)


@every_theme
def test_the_notes_of_the_cues_are_in_key(style):
    assert {0, 2, 4, 7, 9} <= set(style.scale)


@every_theme
def test_no_chord_is_diminished(style):
    harmony = style.harmony
    chords = style.chords("".join(harmony.questions + harmony.answers + harmony.bridges))
    assert {(fifth - root) % 12 for root, _, fifth in chords} == {7}


@pytest.mark.parametrize("name", ["turns", "teleports"])
def test_lifted_music_keeps_the_beat_and_its_share(mixer, name):
    style = style_on_beat(name, 0.6, True)
    assert style.bar * 30 / style.tempo == pytest.approx(2 * 0.6)
    assert 0.1 < peak(samples(rendered(style, compose(style, Random(1))))) / FULL_SCALE < MUSIC_SHARE


def test_a_seed_decides_the_piece():
    style = STYLES["menu"]
    assert piece(style, Random(1)) == piece(style, Random(1)) != piece(style, Random(2))


@every_theme
def test_an_hour_stays_in_key_comes_home_and_repeats_no_tune(style):
    tunes = []
    for notes in an_hour(style):
        assert {n.pitch % 12 for n in notes if n.instrument is not Instrument.SHAKER} <= set(style.scale)
        assert [n.pitch for n in notes if n.instrument is Instrument.BASS][-1] % 12 == style.tonic
        tunes.append(
            tuple((n.time, n.pitch) for n in notes if n.instrument is style.lead_instruments[0])[:24]
        )
    assert len(set(tunes)) == len(tunes) > 20


@every_theme
def test_no_note_needs_the_channel_of_one_still_ringing(style):
    seconds = {each: instrument_file(each).stat().st_size / 2 / INSTRUMENT_RATE for each in Instrument}
    for notes in an_hour(style):
        ringing = []
        for time, instrument, pitch, _, _ in notes:
            length = seconds[instrument] * 2 ** ((instrument.pitch - pitch) / 12) * style.tempo / 30
            ringing = [end for end in ringing if end > time - 1] + [time + length]
            assert len(ringing) <= 31


@every_theme
def test_tunes_follow_the_chords_and_move_mostly_by_small_steps(style):
    rng, moves = Random(1), []
    for _ in range(100):
        chords = style.chords(rng.choice(style.harmony.answers))
        tune = melody.phrase(melody.invent(style.bar, rng), chords, style.scale, style.bar, rng, final=True)
        assert all(pitch % 12 in chords[time // style.bar] for time, pitch in tune if time % style.bar == 0)
        assert (tune[-1].time, tune[-1].pitch % 12) == (3 * style.bar, style.tonic)
        moves += [abs(a.pitch - b.pitch) for a, b in pairwise(tune)]
    assert max(moves) <= 12
    assert sum(1 <= move <= 5 for move in moves) > 0.75 * len(moves)


@pytest.mark.parametrize("name", sweep(STYLES, ["classic"]))
def test_a_piece_plays_within_its_share_from_silence_to_silence(mixer, name):
    style = STYLES[name]
    both = samples(rendered(style, compose(style, Random(1))))
    assert 60 < len(both) / 2 / RATE < 180
    assert 0.1 < peak(both) / FULL_SCALE < MUSIC_SHARE
    assert abs(sum(both) / len(both)) < 3
    assert peak(both[:4]) < 10
    assert peak(both[-200:]) < 3
    # Ten seconds from the middle, where most instruments play.
    assert sharpest_corner(both[40 * 2 * RATE : 50 * 2 * RATE : 2]) / FULL_SCALE < 0.02


@pytest.mark.parametrize("instrument", [each for each in Instrument if each is not Instrument.SHAKER])
def test_instruments_are_in_tune(mixer, instrument):
    pitch = instrument.pitch + 5
    signal = left(rendered(STYLES["menu"], [[Note(0, instrument, pitch, 1)]]))[2000:24000]
    cents = max(
        range(-40, 41, 20), key=lambda off: strength(signal, 440 * 2 ** ((pitch - 69 + off / 100) / 12))
    )
    assert cents == 0


@pytest.mark.parametrize(("name", "eighths"), [("classic", 5), ("bounces", 5 + 1 / 6)])
def test_notes_keep_the_tempo_and_the_swing(mixer, name, eighths):
    style = STYLES[name]
    signal = left(rendered(style, [[Note(5, Instrument.MARIMBA, 72, 1)]]))
    start = next(index for index, sample in enumerate(signal) if abs(sample) > 0.001)
    assert start / RATE == pytest.approx(eighths * 30 / style.tempo, abs=0.005)

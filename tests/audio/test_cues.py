from typing import get_args

import pygame
import pytest

from game.audio import sound_files
from game.audio.cues import ENDINGS, Cue, ceiling, cue_for
from game.audio.effects import TOP_STEP, load
from game.engine import events
from game.engine.actions import PLACED, Action
from game.engine.bag import Token
from game.engine.grid import UP
from tests.audio.listening import WIND_SHARE, left, peak, samples, sharpest_corner, strength
from tools.sound import cue_recipes

TOLD = {
    events.Hop(events.Push.AIR, 0, 1): Cue.DRIFT,
    events.Popped(0, events.Hazard.WALL): Cue.POP,
    events.Won(0): Cue.WIN,
    events.LoopClosed(0): Cue.LOOP,
    events.Placed(0, Action(next(iter(PLACED)))): Cue.PLACE_FAN,
    events.Blanked(0): Cue.BLANK,
    events.AirTurned(0, UP): Cue.AIR_TURN,
    events.Kept(0): Cue.KEEP,
    events.Discarded(0, Token.FAN): Cue.DISCARD,
    events.Drawn(0, Token.FAN): Cue.DRAW,
    events.CardLaid(3, 0): Cue.CARD_LAID,
    events.CardDropped(): Cue.DISCARD,
}


def test_every_kind_of_event_has_its_cue():
    assert {type(event) for event in TOLD} == set(get_args(events.Event))
    assert {event: cue_for(event) for event in TOLD} == TOLD


def test_each_token_is_laid_with_its_own_cue():
    for verb in PLACED:
        assert cue_for(events.Placed(0, Action(verb))).name == f"PLACE_{verb.name}"


def test_hops_are_told_apart_by_their_cause():
    heard = {cue_for(events.Hop(push, 0, 1)) for push in events.Push}
    assert heard == {Cue.DRIFT, Cue.GUST, Cue.HEAD_WIND, Cue.TAIL_WIND, Cue.BOUNCE, Cue.TELEPORT}


@pytest.mark.parametrize("cue", Cue)
def test_a_cue_starts_and_ends_at_rest_under_its_ceiling(mixer, cue):
    for step in (0,) if cue in ENDINGS else (0, 5, TOP_STEP):
        signal = left(load(cue, step))
        assert peak(signal) > 0.05
        assert abs(signal[0]) < 0.001
        assert peak(signal[-20:]) < 0.0002
        assert abs(sum(signal) / len(signal)) < 0.0005
        top = max(abs(sample) / (1 - index / len(signal)) for index, sample in enumerate(signal))
        assert top <= ceiling(cue)


@pytest.mark.parametrize("cue", Cue)
def test_a_cue_has_no_click_inside(mixer, cue):
    signal = left(load(cue, 0))
    assert sharpest_corner(signal) < 0.35 * peak(signal)


def test_no_two_cues_are_the_same():
    assert len({sound_files.cue_file(cue).read_bytes() for cue in Cue}) == len(Cue)


@pytest.mark.parametrize(("step", "semitones"), [(0, 0), (1, 2), (3, 5), (7, 12), (12, 21)])
def test_steps_climb_the_major_scale(mixer, step, semitones):
    signal = left(load(Cue.PING, step))[:2000]
    e6 = 1318.5
    assert max(range(24), key=lambda up: strength(signal, e6 * 2 ** (up / 12))) == semitones


@pytest.mark.parametrize("cue", [Cue.SELECT, Cue.GUST])
def test_shipped_cues_are_what_their_recipes_make(mixer, cue):
    assert left(load(cue, 0)) == pytest.approx(cue_recipes.sound(cue), abs=1e-4)


def test_the_wind_loops_without_a_seam(mixer):
    both = samples(pygame.mixer.Sound(sound_files.wind_file()))
    assert peak(both) / 32768 <= WIND_SHARE
    for side in (both[::2], both[1::2]):
        assert abs(sum(side) / len(side)) < 2
        assert sharpest_corner(side[-2:] + side[:2]) <= sharpest_corner(side[:5000])


def test_all_the_sound_takes_under_five_megabytes():
    assert sum(path.stat().st_size for path in sound_files.FOLDER.rglob("*.*")) < 5e6

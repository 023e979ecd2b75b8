"""Cues on top of each other, mixed sample by sample against a clock that the test moves."""

from array import array
from operator import add
from random import Random

import pytest

from game.audio.cues import Cue
from game.audio.effects import ROOM, Effects
from game.audio.sound_files import RATE
from tests.audio.listening import MUSIC_SHARE, WIND_SHARE, left, peak


class Desk:
    def __init__(self):
        self.now = 0.0
        self.mix = array("d", [0]) * (5 * RATE)
        self.volumes = []
        self.effects = Effects([Channel(self) for _ in range(15)], lambda: self.now)

    def play(self, cue, step=0, *, after=0.0):
        """Return the volume that a cue got, or None if it was left out."""
        self.now += after
        before = len(self.volumes)
        self.effects.play(cue, step, 1.0)
        return self.volumes[-1] if len(self.volumes) > before else None


class Channel:
    def __init__(self, desk):
        self.desk = desk
        self.until = 0.0

    def get_busy(self):
        return self.desk.now < self.until

    def play(self, sound):
        desk, volume = self.desk, sound.get_volume()
        # Without their signs, so that no lucky phase hides a peak.
        signal = [abs(sample) * volume for sample in left(sound)]
        span = slice(round(desk.now * RATE), round(desk.now * RATE) + len(signal))
        desk.mix[span] = array("d", map(add, desk.mix[span], signal))
        desk.volumes.append(volume)
        self.until = desk.now + sound.get_length()


@pytest.fixture
def desk(mixer):
    return Desk()


def test_the_three_shares_fit_in_full_scale():
    assert MUSIC_SHARE + WIND_SHARE + ROOM < 1


@pytest.mark.parametrize("gap", [0, 0.007, 0.03])
@pytest.mark.parametrize("cues", [list(Cue), [Cue.BOUNCE], [Cue.POP, Cue.WIN, Cue.STAR]])
def test_a_storm_of_cues_stays_within_their_share(desk, cues, gap):
    rng = Random(1)
    for _ in range(60):
        desk.play(rng.choice(cues), rng.randint(0, 12), after=gap)
    assert 0.15 < peak(desk.mix) <= ROOM


def test_every_hop_of_a_quick_chain_is_heard(desk):
    volumes = [desk.play(Cue.BOUNCE, step, after=0.1) for step in range(13)]
    assert volumes[0] == 1
    assert min(volumes) > 0.5


def test_a_pop_is_heard_over_anything(desk):
    for cue in set(Cue) - {Cue.POP, Cue.WIN}:
        desk.play(cue)
    assert desk.play(Cue.POP) > 0.3


def test_stars_are_heard_over_the_win(desk):
    desk.play(Cue.WIN)
    assert min(desk.play(Cue.STAR, step, after=0.35) for step in (0, 2, 4)) > 0.5


def test_the_same_cue_twice_in_a_frame_sounds_once(desk):
    assert [desk.play(Cue.DRAW), desk.play(Cue.DRAW), desk.play(Cue.DRAW, after=0.1)] == [1, None, 1]

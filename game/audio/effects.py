"""Plays cues, at any step of the scale, and keeps their sum from clipping."""

import time
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

import pygame

from game.audio.cues import ENDINGS, Cue, ceiling
from game.audio.music_styles import MAJOR
from game.audio.sound_files import cue_file, open_sound

TOP_STEP = 12
ROOM = 0.66  # the share of full scale that music and wind leave for cues
_KEPT_FOR_ENDINGS = 0.13
_MIN_GAIN = 0.25  # a cue reduced to a smaller share of its volume would be inaudible among the others
_REPEAT_WINDOW = 0.025  # seconds within which a repeat only sounds like one louder cue
_LATENCY = 0.025  # seconds until the mixer has surely begun a sound


class _Playing(NamedTuple):
    cue: Cue
    step: int
    start: float
    length: float
    height: float

    def bound(self, now: float) -> float:
        """Return the largest amplitude that it can still add to the mix."""
        age = max(0.0, now - self.start - _LATENCY)
        return self.height * (1 - age / self.length) if age < self.length else 0.0


class Effects:
    def __init__(
        self, channels: Sequence[pygame.mixer.Channel], clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._channels = channels
        self._clock = clock
        self._playing: list[_Playing] = []
        # Sounds become invalid when their mixer closes, so the cache belongs to this object.
        self._load = lru_cache(maxsize=64)(load)

    def play(self, cue: Cue, step: int, volume: float) -> None:
        # An ending is too long to resample within a frame.
        step = 0 if cue in ENDINGS else max(0, min(TOP_STEP, step))
        now = self._clock()
        self._playing = [each for each in self._playing if each.bound(now)]
        if any(
            (each.cue, each.step) == (cue, step) and now - each.start < _REPEAT_WINDOW
            for each in self._playing
        ):
            return
        ending = not ENDINGS.isdisjoint((cue, *(each.cue for each in self._playing)))
        room = ROOM if ending else ROOM - _KEPT_FOR_ENDINGS
        gain = min(volume, (room - sum(each.bound(now) for each in self._playing)) / ceiling(cue))
        # Cutting a sound short would click, so none is ever cut; the last channel is reserved for endings.
        channels = self._channels if cue in ENDINGS else self._channels[:-1]
        channel = next((each for each in channels if not each.get_busy()), None)
        if channel is None or gain <= volume * _MIN_GAIN:
            return
        # A copy, as the same sound may still be playing at another volume.
        sound = self._load(cue, step).copy()
        sound.set_volume(gain)
        channel.play(sound)
        self._playing.append(_Playing(cue, step, self._clock(), sound.get_length(), gain * ceiling(cue)))


def load(cue: Cue, step: int) -> pygame.mixer.Sound:
    octave, degree = divmod(step, len(MAJOR))
    return open_sound(cue_file(cue), 12 * octave + MAJOR[degree])

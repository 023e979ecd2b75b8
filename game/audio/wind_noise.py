"""The wind: a loop of steady noise, whose volume varies so that the repeat is not noticed."""

import math
from contextlib import suppress

import pygame

from game.audio.sound_files import open_sound, wind_file
from game.audio.volume_ramp import ramp

_FADE_MS = 300


class WindNoise:
    def __init__(self, channel: pygame.mixer.Channel) -> None:
        self._channel = channel
        self._loop: pygame.mixer.Sound | None = None
        # Loading takes too long for a frame; and without this one file, the rest can still be heard.
        with suppress(pygame.error, OSError):
            self._loop = open_sound(wind_file())
        self._target = 0.0
        self._level = 0.0
        self._time = 0.0
        self._blowing = False

    def set(self, volume: float) -> None:
        self._target = volume
        if self._blowing and not volume:
            # The mixer does this fade, as a minimised game may stop calling `update`.
            self._channel.fadeout(_FADE_MS)
            self._blowing = False

    def update(self, seconds: float) -> None:
        if self._loop is None or not self._target or (not self._blowing and self._channel.get_busy()):
            return
        if not self._blowing:
            self._level = 0.0
            self._loop.set_volume(0)
            self._channel.play(self._loop, loops=-1)
            self._blowing = True
        self._time += seconds
        swell = 0.7 + 0.2 * math.sin(self._time * 0.57) + 0.1 * math.sin(self._time * 1.37)
        self._level = ramp(self._level, self._target * swell, seconds)
        self._loop.set_volume(self._level)

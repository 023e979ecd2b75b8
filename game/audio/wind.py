"""The breath of wind: a loop of even noise, made to swell and sink so that its repeat is not heard."""

import math

import pygame

from game.audio.files import wind_file

_FADE_MS = 300
_SLEW = 0.8  # of full volume, a second
_LONGEST_STEP = 0.1  # seconds; a late frame must not make the volume jump


class Wind:
    def __init__(self, channel: pygame.mixer.Channel) -> None:
        self._channel = channel
        self._loop: pygame.mixer.Sound | None = None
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
        if not self._target or (not self._blowing and self._channel.get_busy()):
            return
        if self._loop is None:
            wanted, self._target = self._target, 0.0  # so that a missing file is not sought every frame
            self._loop = pygame.mixer.Sound(wind_file())
            self._target = wanted
        if not self._blowing:
            self._level = 0.0
            self._loop.set_volume(0)
            self._channel.play(self._loop, loops=-1)
            self._blowing = True
        self._time += seconds
        swell = 0.7 + 0.2 * math.sin(self._time * 0.57) + 0.1 * math.sin(self._time * 1.37)
        reach = _SLEW * min(seconds, _LONGEST_STEP)
        self._level += max(-reach, min(reach, self._target * swell - self._level))
        self._loop.set_volume(self._level)

"""All sound is played through a `Speaker`, whose methods are safe to call with no sound device."""

from contextlib import suppress
from random import Random
from typing import NamedTuple

import pygame

from game.audio.cues import Cue
from game.audio.effects import Effects
from game.audio.music import Music
from game.audio.music_styles import MusicStyle, style_named, style_on_beat
from game.audio.sound_device import may_have_output
from game.audio.sound_files import RATE
from game.audio.wind_noise import WindNoise

_TOP_VOLUME = 10
_BUFFER = 1024  # frames: 23 ms, enough for the mixer to wait for the GIL
_CHANNELS = 16
_CLOSING_MS = 100
# With no mixer open SDL may not report a new device, so also retry when the window regains focus.
_WORTH_A_TRY = (pygame.AUDIODEVICEADDED, pygame.WINDOWFOCUSGAINED)
# Trying the mixer makes SDL announce every device again, and that must not lead to another try.
_SETTLING_SECONDS = 1.0
# After a lost device, or a missing or damaged file, the game goes on silently.
_SILENCE = suppress(pygame.error, OSError)


class _Output(NamedTuple):
    """The objects that are valid only while the mixer is open."""

    music: Music
    effects: Effects
    wind: WindNoise


class Speaker:
    def __init__(self, seed: int | None = None) -> None:
        """Open the mixer. The same `seed` gives the same music; with none, each run has its own."""
        self._rng = Random(seed)
        self._style: MusicStyle | None = None
        self._music_volume = self._effects_volume = self._wind_volume = 1.0
        self._wind_strength = 0.0
        self._muted = False
        self._closed = False
        self._settling = 0.0
        self._output: _Output | None = None
        self._open()

    def play(self, cue: Cue, step: int = 0) -> None:
        """Play a cue, raised by 0 to 12 steps of a major scale unless it is a pop or a win."""
        if self._output and self._effects_volume and not self._muted:
            with _SILENCE:
                self._output.effects.play(cue, step, self._effects_volume)

    def set_volumes(self, music: int, effects: int, wind: int) -> None:
        """Set each volume, from 0 to 10."""
        self._music_volume, self._effects_volume, self._wind_volume = map(_gain, (music, effects, wind))
        self._apply()

    def set_music(self, name: str, tempo: int = 0) -> None:
        """Fade over to the style of this name in `STYLES`, at a `tempo` if one is given."""
        if not (self._output and self._output.music.on_beat):
            self._style = style_named(name, tempo)
            self._apply()

    def beat(self, name: str, seconds: float, *, lifted: bool = False) -> None:
        """Call on each beat of a game. Until they stop, pieces start on a beat and `set_music` is ignored."""
        self._style = style_on_beat(name, seconds, lifted)
        self._apply()
        if self._output:
            self._output.music.beat(seconds)

    def set_wind(self, strength: float) -> None:
        """Set how hard the wind blows, from 0 to 1."""
        self._wind_strength = max(0.0, min(1.0, strength))
        self._apply()

    def set_muted(self, muted: bool) -> None:
        if muted != self._muted:
            self._muted = muted
            self._apply()

    def update(self, seconds: float) -> None:
        """Call once a frame, with the time since the last."""
        self._settling -= seconds
        if self._output:
            with _SILENCE:
                self._output.music.update(seconds)
                self._output.wind.update(seconds)

    def handle(self, event: pygame.event.Event) -> None:
        """Follow sound devices as they come and go. Other events are ignored."""
        if self._closed or getattr(event, "iscapture", False):
            return
        if event.type == pygame.AUDIODEVICEREMOVED and event.which:  # 0 is an output that we never opened
            self._close_mixer()
            self._open()
        elif event.type in _WORTH_A_TRY and not self._output and self._settling <= 0:
            self._open()

    def close(self) -> None:
        """Fade out briefly, since a sound cut short clicks, and release the device."""
        with _SILENCE:
            if self._output and (pygame.mixer.get_busy() or pygame.mixer.music.get_busy()):
                pygame.mixer.fadeout(_CLOSING_MS)
                pygame.mixer.music.fadeout(_CLOSING_MS)
                pygame.time.wait(_CLOSING_MS + 2000 * _BUFFER // RATE)
        self._close_mixer()
        self._closed = True

    def _open(self) -> None:
        self._settling = _SETTLING_SECONDS
        if not may_have_output():
            return
        with _SILENCE:
            # SDL converts to whatever the device wants, so the files need no resampling on the way in.
            pygame.mixer.init(RATE, -16, 2, _BUFFER, allowedchanges=0)
            pygame.mixer.set_num_channels(_CHANNELS)
            first, *others = map(pygame.mixer.Channel, range(_CHANNELS))
            self._output = _Output(Music(self._rng), Effects(others), WindNoise(first))
        self._apply()

    def _close_mixer(self) -> None:
        if self._output:
            self._output = None
            with _SILENCE:
                # Quitting would block until a fade ends.
                pygame.mixer.music.stop()
            pygame.mixer.quit()

    def _apply(self) -> None:
        if self._output:
            with _SILENCE:
                self._output.music.set(None if self._muted else self._style, self._music_volume)
                self._output.wind.set(0 if self._muted else self._wind_volume * self._wind_strength)


def _gain(volume: int) -> float:
    """Convert a setting to a gain. Hearing is logarithmic, so the low settings are closer together."""
    return float((max(0, min(_TOP_VOLUME, volume)) / _TOP_VOLUME) ** 1.5)

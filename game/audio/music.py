"""Plays one new piece after another, with a rest between them."""

import io
from collections.abc import Iterator
from random import Random

import pygame

from game.audio.composer import compose
from game.audio.music_styles import MusicStyle
from game.audio.volume_ramp import ramp
from game.audio.xm_module import Module

_FADE_MS = 900
_REST_SECONDS = (4.0, 14.0)


class Music:
    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._style: MusicStyle | None = None
        self._steps: Iterator[float] = iter(())
        self._wait = 0.0
        self._volume = self._target = 0.0
        self._beats = 0
        self._beat_due = 0.0  # seconds for which another beat is worth waiting for

    def set(self, style: MusicStyle | None, volume: float) -> None:
        """Fade over to a style, or to silence."""
        if volume:
            self._target = volume
        else:
            style = None
        if style is not self._style:
            self._style = style
            pygame.mixer.music.fadeout(_FADE_MS)
            self._steps = self._perform(style) if style else iter(())
            self._wait = 0.0

    @property
    def on_beat(self) -> bool:
        """Whether beats keep coming."""
        return self._beat_due > 0

    def beat(self, seconds: float) -> None:
        """Mark a beat of this length. While beats keep coming, a piece that is ready waits for the next."""
        self._beats += 1
        self._beat_due = 1.5 * seconds

    def update(self, seconds: float) -> None:
        self._beat_due -= seconds
        if self._volume != self._target:
            self._volume = ramp(self._volume, self._target, seconds)
            pygame.mixer.music.set_volume(self._volume)
        self._wait -= seconds
        if self._wait <= 0:
            self._wait = next(self._steps, 0.0)

    def _perform(self, style: MusicStyle) -> Iterator[float]:
        """Do one frame's worth of work at a time, and yield the seconds to wait before the next."""
        rest = 0.0
        while True:
            module = Module(style)
            for notes in compose(style, self._rng):
                yield 0
                module.add(notes)
                yield 0
            piece = io.BytesIO(module.pack())
            # Loading over a piece that is fading would block until the fade is done.
            while pygame.mixer.music.get_busy():
                yield 0.1
            yield rest
            pygame.mixer.music.load(piece, "xm")
            beats = self._beats
            yield 0
            while self._beats == beats and self.on_beat:
                yield 0
            self._volume = self._target
            pygame.mixer.music.set_volume(self._volume)
            pygame.mixer.music.play()
            yield 1
            rest = 0 if style.driving else self._rng.uniform(*_REST_SECONDS)

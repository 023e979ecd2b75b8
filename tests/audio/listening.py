"""Turns sound into numbers."""

import io
import math
from array import array

import pygame

from game.audio.sound_files import RATE
from game.audio.xm_module import Module

FULL_SCALE = 32768
MUSIC_SHARE = 0.27
WIND_SHARE = 0.061


def samples(sound):
    """Return both sides, interleaved, as whole numbers."""
    return array("h", sound.get_raw())


def left(sound):
    return [sample / FULL_SCALE for sample in samples(sound)[::2]]


def peak(values):
    return max(max(values), -min(values))


def rendered(style, phrases):
    """Return the sound of written music, from the same player that the game uses."""
    module = Module(style)
    for notes in phrases:
        module.add(notes)
    return pygame.mixer.Sound(file=io.BytesIO(module.pack()))


def strength(signal, frequency):
    """Return the amplitude of one frequency in a signal."""
    turn = math.tau * frequency / RATE
    real = sum(sample * math.cos(turn * index) for index, sample in enumerate(signal))
    imaginary = sum(sample * math.sin(turn * index) for index, sample in enumerate(signal))
    return 2 * math.hypot(real, imaginary) / len(signal)


def sharpest_corner(signal):
    """Return the largest second difference. A click is a corner; a soft tone has none."""
    return max(abs(a - 2 * b + c) for a, b, c in zip(signal, signal[1:], signal[2:], strict=False))

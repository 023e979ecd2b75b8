"""The SDL library that pygame has loaded, for the few functions that pygame does not expose."""

from __future__ import annotations

import ctypes
import sys
from functools import cache

import pygame.base


@cache
def sdl_library() -> ctypes.CDLL:
    # It must be pygame's own copy: another one would know nothing of our window and pads. Windows finds a
    # loaded library by its name, and the others look through whatever a module was linked with.
    return ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)
